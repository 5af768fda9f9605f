/** Python's `random` and `numpy.random`. Each draw has its home's parameters and distribution, but our own numbers. */
import { renew } from "../../budget/index.js"
import { invalid, outside, unsupported } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import * as V from "../../values/index.js"
import type { Family } from "../entry.js"
import { decimal, type Draw, type Draws, familyOf } from "./Draw.js"
import * as Law from "./laws.js"

const randrange = (draw: Draw): V.Value => {
  const [first, stop] = draw.option("stop") ? [draw.whole("start"), draw.whole("stop")] : [0n, draw.whole("start")]
  const step = draw.whole("step", undefined, 1)
  return draw.among(first, step === 0n ? 0n : -Int.floorDivide(first - stop, step), step)
}

const choices = (draw: Draw): V.Value => {
  const from = Law.populationIn(draw, draw.value("population"))
  const [weights, totals] = [Law.weightsIn(draw, "weights"), Law.weightsIn(draw, "cum_weights")]
  if (weights && totals)
    throw invalid("choices takes weights or cum_weights, and not both.", "Write the count as k = 5.")
  const next = Law.picker(draw, from.length, weights ?? totals, totals !== undefined)
  return V.listOf(Number(draw.whole("k", 0n, 1)), () => from.at(next()))
}

const weibull = (draw: Draw, shape: string): number => draw.stream.exponential() ** (1 / draw.plain(shape, "above 0"))

const python: Draws = {
  random: ["", (draw) => draw.share()],
  seed: ["a?", (draw) => Law.seeded(draw, "a")],
  uniform: ["a, b", (draw) => Law.uniform(draw, "a", "b")],
  triangular: ["low?, high?, mode?", (draw) => Law.triangular(draw, "low", "high")],
  gauss: ["mu?, sigma?", (draw) => Law.normal(draw, "mu", "sigma")],
  normalvariate: ["mu?, sigma?", (draw) => Law.normal(draw, "mu", "sigma")],
  lognormvariate: ["mu, sigma", (draw) => Law.lognormal(draw, "mu", "sigma")],
  expovariate: ["lambd?", (draw) => V.product(decimal(draw.stream.exponential()), -1, draw.quantity("lambd", 1))],
  gammavariate: [
    "alpha, beta",
    (draw) => Law.times(draw.scale("beta", "above 0"), draw.stream.gamma(draw.plain("alpha", "above 0"))),
  ],
  betavariate: [
    "alpha, beta",
    (draw) => decimal(draw.stream.beta(draw.plain("alpha", "above 0"), draw.plain("beta", "above 0"))),
  ],
  paretovariate: ["alpha", (draw) => decimal(Math.exp(draw.stream.exponential() / draw.plain("alpha", "above 0")))],
  weibullvariate: ["alpha, beta", (draw) => Law.times(draw.scale("alpha", "above 0"), weibull(draw, "beta"))],
  binomialvariate: ["n?, p?", Law.binomial],
  randint: ["a, b", (draw) => draw.among(draw.whole("a"), draw.whole("b") - draw.whole("a") + 1n)],
  randrange: ["start, stop?, step?", randrange],
  choice: [
    "seq",
    (draw) => {
      const from = Law.populationIn(draw, draw.value("seq"))
      return from.at(Law.picker(draw, from.length)())
    },
  ],
  choices: ["population, weights?, cum_weights?, k?", choices],
  sample: [
    "population, k",
    (draw) => Law.dealt(draw, Law.populationIn(draw, draw.value("population")), Number(draw.whole("k", 0n))),
  ],
  shuffle: ["x", Law.shuffle, { changes: true }],
}

/** An array of draws whose shape is a count, or a tuple of counts. With no shape, it is one draw. */
const shaped = (shape: ReadonlyArray<V.Value | undefined>, one: () => V.Value): V.Value => {
  const counts = V.leaves(shape.filter((part) => part !== undefined)).map((count) => V.asCount(count, "size"))
  V.checkLength(counts.reduce((total, count) => total * Math.max(1, count), 1))
  if (counts.length > 8) throw invalid("An array of draws may have 8 dimensions.", "Give fewer.")
  const from = (axis: number): V.Value => {
    const count = counts[axis]
    renew()
    return count === undefined ? one() : V.listOf(count, () => from(axis + 1), "array")
  }
  return from(0)
}

/** A draw that takes `size`, and goes item by item through parameters that are arrays. */
const sized = (parameters: string, one: (draw: Draw) => V.Value, after = ""): Draws[string] => [
  [parameters, "size?", after].filter(Boolean).join(", "),
  (draw) => {
    const [place, size] = [draw.names.indexOf("size"), draw.option("size")]
    if (!draw.values.some((value, i) => i !== place && value.kind === "list")) return shaped([size], () => one(draw))
    const places = shaped([size], () => V.NONE)
    const drawn = V.itemByItem(draw.values.with(place, places), (row) => one(draw.with(row)))
    if (size === undefined || drawn.count?.() === places.count?.()) return drawn
    throw invalid("size does not match the shape of the parameters.", "Leave size out, or end it with their length.")
  },
]

