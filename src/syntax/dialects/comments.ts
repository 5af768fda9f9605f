/** What an expression may hold that means nothing: comments, and a final semicolon. */
import { matchAt } from "../../text/index.js"
import { syntaxError } from "./mistakes.js"

const COMMENT = new RegExp(
  [
    String.raw`/\*[^]*?\*/`,
    // #FF8800 and #12 are no comments.
    String.raw`#(?![\da-f]+\b)[# ]*\p{L}.*`,
    String.raw`(?<=(?:^|\n)[ \t]{0,40})#(?!\S).*`,
    // Elsewhere // is floored division, unless words follow that are no value.
    String.raw`(?<=(?:^|;)\s{0,40})//.*`,
    String.raw`// *(?!(?:pi|tau|phi)\b)\p{L}{2,}(?: +\p{L}.*|(?= *(?:$|[\r\n])))`,
  ].join("|"),
  "iuy",
)
const FINAL_SEMICOLON = /;(?=\s*(?:$|\/\/.*\s*$|\/\*(?:(?!\*\/)[^])*\*\/\s*$))/y

/** The length of a comment or a final semicolon at `start`, if one is there. */
export const ignoredAt = (plain: string, start: number): number | undefined => {
  const length = (matchAt(COMMENT, plain, start) ?? matchAt(FINAL_SEMICOLON, plain, start))?.[0].length
  if (length !== undefined || !plain.startsWith("/*", start)) return length
  const advice = "End a comment with */. If this is arithmetic, keep only one of / and *."
  throw syntaxError({ start, end: start + 2 }, "This /* starts a comment that is never closed.", advice)
}
