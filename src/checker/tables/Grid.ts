/** A table's cells as numbers and labels. */
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import { type DecimalMark, fold, markShownIn } from "../../text/index.js"
import { isTotalLabel, namesTotal } from "../../table/totals.js"
import type { Claim } from "../Claim.js"
import type { Table } from "../find/blocks.js"
import { type Draft, HEDGE } from "../find/Draft.js"
import type { Passage } from "../find/Passage.js"
import type { Amount } from "../judge/Amount.js"
import { FIGURE, readShown, type Shown } from "../read/Shown.js"

/** A cell that holds one number. */
export interface Entry {
  readonly cell: Passage
  /** Of the number, in the cell's text. */
  readonly span: Span
  readonly figure: Shown
  /** The words after the number, in the singular. */
  readonly unit: string
  readonly isRough: boolean
  /** Whether it is in accountants' brackets, which its figure does not show. */
  readonly isBracketed: boolean
}

export interface Row {
  readonly cells: ReadonlyArray<Passage>
  readonly entries: ReadonlyArray<Entry | undefined>
  /** Its first cell that has words. */
  readonly label: string
  /** `plain` for "Total", and `named` for "Total interest". */
  readonly total: "plain" | "named" | undefined
  readonly isBold: boolean
}

const ENTRY = new RegExp(
  String.raw`^\s*(?<hedge>${HEDGE})?(?<open>\()?(?<figure>(?:[-+] ?)?${FIGURE})\)?(?<unit> ?[\p{L}/°][\p{L}/°²³. ]{0,24}?|×)?(?: \([^()]{1,40}\))?[*†]?\s*$`,
  "du",
)
/** What a table shows for nothing. */
const NOTHING = /^(?:-*|free|incl(?:\.|uded)?|none|n\/a|waived|rest|off|\p{Sc} ?-|kostenlos|免费)$/iu
const LONGEST_ENTRY = 100
/** Columns past these are not compared with each other. */
export const MOST_COLUMNS = 16
const CELL_COST = 1_200

export const isNothing = (cell: Passage | undefined): boolean => NOTHING.test(fold(cell?.text.trim() ?? ""))

const entryIn = (cell: Passage, mark: DecimalMark): Entry | undefined => {
  spend(CELL_COST)
  const match = cell.text.length > LONGEST_ENTRY ? null : ENTRY.exec(fold(cell.text))
  const [start, end] = match?.indices?.groups?.figure ?? [0, 0]
  const figure = match ? readShown(cell.text.slice(start, end), mark) : undefined
  const { hedge, open, unit = "" } = match?.groups ?? {}
  return (
    figure && {
      cell,
      span: { start, end },
      figure,
      unit: unit.trim().replace(/(?<=..)s?\.?$/, ""),
      isRough: hedge !== undefined,
      isBracketed: open !== undefined,
    }
  )
}

const rowOf = (cells: ReadonlyArray<Passage>, mark: DecimalMark): Row => {
  const entries = cells.map((cell) => entryIn(cell, mark))
  const named = cells.find((cell, index) => entries[index] === undefined && /\p{L}/u.test(cell.text))
  const label = fold(named?.text.slice(0, LONGEST_ENTRY) ?? "")
    .replace(/^[^\p{L}\d↳└├-]+/u, "")
    .trim()
  const bare = label.replace(/ ?\(.*\)/, "")
  const total = isTotalLabel(bare)
    ? "plain"
    : namesTotal(bare) || /^(?:all(?: \p{L}+)?|combined)$/iu.test(bare)
      ? "named"
      : undefined
  const isBold =
    named !== undefined && /^\s*(?:\*\*|__|<b>)/.test(named.draft.text.slice(named.start, named.start + 12))
  return { cells, entries, label, total, isBold }
}

export class Grid {
  readonly draft: Draft
  readonly headings: ReadonlyArray<string>
  readonly rows: ReadonlyArray<Row>
  /** What each entry that was found wrong should be. */
  readonly corrections: Map<Entry, Amount> = new Map()

  constructor(readonly table: Table) {
    const [headings = [], ...body] = table.rows
    const numbers = body.flat().map(({ text }) => /\d[\d.,]{0,30}\d/.exec(text)?.[0] ?? "")
    // A date such as 1.12.2026 or 24.12 shows no mark, so the text's own comes first if it is the comma.
    const mark = table.draft.mark === "," ? "," : (markShownIn(numbers) ?? ".")
    this.draft = table.draft
    this.headings = headings.map(({ text }) => fold(text.slice(0, LONGEST_ENTRY)).trim())
    this.rows = body.map((cells) => rowOf(cells, mark))
  }

  /** Whether these words stand in the table's headings, or just above or below it. */
  mentions(words: RegExp): boolean {
    spend(20_000)
    const { start, end } = this.table
    const { text } = this.draft
    return words.test(
      `${text.slice(Math.max(0, start - 200), start)} ${this.headings.join(" ")} ${text.slice(end, end + 250)}`,
    )
  }

  /** The claim that an entry makes. Its place starts with its row. */
  claim({ cells }: Row, { cell, span }: Entry, settle: Claim["settle"]): Claim {
    const stated = cell.inSource(span)
    const first = cells.find(({ text }) => text.trim() !== "") ?? cell
    const indent = this.draft.text.slice(first.start, stated.start).search(/\S|$/)
    return { position: { start: Math.min(first.start + indent, stated.start), end: stated.end }, stated, settle }
  }
}
