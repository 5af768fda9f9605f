/** Our functions whose names Python has too, with Python's meaning wherever Python gives the call one. */
import { note } from "../../budget/index.js"
import { invalid, outside } from "../../errors/index.js"
import { Rational, Real } from "../../numeric/index.js"
import {
  asFunction,
  asList,
  isTrue,
  itemByItem,
  list,
  membersOf,
  number,
  operate,
  order,
  setOf,
  truth,
  tuple,
  type Value,
} from "../../values/index.js"
import { Typed, typedLike, typedResult, typeOfNumber, widestType, withType } from "../../values/numberTypes.js"
import { rest, Stream } from "../../values/Stream.js"
import { Args } from "../Args.js"
import { giving, own } from "../borrowed/table.js"
import { type Form, type Entry, type SheetFunction, type Traits, whole } from "../entry.js"
import { ordering } from "../lists.js"
import { byName } from "../../scalar/index.js"
import { cursorAt, filter, inStep } from "./iterators.js"

/** Overrides our function of this name. Where `run` gives `undefined`, ours handles the call. */
const over = (name: string, run: (args: Args) => Value | undefined, traits?: Traits): SheetFunction => {
  const ours = own(name)
  return { ...ours, aliases: [], run: (args) => run(args) ?? ours.run(args), ...traits }
}

/** Applies an operator to two values, item by item through any lists, and gives each result its Python type. */
export const combined = (a: Value, operator: "+" | "-" | "*" | "/" | "xor", b: Value): Value =>
  itemByItem([a, b], ([x = a, y = b]) => typedResult(x, operator, y, operate(x, operator, y)))

const isSequence = (value: Value): boolean => value.kind === "list" && value.flavor !== "array"

const sum = (args: Args): Value | undefined => {
  const [source, start = args.option("start")] = args.values
  if (!source?.iterate || args.length > 2) return undefined
  const items = membersOf(source, "sum")
  if (start?.kind === "list" && isSequence(start) && items.every(isSequence))
    return list(
      [start, ...items].flatMap((one) => asList(one, "sum").items),
      start.flavor,
    )
  const all = start ? [start, ...items] : items
  if (items.some(isSequence)) {
    throw invalid("Python's sum cannot add these lists.", "For all their numbers, write sum(flatten(xs)).")
  }
  if (all.some((item) => item.kind === "list" || (item instanceof Typed && item.type !== "float")))
    return all.reduce((total, item) => combined(total, "+", item))
  return withType(own("sum").run(args.with([list([...all])])), widestType(all))
}

/** Refuses a tie between keys if it would be settled by a set's order, and CPython's order is not known. */
const inOwnOrder = (source: Value, ranks: ReadonlyArray<Value>, isTie: () => boolean): void => {
  if (source.kind === "set" && ranks.length > 1 && isTie()) source.iterate()
}

const ranksOf = (items: ReadonlyArray<Value>, args: Args): ReadonlyArray<Value> => {
  const key = args.option("key")
  return key ? items.map((item) => asFunction(key).call([item])) : items
}

const isOrdered = (value: Value): boolean =>
  value.kind === "quantity"
    ? value.amount instanceof Real && (value.measure.isPlain || value instanceof Typed)
    : value.kind !== "missing" && (value.kind !== "list" || isSequence(value))

const extreme =
  (direction: 1 | -1) =>
  (args: Args): Value | undefined => {
    const source = args.length === 1 ? args.value(0) : undefined
    if (source && !source.iterate) return undefined
    const items = source ? membersOf(source, args.name) : args.values
    const isMixed = items.some(isSequence) && !items.every(isSequence)
    if (items.length === 0 || (!args.option("key") && (isMixed || !items.every(isOrdered)))) return undefined
    const ranks = ranksOf(items, args)
    const best = ranks.reduce((at, rank, place) => (order(rank, ranks[at] ?? rank) * direction > 0 ? place : at), 0)
    if (source)
      inOwnOrder(source, ranks, () => ranks.filter((rank) => order(rank, ranks[best] ?? rank) === 0).length > 1)
    return items[best]
  }

const sorted = (args: Args): Value => {
  const [items, reverse] = [membersOf(args.value(0), "sorted"), args.option("reverse")]
  const ranks = ranksOf(items, args)
  const places = ordering(ranks, reverse && isTrue(reverse) ? -1 : 1)
  const rankAt = (index: number): Value => ranks[places[index] ?? 0] as Value
  inOwnOrder(args.value(0), ranks, () => places.some((_, i) => i > 0 && order(rankAt(i - 1), rankAt(i)) === 0))
  return list(places.map((place) => items[place] as Value))
}

