/** The values that an argument may take. They hold inside a body of calculus too. */
import type { Domain } from "../numeric/generic.js"

export interface Range extends Domain {
  /** Completes "must be …". */
  readonly wording: string
  readonly advice?: string
}

export const POSITIVE: Range = { above: 0, wording: "above 0" }
export const NOT_NEGATIVE: Range = { least: 0, wording: "0 or more" }

export const AS_SHARE = "Write it as a share of 1 or as a percentage: 0.95 or 95%."
export const SHARE: Range = { least: 0, most: 1, wording: "from 0 to 1", advice: AS_SHARE }
export const PROPER_SHARE: Range = { above: 0, below: 1, wording: "above 0 and below 1", advice: AS_SHARE }
