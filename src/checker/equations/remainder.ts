/** A division with a remainder: `17 ÷ 5 = 3 R 2`. */
import { Real } from "../../numeric/index.js"
import { type Claim, RIGHT } from "../Claim.js"
import type { Passage } from "../find/Passage.js"
import { FIGURE, readShown, writtenLike } from "../read/Shown.js"

const GAP = String.raw`(?:[ }]|\\[ ,;]|\\text\{){0,6}`
const WORD = String.raw`${GAP}(?:,? ?(?:with )?(?:a )?(?:remainder|rem\.?|Rest)(?: of)?|[Rr]|余|…{1,2})${GAP}`
const ALONE = String.raw`(?=[\d\p{Sc}])(?<![\w.,:/^–−-]|[\d)%] ?[-–+*×÷/] ?|\d )`
const DIVISION = String.raw`${ALONE}(${FIGURE}) ?(?:[÷/:]|\\div) ?(${FIGURE}) ?= ?((${FIGURE})(${WORD})(${FIGURE}))(?![\d/])`
const [DIVISIONS, REMAINDER] = [new RegExp(DIVISION, "gu"), new RegExp(String.raw`^${WORD}\p{Sc}?\d`, "u")]

/** Whether the number that ends here is a quotient, with its remainder after it. */
export const hasRemainder = (passage: Passage, end: number): boolean => REMAINDER.test(passage.after(end))

export function* remainders(passage: Passage): Generator<Claim> {
  if (!/= ?\d[\d,.]{0,20}[^=\d]{0,24}[Rr余…]/.test(passage.text)) return
  for (const match of passage.prose.matchAll(DIVISIONS)) {
    const [all, above = "", below = "", result = "", times = "", word = "", left = ""] = match
    const end = match.index + all.length
    yield passage.claim({ start: match.index, end }, { start: end - result.length, end }, () => {
      const [a, b, quotient, rest] = [above, below, times, left].map((text) => readShown(text, passage.draft.mark))
      // The last three are written out in full, so neither 2.5 nor 3k.
      if (!a?.value.isInteger() || !b?.step.isOne() || !quotient?.step.isOne() || !rest?.step.isOne()) return undefined
      if (a.value.equals(quotient.value.mul(b.value).add(rest.value))) return RIGHT
      const whole = writtenLike(quotient, Real.from(a.value.floorDiv(b.value)))
      return { is: "wrong", computed: whole + word + writtenLike(rest, Real.from(a.value.mod(b.value))) }
    })
  }
}
