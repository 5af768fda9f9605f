/**
 * `[-1000] + [300] * 5`, as Python builds a list. Item by item, a list that is written with one item has no use, so it
 * joins and repeats in any sheet. In one with `def` or `import`, so does every list that has no other reading.
 */
import { note, spend } from "../../budget/index.js"
import { ambiguous } from "../../errors/index.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Node, NodeOf } from "../../syntax/tree.js"
import { childrenOf, hasNames, ungrouped } from "../../syntax/walk.js"
import { asCount, ITEM_COST, type List, listOf, type Value } from "../../values/index.js"
import type { Machine } from "./Machine.js"
import type { Operation } from "./operations.js"
import { setSlice } from "./items.js"

const onlyItem = (node: Node): Node | undefined =>
  node.kind === "list" && node.makes === "list" && node.items.length === 1 ? node.items[0] : undefined

/** Square brackets around arithmetic may only group it, as in `[(1 + r)^n - 1] / r`. */
const mayGroup = (node: Node): boolean => onlyItem(node)?.kind === "chain"

/** Whether square brackets surely only group: they hold one sum of numbers, as in `[2 + 3]`. */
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

const joinings = new WeakMap<Node, boolean>()

/** Whether a sum of lists joins them: one of its terms is written as one item, or as that repeated. */
const isWrittenToJoin = ({ first, links }: NodeOf<"chain">, isPython: boolean): boolean => {
  if (links.some(({ operator }) => operator !== "+")) return false
  const terms = [first, ...links.map(({ operand }) => operand)].map(ungrouped)
  if (!isPython && (terms.every(mayGroup) || (terms.some(hasGroup) && !terms.some(hasNames)))) return false
  return terms.some((term) => onlyItem(term) !== undefined || isRepeat(term))
}

const takesArithmetic = (whole: List): boolean => {
  const first = whole.length > 0 ? whole.at(0) : undefined
  return first?.kind === "list" ? first.depth < 3 && takesArithmetic(first) : first?.kind === "quantity"
}

const eitherWay = (asPython: string): Error =>
  ambiguous(
    "Python and a worksheet read this differently for plain lists: one makes a longer list, and the other goes item by item.",
    `For the longer list, write ${asPython}. To go item by item, make one side np.array(xs).`,
  )

const joined = (machine: Machine, { whole, isUpdate }: Operation, left: List, right: List): List | undefined => {
  const { isPython } = machine
  if (whole.kind !== "chain") return undefined
  if (isPython && (left.flavor === "array" || (right.flavor === "array" && !isUpdate))) return undefined
  const isWritten = joinings.get(whole) ?? isWrittenToJoin(whole, isPython)
  joinings.set(whole, isWritten)
  if (!isWritten && !isPython) return undefined
  if (!isWritten && left.length === right.length && takesArithmetic(left) && takesArithmetic(right))
    throw eitherWay("[*xs, *ys]")
  if (!isPython)
    note("+ joins lists where one is written as a single item, as in Python. Other lists add item by item.")
  if (!isUpdate || left.flavor === "tuple") {
    const flavor = left.flavor === "tuple" ? "tuple" : "list"
    return listOf(
      left.length + right.length,
      (place) => (place < left.length ? left.at(place) : right.at(place - left.length)),
      flavor,
    )
  }
  machine.changes()
  spend(ITEM_COST * right.length)
  const [more, items] = [[...right.items], left.changing(right.length)]
  for (const item of more) items.push(item)
  return left
}

const checkNotGrouping = (text: string, { before, operand }: Operation): void => {
  const inner = text.slice(before.start + 1, before.end - 1)
  const copies = `[${inner} for _ in range(${text.slice(operand.start, operand.end)})]`
  throw ambiguous(
    "These brackets could make a list to repeat, or only group.",
    `To repeat, write ${rewrittenLine(text, { start: before.start, end: operand.end }, copies)}. ` +
      `To group, write ${rewrittenLine(text, before, `(${inner})`)}.`,
    before,
  )
}

const repeated = (machine: Machine, site: Operation, items: List, written: Node, times: Value): List | undefined => {
  const { isPython, text } = machine
  const { whole, before, operand } = site
  const factor = isPython && times.kind === "truth" ? times.asQuantity() : times
  const count = factor.kind === "quantity" && factor.measure.isPlain ? factor.fraction : undefined
  if (count?.isInteger() !== true || items.flavor === "array") return undefined
  if (isPython) {
    if (onlyItem(written) === undefined && items.length > 1 && takesArithmetic(items))
      throw eitherWay("[x for _ in range(n) for x in xs]")
  } else {
    if (
      written !== before ||
      !isRepeat(whole) ||
      count.sign() < 0 ||
      !text.slice(before.end, operand.start).includes("*")
    )
      return undefined
    if (mayGroup(before) && items.at(0).kind !== "list") checkNotGrouping(text, site)
    note("A list of one item times a whole number repeats the item, as in Python.")
  }
  // Python's rows of `[[0] * 3] * 3` are all one list. In any other sheet, each is its own.
  const itemAt = (place: number): Value => {
    const item = items.at(place % items.length)
    return isPython ? item : (item.snapshot?.(Infinity) ?? item)
  }
  const copies = listOf(items.length * Math.max(0, asCount(times, "A repeat")), itemAt, items.flavor)
  if (!site.isUpdate || !isPython || written !== before || items.flavor === "tuple") return copies
  machine.changes()
  setSlice(items, [], copies, true)
  return items
}

/** The list that an operation joins or repeats, unless it goes item by item. */
export const asSequences = (machine: Machine, site: Operation, left: Value, right: Value): List | undefined => {
  if (site.operator === "+")
    return left.kind === "list" && right.kind === "list" ? joined(machine, site, left, right) : undefined
  if (site.operator !== "*") return undefined
  if (left.kind === "list") return repeated(machine, site, left, site.before, right)
  return right.kind === "list" ? repeated(machine, site, right, site.operand, left) : undefined
}
