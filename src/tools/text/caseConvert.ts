import { headline } from "../../formulas/text/headline.js"
import { type Casing, rewrite, turkishCasing, usualCasing, wordsOf } from "../../formulas/text/letterCase.js"
import { note, spend } from "../../budget/index.js"
import { quote } from "../../errors/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const cases = [
  "upper",
  "lower",
  "title",
  "headline",
  "sentence",
  "swap",
  "camel",
  "pascal",
  "snake",
  "constant",
  "kebab",
  "train",
  "dot",
] as const
type Case = (typeof cases)[number]

const synonyms: Arg.Aliases<Case> = {
  constant: ["screaming snake", "upper snake"],
  pascal: ["upper camel"],
  camel: ["lower camel"],
  kebab: ["dash"],
  train: ["header"],
  title: ["start", "proper"],
  headline: ["smart title"],
  swap: ["toggle"],
}

const input = {
  text: Arg.text("The text, or names one to a line."),
  to: Arg.choice(
    "The case to convert to. headline is title case that keeps small words small, and acronyms as they are.",
    cases,
    Object.fromEntries(
      cases.map((to) => [to, [to, ...(synonyms[to] ?? [])].flatMap((name) => [name, `${name} case`])]),
    ),
  ),
  turkish: Arg.optional(Arg.flag("Pair i with İ and ı with I, as Turkish and Azerbaijani do.")),
}

type Convert = (text: string, casing: Casing) => string

/** A style of name: how its first word is written, how the others are, and what joins them. */
const identifier =
  (first: keyof Casing, others: keyof Casing, joint: string): Convert =>
  (text, casing) => {
    const symbol = /[^\p{L}\p{M}\p{N}\s_.-]/u.exec(text)
    if (symbol) note(`Punctuation and symbols were left out, the first being ${quote(symbol[0])}.`)
    return rewrite(text, /.+/g, (line) =>
      wordsOf(line)
        .map((word, index) => casing[index === 0 ? first : others](word))
        .join(joint),
    )
  }

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu
const SENTENCE = /[\p{L}\p{N}].*?(?:[.!?]["'”’)]?(?=\s)|$)/gmu

const conversions: Readonly<Record<Case, Convert>> = {
  upper: (text, { upper }) => upper(text),
  lower: (text, { lower }) => lower(text),
  title: (text, { capital }) => rewrite(text, WORD, capital),
  headline,
  sentence: (text, { capital }) => rewrite(text, SENTENCE, capital),
  swap: (text, { lower, upper }) =>
    rewrite(text, /\p{Lu}[\p{Lu}\p{M}]*|\p{Ll}+/gu, (run) => (/^\p{Lu}/u.test(run) ? lower(run) : upper(run))),
  camel: identifier("lower", "capital", ""),
  pascal: identifier("capital", "capital", ""),
  snake: identifier("lower", "lower", "_"),
  constant: identifier("upper", "upper", "_"),
  kebab: identifier("lower", "lower", "-"),
  train: identifier("capital", "capital", "-"),
  dot: identifier("lower", "lower", "."),
}

export const caseConvert: CalculatorTool<typeof input, { readonly changed: boolean }> = defineCalculator({
  name: "case_convert",
  toolset: "text",
  description:
    "Rewrites text in UPPER, lower, Title or Sentence case, or names as camelCase, PascalCase, snake_case, CONSTANT_CASE, kebab-case, Train-Case or dot.case.",
  title: { en: "Convert case", de: "Schreibweise umwandeln", zh: "大小写转换" },
  summary: {
    en: "A text in another letter case, or a name in another programming style.",
    de: "Ein Text in anderer Groß- und Kleinschreibung oder ein Bezeichner in einem anderen Stil.",
    zh: "转换文本的大小写，或转换标识符的命名风格。",
  },
  formula: "letters: Unicode's full case mappings\nnames: split into words, set the case of each, and join them",
  conventions: [
    "upper, lower, title, headline, sentence and swap change only letters. The length may change: ß becomes SS.",
    "title capitalises every word, short ones too. sentence capitalises after . ! ? and line breaks, and knows no proper names.",
    "headline keeps a, an, and, as, at, but, by, en, for, if, in, of, on, or, the, to, v, via and vs small, except at either end of a phrase. A word with a capital or a full stop inside it, such as NASA, iPhone or example.com, is left alone.",
    "The other styles convert each line as one name, and drop its punctuation. Words part there and at capitals: XMLHttpRequest is XML, Http and Request. A digit stays with the word before it.",
    "The text is at most 1 MiB. More than about 100,000 words, or 50,000 names, may have to be sent in parts.",
  ],
  input,
  examples: [
    {
      args: { text: "XMLHttpRequest", to: "snake" },
      result: "xml_http_request",
      source: "Python's inflection: underscore",
    },
    { args: { text: "Straße", to: "upper" }, result: "STRASSE", source: "Python: str.upper" },
  ],
  run: ({ text, to, turkish }) => {
    spend(30 * text.length)
    const result = conversions[to](text, turkish ? turkishCasing : usualCasing)
    return { result, details: { changed: result !== text } }
  },
})
