/** An operator between two values, as it was written in a sheet. */
import { ambiguous, amend, clip, DivisionByZero, invalid, InvalidArgument, type Span } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import { isComparison, type Operator } from "../../syntax/operators.js"
import { isWholeNumber } from "../../syntax/nodes.js"
import type { Node, NodeOf, Relation } from "../../syntax/tree.js"
import {
  Stray,
  inOneUnit,
  compared,
  equal,
  isNumeric,
  listOf,
  MISSING,
  operate,
  quantity,
  truth,
  type Value,
} from "../../values/index.js"
import * as Scalar from "../../values/Scalar.js"
import { Column, columnwise, onDecimals } from "../../values/tables/index.js"
import { labelled } from "./labels.js"
import type { Machine } from "./Machine.js"
import { asSequences } from "./sequences.js"
import { python } from "../../functions/programs.js"
import { cellsOf, fill, shapeOf } from "../../values/arrays.js"
import { typedResult } from "../../values/numberTypes.js"
import { asPython } from "./asPython.js"

/** Its span is that of everything up to its right side. */
export interface Operation extends Span {
  readonly operator: Operator
  /** The chain or other node that it is part of, the operand just before it, and its right side. */
  readonly whole: Node
  readonly before: Node
  readonly operand: Node
  /** Whether its right side is a unit with no number, as in `x kg`. */
  readonly isUnit: boolean
  /** Whether it is the operator of `+=` or the like. */
  readonly isUpdate: boolean
}

const onSingles = (machine: Machine, site: Operation, left: Value, right: Value): Value => {
  if (site.isUnit && right.kind === "quantity")
    return labelled(left, { measure: right.measure, count: undefined }, machine.guards)
  try {
    const result = operate(left, site.operator, right)
    machine.guards.operation(site, left, right, result)
    return machine.isPython ? typedResult(left, site.operator, right, result) : result
  } catch (thrown) {
    if (thrown instanceof DivisionByZero && site.operator !== "^") machine.at = site.operand
    if (!(thrown instanceof InvalidArgument) || (left !== MISSING && right !== MISSING)) throw thrown
    const { start, end } = left === MISSING ? site.before : site.operand
    const fill = `fill(${clip(machine.text.slice(start, end), 60)}, 0)`
    throw amend(thrown, {
      suggestion: `To count blanks as zero, write ${fill}. To leave out their rows, filter with not isblank(x).`,
    })
  }
}

/** Whether a comparison takes this value whole, as Python does, and not item by item. */
const isWhole = (value: Value, isPython: boolean): boolean =>
  value.kind === "list" ? value.flavor === "tuple" || (isPython && value.flavor === "list") : isPython

const comparesWhole = (left: Value, right: Value, isPython: boolean): boolean =>
  left.kind === "none" || right.kind === "none" || (isWhole(left, isPython) && isWhole(right, isPython))

export const operated = (machine: Machine, site: Operation, left: Value, right: Value): Value => {
  const { operator } = site
  const { isPython } = machine
  if (operator === "%" && left.kind === "text") return python().interpolated(left.text, right, machine)
  const own = isPython ? asPython(machine, site, left, right) : undefined
  if (own) return own
  const hasList = left.kind === "list" || right.kind === "list"
  if (isComparison(operator) && !(isNumeric(left) && isNumeric(right)) && comparesWhole(left, right, isPython)) {
    const isEquation = (operator === "==" || operator === "!=") && left.kind !== "missing" && right.kind !== "missing"
    if (isEquation) return truth(equal(left, right) === (operator === "=="))
    if (hasList) return compared(left, operator, right)
  }
  if (!hasList) return onSingles(machine, site, left, right)
  const sequence = asSequences(machine, site, left, right)
  if (sequence) return sequence
  machine.guards.lists(site, left, right)
  const apply = (a: Value, b: Value): Value => onSingles(machine, site, a, b)
  const result =
    (site.isUnit ? undefined : onDecimals(left, operator, right, apply)) ??
    columnwise([left, right], ([a = left, b = right]) => apply(a, b))
  if (!site.isUpdate || !isPython || left.kind !== "list" || left.flavor !== "array" || result.kind !== "list")
    return result
  // NumPy's `a += 1` changes the array under every name that it has.
  machine.changes()
  fill({ cells: cellsOf(left), shape: shapeOf(left), isCopy: false }, result, (_, item) => item)
  return left
}

const isPlainText = (value: Value): boolean => value.kind === "text" && !(value instanceof Stray)
const isNumberOrDate = ({ kind }: Value): boolean => kind === "quantity" || kind === "moment"

/** A number or a date is never among texts, nor a text among those. `==` refuses such a pair, and so does `in`. */
const checkCanBeAmong = (item: Value, among: Value): void => {
  const isForeign = isPlainText(item) ? isNumberOrDate : isNumberOrDate(item) ? isPlainText : undefined
  if (isForeign === undefined || among.kind !== "list" || among.length === 0) return
  for (let place = 0; place < among.length; place++) if (!isForeign(among.at(place))) return
  throw invalid(
    `\`in\` looks for ${item.described} in a list where each item is ${among.at(0).described}, so it can never find it.`,
    "Write texts in quotes, and numbers and dates without them. To read one from a text, write value(x).",
  )
}

export const related = (left: Value, relation: Relation, right: Value, isPython: boolean): Value => {
  if (relation === "is" || relation === "is not") {
    if (
      left.kind === right.kind &&
      (left.kind === "quantity" ||
        left.kind === "text" ||
        left.kind === "moment" ||
        (left.kind === "list" && left.flavor === "tuple" && left !== right))
    )
      throw invalid(
        "`is` asks whether two things are one object, which has no meaning for these.",
        "To compare them, write == or !=.",
      )
    return truth((left === right || (left.kind === "function" && equal(left, right))) === (relation === "is"))
  }
  if (right.contains === undefined) {
    throw invalid(
      `\`in\` needs a list or a text after it, not ${right.described}.`,
      "To convert, write `to` in its place. For inches times a value, write `in * x`.",
    )
  }
  if (isPython && right.kind === "list" && right.flavor === "array" && right.depth > 1)
    throw ambiguous(
      "NumPy's `in` looks at an array's single values, and not at its rows.",
      "For a value, write (A == x).any(). For a row, write row in A.tolist().",
    )
  const test = (item: Value): Value => {
    if (!isPython) checkCanBeAmong(item, right)
    return truth(right.contains?.(item) === (relation === "in"))
  }
  const isRow = right.kind === "list" && right.depth > 1
  const isColumn = left.kind === "list" && !isRow && !isWhole(left, isPython)
  if (isColumn && left instanceof Column) return columnwise([left], ([item = left]) => test(item))
  return isColumn ? listOf(left.length, (place) => test(left.at(place)), "array") : test(left)
}

/** The sum in `(a + b)/2`, `(a + b + c)/3` and so on. */
export const termsOfMean = ({ first, links }: NodeOf<"chain">): NodeOf<"chain"> | undefined => {
  const sum = first.kind === "group" && links.length === 1 && links[0]?.operator === "/" ? first.inner : undefined
  if (sum?.kind !== "chain" || sum.links.some(({ operator }) => operator !== "+")) return undefined
  return isWholeNumber(links[0]?.operand, sum.links.length + 1) ? sum : undefined
}

export const meanOfReadings = (terms: ReadonlyArray<Value>): Value => {
  const { amounts, measure } = inOneUnit(terms.map((term) => term.asQuantity("+")))
  return quantity(Scalar.div(amounts.reduce(Scalar.add), Real.from(terms.length)), measure)
}
