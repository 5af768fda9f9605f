import * as E from "./errors.js"

/** The classes of one error union. A stage catches these and no others. */
export type ErrorClasses<Failure> = ReadonlyArray<new (fault: E.Fault) => Failure>

export type TokenizeError =
  E.SyntaxError | E.InvalidNumber | E.AmbiguousInput | E.UnsupportedOperation | E.LimitExceeded
export const tokenizeErrors: ErrorClasses<TokenizeError> = [
  E.SyntaxError,
  E.InvalidNumber,
  E.AmbiguousInput,
  E.UnsupportedOperation,
  E.LimitExceeded,
]

export type ParseError =
  | E.SyntaxError
  | E.UnmatchedParen
  | E.UnknownName
  | E.UnsupportedOperation
  | E.AmbiguousInput
  | E.InvalidArgument
  | E.LimitExceeded
export const parseErrors: ErrorClasses<ParseError> = [
  E.SyntaxError,
  E.UnmatchedParen,
  E.UnknownName,
  E.UnsupportedOperation,
  E.AmbiguousInput,
  E.InvalidArgument,
  E.LimitExceeded,
]

export type EncodeError = E.OverflowError | E.LimitExceeded
export const encodeErrors: ErrorClasses<EncodeError> = [E.OverflowError, E.LimitExceeded]

export type EvaluateError = EncodeError | E.DivisionByZero | E.DomainError | E.Undecidable | E.UnsupportedOperation
export const evaluateErrors: ErrorClasses<EvaluateError> = [
  ...encodeErrors,
  E.DivisionByZero,
  E.DomainError,
  E.Undecidable,
  E.UnsupportedOperation,
]

/** Any way in which an expression can fail. */
export type ExpressionError = TokenizeError | ParseError | EvaluateError

/** Any way in which a calculator can fail. Its numeric arguments are expressions. */
export type CalculatorError = ExpressionError | E.InvalidBase | E.NoSolution | E.UnknownUnit | E.IncompatibleUnits
export const calculatorErrors: ErrorClasses<CalculatorError> = [
  ...tokenizeErrors,
  ...parseErrors,
  ...evaluateErrors,
  E.InvalidBase,
  E.NoSolution,
  E.UnknownUnit,
  E.IncompatibleUnits,
]

/** Any way in which a tool can fail. */
export type ReckonerError = CalculatorError | E.NotFound | E.Conflict | E.WorkflowInactive | E.StorageError

export const isOneOf = <Failure>(classes: ErrorClasses<Failure>, thrown: unknown): thrown is Failure =>
  classes.some((errorClass) => thrown instanceof errorClass)

/** The same type of error, with some fields replaced. */
export const amend = <Failure extends ReckonerError>(error: Failure, changes: Partial<E.Fault>): Failure => {
  const { message, suggestion, position, argument, input_schema } = error
  const ErrorClass = error.constructor as new (fault: E.Fault) => Failure
  return new ErrorClass({ message, suggestion, position, argument, input_schema, ...changes })
}

/** Runs `work`, and amends any calculator error that it throws: to say where, or in which argument. */
export const amending = <A>(changes: (error: CalculatorError) => Partial<E.Fault>, work: () => A): A => {
  try {
    return work()
  } catch (thrown) {
    throw isOneOf(calculatorErrors, thrown) ? amend(thrown, changes(thrown)) : thrown
  }
}

/** Runs `work`, and blames any calculator error that it throws on this argument. */
export const inArgument = <A>(argument: string, work: () => A): A => amending(() => ({ argument }), work)
