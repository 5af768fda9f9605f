/** The arithmetic of fractions whose parts are safe integers, done in doubles. */

const SAFE = Number.MAX_SAFE_INTEGER

/** Whether a whole number that was worked out in doubles is exact: rounding cannot bring a larger one this low. */
export const isSafe = (n: number): boolean => n <= SAFE && n >= -SAFE

/** Whether a safe integer is a multiple of another. A division is quicker than a remainder of doubles. */
export const isMultiple = (n: number, d: number): boolean => Number.isInteger(n / d)

/** ⌊n/d⌋ of safe integers. Their quotient is too far from the next whole number to be rounded to it. */
const floorOf = (n: number, d: number): number => Math.floor(n / d)

export const TENS: ReadonlyArray<number> = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`))

/**
 * A fraction that is changed in place and never reduced, so that an operation takes no memory and no gcd. `bottom` is
 * positive. An operation gives false, and changes nothing, if it has no result or one that doubles cannot hold exactly.
 */
export class Register {
  // V8 keeps a field that starts as a fraction unboxed.
  top = 0.5
  bottom = 0.5

  set(top: number, bottom: number): boolean {
    if (!(isSafe(top) && bottom <= SAFE)) return false
    this.top = top
    this.bottom = bottom
    return true
  }

  /** Adds `sign` times the other. */
  add({ top: c, bottom: d }: Register, sign: 1 | -1): boolean {
    const { top: a, bottom: b } = this
    if (b === d) return this.set(a + sign * c, b)
    const times = b > d ? b / d : d / b
    const ours = !Number.isInteger(times) ? d : b > d ? 1 : times
    const theirs = !Number.isInteger(times) ? b : b > d ? times : 1
    return isSafe(a * ours) && isSafe(c * theirs) && this.set(a * ours + sign * c * theirs, b * ours)
  }

  mul({ top, bottom }: Register): boolean {
    return this.set(this.top * top, this.bottom * bottom)
  }

  div({ top, bottom }: Register): boolean {
    return top !== 0 && this.set(this.top * (top < 0 ? -bottom : bottom), this.bottom * Math.abs(top))
  }

  /** The floor of the quotient. */
  floorDiv({ top, bottom }: Register): boolean {
    const n = this.top * bottom
    const d = top * this.bottom
    return d !== 0 && isSafe(n) && isSafe(d) && this.set(floorOf(n, d), 1)
  }

  /** The floored remainder: it has the sign of the divisor. */
  mod({ top, bottom }: Register): boolean {
    const n = this.top * bottom
    const d = top * this.bottom
    const multiple = floorOf(n, d) * d
    return isSafe(n) && isSafe(d) && isSafe(multiple) && this.set(n - multiple, this.bottom * bottom)
  }

  /** Rounds to 0 to 15 decimals. A tie goes away from zero, or without `takesTies` has no result. */
  round(places: number, takesTies: boolean): boolean {
    const { top, bottom } = this
    const scale = TENS[places] ?? NaN
    const whole = floorOf(Math.abs(top), bottom)
    const raised = 2 * (Math.abs(top) - whole * bottom) * scale + bottom
    if (!(raised <= SAFE && 2 * bottom <= SAFE) || (!takesTies && isMultiple(raised, 2 * bottom))) return false
    const units = whole * scale + floorOf(raised, 2 * bottom)
    return this.set(top < 0 ? -units : units, scale)
  }

  /** The sign of this − the other, if doubles can tell it. */
  compare({ top, bottom }: Register): -1 | 0 | 1 | undefined {
    const a = this.top * bottom
    const b = top * this.bottom
    // Rounding keeps the order of two products, but may make them equal.
    return a < b ? -1 : a > b ? 1 : isSafe(a) ? 0 : undefined
  }
}
