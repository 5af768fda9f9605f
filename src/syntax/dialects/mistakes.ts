/** What to tell someone whose text does not parse. */
import * as Errors from "../../errors/index.js"
import { corrected, quote, say, type Span, spanOf } from "../../errors/index.js"
import { fold } from "../../text/index.js"
import { belongsTo, type Dialect, dialects, dialectWith, type Usage } from "./dialects.js"
import type { Named } from "./names.js"
import { isCloser, unopened } from "../brackets.js"
import type { Token } from "../tokens.js"

export interface Context {
  readonly text: string
  readonly dialect: Dialect
  readonly usage?: Usage | undefined
}

export const source = ({ text }: Context, { start, end }: Span): string => text.slice(start, end)

const shown = (context: Context, at: Span): string => quote(source(context, at))

export const syntaxError = (at: Span, message: Errors.Sentence, suggestion: string): Errors.SyntaxError =>
  new Errors.SyntaxError({ message, suggestion, position: spanOf(at) })

/** Names from other languages, for which the nearest spelling would be the wrong advice. */
const ADVICE: ReadonlyArray<readonly [RegExp, string]> = [
  [/^not$/, "In programmer_calculate, write !x for logical not and ~x for bitwise not."],
  [/^sqr$/, "For a square, write x^2. For a square root, write sqrt(x)."],
  [/^int$/, "For a spreadsheet's INT, write floor(x), and for Python's, trunc(x). A cast in C is (int)x."],
  [/^(u?int\d*(_t)?|unsigned|char|short|long)$/, "In programmer_calculate, write a cast as (uint8_t)300 or u8(300)."],
  [/^(popcount|clz|ctz|rot[lr])$/, "Use bit_operation."],
  [
    /^(fmod|rem|remainder)$/,
    "For the remainder with the sign of x, write x - y * trunc(x / y). mod(x, y) has the sign of y.",
  ],
]

const IF_NOT_A_FUNCTION = "If it is a variable or a unit, use calculate."

