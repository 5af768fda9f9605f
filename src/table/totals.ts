/** The rows of a table that are not data: totals, and the notes below it. */
import { note, spend } from "../budget/index.js"
import { ambiguous, AmbiguousInput, quote, say } from "../errors/index.js"
import { type Cell, type DecimalMark, isDate, isFigure, monthsOf, roughly, type Row } from "../text/index.js"
import { isFilled, isWords } from "./cells.js"
import { hiddenTotalIn, isRareSum, sumOfRun } from "./sums.js"

const TOTAL =
  "(?:grand |sub[- ]?|sous-)?total(?:s|e|es|t)?|totaal|total général|sum|suma|somme|soma|(?:zwischen|gesamt|end)?summe|" +
  "gesamt(?:betrag)?|insgesamt|razem|toplam|итого|всего|合计|总计|小计|合計|總計|総計|小計|합계|총계|المجموع|कुल"
/** The word alone, or with a unit or its amount: "Total (USD)", "Total: 60". */
const IS_TOTAL = new RegExp(String.raw`^(?:${TOTAL}) ?(?:\(.{1,12}\))?[:：]?(?: +[-(\p{Sc}]*\d[\d.,]*\)?)?$`, "iu")
/** What a bill calls its total. */
const OWED =
  "(?:amount|balance|net) (?:due|payable|owed|owing)|(?:amount )?to pay|zu zahlen|(?:rechnungs|end|zahl)betrag|应付(?:金额)?"
const NAMES_TOTAL = new RegExp(
  String.raw`^(?:${TOTAL})[ :]| (?:${TOTAL}):?$|^(?:net|balance|saldo|overall|${OWED}):?$`,
  "iu",
)
const STATISTIC = String.raw`average|avg\.?|mean|median|count|variance|st(?:an)?d?(?:ard)?\.? ?dev(?:iation)?\.?|mittelwert|durchschnitt|平均[值分]?`
/**
 * The label of a statistic. Min, Max and SD may also be people or a state, so this alone does not make a row a summary.
 */
