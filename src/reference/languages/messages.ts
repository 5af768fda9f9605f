/** Errors and notes in a page's language. */
import {
  clip,
  isPhrase,
  type MessageKey,
  type Phrase,
  type Sentence as Said,
  sentencesIn,
  textOf,
} from "../../errors/index.js"
import { calculators } from "../../tools/catalogue.js"
import type { Failure } from "../../tools/envelope.js"
import type { GuidedTool, Locale } from "../../tools/Tool.js"
import { writeField } from "./fields.js"
import { argumentWords, detailName } from "./names.js"
import { showNumber, showUnits } from "./show.js"
import { lookUp, vocabularies } from "./words/index.js"

/** `backticks` mark code. `lang` is English where there is no translation. */
export interface Sentence {
  readonly text: string
  readonly lang: Locale
}

export interface Explained {
  readonly title: string
  readonly sentences: ReadonlyArray<Sentence>
}

/**
 * A phrase in words for a person. In a language's sentence, {0} is the first value. {0:field} is an argument's label,
 * {0:code} a user's text, {0:number} a decimal, {0:unit} a unit's name, {0:options} spellings to choose from,
 * {0:english} an English remark, and {0:sentence} another message. It is `undefined` if that other has no key, or if the
 * form has no such field.
 */
export const translated = <R>(tool: GuidedTool<R>, said: Said, locale: Locale): string | undefined => {
  if (!isPhrase(said)) return undefined
  const filled = (value: Phrase["values"][number] = "", kind?: string): string | undefined => {
    if (isPhrase(value)) return translated(tool, value, locale)
    if (kind === "sentence") return undefined
    if (kind === "code") return `\`${clip(String(value), 60)}\``
    if (kind === "unit") return showUnits(String(value), locale, "1")
    if (kind === "english") return inEnglish(tool, String(value), locale).text
    if (kind === "options")
      return new Intl.ListFormat(locale, { type: "disjunction" }).format(
        String(value)
          .split(/, | or /)
          .map((one) => `\`${one}\``),
      )
    if (kind === "number" || typeof value === "number") return showNumber(String(value), locale).text
    const names = [value].flat()
    if (kind !== "field") return names.join(", ")
    if (!names.every((name) => lookUp(tool.inputSchema().properties, name))) return undefined
    return names.map((name) => argumentWords(tool, name, locale).label).join(", ")
  }
  const own = vocabularies[locale].sentences[said.key]
  if (own === undefined) return said.text
  const parts = own.split(/\{(.+?)\}/).map((part, index) => {
    const [place, kind] = part.split(":")
    return index % 2 === 0 ? part : filled(said.values[Number(place)], kind)
  })
  return parts.includes(undefined) ? undefined : parts.join("")
}

/** Of a rewrite of several lines, those that differ from the text that it mends. */
const mendedLines = (rewrite: string, source: string): string => {
  const [lines, before] = [rewrite.split(/\r?\n/), new Set(source.split(/\r?\n/))]
  const changed = lines.filter((line) => !before.has(line))
  return changed.length === 0 ? rewrite : changed.join("\n")
}

/** An English sentence with labels for code names, and with its rewrites as this form would read them. */
const inEnglish = <R>(tool: GuidedTool<R>, sentence: string, locale: Locale, argument = "", source = ""): Sentence => {
  const text = sentence.replace(
    /`([^`]*)`|"[^"]*"|\bdetails\.(\w+)|\b[a-z]+(?:_[a-z\d]+)+\b/g,
    (name, rewrite?: string, detail?: string) => {
      if (rewrite !== undefined) return `\`${writeField(tool, argument, mendedLines(rewrite, source), locale)}\``
      if (detail !== undefined) return `“${detailName(tool, detail, locale)}”`
      const isField = lookUp(tool.inputSchema().properties, name) !== undefined
      const label = isField ? argumentWords(tool, name, locale).label : calculators.get(name)?.guide.title[locale]
      return label === undefined ? name : `“${label}”`
    },
  )
  return { text, lang: "en" }
}

/** The messages whose suggestions mend what was typed. The others' are about calls and arguments, which a form does not have. */
// prettier-ignore
const ON_TEXT: ReadonlyArray<MessageKey> = [
  "unclosed", "unopened", "rangeOrArithmetic", "notDefined",
  "notAUnit", "unknownUnit", "noUnit", "notAddable", "notConvertible", "plainAndUnit",
]
const ON_EXPRESSIONS: ReadonlyArray<MessageKey> = [...ON_TEXT, "notANumber", "unknownFunction", "stray"]

/** A message without the place in a list that leads it, as "Item 2:" does. */
const innermost = (phrase: Phrase): Phrase => {
  const last = phrase.values.at(-1)
  return isPhrase(last) ? innermost(last) : phrase
}

/** `source` is the text of the field at fault, as the calculator got it. */
export const explainError = <R>(
  tool: GuidedTool<R>,
  error: Failure["error"],
  locale: Locale,
  source = "",
): Explained => {
  const { errors } = vocabularies[locale]
  const { type, message, suggestion, argument } = error
  const [title = "", advice = ""] = lookUp(errors, type) ?? errors.InternalError
  const own = (text: string): Sentence => ({ text, lang: locale })
  // A field's reader refuses in the page's language.
  if ("lang" in error) return { title, sentences: [message, suggestion].map(own) }
  const english = (sentence: string): Sentence => inEnglish(tool, sentence, locale, argument, source)
  const [cause = message, remedy = suggestion] = sentencesIn(error)
  const [said, guess] = [cause, remedy].map((sentence) => translated(tool, sentence, locale))
  if (said === undefined)
    return { title, sentences: [...(locale === "en" ? [] : [own(advice)]), english(message), english(suggestion)] }
  const isAdvised =
    isPhrase(cause) &&
    ("expression" in tool.inputSchema().properties ? ON_EXPRESSIONS : ON_TEXT).includes(innermost(cause).key)
  return {
    title,
    sentences: [own(said), ...(guess ? [own(guess)] : isAdvised && locale === "en" ? [english(suggestion)] : [])],
  }
}

export const explainNote = <R>(tool: GuidedTool<R>, note: Said, locale: Locale): Sentence => {
  const text = translated(tool, note, locale)
  return text === undefined ? inEnglish(tool, textOf(note), locale) : { text, lang: locale }
}
