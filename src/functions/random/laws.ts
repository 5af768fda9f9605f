/** The draws that Python's and NumPy's modules share, each under its own names for the parameters. */
import { spend } from "../../budget/index.js"
import { ambiguous, invalid, outside } from "../../errors/index.js"
import { Stream } from "../../formulas/statistics/Stream.js"
import { Generator } from "../../values/Generator.js"
import * as V from "../../values/index.js"
import * as Scalar from "../../values/Scalar.js"
import { decimal, type Draw } from "./Draw.js"

export const times = (scale: V.Quantity, x: number): V.Quantity => V.product(scale, 1, decimal(x))

export const normal = (draw: Draw, mean: string, sd: string): V.Quantity => {
  const [centre, spread] = [draw.quantity(mean, 0), draw.scale(sd, "0 or more", 1)]
  const z = decimal(draw.stream.normal())
  if (centre.bare && spread.bare && z.bare) return V.number(spread.bare.mul(z.bare).add(centre.bare))
  if (spread.percent === "stated" && !centre.percent && centre.fraction?.isZero() !== true)
    throw ambiguous(
      "This percentage could be hundredths, or a share of the mean.",
      "Write it as 0.05, or as 0.05 * mean.",
    )
  const amounts = draw.args.inOneUnit([centre], [spread])
  const [mu = centre.amount, sigma = spread.amount] = amounts.scalars
  return amounts.like(Scalar.add(mu, Scalar.mul(sigma, z.amount)))
}

export const lognormal = (draw: Draw, mean: string, sd: string): V.Quantity =>
  decimal(Math.exp(draw.plain(mean, "any number", 0) + draw.plain(sd, "0 or more", 1) * draw.stream.normal()))

const between = (draw: Draw, low: V.Quantity, high: V.Quantity, share: V.Quantity): V.Quantity => {
  const amounts = draw.args.inOneUnit([low, high])
  const [a = low.amount, b = high.amount] = amounts.scalars
  return amounts.like(Scalar.add(a, Scalar.mul(Scalar.sub(b, a), share.amount)))
}

export const uniform = (draw: Draw, low: string, high: string): V.Quantity =>
  between(draw, draw.quantity(low, 0), draw.quantity(high, 1), draw.share())

export const triangular = (draw: Draw, low: string, high: string): V.Quantity => {
  const [from, to] = [draw.quantity(low, 0), draw.quantity(high, 1)]
  const [a, b, mode] = draw.args.inOneUnit([from, to, ...(draw.option("mode") ? [draw.quantity("mode")] : [])]).reals
  const peak = a && b && mode && a.compare(b) !== 0 ? mode.sub(a).div(b.sub(a)).toNumber() : 0.5
  if (!(peak >= 0 && peak <= 1))
    throw outside("The mode must lie between the two ends.", `Check the order: ${draw.names.slice(0, 3).join(", ")}.`)
  const u = draw.stream.share()
  return between(draw, from, to, decimal(u < peak ? Math.sqrt(u * peak) : 1 - Math.sqrt((1 - u) * (1 - peak))))
}

export const binomial = (draw: Draw): V.Quantity => {
  draw.whole("n", 0n, 1)
  const p = draw.option("p") ? draw.plain("p", "from 0 to 1") : 0.5
  return V.number(draw.stream.binomial(draw.plain("n", "from 0 to 10^15", 1), p))
}

export const populationIn = (draw: Draw, value: V.Value): V.List => {
  if (value.kind !== "list" && value.kind !== "text")
    throw invalid(`${draw.args.name} needs a list, not ${value.described}.`, "Write list(x) or sorted(x).")
  return V.asList(value, draw.args.name)
}

const ITEM_COST = 60

/** Draws a place in a list of that length. `weights` may be running totals already. */
export const picker = (
  draw: Draw,
  length: number,
  weights?: ReadonlyArray<number>,
  areTotals = false,
): (() => number) => {
  if (length === 0) throw outside("There is nothing to choose from.", "Give a list with at least one item.")
  if (weights === undefined) return () => draw.stream.below(length)
  let total = 0
  const totals = areTotals ? weights : weights.map((weight) => (total += weight))
  const last = totals.at(-1) ?? 0
  if (weights.length !== length || !(last > 0 && last < Infinity) || totals.some((x, i) => x < (totals[i - 1] ?? 0)))
    throw outside("There must be one weight for each item, with none negative and not all 0.", "Check the weights.")
  return () => {
    const target = draw.stream.share() * last
    let [low, high] = [0, length - 1]
    while (low < high) {
      const middle = (low + high) >> 1
      if (target <= (totals[middle] as number)) high = middle
      else low = middle + 1
    }
    return low
  }
}

export const weightsIn = (draw: Draw, name: string): number[] | undefined => {
  const items = draw.option(name) && V.asList(draw.value(name), name).items
  spend(3 * ITEM_COST * (items?.length ?? 0))
  return items && draw.args.inOneUnit(items.map((item) => item.asQuantity(name))).reals.map((x) => x.toNumber())
}

/** Draws places with none repeated: Fisher and Yates's shuffle, which keeps only the places that it has moved. */
export const dealer = (draw: Draw, length: number): (() => number) => {
  const moved = new Map<number, number>()
  let left = length
  return () => {
    if (left === 0)
      throw outside("More items are asked for than there are.", "Ask for fewer, or draw with replacement.")
    spend(4 * ITEM_COST)
    const place = draw.stream.below(left--)
    const item = moved.get(place) ?? place
    moved.set(place, moved.get(left) ?? left)
    return item
  }
}

export const dealt = (draw: Draw, from: V.List, count: number, flavor?: V.Flavor): V.List => {
  const next = dealer(draw, from.length)
  return V.listOf(count, () => from.at(next()), flavor)
}

export const shuffle = (draw: Draw): V.Value => {
  const given = draw.value("x")
  if (given.kind !== "list") throw invalid(`shuffle needs a list, not ${given.described}.`, "Write list(x).")
  const [{ items }, changing] = [dealt(draw, given, given.length), given.changing()]
  items.forEach((item, place) => (changing[place] = item))
  return V.NONE
}

const seedIn = (draw: Draw, name: string): string => {
  const seed = draw.option(name)
  if (seed === undefined) return String(draw.stream.share())
  return seed.kind === "text" ? `"${seed.text}` : `#${draw.whole(name).toString(16)}`
}

export const seeded = (draw: Draw, name: string): V.Value => {
  draw.stream.seed(seedIn(draw, name))
  return V.NONE
}

export const generator = (draw: Draw, kind: Generator["kind"], name: string): Generator =>
  new Generator(kind, new Stream(kind + seedIn(draw, name)))
