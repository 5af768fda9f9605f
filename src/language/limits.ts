import { WORK_BUDGET } from "../budget/index.js"

/** The stated limits of a worksheet. docs/worksheets.md lists them. */
export const sheetLimits = {
  /** Calls of the sheet's own functions that may be open at once. */
  recursion: 10_000,
  /** The same, where each is called by a built-in function, as a `key` is. Those are on the engine's own stack. */
  callbacks: 40,
  /** The values of a list, and the names, that a line shows. */
  lineValues: 24,
  lineNames: 8,
  /** The work of a whole call. */
  work: 8 * WORK_BUDGET,
  /** The work between two places where a sheet can pause, which bounds how long it holds the thread. */
  stretch: 2 * WORK_BUDGET,
  /** What each character of a call's tables adds to its work, and each past what can be pasted to the bytes it may hold. */
  workPerCharacter: 250,
  bytesPerCharacter: 25,
} as const
