import { sheetLimits } from "../language/limits.js"

/** The stated limits of a check. docs/checker.md lists them. */
export const checkLimits = {
  /** The work of a whole call. */
  work: 3 * sheetLimits.work,
  /** The work of one claim. One that needs more is listed as unchecked. */
  claim: 8_000_000,
  /** The search for relations ends when the call has done the first, though it always gets the second. */
  search: 1_200_000_000,
  leastSearch: 200_000_000,
  /** It also ends with no more work left than this. The remaining figures stay unconfirmed. */
  reserve: 200_000_000,
  unchecked: 5,
  /** Characters of a claim that a reply quotes. */
  quoted: 200,
} as const
