import { expect, test } from "vitest"
import { answer, refuses } from "../../support/call.js"

test.each([
  ["K4[Fe(CN)6]", "K4 Fe1 C6 N6"],
  ["Al₂(SO₄)₃", "Al2 S3 O12"],
  ["CuSO4 • 5 H2O", "Cu1 S1 O9 H10"],
  ["CuSO4.5H2O", "Cu1 S1 O9 H10"],
  ["CaSO4.0.5H2O", "Ca1 S1 O4.5 H1"],
  ["CaSO4·½H2O", "Ca1 S1 O4.5 H1"],
  ["3CaO·Al2O3", "Ca3 O6 Al2"],
  ["Li1.2Mn0.8O2", "Li1.2 Mn0.8 O2"],
  ["YBa2Cu3O6.5", "Y1 Ba2 Cu3 O6.5"],
  ["CH3-CH=O", "C2 H4 O1"],
  ["SO₄²⁻", "S1 O4"],
  ["SO4^2- (aq)", "S1 O4"],
  ["NH4+", "N1 H4"],
  ["Co", "Co1"],
  ["CO", "C1 O1"],
])("%s has %s", async (formula, atoms) => {
  const { details } = await answer("molar_mass", { formula })
  expect(details.composition.map(({ element, count }) => element + count).join(" ")).toBe(atoms)
})

test("composition and moles follow from the mass", async () => {
  expect(await answer("molar_mass", { formula: "H2O", grams: "36.03" })).toMatchObject({
    result: "18.015",
    details: { moles: "2", composition: [{ mass_percent: "11.1907" }, { mass_percent: "88.8093" }] },
  })
})

test.each([
  ["Tc", "mass number 97"],
  ["H20", "letter O"],
  ["Na+", "electrons"],
])("%s gets a note", async (formula, remark) =>
  expect((await answer("molar_mass", { formula })).details.notes.join()).toContain(remark),
)

test.each([
  ["Nacl", "UnknownName", [0, 4], "NaCl"],
  ["C02", "InvalidNumber", [1, 3], "letter O"],
  ["Ca(OH2", "UnmatchedParen", [2, 3], ""],
  ["Ca[OH)2", "UnmatchedParen", [2, 3], ""],
  ["CaOH)2", "UnmatchedParen", [4, 5], ""],
  ["H2 + O2", "SyntaxError", [3, 4], ""],
  ["", "SyntaxError", [0, 0], ""],
  ["Fe3+", "AmbiguousInput", [2, 4], "`Fe^3+`"],
  ["SO42-", "AmbiguousInput", [3, 5], "`SO4^2-`"],
  ["Al2O3.2SiO2", "AmbiguousInput", [5, 6], "`Al2O3·2SiO2`"],
  ["H".repeat(1001), "LimitExceeded", undefined, "1,000"],
])("formula %# is refused", (formula, type, at, mentions) =>
  refuses("molar_mass", { formula }, { type, at, mentions, argument: "formula" }),
)
