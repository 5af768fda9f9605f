/** The quick route for whole numbers with no unit, which loops mostly count in. They are worked on as plain numbers and BigInts. */
import { spend } from "../budget/index.js"
import { Int } from "../numeric/index.js"
import { isSafe } from "../numeric/Register.js"
import { holds, type Operator } from "../syntax/operators.js"
import { Typed } from "./numberTypes.js"
import { number, ofWhole, Quantity } from "./Quantity.js"
import { FALSE, TRUE, truth } from "./Truth.js"
import type { Value } from "./Value.js"

/** A value, or a whole number that no value has been made of yet: a safe integer, or else a BigInt of at most `MOST_BITS`. */
export type Item = Value | number | bigint

export const asValue = (item: Item): Value =>
  typeof item === "object" ? item : typeof item === "number" ? ofWhole(item) : number(item)

export const asItem = (value: Value): Item => (value instanceof Quantity ? (value.whole ?? value) : value)

const ON_WHOLES = [
  "+",
  "-",
  "*",
  "%",
  "//",
  "==",
  "!=",
  "<",
  "<=",
  ">",
  ">=",
  "&",
  "|",
  "xor",
  ">>",
  "<<",
  "^",
] as const

export type WholeOperator = (typeof ON_WHOLES)[number] | "none"

/** It gives the constant and not the lexer's equal text, since V8 compares constants by their addresses. */
export const wholeOperator = (operator: Operator): WholeOperator => ON_WHOLES.find((one) => one === operator) ?? "none"

const safe = (n: number): number | undefined => (isSafe(n) ? n : undefined)

const onBits = (a: number, operator: WholeOperator, b: number): number | undefined => {
  if (a !== a >>> 0 || b !== b >>> 0) return undefined
  if (operator === ">>") return b < 32 ? a >>> b : 0
  return operator === "&"
    ? (a & b) >>> 0
    : operator === "|"
      ? (a | b) >>> 0
      : operator === "xor"
        ? (a ^ b) >>> 0
        : undefined
}

/** What an operator gives for two safe integers, unless doubles cannot tell it. */
export const onWholes = (a: number, operator: WholeOperator, b: number): Value | number | undefined => {
  switch (operator) {
    case "+":
      return safe(a + b)
    case "-":
      return safe(a - b)
    case "*":
      return safe(a * b)
    case "%":
      return a >= 0 && b > 0 ? a - Math.floor(a / b) * b : undefined
    case "==":
      return a === b ? TRUE : FALSE
    case "<":
      return a < b ? TRUE : FALSE
    case ">":
      return a > b ? TRUE : FALSE
    case "//":
      return b === 0 ? undefined : Math.floor(a / b)
    case "<=":
      return a <= b ? TRUE : FALSE
    case ">=":
      return a >= b ? TRUE : FALSE
    case "!=":
      return a !== b ? TRUE : FALSE
    default:
      return onBits(a, operator, b)
  }
}

/** Up to this length, an operation on BigInts costs about the same whatever their size. */
const MOST_BITS = 256
const LONG_COST = 100
const [MOST, LEAST] = [1n << BigInt(MOST_BITS), -1n << BigInt(MOST_BITS)]
const [SAFE, LEAST_SAFE] = [BigInt(Number.MAX_SAFE_INTEGER), BigInt(Number.MIN_SAFE_INTEGER)]

const longOf = (item: Item): bigint | undefined => {
  if (typeof item !== "object") return typeof item === "number" ? BigInt(item) : item
  if (!(item instanceof Quantity) || item instanceof Typed || item.marks || !item.measure.isPlain) return undefined
  const { fraction } = item
  return fraction?.isInteger() === true && fraction.bits <= MOST_BITS ? fraction.numerator : undefined
}

const onLongs = (a: bigint, operator: Exclude<WholeOperator, "none">, b: bigint): Value | bigint | undefined => {
  switch (operator) {
    case "*":
      return a * b
    case "%":
      return a >= 0n && b > 0n ? a % b : undefined
    case "+":
      return a + b
    case "-":
      return a - b
    case "//":
      return a >= 0n && b > 0n ? a / b : undefined
    case "&":
      return a & b
    case "|":
      return a | b
    case "xor":
      return a ^ b
    case "<<":
    case ">>":
    case "^":
      if (b < 1n || b > MOST_BITS) return undefined
      return operator === "^" ? Int.power(a, b) : operator === "<<" ? a << b : a >> b
    default:
      return truth(holds(operator, a < b ? -1 : Number(a > b)))
  }
}

/** What an operator gives for two whole numbers that doubles cannot work on, unless they are long. */
export const onLongWholes = (left: Item, operator: WholeOperator, right: Item): Item | undefined => {
  if (operator === "none") return undefined
  const a = longOf(left)
  const b = a === undefined ? undefined : longOf(right)
  if (a === undefined || b === undefined) return undefined
  spend(LONG_COST)
  const result = onLongs(a, operator, b)
  if (typeof result !== "bigint") return result
  if (result <= SAFE && result >= LEAST_SAFE) return Number(result)
  return result < MOST && result > LEAST ? result : number(result)
}
