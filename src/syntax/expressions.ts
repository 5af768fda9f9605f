/** Operators, loosest first: `to`, `a if c else b`, or, and, not, comparisons, `..`, sums, products. */
import { note } from "../budget/index.js"
import { isComparison } from "../parser/index.js"
import { ambiguous, unsupported } from "../errors/raise.js"
import { atFraction, binary, chained, grouped, wholeNumber } from "./amounts.js"
import { checkProduct, checkTerm } from "./doubts.js"
import { builtIn } from "./latex.js"
import { Operands } from "./operands.js"
import { inConverts } from "./phrases.js"
import { target } from "./targets.js"
import { KEYWORDS } from "./tokens.js"
import type { Clause, Link, Node, Operator, Pattern } from "./tree.js"

const PRODUCTS = new Map<string, Operator>([
  ...["*", "×", "of"].map((spelling) => [spelling, "*"] as const),
  ...["/", "÷", "per"].map((spelling) => [spelling, "/"] as const),
  ["//", "//"],
  ["%", "%"],
  ["mod", "%"],
])

/** Conversions, matrix products or clauses in a row. Each one deepens the tree. */
const MOST_REPEATS = 20

export class Expressions extends Operands {
  expression(): Node {
    const { cursor } = this
    let node = cursor.nested(() => this.conditional())
    for (let count = 0; count < MOST_REPEATS && cursor.accept("to"); count++) {
      node = { kind: "convert", operand: node, target: target(cursor), start: node.start, end: cursor.end }
    }
    return node
  }

  private conditional(): Node {
    const { cursor } = this
    const value = this.logical("or")
    if (!cursor.accept("if")) return value
    const condition = this.logical("or")
    if (!cursor.accept("else"))
      throw cursor.unexpected("`else`", "Write `a if condition else b`, or if(condition, a, b).")
    const otherwise = cursor.nested(() => this.conditional())
    return builtIn("if", [condition, value, otherwise], cursor.since(value.start))
  }

  logical(kind: "and" | "or"): Node {
    const next = (): Node => (kind === "or" ? this.logical("and") : this.negation())
    const first = next()
    if (this.cursor.spelling() !== kind) return first
    const operands = [first]
    while (this.cursor.accept(kind)) operands.push(next())
    return { kind, operands, start: first.start, end: this.cursor.end }
  }

  private negation(): Node {
    const { cursor } = this
    const { start } = cursor.peek()
    if (!cursor.accept("not") && !cursor.accept("!")) return this.comparison()
    const operand = cursor.nested(() => this.negation())
    return { kind: "unary", operator: "not", operand, start, end: cursor.end }
  }

  /** Whether a lone = compares here, as it does in a call or a condition. */
  equates = false

  /** `a < b < c` is `a < b and b < c`. */
  private comparison(): Node {
    const { cursor } = this
    const first = this.range()
    const operands: Node[] = []
    for (let left = first; ;) {
      const operator = cursor.spelling() === "=" && this.equates ? "==" : cursor.spelling()
      if (!isComparison(operator)) break
      cursor.index++
      const right = this.range()
      operands.push(binary(left, operator, right))
      left = right
    }
    return operands.length > 1 ? { kind: "and", operands, start: first.start, end: cursor.end } : (operands[0] ?? first)
  }

  private range(): Node {
    const from = this.sum()
    return this.cursor.accept("..")
      ? { kind: "range", from, to: this.sum(), start: from.start, end: this.cursor.end }
      : from
  }

  private sum(): Node {
    const { cursor } = this
    const first = this.product()
    const links: Link[] = []
    for (let operator = cursor.spelling(); operator === "+" || operator === "-"; operator = cursor.spelling()) {
      cursor.index++
      const operand = this.product()
      if (links.length === 0) checkTerm(cursor, first)
      checkTerm(cursor, operand)
      links.push({ operator, operand, implied: false })
    }
    return chained(first, links)
  }

  private product(): Node {
    const { cursor } = this
    let first = this.factor()
    let links: Link[] = []
    for (let count = 0; ; count++) {
      const spelling = cursor.spelling()
      if (spelling === "in" && cursor.peek(1).kind === "name" && this.startsValue(1))
        throw inConverts(cursor, cursor.peek())
      if (spelling === "@" && count < MOST_REPEATS) {
        cursor.index++
        first = builtIn("mmult", [chained(first, links), this.factor()], cursor.since(first.start))
        links = []
        continue
      }
      const operator = PRODUCTS.get(spelling)
      if (operator === undefined && !this.isImplied()) return chained(first, links)
      checkProduct(cursor)
      const isSpaced = !cursor.isTight()
      if (operator !== undefined) cursor.index++
      const operand = operator === "/" ? this.divisor(isSpaced || spelling === "÷") : this.factor()
      if (operator === undefined && links.at(-1)?.operator === "/") {
        note("Implied multiplication after a division went left to right: a/b c is (a/b)*c.", operand)
      }
      const factor =
        operator === undefined && operand.kind === "list" && operand.items.length === 1 ? operand.items[0] : undefined
      links.push({
        operator: operator ?? "*",
        operand: factor ? grouped(factor) : operand,
        implied: operator === undefined,
      })
    }
  }

