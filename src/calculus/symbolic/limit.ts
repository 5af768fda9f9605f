/** The limit of a formula, where its other symbols have no special values. */
import { unsupported } from "../../errors/raise.js"
import { fractionOf } from "../algebra.js"
import { series } from "../arithmetic/series.js"
import { substitute } from "../arithmetic/terms.js"
import { Program } from "../Program.js"
import { ifEvident } from "../task.js"
import { type Limit, Term } from "../Term.js"
import type { Atoms } from "./Atoms.js"
import { Product } from "./Product.js"
import { expanded, products } from "./products.js"

export interface Approach {
  readonly variable: Term
  readonly at: Limit
}

const MOST_SHARED_ZEROS = 8

/** The quotient of the first terms that are not zero in the Taylor series above and below the line. */
export const limitOf = (
  atoms: Atoms,
  term: Term,
  { variable, at }: Approach,
  symbolOf: (x: Term) => Product,
): Product => {
  const isFar = typeof at === "number"
  const program = new Program(isFar ? substitute(term, [variable], [Term.from(1).div(variable)]) : term)
  const varying = program.varyingWith(variable)
  const { numerator, denominator } = fractionOf(program, (divisor) => varying.has(divisor))
  const rules = products(atoms)
  const point = isFar ? Product.constant(0) : new Program(at).run(rules, symbolOf)
  for (let order = 1; order <= MOST_SHARED_ZEROS; order *= 2) {
    const coefficientsOf = (part: Term): Product[] | undefined =>
      ifEvident(() =>
        new Program(part)
          .run(series(rules, order), (x) => (x === variable ? [point, Product.constant(1)] : [symbolOf(x)]))
          .map((coefficient) => expanded(atoms, coefficient)),
      )
    const [above, below] = [coefficientsOf(numerator), coefficientsOf(denominator)]
    const zeros = below?.findIndex(({ scale }) => !scale.isZero()) ?? -1
    const lead = below?.[zeros]
    if (above && lead && above.slice(0, zeros).every(({ scale }) => scale.isZero()))
      return rules.div(above[zeros] ?? Product.constant(0), lead)
  }
  throw unsupported(
    "With other symbols, limit takes only a quotient of smooth parts that has a finite limit.",
    "Give the other symbols values first.",
  )
}
