/** Operators that parse, but that a person could have meant in another way. */
import { matchAt } from "../parser/characters.js"
import { BEFORE_BRACKET, isFractionOfPercent } from "../parser/percent.js"
import { ambiguous } from "../errors/raise.js"
import type { Cursor } from "./Cursor.js"
import type { Node } from "./tree.js"

/** Checks the operator of a product, or its next factor if it has none, at the cursor. */
export const checkProduct = (cursor: Cursor): void => {
  const [before, token, sign] = [cursor.peek(-1), cursor.peek(), cursor.spelling()]
  if (sign === "%" && matchAt(BEFORE_BRACKET, cursor.text, token.start)) {
    throw ambiguous(
      "This % could be a percentage or a remainder.",
      `For a percentage, write ${cursor.rewritten(token, "% * ")}. For a remainder, write ${cursor.rewritten(token, " mod ")}.`,
      token,
    )
  }
  if (sign === "√" && cursor.isTight() && before.kind === "superscript" && Number(before.text) > 2) {
    throw ambiguous(
      "The raised number could be a power of what is before it, or the degree of the root.",
      `For a power, write ${cursor.rewritten(token, " * √")}. For a root, write root(x, n).`,
      { start: before.start, end: token.end },
    )
  }
  if (sign !== "/" || cursor.spelling(2) !== "%") return
  const whole = { start: before.start, end: cursor.peek(2).end }
  if (!isFractionOfPercent(cursor.source(whole))) return
  const [above, below] = [before.text, cursor.peek(1).text]
  throw ambiguous(
    "This could be a fraction of one percent, or a division by a percentage.",
    `For the fraction, write ${cursor.rewritten(whole, `(${above}/${below})%`)}. ` +
      `To divide, write ${cursor.rewritten(whole, `${above}/(${below}%)`)}.`,
    whole,
  )
}

const BRACKETED_MONEY = /^(?:\p{Sc}\([\d,.]+\)|\(\p{Sc}[\d,.]+\))$/u

/** Checks a term of a sum, which may be a negative amount as accountants write it: `$(300)` or `($300)`. */
export const checkTerm = (cursor: Cursor, term: Node): void => {
  const written = cursor.source(term)
  if (!BRACKETED_MONEY.test(written)) return
  const amount = written.replace(/[()]/g, "")
  throw ambiguous(
    "An amount in brackets could be negative, as accountants write it.",
    `If it is negative, write ${cursor.rewritten(term, `(-${amount})`)}. If not, write ${cursor.rewritten(term, amount)}.`,
    term,
  )
}
