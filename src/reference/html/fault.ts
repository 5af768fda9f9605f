/** An error as a person reads it, with its place marked. */
import { clip, type Span } from "../../errors/index.js"
import type { Failure } from "../../tools/envelope.js"
import { argumentWords, explainError, type Sentence, typedSpan, words } from "../languages/index.js"
import { type Question, sourceOf } from "../question.js"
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

export const fault = (question: Question, failure: Failure, hasForm: boolean): Markup => {
  const { title, sentences } = explainError(question.tool, failure.error, question.locale)
  const name = faultIn(question, failure)
  return markup`<div role="alert">
<h2>${title}</h2>
${name !== undefined && place(question, name, failure.error.position, hasForm)}
<div id="fault">${sentences.map(sentence)}</div>
</div>`
}
