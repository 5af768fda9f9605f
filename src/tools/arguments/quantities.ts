/** Arguments that carry units. The table of units loads on first use, so they are read in `run`. */
import { amending, clip } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import { type Argument, make } from "./argument.js"
import type * as Units from "./measures.js"
import { type Numeric, readNumber } from "./numbers.js"
import { readText } from "./text.js"

export const loadUnits = (): Promise<typeof Units> => import("./measures.js")

/** A number that may have units, as text. */
export const quantity = (description: string): Argument<string, Numeric> =>
  make({ type: "string", description }, (sent) => readText(sent, "a number"))

/** Folds text for a reader whose own limit is at most 1,000 characters. Longer text is cut first, and is still refused. */
export const foldShort = (text: string): string => fold(clip(text, 2_000))

/** Whether the text is a number or an expression alone, with no unit. */
export const isBare = (text: string): boolean => !/[\p{L}'"′″]/u.test(foldShort(text).replace(/(?<=\d)e[-+]?\d/gi, ""))

/** The quantity as a number of `unit`, which a bare number is taken to be in. */
export const readQuantity = (units: typeof Units, argument: string, text: string, unit: string): Real =>
  amending(
    ({ _tag }) =>
      _tag === "IncompatibleUnits"
        ? {
            argument,
            position: { start: 0, end: text.length },
            suggestion: `Give ${argument} in ${unit}, or in a unit that converts to it.`,
          }
        : { argument },
    () => (isBare(text) ? Real.from(readNumber(text)) : units.convertValue([argument, text], [argument, unit]).amount),
  )
