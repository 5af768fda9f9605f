/** What the three dialects of expression add to the tokens of arithmetic. */
import { AmbiguousInput, inDoubt } from "../../errors/index.js"
import { checkComma, checkEuros, checkNotDate, type Commas, matchAt, VULGAR_FRACTIONS } from "../../text/index.js"
import { CLOSERS, isCloser } from "../brackets.js"
import { plainText, Tokenizer } from "../Tokenizer.js"
import { endsValue, type Token } from "../tokens.js"
import { ignoredAt } from "./comments.js"
import { type DialectName, dialects, type Tokens, type Usage } from "./dialects.js"
import { type Read, readCharacter, readNumber, readPlain, type Source } from "./literals.js"
import { stray } from "./mistakes.js"
import { scaled } from "./scaled.js"

const SYMBOL = /\*\*|\/\/|>>>|<<|>>|[<>]=|[=!]==?|&&|\|\||[-+*/%^&|~!<>()[\]{},=√∛°≤≥≠]/y
const NAME = /(?:(math|numpy|np)\.)?([πτφϕ]|[\p{L}_][\p{L}\p{M}\d_]*)/iuy
const CURRENCY = /\p{Sc}/uy
const NUMBER_NEXT = new RegExp(String.raw`\s*[-+]?[\d.(${VULGAR_FRACTIONS}]`, "y")
/** An x is a times sign only where it cannot be a variable: `3x4`, `3 x pi` and `3 x -4`, but not `3x - 4`. */
const TIMES = new RegExp(
  String.raw`x(?=\s*[\d.([{√π\p{Sc}${VULGAR_FRACTIONS}]|\s+\p{L})|(?<=\s)x(?=\s+[-+][\d.(])`,
  "iuy",
)

/** The part of `plain` that is the expression: without a leading `=`, or a trailing `=` or `= ?`. */
const bounds = (plain: string): readonly [start: number, end: number] => {
  if (!plain.includes("=")) return [0, plain.length]
  const trimmed = plain.trimEnd()
  const asked = trimmed.endsWith("?") ? trimmed.slice(0, -1).trimEnd() : trimmed
  const end = /[^<>=]=$/.test(asked.slice(-2)) ? asked.length - 1 : plain.length
  return [matchAt(/\s*=(?!=)/y, plain.slice(0, end), 0)?.[0].length ?? 0, end]
}

/** A tool's own notation. It gives the token at `start`, or leaves that to the dialect. */
export type Notation = (source: Source, start: number) => Pick<Token, "kind" | "text" | "literal" | "end"> | undefined

class DialectLexer extends Tokenizer<Source> {
  /** For each open bracket: its commas if they separate arguments, and `undefined` if they group digits. */
  private readonly brackets: Array<Commas | undefined> = []
  private hasCondition = false
  private currency: string | undefined

  constructor(
    source: Source,
    private readonly usage: Usage | undefined,
    private readonly notation: Notation | undefined,
  ) {
    super(source, { symbol: SYMBOL, times: notation ? undefined : TIMES })
  }

  run(start: number): Token[] {
    const { length } = this.source.plain
    this.scan(start)
    this.push("end", "", length, length)
    return this.tokens
  }

  protected own(character: string, start: number): number | undefined {
    const { source } = this
    const token = this.notation?.(source, start)
    if (token) return this.push(token.kind, token.text, start, token.end, token.literal)
    if (character === "#" || character === ";" || (character === "/" && /[*/]/.test(source.plain.charAt(start + 1)))) {
      const ignored = ignoredAt(source.plain, start)
      return ignored === undefined ? undefined : this.skip(start + ignored)
    }
    if (!source.dialect.integers || (character !== "?" && (character !== ":" || !this.hasCondition))) return undefined
    this.hasCondition = true
    return this.pushSymbol(character, start, start + 1)
  }

  protected number(start: number): number {
    const { source } = this
    const { plain, dialect } = source
    const read = readPlain(source, start)
    if (read && (read.literal.exponent === 0 || !dialect.integers)) {
      const mayHaveScale = plain.charAt(read.end + Number(plain.charAt(read.end) === " ")) >= "A"
      return mayHaveScale ? this.amount(start, read) : this.literal(start, read)
    }
    checkNotDate(source, start)
    return this.amount(start, readNumber(source, start, this.brackets.at(-1) !== undefined))
  }

