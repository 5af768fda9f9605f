import * as E from "./errors.js"

/** The classes of one error union. A stage catches these and no others. */
export type ErrorClasses<Failure> = ReadonlyArray<new (raised: E.Raised) => Failure>

/** The union of the errors that a list of classes makes. */
export type ErrorOf<Classes extends ErrorClasses<unknown>> = InstanceType<Classes[number]>

export const tokenizeErrors = [
  E.SyntaxError,
  E.InvalidNumber,
  E.AmbiguousInput,
  E.UnsupportedOperation,
  E.LimitExceeded,
] as const
export type TokenizeError = ErrorOf<typeof tokenizeErrors>

export const parseErrors = [
  E.SyntaxError,
  E.UnmatchedParen,
  E.UnknownName,
  E.UnsupportedOperation,
  E.AmbiguousInput,
  E.InvalidArgument,
  E.LimitExceeded,
] as const
export type ParseError = ErrorOf<typeof parseErrors>

export const encodeErrors = [E.OverflowError, E.LimitExceeded] as const
export type EncodeError = ErrorOf<typeof encodeErrors>

export const evaluateErrors = [
  ...encodeErrors,
  E.DivisionByZero,
  E.DomainError,
  E.Undecidable,
  E.UnsupportedOperation,
] as const
export type EvaluateError = ErrorOf<typeof evaluateErrors>

/** Any way in which an expression can fail. */
export type ExpressionError = TokenizeError | ParseError | EvaluateError

export const calculatorErrors = [
  ...tokenizeErrors,
  ...parseErrors,
  ...evaluateErrors,
  E.InvalidBase,
  E.NoSolution,
  E.UnknownUnit,
  E.IncompatibleUnits,
] as const
/** Any way in which a calculator can fail. Its numeric arguments are expressions. */
export type CalculatorError = ErrorOf<typeof calculatorErrors>

/** Any way in which a tool can fail. */
export type ReckonerError = CalculatorError | E.NotFound | E.Conflict | E.WorkflowInactive | E.StorageError

export const isOneOf = <Classes extends ErrorClasses<unknown>>(
  classes: Classes,
  thrown: unknown,
): thrown is ErrorOf<Classes> => classes.some((errorClass) => thrown instanceof errorClass)

/** An error's data, without its class, in the order of a reply. */
export const faultOf = ({ message, position, suggestion, argument, input_schema, lines }: E.Fault): E.Fault => ({
  message,
  ...(position && { position }),
  suggestion,
  ...(argument !== undefined && { argument }),
  ...(input_schema && { input_schema }),
  ...(lines && { lines }),
})

/** The same type of error, with some fields replaced. */
export const amend = <Failure extends ReckonerError>(error: Failure, changes: Partial<E.Raised>): Failure => {
  const ErrorClass = error.constructor as new (raised: E.Raised) => Failure
  return new ErrorClass({ ...error.raised, ...changes })
}

/** Runs `work`, and amends any calculator error that it throws: to say where, or in which argument. */
export const amending = <A>(changes: (error: CalculatorError) => Partial<E.Raised>, work: () => A): A => {
  try {
    return work()
  } catch (thrown) {
    throw isOneOf(calculatorErrors, thrown) ? amend(thrown, changes(thrown)) : thrown
  }
}

/** Runs `work`, and blames any calculator error that it throws on this argument. */
export const inArgument = <A>(argument: string, work: () => A): A => amending(() => ({ argument }), work)
