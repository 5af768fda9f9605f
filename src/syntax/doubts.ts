/** Operators that parse, but that a person could have meant in another way. */
import { matchAt } from "../parser/characters.js"
import { BEFORE_BRACKET, isFractionOfPercent } from "../parser/percent.js"
import { ambiguous } from "../errors/raise.js"
import type { Cursor } from "./Cursor.js"

/** Checks the operator of a product, or its next factor if it has none, at the cursor. */
export const checkProduct = (cursor: Cursor): void => {
  const [before, token, sign] = [cursor.peek(-1), cursor.peek(), cursor.spelling()]
  if (sign === "%" && !cursor.isPython && matchAt(BEFORE_BRACKET, cursor.text, token.start)) {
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