  /** The multiplication in `2(3)`, `2x` and `(2)3`, but not `2 3`. */
  private isImplied(): boolean {
    const { kind } = this.cursor.peek()
    if (!this.startsValue() || kind === "string" || kind === "date" || kind === "currency") return false
    return kind !== "number" || ")]}".includes(this.cursor.spelling(-1) || " ")
  }

  /** People write `a / 6.02×10^23` and `a ÷ 3/4` for one divisor, which precedence would split. */
  private divisor(isSetApart: boolean): Node {
    const { cursor } = this
    const isFraction = isSetApart && atFraction(cursor)
    const operand = this.factor()
    const sign = cursor.spelling()
    const isPowerOfTen =
      cursor.peek(1).text === "10" && (cursor.spelling(2) === "^" || cursor.peek(2).kind === "superscript")
    const isScientific = isPowerOfTen && (sign === "×" || (sign === "*" && cursor.isTight()))
    if (operand.kind !== "number" || !(isFraction || isScientific)) return operand
    const operator = cursor.take()
    const rest = this.factor()
    if (isScientific && sign === "×" && operand.literal.exponent < 0) return grouped(binary(operand, "*", rest))
    const whole = cursor.since(operand.start)
    throw ambiguous(
      "The divisor could be the first number alone, or all of this.",
      `For one divisor, write ${cursor.rewritten(whole, `(${cursor.source(whole)})`)}. ` +
        `To go from left to right, write ${cursor.rewritten(operator, isScientific ? " * " : " / ")}.`,
      whole,
    )
  }

  protected items(closer: string): Node[] {
    const { cursor, equates } = this
    this.equates = true
    const items: Node[] = []
    while (cursor.spelling() !== closer || (closer === "|" && items.length === 0)) {
      // A spreadsheet takes an argument that is left empty for 0.
      const isEmpty = closer === ")" && items.length > 0 && cursor.spelling() === ","
      const item = isEmpty ? wholeNumber(0n, cursor.peek()) : this.expression()
      if (cursor.spelling() === "for" && items.length > 0) {
        throw unsupported(
          "A comprehension beside other items needs its own brackets.",
          "Write it as [x for x in xs].",
          cursor.peek(),
        )
      }
      items.push(cursor.spelling() === "for" ? this.comprehension(item) : item)
      if (!cursor.accept(",")) break
    }
    this.close(closer)
    this.equates = equates
    return items
  }

  private comprehension(body: Node): Node {
    const { cursor } = this
    const clauses: Clause[] = []
    while (clauses.length < MOST_REPEATS) {
      if (cursor.accept("for")) clauses.push({ kind: "for", ...this.loopHead() })
      else if (cursor.accept("if")) clauses.push({ kind: "if", condition: this.logical("or") })
      else break
    }
    return { kind: "comprehension", body, clauses, start: body.start, end: cursor.end }
  }

  /** Takes `k in list`. */
  loopHead(): { readonly pattern: Pattern; readonly source: Node } {
    const { cursor } = this
    const pattern = this.pattern()
    if (pattern === undefined || !cursor.accept("in"))
      throw cursor.unexpected("A name and then `in`", "Write it as `for k in 1..10`.")
    return { pattern, source: this.logical("or") }
  }

  /** Takes `a`, `a, b` or `(a, b)`. If there is none, some tokens may have been taken. */
  pattern(): Pattern | undefined {
    const { cursor } = this
    const { start } = cursor.peek()
    const parts: Pattern[] = []
    do {
      const token = cursor.peek()
      const closer = cursor.accept("(") ? ")" : cursor.accept("[") ? "]" : undefined
      const part = closer
        ? cursor.nested(() => this.pattern())
        : token.kind === "name" && !KEYWORDS.has(token.text) && cursor.take()
      if (!part || (closer && !cursor.accept(closer))) return undefined
      parts.push(part)
    } while (cursor.accept(","))
    return parts.length > 1 ? { parts, start, end: cursor.end } : parts[0]
  }
}
