/** The table that was sent with a sheet, in the rows and columns that the sheet found in it. */
import { readTable } from "../../table/index.js"
import { argumentWords, showNumber, words } from "../languages/index.js"
import type { Question } from "../question.js"
import { unlessRefused } from "../unlessRefused.js"
import { clip } from "../../errors/index.js"
import { isFigure } from "../../text/index.js"
import { type Content, fold, markup, scrolling } from "./markup.js"

const MOST_ROWS = 200
const MOST_COLUMNS = 40
const LONGEST_CELL = 200
/** A table of more rows is one click away. */
const SHORT = 8

export const pastedTable = ({ tool, locale, args: { data = "" } }: Question): Content => {
  const found = data.trim() === "" ? undefined : unlessRefused(() => readTable(data))
  const columns = (found?.columns.slice(0, MOST_COLUMNS) ?? []).map((column) => {
    const { texts, codes } = column.texts()
    return { heading: column.heading, cells: Array.from(codes.subarray(0, MOST_ROWS), (code) => texts[code] ?? "") }
  })
  const count = found?.length ?? 0
  if (count === 0) return undefined
  const [{ label }, say] = [argumentWords(tool, "data", locale), words[locale]]
  const sides = columns.map(({ cells }) => !cells.slice(0, SHORT).some(isFigure) && markup` class="words"`)
  const head = columns.map(
    ({ heading }, place) => markup`<th scope="col"${sides[place]}>${clip(heading, LONGEST_CELL) || "—"}</th>`,
  )
  const body = Array.from(
    { length: Math.min(count, MOST_ROWS) },
    (_, row) =>
      markup`<tr>${columns.map(({ cells }, place) => markup`<td${sides[place]}>${clip(cells[row] ?? "", LONGEST_CELL)}</td>`)}</tr>\n`,
  )
  const all = showNumber(String(count), locale).text
  const table = scrolling(label, markup`<table class="data"><thead><tr>${head}</tr></thead>\n${body}</table>`)
  return fold(
    say.pastedRows(all),
    [table, count > MOST_ROWS && markup`<small>${say.firstOf(MOST_ROWS, all)}</small>`],
    count <= SHORT,
  )
}
