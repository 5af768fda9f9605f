/** The members of a number: those of Python's int, float, complex, Fraction, Decimal and timedelta. */
import { invalid, outside } from "../../errors/index.js"
import { SECOND } from "../../formulas/dates/timeline.js"
import { roundBy } from "../../formulas/roundingModes.js"
import { Int, printInteger, Rational, Real, Reals } from "../../numeric/index.js"
import { Measure } from "../../units/index.js"
import { amountIn, number, type Quantity, quantity, truth, type Value } from "../../values/index.js"
import { Typed, typedLike, withType } from "../../values/numberTypes.js"
import { asReal } from "../../values/Scalar.js"
import type { Args } from "../Args.js"
import { callOwn } from "../borrowed/table.js"
import type { Family, SheetFunction } from "../entry.js"
import { daysAndTime } from "../python/calendar.js"
import { FIELD, methodsOf } from "./method.js"

const method = methodsOf<Quantity>("x")

const fractionOf = (args: Args): Rational => {
  const { rational } = args.real(0)
  if (rational) return rational.inLowestTerms()
  throw outside(`${args.name} needs an exact fraction.`, "Round the number first, as in round(x, 12).")
}

const bitsOf = (args: Args): string => printInteger(Int.abs(args.integer(0)), 2).replace(/^0$/, "")

/** The nearest fraction with a denominator up to `most`, from the continued fraction. */
const nearest = (x: Rational, most: bigint): Rational => {
  if (x.denominator <= most) return x
  let [p0, q0, p1, q1, rest] = [0n, 1n, 1n, 0n, x]
  for (let a = rest.floor(); q0 + a * q1 <= most; a = rest.floor())
    [p0, q0, p1, q1, rest] = [p1, q1, p0 + a * p1, q0 + a * q1, rest.sub(a).inverse()]
  const k = (most - q0) / q1
  const [between, convergent] = [Rational.of(p0 + k * p1, q0 + k * q1), Rational.of(p1, q1)]
  return convergent.sub(x).abs().compare(between.sub(x).abs()) <= 0 ? convergent : between
}

/** The decimal module's ways of rounding to a whole number. */
export const ROUNDINGS: ReadonlyMap<string, (x: Real) => bigint> = new Map(
  (["half_even", "half_up", "half_down", "up", "down", "floor", "ceiling"] as const).map((mode) => [
    `ROUND_${mode.toUpperCase()}`,
    (x) => roundBy(mode, x),
  ]),
)

const quantize = method("exp, rounding?", ({ amount, measure }, args) => {
  const pattern = args.value(1)
  const places =
    pattern instanceof Typed
      ? pattern.places
      : pattern.kind === "quantity" && pattern.fraction?.isInteger()
        ? 0
        : undefined
  const round = ROUNDINGS.get(args.has(2) ? args.text(2) : "ROUND_HALF_EVEN")
  if (places === undefined || round === undefined)
    throw invalid(
      "quantize needs a Decimal from a text, and a way of rounding.",
      'Write x.quantize(Decimal("0.01"), ROUND_HALF_UP).',
    )
  const step = Rational.scaled(1n, -places)
  return withType(
    quantity(Real.from(step.mul(round(asReal(amount, "quantize").div(step)))), measure),
    "Decimal",
    places,
  )
})

const part = (name: string, isField: boolean): SheetFunction =>
  method("", (x, args): Value => (args.host.isPython ? typedLike(x, callOwn(name, args)) : callOwn(name, args)), {
    isField,
  })

const ofDecimal = (name: string): SheetFunction => method("", (_, args) => withType(callOwn(name, args), "Decimal"))

export const numberMembers: Family = {
  real: part("re", true),
  imag: part("im", true),
  conjugate: part("conj", false),
  item: method("", (x) => x),
  is_integer: method("", (_, args) => truth(args.real(0).compare(Reals.round(args.real(0))) === 0)),
  bit_length: method("", (_, args) => number(bitsOf(args).length)),
  bit_count: method("", (_, args) => number(bitsOf(args).replaceAll("0", "").length)),
  numerator: method("", (_, args) => number(fractionOf(args).numerator), FIELD),
  denominator: method("", (_, args) => number(fractionOf(args).denominator), FIELD),
  limit_denominator: method("max_denominator?", (_, args) =>
    withType(number(nearest(fractionOf(args), args.integer(1, 1n, 1_000_000n))), "Fraction"),
  ),
  quantize,
  sqrt: ofDecimal("sqrt"),
  exp: ofDecimal("exp"),
  ln: ofDecimal("ln"),
  days: method("", (x) => number(daysAndTime(x)[0]), FIELD),
  seconds: method("", (x) => number(daysAndTime(x)[1] / SECOND), FIELD),
  total_seconds: method("", (x, { host }) =>
    withType(quantity(amountIn(x, Measure.of("s"))), host.isPython ? "float" : "int"),
  ),
}
