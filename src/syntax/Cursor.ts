/** A place in a sheet's tokens, which the parts of the parser share. */
import { corrected, limits, quote, type Span, syntax } from "../errors/index.js"
import { tooDeep } from "./brackets.js"
import type { SheetTokens, Token } from "./tokens.js"

const spellingOf = ({ kind, text }: Token): string => {
  if (kind === "symbol" || kind === "name") return text
  return kind === "keyword" ? text.toLowerCase() : ""
}

export class Cursor {
  readonly text: string
  readonly isPython: boolean
  index = 0
  private readonly tokens: ReadonlyArray<Token>
  private readonly spellings: ReadonlyArray<string>
  private readonly beyond: Token
  private depth = 0

  constructor(
    { text, tokens, isPython }: SheetTokens,
    /** Whether this name is known to be a function's. */
    readonly isFunction: (name: string) => boolean,
    /** Whether `a = b` in a call of this function compares, and does not name an argument. */
    readonly takesEquations: (name: string) => boolean = () => true,
  ) {
    this.text = text
    this.isPython = isPython
    this.tokens = tokens
    this.spellings = tokens.map(spellingOf)
    const { length } = text
    this.beyond = {
      kind: "end",
      text: "",
      gap: "space",
      literal: undefined,
      upright: false,
      start: length,
      end: length,
    }
  }

  peek(ahead = 0): Token {
    const place = this.index + ahead
    // V8 looks a negative index up as a name, and is slow at that line from then on.
    return place < 0 ? this.beyond : (this.tokens[place] ?? this.beyond)
  }

  take(): Token {
    const token = this.peek()
    this.index++
    return token
  }

  /** The spelling of a symbol or a name. Keywords are in lower case, and any other token is "". */
  spelling(ahead = 0): string {
    const place = this.index + ahead
    return place < 0 ? "" : (this.spellings[place] ?? "")
  }

  /** Takes the next token if it is spelt so. */
  accept(spelling: string): boolean {
    if (this.spelling() !== spelling) return false
    this.index++
    return true
  }

  isTight(ahead = 0): boolean {
    return this.peek(ahead).gap === "none"
  }

  /** Whether a call starts here. A space may stand before the bracket only where `loosely` is set. */
  atCall(ahead = 0, loosely = false): boolean {
    const { kind, text } = this.peek(ahead)
    return (
      kind === "name" &&
      this.spelling(ahead + 1) === "(" &&
      (loosely || this.isTight(ahead + 1)) &&
      this.isFunction(text)
    )
  }

  /** Whether the statement ends this many tokens ahead. */
  atEnd(ahead = 0): boolean {
    const { kind } = this.peek(ahead)
    return kind === "break" || kind === "end"
  }

  /** Where the last token taken ends. */
  get end(): number {
    return this.peek(-1).end
  }

  since(start: number): Span {
    return { start, end: this.end }
  }

  source({ start, end }: Span): string {
    return this.text.slice(start, end)
  }

  /** The line that holds `span`, with that replaced, for a suggestion. */
  rewritten(span: Span, replacement: string): string {
    return rewrittenLine(this.text, span, replacement)
  }

  nested<A>(parse: () => A): A {
    if (++this.depth > 2 * limits.nesting) throw tooDeep(this.peek())
    const parsed = parse()
    this.depth--
    return parsed
  }

  /** The error for the next token, where `wanted` should stand. */
  unexpected(wanted: string, suggestion: string): Error {
    const token = this.peek()
    const isOver = token.kind === "end" || token.kind === "break"
    const at = isOver ? { start: token.start, end: token.start } : token
    return syntax(
      `${wanted} is needed ${isOver ? "before the statement ends" : `where ${quote(this.source(token))} stands`}.`,
      suggestion,
      at,
    )
  }
}

/** The line of `text` that holds `span`, with that replaced, in backticks. */
export const rewrittenLine = (text: string, { start, end }: Span, replacement: string): string => {
  const first = start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1
  const last = end + (/^[^\r\n#]*/.exec(text.slice(end))?.[0].length ?? 0)
  return corrected(text.slice(first, last), { start: start - first, end: end - first }, replacement)
}
