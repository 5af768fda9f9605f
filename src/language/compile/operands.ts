/** The values of a call's arguments, or of a list's items. */
import type { Node } from "../../syntax/tree.js"
import { asList, type Value } from "../../values/index.js"
import type { Frame } from "../run/Frame.js"
import type { Expression } from "./Code.js"

/** The node to work out for an item, which for `*xs` is xs. */
export const spread = (node: Node): Node => (node.kind === "spread" ? node.operand : node)

/** The values of items or arguments, with those of any `*xs` in its place. */
export const valuesOf = (nodes: ReadonlyArray<Node>, parts: ReadonlyArray<Expression>): ((frame: Frame) => Value[]) => {
  if (nodes.some(({ kind }) => kind === "spread"))
    return (frame) =>
      parts.flatMap((part, place) => (nodes[place]?.kind === "spread" ? asList(part(frame), "*").items : [part(frame)]))
  const [first, second] = parts
  if (first && parts.length === 1) return (frame) => [first(frame)]
  if (first && second && parts.length === 2) return (frame) => [first(frame), second(frame)]
  return (frame) => parts.map((part) => part(frame))
}