  private literal(start: number, { literal, end }: Read): number {
    checkEuros(this.source, { start, end })
    return this.push("number", "", start, end, literal)
  }

  /** A number and its scale. Basis points become a number and a percent sign. */
  private amount(start: number, read: Read): number {
    if (this.source.dialect.integers) return this.literal(start, read)
    checkEuros(this.source, { start, end: read.end })
    const { literal, end, isPercent } = scaled(this.source, start, read, this.usage)
    if (isPercent !== true) return this.literal(start, { literal, end })
    this.literal(start, { literal, end: read.end })
    return this.pushSymbol("%", read.end, end)
  }

  protected symbol(typed: string, start: number, end: number): number {
    const { source, brackets } = this
    if (CLOSERS.has(typed)) brackets.push(this.opensArguments(typed) ? {} : undefined)
    else if (isCloser(typed)) brackets.pop()
    else if (typed === ",") checkComma(source, start, brackets.at(-1) ?? {})
    else if (typed === "!==" && source.dialect.postfix.has("!")) {
      const readings = { "For the factorial": "! == ", "For not equal": "!=" }
      throw inDoubt(
        "!== could be a factorial followed by ==, or could mean not equal.",
        source.text,
        { start, end },
        readings,
      )
    }
    return this.pushSymbol(typed, start, end)
  }

  protected other(character: string, start: number): number | undefined {
    const { source } = this
    const [all, library, name = ""] = matchAt(NAME, source.plain, start) ?? []
    if (all !== undefined) {
      const prefix =
        library === undefined ? "" : library === "Math" ? "Math." : /^m/i.test(library) ? "math." : "numpy."
      return this.push("name", prefix + name.toLowerCase(), start, start + all.length)
    }
    if (character === "'") return this.literal(start, readCharacter(source, start))
    return matchAt(CURRENCY, source.plain, start) ? this.currencySign(start) : undefined
  }

  private spanAt(start: number): { readonly start: number; readonly end: number } {
    return { start, end: start + String.fromCodePoint(this.source.plain.codePointAt(start) ?? 0).length }
  }

  protected stray(start: number): Error {
    const position = this.spanAt(start)
    const isBeforeNumber = matchAt(NUMBER_NEXT, this.source.plain, position.end) !== null
    return stray(this.source, position, isBeforeNumber && endsValue(this.tokens.at(-1)))
  }

  /** Commas separate in a call, unless the function takes one argument, and in a list inside such a call. */
  private opensArguments(bracket: string): boolean {
    const { dialect } = this.source
    const last = this.tokens.at(-1)
    if (last?.kind !== "name") return bracket === "[" && this.brackets.at(-1) !== undefined
    const isOperator = dialect.infix.has(last.text) && endsValue(this.tokens.at(-2))
    return !isOperator && !dialect.constants.has(last.text) && dialect.functions.get(last.text)?.most !== 1
  }

  /** Skips a currency sign beside a number. */
  private currencySign(start: number): number | undefined {
    const { plain } = this.source
    const position = this.spanAt(start)
    if (!matchAt(NUMBER_NEXT, plain, position.end) && this.tokens.at(-1)?.kind !== "number") return undefined
    const character = plain.slice(start, position.end)
    this.currency ??= character
    if (this.currency === character) return this.skip(position.end)
    throw new AmbiguousInput({
      message: `The amounts are in two currencies, ${this.currency} and ${character}, and there are no exchange rates.`,
      suggestion: "Multiply one amount by your exchange rate, or remove the signs to work on the plain numbers.",
      position,
    })
  }
}

/** Throws a `TokenizeError`. */
export const lex = (text: string, dialect: DialectName, usage?: Usage, notation?: Notation): Tokens => {
  const plain = plainText(text, "expression", "Calculate it in parts, then combine their results.")
  const [start, end] = bounds(plain)
  const tokens = new DialectLexer(
    { text, plain: plain.slice(0, end), dialect: dialects[dialect] },
    usage,
    notation,
  ).run(start)
  return { text, dialect, tokens }
}
