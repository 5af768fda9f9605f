/** Functions that make one value of many. */
import { note, renew, type Task } from "../budget/index.js"
import { Real } from "../numeric/index.js"
import { invalid } from "../errors/index.js"
import { mentions } from "../syntax/walk.js"
import {
  asFactor,
  asFunction,
  asWhole,
  checkLength,
  isNumeric,
  list,
  number,
  operate,
  order,
  plainAmount,
  product,
  type Quantity,
  quantity,
  quickSum,
  readingInProduct,
  type Value,
} from "../values/index.js"
import * as Scalar from "../values/Scalar.js"
import { columnwise } from "../values/tables/index.js"
import { type Amounts, Args } from "./Args.js"
import {
  valueOfOutcome,
  bindingOf,
  blaming,
  bodyOf,
  calculus,
  endIn,
  quantityAt,
  scalarOf,
  Unknown,
  withoutTuple,
} from "./bodies.js"
import { asAggregates, type Family, type Form, type FormCall, type SheetFunction, whole } from "./entry.js"
import { extendScientific, asSheetFunction, scientific } from "./scientific.js"

const added = ({ scalars }: Amounts): Scalar.Scalar => {
  let total = scalars[0] ?? Real.from(0)
  for (const next of scalars.slice(1)) {
    renew()
    total = Scalar.add(total, next)
  }
  return total
}

const sum = (args: Args): Quantity => {
  const summary = args.summary()
  if (summary) return summary.total
  const amounts = args.sample(0)
  if (amounts.measure.temperature === "reading") throw readingInProduct(amounts.measure)
  return amounts.like(added(amounts))
}

const multiplied = (args: Args): Quantity => {
  let total = number(1)
  for (const value of args.gathered()) {
    renew()
    total = product(total, 1, value.asQuantity(args.name))
  }
  return total
}

const endless = function* (call: FormCall, first: bigint, kind: "sum" | "product"): Task<Quantity> {
  const index = new Unknown(number(0))
  const value = quantityAt(call, 0, [index.value])
  const term = blaming(call, 0, () =>
    kind === "sum" ? asFactor(value) : quantity(plainAmount(value, "A factor of an infinite product")),
  )
  const total = valueOfOutcome(call, yield* calculus().totalFrom(bodyOf(call, term, index), first, kind))
  return quantity(scalarOf(total), term.measure)
}

/** `sum(body, k, a, b)` and `product(body, k, a, b)`: the same as over `[body for k in a..b]`. */
const overIndex = (kind: "sum" | "product", total: (args: Args) => Value): Form => ({
  reread: (args, names) => {
    const spread = withoutTuple(args)
    return spread?.[1]?.kind === "name" && !names.isDefined(spread[1].text) ? spread : undefined
  },
  // The second of four arguments is an index if it is a name with no value. Otherwise the four are values to total.
  binds: (args, names) => {
    const [body, index] = args
    if (args.length !== 4 || body === undefined || index?.kind !== "name" || names.isDefined(index.text))
      return undefined
    const constant = names.builtInValue(index)
    const isValue = constant?.kind === "quantity" && constant.amount instanceof Real && !mentions(body, index.text)
    return isValue ? undefined : bindingOf([index])
  },
  *run(call) {
    const [body, , from, to] = call.node.args
    const [low, high] = [endIn(call, 2), endIn(call, 3)]
    if (typeof low === "number" || high === -Infinity) {
      throw invalid(
        "Only the last index may be infinite, and it must be `inf`.",
        "Take the terms below zero on their own, with -k for k.",
        typeof low === "number" ? from : to,
      )
    }
    const first = asWhole(low, "The first index")
    if (typeof high === "number") return yield* endless(call, first, kind)
    const last = asWhole(high, "The last index")
    checkLength(last - first + 1n)
    if (last < first - 1n) note("The last index is below the first, so there are no terms.")
    const terms: Value[] = []
    for (let index = first; index <= last; index++) {
      terms.push(call.evaluate(body, [number(index)]))
      yield
    }
    return total(new Args(terms, call.node, kind, call.host))
  },
})

const sumOfProducts = (args: Args, factors: ReadonlyArray<Value>): Value => {
  const products = columnwise(factors, (row) => row.reduce((all, next) => operate(all, "*", next)))
  return sum(args.with([products]))
}

/** The least for -1 and the greatest for 1. Anything but numbers is compared whole, and the first of equals is taken. */
const extreme = (name: string, direction: 1 | -1): SheetFunction =>
  extendScientific(
    name,
    {
      keywords: ["key", "default"],
      folds: true,
      onTwo: (a, b) => {
        const order = b.compare(a)
        return order === direction ? a.copy(b) : order !== undefined
      },
    },
    (args, plainly) => {
      const summary = args.summary()
      if (summary) return direction === 1 ? summary.most : summary.least
      const given = args.length === 1 && args.value(0).iterate ? args.list(0).items : args.values
      const [key, fallback] = [args.option("key"), args.keywords?.get("default")]
      if (given.length === 0 && fallback) return fallback
      const isWhole = (value: Value): boolean =>
        value.kind === "list" && (value.flavor === "tuple" || (args.host.isPython && value.flavor === "list"))
      const items = key || given.every(isWhole) ? given : given.every(isFraction) ? given : args.gathered()
      const [first] = items
      if (first === undefined || (!key && !items.every(isFraction) && items.every(isNumeric))) return plainly()
      const ranks = key ? items.map((item) => asFunction(key).call([item])) : items
      const finite = key ? items : items.filter((item) => item.kind !== "infinite" || item.sign === direction)
      if (finite.length > 0 && finite.length < items.length && finite.every(isNumeric))
        return asSheetFunction(scientific(name)).run(args.with(finite))
      return (
        items[
          ranks.reduce((best, rank, place) => (order(rank, ranks[best] ?? rank) * direction > 0 ? place : best), 0)
        ] ?? first
      )
    },
  )

const isFraction = (value: Value): boolean => value.kind === "quantity" && value.bare !== undefined

export const totals: Family = asAggregates({
  sum: extendScientific(
    "sum",
    {
      meaning: "the total; also `sum(body, k, a, b)`",
      traces: true,
      folds: true,
      form: overIndex("sum", sum),
      onTwo: quickSum,
    },
    sum,
  ),
  product: whole("x…", "the product; also `product(body, k, a, b)`", multiplied, {
    aliases: ["prod"],
    traces: true,
    folds: true,
    form: overIndex("product", multiplied),
  }),
  mean: extendScientific("mean", { traces: true }, (args) => {
    const summary = args.summary()
    if (summary) return product(summary.total, -1, summary.count)
    const amounts = args.sample(1)
    return amounts.like(Scalar.div(added(amounts), Real.from(amounts.scalars.length)))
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
    { traces: true, takesEquations: true, aggregates: "first" },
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
})
