/** Short ways to make the commonest errors. */
import * as E from "./errors.js"
import type { Sentence } from "./sentences.js"
import type { Span } from "./errors.js"

export const spanOf = ({ start, end }: Span): Span => ({ start, end })

type Make<Failure> = (message: Sentence, suggestion: Sentence, at?: Span) => Failure

const making =
  <Failure>(ErrorClass: new (raised: E.Raised) => Failure): Make<Failure> =>
  (message, suggestion, at) =>
    new ErrorClass({ message, suggestion, position: at && spanOf(at) })

export const syntax: Make<E.SyntaxError> = making(E.SyntaxError)
export const ambiguous: Make<E.AmbiguousInput> = making(E.AmbiguousInput)
export const invalid: Make<E.InvalidArgument> = making(E.InvalidArgument)
export const incompatible: Make<E.IncompatibleUnits> = making(E.IncompatibleUnits)
export const unsupported: Make<E.UnsupportedOperation> = making(E.UnsupportedOperation)
export const outside: Make<E.DomainError> = making(E.DomainError)
export const tooMuch: Make<E.LimitExceeded> = making(E.LimitExceeded)
export const unknownName: Make<E.UnknownName> = making(E.UnknownName)
export const unknownUnit: Make<E.UnknownUnit> = making(E.UnknownUnit)
