/** Functions of single numbers that a sheet has beside the scientific dialect's, or in which it differs. */
import { guess, note } from "../budget/index.js"
import { factorize, totientOf } from "../formulas/maths/factoring.js"
import { primality } from "../formulas/maths/primality.js"
import { Int, Real, Reals } from "../numeric/index.js"
import { ambiguous, tooMuch } from "../errors/index.js"
import {
  bitwise,
  convert,
  itemByItem,
  list,
  marked,
  number,
  product,
  quantity,
  truth,
  type Value,
} from "../values/index.js"
import { Measure } from "../units/algebra/Measure.js"
import * as Scalar from "../values/Scalar.js"
import type { Args } from "./Args.js"
import { each, type Family } from "./entry.js"
import { applyToScalars, extendScientific, asSheetFunction, scientific } from "./scientific.js"
import type { BitOperator } from "../syntax/operators.js"

const hypot = asSheetFunction(scientific("hypot"))

const reciprocalOf =
  (name: string) =>
  (args: Args): ReturnType<typeof quantity> =>
    quantity(Scalar.div(Real.from(1), applyToScalars(scientific(name), [args.scalar(0)])))

/** Excel drops the fraction of a count. */
const count = (args: Args, index: number): bigint => {
  const whole = Reals.trunc(args.real(index))
  if (args.real(index).sign() >= 0) return whole
  return args.integer(index, 0n)
}

const choosing =
  (ways: (n: bigint, k: bigint) => Real) =>
  (args: Args): ReturnType<typeof quantity> =>
    number(ways(count(args, 0), count(args, 1)))

const PROBABLE = "A number was taken for a prime by the Baillie-PSW test, which no composite is known to pass."

const factorsOf = (args: Args): ReturnType<typeof factorize>["factors"] => {
  const { factors, rest } = factorize(args.integer(0, 1n))
  if (rest !== 1n)
    throw tooMuch(
      "This number is too hard to factor.",
      "Use a number whose second largest prime factor has at most 12 digits.",
    )
  if (factors.some(({ proven }) => !proven)) guess(PROBABLE)
  return factors
}

export const primeFactors = (args: Args): Value =>
  list(factorsOf(args).flatMap(({ prime, exponent }) => Array.from({ length: exponent }, () => number(prime))))

/** A spreadsheet's bit functions take no negative numbers. A shift by a negative count goes the other way. */
const onBits =
  (operator: BitOperator, opposite: BitOperator = operator) =>
  (args: Args): ReturnType<typeof quantity> => {
    const [a, b] = [args.integer(0, 0n), args.integer(1, operator === opposite ? 0n : undefined)]
    return bitwise(number(a), b < 0n ? opposite : operator, number(Int.abs(b)))
  }

export const numbers: Family = {
  coth: each("x", "1/tanh", reciprocalOf("tanh"), { traces: true }),
  sech: each("x", "1/cosh", reciprocalOf("cosh"), { traces: true }),
  csch: each("x", "1/sinh", reciprocalOf("sinh"), { traces: true }),
  pi: each("", "π, as a spreadsheet writes it", () => marked(Reals.PI, Measure.PLAIN, { pi: 1 })),
  abs: extendScientific("abs", { onOne: (x) => x.set(Math.abs(x.top), x.bottom) }, (_, plainly) => plainly()),
  hypot: extendScientific(
    "hypot",
    { meaning: "square root of the sum of squares; several lists go item by item" },
    (args, plainly) => (args.length === 1 ? plainly() : itemByItem(args.values, (row) => hypot.run(args.with(row)))),
  ),
  atan2: extendScientific("atan2", {}, (args, plainly) => {
    if (args.node.callee.text !== "ATAN2") {
      note("atan2 takes y first, as in maths. A spreadsheet's ATAN2 takes x first.")
      return plainly()
    }
    throw ambiguous(
      "A spreadsheet's ATAN2 takes x first, and maths takes y first.",
      "Write atan2(y, x), in lower case, with y first.",
      args.node.callee,
    )
  }),
  // An angle knows its unit, so only a plain number is taken to be in degrees.
  radians: extendScientific("radians", { traces: true }, (args) => {
    const angle = args.quantity(0)
    return quantity(angle.measure.isPlain ? Scalar.mul(angle.amount, Reals.radians(1)) : args.scalar(0))
  }),
  degrees: extendScientific("degrees", { traces: true }, (args) =>
    quantity(convert(quantity(args.scalar(0)), Measure.of("deg")).amount),
  ),
  fact: each("n", "n!, of the whole part of n", (args) => number(Reals.factorial(count(args, 0)))),
  combin: each("n, k", "ways to choose k of n, of their whole parts", choosing(Reals.combinations)),
  permut: each("n, k", "ways to choose k of n in order, of their whole parts", choosing(Reals.permutations)),
  quotient: each("x, y", "x/y without its fraction", (args) => {
    const ratio = product(args.quantity(0), -1, args.quantity(1))
    return quantity(applyToScalars(scientific("trunc"), [ratio.amount]), ratio.measure)
  }),
  bitand: each("a, b", "a & b", onBits("&")),
  bitor: each("a, b", "a | b", onBits("|")),
  bitxor: each("a, b", "a xor b", onBits("xor")),
  bitlshift: each("a, places", "a << places", onBits("<<", ">>")),
  bitrshift: each("a, places", "a >> places", onBits(">>", "<<")),
  isqrt: each("n", "the whole part of √n", (args) => number(Int.integerRoot(args.integer(0, 0n), 2))),
  isprime: each(
    "n",
    "whether n is a prime",
    (args) => {
      const { isPrime, proven } = primality(args.integer(0))
      if (!proven) guess(PROBABLE)
      return truth(isPrime)
    },
    { aliases: ["is_prime"] },
  ),
  totient: each("n", "how many of 1..n have no factor in common with n", (args) => number(totientOf(factorsOf(args)))),
}
