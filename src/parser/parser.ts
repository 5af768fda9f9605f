/** Tokens to a tree, by precedence climbing over a dialect's tables. */
import { limits } from "../errors/index.js"
import { CAST, castAt, CONDITIONAL } from "./casts.js"
import { Cursor } from "./Cursor.js"
import { dialects, type Infix, ROOTS, type Usage } from "./dialects.js"
import * as Mistakes from "./mistakes.js"
import type { FunctionName, Named } from "./names.js"
import { isPercentSign } from "./percent.js"
import { checkAfterDivisor, checkBinary, checkImplied, checkIsNumber, checkNotNegative } from "./readings.js"
import { CLOSERS, isCloser, spelling } from "./syntax.js"
import type {
  BinaryNode,
  BinaryOperator,
  Expression,
  Node,
  PostfixOperator,
  PrefixOperator,
  Token,
  Tokens,
} from "./syntax.js"

class Parser extends Cursor {
  all(): Node {
    const root = this.conditional()
    if (this.peek().kind !== "end") throw Mistakes.notAnOperator(this, this.peek(), this.peek(-1))
    checkNotNegative(this, root)
    return root
  }

  private join(operator: BinaryOperator, left: Node, right: Node, token: Token): BinaryNode {
    const node: BinaryNode = { kind: "binary", operator, left, right, start: left.start, end: right.end }
    checkBinary(this, node, spelling(token), token)
    return node
  }

  private conditional(): Node {
    const condition = this.expression(0)
    const question = this.peek()
    if (spelling(question) !== "?") return condition
    this.index++
    const branch = (): Node => this.nested("operators", question, () => this.conditional())
    const whenTrue = branch()
    if (spelling(this.take()) !== ":") {
      throw Mistakes.syntaxError(question, "This ? has no : to go with it.", "Write condition ? value : other value.")
    }
    const whenFalse = branch()
    const args = [condition, whenTrue, whenFalse]
    return { kind: "call", name: "dec", library: CONDITIONAL, args, start: condition.start, end: whenFalse.end }
  }

  private expression(lowest: number): Node {
    let left = this.signed()
    let divided = false
    while (true) {
      const token = this.peek()
      const written = this.dialect.infix.get(spelling(token))
      const infix = written ?? this.implied(token)
      if (infix === undefined || infix.level < lowest) return left
      if (written) this.index++
      else if (divided) checkAfterDivisor(this, left, token)
      divided = infix.operator === "/" || infix.operator === "//"
      const right = this.expression(infix.level + 1)
      if (!written) checkImplied(this, left, right)
      left = this.join(infix.operator, left, right, token)
    }
  }

  /** The multiplication in `2(3)`, `2pi` and `(2)3`, but not `2 3`. */
  private implied(token: Token): Infix | undefined {
    const follows = token.kind === "number" ? isCloser(spelling(this.peek(-1))) : this.startsValue(0)
    return follows ? this.dialect.infix.get("*") : undefined
  }

  private signed(): Node {
    const token = this.peek()
    const cast = this.dialect.integers && spelling(token) === "(" ? castAt(this.tokens, this.index) : undefined
    if (cast) {
      this.index += cast.tokenCount
      const value = this.nested("operators", token, () => this.signed())
      return { kind: "call", name: cast.type, library: CAST, args: [value], start: token.start, end: value.end }
    }
    if (token.kind !== "symbol" || !this.dialect.prefix.has(token.text)) return this.power()
    this.index++
    const operand = this.nested("operators", token, () => this.signed())
    checkIsNumber(this, operand)
    const span = { start: token.start, end: operand.end }
    const root = ROOTS.get(token.text)
    if (root !== undefined) return { kind: "call", name: root, library: undefined, args: [operand], ...span }
    if (token.text === "+") return { kind: "group", inner: operand, ...span }
    return { kind: "prefix", operator: token.text as PrefixOperator, operand, ...span }
  }

  private power(): Node {
    const base = this.postfixed()
    const token = this.peek()
    if (token.kind !== "symbol" || !this.dialect.powers.has(token.text)) return base
    this.index++
    const exponent = this.nested("operators", token, () => this.signed())
    return this.join("**", base, exponent, token)
  }

