/** What each stage of a worksheet can fail with. */
import * as E from "../errors/index.js"
import type { ErrorOf } from "../errors/index.js"

export const tokenizeErrors = [
  E.SyntaxError,
  E.UnmatchedParen,
  E.InvalidNumber,
  E.AmbiguousInput,
  E.UnsupportedOperation,
  E.LimitExceeded,
] as const
export type SheetTokenizeError = ErrorOf<typeof tokenizeErrors>

export const parseErrors = [E.SyntaxError, E.AmbiguousInput, E.UnsupportedOperation, E.LimitExceeded] as const
export type SheetParseError = ErrorOf<typeof parseErrors>

export const resolveErrors = [
  E.UnknownName,
  E.UnknownUnit,
  E.AmbiguousInput,
  E.InvalidArgument,
  E.UnsupportedOperation,
  E.OverflowError,
  E.LimitExceeded,
] as const
export type SheetResolveError = ErrorOf<typeof resolveErrors>

export const encodeErrors = [
  E.SyntaxError,
  E.OverflowError,
  E.Undecidable,
  E.UnsupportedOperation,
  E.LimitExceeded,
] as const
export type SheetEncodeError = ErrorOf<typeof encodeErrors>

/** Evaluating reaches the catalogue's formulas, so it can fail in any way that they can. */
export type WorksheetError = E.CalculatorError
