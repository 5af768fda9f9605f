/** A checked draft: a list of its mistakes, and then its text with each figure marked in its state. */
import type { CheckDetails, FigureState, WrongClaim } from "../../checker/Checker.js"
import { clip, type Span } from "../../errors/index.js"
import { detailName, showDetail, words } from "../languages/index.js"
import { type Question, sourceOf } from "../question.js"
import { leadIn, leadOut } from "./fault.js"
import { type Mark, markedText } from "./markedText.js"
import { bullets, type Content, fold, markup } from "./markup.js"

/** Of a longer draft, only the list of mistakes is shown. */
const WHOLE = 30_000
const REACH = 60
const LONGEST_FIGURE = 200

type Figures = ReadonlyArray<FigureState>

const withoutStars = (text: string): string => text.replaceAll("**", "")

/** The place of what the claim states, or else of the whole claim. */
const statedIn = (text: string, { position, stated }: WrongClaim, figures: Figures): Span => {
  const bare = withoutStars(stated)
  const claim = text.slice(position.start, position.end)
  const figure = figures.findLast(
    ({ state, position: { start, end } }) =>
      state === "wrong" && start >= position.start && end <= position.end && bare.includes(text.slice(start, end)),
  )
  const at = claim.lastIndexOf(bare, (figure?.position.start ?? Infinity) - position.start)
  return at < 0 ? position : { start: position.start + at, end: position.start + at + bare.length }
}

export const draft = (question: Question, { wrong, unchecked }: CheckDetails, figures: Figures = []): Content => {
  const { tool, locale } = question
  const { text } = sourceOf(question, "text")
  const [isShown, say] = [text.length <= WHOLE, words[locale]]
  const flagged = figures.filter(({ state }) => state === "wrong")

  const mistakes = wrong.map((claim, index) => {
    const { computed } = claim
    // A number stays in the draft's own notation.
    const right = /^[A-Z][a-z]+day$/.test(computed) ? showDetail(tool, "weekday", computed, locale).text : computed
    return {
      ...claim,
      id: `wrong-${index + 1}`,
      span: statedIn(text, claim, flagged),
      right: clip(right, LONGEST_FIGURE),
    }
  })
  const findings = mistakes.map(({ id, line, span, right, stated }) => {
    const [before, after] = [
      text.slice(Math.max(0, span.start - 2 * REACH), span.start),
      text.slice(span.end, span.end + 2 * REACH),
    ]
    const around = (part: string): string => part.replace(/ *\| */g, " · ")
    const said = say.correction(right, clip(withoutStars(stated), LONGEST_FIGURE))
    return markup`<li>${isShown ? markup`<a href="#${id}">${said}</a>` : markup`<b>${said}</b>`} <small>${say.line(line)}</small>
<div>${around(leadIn(withoutStars(before.slice(before.lastIndexOf("\n") + 1)), REACH)).replace(/^ · /, "")}<mark>${clip(withoutStars(text.slice(span.start, span.end)), LONGEST_FIGURE)}</mark>${around(leadOut(withoutStars(after.split("\n", 1).join()), REACH / 2)).replace(/ · $/, "")}</div></li>\n`
  })

  // A mistake comes first, so it keeps its place where it overlaps a figure.
  const marks: Mark[] = [
    ...mistakes.map(({ id, span, right }): Mark => ({
      ...span,
      around: (piece, isFirst) =>
        markup`<mark${isFirst && markup` id="${id}"`} title="${say.states.wrong}">${piece}</mark>`,
      after: markup` <ins>${right}</ins>`,
    })),
    ...(isShown ? figures : []).map(({ position, state }): Mark => ({
      ...position,
      around: (piece) => markup`<span class="${state}" title="${say.states[state]}">${piece}</span>`,
    })),
  ]
  const key =
    figures.length > 0 &&
    markup`<p class="states"><mark>${say.states.wrong}</mark> <span class="confirmed">${say.states.confirmed}</span> <span class="unconfirmed">${say.states.unconfirmed}</span></p>`
  const skipped = unchecked.map(
    ({ line, claim, reason }) => markup`${say.line(line)}: <code>${claim}</code> <small lang="en">${reason}</small>`,
  )
  return [
    findings.length > 0 && markup`<ol class="findings">${findings}</ol>`,
    isShown && markup`${key}<div class="draft" tabindex="0">${markedText(text, marks, say.table)}</div>`,
    skipped.length > 0 && fold(detailName(tool, "unchecked", locale), bullets(skipped), true),
  ]
}
