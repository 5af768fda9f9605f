/** A column that is worked out from others in its row: quantity × price = amount, or a Total column. */
import { spend } from "../../budget/index.js"
import { MONTH } from "../../text/index.js"
import { isTotalLabel, namesTotal } from "../../table/totals.js"
import { type Claim, RIGHT, type Verdict } from "../Claim.js"
import * as A from "../judge/Amount.js"
import type { Amount } from "../judge/Amount.js"
import { agrees, given, isSimple, loosely, verdictOn } from "../judge/precision.js"
import { type Grid, isNothing, MOST_COLUMNS, type Row } from "../tables/Grid.js"

interface Formula {
  readonly value: (row: Row) => Amount | undefined
  /** Whether the headings alone show that it is meant. Otherwise most rows must bear it out. */
  readonly isNamed: boolean
}

const QUANTITY =
  /^(?:qty|quantity|units|hours|hrs|days|nights|count|seats|shares|menge|anzahl|stunden|quantité|qté|cantidad|数量)\b|^数量/i
const PRICE = /price|rate|unit cost|each|cost per|preis|satz|prix|precio|单价|單價/i
const PERIOD = new RegExp(String.raw`^(?:[QH]\d|20\d\d|(?:week|day|month|year) \d+|${MONTH})$`, "i")
const AMOUNT = /amount|total|cost|value|revenue|price|pay|betrag|gesamt|summe|montant|importe|金额|金額|小计|合计|总价/i
const HAS_TERMS =
  /discount|free|\boff\b|prorat|waived|incl|overtime|minimum|capped|flat|\b\d for \d\b|bogo|rabatt|折|%/i
/** The rows that are tried, to find which formula a column follows. */
const SAMPLE = 12

const product =
  (grid: Grid, columns: ReadonlyArray<number>) =>
  (row: Row): Amount | undefined => {
    let value = A.exactly(1)
    for (const column of columns) {
      const { figure, isRough = false, isBracketed = false } = row.entries[column] ?? {}
      if (figure === undefined) return undefined
      const factor = isRough
        ? loosely(figure)
        : isSimple(figure, grid.draft)
          ? A.exactly(figure.value)
          : given(figure, grid.draft)
      value = A.div(A.mul(value, factor), A.exactly((figure.isPercent ? 100 : 1) * (isBracketed ? -1 : 1)))
    }
    return value
  }

const sum =
  (columns: ReadonlyArray<number>) =>
  ({ entries, cells }: Row): Amount | undefined => {
    if (columns.some((column) => entries[column] === undefined && !isNothing(cells[column]))) return undefined
    const parts = columns.flatMap((column) => entries[column] ?? [])
    if (parts.length === 0 || new Set(parts.map(({ unit }) => unit)).size > 1) return undefined
    const isCount = parts.every(
      ({ figure, unit }) => figure.digits < 100n && figure.step.isOne() && !figure.isMoney && unit === "",
    )
    return A.sum(
      parts.map(({ figure, isBracketed }) =>
        A.times(isCount ? A.exactly(figure.value) : loosely(figure), isBracketed ? -1 : 1),
      ),
    )
  }

