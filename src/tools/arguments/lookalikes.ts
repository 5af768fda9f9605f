/** Text in a numeric argument that parses as arithmetic, and is likely to be something else. */
import { ambiguous, corrected, type Phrase, quote, say } from "../../errors/index.js"
import { isDate } from "../../text/index.js"

const AMOUNT = String.raw`\p{Sc}?\d[\d,.]*[kKM%\p{Sc}]?`
/** A range, a score, a month, a telephone number, a time with its offset, or a mixed number. `1-0.05` is none. */
const HYPHENATED = new RegExp(
  String.raw`^(?!1-0?\.\d+$)[-+]?${AMOUNT}(?:(?: ?-${AMOUNT})+(?:/\d+)?| ?\+0\d+| \+\d{4})$`,
  "u",
)
const BRACKETED = /^\([\d.,]+ ?(?:%|bps?|[kM])?\)$/
const REMARK = /^-?[\d,.]+ ?\([\d,.]+%?\)$|^\(\d+\) ?[\d,.]+$/
/** Two rates around a hyphen. `5-7%` may be a range, but `7%-5%` and `1-21%` are subtractions. */
const RATES = /^([\d.]+)(%?) ?-([\d.]+)%$/

/** Throws unless `plain`, the folded and trimmed `text`, is only a number or arithmetic. */
export const checkIsArithmetic = (text: string, plain: string): void => {
  if (plain.length > 100) return
  const position = { start: 0, end: text.length }
  const refuse = (what: string | Phrase, other: string, arithmetic: string): never => {
    throw ambiguous(
      typeof what !== "string" ? what : `${quote(plain)} could be ${what}, or arithmetic.`,
      `${other} For arithmetic, send ${corrected(text, position, arithmetic)}.`,
      position,
    )
  }
  if (HYPHENATED.test(plain)) {
    const [, first, sign, second] = RATES.exec(plain) ?? []
    if (sign === "%" ? Number(first) > Number(second) : first === "1" && Number(second) >= 10) return
    const spaced = plain.replace(/(?<=.) ?([-+])(?:0+(?=\d))?/g, " $1 ")
    if (!plain.includes("/")) refuse(say("rangeOrArithmetic", plain), "Send one number.", spaced)
    refuse(
      "a mixed number",
      `For a mixed number, send ${corrected(text, position, plain.replace(/(?<=\d) ?-/, " "))}.`,
      spaced,
    )
  }
  if (/^\d\d?\/\d\d?\/\d$/.test(plain) || (/^[\d/]+$/.test(plain) && isDate(plain)))
    refuse(
      "a date or a season",
      "Send a number, such as a count of days.",
      plain.replace(/\b0(?=\d)/g, "").replaceAll("/", " / "),
    )
  if (BRACKETED.test(plain)) {
    const inner = plain.slice(1, -1)
    refuse("a negative number", `If it is negative, send ${corrected(text, position, `-${inner}`)}.`, inner)
  }
  if (REMARK.test(plain))
    refuse(
      "a number with a remark or a label",
      "Send the number alone.",
      plain.replace(/(?<=\d) ?(?=\()|(?<=\)) ?(?=\d)/, " * "),
    )
}
