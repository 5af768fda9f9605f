/** Bit operations, on whole numbers of any length in two's complement, as in Python. */
import { spend } from "../budget/index.js"
import { outside } from "../errors/index.js"
import { Int } from "../numeric/index.js"
import type { BitOperator } from "../syntax/operators.js"
import { asWhole } from "./places.js"
import { number, type Quantity } from "./Quantity.js"

const shifted = (n: bigint, operator: "<<" | ">>", places: bigint): bigint => {
  if (places < 0n) throw outside("A shift cannot be by a negative count.", "Shift the other way.")
  if (n === 0n) return n
  if (operator === ">>") return n >> (places > Int.MAX_BITS ? BigInt(Int.MAX_BITS) : places)
  Int.checkBits(Int.roughBits(n) + Number(places))
  return n << places
}

export const bitwise = (left: Quantity, operator: BitOperator, right: Quantity): Quantity => {
  const [a, b] = [asWhole(left, operator), asWhole(right, operator)]
  spend((Int.roughBits(a) + Int.roughBits(b)) / 8)
  if (operator === "<<" || operator === ">>") return number(shifted(a, operator, b))
  return number(operator === "&" ? a & b : operator === "|" ? a | b : a ^ b)
}

export const inverted = (value: Quantity): Quantity => number(~asWhole(value, "~"))
