/** Text to tokens: the part that every dialect has. Every span is in the text as sent. */
import { spend } from "../budget/index.js"
import { grouped, limits, tooMuch } from "../errors/index.js"
import { endAt, fold, isDigit, matchAt, type Source, superscriptValue, VULGAR_FRACTIONS } from "../text/index.js"
import { endsValue, type Token, type TokenKind } from "./tokens.js"

/** The work in lexing and parsing one character. */
const CHARACTER_COST = 400

const SUPERSCRIPT = /[⁺⁻]?[⁰¹²³⁴-⁹]+/y
const SPELLINGS = new Map(
  Object.entries({ "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "===": "==", "!==": "!=", ":=": "=", "+/-": "±" }),
)

/** The commonest symbols, which no dialect has to keep track of. */
const isSign = (typed: string): boolean =>
  typed === "*" || typed === "=" || typed === "/" || typed === "+" || typed === "-" || typed === "^"

/** Sticky patterns. */
export interface Lexicon {
  readonly symbol: RegExp
  /** An x after a value that is a times sign, since no variable could stand there. */
  readonly times: RegExp | undefined
}

/** The text with plain characters in place of their look-alikes. `what` names it, and `advice` is for one too long. */
export const plainText = (text: string, what: string, advice: string): string => {
  const { expressionLength } = limits
  if (text.length > expressionLength) {
    const position = { start: expressionLength, end: text.length }
    throw tooMuch(
      `The ${what} has ${grouped(text.length)} characters; the limit is ${grouped(expressionLength)}.`,
      advice,
      position,
    )
  }
  spend(1_500 + CHARACTER_COST * text.length)
  return fold(text)
}

export abstract class Tokenizer<Text extends Source> {
  protected readonly tokens: Token[] = []
  protected gap: Token["gap"] = "space"
  /** Set inside LaTeX's \text. */
  protected upright = false

  constructor(
    protected source: Text,
    private readonly lexicon: Lexicon,
  ) {}

  /** Each of these reads what is at `start`, and returns where it ends. This one reads forms that only its dialect has. */
  protected abstract own(character: string, start: number): number | undefined
  protected abstract number(start: number): number
  /** Keeps track of brackets and commas, and calls `pushSymbol`. */
  protected abstract symbol(typed: string, start: number, end: number): number
  /** A name, or anything else that is no symbol. */
  protected abstract other(character: string, start: number): number | undefined
  protected abstract stray(start: number): Error

  protected push(kind: TokenKind, text: string, start: number, end: number, literal?: Token["literal"]): number {
    this.tokens.push({ kind, text, gap: this.gap, literal, upright: this.upright, start, end })
    this.gap = "none"
    return end
  }

  protected pushSymbol(typed: string, start: number, end: number): number {
    return this.push("symbol", SPELLINGS.get(typed) ?? typed, start, end)
  }

  protected skip(end: number): number {
    if (this.gap === "none") this.gap = "space"
    return end
  }

  /** Reads from `start` to the end of the source. */
  protected scan(start: number): void {
    for (let index = start; index < this.source.plain.length;) index = this.next(index)
  }

  private next(start: number): number {
    const { text, plain } = this.source
    const { lexicon } = this
    const character = plain.charAt(start)
    if (character === " ") return this.skip(start + 1)
    const own = this.own(character, start)
    if (own !== undefined) return own
    if (isDigit(character) || (character === "." && isDigit(plain.charAt(start + 1)))) return this.number(start)
    const isBracket = character === "(" || character === ")"
    const end =
      isBracket || (isSign(character) && plain.charAt(start + 1) === " ")
        ? start + 1
        : endAt(lexicon.symbol, plain, start)
    if (end > start + 1) return this.symbol(plain.slice(start, end), start, end)
    if (end > start) {
      const typed = text.charAt(start)
      if (isSign(typed)) return this.push("symbol", typed, start, end)
      // × and ÷ are told from * and /, which people group differently.
      return this.symbol(typed === "×" || typed === "÷" ? typed : character, start, end)
    }
    if (lexicon.times && endsValue(this.tokens.at(-1)) && matchAt(lexicon.times, plain, start))
      return this.symbol("×", start, start + 1)
    const other = this.other(character, start)
    if (other !== undefined) return other
    if (VULGAR_FRACTIONS.includes(character)) return this.number(start)
    const raised = matchAt(SUPERSCRIPT, plain, start)?.[0]
    if (raised) return this.push("superscript", String(superscriptValue(raised)), start, start + raised.length)
    if (/\s/.test(character)) return this.skip(start + 1)
    throw this.stray(start)
  }
}
