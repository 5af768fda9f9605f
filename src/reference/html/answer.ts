/** The answer: its name, its value and unit, whether it is exact, and what else the calculator said. */
import type { CheckDetails } from "../../checker/Checker.js"
import { clip, notesIn } from "../../errors/index.js"
import type { Row } from "../../language/encode/Row.js"
import { currencyDecimals } from "../../text/index.js"
import type { Display } from "../../tools/Display.js"
import type { Envelope, Success } from "../../tools/envelope.js"
import { argumentWords, explainNote, type ShownResult, showResult, words } from "../languages/index.js"
import type { Picture } from "../pictures/Picture.js"
import { ownAddress, type Question } from "../question.js"
import { isList, tableOf } from "../tables.js"
import { showCell } from "./cells.js"
import { draft } from "./draft.js"
import { fault, leadOut, sentence } from "./fault.js"
import { figure } from "./figure.js"
import { optionName, SETTINGS } from "./form.js"
import { type Content, fold, type Markup, markup } from "./markup.js"
import type { Onward } from "./onward.js"
import { pastedTable } from "./pasted.js"
import { sheet } from "./sheet.js"
import { details, digitsFor, download, grid, isTabular, namedValues, tables } from "./values.js"

/** A calculator's reply, and what else a page shows of it. */
export interface Outcome {
  readonly envelope: Envelope
  readonly picture?: Picture | undefined
  readonly display: Display
}

const LONGEST_RESULT = 100_000
const LONGEST_REPLY = 20_000
const FIRST_DETAILS = 6

/** Details that the page says in some other way. */
const SAID = new Set([
  "notes",
  "exact",
  "proven",
  "unit",
  "unrounded",
  "expression",
  "solved_for",
  "lines",
  "wrong",
  "unchecked",
  "checked",
  "confirmed",
  "unconfirmed",
])

/** What most people want of the many figures that the statistics calculators give. */
const LEADING = new Set([
  "count",
  "sum",
  "median",
  "sample_sd",
  "intercept",
  "r",
  "r_squared",
  "prediction",
  "significant",
])

const withoutZeros = (decimal: string): string => (decimal.includes(".") ? decimal.replace(/\.?0*$/, "") : decimal)

/** Whether the result is exact. Money is if it equals `unrounded`. For a date or a text, it is `undefined`. */
const isExact = ({ result, details: { exact, unrounded } }: Success): boolean | undefined =>
  typeof exact === "boolean" ? exact : typeof unrounded === "string" ? withoutZeros(result) === unrounded : undefined

const verdict = ({ locale }: Question, answer: Success, isShortened: boolean): Content => {
  const [say, exact] = [words[locale], isExact(answer)]
  if (answer.details["proven"] === false) return markup`<span class="badge unsure">${say.unproven}</span>`
  if (exact === false || isShortened) return markup`<span class="badge">${say.rounded}</span>`
  return exact && markup`<span class="badge exact">${say.exact}</span>`
}

/** The question in a line, so that a person sees what was asked before trusting what was answered. */
const given = (question: Question): Content => {
  const { tool, locale, fields } = question
  const entries = Object.keys(tool.inputSchema().properties).flatMap((name) => {
    const typed = fields.get(name)?.typed
    if (typed === undefined || SETTINGS.has(name) || name === "sheet" || name === "data" || tool.isConfidential)
      return []
    const text = optionName(question, name, typed) ?? leadOut(typed.slice(0, 200).replace(/\r?\n/g, "; "), 60)
    return [[argumentWords(tool, name, locale).label, text] as const]
  })
  return namedValues(entries, "given")
}

/** A matrix of plain numbers. */
const matrixIn = (result: string): ReadonlyArray<unknown> | undefined =>
  /^\[\[[^[\]"]+\](, \[[^[\]"]+\])*\]$/.test(result)
    ? result
        .slice(2, -2)
        .split("], [")
        .map((row) => row.split(", "))
    : undefined

/** The reply as an assistant gets it. */
const allDigits = ({ locale }: Question, { result, details }: Success, showsResult: boolean): Markup => {
  const say = words[locale]
  const { unrounded } = details
  const values = [
    ...(showsResult ? [[say.result, markup`<samp>${clip(result, LONGEST_RESULT)}</samp>`] as const] : []),
    ...(typeof unrounded === "string" ? [[say.unrounded, markup`<code>${unrounded}</code>`] as const] : []),
  ]
  const short = (_: string, value: unknown): unknown => (typeof value === "string" ? clip(value, 2_000) : value)
  const reply = clip(JSON.stringify(details, short, 1), LONGEST_REPLY)
  return fold(say.allDigits, markup`${namedValues(values, "digits")}<pre lang="en">${reply}</pre>`)
}

const permalink = (question: Question): Content => {
  const [address, say] = [ownAddress(question), words[question.locale]]
  const label = question.tool.isConfidential ? say.confidentialLink : say.link
  return address === undefined ? markup`<span>${say.noLink}</span>` : markup`<a href="${address}">${label}</a>`
}

