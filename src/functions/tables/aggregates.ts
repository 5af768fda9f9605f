/** Telling from its text whether an argument of a verb makes one value of many rows, as `sum(qty * price)` does. */
import type { Node, NodeOf } from "../../syntax/tree.js"
import { childrenOf } from "../../syntax/walk.js"
import type { Host } from "../Args.js"
import { borrowedNames } from "../borrowed/modules.js"
import type { SheetFunction } from "../entry.js"

type Call = NodeOf<"call">
export type IsColumn = (name: string) => boolean

const lastWord = ({ callee }: Call): string => callee.text.slice(callee.text.lastIndexOf(".") + 1)

/** Which of a call's arguments are whole columns. A borrowed name or a method is as our own of that name. */
const aggregatesOf = (call: Call, host: Host): SheetFunction["aggregates"] => {
  const name = lastWord(call)
  const own = host.findFunction(call.callee.text.toLowerCase()) ?? host.findFunction(name.toLowerCase())
  if (own !== undefined || !(host.isPython || call.target?.kind === "member")) return own?.aggregates
  const borrowed = borrowedNames().get(`numpy.${name}`) ?? borrowedNames().get(`statistics.${name}`)
  return typeof borrowed === "object" ? borrowed.aggregates : undefined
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
const totalledBy = (call: Call, isColumn: IsColumn, host: Host): Node | undefined => {
  const { target, args } = call
  if (args.length === 0 && lastWord(call) === "count") return call
  const taken = aggregatesOf(call, host)
  if (taken === undefined) return undefined
  // A text has methods called count and index too, which take an argument.
  if (target?.kind === "member" && isColumnar(target.of, isColumn)) return args.length === 0 ? target.of : undefined
  if (taken === "rest") return args.slice(1).find((one) => isColumnar(one, isColumn)) ?? args[1]
  return taken === "first" || args.length === 1 ? args[0] : undefined
}

/** A call of a function of many rows. */
export interface Total {
  readonly call: Call
  readonly of: Node
  /** Whether those are the table's own. */
  readonly isOfRows: boolean
}

/** The outermost calls, in a node, of functions of many rows. */
export const totalsIn = (node: Node, isColumn: IsColumn, host: Host): Total[] => {
  const of = node.kind === "call" ? totalledBy(node, isColumn, host) : undefined
  const isOfRows = of !== undefined && (of === node || isColumnar(of, isColumn))
  const inner = isOfRows ? [] : childrenOf(node).flatMap((child) => totalsIn(child, isColumn, host))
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
