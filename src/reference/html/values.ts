/** An answer's details as a person reads them: named values, tables and matrices. */
import { clip } from "../../errors/index.js"
import type { Success } from "../../tools/envelope.js"
import { detailName, showDetail, showNumber, words } from "../languages/index.js"
import type { Question } from "../question.js"
import { isList, isPaged, isRow, moreRows, MOST_ROWS, pageLimit, type Table, tableOf } from "../tables.js"
import { type Content, type Markup, markup, scrolling } from "./markup.js"
import type { Onward } from "./onward.js"

const READABLE_DIGITS = 10
const LONGEST_DETAIL = 2_000
const LONGEST_CELL = 200

/** The digits to show. `undefined` means all, for a call that asked for a number of digits. */
export const digitsFor = ({ args }: Question): number | undefined =>
  "precision" in args || "significant_digits" in args || "decimals" in args ? undefined : READABLE_DIGITS

const shown = (question: Question, key: string, value: unknown, longest = LONGEST_DETAIL): string => {
  const { tool, locale } = question
  if (isList(value)) {
    const items = value.slice(0, longest).map((item) => shown(question, key, item))
    return clip(items.join(locale === "de" ? "; " : ", "), longest) || "—"
  }
  if (isRow(value)) {
    const parts = Object.entries(value).filter(([, part]) => part !== undefined)
    return parts.map(([name, part]) => `${detailName(tool, name, locale)} ${shown(question, name, part)}`).join(" · ")
  }
  if (typeof value !== "string" && typeof value !== "boolean") return typeof value === "number" ? String(value) : ""
  const { text, isShortened } = showDetail(tool, key, value, locale, digitsFor(question))
  if (text.startsWith("≈")) return clip(`≈ ${text.slice(1)}`, longest)
  return clip(isShortened ? `≈ ${text}` : text, longest)
}

export const namedValues = (entries: ReadonlyArray<readonly [name: string, value: Content]>, kind: string): Content =>
  entries.length > 0 &&
  markup`<dl class="${kind}">${entries.map(([name, value]) => {
    const isWide = typeof value === "string" && value.length > 17
    return markup`<div${isWide && markup` class="wide"`}><dt>${name}</dt><dd>${value}</dd></div>`
  })}</dl>`

export const details = (question: Question, entries: ReadonlyArray<readonly [string, unknown]>): Content =>
  namedValues(
    entries.map(([key, value]) => [detailName(question.tool, key, question.locale), shown(question, key, value)]),
    "values",
  )

/** Whether a detail is shown as a table, and not as one value. */
export const isTabular = (question: Question, key: string, value: unknown): value is ReadonlyArray<unknown> =>
  isList(value) && (isPaged(question, key) || (value.length > 0 && (value.every(isRow) || value.every(isList))))

/** A table as HTML. One with no columns is set as a matrix. */
export const grid = (question: Question, key: string, label: string, { columns, rows }: Table): Markup => {
  const { tool, locale } = question
  const headings = columns.map((column) => markup`<th scope="col">${detailName(tool, column, locale)}</th>`)
  const body = rows.map(
    (row) =>
      markup`<tr>${row.map((cell, index) => markup`<td>${shown(question, columns[index] ?? key, cell, LONGEST_CELL)}</td>`)}</tr>\n`,
  )
  const table =
    columns.length > 0
      ? markup`<table><tr>${headings}</tr>\n${body}</table>`
      : markup`<table class="matrix">${body}</table>`
  return scrolling(label, table)
}

const pager = (question: Question, answer: Success, key: string, count: number, onward: Onward): Content => {
  const { tool, locale, args } = question
  const [say, more] = [words[locale], moreRows(answer)]
  const skipped = more ? BigInt(more.next) - BigInt(count) : BigInt(/^\d{1,40}$/.exec(args["offset"] ?? "")?.[0] ?? 0)
  if (!more && skipped === 0n) return undefined
  const total = more ? BigInt(more.total) : skipped + BigInt(count)
  const size = more ? BigInt(count) : BigInt(/^\d{1,4}$/.exec(args["limit"] ?? "")?.[0] ?? 24)
  const page = (label: string, offset: bigint | string, limit: bigint | number): Content =>
    onward.to(tool.name, { offset: String(offset), limit: String(limit) }, label, { fragment: `#table-${key}` })
  const number = (value: bigint | number): string => showNumber(String(value), locale).text
  const most = pageLimit(question)
  return [
    count > 0 && markup`<span>${say.rows(number(skipped + 1n), number(skipped + BigInt(count)), number(total))}</span>`,
    skipped > 0n && page(say.previous, skipped > size && count > 0 ? skipped - size : 0n, size),
    more && page(say.next, more.next, size || 24),
    total <= most ? page(say.all, 0n, most) : count < most && page(say.rowsAtOnce(number(most)), skipped, most),
  ]
}

export const download = ({ tool, locale }: Question, answer: Success, key: string, onward: Onward): Content => {
  const say = words[locale]
  const isCut = Number(moreRows(answer)?.total) > MOST_ROWS
  return onward.to(
    tool.name,
    { csv: key },
    isCut ? say.csvOfFirst(showNumber(String(MOST_ROWS), locale).text) : say.csv,
  )
}

export const tables = (question: Question, answer: Success, keys: ReadonlyArray<string>, onward: Onward): Content =>
  keys.map((key) => {
    const items = answer.details[key]
    if (!isList(items)) return undefined
    const name = detailName(question.tool, key, question.locale)
    const paging = isPaged(question, key) && pager(question, answer, key, items.length, onward)
    return markup`<section class="panel" id="table-${key}">
<h2>${name}</h2>
<p class="actions">${paging}${download(question, answer, key, onward)}</p>
${items.length > 0 && grid(question, key, name, tableOf(key, items))}
</section>\n`
  })