const SUMMARY = new RegExp(String.raw`^(?:${STATISTIC}|m(?:in|ax)(?:imum|\.)?|sd|std):?$`, "i")
const NAMES_STATISTIC = new RegExp(
  String.raw`^(?:${STATISTIC}):?$|^(?:average|avg\.?|mean|median) | (?:average|avg|mean):?$`,
  "i",
)
const FOOTNOTE =
  /^(?:(?:sources?|notes?|quelle|generated|exported|printed)\b|[*#†] ?\p{L}|\(\d+ rows?(?: affected)?\)|\d+ rows? in set|注|来源)/iu

/** Any last row is tried as a sum in a table of this many rows. In a longer one, it must lack a label or stand out. */
export const MOST_SUMMED = 1_000

export const isTotalLabel = (text: string): boolean => text.length < 60 && IS_TOTAL.test(text)

/** Whether a label may be that of a total, as "Total cost" and "Net" may. */
export const namesTotal = (text: string): boolean => NAMES_TOTAL.test(text)

/** How nearly a row must be a sum: of at least `fewest` numbers that are not 0, each of which may have been rounded. */
interface Fit {
  readonly fewest: number
  readonly isRounded: boolean
}

/** The amount in a cell, which may follow its label, as in "Total: 60". */
const amountIn = (cell: Cell | undefined): string => {
  const text = cell?.value ?? ""
  return text > ":" && isTotalLabel(text) ? (/ ([-(\p{Sc}]*\d[\d.,]*\)?)$/u.exec(text)?.[1] ?? "") : text
}

/**
 * The cells of row `index` that are sums of the rows next to it, going in `direction` as far as a gap, another total or
 * the end. It serves only to refuse, so floating point will do.
 */
const sumsIn = (
  rows: ReadonlyArray<Row>,
  totals: ReadonlySet<Row>,
  index: number,
  direction: 1 | -1,
  { fewest, isRounded }: Fit,
): ReadonlyArray<Cell> => {
  const addsUp = (cell: Cell, j: number, mark: DecimalMark): boolean => {
    const [stated, ownStep = 0] = roughly(amountIn(cell), mark) ?? []
    let [sum, size, slack, count] = [0, 0, ownStep / 2, 0]
    for (let i = index + direction; stated !== undefined; i += direction) {
      spend(100)
      const row = rows[i]
      const run = row?.[j]?.run
      if (run) {
        const [total, extent, more] = sumOfRun(run, mark)
        ;[sum, size, count] = [sum + total, size + extent, count + more]
      }
      const part = row === undefined || totals.has(row) ? undefined : roughly(row[j]?.value ?? "", mark)
      if (part === undefined) {
        if (count >= fewest && Math.abs(sum - stated) <= 1e-12 * size + (isRounded ? Math.min(slack, size / 40) : 0))
          return true
        if (row === undefined) return false
        continue
      }
      sum += part[0]
      size += Math.abs(part[0])
      // Errors of rounding mostly cancel, so their sum grows as the root of their number.
      if (part[0] !== 0) slack = (part[1] * Math.sqrt(++count) + ownStep) / 2
    }
    return false
  }
  return rows[index]?.filter((cell, j) => addsUp(cell, j, ".") || addsUp(cell, j, ",")) ?? []
}

const mayBeSummary = (
  { value, position }: Cell,
  why = "could be data or a summary of the rows above",
): AmbiguousInput =>
  ambiguous(
    `The row ${quote(value)} ${why}.`,
    "If it is a summary, remove the row. If it is data, give it another label.",
    position,
  )

/** Refuses a row for its number alone, which another label would not change. */
const mayBeSum = (row: Row, { value, position }: Cell): AmbiguousInput =>
  ambiguous(
    `The row ${quote(row.find(isLabel)?.value ?? value)} could be data or a total: its ${quote(value)} is the sum of the rows next to it.`,
    "If it is a total, remove it and every other such row. If it is data, swap it with a row that is part of that sum, " +
      "or to keep the order, give each column as a list in square brackets.",
    position,
  )

/** `rows` without the lines of words that end them, if those are set apart or begin as a footnote does. */
export const withoutFootnotes = (rows: ReadonlyArray<Row>, width: number): ReadonlyArray<Row> => {
  const isFootnote = (row: Row): boolean =>
    FOOTNOTE.test(row[0]?.value ?? "") && !row.slice(1).some(({ value }) => isFigure(value))
  const end = rows.findLastIndex((row) => !isFootnote(row) && row.some(({ value }) => !isWords(value))) + 1
  const rest = rows.slice(end)
  const first = rest.findIndex((row, i) => isFootnote(row) || (width > 1 && i > 0 && !rest[i - 1]?.some(isFilled)))
  const cell = rest.slice(first).flat().find(isFilled)
  if (end === 0 || first < 0 || cell === undefined) return rows
  note(say("footLeftOut", quote(cell.value)))
  return rows.slice(0, end + first)
}

const isLabel = ({ value }: Cell): boolean => value > ":" && value.length <= 60 && !isFigure(value)

export const isNamed = (cell: Cell): boolean => isLabel(cell) && (isTotalLabel(cell.value) || namesTotal(cell.value))

/** The label that makes a row a total: the word itself at its start, or a name such as "Q2 total" beside numbers alone. */
const totalLabelOf = (row: Row, isLast: boolean): Cell | undefined => {
  const label = row.find(isLabel)
  if (label === undefined || !isNamed(label)) return undefined
  // The word Total alone on a line may have its amount on the next, so the row is kept, and is refused later.
  if (label === row.find(isFilled) && isTotalLabel(label.value))
    return isLast || row.length > 1 || /\d/.test(label.value) ? label : undefined
  const others = row.filter((cell) => cell !== label && isFilled(cell))
  return others.length > 0 && others.every(({ value }) => isFigure(value)) ? label : undefined
}

export const hasTotalLabel = (row: Row): boolean => totalLabelOf(row, false) !== undefined

const isPeriod = (label: string): boolean => isDate(label) || monthsOf(label) !== undefined

/** Refuses a last row that nothing marks as a total, if it could be a summary. */
const checkLast = (row: Row, above: ReadonlyArray<Row>): void => {
  const label = row.find(isLabel)
  if (label !== undefined && NAMES_STATISTIC.test(label.value)) throw mayBeSummary(label)
  if (label !== undefined && SUMMARY.test(label.value)) {
    const repeats = ({ value }: Cell, j: number): boolean =>
      isFigure(value) && above.some((one) => one[j]?.value === value)
    if (row.some(repeats) || SUMMARY.test(above.at(-1)?.find(isLabel)?.value ?? "")) throw mayBeSummary(label)
  }
  const result = row.find(({ value }, j) => value.startsWith("=") && above.at(-1)?.[j]?.value.startsWith("=") !== true)
  if (result !== undefined) throw mayBeSummary(result)
  const lacksLabel = row[0]?.value === "" && above.every((other) => other[0]?.value !== "" || !other.some(isFilled))
  if (!lacksLabel && above.length > MOST_SUMMED) return
  const sumsOf = (fewest: number): ReadonlyArray<Cell> =>
    sumsIn([...above, row], new Set(), above.length, -1, { fewest, isRounded: false })
  const amounts = row.filter(({ value }) => isFigure(value) && /[1-9]/.test(value))
  const isWholeRow = (sums: ReadonlyArray<Cell>): boolean =>
    amounts.length > 0 && amounts.every((one) => sums.includes(one))
  const sums = sumsOf(lacksLabel ? 2 : 3)
  const [cell] = sums
  if (cell === undefined) {
    // Two numbers add up to the next in many a series, such as 10, 20, 30 or 25, 50, 75, and a label says that it is data.
    const pairs = label === undefined ? sumsOf(2) : []
    const rare = isWholeRow(pairs)
      ? pairs.find((one) =>
          isRareSum(
            one,
            above.flatMap((other) => other[row.indexOf(one)] ?? []),
          ),
        )
      : undefined
    if (rare) throw mayBeSum(row, rare)
    return
  }
  // A sum of three or more is seldom there by chance in every column, unless the row is a period's, or with three digits of its own.
  const telling =
    lacksLabel || (isWholeRow(sums) && !(label && isPeriod(label.value)))
      ? cell
      : sums.find(({ value }) => /[1-9][.,]?\d[\d.,]*[1-9]/.test(value.slice(0, 40)))
  if (telling) throw mayBeSum(row, telling)
  note(say("sumKept", quote(cell.value)))
}

/**
 * `rows` without totals and subtotals. The label alone says which those are. The numbers can only refuse: a total that
 * is no sum, or a row of data that is one.
 */
export const withoutTotals = (rows: ReadonlyArray<Row>): ReadonlyArray<Row> => {
  if (rows.length < 2) return rows
  const last = rows.findLast((row) => row.some(isFilled))
  const labels = rows.map((row) => totalLabelOf(row, row === last))
  const totals = new Set(rows.filter((_, i) => labels[i] !== undefined))
  const kept: Row[] = []
  const starts = new Set<number>()
  let section = 0
  for (const [i, row] of rows.entries()) {
    const total = labels[i]
    const isSum = (direction: 1 | -1, fit: Fit): boolean => sumsIn(rows, totals, i, direction, fit).length > 0
    const label = total ?? (section > 0 && section === kept.length ? row.find(isLabel) : undefined)
    if (label !== undefined && (total !== undefined || SUMMARY.test(label.value))) {
      const hasAmount = row.some((cell) => (roughly(amountIn(cell), ".") ?? roughly(amountIn(cell), ","))?.[0])
      const fit = { fewest: 1, isRounded: true }
      if (total !== undefined && hasAmount && !isSum(-1, fit) && !isSum(1, fit))
        throw mayBeSummary(total, "is named as a total, but is not the sum of the rows next to it")
      note(say("totalLeftOut", quote(label.value)), label.position)
      while (kept.at(-1)?.some(isFilled) === false) kept.pop()
      section = kept.length
      starts.add(section)
      continue
    }
    const named = row.length > 1 ? row.find(isNamed) : undefined
    if (named !== undefined) {
      const near = rows.slice(Math.max(0, i - MOST_SUMMED), i + 1)
      if (row !== last) near.splice(0, near.findLastIndex((other) => other !== row && other[0]?.run) + 1)
      const isLastTotal = row === last && isTotalLabel(named.value) && !kept.some((other) => other.some(isNamed))
      if (isLastTotal || sumsIn(near, totals, near.length - 1, -1, { fewest: 2, isRounded: false }).length > 0)
        throw mayBeSummary(named)
    }
    if (row === last && kept.length > 1) checkLast(row, kept)
    kept.push(row)
  }
  const hidden = hiddenTotalIn(kept, starts)
  if (hidden) throw mayBeSum(hidden.row, hidden.cell)
  return kept
}
