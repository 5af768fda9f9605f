import { amending } from "../errors/index.js"
import { countAtoms } from "../formulas/chemistry/formula.js"
import { massesOf } from "../formulas/chemistry/masses.js"
import { Real } from "../numeric/index.js"
import { fold } from "../text/index.js"
import { Measure } from "../units/algebra/Measure.js"
import { quantity, type Value } from "../values/index.js"
import type { Family } from "./entry.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

const molarMass = (args: NamedArgs): Value => {
  const formula = args.args.text(0)
  // An error's own position is in the formula, and not in the sheet.
  const atoms = args.at("formula", () =>
    amending(
      () => ({ position: undefined }),
      () => countAtoms(fold(formula)),
    ),
  )
  return quantity(Real.sum(massesOf(atoms).map(({ mass }) => mass)), Measure.of("g", ["mol", -1]))
}

export const chemistry: Family = {
  molar_mass: spreadsheet(
    "formula",
    'the mass of a mole, such as that of "CuSO4·5H2O", from standard atomic weights',
    molarMass,
    { aliases: ["molarmass", "molecular_weight"] },
  ),
}
