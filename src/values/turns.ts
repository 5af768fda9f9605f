/** An angle is a plain number in radians, but people count turns and degrees. These catch a 2π that comes twice or never. */
import { note } from "../budget/index.js"
import { Real, Reals } from "../numeric/index.js"
import { Dimension } from "../units/index.js"
import { ambiguous } from "../errors/raise.js"
import { Measure } from "../units/algebra/Measure.js"
import * as Scalar from "./Scalar.js"
import { type Quantity, quantity } from "./Value.js"

const LENGTH = Dimension.of("m")
const VOLUME = LENGTH.pow(3)

export const hasHertz = ({ lone }: Measure): boolean => lone?.name.endsWith("hertz") === true

/** Whether a number is a fraction times π, or is π or 2π typed out: its writer is changing turns to radians. */
const holdsPi = (x: Scalar.Scalar): boolean => {
  if (!(x instanceof Real)) return false
  if (x.rational === undefined) return x.div(Reals.PI).rational !== undefined
  const halfTurns = x.rational.toNumber() / Math.PI
  return Math.abs(halfTurns - 1) < 1e-3 || Math.abs(halfTurns - 2) < 2e-3
}

const isRevolutions = ({ factors }: Measure): boolean =>
  factors.some(({ unit, power }) => power.sign() > 0 && /^(rp[ms]|revolution)$/.test(unit.name))

const isTurningSpeed = (measure: Measure): boolean => isRevolutions(measure) && measure.dimension.toString() === "1/s"

/** The writer's own 2π does what `to` would do again, so after it a frequency is neither in hertz nor in radians. */
export const afterPi = (value: Quantity, sign: 1 | -1, other: Quantity): Quantity => {
  const { amount, measure } = value
  if ((measure.turns.isZero() && !hasHertz(measure)) || !holdsPi(other.amount)) return value
  const isLength = other.measure.isPlain || other.measure.dimension.equals(LENGTH)
  if (sign === 1 && isLength && isRevolutions(measure)) {
    throw ambiguous(
      `A revolution is already 2π radians, so multiplying a value in ${measure.text} by π may count the turn twice.`,
      "Leave the π out, as in `v = r * n` or `n to rad/s`. To count turns, write the speed as `1200/min`, or `(n to Hz)`.",
    )
  }
  if (!other.measure.isPlain || hasHertz(measure) !== (sign === 1)) return value
  const time = measure.dimension.powerOf("s")
  if (!measure.dimension.without("s").isNone()) return value
  return quantity(Scalar.mul(amount, measure.size), time.isZero() ? Measure.PLAIN : Measure.of(["s", time]))
}

const isPiOver = (x: Scalar.Scalar, divisor: number): boolean =>
  x instanceof Real && x.rational === undefined && x.div(Reals.PI).mul(divisor).rational?.isOne() === true

/** Whether this step is the last of `θ * π / 180`, `θ * (π / 180)` or `θ / 180 * π`, for θ in degrees. */
const makesRadians = ({ amount, measure }: Quantity, sign: 1 | -1, other: Quantity): boolean => {
  if (measure.lone?.name !== "degree" || !other.measure.isPlain || !(amount instanceof Real)) return false
  if (sign === -1) return Scalar.is(other.amount, 180n) && holdsPi(amount)
  const isHalfTurns = amount.rational !== undefined && amount.rational.abs().compare(2) < 0
  return isPiOver(other.amount, 180) || (isHalfTurns && isPiOver(other.amount, 1))
}

/** A pump's displacement is for a turn, and not for a radian. */
const isSwept = (speed: Quantity, { measure }: Quantity): boolean =>
  isTurningSpeed(speed.measure) && measure.turns.isZero() && measure.dimension.equals(VOLUME)

/** Throws for a product or a quotient whose writer does not seem to count its angle in radians. */
export const checkTurns = (left: Quantity, sign: 1 | -1, right: Quantity): void => {
  if (left.measure.turns.isZero() && right.measure.turns.isZero()) return
  if (makesRadians(left, sign, right) || (sign === 1 && makesRadians(right, sign, left))) {
    throw ambiguous(
      "An angle in degrees already counts in radians, so π/180 would convert it twice.",
      "Leave the π/180 out, as in `sin(30 deg)`, or write the angle with no unit.",
    )
  }
  const isPeriod = sign === -1 && left.measure.isPlain && isTurningSpeed(right.measure) && !holdsPi(left.amount)
  if (isPeriod || (sign === 1 && (isSwept(left, right) || isSwept(right, left)))) {
    throw ambiguous(
      "This speed could count revolutions or radians here, which differ by 2π.",
      "For revolutions, write `(n to Hz)` in place of the speed n. For radians, write `(n to rad/s)`.",
    )
  }
}

/** A rate with no angle in it is radians when it goes to rpm, as v/r is. One that was divided by π, or is per minute, may not be. */
export const checkRate = ({ amount, measure }: Quantity, target: Measure): void => {
  if (!isTurningSpeed(target) || !measure.turns.isZero() || hasHertz(measure)) return
  const isOverPi =
    amount instanceof Real && amount.rational === undefined && amount.mul(Reals.PI).rational !== undefined
  const advice = `For revolutions, write \`to Hz to ${target.text}\`.`
  if (isOverPi || (measure.factors.length === 1 && measure.factors[0]?.unit.name === "minute")) {
    throw ambiguous(
      `This value in ${measure.text} could count revolutions or radians, which differ by 2π.`,
      `${advice} For radians, write \`to rad/s to ${target.text}\`.`,
    )
  }
  note(`A value in ${measure.text} was taken to count radians. ${advice}`)
}
