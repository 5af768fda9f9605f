/** The last stage: the account as a reply. */
import { asNotes, clip, grouped, say, type Span } from "../errors/index.js"
import type { CheckAnswer, FigureState } from "./Checker.js"
import type { Findings } from "./find/index.js"
import type { Account, Remark } from "./judge/Account.js"
import { checkLimits } from "./limits.js"

const count = (text: string, part: string): number => text.split(part).length - 1

/** A claim that ends inside bold type or braces takes in their closing marks, and likewise at its start. */
const balanced = (text: string, { start, end }: Span): Span => {
  const claim = text.slice(start, end)
  const braces = /^\}*/.exec(text.slice(end, end + Math.max(0, count(claim, "{") - count(claim, "}"))))?.[0].length ?? 0
  const isBoldAtBothEnds = claim.includes("**") && text.endsWith("**", start) && text.startsWith("**", end)
  if (isBoldAtBothEnds) return { start: start - 2, end: end + 2 }
  if (count(claim, "**") % 2 === 0) return { start, end: end + braces }
  if (text.startsWith("**", end)) return { start, end: end + 2 }
  return { start: text.endsWith("**", start) ? start - 2 : start, end }
}

const inOrder = (remarks: ReadonlyArray<Remark>): Remark[] =>
  remarks.toSorted((a, b) => a.position.start - b.position.start)

export const report = ({ draft, figures: all }: Findings, account: Account): CheckAnswer => {
  const { text } = draft
  const quoted = ({ start, end }: Span): string => clip(text.slice(start, end), checkLimits.quoted)
  const placed = ({ position: claim }: Remark) => {
    const from = text.endsWith("from ", claim.start) ? 5 : 0
    const closing = /\([^)]*$/.test(quoted(claim))
      ? /^[^()\n]{0,16}\)/.exec(text.slice(claim.end, claim.end + 17))
      : null
    const position = balanced(text, { start: claim.start - from, end: claim.end + (closing?.[0].length ?? 0) })
    return { position, line: draft.lineAt(position.start), claim: quoted(position) }
  }
  const wrong = inOrder(account.wrong).map((remark) => ({
    ...placed(remark),
    stated: quoted(balanced(text, remark.stated)),
    computed: remark.text,
  }))
  const unchecked = inOrder(account.unchecked)
    .slice(0, checkLimits.unchecked)
    .map((remark) => ({ ...placed(remark), reason: remark.text }))
  const figures = all
    .filter(({ role }) => role !== "word")
    .map((figure): FigureState => ({
      position: { start: figure.start, end: figure.end },
      state: account.states.get(figure) ?? "unconfirmed",
    }))
  const unconfirmed = figures
    .filter(({ state }) => state === "unconfirmed")
    .map(({ position }) => ({ position, figure: quoted(position) }))
  const confirmed = figures.filter(({ state }) => state === "confirmed").length
  const leftOut = account.unchecked.length - unchecked.length
  return {
    result: say("figureCounts", wrong.length, confirmed, unconfirmed.length).text,
    details: {
      wrong,
      confirmed: String(confirmed),
      unconfirmed,
      checked: String(account.right + wrong.length),
      unchecked,
      notes: asNotes([
        say("checkerScope"),
        ...(account.unreached
          ? [
              `The search for relations stopped in line ${draft.lineAt(account.unreached.start)}. Send the text from there on as another call.`,
            ]
          : []),
        ...(leftOut > 0 ? [`Unchecked claims that are not listed: ${grouped(leftOut)}.`] : []),
      ]),
    },
    figures,
  }
}
