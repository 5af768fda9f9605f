/**
 * A spreadsheet's `MAX(range, 0)` gathers all the values that it is given. NumPy, MATLAB and Python take a second argument
 * item by item, or as an axis or an option. These checks refuse a call where the writer may well have meant that.
 */
import { ambiguous } from "../../errors/index.js"
import type { Site } from "../../functions/Args.js"
import type { Entry } from "../../functions/entry.js"
import type { NodeOf } from "../../syntax/tree.js"
import { ungrouped } from "../../syntax/walk.js"
import { leaves, type Value } from "../../values/index.js"
import type { Operation } from "../run/operations.js"

const gathers = ({ name, parameters }: Entry): boolean =>
  /^(x|n|values)…$/.test(parameters) && !/^(concat|hypot)$/.test(name)

const asValues = (name: string): string => `To count them all as values, write ${name}(concat(a, b)).`

export const checkGathered = (entry: Entry, node: Site, values: ReadonlyArray<Value>, isPython: boolean): void => {
  const [first, second] = values
  const isWhole = (value: Value): boolean =>
    value.kind === "list" && (value.flavor === "tuple" || (isPython && value.flavor === "list"))
  if (!values.some(({ kind }) => kind === "list") || values.every(isWhole)) return
  if (first === undefined || second === undefined || !gathers(entry)) return
  const { name } = entry
  const isLastNumber = first.kind === "list" && values.length === 2 && second.kind !== "list"
  if (isLastNumber && (/^(std|var)/.test(name) || (first.depth > 1 && node.args[1]?.kind === "number"))) {
    throw ambiguous(
      `The second argument of ${name} could be one more value, or an axis or option as in MATLAB and Python.`,
      `Leave out an option: a population has stdev.p and var.p, and rows have [${name}(row) for row in a]. ${asValues(name)}`,
      node.args[1],
    )
  }
  if (node.callee.text !== "min" && node.callee.text !== "max") return
  throw ambiguous(
    `${name} of a list and more could be one value, or one for each item.`,
    `For each item, write [${name}(x, b) for x in a], or call your function on each item. ${asValues(name)}`,
    node,
  )
}

/** Arithmetic turns conditions into 0 and 1, which are places too. */
export const checkPlaces = ({ index: written }: NodeOf<"index">, owner: Value, index: Value): void => {
  if (index.kind !== "list" || index.flavor === "tuple" || index.length !== owner.length || index.length === 0) return
  const { kind } = ungrouped(written)
  if (kind === "list" || (index.length < 3 && kind !== "chain")) return
  if (!leaves([index]).every(({ whole }) => whole === 0 || whole === 1)) return
  throw ambiguous(
    "These zeros and ones could be conditions, or the places 0 and 1.",
    "For conditions, join them with & and |, or compare them with 1. For places, write [xs[k] for k in places].",
    written,
  )
}

const isMatrix = (value: Value): value is Value & { readonly kind: "list" } => value.kind === "list" && value.depth > 1

/** In maths and in MATLAB, `A^n` and `A * B` are matrix products. */
export const checkMatrices = ({ operator }: Operation, left: Value, right: Value, isPython: boolean): void => {
  if (!isMatrix(left) || (isPython && left.flavor === "array")) return
  const width = left.at(0).length
  if (operator === "^" && width === left.length && right.kind !== "list") {
    throw ambiguous(
      "A power of a square matrix could be the matrix product, or go item by item.",
      "For the product, write matrix_power(A, n). To go item by item, write pow(A, n).",
    )
  }
  if (operator === "*" && right.kind === "list" && right.length === width) {
    throw ambiguous(
      "This product of a matrix could be the matrix product, or go item by item.",
      "For the matrix product, write A @ B. To go item by item, write np.multiply(A, B).",
    )
  }
}
