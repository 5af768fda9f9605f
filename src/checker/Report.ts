/** The last stage: verdicts to a reply. */
import { asNotes, clip, grouped, type Phrase, say, type Span } from "../errors/index.js"
import type { CheckAnswer, UncheckedClaim } from "./Checker.js"
import type { Claim, Verdict } from "./Claim.js"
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

export const verdictOn = (wrong: number, checked: number): Phrase =>
  checked === 0 ? say("noClaims") : checked === 1 ? say("claimWrong", wrong) : say("claimsWrong", wrong, checked)

export class Report {
  private readonly wrong: Array<readonly [Claim, string]> = []
  private readonly unchecked: Array<readonly [Claim, string]> = []
  /** Where each stated result that has a verdict ends. Two kinds of claim may find the same one. */
  private readonly judged = new Set<number>()
  private leftOut = 0

  constructor(private readonly text: string) {}

  add(claim: Claim, verdict: Verdict | undefined): void {
    if (verdict === undefined || this.judged.has(claim.stated.end)) return
    if (verdict.is !== "unchecked") this.judged.add(claim.stated.end)
    else if (this.unchecked.length < checkLimits.unchecked) this.unchecked.push([claim, verdict.reason])
    else this.leftOut++
    if (verdict.is === "wrong") this.wrong.push([claim, verdict.computed])
  }

  /** The claims in the order of the text, each with its line and what `rest` adds. */
  private placed<A>(
    claims: ReadonlyArray<readonly [Claim, string]>,
    rest: (claim: Claim, remark: string) => A,
  ): Array<Omit<UncheckedClaim, "reason"> & A> {
    const { text } = this
    let [line, next] = [1, text.indexOf("\n")]
    return claims
      .toSorted(([a], [b]) => a.position.start - b.position.start)
      .map(([claim, remark]) => {
        for (; next >= 0 && next < claim.position.start; line++) next = text.indexOf("\n", next + 1)
        const position = balanced(text, claim.position)
        return { position, line, claim: this.quoted(position), ...rest(claim, remark) }
      })
  }

  private quoted({ start, end }: Span): string {
    return clip(this.text.slice(start, end), checkLimits.quoted)
  }

  answer(): CheckAnswer {
    const { text, judged, leftOut } = this
    const wrong = this.placed(this.wrong, ({ stated }, computed) => ({
      stated: this.quoted(balanced(text, stated)),
      computed,
    }))
    const open = this.unchecked.filter(([{ stated }]) => !judged.has(stated.end))
    const notes = [
      say("checkerScope"),
      ...(leftOut > 0 ? [`Unchecked claims that are not listed: ${grouped(leftOut)}.`] : []),
    ]
    return {
      result: verdictOn(wrong.length, judged.size).text,
      details: {
        wrong,
        checked: String(judged.size),
        unchecked: this.placed(open, (_, reason) => ({ reason })),
        notes: asNotes(notes),
      },
    }
  }
}
