/** `value ± uncertainty`, which binds less tightly than a product, and more tightly than a sum. */
import { ambiguous } from "../errors/index.js"
import { grouped, builtIn } from "./nodes.js"
import { withUnit } from "./amounts.js"
import type { Cursor } from "./Cursor.js"
import type { Node } from "./tree.js"

/** The number that a node is, apart from any sign, unit or %. */
const numberIn = (node: Node | undefined): (Node & { readonly kind: "number" }) | undefined => {
  if (node?.kind === "amount" || node?.kind === "unary") return numberIn(node.operand)
  return node?.kind === "number" ? node : undefined
}

const isProduct = (node: Node): node is Node & { readonly kind: "chain" } =>
  node.kind === "chain" && node.links[0]?.operator !== "^"

/** In `2 * 5 ± 0.1` and `1.2 ± 0.1 × 10^3`, the two numbers beside the sign may be meant as one factor. */
const checkReach = (cursor: Cursor, value: Node, spread: Node): void => {
  const last = isProduct(value) ? (value.links.at(-1)?.operand ?? value) : value
  const first = isProduct(spread) ? spread.first : spread
  const [left, right] = [numberIn(last), numberIn(first)]
  if (!left || !right) return
  const scale = left.scale ? undefined : right.scale
  if (last === value && first === spread && !scale) return
  const [whole, pair] = [
    { start: value.start, end: spread.end },
    { start: last.start, end: scale?.start ?? first.end },
  ]
  const factor = scale
    ? cursor.rewritten(last, `${cursor.source(last)} ${scale.text}`)
    : cursor.rewritten(pair, `(${cursor.source(pair)})`)
  throw ambiguous(
    "The ± could join just the two numbers beside it, or all that is on each side.",
    `For the two numbers, write ${factor}. For all of each side, write ${cursor.rewritten(whole, `(${cursor.source(value)}) ± (${cursor.source(spread)})`)}.`,
    whole,
  )
}

/** In `1.005 ± 0.002 m`, the unit is that of both numbers. */
export const plusMinus = (value: Node, spread: Node, cursor: Cursor): Node => {
  checkReach(cursor, value, spread)
  const span = { start: value.start, end: spread.end }
  const isBare = (value.kind === "unary" && value.operator === "-" ? value.operand : value).kind === "number"
  if (!isBare || spread.kind !== "amount" || spread.operand.kind !== "number")
    return builtIn("uncertain", [value, spread], span)
  return withUnit(grouped(builtIn("uncertain", [value, spread.operand], span)), spread.phrase)
}
