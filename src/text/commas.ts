/** Commas between arguments that could also be grouping digits. */
import { note } from "../budget/index.js"
import { ambiguous, AmbiguousInput, corrected, say } from "../errors/index.js"
import { matchAt, type Source } from "./characters.js"

/** The commas of one argument list. */
export interface Commas {
  /** The first comma between a digit and exactly three digits. */
  tight?: number
  spaced?: boolean
}

const GROUP = /(?<=\d),\d{3}(?!\d)/y
/**
 * A comma that surely groups digits: one before a 0, which starts no argument, or one in an amount with a currency
 * sign.
 */
const LIKELY_GROUP = /,0|(?<=\p{Sc} ?\d{1,3}),/uy

const ambiguousComma = ({ text }: Source, index: number): AmbiguousInput => {
  const position = { start: index, end: index + 1 }
  // The later commas of this kind are corrected too, so that one retry is enough.
  const as = (comma: string): string => {
    const later = text.slice(position.end).replace(/(?<=\d),(?=\d{3}(?!\d))/g, comma)
    return corrected(text.slice(0, position.end) + later, position, comma)
  }
  const forTwo = text.charAt(position.end) === "0" ? "put a space after the comma" : `send ${as(", ")}`
  return ambiguous(
    "This comma could group digits or separate arguments.",
    `For one number, send ${as("")}. For two, ${forTwo}.`,
    position,
  )
}

/** Records the separating comma at `index`. Throws once the list has two readings. */
export const checkComma = (source: Source, index: number, commas: Commas): void => {
  const { plain } = source
  if (matchAt(GROUP, plain, index)) {
    if (matchAt(LIKELY_GROUP, plain, index)) throw ambiguousComma(source, index)
    commas.tight ??= index
    note(say("commasSeparate", "arguments"))
  } else if (/\s/.test(plain.charAt(index + 1))) commas.spaced = true
  if (commas.tight !== undefined && commas.spaced === true) throw ambiguousComma(source, commas.tight)
}
