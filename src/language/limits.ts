import { WORK_BUDGET } from "../budget/index.js"

/** The stated limits of a worksheet. docs/worksheets.md lists them. */
export const sheetLimits = {
  statements: 2_000,
  /** Calls of the sheet's own functions that may be open at once. */
  recursion: 10_000,
  /** List items that the sheet's names may hold at once, which bounds its memory. */
  storedItems: 300_000,
  /** The work of a whole call. */
  work: 8 * WORK_BUDGET,
  /** The work between two places where a sheet can pause, which bounds how long it holds the thread. */
  stretch: 2 * WORK_BUDGET,
} as const
