/** Reads a query as words. */
import { InvalidArgument, LimitExceeded } from "../../errors/index.js"
import { checkLabel } from "./checks.js"
import { fold } from "./folding.js"

const MOST_WORDS = 32
const BETWEEN_WORDS = /[\s\p{Cc}，、。；]+/u
/** The quotes, brackets and sentence marks around a word. The signs of C++, C#, .env and --force are not among them. */
const WRAPPING = /^["'`*¿¡\p{Ps}\p{Pi}\p{Pf}]+|["'`*.,:;!?\p{Pe}\p{Pi}\p{Pf}]+$/gu
/** Stripping the `)` of `main()` leaves a `(` at the end, which must go too. */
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
