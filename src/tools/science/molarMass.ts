import { countAtoms } from "../../formulas/chemistry/formula.js"
import { massesOf } from "../../formulas/chemistry/masses.js"
import { note } from "../../budget/index.js"
import { print, printFixed, Rational } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { foldShort } from "../arguments/quantities.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  formula: Arg.parsed("A case-sensitive formula: H2O, Ca(OH)2, CuSO4·5H2O, SO4^2-.", (text) =>
    countAtoms(foldShort(text)),
  ),
  grams: Arg.optional(Arg.number("A mass, to be given in moles.", { min: 0 })),
  moles: Arg.optional(Arg.number("An amount, to be given in grams.", { min: 0 })),
  precision: Arg.precision,
}

type Element = Texts<"element" | "count" | "atomic_weight"> & {
  /** To four decimals. */
  readonly mass_percent: string
}

type Details = NumberDetails &
  Texts<"atomic_weights", "grams" | "moles"> & {
    readonly unit: "g/mol"
    readonly composition: ReadonlyArray<Element>
  }

/** More elements than this would not fit in a reply. */
const MAX_ROWS = 50

export const molarMass: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "molar_mass",
  toolset: "science",
  description:
    "The molar mass of a chemical formula in g/mol, with its composition by mass. Also grams to moles and back.",
  title: { en: "Molar mass", de: "Molare Masse", zh: "摩尔质量" },
  summary: {
    en: "The mass of one mole of a compound, and each element's share of it.",
    de: "Die Masse eines Mols einer Verbindung und der Anteil jedes Elements daran.",
    zh: "一摩尔化合物的质量及各元素的质量分数。",
  },
  formula:
    "molar mass = Σ count × atomic weight\nmass_percent = 100 × count × atomic weight / molar mass\nmoles = grams / molar mass",
  conventions: [
    "Weights are the standard atomic weights of IUPAC's commission (CIAAW, 2024), with the conventional value where that is an interval: H 1.008, C 12.011, O 15.999.",
    "exact refers to the sum of those weights. They are measurements, so a real sample agrees to about four or five digits.",
    "An element with no standard weight counts as the mass number of a long-lived isotope, with a note. D and T are read; other isotopes are not.",
    "Brackets of any kind nest. A hydrate's dot is ·, * or a full stop. Counts may be subscripts or decimals. A charge and a state such as (aq) add nothing.",
    "A formula has at most 1,000 characters.",
  ],
  input,
  examples: [
    {
      args: { formula: "CuSO4·5H2O" },
      result: "249.677",
      source: "Python's fractions: 63.546 + 32.06 + 9 × 15.999 + 10 × 1.008",
    },
    {
      args: { formula: "C₆H₁₂O₆", moles: "0.25" },
      result: "180.156",
      details: { grams: "45.039" },
      source: "Python's fractions: 6 × 12.011 + 12 × 1.008 + 6 × 15.999",
    },
  ],
  run: ({ formula, grams, moles, precision }) => {
    if (grams) Arg.unused({ moles }, "when grams is given")
    const rows = massesOf(formula)
    const total = Rational.sum(rows.map(({ mass }) => mass))
    if (rows.length > MAX_ROWS) note(`The composition shows the first ${MAX_ROWS} of ${rows.length} elements.`)
    const composition = rows.slice(0, MAX_ROWS).map(({ element, count, weight, mass }) => ({
      element,
      count: print(count, 15),
      atomic_weight: weight,
      mass_percent: printFixed(mass.mul(100).div(total), 4),
    }))
    return numberAnswer(total, precision, {
      unit: "g/mol" as const,
      ...(grams && { moles: print(grams.div(total), precision) }),
      ...(moles && { grams: print(moles.mul(total), precision) }),
      composition,
      atomic_weights: "IUPAC CIAAW 2024",
    })
  },
})
