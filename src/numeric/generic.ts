/**
 * Arithmetic for formulas that are written once. On reals it works the value out. If an operand is recorded, as the
 * variable of solve or an uncertain number is, it records the step instead.
 */
import { DivisionByZero, DomainError, NoSolution } from "../errors/index.js"
import { Real, type RealLike } from "./Real.js"
import * as Reals from "./reals.js"

/** The functions that every arithmetic has a rule for. All others are written with these. `lgamma` needs x > 0. */
// prettier-ignore
export type Primitive =
  | "sqrt" | "exp" | "expm1" | "ln" | "log1p" | "sin" | "cos" | "asin" | "atan" | "asinh" | "tanh"
  | "abs" | "floor" | "erf" | "erfc" | "lgamma"

type Binary = "add" | "sub" | "mul" | "div" | "pow"

/** A number that is not known yet. Its methods give another of its kind. */
export abstract class Recorded {
  abstract add(other: Recorded | RealLike): Recorded
  abstract sub(other: Recorded | RealLike): Recorded
  abstract mul(other: Recorded | RealLike): Recorded
  abstract div(other: Recorded | RealLike): Recorded
  abstract pow(other: Recorded | RealLike): Recorded
  abstract neg(): Recorded
  abstract apply(name: Primitive): Recorded
  /** One of three values, by the sign of this one. */
  abstract choose(negative: Recorded, zero: Recorded, positive: Recorded): Recorded
  /** This value in the same kind, or with an error, no value. */
  abstract like(value: RealLike | Error): Recorded
}

export type Kind = Recorded | Real

/** A real, or else a number of the kind T. */
export type Any<T extends Kind> = T | Real
type Operand<T extends Kind> = T | RealLike
type Operator = <T extends Kind = Real>(x: Operand<T>, y: Operand<T>) => Any<T>

export const from = <T extends Kind = Real>(x: Operand<T>): Any<T> => (x instanceof Recorded ? x : Real.from(x))

const operator =
  (name: Binary): Operator =>
  <T extends Kind>(x: Operand<T>, y: Operand<T>) => {
    if (x instanceof Recorded) return x[name](y) as T
    if (y instanceof Recorded) return y.like(x)[name](y) as T
    return name === "pow" ? Reals.pow(x, y) : Real.from(x)[name](y)
  }

export const add: Operator = operator("add")
export const sub: Operator = operator("sub")
export const mul: Operator = operator("mul")
export const div: Operator = operator("div")
export const pow: Operator = operator("pow")

export const sum = <T extends Kind = Real>(values: ReadonlyArray<Any<T>>): Any<T> =>
  values.reduce<Any<T>>(
    (total, x) => (x instanceof Recorded ? add(total, x) : total),
    Real.sum(values.filter((x) => x instanceof Real)),
  )

export const neg = <T extends Kind = Real>(x: Operand<T>): Any<T> => from(x).neg() as Any<T>

export const apply = <T extends Kind = Real>(name: Primitive, x: Operand<T>): Any<T> =>
  x instanceof Recorded ? (x.apply(name) as T) : Real.from(Reals[name](x))

export const log: Operator = (x, base) =>
  x instanceof Recorded || base instanceof Recorded ? div(apply("ln", x), apply("ln", base)) : Reals.log(x, base)

/**
 * One of three values, by the sign of `test`. For a real, only that one is worked out. For a recorded test, a branch that
 * throws an error for having no value is recorded as that, and the error waits until that branch is taken.
 */
export const bySign = <T extends Kind = Real>(
  test: Any<T>,
  ...branches: readonly [negative: () => Operand<T>, zero: () => Operand<T>, positive: () => Operand<T>]
): Any<T> => {
  if (!(test instanceof Recorded)) return from(branches[(test.sign() + 1) as 0 | 1 | 2]())
  const recorded = (branch: () => Operand<T>): Recorded => {
    try {
      const value = branch()
      return value instanceof Recorded ? value : test.like(value)
    } catch (thrown) {
      if (thrown instanceof DomainError || thrown instanceof DivisionByZero) return test.like(thrown)
      if (thrown instanceof NoSolution) return test.like(new DomainError(thrown.raised))
      throw thrown
    }
  }
  const values = new Map([...new Set(branches)].map((branch) => [branch, recorded(branch)]))
  return test.choose(...(branches.map((branch) => values.get(branch)) as [Recorded, Recorded, Recorded])) as T
}

/** The values that an argument may take. */
export interface Domain {
  readonly above?: RealLike | undefined
  readonly least?: RealLike | undefined
  readonly below?: RealLike | undefined
  readonly most?: RealLike | undefined
  readonly except?: RealLike | undefined
  readonly isWhole?: boolean
}

/** `x`, if it is in the domain. A recorded one has no value outside it, and so neither has anything that is made from it. */
export const within = <T extends Kind = Real>(x: Any<T>, domain: Domain, error: () => DomainError): Any<T> => {
  const { above, least, below, most, except, isWhole } = domain
  const fail = (): never => {
    throw error()
  }
  let value = x
  const pass = (): Any<T> => value
  if (isWhole === true) value = bySign(sub(x, apply("floor", x)), pass, pass, fail)
  if (above !== undefined) value = bySign(sub(x, above), fail, fail, pass)
  if (least !== undefined) value = bySign(sub(x, least), fail, pass, pass)
  if (below !== undefined) value = bySign(sub(x, below), pass, fail, fail)
  if (most !== undefined) value = bySign(sub(x, most), pass, pass, fail)
  if (except !== undefined) value = bySign(sub(x, except), pass, fail, pass)
  return value
}
