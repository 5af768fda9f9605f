/** Words and suffixes that scale the number before them, each with its power of ten. */
import { note } from "../budget/index.js"
import { say } from "../errors/index.js"
import { matchAt } from "./characters.js"

const ENGLISH = { hundred: 2, thousand: 3, lakh: 5, million: 6, crore: 7, billion: 9, trillion: 12 }

/** In lower case. They may follow a space, and their case does not matter. */
export const SCALE_WORDS: ReadonlyMap<string, number> = new Map([
  ...Object.entries(ENGLISH).flatMap(([word, tens]) => [[word, tens] as const, [`${word}s`, tens] as const]),
  ...Object.entries({ millionen: 6, milliarde: 9, milliarden: 9, 万: 4, 亿: 8, 万亿: 12 }),
])

/** Suffixes that can only be scales. A single letter must touch its number. */
const CERTAIN = new Map(Object.entries({ k: 3, M: 6, mln: 6, Mio: 6, bn: 9, bln: 9, Mrd: 9 }))

/** Case matters. Those that are not certain are also kelvins, bytes, teslas and the like, so only money settles them. */
export const SCALE_SUFFIXES: ReadonlyMap<string, number> = new Map([
  ...CERTAIN,
  ...Object.entries({ K: 3, MM: 6, mn: 6, Mn: 6, B: 9, Bn: 9, T: 12, tn: 12, trn: 12 }),
])

/** Suffixes that are scales only on money. Elsewhere they are units. */
const OF_MONEY = new Map(Object.entries({ m: 6, mm: 6, b: 9 }))

export interface Scale {
  readonly word: string
  readonly tens: number
  /** Whether it is a scale even where the number is not money. */
  readonly isCertain: boolean
  readonly end: number
}

const WORD = /( ?)([a-z]+|[万亿]{1,2})(?![\p{L}\d_(])/iuy

/** The scale that may follow a number which ends at `index`. */
export const scaleAt = (plain: string, index: number): Scale | undefined => {
  const [all, gap, word = ""] = matchAt(WORD, plain, index) ?? []
  const named = SCALE_WORDS.get(word.toLowerCase())
  const tens = named ?? SCALE_SUFFIXES.get(word) ?? OF_MONEY.get(word)
  if (all === undefined || tens === undefined) return undefined
  const isCertain = named !== undefined || (CERTAIN.has(word) && (gap === "" || word.length > 1))
  return { word, tens, isCertain, end: index + all.length }
}

/** Says how a suffix was read. A word needs no note. */
export const noteScale = ({ word, tens }: Scale): void => {
  if (!SCALE_WORDS.has(word.toLowerCase())) note(say("scaleWord", word, `10^${tens}`))
}

export const isGerman = (scale: Scale | undefined): boolean =>
  /^(?:Mio|Mrd|millionen|milliarde)/i.test(scale?.word ?? "")
