/** The values that an argument may take. */
import type { Real } from "../numeric/index.js"

export interface Range {
  readonly holds: (x: Real) => boolean
  /** Completes "must be …". */
  readonly wording: string
  readonly advice?: string
}

export const POSITIVE: Range = { holds: (x) => x.sign() > 0, wording: "above 0" }
export const NOT_NEGATIVE: Range = { holds: (x) => x.sign() >= 0, wording: "0 or more" }

export const SHARE: Range = {
  holds: (x) => x.sign() >= 0 && x.compare(1) <= 0,
  wording: "from 0 to 1",
  advice: "Write it as a share of 1 or as a percentage: 0.95 or 95%.",
}
export const PROPER_SHARE: Range = {
  ...SHARE,
  holds: (x) => x.sign() > 0 && x.compare(1) < 0,
  wording: "above 0 and below 1",
}
