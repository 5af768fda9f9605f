/** Values as conditions. A plain list holds if it has items, as in Python, but a list of conditions goes item by item. */
import { invalid } from "../../errors/index.js"
import { FALSE, isTrue, joined, TRUE, truth, type Value } from "../../values/index.js"
import { columnwise } from "../../values/tables/index.js"

export const isItemwise = (value: Value, isPython: boolean): boolean =>
  value.kind === "list" && (value.flavor === "array" || (!isPython && value.isMask))

/** Whether it holds, or `undefined` if that differs by item or depends on a body's variable. */
export const verdictOn = (value: Value, isPython: boolean): boolean | undefined => {
  if (value === TRUE || value === FALSE) return value === TRUE
  const condition = isItemwise(value, isPython) ? undefined : value.holds()
  return typeof condition === "boolean" ? condition : undefined
}

export const isTrueNow = (value: Value, isPython: boolean): boolean => {
  const verdict = verdictOn(value, isPython)
  if (verdict !== undefined || value.kind !== "list") return verdict ?? isTrue(value)
  throw invalid(
    "A condition is true or false, not a list.",
    "Use any(…) or all(…), or a comprehension. For whether it has items, write len(xs) > 0.",
  )
}

export const both = (kind: "and" | "or", left: Value, right: Value): Value =>
  columnwise([left, right], ([a = left, b = right]) => truth(joined(kind, a.holds(), b.holds())))