const round = (args: Args): Value => {
  const [x, digits = args.option("ndigits")] = [args.value(0), args.values[1]]
  const places = digits?.kind === "none" ? undefined : digits
  const given = args.with(places ? [x, places] : [x])
  const result = own("round").run(given)
  const { amount } = given.quantity(0)
  const count = Number(given.integer(1, undefined, 0n))
  if (amount instanceof Real && amount.rational?.mul(Rational.scaled(1n, count)).inLowestTerms().denominator === 2n)
    note("round took a tie away from zero. Python takes it to the even digit, or by the error of its binary fraction.")
  return places ? withType(result, typeOfNumber(x), count) : result
}

const testing =
  (wanted: boolean) =>
  (args: Args): Value | undefined => {
    const [source] = args.values
    if (args.length !== 1 || !source?.iterate || (source.kind === "list" && source.flavor === "array")) return undefined
    for (const item of source.kind === "set" ? source.keys : rest(source.iterate()))
      if (item.kind !== "missing" && isTrue(item) === wanted) return truth(wanted)
    return truth(!wanted)
  }

const zip = (args: Args): Value => {
  const [next, strict] = [inStep(args, 0), args.option("strict")]
  if (
    strict &&
    isTrue(strict) &&
    args.values.some(({ length }) => length === undefined || length !== args.value(0).length)
  )
    throw outside("zip is strict, and these lists may not have one length.", "Give it lists of the same length.")
  return new Stream(() => {
    const row = next()
    return row && tuple(row)
  }, args.values)
}

const enumerate = (args: Args): Value => {
  const next = cursorAt(args, 0)
  let place = Rational.from(args.integer(1, undefined, 0n) - 1n)
  return new Stream(() => {
    const item = next()
    return item && tuple([number((place = place.add(1))), item])
  }, args.values)
}

const reversed = (args: Args): Value => {
  const items = args.list(0)
  let place = items.length
  return new Stream(() => (--place >= 0 && place < items.length ? items.at(place) : undefined), [items])
}

const pow = (args: Args): Value | undefined =>
  args.has(2) ? undefined : typedResult(args.value(0), "^", args.value(1), own("pow").run(args))

/** A call whose first argument is plainly a function is Python's. Any other may be of a table. */
const ofTables = ({ form }: Entry): Form | undefined =>
  form && {
    ...form,
    binds: (args, names) => {
      const [first] = args
      const isFunction =
        first?.kind === "lambda" ||
        (first?.kind === "name" && (names.isFunction(first.text) || !names.isDefined(first.text)))
      return isFunction && args.length === 2 ? undefined : form.binds(args, names)
    },
    *run(call) {
      const { node, host } = call
      const held = node.args[0]?.kind === "name" && node.args.length === 2 ? call.evaluate(node.args[0]) : undefined
      if (held?.kind !== "function") return yield* form.run(call)
      return filter(new Args([held, call.evaluate(node.args[1])], node, "filter", host))
    },
  }

const takesIterators = true
const ignoresOrder = true

export const builtIns: ReadonlyMap<string, Entry> = byName({
  sum: over("sum", sum, { keywords: ["start"], ignoresOrder }),
  min: over("min", extreme(-1), { ignoresOrder }),
  max: over("max", extreme(1), { ignoresOrder }),
  sorted: over("sort", sorted, { ignoresOrder }),
  any: over("any", testing(true), { takesIterators, ignoresOrder }),
  all: over("all", testing(false), { takesIterators, ignoresOrder }),
  round: over("round", round, { keywords: ["ndigits"] }),
  abs: over("abs", (args) => {
    const [x, size] = [args.value(0), (): Value => own("abs").run(args)]
    return x.kind === "infinite" ? (x.sign > 0 ? x : x.negated()) : typedLike(x, size())
  }),
  pow: over("pow", pow),
  zip: over("zip", zip, { takesIterators, keywords: ["strict"] }),
  enumerate: over("enumerate", enumerate, { takesIterators }),
  reversed: over("reverse", reversed),
  filter: over("filter", (args) => (/^(function|none)$/.test(args.value(0).kind) ? filter(args) : undefined), {
    takesIterators,
    form: ofTables(own("filter")),
  }),
  frozenset: whole(
    "items?",
    "a set that can be a key",
    (args) => {
      const set = setOf(args.has(0) ? membersOf(args.value(0), "frozenset") : [], true)
      return set.frozen()
    },
    { ignoresOrder },
  ),
  ...giving("widest", { mmult: over("mmult", () => undefined) }),
})
