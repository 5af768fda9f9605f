/** The functions of the scientific dialect that are more than one call on `Reals`. */
import { note } from "../budget/index.js"
import { DomainError, grouped, limits, OverflowError, UnsupportedOperation } from "../errors/index.js"
import { divisionByZero, Generic, Int, Rational, Real, Reals } from "../numeric/index.js"
import { arrangements, nearest, type Numeral } from "./formulas.js"

export type AngleUnit = "rad" | "deg"

/** One call. The parser has checked the number of arguments, so `x` is there. `y` is the second, or else `x`. */
export interface Call<Kind = Real> {
  readonly x: Kind
  readonly y: Kind
  readonly args: ReadonlyArray<Kind>
  readonly name: string
  /** The prefix as typed, such as "Math". */
  readonly library: string | undefined
  /** The unit that the caller chose, if any. */
  readonly angle: AngleUnit | undefined
}

/** A function's value for any kind of real number. For a call on known numbers it is a known number. */
export type Formula = (call: Call<Numeral>) => Numeral

const notWhole = (name: string, least: bigint | undefined): DomainError => {
  const range = least === undefined ? "" : ` from ${least} up`
  return new DomainError({
    message: `${name} is defined only for whole numbers${range}.`,
    suggestion: `Give ${name} whole numbers${range}, using round(x) or floor(x) if that is what you mean.`,
  })
}

/** The value as an integer, for a function that takes nothing else. */
export const integer = (x: Real, name: string, least?: bigint): bigint => {
  const whole = Reals.whole(x)
  if (whole !== undefined && (least === undefined || whole >= least)) return whole
  throw notWhole(name, least)
}

const whole = (x: Numeral, name: string, least?: bigint): Numeral =>
  Generic.within(x, { isWhole: true, least }, () => notWhole(name, least))

export const choices =
  (isOrdered: boolean): Formula =>
  ({ x, y, name }) =>
    arrangements(whole(x, name, 0n), whole(y, name, 0n), isOrdered)

export const ofAngle =
  <Kind extends Numeral>(f: (radians: Kind | Real) => Kind) =>
  ({ x, name, angle }: Call<Kind>): Kind => {
    if (!(x instanceof Real)) return f(x)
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
  <Kind extends Numeral>(f: (x: Kind, y: Kind) => Kind) =>
  ({ x, y, angle }: Call<Kind>): Kind | Real => {
    const radians = f(x, y)
    return angle === "deg" && radians instanceof Real ? Reals.degrees(radians) : radians
  }

export const plain =
  (f: (x: Real) => Real | bigint | number) =>
  ({ x }: Call): Real =>
    Real.from(f(x))

export const log: Formula = ({ x, y, args, library }) => {
  if (args.length === 2) return Generic.log(x, y)
  if (library !== undefined) return Generic.apply("ln", x)
  note("log is base 10 here. For the natural logarithm, write ln.")
  return Generic.log(x, 10)
}

export const rounded: Formula = ({ x, y, args }) => {
  if (args.length === 1) return nearest(x)
  const scale = Generic.pow(10, whole(y, "round's places"))
  return Generic.div(nearest(Generic.mul(x, scale)), scale)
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

export const degrees: Formula = ({ x, angle }) => {
  if (angle === "deg")
    note("degrees() converts from radians, though with angle deg inverse functions give degrees already.")
  return Generic.div(Generic.mul(x, 180), Reals.PI)
}
