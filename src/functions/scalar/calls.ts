/** The functions of the scientific dialect that are more than one call on `Reals`. */
import { note } from "../../budget/index.js"
import { DomainError, grouped, limits, OverflowError, UnsupportedOperation } from "../../errors/index.js"
import { divisionByZero, Int, Rational, Real, Reals } from "../../numeric/index.js"

export type AngleUnit = "rad" | "deg"

/** One call. The parser has checked the number of arguments, so `x` is there. `y` is the second, or else `x`. */
export interface Call {
  readonly x: Real
  readonly y: Real
  readonly args: ReadonlyArray<Real>
  readonly name: string
  /** The prefix as typed, such as "Math". */
  readonly library: string | undefined
  /** The unit that the caller chose, if any. */
  readonly angle: AngleUnit | undefined
}

/** The value as an integer, for a function that takes nothing else. */
export const integer = (x: Real, name: string, least?: bigint): bigint => {
  const whole = Reals.whole(x)
  if (whole !== undefined && (least === undefined || whole >= least)) return whole
  const range = least === undefined ? "" : ` from ${least} up`
  throw new DomainError({
    message: `${name} is defined only for whole numbers${range}.`,
    suggestion: `Give ${name} whole numbers${range}, using round(x) or floor(x) if that is what you mean.`,
  })
}

export const ofAngle =
  (f: (radians: Real) => Real) =>
  ({ x, name, angle }: Call): Real => {
    const degrees = x.rational
    if (angle === undefined && degrees && !degrees.isZero() && degrees.div(15).isInteger()) {
      note(`The angle in ${name} is in radians. For degrees, add ° or set angle to "deg".`)
    }
    if (angle === "deg" && !degrees && x.div(Reals.PI).rational) {
      note(`angle is deg, so the multiple of pi in ${name} was read as degrees. For radians, leave angle out.`)
    }
    return f(angle === "deg" ? Reals.radians(x) : x)
  }

export const toAngle =
  (f: (x: Real, y: Real) => Real) =>
  ({ x, y, angle }: Call): Real =>
    angle === "deg" ? Reals.degrees(f(x, y)) : f(x, y)

export const plain =
  (f: (x: Real) => Real | bigint | number) =>
  ({ x }: Call): Real =>
    Real.from(f(x))

/** The base of a bare `log`, with a note that says so. */
export const commonBase = (): number => {
  note("log is base 10 here. For the natural logarithm, write ln.")
  return 10
}

export const log = ({ x, y, args, library }: Call): Real => {
  if (args.length === 2) return Reals.log(x, y)
  return library === undefined ? Reals.log(x, commonBase()) : Reals.ln(x)
}

export const pow = ({ x, y, args: [, , third] }: Call): Real => {
  if (third === undefined) return Reals.pow(x, y)
  const [base = 0n, exponent = 0n, modulus = 0n] = [x, y, third].map((value) => integer(value, "pow(x, y, m)"))
  if (modulus === 0n) throw divisionByZero()
  const factor = exponent < 0n ? Int.modInverse(base, Int.abs(modulus)) : base
  if (factor !== undefined) {
    return Real.from(Int.floorMod(Int.modPow(factor, Int.abs(exponent), Int.abs(modulus)), modulus))
  }
  throw new DomainError({
    message: "The base shares a factor with the modulus, so it has no inverse and no negative power.",
    suggestion: "Use an exponent of 0 or more, or a base with gcd(x, m) = 1.",
  })
}

export const root = ({ x, y }: Call): Real => {
  if (y.sign("whether the root's degree is zero") !== 0) return Reals.pow(x, Real.from(1).div(y))
  throw new DomainError({ message: "There is no 0th root.", suggestion: "Write root(x, n) with n other than 0." })
}

export const round = ({ x, y, args, library }: Call): Real => {
  const places = args.length === 2 ? integer(y, "round's places") : 0n
  if (Int.abs(places) >= limits.exactDigits) {
    throw new OverflowError({
      message: `round takes fewer than ${grouped(limits.exactDigits)} places.`,
      suggestion: "Round to fewer places.",
    })
  }
  const scaled = x.mul(Rational.scaled(1n, Number(places)))
  if (library !== undefined && scaled.rational?.denominator === 2n) {
    throw new UnsupportedOperation({
      message: `This is a tie, which ${library === "Math" ? "JavaScript rounds up" : "NumPy rounds to even"} and round takes away from zero.`,
      suggestion: "Write round with no prefix, or use floor or ceil.",
    })
  }
  return Real.from(Rational.scaled(Reals.round(scaled), -Number(places)))
}

export const sorted: (values: ReadonlyArray<Real>) => Real[] = Reals.sorted

export const median = ({ args }: Call): Real => {
  const middle = sorted(args).slice((args.length - 1) >> 1, (args.length >> 1) + 1)
  return Real.sum(middle).div(middle.length)
}

export const overIntegers =
  (f: (a: bigint, b: bigint) => bigint) =>
  ({ args, name }: Call): Real =>
    Real.from(args.map((arg) => Int.abs(integer(arg, name))).reduce(f))

export const degrees = ({ x, angle }: Call): Real => {
  if (angle === "deg")
    note("degrees() converts from radians, though with angle deg inverse functions give degrees already.")
  return Reals.degrees(x)
}
