/** An error as a person reads it, with its place marked. */
import { clip, type Span } from "../../errors/index.js"
import { calculators } from "../../tools/catalogue.js"
import { type Failure, fixFor } from "../../tools/envelope.js"
import { argumentWords, explainError, type Sentence, typedSpan, words } from "../languages/index.js"
import { addressOf, fromForm, ownAddress, type Question, sourceOf } from "../question.js"
import { type Content, type Markup, markup, prose } from "./markup.js"

/** Little enough that the mark and the message are on a phone's first screen. */
const REACH = 80
const LINES = 2

/** The end of the text before a mark. */
export const leadIn = (text: string, reach = REACH, lines = LINES): string => {
  const kept = text
    .slice(-reach)
    .replace(/^[\uDC00-\uDFFF]/, "")
    .split("\n")
    .slice(-lines - 1)
    .join("\n")
  return kept.length < text.length ? `…${kept}` : kept
}

/** The start of the text after one. */
export const leadOut = (text: string, reach = REACH, lines = LINES): string =>
  clip(text, Math.min(reach, text.split("\n", lines + 1).join("\n").length))

const marked = (text: string, { start, end }: Span): Markup =>
  markup`<pre>\n${leadIn(text.slice(0, start))}<mark>${leadOut(text.slice(start, end))}</mark>${leadOut(text.slice(end))}</pre>`

export const sentence = ({ text, lang }: Sentence): Markup => markup`<p lang="${lang}">${prose(text)}</p>`

/** The field at fault. An error in an expression or a sheet does not name it, since there is only the one. */
export const faultIn = ({ tool }: Question, { error }: Failure): string | undefined => {
  const { required = [], properties } = tool.inputSchema()
  const name = error.argument ?? (required.length === 1 && error.position ? required[0] : undefined)
  return name !== undefined && Object.hasOwn(properties, name) ? name : undefined
}

const place = (question: Question, name: string, position: Span | undefined, hasForm: boolean): Content => {
  const { tool, locale, failure } = question
  const source = sourceOf(question, name)
  // A form that could not be read has its position in the text as typed.
  const span = position && (failure ? position : typedSpan(source, position))
  const line = span && source.typed.includes("\n") && source.typed.slice(0, span.start).split("\n").length
  const { label } = argumentWords(tool, name, locale)
  return markup`<p>${hasForm ? markup`<a href="#field-${name}">${label}</a>` : label}${line && ` · ${words[locale].line(line)}`}</p>
${span && marked(source.typed, span)}`
}

/** The calculator that takes what this one refused, with the input. A worksheet takes names and units. */
const elsewhere = (question: Question, failure: Failure, name: string): Content => {
  const { tool, locale, args } = question
  const hasWords = failure.error.type === "UnknownName" && name === "expression"
  const other = calculators.get(fixFor(failure)?.tool ?? (hasWords ? "calculate" : ""))
  if (other === undefined || other === tool) return undefined
  const { required: [only, second] = [] } = other.inputSchema()
  const isCarried = only !== undefined && second === undefined && !other.isConfidential && !tool.isConfidential
  const address = (isCarried && addressOf(other.name, { [only]: args[name] ?? "" })) || other.name
  return markup`<a href="${address}">${words[locale].tryIn(other.guide.title[locale])}</a>`
}

/** A link for each way to read a field that has two. */
const readings = ({ tool, locale, fields }: Question, name: string): Content[] =>
  (tool.isConfidential ? [] : (fields.get(name)?.choices ?? [])).map(([reading, mended]) => {
    const typed = [...fields].map(([key, field]): [string, string] => [key, key === name ? mended : field.typed])
    const address = ownAddress(fromForm(tool, locale, new URLSearchParams(typed)))
    return address !== undefined && markup`<a href="${address}">${reading}</a>`
  })

/** Without a form, there are no other pages to lead to either. */
export const fault = (question: Question, failure: Failure, hasForm: boolean): Markup => {
  const { tool, locale } = question
  const name = faultIn(question, failure)
  const { title, sentences } = explainError(tool, failure.error, locale, sourceOf(question, name ?? "").text)
  const other = hasForm && name !== undefined && elsewhere(question, failure, name)
  const ways = [other, ...(hasForm && name !== undefined ? readings(question, name) : [])].filter(Boolean)
  // The title, the mark and the link say all that there is to say of input that belongs to another calculator.
  const isSaid = other && failure.error.type === "UnsupportedOperation"
  return markup`<div role="alert">
<h2>${title}</h2>
${name !== undefined && place(question, name, failure.error.position, hasForm)}
<div id="fault">${!isSaid && sentences.map(sentence)}${ways.length > 0 && markup`<p class="ways">${ways}</p>`}</div>
</div>`
}
