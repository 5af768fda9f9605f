/** The short way to make each error of a calculation. */
import * as E from "./errors.js"
import { corrected } from "./quoting.js"
import type { Sentence } from "./sentences.js"
import type { Span } from "./errors.js"

export const spanOf = ({ start, end }: Span): Span => ({ start, end })

/** `at` is the part of the text that is at fault, or the name of the argument that is. */
type Make<Failure> = (message: Sentence, suggestion: Sentence, at?: Span | string) => Failure

const making =
  <Failure>(ErrorClass: new (raised: E.Raised) => Failure): Make<Failure> =>
  (message, suggestion, at) =>
    new ErrorClass({
      message,
      suggestion,
      ...(typeof at === "string" ? { argument: at } : { position: at && spanOf(at) }),
    })

export const syntax: Make<E.SyntaxError> = making(E.SyntaxError)
export const ambiguous: Make<E.AmbiguousInput> = making(E.AmbiguousInput)
export const invalid: Make<E.InvalidArgument> = making(E.InvalidArgument)
export const incompatible: Make<E.IncompatibleUnits> = making(E.IncompatibleUnits)
export const unsupported: Make<E.UnsupportedOperation> = making(E.UnsupportedOperation)
export const outside: Make<E.DomainError> = making(E.DomainError)
export const tooMuch: Make<E.LimitExceeded> = making(E.LimitExceeded)
export const unknownName: Make<E.UnknownName> = making(E.UnknownName)
export const unknownUnit: Make<E.UnknownUnit> = making(E.UnknownUnit)
export const invalidNumber: Make<E.InvalidNumber> = making(E.InvalidNumber)
export const noSolution: Make<E.NoSolution> = making(E.NoSolution)
export const overflow: Make<E.OverflowError> = making(E.OverflowError)
export const undecidable: Make<E.Undecidable> = making(E.Undecidable)

/** Refuses the part of `text` at `at`. Each key of `readings` starts a sentence that offers its value in that place. */
export const inDoubt = (
  message: Sentence,
  text: string,
  at: Span,
  readings: Readonly<Record<string, string>>,
): E.AmbiguousInput => {
  const offers = Object.entries(readings).map(([when, part]) => `${when}, send ${corrected(text, at, part)}.`)
  return ambiguous(message, offers.join(" "), at)
}
