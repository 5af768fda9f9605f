/** Functions that make one value of many. */
import { note } from "../budget/index.js"
import { Real } from "../numeric/index.js"
import { invalid } from "../errors/raise.js"
import { PAUSE, type Run } from "../language/evaluate/Run.js"
import { mentions } from "../syntax/tree.js"
import { asFactor, plainAmount, product } from "../values/arithmetic.js"
import { asQuantity, order } from "../values/comparison.js"
import { asWhole, BATCH, itemByItem } from "../values/lists.js"
import { operate } from "../values/operators.js"
import * as Scalar from "../values/Scalar.js"
import { readingInProduct } from "../values/sums.js"
import { checkLength, leaves, list, number, type Quantity, quantity, type Value } from "../values/Value.js"
import { type Amounts, Args } from "./Args.js"
import {
  accepted,
  bindingOf,
  blaming,
  bodyOf,
  calculus,
  infiniteAt,
  quantityAt,
  scalarOf,
  Unknown,
  withoutTuple,
} from "./bodies.js"
import { type Family, type Form, type FormCall, whole } from "./entry.js"
import { extended } from "./scientific.js"

const added = function* ({ scalars }: Amounts): Run<Scalar.Scalar> {
  let total = scalars[0] ?? Real.from(0)
  for (const [place, next] of scalars.entries()) {
    if (place > 0) total = Scalar.add(total, next)
    if (place % BATCH === BATCH - 1) yield PAUSE
  }
  return total
}

const sum = function* (args: Args): Run<Quantity> {
  const amounts = args.sample(0)
  if (amounts.measure.temperature === "reading") throw readingInProduct(amounts.measure)
  return amounts.like(yield* added(amounts))
}

const multiplied = function* (args: Args): Run<Quantity> {
  let total = number(1)
  for (const [place, value] of args.gathered().entries()) {
    total = product(total, 1, asQuantity(value, args.name))
    if (place % BATCH === BATCH - 1) yield PAUSE
  }
  return total
}

const endless = function* (call: FormCall, first: bigint, kind: "sum" | "product"): Run<Quantity> {
  const index = new Unknown(number(0))
  const value = yield* quantityAt(call, 0, [index.value])
  const term = blaming(call, 0, () =>
    kind === "sum" ? asFactor(value) : quantity(plainAmount(value, "A factor of an infinite product")),
  )
  const total = accepted(call, yield* (yield* calculus()).totalFrom(bodyOf(call, term, index), first, kind))
  return quantity(scalarOf(total), term.measure)
}

/** `sum(body, k, a, b)` and `product(body, k, a, b)`: the same as over `[body for k in a..b]`. */
const overIndex = (kind: "sum" | "product", total: (args: Args) => Run<Value>): Form => ({
  reread: (args, names) => {
    const spread = withoutTuple(args)
    return spread?.[1]?.kind === "name" && !names.isDefined(spread[1].text) ? spread : undefined
  },
  binds: (args, isDefined) => {
    const [body, index] = args
    if (args.length !== 4 || body === undefined || index?.kind !== "name") return undefined
    // In sum(1, i, 1, 10), i is an index too, and not the imaginary unit.
    const isIndexed = mentions(body, index.text) || (/^[i-n]$/.test(index.text) && !isDefined(index.text))
    if (isIndexed) return { ...bindingOf([index], args, isDefined), takesTargets: true }
    if (/^[i-nt]$/.test(index.text) && args[2]?.kind === "number")
      note(
        `${index.text} is not in the first argument, so it is no index here, and these are four plain values.`,
        index,
      )
    return undefined
  },
  *run(call: FormCall): Run<Value> {
    const [body, , from, to] = call.node.args
    if (infiniteAt(call, 2) ?? infiniteAt(call, 3) === -Infinity) {
      throw invalid(
        "Only the last index may be infinite, and it must be `inf`.",
        "Take the terms below zero on their own, with -k for k.",
        infiniteAt(call, 2) ? from : to,
      )
    }
    const first = asWhole(yield* call.evaluate(from), "The first index")
    if (infiniteAt(call, 3)) return yield* endless(call, first, kind)
    const last = asWhole(yield* call.evaluate(to), "The last index")
    checkLength(last - first + 1n)
    if (last < first - 1n) note("The last index is below the first, so there are no terms.")
    const terms: Value[] = []
    for (let index = first; index <= last; index++) {
      terms.push(yield* call.evaluate(body, [number(index)]))
      yield PAUSE
    }
    return yield* total(new Args(terms, call.node, call.node.callee.text))
  },
})

const sumOfProducts = function* (args: Args, factors: ReadonlyArray<Value>): Run<Value> {
  const products = yield* itemByItem(factors, (row) => row.reduce((all, next) => operate(all, "*", next)))
  return yield* sum(new Args([products], args.node, args.name))
}

/** Dates have an order too, but no arithmetic. */
const extreme = (name: string, direction: 1 | -1) =>
  extended(name, {}, (args, plainly) => {
    const [first, ...rest] = leaves(args.values)
    if (first?.kind !== "moment") return plainly()
    return rest.reduce<Value>((best, next) => (order(next, best) * direction > 0 ? next : best), first)
  })

export const totals: Family = {
  sum: extended(
    "sum",
    { meaning: "the total; also `sum(body, k, a, b)`", traces: true, form: overIndex("sum", sum) },
    sum,
  ),
  product: whole("x…", "the product; also `product(body, k, a, b)`", multiplied, {
    aliases: ["prod"],
    traces: true,
    form: overIndex("product", multiplied),
  }),
  mean: extended("mean", { traces: true }, function* (args) {
    const amounts = args.sample(1)
    return amounts.like(Scalar.div(yield* added(amounts), Real.from(amounts.scalars.length)))
  }),
  min: extreme("min", -1),
  max: extreme("max", 1),
  sumproduct: whole(
    "list…",
    "the sum of the products of items in the same place",
    (args) => {
      if (args.values.some(({ kind }) => kind === "list")) return sumOfProducts(args, args.values)
      throw invalid("sumproduct needs lists.", "Call it as sumproduct([1, 2], [3, 4]).")
    },
    { traces: true },
  ),
  sumsq: whole(
    "x…",
    "the sum of the squares",
    (args) => {
      const all = list(args.gathered())
      return sumOfProducts(args, [all, all])
    },
    { traces: true },
  ),
}