const integers = (draw: Draw): V.Value => {
  const [first, stop] = draw.option("high") ? [draw.whole("low"), draw.whole("high")] : [0n, draw.whole("low")]
  return draw.among(first, stop - first + BigInt(V.isTrue(draw.option("endpoint") ?? V.FALSE)))
}

/** A count n stands for 0 to n − 1. */
const itemsIn = (draw: Draw, name: string): V.List => {
  const given = draw.value(name)
  return given.kind === "list" ? given : V.stepped(V.number(0), V.number(draw.whole(name, 0n)), undefined, false)
}

const choice = (draw: Draw): V.Value => {
  const [from, shares] = [itemsIn(draw, "a"), Law.weightsIn(draw, "p")]
  if (shares && Math.abs(shares.reduce((sum, share) => sum + share, 0) - 1) > 1e-8)
    throw outside("The probabilities in p must add up to 1.", "Divide them by their sum.")
  const replaces = V.isTrue(draw.option("replace") ?? V.TRUE)
  if (shares && !replaces)
    throw unsupported(
      "choice takes p only with replacement.",
      "Draw one item at a time, and remove each from the list.",
    )
  const next = replaces ? Law.picker(draw, from.length, shares) : Law.dealer(draw, from.length)
  return shaped([draw.option("size")], () => from.at(next()))
}

const chiSquare = (draw: Draw): number => 2 * draw.stream.gamma(draw.plain("df", "above 0") / 2)

const geometric = (draw: Draw): V.Value => {
  const trials = Math.ceil(draw.stream.exponential() / -Math.log1p(-draw.plain("p", "above 0 and at most 1")))
  return trials <= Number.MAX_SAFE_INTEGER ? V.number(Math.max(1, trials)) : decimal(trials)
}

const numpy: Draws = {
  random: sized("", (draw) => draw.share()),
  uniform: sized("low?, high?", (draw) => Law.uniform(draw, "low", "high")),
  triangular: sized("left, mode, right", (draw) => Law.triangular(draw, "left", "right")),
  normal: sized("loc?, scale?", (draw) => Law.normal(draw, "loc", "scale")),
  standard_normal: sized("", ({ stream }) => decimal(stream.normal())),
  lognormal: sized("mean?, sigma?", (draw) => Law.lognormal(draw, "mean", "sigma")),
  exponential: sized("scale?", (draw) => Law.times(draw.scale("scale", "0 or more", 1), draw.stream.exponential())),
  gamma: sized("shape, scale?", (draw) =>
    Law.times(draw.scale("scale", "0 or more", 1), draw.stream.gamma(draw.plain("shape", "above 0"))),
  ),
  beta: sized("a, b", (draw) => decimal(draw.stream.beta(draw.plain("a", "above 0"), draw.plain("b", "above 0")))),
  chisquare: sized("df", (draw) => decimal(chiSquare(draw))),
  standard_t: sized("df", (draw) =>
    decimal(draw.stream.normal() / Math.sqrt(chiSquare(draw) / draw.plain("df", "above 0"))),
  ),
  weibull: sized("a", (draw) => decimal(weibull(draw, "a"))),
  binomial: sized("n, p", Law.binomial),
  poisson: sized("lam?", (draw) => V.number(draw.stream.poisson(draw.plain("lam", "from 0 to 10^15", 1)))),
  geometric: sized("p", geometric),
  choice: ["a, size?, replace?, p?", choice],
  shuffle: ["x", Law.shuffle, { changes: true }],
  permutation: [
    "x",
    (draw) => {
      const from = itemsIn(draw, "x")
      return Law.dealt(draw, from, from.length, "array")
    },
  ],
}

export const pythonRandom: Family = familyOf({
  ...python,
  Random: ["x?", (draw) => Law.generator(draw, "Random", "x")],
})

export const numpyRandom: Family = familyOf({
  ...numpy,
  seed: ["seed?", (draw) => Law.seeded(draw, "seed")],
  default_rng: ["seed?", (draw) => Law.generator(draw, "Generator", "seed")],
  random_sample: sized("", (draw) => draw.share()),
  rand: ["counts?…", (draw) => shaped(draw.values, () => draw.share())],
  randn: ["counts?…", (draw) => shaped(draw.values, () => decimal(draw.stream.normal()))],
  randint: sized("low, high?", integers),
})

export const randomMembers: Family = familyOf(python, true)

export const generatorMembers: Family = familyOf(
  { ...numpy, integers: sized("low, high?", integers, "endpoint?") },
  true,
)
