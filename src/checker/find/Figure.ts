/** A number that states a quantity, with what the words around it say about it. */
import type { Span } from "../../errors/index.js"
import type { Real } from "../../numeric/index.js"
import type { Dimension } from "../../units/index.js"
import type { Measure } from "../read/Measure.js"
import type { Cue, Tie } from "./cues.js"

/** A figure's value. That of 25% is 0.25, that of a date is its day's number, and that of a time is its minute. */
export interface Quantity {
  readonly exact: Real
  readonly value: number
  /** The value of one in its last place, and the same if its trailing zeros say nothing. */
  readonly step: number
  readonly roughStep: number
  /** Whether it is the kind of number that is rounded, as 4.2 million is and a price or 0.7 is not. */
  readonly isRounded: boolean
  /** "money", "%", "date", "time", the name of its unit, or "" for a count. What it is per does not count. */
  readonly kind: string
  /** The sign of its currency. */
  readonly currency?: string | undefined
  readonly unit?: Measure | undefined
  /** The unit below the line of a rate. */
  readonly per?: Measure | undefined
  readonly dimension: Dimension
  /** The size of its units, in base units. */
  readonly size: number
  /** Another value in this figure's own format. */
  readonly format: (value: Real) => string
}

export interface Figure extends Span, Quantity {
  /** Its place among the figures of the text, and those of its sentence and its line. A table's row is one sentence. */
  readonly index: number
  readonly sentence: number
  readonly line: number
  /** Its column, if it is an amount in a table. */
  readonly column: number | undefined
  readonly cues: ReadonlySet<Cue>
  /** Its cues, role, sort of unit and tie, as clues for the search. */
  readonly wording: ReadonlyArray<string>
  /** The words just before it, each ending in "_", and the word just after it, starting with one. */
  readonly words: () => ReadonlyArray<string>
  /** How it is joined to the figure before it. */
  readonly tie: Tie | undefined
  /** What it counts, and what it is for each of, in the singular. */
  readonly noun: string
  readonly perNoun: string
  /** The longer words around it. Two figures that share one are likely about the same thing. */
  readonly topics: () => ReadonlyArray<string>
  /** The time that it is for, as in "a month" or "annual". */
  readonly period: string | undefined
  /** A number in words is only worked from. One in code, a formula or a range is not called wrong by a search. */
  readonly role: "word" | "quiet" | "cell" | "prose"
}
