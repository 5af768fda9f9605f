import { countGraphemes, withPlainLineEnds } from "../../formulas/text/graphemes.js"
import { caseless, toNfc, countMatches, countOccurrences } from "../../formulas/text/occurrences.js"
import { note } from "../../budget/index.js"
import { inArgument, tooMuch } from "../../errors/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const units = [
  "graphemes",
  "graphemes_without_spaces",
  "words",
  "lines",
  "code_points",
  "utf16_units",
  "bytes",
] as const

const input = {
  text: Arg.text("The text to count."),
  find: Arg.optional(Arg.text("A letter, word or phrase whose occurrences to count. Not a pattern.")),
  ignore_case: Arg.optional(Arg.flag("Let find match in either case.")),
  whole_word: Arg.optional(Arg.flag("Count find only where it is not part of a longer word.")),
  overlapping: Arg.optional(Arg.flag("Count matches that overlap: aa is in aaa twice.")),
  unit: Arg.optional(
    Arg.choice("The count to give as result. Default: the occurrences of find, or else graphemes.", units, {
      graphemes: ["characters", "chars"],
      words: ["word"],
      lines: ["line"],
      bytes: ["utf8"],
      utf16_units: ["utf16"],
    }),
  ),
}

type Details = Texts<(typeof units)[number], "occurrences">

const IDEOGRAPHIC = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー"
const WORD = `[${IDEOGRAPHIC}]|[\\p{L}\\p{N}][^\\p{White_Space}\\u200B—，。、；：！？${IDEOGRAPHIC}]*`

const countWords = (text: string): number => {
  if (new RegExp(`[${IDEOGRAPHIC}]`, "u").test(text)) note("Each Chinese or Japanese character counts as one word.")
  if (/[\u0E01-\u0EFF\u1000-\u109F\u1780-\u17FF]/.test(text)) {
    note("Thai, Lao, Khmer and Burmese put no spaces between words, so words counts their phrases.")
  }
  return countMatches(text, new RegExp(WORD, "gu"))
}

/** Past 250 units, V8's string search can take the product of the two lengths. */
const LONGEST_FIND = 200

const occurrencesOf = (find: string, args: Decoded<typeof input>): number => {
  Arg.utf8(find, "find")
  const phrase = inArgument("find", () => toNfc(withPlainLineEnds(find)))
  if (phrase.length > LONGEST_FIND) {
    throw tooMuch(`find is longer than ${LONGEST_FIND} characters.`, "Search for a shorter part of it.", "find")
  }
  const text = withPlainLineEnds(inArgument("text", () => toNfc(args.text)))
  const rules = { overlapping: args.overlapping ?? false, wholeWord: args.whole_word ?? false }
  const inAnyCase = (): number => countOccurrences(caseless(text), caseless(phrase), rules)
  if (args.ignore_case) return inAnyCase()
  const count = countOccurrences(text, phrase, rules)
  const other = args.ignore_case === undefined ? inAnyCase() : count
  if (other !== count) note(`Case was matched. With ignore_case, the count is ${other}.`)
  return count
}

export const textCount: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "text_count",
  toolset: "text",
  description:
    "Counts the characters, words, lines and bytes of a text, and how often a letter or phrase occurs. result is the occurrences of find, or else the characters as a reader sees them.",
  title: { en: "Count text", de: "Text zählen", zh: "字数统计" },
  summary: {
    en: "The characters, words, lines and bytes of a text, and how often something occurs in it.",
    de: "Die Zeichen, Wörter, Zeilen und Bytes eines Textes und wie oft etwas darin vorkommt.",
    zh: "统计文本的字符数、词数、行数和字节数，以及某段内容出现的次数。",
  },
  formula:
    "graphemes = extended grapheme clusters (UAX #29)\nwords = runs between spaces that hold a letter or a digit\nbytes = the length in UTF-8",
  conventions: [
    "A grapheme is what a reader sees as one character: a letter with its accents, a flag, a family emoji, or CR LF.",
    "well-known and don't are one word each, and an em dash parts words. Each Chinese or Japanese character is a word.",
    "A line ends at LF, CR or CR LF. A final line break starts no new line, and the empty text has no lines.",
    "find is at most 200 characters. It matches however accents and line ends were typed, in the same case and without overlap unless asked.",
    "The text is at most 1 MiB. More than about 100,000 emoji or characters with combining marks must be sent in parts.",
  ],
  input,
  examples: [
    {
      args: { text: "strawberry 👨‍👩‍👧", find: "r" },
      result: "3",
      details: { graphemes: "12", code_points: "16", bytes: "29", occurrences: "3" },
      source: "Python: str.count, len and the regex module's \\X",
    },
    {
      args: { text: "It's a well-known fact.\nCount it!\n", unit: "words" },
      result: "6",
      details: { lines: "2", bytes: "34" },
      source: "GNU wc",
    },
  ],
  run: (args) => {
    const { text, find, ignore_case, whole_word, overlapping, unit } = args
    if (find === undefined) Arg.unused({ ignore_case, whole_word, overlapping }, "without find")
    const bytes = Arg.utf8(text).length
    const plain = withPlainLineEnds(text)
    const graphemes = countGraphemes(plain)
    const counts = {
      graphemes: String(graphemes),
      graphemes_without_spaces: String(graphemes - countMatches(plain, /\p{White_Space}/gu)),
      words: String(countWords(plain)),
      lines: String(countMatches(plain, /\n/g) + (plain === "" || plain.endsWith("\n") ? 0 : 1)),
      code_points: String(text.length - countMatches(text, /[\uD800-\uDBFF]/g)),
      utf16_units: String(text.length),
      bytes: String(bytes),
    }
    if (find === undefined) return { result: counts[unit ?? "graphemes"], details: counts }
    const occurrences = String(occurrencesOf(find, args))
    return { result: unit ? counts[unit] : occurrences, details: { ...counts, occurrences } }
  },
})
