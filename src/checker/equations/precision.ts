/** Right, as people write: which figures of an equation may be rounded, and which values its result can stand for. */
import { type Rational, Real, type RealLike } from "../../numeric/index.js"
import type { Draft } from "../find/Draft.js"
import { roughStep, type Shown } from "../read/Shown.js"

/** A value on the figures as shown, and how far off it may be because some of them are rounded. */
export interface Amount {
  readonly value: Real
  readonly slack: number
}

/** A `rough` result's trailing zeros say nothing, one rounded `up` may exceed the value, and `strict` figures are exact. */
export type Manner = Partial<Record<"rough" | "up" | "strict", boolean>>

export const exactly = (value: RealLike): Amount => ({ value: Real.from(value), slack: 0 })

export const times = ({ value, slack }: Amount, factor: Real | Rational): Amount => ({
  value: value.mul(factor),
  slack: slack * Math.abs(factor.toNumber()),
})

/** Whether the two could be the same. Fractions are compared exactly, and other values to about 14 digits. */
export const couldEqual = (x: Amount, y: Amount): boolean => {
  const [a, b] = [x.value.rational, y.value.rational]
  const miss = a && b ? a.sub(b).toNumber() : x.value.toNumber() - y.value.toNumber()
  return Math.abs(miss) <= x.slack + y.slack + (a && b ? 0 : 1e-14 * Math.max(1, Math.abs(x.value.toNumber())))
}

/** Whether `stated` is the amount, rounded or cut at the place shown, or a rounding of some value in its range. */
export const agrees = ({ value, slack }: Amount, stated: Shown, { rough = false, up = false }: Manner): boolean => {
  // A result of sixteen digits may be a double's, whose last ones are noise.
  const isDouble = stated.places > 0 && stated.digits >= 10n ** 15n
  const step = isDouble ? stated.value.abs().div(10n ** 15n) : rough ? roughStep(stated) : stated.step
  const over = value.sub(stated.value).div(step).toNumber() * (stated.value.sign() < 0 ? -1 : 1)
  const isCut = Math.abs(over) < 1 - 1e-9 && (over > 0 || up || stated.value.isZero())
  return isCut || Math.abs(over) <= 0.5 + slack / step.toNumber()
}

/** How exact each of an expression's figures is. Simple decimals are exact among exact figures, and not beside rounded ones. */
export const exactness = (
  figures: ReadonlyArray<Shown>,
  hasPower: boolean,
  draft: Draft,
  manner: Manner,
): ((figure: Shown) => Amount) => {
  const isUnrounded = ({ tens, digits }: Shown): boolean => tens === 0 && !draft.rounded.has(digits)
  /** A count, a fraction, or a price with cents that a shop would choose. 33% may be a third. */
  const isExact = (x: Shown): boolean => {
    const isPrice = x.isMoney && x.places === 2 && /^(?:\d{0,3}(?:\d?0|[27]5|9[59]|49)|\d+00)$/.test(String(x.digits))
    const isCount = x.places === 0 && !(x.isPercent && [17n, 33n, 66n, 67n, 83n].includes(x.digits))
    return x.isFraction || (isUnrounded(x) && (isCount || isPrice))
  }
  /** 0.7, 0.05, 1.5 or 2.25. */
  const isSimple = (x: Shown): boolean =>
    isUnrounded(x) && (/^[1-9]0*$/.test(String(x.digits)) || (x.value.mul(4).isInteger() && x.digits < 1_000n))
  // An amount to the cent may be rounded, but is no sign that a rate beside it is.
  const isFirm = (x: Shown): boolean => isExact(x) || isSimple(x) || (x.isMoney && x.places === 2 && x.digits > 999n)
  const isPlain = manner.rough !== true && figures.every(isFirm)
  return (x: Shown): Amount => {
    // In a power, the slack of a rate such as 1.05 would hide any mistake.
    const isRate = hasPower && isUnrounded(x) && /^(?:1[.,](?:0\d|\d5?|00?5)|0[.,](?:9\d|0[1-9]5))$/.test(x.text)
    const isMeasured = manner.rough === true && x.digits > 99n && x.digits % 10n !== 0n
    const isTaken = manner.strict === true || isRate || ((isPlain || hasPower) && isSimple(x))
    return { value: Real.from(x.value), slack: isTaken || (isExact(x) && !isMeasured) ? 0 : x.step.toNumber() / 2 }
  }
}
