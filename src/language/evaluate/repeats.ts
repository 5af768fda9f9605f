/** `[-1000] + [300] * 5`, as Python builds a list. Item by item, a list that is written with one item has no use. */
import { note } from "../../budget/index.js"
import { Real } from "../../numeric/index.js"
import { ambiguous } from "../../errors/raise.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import { childrenOf, hasNames, type Link, type Node, type NodeOf, ungrouped } from "../../syntax/tree.js"
import { checkLength, type List, list, sizeOf, type Value } from "../../values/Value.js"

const onlyItem = (node: Node): Node | undefined =>
  node.kind === "list" && node.items.length === 1 ? node.items[0] : undefined

/** Square brackets around arithmetic may only group it, as in `[(1 + r)^n - 1] / r`. */
const mayGroup = (node: Node): boolean => onlyItem(node)?.kind === "chain"

/** `[2 + 3]` does only group, as it does on paper. */
const groups = (node: Node): boolean => {
  const item = onlyItem(node)
  return item?.kind === "chain" && "+-".includes(item.links[0]?.operator ?? "*") && !hasNames(item)
}

const hasGroup = (term: Node): boolean => groups(term) || (term.kind === "chain" && childrenOf(term).some(groups))

const isRepeat = (node: Node): boolean =>
  node.kind === "chain" &&
  node.links.length === 1 &&
  node.links[0]?.operator === "*" &&
  onlyItem(node.first) !== undefined &&
  !groups(node.first)

const repeated = (text: string, first: Node, left: List, { operand }: Link, right: Value): List | undefined => {
  const isCount = right.kind === "quantity" && right.measure.isPlain && right.amount instanceof Real
  const count = isCount ? right.amount.rational : undefined
  const [item] = left.items
  if (item === undefined || count?.isInteger() !== true || count.sign() < 0) return undefined
  if (mayGroup(first) && item.kind !== "list") {
    const inner = text.slice(first.start + 1, first.end - 1)
    const whole = { start: first.start, end: operand.end }
    const copies = `[${inner} for _ in range(${text.slice(operand.start, operand.end)})]`
    throw ambiguous(
      "These brackets could make a list to repeat, or only group.",
      `To repeat, write ${rewrittenLine(text, whole, copies)}. To group, write ${rewrittenLine(text, first, `(${inner})`)}.`,
      first,
    )
  }
  checkLength(count.numerator * BigInt(sizeOf(item)))
  note("A list of one item times a whole number repeats the item, as in Python.")
  return list(Array.from({ length: Number(count.numerator) }, () => item))
}

/** Whether a sum of lists joins them: one of its terms is written as one item, or as that repeated. */
export const joinsLists = ({ first, links }: NodeOf<"chain">): boolean => {
  if (links.some(({ operator }) => operator !== "+")) return false
  const terms = [first, ...links.map(({ operand }) => operand)].map(ungrouped)
  if (terms.every(mayGroup) || (terms.some(hasGroup) && !terms.some(hasNames))) return false
  return terms.some((term) => onlyItem(term) !== undefined || isRepeat(term))
}

export const joinedLists = (left: List, right: List): List => {
  note("+ joins lists where one is written as a single item, as in Python. Other lists add item by item.")
  return list([...left.items, ...right.items])
}

/** The list that the first step of `node` makes, if it is a repeat. */
export const repeatOf = (text: string, node: NodeOf<"chain">, left: Value, right: Value): List | undefined => {
  const [link] = node.links
  const isTyped = link !== undefined && text.slice(node.first.end, link.operand.start).includes("*")
  return isTyped && left.kind === "list" && isRepeat(node) ? repeated(text, node.first, left, link, right) : undefined
}
