/**
 * An angle is a plain number in radians, but people also count turns. A conversion that gains or loses an angle is
 * taken only where the units say which is counted.
 */
import { note } from "../../budget/index.js"
import { ambiguous } from "../../errors/index.js"
import { Dimension } from "../Dimension.js"
import type { Factor, Measure } from "./Measure.js"
import { notConvertible } from "./mismatch.js"

const RATE = Dimension.of("s").pow(-1)

export const isHertz = ({ unit }: Pick<Factor, "unit">): boolean => unit.name.endsWith("hertz")

export const hasHertz = ({ lone }: Measure): boolean => lone !== undefined && isHertz({ unit: lone })

/** 1 if `from` is an angular speed and `to` is in hertz, -1 the other way, and otherwise 0. */
export const towardsHertz = (from: Measure, to: Measure): number =>
  Number(from.turns.isOne() && hasHertz(to)) - Number(to.turns.isOne() && hasHertz(from))

const inRadians = ({ factors }: Measure): boolean =>
  factors.every(({ unit }) => unit.dimension.powerOf("rad").isZero() || unit.name.endsWith("radian"))

/**
 * Refuses a conversion that gains or loses an angle, unless it is clear how that is counted. Both measures have one
 * dimension.
 */
export const checkAngles = (from: Measure, to: Measure, isWritten: boolean): void => {
  if (from.turns.equals(to.turns) || from.isPlain || to.isPlain || towardsHertz(from, to) !== 0) return
  const [angular, other] = from.turns.isZero() ? [to, from] : [from, to]
  const hasRadians = inRadians(angular)
  const isRate = from.dimension.equals(RATE) && other.turns.isZero()
  if ((isRate && (isWritten || (other === to && !hasRadians))) || [...from.factors, ...to.factors].some(isHertz)) {
    throw ambiguous(
      `A value in ${other.text} could count revolutions or radians, which differ by 2π.`,
      "For revolutions, write it with Hz or rpm. For radians, write it with rad/s.",
    )
  }
  if (!other.turns.isZero() || (other.isNumber && (isWritten || other === to)))
    throw notConvertible(from, to, "They count different angles, or none. For a slope, take the angle's tangent.")
  if (!isWritten) return
  if (!angular.turns.abs().isOne() || (angular.turns.sign() < 0 && !hasRadians))
    throw notConvertible(
      from,
      to,
      `Only ${angular.text} counts an angle: multiply or divide by the angle that is meant.`,
    )
  note("A radian was taken as the number 1.")
}
