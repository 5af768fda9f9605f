import { spend } from "../../budget/index.js"
import { grouped, LimitExceeded, limits } from "../../errors/index.js"
import type { DecimalMark } from "../../text/index.js"

const matches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0

/** Words that make the number after them a rough one. */
export const HEDGE: string = String.raw`(?:\b(?:[Aa]bout|[Aa]round|[Rr]oughly|[Aa]pprox(?:imately|\.)?|[Nn]early|[Aa]lmost|close to|just (?:over|under)|some|circa|ca\.|etwa|rund|ungefähr|environ) |[~≈约] ?)`

const HEDGED_FIGURE = new RegExp(String.raw`${HEDGE}[*\\\p{Sc}]{0,4}(\d[\d.,]{0,24})`, "gu")

/** A text that is being checked, and what is known of it as a whole. It lasts for one call. */
export class Draft {
  /** The decimal mark that most of its numbers show. */
  readonly mark: DecimalMark
  private readonly rounded = new Set<bigint>()
  /** What the readings tried on the current claim took as rounded. */
  private readonly tried = new Set<bigint>()

  constructor(readonly text: string) {
    if (text.length > limits.textBytes) {
      throw new LimitExceeded({
        message: `The text has ${grouped(text.length)} characters; the limit is ${grouped(limits.textBytes)}.`,
        suggestion: "Send it in parts of at most 1 MiB.",
      })
    }
    spend(20 * text.length)
    const commas = matches(text, /(?<![\d,([{])\d{1,3}(?:,|\{,\})\d\d?(?![\d,)\]}])|\d\.\d{3} ?€/g)
    this.mark = commas > matches(text, /\d\.\d\d?(?![\d.])|\d,\d{3}[,.]\d/g) ? "," : "."
    for (const [, digits = ""] of text.matchAll(HEDGED_FIGURE)) this.noteRounded(BigInt(digits.replace(/\D/g, "")))
    this.endClaim(true)
  }

  /** Records the digits of a result that is rounded. Where it is used again, it is not exact. */
  noteRounded(digits: bigint): void {
    spend(200)
    // A single digit is too likely to stand for something else as well.
    if (digits > 9n) this.tried.add(digits)
  }

  /** Only a claim that stands can make its result a rounded one. */
  endClaim(stands: boolean): void {
    if (stands) for (const digits of this.tried) this.rounded.add(digits)
    this.tried.clear()
  }

  isRounded(digits: bigint): boolean {
    return this.rounded.has(digits)
  }
}
