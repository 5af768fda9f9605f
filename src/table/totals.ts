/** The rows of a table that are not data: totals, and the notes below it. */
import { aside, note, spend } from "../budget/index.js"
import { AmbiguousInput, quote } from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import { type Cell, isFilled, isWords, type Row } from "./cells.js"
import { isFigure, readFigures, valueOf } from "./figures.js"

const TOTAL =
  "(?:grand |sub[- ]?|sous-)?total(?:s|e|es|t)?|totaal|total général|sum|suma|somme|soma|(?:zwischen|gesamt|end)?summe|" +
  "gesamt(?:betrag)?|insgesamt|razem|toplam|итого|всего|合计|总计|小计|合計|總計|総計|小計|합계|총계|المجموع|कुल"
/** The word alone, or with a unit or its amount: "Total (USD)", "Total: 60". */
const IS_TOTAL = new RegExp(String.raw`^(?:${TOTAL}) ?(?:\(.{1,12}\))?[:：]?(?: +[-(\p{Sc}]*\d[\d.,]*\)?)?$`, "iu")
const NAMES_TOTAL = new RegExp(String.raw`^(?:${TOTAL})[ :]| (?:${TOTAL}):?$|^(?:net|balance|saldo|overall):?$`, "iu")
const STATISTIC = String.raw`average|avg\.?|mean|median|count|variance|st(?:an)?d?(?:ard)?\.? ?dev(?:iation)?\.?|mittelwert|durchschnitt|平均[值分]?`
/** Min, Max and SD are also names, and a state. */
const SUMMARY = new RegExp(String.raw`^(?:${STATISTIC}|m(?:in|ax)(?:imum|\.)?|sd|std):?$`, "i")
const NAMES_STATISTIC = new RegExp(
  String.raw`^(?:${STATISTIC}):?$|^(?:average|avg\.?|mean|median) | (?:average|avg|mean):?$`,
  "i",
)
const FOOTNOTE =
  /^(?:(?:sources?|notes?|quelle|generated|exported|printed)\b|[*#†] ?\p{L}|\(\d+ rows?(?: affected)?\)|\d+ rows? in set|注|来源)/iu

/** A last row with no sign of being a total is added up only in a table of this many rows. */
const MOST_SUMMED = 1_000

export const isTotalLabel = (text: string): boolean => text.length < 60 && IS_TOTAL.test(text)

/** Whether a label may be that of a total, as "Total cost" and "Net" may. */
export const namesTotal = (text: string): boolean => NAMES_TOTAL.test(text)

type Relation = (stated: Rational, parts: ReadonlyArray<Rational>) => boolean

/** The cell of a row that stands in a relation to those above it, zeros aside. Its notes are not the caller's. */
const related = (row: Row, above: ReadonlyArray<Row>, holds: Relation): Cell | undefined =>
  row.find(({ value }, j) => {
    if (!isFigure(value)) return false
    spend(700 * above.length)
    const texts = [value, ...above.map((other) => other[j]?.value ?? "")]
    return aside(() => {
      const { figures } = readFigures(texts, {
        otherwise: ".",
        positionOf: (i) => (i === 0 ? row : above[i - 1])?.[j]?.position,
      })
      const [stated, ...parts] = figures.flatMap((one) => (one && one.digits !== 0n ? valueOf(one) : []))
      return figures[0]?.digits !== 0n && stated !== undefined && holds(stated, parts)
    })
  })

/** The cell of a row that is the sum of those above it, of which `fewest` are not 0. */
const addsUp = (row: Row, above: ReadonlyArray<Row>, fewest = 2): Cell | undefined =>
  related(row, above, (stated, parts) => parts.length >= fewest && stated.equals(Rational.sum(parts)))

/** Refuses a row among the data, such as a firm named Total, none of whose numbers is large enough to be a total. */
const checkCanBeTotal = (row: Row, above: ReadonlyArray<Row>, { value, position }: Cell): void => {
  const isPossible: Relation = (stated, parts) =>
    parts.some((part) => part.sign() < 0) || parts.every((part) => part.compare(stated) <= 0)
  const hasAmount = row.some((cell) => isFigure(cell.value) && !cell.value.includes("%"))
  if (!hasAmount || above.length > MOST_SUMMED || related(row, above, isPossible) !== undefined) return
  if (related(row, above, () => true) === undefined) return
  throw new AmbiguousInput({
    message: `The row ${quote(value)} is less than a row above it, so it could be data or a summary.`,
    suggestion: "If it is a summary, remove the row. If it is data, give it another label.",
    position,
  })
}

const mayBeSummary = ({ value, position }: Cell): AmbiguousInput =>
  new AmbiguousInput({
    message: `The last row, ${quote(value)}, could be data or a summary of the rows above.`,
    suggestion: "If it is a summary, remove the row. If it is data, give it another label.",
    position,
  })

/** `rows` without the lines of words that end them, if those are set apart or begin as a footnote does. */
export const withoutFootnotes = (rows: ReadonlyArray<Row>, width: number): ReadonlyArray<Row> => {
  const isFootnote = (row: Row): boolean =>
    FOOTNOTE.test(row[0]?.value ?? "") && !row.slice(1).some(({ value }) => isFigure(value))
  const end = rows.findLastIndex((row) => !isFootnote(row) && row.some(({ value }) => !isWords(value))) + 1
  const rest = rows.slice(end)
  const first = rest.findIndex((row, i) => isFootnote(row) || (width > 1 && i > 0 && !rest[i - 1]?.some(isFilled)))
  const cell = rest.slice(first).flat().find(isFilled)
  if (end === 0 || first < 0 || cell === undefined) return rows
  note(`The text below the table, from ${quote(cell.value)}, was left out.`)
  return rows.slice(0, end + first)
}

/** The first cell of a row that is not plainly a number or a date. */
const labelOf = (row: Row): Cell | undefined =>
  row.find(({ value }) => value > ":" && value.length <= 60 && !isFigure(value))

/** Deals with a last row that nothing marks as a total: it is refused if it could be a summary. */
const checkLast = (row: Row, above: ReadonlyArray<Row>, label: Cell | undefined): void => {
  if (label !== undefined && (NAMES_TOTAL.test(label.value) || NAMES_STATISTIC.test(label.value)))
    throw mayBeSummary(label)
  if (label !== undefined && SUMMARY.test(label.value)) {
    const repeats = ({ value }: Cell, j: number): boolean =>
      isFigure(value) && above.some((one) => one[j]?.value === value)
    if (row.some(repeats) || SUMMARY.test(labelOf(above.at(-1) ?? [])?.value ?? "")) throw mayBeSummary(label)
  }
  const result = row.find(({ value }, j) => value.startsWith("=") && above.at(-1)?.[j]?.value.startsWith("=") !== true)
  if (result !== undefined) throw mayBeSummary(result)
  // A sum of three or more numbers that has three or more digits of its own is seldom there by chance.
  const isTelling = ({ value }: Cell): boolean => /[1-9][.,]?\d[\d.,]*[1-9]/.test(value.slice(0, 40))
  const cell = above.length > 2 && above.length <= MOST_SUMMED ? addsUp(row, above, 3) : undefined
  if (cell !== undefined && isTelling(cell)) throw mayBeSummary(cell)
  if (cell !== undefined)
    note(`The last value, ${quote(cell.value)}, was kept as data, though it is the sum of those above.`)
}

/** `rows` without totals and subtotals. A row that only may be one is left out if it adds up. */
export const withoutTotals = (rows: ReadonlyArray<Row>): Row[] => {
  const kept: Row[] = []
  const last = rows.findLast((row) => row.some(isFilled))
  let section = 0
  for (const row of rows) {
    const [first, label] = [row.find(isFilled), labelOf(row)]
    const text = label?.value ?? ""
    // A total's word alone on a line may have its amount on the next, so it stays, to be refused.
    const isLabelled = label === first && isTotalLabel(text) && (row === last || row.length > 1 || /\d/.test(text))
    const isNamed = NAMES_TOTAL.test(text) || isTotalLabel(text)
    const isUnlabelled =
      row === last && first !== row[0] && kept.every((other) => other[0]?.value !== "" || !other.some(isFilled))
    const isTotal =
      isLabelled ||
      (section > 0 && section === kept.length && SUMMARY.test(text)) ||
      ((isNamed || isUnlabelled) &&
        (addsUp(row, kept.slice(section)) ?? (section > 0 ? addsUp(row, kept) : undefined)) !== undefined)
    if (first !== undefined && isTotal && rows.length > 1) {
      if (isLabelled && row !== last) checkCanBeTotal(row, kept.slice(section), first)
      note(`The row ${quote((label ?? first).value)} was left out as a total.`, first.position)
      while (kept.at(-1)?.some(isFilled) === false) kept.pop()
      section = kept.length
      continue
    }
    if (row === last && kept.length > 1) checkLast(row, kept, label)
    if (isNamed) note(`The row ${quote(text)} was kept as data: it is not the sum of the rows above.`)
    kept.push(row)
  }
  return kept
}