/** A sheet's last value, under its own name. A table is shown where it stands in the sheet. */
const lastValue = (question: Question, { values, span }: Row): Headline | undefined => {
  const [{ name, layout } = {}, other] = values
  if (layout === undefined || other !== undefined) return undefined
  const [bareName] = /^[\p{L}_][\p{L}\d_]*$/u.exec(question.args["sheet"]?.slice(span.start, span.end) ?? "") ?? []
  const named = name ?? bareName ?? words[question.locale].result
  if (layout.kind === "single") {
    const { text, unit, isAbout } = showCell(question, layout.cell)
    return { name: named, text, unit, isShortened: isAbout }
  }
  return { name: named, text: undefined, unit: "", isShortened: false }
}

interface Headline extends Omit<ShownResult, "text"> {
  readonly text: string | undefined
}

/** A link down to the form of a sheet or a draft, since on a phone the form comes after a long answer. */
const editLink = ({ tool, locale }: Question): Content => {
  const [field] = tool.inputSchema().required ?? []
  return (
    (field === "sheet" || tool.name === "check_math") &&
    markup`<a class="edit" href="#field-${field}">${words[locale].edit}</a>`
  )
}

const success = (
  question: Question,
  answer: Success,
  outcome: Outcome,
  onward: Onward | undefined,
): [Markup, Content] => {
  const { tool, locale, args } = question
  const { result, details: all } = answer
  const { sheet: lines, draft: checked } = outcome.display
  const say = words[locale]
  const last = lines?.rows.findLast(({ values }) => values.length > 0)
  const headline =
    (last?.printCount === 0 && lastValue(question, last)) || showResult(tool, args, answer, locale, digitsFor(question))
  const { name, text, unit, isShortened } = headline
  const matrix = tool.name === "matrix" ? matrixIn(result) : undefined
  // The uncertainty is already in a sheet's headline, and a fraction is no use for money.
  const isSaid = (key: string): boolean =>
    SAID.has(key) ||
    (key === "rows" && matrix !== undefined) ||
    (key === "uncertainty" && text?.includes("±") === true) ||
    (key === "fraction" && currencyDecimals(unit) !== undefined)
  const entries = Object.entries(all).filter(([key, value]) => value !== undefined && !isSaid(key))
  const tabular = entries.filter(([key, value]) => isTabular(question, key, value)).map(([key]) => key)
  // Any other detail that repeats the result comes last.
  const rank = ([key, value]: [string, unknown]): number =>
    LEADING.has(key) ? 0 : key === "fraction" || value === result ? 2 : 1
  const plain = entries.filter(([key]) => !tabular.includes(key)).sort((a, b) => rank(a) - rank(b))
  const first = plain.length > FIRST_DETAILS + 2 ? FIRST_DETAILS : plain.length
  const notes = notesIn(all).filter((note) => typeof note === "string" || note.key !== "moreRows")
  const remarks =
    notes.length > 0 &&
    markup`<div class="notes">${notes.map((note) => sentence(explainNote(tool, note, locale)))}</div>`
  const isDraft = isList(all["wrong"])

  const value = matrix
    ? markup`<div role="status">${grid(question, "rows", name, tableOf("rows", matrix))}${unit}</div>`
    : text !== undefined &&
      markup`<p class="result${text.length > 200 ? " longest" : text.length > 24 && " long"}">${isShortened && "≈ "}<output>${clip(text, LONGEST_RESULT)}</output>${unit !== "" && markup` <span class="unit">${unit}</span>`}</p>`
  const card = markup`<div class="heading"><h2>${name}</h2>${onward && editLink(question)}${verdict(question, answer, isShortened)}</div>
${value}
${text !== undefined && text.length > LONGEST_RESULT && markup`<p class="notes">${say.resultCut}</p>`}
${given(question)}
${!isDraft && remarks}
${pastedTable(question)}
${lines && sheet(question, lines, onward === undefined)}
${isDraft && [draft(question, all as CheckDetails, checked?.figures), remarks]}
${details(question, plain.slice(0, first))}
${outcome.picture && figure(outcome.picture, locale)}
${plain.length > first && fold(say.moreDetails, details(question, plain.slice(first)))}
${allDigits(question, answer, matrix !== undefined || text !== result)}
${onward && markup`<p class="actions">${permalink(question)}${"rows" in all && matrix && download(question, answer, "rows", onward)}</p>`}`
  return [card, onward && tables(question, answer, tabular, onward)]
}

/**
 * The answer's own panel, and its tables, which come after the form. With no `onward` it is for the view in a chat, which
 * has no other pages to lead to, and has fields among a sheet's lines.
 */
export const answer = (question: Question, outcome: Outcome, onward?: Onward): [Markup, Content] => {
  const { envelope, display } = outcome
  if (envelope.success) {
    const [card, rest] = success(question, envelope, outcome, onward)
    return [
      markup`<section class="panel" id="answer">\n${onward && markup`<p class="outdated">${words[question.locale].outdated}</p>`}${card}\n</section>`,
      rest,
    ]
  }
  const before = display.sheet && sheet(question, display.sheet, onward === undefined)
  return [
    markup`<section class="panel failed" id="answer">\n${fault(question, envelope, onward !== undefined)}${before}\n</section>`,
    undefined,
  ]
}
