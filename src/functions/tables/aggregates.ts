/** Telling from its text whether an argument of a verb makes one value of many rows, as `sum(qty * price)` does. */
import { byName, scientificFunctions } from "../../scalar/index.js"
import type { Node, NodeOf } from "../../syntax/tree.js"
import { childrenOf } from "../../syntax/walk.js"
import { criteria } from "../criteria.js"
import { statistics } from "../statistics.js"
import { pairStatistics } from "../statisticsPairs.js"
import { totals } from "../totals.js"

type Call = NodeOf<"call">
export type IsColumn = (name: string) => boolean

const TOTALS = byName({ ...totals, ...criteria, ...statistics, ...pairStatistics })

/** The others that take a column, with the names that NumPy and pandas have for some. */
const OTHERS = new Set(
  `count any all unique set large small first last argmax argmin cumsum cumprod diff npv xnpv irr xirr mirr textjoin
  std nunique fsum fmean pstdev pvariance ptp`.split(/\s+/),
)

const lastWord = ({ callee }: Call): string => callee.text.slice(callee.text.lastIndexOf(".") + 1)

const isOfManyRows = (spelling: string, count: number): boolean => {
  const name = spelling.toLowerCase()
  const total = TOTALS.get(name)
  // `max(a, b)` and `sum(a, b)` are of one row's values.
  const gathers = /^[^,]*…$/.test((total ?? scientificFunctions.get(name))?.parameters ?? "") && name !== "sumproduct"
  return gathers ? count === 1 : total?.lists === "whole" || OTHERS.has(name)
}

/** Whether it has a value for each row: it is a column, or is made of columns item by item. */
const isColumnar = (node: Node, isColumn: IsColumn): boolean => {
  const holds = (part: Node): boolean => isColumnar(part, isColumn)
  switch (node.kind) {
    case "name":
      return isColumn(node.text)
    case "list":
    case "dict":
    case "range":
    case "lambda":
    case "member":
      return false
    case "index":
    case "slice":
      return holds(node.of)
    case "comprehension":
      return node.clauses.some((clause) => clause.kind === "for" && holds(clause.source))
    case "call":
      return lastWord(node) !== "range" && node.args.some(holds)
    default:
      return childrenOf(node).some(holds)
  }
}

/**
 * The argument that an aggregate reduces to one value, or `undefined` for any other call. For `count()`, it is the call
 * itself.
 */
const totalledBy = (call: Call, isColumn: IsColumn): Node | undefined => {
  const [name, { target, args }] = [lastWord(call), call]
  if (args.length === 0 && name === "count") return call
  // A text has methods called count and index too, which take an argument.
  if (target?.kind === "member" && isColumnar(target.of, isColumn))
    return args.length === 0 && isOfManyRows(name, 1) ? target.of : undefined
  if (/^rank/i.test(call.callee.text)) return args[1]
  const isOfMany = isOfManyRows(call.callee.text, args.length) || isOfManyRows(name, args.length)
  return isOfMany
    ? (args.find((one) => isColumnar(one, isColumn) && /^(textjoin|x?npv)$/i.test(name)) ?? args[0])
    : undefined
}

/** A call of a function of many rows. */
export interface Total {
  readonly call: Call
  readonly of: Node
  /** Whether those are the table's own. */
  readonly isOfRows: boolean
}

/** The outermost calls, in a node, of functions of many rows. */
export const totalsIn = (node: Node, isColumn: IsColumn): Total[] => {
  const of = node.kind === "call" ? totalledBy(node, isColumn) : undefined
  const isOfRows = of !== undefined && (of === node || isColumnar(of, isColumn))
  const inner = isOfRows ? [] : childrenOf(node).flatMap((child) => totalsIn(child, isColumn))
  return of && node.kind === "call" ? [{ call: node, of, isOfRows }, ...inner] : inner
}

/** The first `x in column` inside a node. */
export const membershipIn = (node: Node, isColumn: IsColumn): Node | undefined => {
  const isSearch = ({ operator, operand }: NodeOf<"comparison">["links"][number]): boolean =>
    operator.endsWith("in") && operand.kind === "name" && isColumn(operand.text)
  if (node.kind === "comparison" && node.links.some(isSearch)) return node
  return childrenOf(node)
    .map((child) => membershipIn(child, isColumn))
    .find(Boolean)
}