const formulasFor = (grid: Grid, column: number, numeric: ReadonlyArray<number>): Formula[] => {
  const heading = (index: number): string => grid.headings[index] ?? ""
  const earlier = numeric.filter(
    (other) => other < column && !/^(?:#|no\.?|nr\.?|pos\.?|id|year|序号)$/i.test(heading(other)),
  )
  const formulas: Formula[] = []
  if (isTotalLabel(heading(column)) || namesTotal(heading(column))) {
    const isNamed =
      isTotalLabel(heading(column)) && earlier.length > 1 && earlier.every((other) => PERIOD.test(heading(other)))
    for (let first = 0; first < earlier.length - 1; first++)
      formulas.push({ value: sum(earlier.slice(first)), isNamed: isNamed && first === 0 })
  }
  if (!AMOUNT.test(heading(column))) return formulas
  const factors = earlier.slice(-4)
  for (const [index, a] of factors.entries()) {
    for (const b of factors.slice(index + 1)) {
      const isPriced =
        (QUANTITY.test(heading(a)) && PRICE.test(heading(b))) || (PRICE.test(heading(a)) && QUANTITY.test(heading(b)))
      const isQualified = /\/|\bper (?!unit|item|hour|night|day)|\((?!.{1,3}\))|annual|month|year|incl|net|after/i.test(
        [a, b, column].map(heading).join(),
      )
      formulas.push({ value: product(grid, [a, b]), isNamed: isPriced && !isQualified && earlier.length === 2 })
    }
  }
  return earlier.length > 2 ? [...formulas, { value: product(grid, earlier.slice(-3)), isNamed: false }] : formulas
}

/** The formula that most of a column's rows follow, if there is one. */
const formulaOf = (
  grid: Grid,
  column: number,
  numeric: ReadonlyArray<number>,
  rows: ReadonlyArray<Row>,
): Formula | undefined => {
  const scored = formulasFor(grid, column, numeric).map((formula) => {
    const outcomes = rows.slice(0, SAMPLE).flatMap((row) => {
      spend(1_000 * numeric.length)
      const [value, stated] = [formula.value(row), row.entries[column]]
      return value && stated ? [agrees(value, stated.figure, { rough: stated.isRough })] : []
    })
    const held = outcomes.filter(Boolean).length
    const isMeant = formula.isNamed
      ? 2 * held >= outcomes.length || outcomes.length === 1
      : held > 1 && 3 * held >= 2 * outcomes.length
    return { formula, held: isMeant ? held : -1 }
  })
  const [best] = scored.toSorted((a, b) => b.held - a.held)
  return best && best.held >= 0 ? best.formula : undefined
}

const judged = (
  grid: Grid,
  row: Row,
  column: number,
  numeric: ReadonlyArray<number>,
  formula: Formula | undefined,
): Verdict | undefined => {
  const [signed, stated] = [formula?.value(row), row.entries[column]]
  if (signed === undefined || stated === undefined) return undefined
  const value = stated.isBracketed ? A.neg(signed) : signed
  const verdict = verdictOn(stated.figure, [value, A.neg(value)], grid.draft, { rough: stated.isRough })
  if (verdict?.is !== "wrong") return verdict
  // The rows that bore the formula out may have had nothing in a column that this one uses, such as a discount.
  const others = formulasFor(grid, column, numeric).flatMap((other) => other.value(row) ?? [])
  if (others.some((other) => agrees(other, stated.figure))) return RIGHT
  const hasUnits = row.entries.some((entry) => entry !== undefined && entry.unit !== "")
  // As in "Seats (12 months)" and "Cards, per 100".
  const named = (row.label.match(/\b[1-9]\d{0,6}\b/g) ?? []).slice(0, 4).map(Number)
  const isRescaled = [...(hasUnits ? [1e3, 1e6, 100, 60, 12] : []), ...named].some((factor) =>
    [A.times(value, factor), A.div(value, A.exactly(factor))].some((other) => agrees(other, stated.figure)),
  )
  const hasTerms = row.cells.some(
    ({ text }, index) =>
      HAS_TERMS.test(text) || (HAS_TERMS.test(grid.headings[index] ?? "") && /[1-9]/.test(text) && index < column),
  )
  if (isRescaled || hasTerms || stated.figure.value.isZero() || stated.cell.text.trimEnd().endsWith("*"))
    return undefined
  grid.corrections.set(stated, signed)
  return verdict
}

export function* rowFormulas(grid: Grid): Generator<Claim> {
  const rows = grid.rows.filter(
    ({ total, label }) => total === undefined && !/^(?:average|avg|mean|median)/i.test(label),
  )
  const columns = grid.headings.slice(0, MOST_COLUMNS).map((_, column) => column)
  const numeric = columns.filter((column) => rows.some(({ entries }) => entries[column] !== undefined))
  for (const column of numeric.filter((column) => formulasFor(grid, column, numeric).length > 0)) {
    let found: { readonly formula: Formula | undefined } | undefined
    for (const row of rows) {
      const stated = row.entries[column]
      const settle = () =>
        judged(grid, row, column, numeric, (found ??= { formula: formulaOf(grid, column, numeric, rows) }).formula)
      if (stated) yield grid.claim(row, stated, settle)
    }
  }
}
