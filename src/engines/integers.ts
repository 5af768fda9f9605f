/** Integer operations as C does them, on values of any size or wrapped to a type. */
import { note, spend } from "../budget/index.js"
import { DomainError, say } from "../errors/index.js"
import { divisionByZero, Int } from "../numeric/index.js"
import { type AnyOperator, isComparison, holds } from "../syntax/operators.js"
import { type IntType, intTypes } from "../syntax/dialects/names.js"

export const widthOf = (type: IntType): number => Number(type.slice(1))

/** The type that a function of this name converts to. */
export const castOf = (name: string): IntType | undefined => intTypes.find((type) => type === name)

/** Whether the right side is a count, which is not converted and does not affect the type. */
export const takesCount = (operator: AnyOperator): boolean =>
  operator === "<<" || operator === ">>" || operator === ">>>" || operator === "^"

/** The value of && or ||, where the left side alone decides it. */
export const decidedBy = (operator: AnyOperator, left: bigint): bigint | undefined => {
  if (operator === "&&" && left === 0n) return 0n
  return operator === "||" && left !== 0n ? 1n : undefined
}

/** The value of `type` that has the same low bits. */
export const reinterpret = (value: bigint, type: IntType | undefined): bigint => {
  if (type === undefined) return value
  return type.startsWith("u") ? BigInt.asUintN(widthOf(type), value) : BigInt.asIntN(widthOf(type), value)
}

const noteWrap = (type: IntType): void => note(say("wrapped", type))

/** As `reinterpret`, with a note if the value changed. */
export const wrap = (value: bigint, type: IntType | undefined): bigint => {
  const wrapped = reinterpret(value, type)
  if (type !== undefined && wrapped !== value) noteWrap(type)
  return wrapped
}

const negativeShift = (): DomainError =>
  new DomainError({
    message: "A shift count cannot be negative.",
    suggestion: "Shift the other way by a positive count: x << -n is x >> n.",
  })

const shiftLeft = (value: bigint, count: bigint, type: IntType | undefined): bigint => {
  if (value === 0n) return 0n
  if (type !== undefined) return value << (count > widthOf(type) ? BigInt(widthOf(type)) : count)
  Int.checkBits(Int.bitLength(value) + Number(count))
  spend(Number(count))
  return value << count
}

/** The bit pattern of `value`. A negative value with no type is taken at 32 bits, or the next width that holds it. */
export const bitPattern = (value: bigint, type: IntType | undefined): bigint => {
  if (type !== undefined) return BigInt.asUintN(widthOf(type), value)
  if (value >= 0n) return value
  const width = Math.max(32, 2 ** Math.ceil(Math.log2(Int.bitLength(~value) + 1)))
  Int.checkBits(width)
  note(`A negative number was taken as ${width} bits wide. Set int_type to choose the width.`)
  return BigInt.asUintN(width, value)
}

const power = (base: bigint, exponent: bigint, type: IntType | undefined): bigint => {
  if (exponent < 0n) {
    if (base === 0n) throw divisionByZero()
    if (Int.abs(base) === 1n) return Int.power(base, -exponent)
    throw new DomainError({
      message: "A negative power of this integer is not an integer.",
      suggestion: "Use basic_calculate for fractions.",
    })
  }
  if (type === undefined || Int.abs(base) <= 1n || exponent <= widthOf(type)) return Int.power(base, exponent)
  noteWrap(type)
  return Int.modPow(base, exponent, 1n << BigInt(widthOf(type)))
}

const divide = (operator: "/" | "//" | "%", left: bigint, right: bigint): bigint => {
  if (right === 0n) throw divisionByZero()
  const quotient = operator === "//" ? Int.floorDivide(left, right) : Int.divide(left, right)
  const remainder = left - quotient * right
  if (operator === "%") {
    if (left < 0n || right < 0n) note("% has the sign of the dividend, as in C and unlike Python.")
    return remainder
  }
  if (operator === "/" && remainder !== 0n) note("Integer division dropped a remainder. basic_calculate keeps it.")
  return quotient
}

const unwrapped = (operator: AnyOperator, left: bigint, right: bigint, type: IntType | undefined): bigint => {
  if (isComparison(operator)) return BigInt(holds(operator, left < right ? -1 : left > right ? 1 : 0))
  if (right < 0n && (operator === "<<" || operator === ">>" || operator === ">>>")) throw negativeShift()
  switch (operator) {
    case "+":
      return left + right
    case "-":
      return left - right
    case "*":
      return Int.multiply(left, right)
    case "/":
    case "//":
    case "%":
      return divide(operator, left, right)
    case "^":
      return power(left, right, type)
    case "&":
      return left & right
    case "|":
      return left | right
    case "xor":
      return left ^ right
    case "<<":
      return shiftLeft(left, right, type)
    case ">>":
      return left >> right
    case ">>>":
      return reinterpret(bitPattern(left, type) >> right, type)
    case "&&":
      return BigInt(left !== 0n && right !== 0n)
    case "||":
      return BigInt(left !== 0n || right !== 0n)
  }
}

/** One binary operation, wrapped to `type` if there is one. */
export const operate = (operator: AnyOperator, left: bigint, right: bigint, type: IntType | undefined): bigint => {
  const value = wrap(unwrapped(operator, left, right, type), type)
  const bits = Int.roughBits(value)
  Int.checkBits(bits)
  spend(100 + (bits + Int.roughBits(left) + Int.roughBits(right)) / 2)
  return value
}
