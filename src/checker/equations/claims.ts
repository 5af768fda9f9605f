/** Equations and chains, plain or in LaTeX: `3 × $19.99 = $59.97`. Each link of a chain is a claim. */
import { type Claim, RIGHT, unchecked, type Verdict } from "../Claim.js"
import { HEDGED } from "../find/cues.js"
import type { Passage } from "../find/Passage.js"
import { chainsIn } from "./chains.js"
import { doubtAbout, isPartOfMore } from "./doubts.js"
import { judgeSides } from "./judge.js"
import { piecesOf } from "./pieces.js"
import { hasRemainder, remainders } from "./remainder.js"
import { loneFigure, partOf, type Run, runsOf } from "./runs.js"
import { holdsAsMeant, type Link } from "./shorthand.js"
import { Side } from "./Side.js"

const RELATION = /[=＝≈≃≅~]|\\(?:approx|sim|cong|doteq)|equal|[\d)] is [\p{Sc}\dar]/u
/** Words that may stand between the sign and the result. */
const BEFORE_RESULT = /^(?:about|around|roughly|approx\S*|nearly|almost|exactly|only|just|a|total|of|ca|etwa|大?约)$/

/** Two numbers are a claim if they are one quantity in two forms. `1 = on` is none, and two units are left to the search. */
const judgeLink = (
  { passage: { draft }, rough, earlier, isReversed, goesOn }: Link,
  left: Side,
  right: Side,
): Verdict | undefined => {
  const [a, b, { run, label }] = [left.lone, right.lone, left]
  if (a && b) {
    const isFraction = b.isPercent && !a.isPercent && a.value.compare(1) < 0
    if (!earlier && !/10[\^⁰¹²³⁴-⁹⁻]/.test(a.text) && !((rough || isFraction) && a.places > 0)) return undefined
    const verdict = judgeSides(left, right, draft, { rough, strict: !rough })
    const isAlike = (label === right.label || (label === "" && b.isPercent)) && a.isMoney === b.isMoney
    return verdict === RIGHT || isAlike ? verdict : undefined
  }
  if (!isReversed) return judgeSides(left, right, draft, { rough })
  // In "Day 3 = 4 × 5" and "2 boxes = 2 × 12", the number only names what is worked out.
  const verdict = judgeSides(right, left, draft, { rough })
  const isNamed = label !== "" || !run.isFirst || goesOn || (run.before.length > 0 && !run.terms[0].atoms[0]?.isMaths)
  return verdict === RIGHT || !(isNamed || a?.isPercent) ? verdict : undefined
}

const settle = (link: Link, first: Run, second: Run): Verdict | undefined => {
  const { passage } = link
  const isWhole = !isPartOfMore(first, second, passage)
  if (hasRemainder(passage, second.end) || (!isWhole && loneFigure(first))) return undefined
  const [left, right] = [new Side(first, passage), new Side(second, passage)]
  const verdict = judgeLink(link, left, right)
  if (verdict?.is !== "wrong") return verdict
  if (!isWhole) return undefined
  if (holdsAsMeant(link, left, right)) return RIGHT
  const doubt = doubtAbout(left, right, (verdict.value ?? left.plain.value).toNumber(), passage)
  return doubt === undefined ? verdict : unchecked(doubt)
}

/** Without the number of a heading, as in "Step 2 - 72 + 19". */
const withoutHeading = (run: Run): Run => {
  const sign = run.terms[1]?.operator
  const isNumbered = /^(?:Step|Day|Week|Month|Year|Item|Option|Part|Question|Case)$/.test(run.before.at(-1)?.text ?? "")
  const [body] = isNumbered && sign?.isSpaced && "-/".includes(sign.text) ? partOf(run, run.terms.slice(1)) : []
  return body ? { ...body, before: [], start: body.terms[0].atoms[0]?.start ?? run.start } : run
}

export function* equations(passage: Passage): Generator<Claim> {
  if (!RELATION.test(passage.text)) return
  yield* remainders(passage)
  for (const { sides, relations } of chainsIn(piecesOf(passage))) {
    let runs = runsOf(sides[0] ?? [])
    let earlier: Run | undefined
    for (const [index, relation] of relations.entries()) {
      const last = runs.at(-1)
      const left = last && withoutHeading(last)
      if (runs.length !== 1) earlier = undefined
      runs = runsOf(sides[index + 1] ?? [])
      const [right] = runs
      // "is" must follow something that can only be a calculation, unlike a size, a score or a date.
      const isCalculation =
        left?.terms.every(({ label }) => label.length === 0) &&
        left.terms.some(({ operator }) => operator?.isSpaced && operator.text !== "-")
      const isLink =
        left &&
        !left.next &&
        right &&
        right.before.every(({ text }) => BEFORE_RESULT.test(text)) &&
        (relation.text !== "is" || isCalculation)
      if (isLink) {
        const rough = relation.text === "≈" || HEDGED.test(passage.before(right.start, 20))
        // In 63 = 9 × 7, the number on the left is the result.
        const isReversed = !earlier && loneFigure(left) !== undefined && loneFigure(right) === undefined
        const link: Link = { passage, earlier, rough, isReversed, goesOn: index + 1 < relations.length }
        const stated = isReversed ? left : right
        yield passage.claim({ start: left.start, end: right.end }, loneFigure(stated) ?? stated, () =>
          settle(link, left, right),
        )
      }
      earlier = isLink ? left : undefined
    }
  }
}
