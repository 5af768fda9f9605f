/** Working on whole columns: once for each distinct row, or straight on the counts of decimals. */
import { spend } from "../../budget/index.js"
import { Real } from "../../numeric/index.js"
import { holds, isComparison, type Operator } from "../../syntax/operators.js"
import { itemByItem } from "../itemByItem.js"
import { number, type Quantity } from "../Quantity.js"
import { tolerant } from "../tolerance.js"
import { FALSE, TRUE } from "../Truth.js"
import type { Value } from "../Value.js"
import { type Cells, Coded, Decimals, doubles, MOST_PLACES, packed } from "./Cells.js"
import { combined, integers, ROW_COST } from "./classes.js"
import { cellsOf, Column, compactCells, orderAmong } from "./Column.js"

type Compute = (values: ReadonlyArray<Value>) => Value

/** `epoch` grows whenever the sheet changes a value or draws a random number. */
export interface Changes {
  readonly epoch: number
}

/** Whether one copy can stand for two. A list can change, and two uncertain numbers are independent. */
export const isShareable = (value: Value): boolean =>
  value.kind === "quantity"
    ? value.fraction !== undefined || value.number instanceof Real
    : value.kind === "truth" || value.kind === "text" || value.kind === "moment" || value.kind === "missing"

/**
 * `compute` of each row of these columns. Rows with the same values share one result, unless that could change the
 * answer.
 */
export const byRow = (columns: ReadonlyArray<Cells>, length: number, compute: Compute, changes?: Changes): Cells => {
  const { codes, firsts } = combined(
    columns.map(({ classes }) => classes),
    length,
  )
  const valueAt = (row: number): Value => compute(columns.map((cells) => cells.at(row)))
  const before = changes?.epoch
  const results = packed(firsts.length, (code) => valueAt(firsts[code] as number))
  if (firsts.length === length) return results
  if (changes?.epoch === before && (!(results instanceof Coded) || results.values.every(isShareable)))
    return results.take(codes)
  return packed(length, (row) => {
    const code = codes[row] as number
    return firsts[code] === row ? results.at(code) : valueAt(row)
  })
}

/** `itemByItem`, for a `compute` that depends on nothing but its values. Of columns it makes a column. */
export const columnwise = (values: ReadonlyArray<Value>, compute: Compute, changes?: Changes): Value => {
  const length = values.find((value) => value instanceof Column)?.length
  const lists = values.filter((value) => value.kind === "list")
  if (length === undefined || lists.some((one) => one.length !== length || one.depth > 1))
    return itemByItem(values, compute)
  const apply = tolerant(compute)
  const ofRow: Compute = (items) => {
    let next = 0
    return itemByItem(
      values.map((value) => (value.kind === "list" ? (items[next++] as Value) : value)),
      apply,
    )
  }
  const order = orderAmong(lists)
  return new Column(byRow(lists.map(cellsOf), length, ofRow, changes), order)
}

const decimalsOf = (value: Value): Decimals | undefined => {
  const cells = value.kind === "quantity" ? packed(1, () => value) : compactCells(value)
  return cells instanceof Decimals ? cells : undefined
}

/**
 * One side of an operator. Its value in a row is `counts[row * step] * factor`, so a single number has a `step` of 0.
 */
interface Side {
  readonly counts: Float64Array
  readonly step: number
  readonly factor: number
}

const SAFE = Number.MAX_SAFE_INTEGER

/** The sums or products, unless one is blank or too large to be exact. */
const calculated = (a: Side, b: Side, isProduct: boolean, length: number): Float64Array | undefined => {
  const counts = doubles(length)
  for (let row = 0; row < length; row++) {
    const x = (a.counts[row * a.step] as number) * a.factor
    const y = (b.counts[row * b.step] as number) * b.factor
    const count = isProduct ? x * y : x + y
    if (!(Math.abs(count) <= SAFE && Math.abs(x) <= SAFE && Math.abs(y) <= SAFE)) return undefined
    counts[row] = count
  }
  return counts
}

