/** Rewriting a term as a formula: expanded, factored, in lowest terms, or differentiated. */
import { note } from "../../budget/index.js"
import { clip, unsupported } from "../../errors/index.js"
import * as M from "../../formulas/polynomials/multivariate.js"
import type { Real } from "../../numeric/index.js"
import { reals } from "../arithmetic/reals.js"
import { substitute } from "../arithmetic/terms.js"
import { Program } from "../Program.js"
import { Term } from "../Term.js"
import { Atoms } from "./Atoms.js"
import { type Approach, limitOf } from "./limit.js"
import { Product } from "./Product.js"
import { expanded, products, reduced, shortest, slopes } from "./products.js"

export interface Rewritten {
  /** As a sheet would write it. */
  readonly text: string
  /** In alphabetical order. */
  readonly symbols: ReadonlyArray<string>
  /** How many operations it has. */
  readonly steps: number
  /** Its value, given one for each symbol. */
  readonly at: (values: ReadonlyArray<Real | Term>) => Real | Term
}

/** What to make of a term. A term here is the variable to differentiate by, and an approach asks for a limit. */
export type Rewriting = "expand" | "factor" | "simplify" | Term | Approach

/** Notes where a divisor was zero that the result no longer has. */
const noteExcluded = (atoms: Atoms, divisors: ReadonlyArray<Product>, result: Product): void => {
  const kept = [...result.factors.values()].filter(({ power }) => power < 0).map(({ polynomial }) => polynomial)
  const places: string[] = []
  for (const { polynomial, power } of divisors.flatMap(({ factors }) => [...factors.values()])) {
    if (power < 0) continue
    let rest = polynomial
    for (const other of kept)
      for (let common = M.gcd(rest, other); typeof common !== "bigint"; common = M.gcd(rest, other))
        rest = M.quotient(rest, common) as M.Multivariate
    const lost = Product.of(rest)
    // No power of e is zero.
    if (
      atoms
        .in(lost)
        .every(({ symbols, text }) => symbols.length === 0 || (lost.factors.has(`2${text}`) && text.startsWith("exp(")))
    )
      continue
    kept.push(rest)
    const [constant, slope, more] = typeof rest === "bigint" ? [] : rest.coefficients
    places.push(
      typeof rest !== "bigint" && typeof slope === "bigint" && more === undefined
        ? `${atoms.get(rest.variable).text} = ${atoms.expandedText(Product.of(constant ?? 0n).mul(Product.constant(-slope).pow(-1)))}`
        : `${atoms.expandedText(lost)} = 0`,
    )
  }
  if (places.length > 0)
    note(`A divisor was cancelled. The original has no value where ${clip(places.join(" or "), 300)}.`)
}

const factored = (atoms: Atoms, product: Product): Product => {
  const [only, second] = atoms.in(product)
  if (!second && (only?.isSymbol ?? true)) return product.factored()
  throw unsupported(
    "factor takes a polynomial in one variable with fractions for coefficients, or a quotient of two.",
    "Give the other symbols values first. expand and simplify take several symbols.",
  )
}

const checkSimple = (atoms: Atoms, product: Product): void => {
  const call = atoms.in(product).find(({ isSymbol, symbols }) => isSymbol !== true && symbols.length > 0)
  if (call === undefined) return
  throw unsupported(
    `There is no general simplifier: simplify takes polynomials and their quotients, and knows no identities for ${clip(call.text, 60)}.`,
    "Use expand, which gathers like terms and leaves each function as it is.",
  )
}

/** `names` has the name of each variable in the term. */
export const rewritten = (term: Term, names: ReadonlyMap<Term, string>, task: Rewriting): Rewritten => {
  const [atoms, program, divisors] = [new Atoms(), new Program(term), [] as Product[]]
  const symbolOf = (variable: Term): Product => {
    const text = names.get(variable) as string
    return atoms.product({ text, term: variable, symbols: [text], isSymbol: true })
  }
  const isLimit = typeof task === "object" && "at" in task
  let product = isLimit ? limitOf(atoms, term, task, symbolOf) : program.run(products(atoms, divisors), symbolOf)
  if (task instanceof Term) {
    const seeded = (x: Term): Product[] => (x === task ? [symbolOf(x), Product.constant(1)] : [symbolOf(x)])
    product = program.run(slopes(products(atoms)), seeded)[1] ?? Product.constant(0)
  }
  product = task === "expand" ? expanded(atoms, product) : reduced(atoms, product)
  if (task === "factor") product = factored(atoms, product)
  if (task === "simplify") checkSimple(atoms, product)
  noteExcluded(atoms, divisors, product)
  const symbols = atoms.symbolsIn(product)
  const variables = symbols.map((name) => [...names].find(([, other]) => other === name)?.[0] as Term)
  const result = new Program(atoms.termOf(product))
  return {
    text:
      task === "expand"
        ? atoms.expandedText(product)
        : task === "factor"
          ? atoms.text(product)
          : shortest(atoms, product),
    symbols,
    steps: result.steps.length,
    at: (values) =>
      values.some((value) => value instanceof Term)
        ? substitute(
            result,
            variables,
            values.map((value) => Term.from(value)),
          )
        : result.run(reals, (variable) => values[variables.indexOf(variable)] as Real),
  }
}
