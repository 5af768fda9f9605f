/** Text to the terms that the index holds. */
import { stemmer as english } from "@orama/stemmers/english"
import { stemmer as german } from "@orama/stemmers/german"
import type { Locale } from "../Tool.js"

/** Published lists of stop words drop "between", "until" and "off", which tell one calculator from another. */
const FILLER = new Set(
  `a about all also am an and any are as at be been but by calculate calculator can compute could did do does find for get
  give given had has have he her his i if in into is it its just know like m me my need on or our please s she should so
  some tell than that the their them then there these they this those us want was we were what when which who why will
  with work would you your currently got one two three four five six seven eight nine ten twelve twenty
  auf aus bei berechne berechnen bitte das dem den der des die ein eine einem einen einer eines es für habe hat ich im ist
  kann man mein meine meinem meinen meiner mich mir mit muss oder rechner sich sind und von welche welcher welches wenn werden
  wir wird zu zum zur
  计算器 计算 怎么 如何 帮我 请问 一下 一个 什么 的 了 是 我 和 在 有 要 吗 呢 把 请 求 算`.split(/\s+/),
)
const HAN_FILLER = new RegExp([...FILLER].filter((word) => /^\p{sc=Han}{2}/u.test(word)).join("|"), "g")

const HAN = /\p{sc=Han}/u

/** A run of Chinese, a number with marks inside it, a word, or a sign. */
const PIECE = /\p{sc=Han}+|\d+(?:[-:/.]\d+)+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+|[%=^#°&*+[\p{Sc}]|<</gu

const segmenter = new Intl.Segmenter("zh", { granularity: "word" })

/** Its words of one character, and each pair of neighbours, since a dictionary splits technical terms unreliably. */
const inChinese = (run: string): string[] => [
  ...Array.from(segmenter.segment(run), ({ segment }) => segment).filter(({ length }) => length === 1),
  ...Array.from(run.slice(1), (second, index) => run.charAt(index) + second),
]

/** Only the shape of a number tells a subject: 0:0 is a time, 0-0-0 a date, 0.0.0.0/0 a network, and ten digits a timestamp. */
const shapeOf = (piece: string): string[] => {
  if (/^\d{9,}$/.test(piece)) return ["0".repeat(piece.length)]
  if (/^\d+(?:\.\d+)?$/.test(piece)) return []
  if (/\p{Sc}/u.test(piece)) return ["$"]
  if (/^0x[\da-f]+$/.test(piece)) return ["0x"]
  return [piece.replace(/^\d+|(?<=[-:/.])\d+/g, "0")]
}

/** In lower case, and without filler. Roman numerals are all one word. */
export const wordsOf = (text: string): string[] =>
  (
    text
      .normalize("NFKC")
      .replace(/\b[MDCLXVI]{4,}\b/g, "mmxx")
      .toLowerCase()
      .replace(HAN_FILLER, " ")
      .match(PIECE) ?? []
  )
    .flatMap((piece) => (HAN.test(piece) ? inChinese(piece) : shapeOf(piece)))
    .filter((word) => !FILLER.has(word))

/** Stems that say nothing alone, and something in "how many days", "% of" or "wie viel Prozent". */
const ONLY_IN_PAIRS = new Set(["how", "much", "mani", "of", "to", "wie", "viel"])

export const isSpelled = (word: string): boolean => /^\p{sc=Latin}+$/u.test(word)

/** The terms of some words: the stem of each, and the stems of each two in a row, which stand for a phrase. */
export const termsOf = (words: ReadonlyArray<string>, locale: Locale): string[] => {
  const stems = words.map((word) => (isSpelled(word) ? (locale === "de" ? german : english)(word) : word))
  const telling = stems.filter((stem) => !ONLY_IN_PAIRS.has(stem))
  const pairs = [stems, telling].flatMap((run) => run.slice(1).map((stem, index) => `${run[index] ?? ""} ${stem}`))
  return [...telling, ...new Set(pairs.filter((pair) => !HAN.test(pair)))]
}
