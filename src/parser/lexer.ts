/** Text to tokens. Every span is in the text as sent. */
import { spend } from "../budget/index.js"
import { AmbiguousInput, grouped, LimitExceeded, limits } from "../errors/index.js"
import { inDoubt } from "../errors/raise.js"
import {
  checkComma,
  checkEuros,
  checkNotDate,
  type Commas,
  fold,
  isDigit,
  matchAt,
  superscriptValue,
  VULGAR_FRACTIONS,
} from "../text/index.js"
import { ignoredAt } from "./comments.js"
import { dialects, type Usage } from "./dialects.js"
import { type Read, readCharacter, readNumber, readPlain, type Source } from "./literals.js"
import { stray } from "./mistakes.js"
import { scaled } from "./scaled.js"
import { CLOSERS, type DialectName, isCloser, type Token, type Tokens } from "./syntax.js"

/** The work in lexing and parsing one character. */
const CHARACTER_COST = 400

const SYMBOL = /\*\*|\/\/|>>>|<<|>>|[<>]=|[=!]==?|&&|\|\||[-+*/%^&|~!<>()[\]{},=√∛°≤≥≠]/y
/** The commonest symbols that never start a longer one. */
const LONE_SYMBOLS = new Set("+-()^")
const SYMBOL_SPELLINGS = new Map(Object.entries({ "≤": "<=", "≥": ">=", "≠": "!=", "===": "==", "!==": "!=" }))
const NAME = /(?:(math|numpy|np)\.)?([πτφϕ]|[\p{L}_][\p{L}\p{M}\d_]*)/iuy
const SUPERSCRIPT = /[⁺⁻]?[⁰¹²³⁴-⁹]+/y
const CURRENCY = /\p{Sc}/uy
const NUMBER_NEXT = new RegExp(String.raw`\s*[-+]?[\d.(${VULGAR_FRACTIONS}]`, "y")
/** An x is a times sign only where it cannot be a variable: `3x4`, `3 x pi` and `3 x -4`, but not `3x - 4`. */
const TIMES = new RegExp(
  String.raw`x(?=\s*[\d.([{√π\p{Sc}${VULGAR_FRACTIONS}]|\s+\p{L})|(?<=\s)x(?=\s+[-+][\d.(])`,
  "iuy",
)
const ENDS_OPERAND = new Set([")", "]", "}", "%", "!", "°"])

const endsOperand = (token: Token | undefined): boolean =>
  token !== undefined && (token.kind !== "symbol" || ENDS_OPERAND.has(token.text))

/** The part of `plain` that is the expression: without a leading `=`, or a trailing `=` or `= ?`. */
const bounds = (plain: string): readonly [start: number, end: number] => {
  if (!plain.includes("=")) return [0, plain.length]
  const trimmed = plain.trimEnd()
  const asked = trimmed.endsWith("?") ? trimmed.slice(0, -1).trimEnd() : trimmed
  const end = /[^<>=]=$/.test(asked.slice(-2)) ? asked.length - 1 : plain.length
  return [matchAt(/\s*=(?!=)/y, plain.slice(0, end), 0)?.[0].length ?? 0, end]
}

/** A tool's own notation. It gives the token at `start`, or leaves that to the dialect. */
export type Notation = (source: Source, start: number) => Token | undefined

class Lexer {
  private readonly tokens: Token[] = []
  /** For each open bracket: its commas if they separate arguments, and `undefined` if they group digits. */
  private readonly brackets: Array<Commas | undefined> = []
  private hasCondition = false
  private currency: string | undefined

  constructor(
    private readonly source: Source,
    private readonly usage: Usage | undefined,
    private readonly notation: Notation | undefined,
  ) {}

  run(start: number): Token[] {
    const { plain } = this.source
    for (let index = start; index < plain.length;) index = this.next(index)
    this.tokens.push({ kind: "end", start: plain.length, end: plain.length })
    return this.tokens
  }

