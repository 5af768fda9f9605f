/** An angle is a plain number in radians, but people count turns and degrees. These catch a 2π that comes twice or never. */
import { note } from "../../budget/index.js"
import { ambiguous } from "../../errors/index.js"
import { Real, Reals } from "../../numeric/index.js"
import type { Measure } from "../../units/algebra/Measure.js"
import { Dimension, hasHertz } from "../../units/index.js"
import type { Quantity, Value } from "../../values/index.js"
import type { Operation } from "../run/operations.js"
import { bracketed } from "./written.js"

const [LENGTH, TIME] = [Dimension.of("m"), Dimension.of("s")]
const [VOLUME, RATE] = [LENGTH.pow(3), TIME.pow(-1)]

const piIn = ({ marks }: Quantity): number => marks?.pi ?? 0

/** Whether a number is π or 2π with no symbol: typed out, or worked out as `acos(-1)` is. */
const isNearPi = (value: Quantity): boolean => {
  const { fraction, number, measure } = value
  const isWorkedOut = number instanceof Real && measure.isPlain && piIn(value) === 0
  const halfTurns =
    (fraction?.isInteger() === false ? fraction.toNumber() : isWorkedOut ? number.toNumber() : 0) / Math.PI
  return Math.abs(halfTurns - 1) < 1e-3 || Math.abs(halfTurns - 2) < 2e-3
}

const holdsPi = (value: Quantity): boolean => piIn(value) > 0 || isNearPi(value)

const isRevolutions = ({ factors, turns }: Measure): boolean =>
  !turns.isZero() && factors.some(({ unit, power }) => power.sign() > 0 && /^(rp[ms]|revolution)$/.test(unit.name))

const isTurningSpeed = (measure: Measure): boolean => isRevolutions(measure) && measure.dimension.equals(RATE)

const isPiOver180 = (value: Quantity): boolean =>
  value.amount instanceof Real && Math.abs((value.amount.toNumber() * 180) / Math.PI - 1) < 1e-3

/** Whether this step is part of `θ * π / 180`, `θ * (π / 180)` or `θ / 180 * π`, for θ in degrees. */
const makesRadians = (angle: Quantity, isProduct: boolean, other: Quantity): boolean => {
  if (angle.measure.lone?.name !== "degree" || !other.measure.isPlain) return false
  if (!isProduct) return other.fraction?.equals(180) === true && piIn(angle) > 0
  const isHalfTurns = angle.fraction === undefined || angle.fraction.abs().compare(2) < 0
  return (
    isPiOver180(other) ||
    (isHalfTurns && other.amount === Reals.PI && !(angle.amount instanceof Real && angle.fraction === undefined))
  )
}

/** Whether this is a turning speed and a volume. A pump's displacement is for one turn, and not for one radian. */
const isSwept = (speed: Quantity, { measure }: Quantity): boolean =>
  isTurningSpeed(speed.measure) && measure.turns.isZero() && measure.dimension.equals(VOLUME)

const countedTwice = (unit: string): Error =>
  ambiguous(
    `A revolution is already 2π radians, so multiplying a value in ${unit} by π may count the turn twice.`,
    "Leave the π out, as in `v = r * n` or `n to rad/s`. To count turns, write the speed as `1200/min`, or `(n to Hz)`.",
  )

const mayTurn = ({ measure }: Quantity): boolean => !measure.turns.isZero() || measure.dimension.equals(RATE)

/** What is known of how a value was made. */
interface History {
  /** For a product in which revolutions became radians, the unit that they had. */
  turned?: string
  /** A frequency or a speed that holds a π with no mark, such as one that was typed out. */
  typedPi?: true
  /** A count over a time, such as `1/T`. */
  counted?: true
  /** A length that was written with π, such as `(pi * 0.6) m`. */
  circle?: true
}

export class Turns {
  private histories: WeakMap<Value, History> | undefined

  constructor(private readonly text: string) {}

  checkOperation(site: Operation, left: Quantity, right: Quantity, result: Value): void {
    const isProduct = site.operator === "*"
    if ((!isProduct && site.operator !== "/") || result.kind !== "quantity") return
    if (!isProduct) this.checkDivisor(site, left, right)
    if (!this.histories && !mayTurn(left) && !mayTurn(right) && !mayTurn(result)) return
    if (makesRadians(left, isProduct, right) || (isProduct && makesRadians(right, true, left))) {
      throw ambiguous(
        "An angle in degrees already counts in radians, so π/180 would convert it twice.",
        "Leave the π/180 out, as in `sin(30 deg)`, or write the angle with no unit.",
      )
    }
    const isPeriod = !isProduct && left.measure.isPlain && isTurningSpeed(right.measure) && !holdsPi(left)
    if (isPeriod || (isProduct && (isSwept(left, right) || isSwept(right, left)))) {
      throw ambiguous(
        "This speed could count revolutions or radians here, which differ by 2π.",
        "For revolutions, write `(n to Hz)` in place of the speed n. For radians, write `(n to rad/s)`.",
      )
    }
    this.follow(left, right, isProduct, result)
    if (isProduct) this.follow(right, left, true, result)
    else if (left.measure.isPlain && piIn(left) === 0 && right.measure.dimension.equals(TIME))
      this.remember(result, { counted: true })
  }

