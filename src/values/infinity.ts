/** `inf` as the open end of a table, such as the top of a tax bracket. It has an order, and almost no arithmetic. */
import type { Operator } from "../syntax/tree.js"
import type { Infinite, Value } from "./Value.js"

export const infinite = (sign: 1 | -1): Infinite => ({ kind: "infinite", sign })

export const opposite = ({ sign }: Infinite): Infinite => infinite(sign === 1 ? -1 : 1)

/** The sign of left − right, if either is infinite. */
export const infiniteOrder = (left: Value, right: Value): number | undefined => {
  if (left.kind !== "infinite" && right.kind !== "infinite") return undefined
  const signOf = (value: Value): number => (value.kind === "infinite" ? value.sign : 0)
  return Math.sign(signOf(left) - signOf(right))
}

/** A sum or difference of an infinite value and a number, as in the width of the last bracket. */
export const infiniteSum = (left: Value, operator: Operator, right: Value): Infinite | undefined => {
  if (operator !== "+" && operator !== "-") return undefined
  if (left.kind === "infinite" && right.kind === "quantity") return left
  if (left.kind !== "quantity" || right.kind !== "infinite") return undefined
  return operator === "+" ? right : opposite(right)
}
