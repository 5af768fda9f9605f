/** What to tell someone whose tokens do not parse. */
import * as Errors from "../errors/index.js"
import { corrected, quote, type Span } from "../errors/index.js"
import { belongsTo, type Dialect, dialectWith } from "./dialects.js"
import type { Named } from "./names.js"
import { spanOf, type Token } from "./syntax.js"

export interface Context {
  readonly text: string
  readonly dialect: Dialect
}

const shown = ({ text }: Context, { start, end }: Span): string => quote(text.slice(start, end))

export const syntaxError = (at: Span, message: string, suggestion: string): Errors.SyntaxError =>
  new Errors.SyntaxError({ message, suggestion, position: spanOf(at) })

export const CLOSERS: ReadonlyMap<string, string> = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }))

export const isCloser = (text: string | undefined): boolean => text === ")" || text === "]" || text === "}"

export const unclosed = ({ text }: Context, open: Span, closer: string, end: Span): Errors.UnmatchedParen =>
  new Errors.UnmatchedParen({
    message: "This bracket is never closed.",
    suggestion: `Add the missing ${closer} where the group ends, as in ${corrected(text, end, closer)}.`,
    position: spanOf(open),
  })

export const unopened = ({ text }: Context, close: Span): Errors.UnmatchedParen =>
  new Errors.UnmatchedParen({
    message: "This closing bracket has no opening partner.",
    suggestion: `Add the opening bracket, or remove this one: ${corrected(text, close, "")}.`,
    position: spanOf(close),
  })

export const tooDeep = (at: Span): Errors.LimitExceeded =>
  new Errors.LimitExceeded({
    message: `The expression is nested more than ${Errors.limits.nesting} deep.`,
    suggestion: "Remove brackets that are not needed, or calculate an inner part first.",
    position: spanOf(at),
  })

export const unknownName = (context: Context, name: string, at: Span): Errors.ParseError => {
  const { text, dialect } = context
  const knows = (other: Dialect): boolean => other.functions.has(name) || other.constants.has(name)
  const owner = dialectWith(knows)
  if (owner) return belongsTo(owner, dialect, shown(context, at), at)
  const near = (other: Dialect) => Errors.closest(name, [...other.functions.keys(), ...other.constants.keys()])
  const nearOwner = near(dialect) === undefined ? dialectWith((other) => near(other) !== undefined) : dialect
  const where = nearOwner === dialect ? "" : ` to ${nearOwner?.tool ?? ""}`
  const match = nearOwner && near(nearOwner)
  const guess =
    dialect.integers && /^[\da-f]+$/.test(name)
      ? `If it is hexadecimal, send ${corrected(text, at, `0x${name.toUpperCase()}`)}. `
      : match === undefined
        ? ""
        : `Did you mean ${match}? Then send ${corrected(text, at, match)}${where}. `
  return new Errors.UnknownName({
    message: `${shown(context, at)} is not a known function or constant.`,
    suggestion: `${guess}There are no variables: write the number itself. For units, use convert_units.`,
    position: spanOf(at),
  })
}

/** The error for a token that stands where a value should start. */
export const notAValue = (context: Context, token: Token, isFirst: boolean): Errors.ParseError => {
  const { text, dialect } = context
  if (token.kind === "end") {
    return isFirst
      ? syntaxError(token, "The expression is empty.", "Send an expression, such as 2 + 3 * 4.")
      : syntaxError(
          token,
          "The expression ends where a value is needed.",
          "Add the value, or remove the last operator.",
        )
  }
  const owner = token.kind === "symbol" ? dialectWith((other) => other.prefix.has(token.text)) : undefined
  if (owner) return belongsTo(owner, dialect, `The prefix ${shown(context, token)}`, token)
  const suggestion =
    token.kind === "symbol" && token.text === "|" && !dialect.integers
      ? "For an absolute value, write abs(x) in scientific_calculator."
      : token.kind === "symbol" && isCloser(token.text)
        ? "Put a value before the closing bracket."
        : `Put a value before it, or remove it: ${corrected(text, token, "")}.`
  return syntaxError(token, `A value is needed where ${shown(context, token)} stands.`, suggestion)
}

const WORD_OPERATORS = new Map(
  Object.entries({ "=": "==", plus: "+", minus: "-", times: "*", over: "/", div: "//", and: "&", or: "|" }),
)

/** The error for a token that follows a complete value and does not continue it. */
export const notAnOperator = (context: Context, token: Token, previous: Span): Errors.ParseError => {
  const { text, dialect } = context
  const spelling = token.kind === "symbol" || token.kind === "name" ? token.text : ""
  const owner = dialectWith((other) => other.infix.has(spelling) || other.postfix.has(spelling))
  if (owner) return belongsTo(owner, dialect, `The operator ${shown(context, token)}`, token)
  if (isCloser(spelling)) return unopened(context, token)
  const operator = WORD_OPERATORS.get(spelling)
  if (operator !== undefined) {
    const suggestion = `Write ${operator} instead: ${corrected(text, token, operator)}.`
    return syntaxError(token, `${shown(context, token)} is not an operator.`, suggestion)
  }
  if (spelling === ",") {
    const suggestion = "Send one expression per call, and group digits with no space after the comma: 1,234."
    return syntaxError(token, "A comma separates only a function's arguments.", suggestion)
  }
  const gap = { start: previous.end, end: token.start }
  const suggestion = `Put one between the two values, as in ${corrected(text, gap, " * ")} or ${corrected(text, gap, " + ")}.`
  return syntaxError(token, `An operator is needed before ${shown(context, token)}.`, suggestion)
}

export const isWordOperator = (name: string): boolean =>
  WORD_OPERATORS.has(name) || dialectWith((other) => other.infix.has(name) || other.postfix.has(name)) !== undefined

export const notCalled = (
  { text }: Context,
  { name, parameters }: Named<string>,
  at: Span,
  next: Token,
): Errors.SyntaxError => {
  const example =
    next.kind === "number" || next.kind === "name"
      ? corrected(text, { start: at.end, end: next.end }, `(${text.slice(next.start, next.end)})`)
      : `${name}(${parameters}); put a power after the bracket`
  return syntaxError(at, `${name} is a function, and needs its argument in brackets.`, `Write ${example}.`)
}

export const wrongCount = (
  { name, parameters, fewest, most }: Named<string>,
  count: number,
  at: Span,
): Errors.InvalidArgument => {
  const wanted = most === Infinity ? `at least ${fewest}` : fewest === most ? `${fewest}` : `${fewest} or ${most}`
  return new Errors.InvalidArgument({
    message: `${name} takes ${wanted} argument${most === 1 || most === Infinity ? "" : "s"}, not ${count}.`,
    suggestion: `Call it as ${name}(${parameters}).`,
    position: spanOf(at),
  })
}
