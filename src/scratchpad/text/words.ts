/**
 * What a word is, for the index and for queries alike. The index holds the output of `tokens`, so a change to it or to
 * `fold` needs a new format version that marks every pad as unindexed.
 */
import { InvalidArgument, LimitExceeded } from "../../errors/index.js"
import { checkLabel } from "./checks.js"

/** Normalising takes quadratic time on a run of marks, and no language stacks this many. */
const STACKED_MARKS = /([\p{M}\uFF9E\uFF9F]{16})[\p{M}\uFF9E\uFF9F]+/gu
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu
/** Ligatures, and full-width and half-width forms. Some other compatibility characters expand eighteenfold. */
const WIDTH_FORMS = /[\uFB00-\uFB06\uFF01-\uFFEE]+/g

/** Text without the differences that a search ignores. It keeps every newline, so lines keep their numbers. */
export const fold = (text: string): string =>
  text
    .replace(INVISIBLE, "")
    .replace(STACKED_MARKS, "$1")
    .replace(WIDTH_FORMS, (forms) => forms.normalize("NFKC"))
    .toLowerCase()
    .normalize("NFC")
    .replaceAll("ς", "σ")
    .replaceAll("’", "'")

const [SPACE, LETTER, SINGLE] = [1, 2, 3]
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}]/u

const classify = (character: string): number => {
  if (/[\s\p{Cc}]/u.test(character)) return SPACE
  return /[\p{L}\p{N}\p{M}]/u.test(character) && !UNSPACED_SCRIPT.test(character) ? LETTER : SINGLE
}

/** The kind of each code point that has been seen. */
const kinds = new Uint8Array(0x110000)

/** Letters and digits join into one token. Any other visible character, be it 中 or +, is a token by itself. */
const kindOf = (codePoint: number): number => (kinds[codePoint] ||= classify(String.fromCodePoint(codePoint)))

const codePointBefore = (text: string, offset: number): number => {
  const pair = text.codePointAt(offset - 2) ?? 0
  return pair > 0xffff ? pair : text.charCodeAt(offset - 1)
}

/** Whether `offset` is inside a token of folded text. */
export const splitsToken = (text: string, offset: number): boolean => {
  if (offset === 0 || offset === text.length) return false
  const before = text.charCodeAt(offset - 1)
  const after = text.charCodeAt(offset)
  return (
    kindOf(before < 0xd800 ? before : codePointBefore(text, offset)) === LETTER &&
    kindOf(after < 0xd800 ? after : (text.codePointAt(offset) ?? 0)) === LETTER
  )
}

/** The tokens of folded text, with a space between each two. */
export const tokens = (text: string): string => {
  const spaced = Buffer.allocUnsafe(text.length * 4)
  let length = 0
  for (let at = 0, previous = SPACE; at < text.length; at++) {
    const codePoint = text.codePointAt(at) ?? 0
    const kind = kindOf(codePoint)
    if (kind !== SPACE) {
      if (length > 0 && !(kind === LETTER && previous === LETTER)) length = spaced.writeUInt16LE(0x20, length)
      if (codePoint > 0xffff) length = spaced.writeUInt16LE(text.charCodeAt(at++), length)
      length = spaced.writeUInt16LE(text.charCodeAt(at), length)
    }
    previous = kind
  }
  return spaced.toString("utf16le", 0, length)
}

const MOST_WORDS = 32
const BETWEEN_WORDS = /[\s\p{Cc}，、。；]+/u
/** The quotes, brackets and sentence marks around a word. The signs of C++, C#, .env and --force are not among them. */
const WRAPPING = /^["'`*¿¡\p{Ps}\p{Pi}\p{Pf}]+|["'`*.,:;!?\p{Pe}\p{Pi}\p{Pf}]+$/gu
/** A closing bracket goes, so an opening one that it leaves at the end must too: `main()`. */
const LEFT_OPEN = /\p{Ps}+$/u

/** The distinct folded words of a query. Bare punctuation is a word only in a query that has no other. */
export const wordsOf = (query: string): ReadonlyArray<string> => {
  checkLabel("query", query, 1_000)
  const parts = query.split(BETWEEN_WORDS).flatMap((part) => fold(part).match(/\S+/g) ?? [])
  const proper = parts.filter((part) => /\P{P}/u.test(part))
  const bare = (part: string): string => part.replace(WRAPPING, "").replace(LEFT_OPEN, "") || part
  const words = [...new Set(proper.length > 0 ? proper.map(bare) : parts)]
  if (words.length === 0) {
    throw new InvalidArgument({ message: "query is blank.", suggestion: "Send a word to look for.", argument: "query" })
  }
  if (words.length <= MOST_WORDS) return words
  throw new LimitExceeded({
    message: `The query has ${words.length} words, and the limit is ${MOST_WORDS}.`,
    suggestion: "Every word must match, so send only the few that matter.",
    argument: "query",
  })
}