/** `verdicts` are for less, equal and greater. A blank fails every comparison. */
const comparedRows = (a: Side, b: Side, verdicts: ReadonlyArray<boolean>, length: number): Cells | undefined => {
  const codes = integers(length)
  for (let row = 0; row < length; row++) {
    const x = (a.counts[row * a.step] as number) * a.factor
    const y = (b.counts[row * b.step] as number) * b.factor
    if (Math.abs(x) > SAFE || Math.abs(y) > SAFE) return undefined
    codes[row] = (x < y ? verdicts[0] : x === y ? verdicts[1] : x > y && verdicts[2]) === true ? 1 : 0
  }
  return new Coded(codes, [FALSE, TRUE])
}

/**
 * An operator on columns of decimals, or `undefined` where their counts will not do. It has no rules of its own for
 * units: `onSingles`, on one of each unit, gives the unit of the result or refuses.
 */
export const onDecimals = (
  left: Value,
  operator: Operator,
  right: Value,
  onSingles: (a: Quantity, b: Quantity) => Value,
): Column | undefined => {
  const isKnown = operator === "+" || operator === "-" || operator === "*" || isComparison(operator)
  if (!isKnown || !(left instanceof Column || right instanceof Column)) return undefined
  const [a, b, length = 0] = [decimalsOf(left), decimalsOf(right), left.length ?? right.length]
  if (!a || !b || (right.length ?? length) !== length || length === 0) return undefined
  if (!a.measure.isPlain && !b.measure.isPlain && !a.measure.equals(b.measure)) return undefined
  const order = orderAmong([left, right])
  const places = operator === "*" ? a.places + b.places : Math.max(a.places, b.places)
  if (places > MOST_PLACES) return undefined
  const side = ({ counts, places: own }: Decimals, sign: number): Side => ({
    counts,
    step: counts.length === length ? 1 : 0,
    factor: operator === "*" ? 1 : sign * 10 ** (places - own),
  })
  const [x, y] = [side(a, 1), side(b, operator === "-" ? -1 : 1)]
  if (isComparison(operator)) {
    const verdicts = [-1, 0, 1].map((sign) => holds(operator, sign))
    const cells = comparedRows(x, y, verdicts, length)
    return cells && new Column(cells, order)
  }
  const counts = calculated(x, y, operator === "*", length)
  const unit = counts && onSingles(a.amount(10 ** a.places), b.amount(10 ** b.places))
  if (!counts || unit?.kind !== "quantity" || !(unit.measure.isPlain || unit.measure.isMoney)) return undefined
  const isUnscaled = unit.fraction?.equals(operator === "+" ? 2 : operator === "-" ? 0 : 1) === true
  return isUnscaled ? new Column(new Decimals(counts, places, unit.measure), order) : undefined
}

/** What the common totals need of a column of decimals that has at least one number. */
export interface Summary {
  readonly total: Quantity
  readonly count: Quantity
  readonly least: Quantity
  readonly most: Quantity
  readonly blanks: number
}

export const summaryOf = (value: Value): Summary | undefined => {
  const cells = compactCells(value)
  if (!(cells instanceof Decimals)) return undefined
  const { counts, length } = cells
  let [carried, total, blanks, least, most] = [0n, 0, 0, Infinity, -Infinity]
  spend(ROW_COST * length)
  for (let row = 0; row < length; row++) {
    const count = counts[row] as number
    if (count < least) least = count
    if (count > most) most = count
    if (Number.isNaN(count)) blanks++
    else if (Math.abs(total + count) <= SAFE) total += count
    else [carried, total] = [carried + BigInt(total), count]
  }
  if (blanks === length) return undefined
  return {
    total: cells.amount(carried + BigInt(total)),
    count: number(length - blanks),
    least: cells.amount(least),
    most: cells.amount(most),
    blanks,
  }
}