/** A sentence on what an unknown name was meant to be, if that is likely: a number, or a name in any dialect. */
const guessAt = ({ text, dialect }: Context, name: string, at: Span): [guess: string, owner?: Dialect] => {
  const rest = text.slice(at.end, at.end + 20)
  if (dialect.integers && /^[\da-f]+$/.test(name) && !/^\s*=(?!=)/.test(rest))
    return [`If it is hexadecimal, send ${corrected(text, at, `0x${name.toUpperCase()}`)}. `]
  const isCall = /^\s*[([]/.test(rest)
  for (const owner of new Set([dialect, ...Object.values(dialects)])) {
    const match = Errors.slipOf(name, isCall ? owner.functions.keys() : owner.constants.keys())
    const where = owner === dialect ? "" : ` to ${owner.tool}`
    if (match !== undefined) return [`Did you mean ${match}? Then send ${corrected(text, at, match)}${where}. `, owner]
  }
  return [""]
}

export const unknownName = (context: Context, name: string, at: Span): Errors.ParseError => {
  const { dialect } = context
  const knows = (other: Dialect): boolean => other.functions.has(name) || other.constants.has(name)
  const owner = dialectWith(knows)
  if (owner) {
    const error = belongsTo(owner, dialect, shown(context, at), at)
    // min and sec are units too, and e may be a variable.
    const isCall = /^\s*[([]/.test(context.text.slice(at.end))
    return isCall ? error : Errors.amend(error, { suggestion: `${error.suggestion} ${IF_NOT_A_FUNCTION}` })
  }
  const own = name.slice(name.indexOf(".") + 1)
  if (own !== name && dialects.scientific.functions.has(own)) {
    return new Errors.UnknownName({
      message: say("unknownFunction", source(context, at)),
      suggestion: `That library has no such function, or gives it another meaning. For ours, send ${corrected(context.text, at, own)}.`,
      fix: { tool: dialects.scientific.tool },
      position: spanOf(at),
    })
  }
  const [guess, target] = guessAt(context, name, at)
  return new Errors.UnknownName({
    message: say("unknownFunction", source(context, at)),
    suggestion:
      ADVICE.find(([pattern]) => pattern.test(own))?.[1] ??
      `${guess}For variables, units and spreadsheet functions, use calculate.`,
    fix: target && target !== dialect ? { tool: target.tool } : undefined,
    position: spanOf(at),
  })
}

/** The error for a token that stands where a value should start. */
export const notAValue = (context: Context, token: Token, isFirst: boolean): Errors.ParseError => {
  const { text, dialect } = context
  if (token.kind === "end") {
    return isFirst
      ? syntaxError(token, say("emptyExpression"), "Send an expression, such as 2 + 3 * 4.")
      : syntaxError(token, say("earlyEnd"), "Add the value, or remove the last operator.")
  }
  const owner = token.kind === "symbol" ? dialectWith((other) => other.prefix.has(token.text)) : undefined
  if (owner) return belongsTo(owner, dialect, `The prefix ${shown(context, token)}`, token)
  if (token.kind === "superscript" && text.charAt(token.end) === "√") {
    return syntaxError(token, "A root's degree cannot be raised before √.", `Write root(x, ${token.text}).`)
  }
  const message = `A value is needed where ${shown(context, token)} stands.`
  if (token.text === "|" && !dialect.integers)
    return syntaxError(token, message, "For an absolute value, write abs(x) in scientific_calculator.")
  if (isCloser(token.text)) return syntaxError(token, message, "Put a value before the closing bracket.")
  return syntaxError(token, message, `Put a value before it, or remove it: ${corrected(text, token, "")}.`)
}

export const COLUMN_ADVICE =
  "Put + - * or / between each two values. To total a column, use describe, through run_calculator. For a statement on each line, use calculate."

const WORD_OPERATORS = new Map(
  Object.entries({ "=": "==", plus: "+", minus: "-", times: "*", over: "/", div: "//", and: "&", or: "|" }),
)

/** The error for a token that follows a complete value and does not continue it. */
export const notAnOperator = (context: Context, token: Token, previous: Span): Errors.ParseError => {
  const { text, dialect } = context
  const typed = token.kind === "symbol" || token.kind === "name" ? token.text : ""
  const owner = dialectWith((other) => other.infix.has(typed) || other.postfix.has(typed))
  if (owner) return belongsTo(owner, dialect, `The operator ${shown(context, token)}`, token)
  if (isCloser(typed)) return unopened(context, token)
  const operator = WORD_OPERATORS.get(typed)
  if (operator !== undefined) {
    const assigning = typed === "=" ? " To give a value a name, use calculate." : ""
    const suggestion = `Write ${operator} instead: ${corrected(text, token, operator)}.${assigning}`
    return syntaxError(token, `${shown(context, token)} is not an operator.`, suggestion)
  }
  if (typed === ",") {
    const suggestion =
      "Send one expression per call, and group digits with no space after the comma: 1,234. For a list, use calculate."
    return syntaxError(token, "A comma separates only a function's arguments.", suggestion)
  }
  if (/^\d+ +\d+\/\d/.test(text.slice(previous.start))) {
    const whole = { start: 0, end: text.length }
    const sum = corrected(text, whole, text.replace(/(?<![\d.])(\d+) +(\d+\/\d+)/g, "($1 + $2)"))
    return syntaxError(token, "An operator is needed inside a mixed number.", `Write each as a sum: ${sum}.`)
  }
  const gap = { start: previous.end, end: token.start }
  if (/[\n\r\t]/.test(text.slice(gap.start, gap.end)))
    return syntaxError(token, `An operator is needed before ${shown(context, token)}.`, COLUMN_ADVICE)
  const suggestion = `Put one between the two values, as in ${corrected(text, gap, " * ")} or ${corrected(text, gap, " + ")}.`
  return syntaxError(token, `An operator is needed before ${shown(context, token)}.`, suggestion)
}

export const isWordOperator = (name: string): boolean =>
  WORD_OPERATORS.has(name) || dialectWith((other) => other.infix.has(name) || other.postfix.has(name)) !== undefined

/** A lone argument after a space. In `sqrt 1/4` and `ln 2^3` it is not known where the argument ends. */
const BARE_ARGUMENT = /^\s+(-?[\p{L}\p{N}.°]+)(?=\s*(?:$|[),])|\s+[-+]\s)/u

/** How to write the call whose name is at `at`. */
const asCall = (text: string, { name, parameters, fewest }: Named<string>, at: Span): string => {
  const rest = text.slice(at.end)
  if (/^(⁻¹|\^\(?-1)/.test(rest)) return `a${name}(x) for the inverse function, or 1/${name}(x) for the reciprocal`
  const [written, argument = ""] = BARE_ARGUMENT.exec(rest) ?? []
  if (written === undefined || fewest !== 1) return `${name}(${parameters}), with any power after the bracket`
  return corrected(text, { start: at.end, end: at.end + written.length }, `(${argument})`)
}

export const notCalled = ({ text }: Context, called: Named<string>, at: Span): Errors.SyntaxError =>
  syntaxError(
    at,
    `${called.name} is a function, and needs its arguments in brackets.`,
    `Write ${asCall(text, called, at)}. ${IF_NOT_A_FUNCTION}`,
  )

const STRAY_ADVICE: ReadonlyArray<readonly [characters: RegExp, advice: string]> = [
  [/:/, "For a ratio use /. For clock times use duration, through run_calculator. For lists and loops, use calculate."],
  [/\\/, "Send LaTeX to calculate, or write plain text: 2 * 3, (1)/(2) and sqrt(2)."],
  [
    /;/,
    "Send one expression per call, with commas between a function's arguments. For several statements, use calculate.",
  ],
  [/#/, "Write a hexadecimal number with 0x, as in 0xFF."],
  [/["“”″]/, "Put a character in single quotes, as in 'A'. For inches, use convert_units."],
  [/±/, "For an uncertainty, use calculate. For both values, make two calls, one with + and one with -."],
  [/‰/, "Write /1000 in its place."],
  [/[₀-₉]/, "Write a logarithm's base as its second argument: log(8, 2)."],
]

/** The error for a character that no token has. `isBetweenValues` says that an operator could stand in its place. */
export const stray = (context: Context, at: Span, isBetweenValues: boolean): Errors.SyntaxError => {
  const { text } = context
  const advice = STRAY_ADVICE.find(([characters]) => characters.test(fold(text.slice(at.start, at.end))))?.[1]
  const fix = isBetweenValues
    ? "Put the operator that you mean in its place: + - * or /."
    : `Remove it: ${corrected(text, at, "")}.`
  return syntaxError(at, say("stray", source(context, at)), advice ?? fix)
}
