/** What an expression has beside arithmetic: its dialect's constants and functions, and C's casts and conditional. */
import { spend } from "../../budget/index.js"
import { limits, syntax } from "../../errors/index.js"
import { wrongCount } from "../../scalar/index.js"
import { Arithmetic } from "../Arithmetic.js"
import { CLOSERS, isCloser, tooDeep, unclosed, unopened } from "../brackets.js"
import { Cursor } from "../Cursor.js"
import { builtIn } from "../nodes.js"
import { ROOTS } from "../operators.js"
import type { Token } from "../tokens.js"
import type { Node } from "../tree.js"
import { castAt } from "./casts.js"
import { belongsTo, type Dialect, dialects, type Expression, type Tokens, type Usage } from "./dialects.js"
import * as Mistakes from "./mistakes.js"
import { type Named } from "./names.js"

class DialectParser extends Arithmetic {
  readonly text: string
  private open = 0

  constructor(
    cursor: Cursor,
    readonly dialect: Dialect,
    readonly usage: Usage | undefined,
  ) {
    super(cursor, dialect)
    this.text = cursor.text
  }

  all(): Node {
    const { cursor } = this
    const root = this.conditional()
    if (cursor.peek().kind !== "end") throw Mistakes.notAnOperator(this, cursor.peek(), cursor.peek(-1))
    return root
  }

  private conditional(): Node {
    const { cursor } = this
    const condition = this.operation(0)
    const question = cursor.peek()
    if (!cursor.accept("?")) return condition
    const yes = cursor.nested(() => this.conditional())
    if (!cursor.accept(":"))
      throw syntax("This ? has no : to go with it.", "Write condition ? value : other value.", question)
    const no = cursor.nested(() => this.conditional())
    return { kind: "choice", condition, yes, no, isCall: false, start: condition.start, end: no.end }
  }

  protected startsValue(ahead: number): boolean {
    const { dialect } = this
    const { kind, text } = this.cursor.peek(ahead)
    if (kind === "name")
      return (dialect.functions.has(text) && !dialect.infix.has(text)) || !Mistakes.isWordOperator(text)
    return kind === "number" || kind === "unknown" || (kind === "symbol" && (CLOSERS.has(text) || ROOTS.has(text)))
  }

  override factor(isExponent?: boolean): Node {
    const { cursor } = this
    const cast = this.dialect.integers && cursor.spelling() === "(" ? castAt(cursor) : undefined
    if (cast === undefined) return super.factor(isExponent)
    const { start } = cursor.peek()
    cursor.index += cast.tokenCount
    return builtIn(cast.type, [cursor.nested(() => this.factor())], cursor.since(start))
  }

  protected override suffixed(operand: Node): Node | undefined {
    const { cursor, dialect } = this
    const isPercent =
      cursor.spelling() === "%" && dialect.integers && !this.startsValue(1) && !dialect.prefix.has(cursor.spelling(1))
    if (isPercent) throw belongsTo(dialects.basic, dialect, "A percentage", cursor.peek())
    return super.suffixed(operand)
  }

  protected override isPercent(): boolean {
    return this.usage === "rate" ? !this.startsValue(1) : super.isPercent()
  }

  primary(): Node {
    const { cursor, dialect } = this
    const token = cursor.take()
    const { kind, text, literal, start, end } = token
    if (literal) return { kind: "number", literal, start, end }
    if (kind === "unknown") return { kind: "name", text, isUnknown: true, start, end }
    if (kind === "name") {
      const constant = dialect.constants.get(text)
      if (constant) return { kind: "name", text: constant.name, start, end }
      const called = dialect.functions.get(text)
      if (called) return this.call(called, token)
      throw Mistakes.unknownName(this, text, token)
    }
    if (CLOSERS.has(text))
      return { kind: "group", inner: this.bracketed(token, () => this.conditional()), start, end: cursor.end }
    if (isCloser(text) && this.open === 0) throw unopened(this, token)
    throw Mistakes.notAValue(this, token, cursor.index === 1)
  }

  /** What `parse` reads between the bracket `open`, just taken, and its partner. */
  private bracketed<A>(open: Token, parse: () => A): A {
    const { cursor } = this
    const closer = CLOSERS.get(open.text) ?? ")"
    if (cursor.atEnd()) throw unclosed(this, open, closer, cursor.peek())
    if (++this.open > limits.nesting) throw tooDeep(open)
    const inner = parse()
    this.open--
    const close = cursor.take()
    if (close.text === closer) return inner
    if (close.kind === "end" || isCloser(close.text)) throw unclosed(this, open, closer, close)
    throw Mistakes.notAnOperator(this, close, cursor.peek(-2))
  }

  /** Whether a [ starts a whole argument, and so is a list and not the grouping in `[1 + 2] * 3`. */
  private atList(): boolean {
    const { cursor } = this
    if (cursor.spelling() !== "[") return false
    let ahead = 1
    for (let open = 1; open > 0 && !cursor.atEnd(ahead); ahead++)
      open += Number(cursor.spelling(ahead) === "[") - Number(cursor.spelling(ahead) === "]")
    spend(20 * ahead)
    return cursor.atEnd(ahead) || cursor.spelling(ahead) === "," || isCloser(cursor.spelling(ahead))
  }

  private call(called: Named<string>, name: Token): Node {
    const { cursor } = this
    const { text, start, end } = name
    const open = cursor.take()
    if (open.text !== "(" && open.text !== "[") throw Mistakes.notCalled(this, called, name)
    const takesList = called.most === Infinity
    // A NumPy function takes one list and nothing more, since its second argument would be an axis.
    const isOneList = takesList && text.startsWith("numpy.") && this.atList()
    const list = (): Node[] => this.bracketed(cursor.take(), () => this.values(false, []))
    const args = this.bracketed(open, isOneList ? list : () => this.values(takesList, []))
    const span = cursor.since(start)
    if (args.length < called.fewest || args.length > called.most) throw wrongCount(called, args.length, span)
    return {
      kind: "call",
      target: { kind: "name", text, start, end },
      callee: { text: called.name, start, end },
      args,
      keywords: [],
      ...span,
    }
  }

  /** Adds comma-separated values to `values`. Where `lists` is set, a [list] adds its own. */
  private values(lists: boolean, values: Node[]): Node[] {
    const { cursor } = this
    while (!isCloser(cursor.spelling())) {
      if (lists && this.atList()) this.bracketed(cursor.take(), () => this.values(false, values))
      else values.push(this.conditional())
      if (!cursor.accept(",")) break
    }
    return values
  }
}

/** Throws a `ParseError`. */
export const buildTree = ({ text, dialect, tokens }: Tokens, usage?: Usage): Expression => {
  const table = dialects[dialect]
  const cursor = new Cursor({ text, tokens, isPython: false }, (name) => table.functions.has(name))
  return { text, dialect, root: new DialectParser(cursor, table, usage).all() }
}
