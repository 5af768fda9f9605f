/** A worksheet, with each statement beside its value, for a page and for the view in a chat. */
import { clip } from "../../errors/index.js"
import type { Row, RowValue } from "../../language/encode/Row.js"
import type { Display } from "../../tools/Display.js"
import { showNumber, typedSpan, words } from "../languages/index.js"
import { sheetPictures } from "../pictures/sheets.js"
import { type Question, sourceOf } from "../question.js"
import { cellText, listMarkup, showCell, tableMarkup } from "./cells.js"
import { figure } from "./figure.js"
import { type Content, type Markup, markup } from "./markup.js"

const LONGEST_INPUT = 60
const LONGEST_STATEMENT = 2_000
/** A list of more characters has a row to itself. */
const SHORT_LIST = 28

const isWide = ({ layout, text }: RowValue): boolean =>
  layout?.kind === "table" || (layout?.kind === "list" && text.length > SHORT_LIST)

const valueOf = (question: Question, { name, text, layout }: RowValue, isNamed: boolean): Markup => {
  const shown =
    layout === undefined
      ? text
      : layout.kind === "table"
        ? tableMarkup(question, name ?? words[question.locale].value, layout)
        : layout.kind === "list"
          ? listMarkup(question, layout)
          : [cellText(question, layout.cell), layout.inOneUnit && ` (${cellText(question, layout.inOneUnit)})`]
  const isAbout = layout?.kind === "single" && showCell(question, layout.cell).isAbout
  return markup`<div>${isNamed && name !== undefined && markup`<code>${name}</code> ${!isAbout && "= "}`}${shown}</div>`
}

const output = ({ locale }: Question, { printed, printCount }: Row): Content =>
  printCount > 0 &&
  markup`<pre>\n${printed.join("\n")}</pre>${printCount > printed.length && markup`<small>${words[locale].firstOf(printed.length, showNumber(String(printCount), locale).text)}</small>`}`

/** With `hasFields`, each input is a field, which carries its place in the sheet for the view's script. */
export const sheet = (question: Question, { rows }: NonNullable<Display["sheet"]>, hasFields = false): Content => {
  const { locale } = question
  const say = words[locale]
  const field = sourceOf(question, "sheet")
  const { typed } = field
  const pictures = sheetPictures(rows, locale)

  const statement = ({ span, input, values }: Row): Content => {
    const { start, end } = typedSpan(field, span)
    const value = input && typed.slice(input.start, input.end)
    if (!hasFields || !input || value === undefined || value.length > LONGEST_INPUT || /[\r\n]/.test(value))
      return clip(typed.slice(start, end), LONGEST_STATEMENT)
    return markup`${typed.slice(start, input.start)}<input value="${value}" size="${value.length + 2}" data-start="${input.start}" data-end="${input.end}" aria-label="${values[0]?.name}" autocapitalize="off" autocomplete="off" spellcheck="false">${typed.slice(input.end, end)}`
  }

  let from = 0
  const body = rows.map((row) => {
    const { start, end } = typedSpan(field, row.span)
    // A row has the comments above its statement, and the one after it.
    const [above, after = ""] = [typed.slice(from, start), /^[ \t;]*#.*/.exec(typed.slice(end))?.[0]]
    from = end + after.length
    const comments = above.replace(/^[\s;]+|\s+$/g, "")
    const isNamed = row.isBlock || row.values.length > 1
    const shown = (wide: boolean): Content[] =>
      row.values.filter((value) => isWide(value) === wide).map((value) => valueOf(question, value, isNamed))
    const charts = [row, ...row.values]
      .map((one) => pictures.get(one))
      .map((picture) => picture && figure(picture, locale))
    const below = [...shown(true), output(question, row), ...charts].filter(Boolean)
    const beside = [...shown(false), row.hasMore && "…"].filter(Boolean)
    const source = markup`${statement(row)}${after !== "" && markup`<i>${after}</i>`}`
    return markup`${comments !== "" && markup`<div class="comment"><i>${comments}</i></div>`}<div class="step"><div class="source">${source}</div>${beside.length > 0 && markup`<div class="value">${beside}</div>`}${below.length > 0 && markup`<div class="below">${below}</div>`}</div>\n`
  })
  return body.length > 0 && markup`<div class="sheet" role="group" aria-label="${say.steps}">\n${body}</div>`
}