  private postfixed(): Node {
    let operand = this.primary()
    for (let count = 0; ; count++) {
      const token = this.peek()
      const operator = token.kind === "superscript" ? "**" : this.postfixOperator(token)
      if (operator === undefined) return operand
      if (count >= limits.nesting) throw Mistakes.tooDeep(token)
      this.index += operator === "!!" ? 2 : 1
      if (token.kind === "superscript") {
        const literal = { digits: token.value, exponent: 0, denominator: 1n, notation: "decimal" } as const
        operand = this.join("**", operand, { kind: "number", literal, start: token.start, end: token.end }, token)
      } else {
        checkIsNumber(this, operand)
        const span = { start: operand.start, end: this.peek(-1).end }
        operand = { kind: "postfix", operator: operator as PostfixOperator, operand, ...span }
      }
    }
  }

  private postfixOperator(token: Token): PostfixOperator | undefined {
    const text = spelling(token)
    if (text === "%") return isPercentSign(this) ? "%" : undefined
    if (!this.dialect.postfix.has(text)) return undefined
    const next = this.peek(1)
    if (text !== "!") {
      if (this.dialect.functions.has(text) && spelling(next) === "(") return undefined
      return text.startsWith("rad") ? "rad" : "°"
    }
    if (spelling(next) !== "!" || next.start > token.end) return "!"
    if (spelling(this.peek(2)) !== "!") return "!!"
    const suggestion = "Use brackets, as in (n!!)! or (n!)!!."
    throw Mistakes.syntaxError(this.peek(2), "Only the factorial n! and the double factorial n!! are read.", suggestion)
  }

  private primary(): Node {
    const token = this.take()
    const { start, end } = token
    if (token.kind === "number") return { kind: "number", literal: token.literal, start, end }
    if (token.kind === "unknown") return token
    if (token.kind === "name") {
      const constant = this.dialect.constants.get(token.text)
      if (constant) return { kind: "constant", name: constant.name, start, end }
      const called = this.dialect.functions.get(token.text)
      if (called) return this.call(called, token.library, token)
      throw Mistakes.unknownName(this, token.text, token)
    }
    if (CLOSERS.has(spelling(token))) {
      const inner = this.bracketed(token, () => this.conditional())
      return { kind: "group", inner, start, end: this.peek(-1).end }
    }
    if (isCloser(spelling(token)) && !this.isInBrackets) throw Mistakes.unopened(this, token)
    throw Mistakes.notAValue(this, token, this.index === 1)
  }

  private call(called: Named<FunctionName>, library: string | undefined, name: Token): Node {
    const open = this.take()
    const takesList = called.most === Infinity
    if (spelling(open) !== "(" && spelling(open) !== "[") throw Mistakes.notCalled(this, called, name)
    // NumPy's second argument is an axis, so only the list is read.
    const isOneList = takesList && /^n/i.test(library ?? "") && this.atList()
    const list = () => this.bracketed(this.take(), () => this.values(false, []))
    const args = this.bracketed(open, isOneList ? list : () => this.values(takesList, []))
    const span = { start: name.start, end: this.peek(-1).end }
    if (args.length < called.fewest || args.length > called.most) throw Mistakes.wrongCount(called, args.length, span)
    return { kind: "call", name: called.name, library, args, ...span }
  }

  /** Adds comma-separated values to `values`. Where `lists` is set, a [list] adds its own. */
  private values(lists: boolean, values: Node[]): Node[] {
    while (!isCloser(spelling(this.peek()))) {
      if (lists && this.atList()) this.bracketed(this.take(), () => this.values(false, values))
      else {
        const value = this.conditional()
        checkIsNumber(this, value)
        values.push(value)
      }
      if (spelling(this.peek()) !== ",") break
      this.index++
    }
    return values
  }
}

/** Throws a `ParseError`. */
export const buildTree = ({ text, dialect, tokens }: Tokens, usage?: Usage): Expression => ({
  text,
  dialect,
  root: new Parser(text, dialects[dialect], tokens, usage).all(),
})
