/**
 * A spreadsheet's `MAX(range, 0)` gathers all the values that it is given. NumPy, MATLAB and Python take a second argument
 * item by item, or as an axis or an option. These checks refuse a call where the writer may well have meant that.
 */
import { note } from "../../budget/index.js"
import { ambiguous, unsupported } from "../../errors/raise.js"
import type { Entry } from "../../functions/entry.js"
import { isNumpy } from "../../functions/library.js"
import type { Node, NodeOf } from "../../syntax/tree.js"
import type { Value } from "../../values/Value.js"

const gathers = ({ name, parameters }: Entry): boolean =>
  /^(x|n|values)…$/.test(parameters) && !/^(concat|hypot)$/.test(name)

const WRITTEN_OUT = new Set<Node["kind"]>(["list", "comprehension", "range", "slice", "amount"])

const asValues = (name: string): string => `To count them all as values, write ${name}(concat(a, b)).`

export const oneOrEach = (node: NodeOf<"call">): Error => {
  const name = node.callee.text
  return ambiguous(
    `${name} of a list and more could be one value, or one for each item.`,
    `For each item, write [${name}(x, b) for x in a], or call your function on each item. ${asValues(name)}`,
    node,
  )
}

/** Whether the call is a `min` or `max` of a list and more. `isInBody` says that one of the sheet's functions makes it. */
export const checkGathered = (
  entry: Entry,
  node: NodeOf<"call">,
  values: ReadonlyArray<Value>,
  isInBody: boolean,
): boolean => {
  const [first, second] = values
  if (first === undefined || second === undefined || !gathers(entry)) return false
  const { name } = entry
  if (isNumpy(node)) {
    throw unsupported(
      `${node.callee.text} takes one list here, with no axis or other option.`,
      `For each row, write [${name}(row) for row in a], and for each column put transpose(a) for a. ${asValues(name)}`,
      node,
    )
  }
  const isLastNumber = first.kind === "list" && values.length === 2 && second.kind !== "list"
  if (isLastNumber && (/^(std|var)/.test(name) || (first.depth > 1 && node.args[1]?.kind === "number"))) {
    throw ambiguous(
      `The second argument of ${name} could be one more value, or an axis or option as in MATLAB and Python.`,
      `Leave out an option: a population has stdev.p and var.p, and rows have [${name}(row) for row in a]. ${asValues(name)}`,
      node.args[1],
    )
  }
  if (name !== "min" && name !== "max") return false
  const isRange = ({ kind }: Node): boolean => WRITTEN_OUT.has(kind) || (kind === "name" && !isInBody)
  if (!node.args.every((arg, place) => values[place]?.kind !== "list" || isRange(arg))) throw oneOrEach(node)
  note(`${name} gives one value of all its arguments, as in a spreadsheet, and not one for each item.`)
  return true
}
