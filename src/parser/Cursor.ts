/** A place among an expression's tokens: what is ahead of it, and how deep it is. */
import { spend } from "../budget/index.js"
import { limits, type Span } from "../errors/index.js"
import { type Dialect, ROOTS, type Usage } from "./dialects.js"
import * as Mistakes from "./mistakes.js"
import { CLOSERS, isCloser, spelling, type Token } from "./syntax.js"

export class Cursor implements Mistakes.Context {
  protected index = 0
  /** Open brackets, and operators waiting for the operand on their right. Each has its own nesting limit. */
  private readonly depths = { brackets: 0, operators: 0 }

  constructor(
    readonly text: string,
    readonly dialect: Dialect,
    protected readonly tokens: ReadonlyArray<Token>,
    readonly usage: Usage | undefined,
  ) {}

  peek(ahead = 0): Token {
    return this.tokens[this.index + ahead] ?? { kind: "end", start: this.text.length, end: this.text.length }
  }

  /** Whether a value with no sign starts this many tokens ahead. */
  startsValue(ahead: number): boolean {
    const token = this.peek(ahead)
    if (token.kind === "name") {
      const isCall = this.dialect.functions.has(token.text) && !this.dialect.infix.has(token.text)
      return isCall || !Mistakes.isWordOperator(token.text)
    }
    return (
      token.kind === "number" || token.kind === "unknown" || CLOSERS.has(spelling(token)) || ROOTS.has(spelling(token))
    )
  }

  protected get isInBrackets(): boolean {
    return this.depths.brackets > 0
  }

  protected take(): Token {
    const token = this.peek()
    this.index++
    return token
  }

  protected nested<A>(kind: "brackets" | "operators", at: Span, parse: () => A): A {
    if (++this.depths[kind] > limits.nesting) throw Mistakes.tooDeep(at)
    const parsed = parse()
    this.depths[kind]--
    return parsed
  }

  /** What `parse` reads between the bracket `open`, just taken, and its partner. */
  protected bracketed<A>(open: Token, parse: () => A): A {
    const closer = CLOSERS.get(spelling(open)) ?? ")"
    if (this.peek().kind === "end") throw Mistakes.unclosed(this, open, closer, this.peek())
    const inner = this.nested("brackets", open, parse)
    const close = this.take()
    if (spelling(close) === closer) return inner
    if (close.kind === "end" || isCloser(spelling(close))) throw Mistakes.unclosed(this, open, closer, close)
    throw Mistakes.notAnOperator(this, close, this.peek(-2))
  }

  /** Whether a [ starts a whole argument, and so is a list and not the grouping in `[1 + 2] * 3`. */
  protected atList(): boolean {
    if (spelling(this.peek()) !== "[") return false
    let ahead = 1
    for (let open = 1; open > 0 && this.peek(ahead).kind !== "end"; ahead++) {
      const text = spelling(this.peek(ahead))
      if (text === "[") open++
      else if (text === "]") open--
    }
    spend(20 * ahead)
    const after = this.peek(ahead)
    return after.kind === "end" || spelling(after) === "," || isCloser(spelling(after))
  }
}
