/** Tables and lists as rows of figures. */
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import { isTotalLabel } from "../../table/index.js"
import { cuesIn, isResult } from "./cues.js"
import type { Draft } from "./Draft.js"
import type { Figure } from "./Figure.js"
import type { Cell } from "./figures.js"
import type { Grid } from "./grids.js"
import { Passage } from "./Passage.js"

export interface Row extends Span {
  /** By column. A cell with no figure has none, and one whose figures are not one amount is in `unread` as well. */
  readonly entries: ReadonlyArray<Figure | undefined>
  readonly unread: ReadonlySet<number>
  /** Whether its words are no more than the name of a total. */
  readonly isPlainTotal: boolean
}

/** `isNamed` says of each column whether its heading names a relation. A list has no headings. */
export type Table = { readonly rows: ReadonlyArray<Row>; readonly isNamed: ReadonlyArray<boolean> }

const AMOUNT =
  /^[\s~≈(+−–-]{0,6}(?:about |approx\.? |[A-Z]{1,3} ?)?\p{Sc}?[\s(−-]{0,6}\.?[\p{Nd}½¼¾]\S*(?: \S+){0,3}\s*$/u
const NAME = /\p{L}{3}|^(?:19|20)\d\d\b/u
const ITEM =
  /^\s*(?:[-*+•◦▪–]|\d+[.)])\s|^[^.!?]{1,60}(?:[:：=—–]|\s-\s|\.{3})(?:[^.!?]|\.\S){1,80}\.?\s*$|^(?:\S+\s+){1,6}\S*\d\S*(?: \w+)?\s*$/u
/** A cell that stands for an amount, or for rows, that are not shown. */
const WITHHELD = /^\s*(?:\.{3}|[…⋮?]|TB[ACD])/
const MOST_KINDS = 12

const isPlainTotal = (label: string): boolean => isTotalLabel(label.slice(0, 80).replace(/^\P{L}+|\P{L}+$/gu, ""))

/** `read` gives the figures of a cell. It yields how far it has come wherever it may pause. */
export function* tableOf(
  grid: Grid,
  draft: Draft,
  read: (text: Passage, cell: Cell) => Figure[],
): Generator<number, Table> {
  const [headings, rows] = [[] as string[], [] as Row[]]
  for (const [place, spans] of grid.rows.entries()) {
    const cells = spans.map((span) => new Passage(draft, span?.start ?? 0, span?.end ?? 0))
    const isHeading = place === 0 && !cells.some(({ text }) => AMOUNT.test(text) && !NAME.test(text))
    const isAmount = cells.map(
      ({ text }, column) => !isHeading && AMOUNT.test(text) && (column > 0 || !(NAME.test(text) || text.length < 3)),
    )
    const words = cells
      .flatMap(({ text }, column) => (isAmount[column] ? [] : text))
      .join(" ")
      .trim()
    const unread = new Set<number>()
    const entries = cells.map((cell, column) => {
      if (isHeading) headings.push(cell.text)
      const label = isAmount[column] ? words : undefined
      const [first, ...others] = read(cell, { column, label, heading: headings[column] ?? "" })
      if (first?.role === "cell" && others.every(({ cues }) => cues.has("aside"))) return first
      if (first || WITHHELD.test(cell.text)) unread.add(column)
      return undefined
    })
    const [start, end] = [spans.find(Boolean)?.start ?? grid.start, spans.findLast(Boolean)?.end ?? grid.end]
    if (!isHeading) rows.push({ start, end, entries, unread, isPlainTotal: isPlainTotal(words) })
    yield start
  }
  return { rows, isNamed: headings.map((heading) => cuesIn(heading.slice(0, 60)).size > 0) }
}

/** A list has a column for each kind of figure, which `keys` gathers. */
const rowOf = (line: ReadonlyArray<Figure>, keys: string[], { text }: Draft, { start }: Span): Row => {
  const [entries, unread] = [[] as Array<Figure | undefined>, new Set<number>()]
  const keyOf = ({ kind, cues }: Figure): string => (cues.has("aside") ? `(${kind}` : kind)
  for (const key of new Set(line.map(keyOf))) {
    if (!keys.includes(key) && keys.push(key) > MOST_KINDS) break
    // Of a line's figures of one kind, the main one is what the line comes to.
    const alike = line.filter((figure) => keyOf(figure) === key)
    const main = alike.findLast(({ cues }) => isResult(cues) || cues.has("sum")) ?? alike.at(-1)
    if (main?.cues.has("range") || (main && main !== alike.at(-1) && !isResult(main.cues)))
      unread.add(keys.indexOf(key))
    if (!main?.cues.has("range")) entries[keys.indexOf(key)] = main
  }
  const label = text.slice(start, line[0]?.start)
  const end = line.at(-1)?.end ?? start
  return { start: start + label.search(/[\p{L}\d]|$/u), end, entries, unread, isPlainTotal: isPlainTotal(label) }
}

/** Each run of short or bulleted lines with figures, and the sentence after it, which may give their total. */
export function* listsAmong(figures: ReadonlyArray<Figure>, draft: Draft): Generator<Table> {
  const lines = new Map<number, Figure[]>()
  for (const x of figures) if (x.role !== "word" && !lines.get(x.line)?.push(x)) lines.set(x.line, [x])
  let [rows, keys, last] = [[] as Row[], [] as string[], 0]
  for (const [number, line] of lines) {
    spend(4_000 + 1_000 * line.length)
    const span = draft.spanOfLine(number)
    const isItem = span.end - span.start < 300 && ITEM.test(draft.text.slice(span.start, span.end))
    // A heading or a sentence with no figure ends a list, but an item with none does not.
    const goesOn = !/^(?![ \t]{0,9}[-*+•=_─]).*[\p{L}.]/mu.test(draft.text.slice(last, span.start))
    if (!isItem && goesOn)
      rows.push(
        rowOf(
          line.filter((x) => x.sentence === line[0]?.sentence),
          keys,
          draft,
          span,
        ),
      )
    if ((!isItem || !goesOn) && rows.length > 2) yield { rows, isNamed: [] }
    if (!isItem || !goesOn) [rows, keys] = [[], []]
    if (isItem) rows.push(rowOf(line, keys, draft, span))
    last = span.end
  }
  if (rows.length > 2) yield { rows, isNamed: [] }
}
