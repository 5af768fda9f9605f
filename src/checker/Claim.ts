/** What the stages of a check hand on. */
import { calculatorErrors, isOneOf, type Span } from "../errors/index.js"
import type { Real } from "../numeric/index.js"

export type Verdict =
  | { readonly is: "right" }
  | { readonly is: "wrong"; readonly computed: string; readonly value?: Real }
  | { readonly is: "unchecked"; readonly reason: string }

/** An equation or a weekday. Its spans are in the text as sent. */
export interface Claim {
  readonly position: Span
  readonly stated: Span
  readonly isCode: boolean
  /** Reads and judges it. There is no verdict on what turns out to be no claim. */
  readonly settle: () => Verdict | undefined
}

export const RIGHT: Verdict = { is: "right" }

export const unchecked = (reason: string): Verdict => ({ is: "unchecked", reason })

/** What a reader gives, or nothing if it refuses the text: a draft is full of things that only look readable. */
export const orNothing = <A>(read: () => A): A | undefined => {
  try {
    return read()
  } catch (thrown) {
    if (isOneOf(calculatorErrors, thrown) && thrown._tag !== "LimitExceeded") return undefined
    throw thrown
  }
}
