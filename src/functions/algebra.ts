/** Formulas. The names in an argument that have no value are its symbols, and it is run once with a term for each. */
import { onDemand, type Task } from "../budget/index.js"
import type { Rewriting } from "../calculus/symbolic/index.js"
import { Term } from "../calculus/Term.js"
import { ambiguous, quote, unsupported } from "../errors/index.js"
import { Real } from "../numeric/index.js"
import type { Node, NodeOf, Word } from "../syntax/tree.js"
import { childrenOf, pathOf } from "../syntax/walk.js"
import { unitNamed } from "../units/algebra/unitNames.js"
import { Formula, Symbols } from "../values/Formula.js"
import { asPlain, itemByItem, quantity, type Value } from "../values/index.js"
import { asTerm, noUncertainty } from "../values/Scalar.js"
import { Args, type Host } from "./Args.js"
import { blaming } from "./bodies.js"
import { each, type Family, type Form, type FormCall, type KnownNames, type SheetFunction } from "./entry.js"
import { primeFactors } from "./numbers.js"

const symbolic = onDemand(() => import("../calculus/symbolic/index.js"))

const TOTALS = /^(sum|prod|product)$/i

const newSymbols = (): Symbols => new Symbols()

export const symbolFor = (host: Host, name: string): Term => host.stateOf(newSymbols).variable(name)

/**
 * The words that could be symbols: names, and single letters straight after a number, as in `3t` and `2k`. What is called is none,
 * and nor is the start of a dotted name or the index of a sum.
 */
const wordsIn = (node: Node): Word[] => {
  if (node.kind === "name") return [node]
  if (node.kind === "member" && pathOf(node)) return []
  const after = node.kind === "amount" && node.phrase.after === "digit" ? node.phrase.words : []
  const letters = [...after, ...(node.kind === "number" && node.scale ? [node.scale] : [])]
  const inside = childrenOf(node).filter((child) => node.kind !== "call" || child !== node.target)
  const index =
    node.kind === "call" && TOTALS.test(node.callee.text) && node.args.length === 4 ? node.args[1] : undefined
  const words = inside.flatMap(wordsIn).filter(({ text }) => index?.kind !== "name" || text !== index.text)
  return [...words, ...letters.filter(({ text }) => /^\p{L}$/u.test(text))]
}

export const symbolsIn = (nodes: ReadonlyArray<Node>, names: KnownNames): Word[] => {
  const isUnit = ({ text }: Word): boolean => {
    const unit = text.length > 1 ? unitNamed(text) : undefined
    return unit?.common === true && !unit.dimension.isNone()
  }
  const isFree = (word: Word): boolean =>
    !isUnit(word) &&
    !names.isDefined(word.text) &&
    !names.isFunction(word.text) &&
    !names.builtInValue({ ...word, kind: "name" })
  const words = nodes.flatMap(wordsIn).filter(isFree)
  const symbols = new Map(words.toReversed().map((word) => [word.text, word]))
  const joined = words.find(({ text }) => text.length > 1 && Array.from(text).every((letter) => symbols.has(letter)))
  if (joined === undefined) return [...symbols.values()]
  throw ambiguous(
    `${quote(joined.text)} could be one symbol, or a product.`,
    `For the product, write ${Array.from(joined.text).join(" * ")}. For one symbol, give it another name.`,
    joined,
  )
}

/** The value with its symbols rewritten. One that has none is left as it is, and so is one in the variable of an outer call. */
export const rewrite = (value: Value, host: Host, task: Rewriting): Value => {
  if (value.kind === "list") return itemByItem([value], ([item = value]) => rewrite(item, host, task))
  if (value.kind === "truth" && typeof value.condition !== "boolean")
    throw unsupported("A formula is an expression, and not an equation.", "Write left - right, or use solve.")
  const symbols = host.stateOf(newSymbols)
  const given = opened(host, () => value.asQuantity("Algebra"))
  const approach = typeof task === "object" && "at" in task ? task : undefined
  const variables = [given.amount, approach?.at]
    .flatMap((part) => (part instanceof Term ? part.variables : []))
    .filter((variable) => variable !== approach?.variable)
  const known = variables.filter((variable) => symbols.names.has(variable))
  if (known.length < variables.length || known.length === 0) {
    const [symbol] = known
    const isUncertain = variables.some(({ restsOn }) => restsOn === "uncertain")
    if (isUncertain && (approach || symbol)) throw noUncertainty(approach ? "A limit" : "A formula with symbols")
    if (symbol && !symbols.open)
      throw unsupported(
        `${quote(symbols.names.get(symbol) ?? "")} has no value, and a symbol cannot stand beside the variable of solve, integrate and the like.`,
        "Define it on an earlier line.",
      )
    if (typeof task === "string") return given
    if (task instanceof Term && !symbol) return quantity(Real.from(0), given.measure.step)
    throw unsupported(
      "This cannot depend on the variable of solve, integrate or another calculus function.",
      "Work out its formula on a line of its own, and use that in the body.",
    )
  }
  if (!given.measure.isNumber)
    throw unsupported(
      `A formula holds only plain numbers and symbols, and this is ${given.described}.`,
      "Leave out the units, or write a symbol for each value that has one. For a derivative with units, give the point: derivative(f(t), t, 2 s).",
    )
  const body = symbolic().rewritten(asTerm(asPlain(given).amount), symbols.names, task)
  return body.symbols.length === 0 ? quantity(body.at([])) : new Formula(body, symbols)
}