  /** A unit drops the mark of π: `10pi Hz` may be a frequency, and `(2 * pi * 50) Hz` an angular one. */
  sawLabel(value: Value, result: Quantity): void {
    if (value.kind !== "quantity" || piIn(value) <= 0) return
    if (hasHertz(result.measure)) this.remember(result, { typedPi: true })
    else if (result.measure.dimension.equals(LENGTH)) this.remember(result, { circle: true })
  }

  private historyOf(value: Value): History {
    return this.histories?.get(value) ?? {}
  }

  private remember(value: Value, fact: History): void {
    this.histories ??= new WeakMap()
    this.histories.set(value, { ...this.historyOf(value), ...fact })
  }

  /** Checks a factor beside another, and passes what is known of it on to their product or quotient. */
  private follow(value: Quantity, other: Quantity, isProduct: boolean, result: Quantity): void {
    const unit = isRevolutions(value.measure) ? value.measure.text : this.historyOf(value).turned
    const isBeside = isRevolutions(value.measure) || other.measure.isPlain
    if (unit !== undefined && isProduct && isBeside && (holdsPi(other) || this.historyOf(other).circle))
      throw countedTwice(unit)
    if (unit !== undefined && result.measure.turns.isZero() && piIn(result) >= 0)
      this.remember(result, { turned: unit })
    if (!other.measure.isPlain) return
    if (this.historyOf(value).typedPi || (value.measure.dimension.equals(RATE) && isNearPi(other)))
      this.remember(result, { typedPi: true })
    if (this.historyOf(value).counted && !holdsPi(other)) this.remember(result, { counted: true })
  }

  /** A unit binds tighter than a division, so `pi/2 rad/s` has it below the line. */
  private checkDivisor({ before, operand }: Operation, left: Quantity, right: Quantity): void {
    if (operand.kind !== "amount" || !left.measure.isPlain || operand.phrase.after === "certain") return
    const { measure } = right
    const isAngle = measure.isNumber && measure.turns.isOne()
    const isFraction =
      operand.start === before.end + 1 &&
      operand.phrase.after === "space" &&
      (piIn(left) !== 0 || left.fraction === undefined || !measure.turns.isZero())
    if (!isAngle && !isFraction) return
    throw ambiguous(
      "The unit could belong to the whole fraction or to the divisor alone.",
      `For the fraction, write ${bracketed(this.text, { start: before.start, end: operand.operand.end })}. For the divisor, write ${bracketed(this.text, operand)}.`,
      operand,
    )
  }

  /**
   * Refuses a conversion between rates that may count 2π twice or not at all. A rate with no angle in it goes to rpm as
   * radians, which is right for v/r, but may not be for a count or for a value that was divided by π.
   */
  checkConversion(value: Quantity, target: Measure): void {
    const { measure } = value
    if (!target.dimension.equals(RATE)) return
    const changesCount = hasHertz(measure) ? target.turns.isOne() : measure.turns.isOne() && hasHertz(target)
    if (changesCount && this.historyOf(value).typedPi) {
      throw ambiguous(
        "This value seems to have π in it already, and converting it would count that 2π again.",
        "If that changes turns to radians, write pi as a factor of its own, as in `2 * pi * (50 Hz)`. If not, convert the frequency before you multiply it.",
      )
    }
    if (!isTurningSpeed(target) || !measure.turns.isZero() || hasHertz(measure)) return
    const advice = `For revolutions, convert it \`to Hz\` first.`
    const isPerMinute = measure.factors.length === 1 && measure.factors[0]?.unit.name === "minute"
    if (piIn(value) < 0 || isPerMinute || this.historyOf(value).counted || this.historyOf(value).typedPi) {
      throw ambiguous(
        `This value in ${measure.text} could count revolutions or radians, which differ by 2π.`,
        `${advice} For radians, convert it \`to rad/s\` first.`,
      )
    }
    note(`A value in ${measure.text} was taken to count radians. ${advice}`)
  }
}