  /** Reads whatever is at `start`, and returns where it ends. */
  private next(start: number): number {
    const { source } = this
    const { plain } = source
    const character = plain.charAt(start)
    if (character === " ") return start + 1
    const own = this.notation?.(source, start)
    if (own) return this.push(own)
    if (isDigit(character) || (character === "." && isDigit(plain.charAt(start + 1)))) {
      const read = readPlain(source, start)
      if (read && (read.literal.exponent === 0 || !source.dialect.integers)) {
        const mayHaveScale = plain.charAt(read.end + Number(plain.charAt(read.end) === " ")) >= "A"
        return mayHaveScale ? this.amount(start, read) : this.number(start, read)
      }
      checkNotDate(source, start)
      return this.amount(start, readNumber(source, start, this.brackets.at(-1) !== undefined))
    }
    if (character === "#" || character === ";" || (character === "/" && /[*/]/.test(plain.charAt(start + 1)))) {
      const ignored = ignoredAt(plain, start)
      if (ignored !== undefined) return start + ignored
    }
    if (source.dialect.integers && (character === "?" || (character === ":" && this.hasCondition))) {
      this.hasCondition = true
      return this.symbol(character, start)
    }
    const symbol = LONE_SYMBOLS.has(character) ? character : matchAt(SYMBOL, plain, start)?.[0]
    if (symbol !== undefined) return this.symbol(symbol, start)
    if (endsOperand(this.tokens.at(-1)) && matchAt(TIMES, plain, start)) return this.symbol("*", start)
    const name = matchAt(NAME, plain, start)
    if (name) {
      const text = (name[2] ?? "").toLowerCase()
      return this.push({ kind: "name", text, library: name[1], start, end: start + name[0].length })
    }
    if (/\s/.test(character)) return start + 1
    if (character === "'") return this.number(start, readCharacter(source, start))
    if (VULGAR_FRACTIONS.includes(character)) return this.number(start, readNumber(source, start, true))
    const raised = matchAt(SUPERSCRIPT, plain, start)?.[0]
    if (raised === undefined) return this.currencySign(start)
    return this.push({ kind: "superscript", value: superscriptValue(raised), start, end: start + raised.length })
  }

  private push(token: Token): number {
    this.tokens.push(token)
    return token.end
  }

  private number(start: number, { literal, end }: Read): number {
    checkEuros(this.source, { start, end })
    return this.push({ kind: "number", literal, start, end })
  }

  /** A number and its scale. Basis points become a number and a percent sign. */
  private amount(start: number, read: Read): number {
    if (this.source.dialect.integers) return this.number(start, read)
    checkEuros(this.source, { start, end: read.end })
    const { literal, end, isPercent } = scaled(this.source, start, read, this.usage)
    if (isPercent !== true) return this.number(start, { literal, end })
    this.number(start, { literal, end: read.end })
    return this.push({ kind: "symbol", text: "%", start: read.end, end })
  }

  private symbol(typed: string, start: number): number {
    const { source, brackets } = this
    const end = start + typed.length
    if (CLOSERS.has(typed)) brackets.push(this.opensArguments(typed) ? {} : undefined)
    else if (isCloser(typed)) brackets.pop()
    else if (typed === ",") checkComma(source, start, brackets.at(-1) ?? {})
    else if (typed === "!==" && source.dialect.postfix.has("!")) {
      throw inDoubt(
        "!== could be a factorial followed by ==, or could mean not equal.",
        source.text,
        { start, end },
        { "For the factorial": "! == ", "For not equal": "!=" },
      )
    }
    return this.push({ kind: "symbol", text: SYMBOL_SPELLINGS.get(typed) ?? typed, start, end })
  }

  /** Commas separate in a call, unless the function takes one argument, and in a list inside such a call. */
  private opensArguments(bracket: string): boolean {
    const { dialect } = this.source
    const last = this.tokens.at(-1)
    if (last?.kind !== "name") return bracket === "[" && this.brackets.at(-1) !== undefined
    const isOperator = dialect.infix.has(last.text) && endsOperand(this.tokens.at(-2))
    return !isOperator && !dialect.constants.has(last.text) && dialect.functions.get(last.text)?.most !== 1
  }

  /** Skips a currency sign beside a number. Anything else that gets this far is not part of an expression. */
  private currencySign(start: number): number {
    const { plain } = this.source
    const character = String.fromCodePoint(plain.codePointAt(start) ?? 0)
    const position = { start, end: start + character.length }
    const isBeforeNumber = matchAt(NUMBER_NEXT, plain, position.end) !== null
    const last = this.tokens.at(-1)
    if (!matchAt(CURRENCY, plain, start) || !(isBeforeNumber || last?.kind === "number")) {
      throw stray(this.source, position, isBeforeNumber && endsOperand(last))
    }
    this.currency ??= character
    if (this.currency === character) return position.end
    throw new AmbiguousInput({
      message: `The amounts are in two currencies, ${this.currency} and ${character}, and there are no exchange rates.`,
      suggestion: "Multiply one amount by your exchange rate, or remove the signs to work on the plain numbers.",
      position,
    })
  }
}

/** Throws a `TokenizeError`. */
export const lex = (text: string, dialect: DialectName, usage?: Usage, notation?: Notation): Tokens => {
  if (text.length > limits.expressionLength) {
    throw new LimitExceeded({
      message: `The expression has ${grouped(text.length)} characters; the limit is ${grouped(limits.expressionLength)}.`,
      suggestion: "Calculate it in parts, then combine their results.",
      position: { start: limits.expressionLength, end: text.length },
    })
  }
  spend(1_500 + CHARACTER_COST * text.length)
  const plain = fold(text)
  const [start, end] = bounds(plain)
  const tokens = new Lexer({ text, plain: plain.slice(0, end), dialect: dialects[dialect] }, usage, notation).run(start)
  return { text, dialect, tokens }
}