const opened = <A>(host: Host, work: () => A): A => {
  const [symbols, { runningForms }] = [host.stateOf(newSymbols), host]
  const outer = symbols.open
  symbols.open = { isInnermost: () => host.runningForms === runningForms }
  try {
    return work()
  } finally {
    symbols.open = outer
  }
}

/** The value of an argument in which each name of the binding is a symbol, or the first is `first`. */
export const argumentOf = (call: FormCall, place = 0, first?: Value): Value => {
  const values = call.binding.names.map(({ text }, at) => (at === 0 && first) || quantity(symbolFor(call.host, text)))
  return opened(call.host, () => {
    const value = call.evaluate(call.node.args[place], values)
    return value instanceof Formula ? value.asQuantity("Algebra") : value
  })
}

const hasSymbols = (value: Value): boolean =>
  value instanceof Formula || (value.kind === "quantity" && value.amount instanceof Term)

/** The form of a function of algebra. `plainly`, if given, handles an argument that turns out to have no symbols. */
const rewriting = (task: Rewriting, plainly?: (call: FormCall, value: Value) => Value): Form => ({
  binds: (args, names) => {
    const symbols = symbolsIn(args, names)
    // With no other symbol, the k of factor(2k) is a thousand.
    const isNumber = plainly && args.every(({ kind }) => kind === "number" || (kind === "name" && symbols.length === 0))
    return isNumber || args.some(({ kind }) => kind === "spread")
      ? undefined
      : { names: symbols, bodies: [0], unevaluated: [] }
  },
  // eslint-disable-next-line require-yield -- Rewriting is one stretch of work.
  run: function* (call): Task<Value> {
    const value = argumentOf(call)
    return blaming(call, 0, () =>
      plainly && value.kind !== "truth" && !hasSymbols(value) ? plainly(call, value) : rewrite(value, call.host, task),
    )
  },
})

const rewriter = (task: "expand" | "simplify", meaning: string): SheetFunction =>
  each("expression", meaning, (args) => rewrite(args.value(0), args.host, task), {
    traces: true,
    takesEquations: true,
    form: rewriting(task),
  })

const factor = (args: Args): Value =>
  hasSymbols(args.value(0)) ? rewrite(args.value(0), args.host, "factor") : primeFactors(args)

export const algebra: Family = {
  expand: rewriter("expand", "the formula multiplied out. Names that have no value are its symbols"),
  simplify: rewriter("simplify", "a polynomial, or a quotient of two, in lowest terms"),
  factor: each(
    "n",
    "the prime factors of n, each as often as it divides n; or a polynomial in one symbol, factored over the fractions",
    factor,
    {
      traces: true,
      form: rewriting("factor", ({ node, host }, value) => {
        const args = new Args([value], node, "factor", host)
        return itemByItem([value], (row) => factor(args.with(row)))
      }),
    },
  ),
}

/**
 * `derivative(body, x)`, with no point. Where x has a value, as it has in `f(x) = derivative(x^3, x)`, that is the point.
 * Otherwise the result is a formula.
 */
export const withoutPoint = (entry: SheetFunction): SheetFunction => {
  const form = entry.form as Form
  const variableIn = (args: ReadonlyArray<Node>): NodeOf<"name"> | undefined =>
    args.length === 2 && args[1]?.kind === "name" ? args[1] : undefined
  const reread: Form["reread"] = (given, names) => {
    const args = form.reread?.(given, names) ?? given
    const x = variableIn(args)
    return x && (names.isDefined(x.text) || names.builtInValue(x)) ? [...args, { ...x }] : args
  }
  const binds: Form["binds"] = (args, names) => {
    const binding = form.binds(args, names)
    const x = variableIn(args)
    const others = x ? symbolsIn(args, names).filter(({ text }) => text !== x.text) : []
    return binding && x ? { ...binding, names: [x, ...others] } : binding
  }
  const run = function* (call: FormCall): Task<Value> {
    const x = variableIn(call.node.args)
    if (x === undefined) return yield* form.run(call)
    const value = argumentOf(call)
    return blaming(call, 0, () => rewrite(value, call.host, symbolFor(call.host, x.text)))
  }
  return { ...entry, form: { reread, binds, run } }
}
