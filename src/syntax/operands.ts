/** The tightest part of the grammar: values, and what is written straight after them. */
import { limits, quote } from "../errors/index.js"
import { tooDeep } from "../parser/mistakes.js"
import { ambiguous, syntax } from "../errors/raise.js"
import {
  binary,
  measured,
  mixedNumeral,
  numeral,
  sixtieths,
  wholeNumber,
  withUnit,
  writtenFraction,
} from "./amounts.js"
import type { Cursor } from "./Cursor.js"
import { atRaisedFunction, builtIn, command, mixedNumber, type Reader } from "./latex.js"
import { compoundAhead, moneyPhrase } from "./phrases.js"
import { KEYWORDS, type Token } from "./tokens.js"
import type { Node, Phrase } from "./tree.js"

const CLOSERS = new Map(Object.entries({ "(": ")", "{": "}", "|": "|", "⌊": "⌋", "⌈": "⌉" }))
/** Signs that stand for a function. */
const SIGNS = new Map(Object.entries({ "|": "abs", "⌊": "floor", "⌈": "ceil", "√": "sqrt", "∛": "cbrt" }))

export abstract class Operands implements Reader {
  /** The compound unit that the last few names may be. */
  private compound: Phrase | undefined
  /** Whether an absolute value is open, so that the next bar closes it. */
  private inBars = false

  constructor(readonly cursor: Cursor) {}

  abstract expression(): Node
  /** The items up to `closer`, which is taken too, or the comprehension that stands in their place. */
  protected abstract items(closer: string): Node[]

  /** Whether a value with no sign starts this many tokens ahead. */
  protected startsValue(ahead = 0): boolean {
    const { cursor } = this
    const { kind, text, gap } = cursor.peek(ahead)
    if (gap === "line" || kind === "break" || kind === "end" || kind === "superscript") return false
    if (kind === "symbol") return text === "|" ? !this.inBars : text === "[" || CLOSERS.has(text) || SIGNS.has(text)
    return kind !== "name" || !KEYWORDS.has(text)
  }

  /** An exponent takes no unit: 10^3 m is a length. */
  factor(isExponent = false): Node {
    const { cursor } = this
    const token = cursor.peek()
    const sign = cursor.spelling()
    if (sign !== "-" && sign !== "+" && sign !== "√" && sign !== "∛") return isExponent ? this.power() : this.amount()
    cursor.index++
    const operand = cursor.nested(() => this.factor(isExponent))
    const span = { start: token.start, end: operand.end }
    if (sign === "+") return { kind: "group", inner: operand, ...span }
    if (sign !== "-") return builtIn(SIGNS.get(sign) ?? sign, [operand], span)
    if (operand.kind !== "amount") return { kind: "unary", operator: "-", operand, ...span }
    // The sign goes on the number, so that −7 °C is a reading below zero.
    const signed: Node = {
      kind: "unary",
      operator: "-",
      operand: operand.operand,
      start: token.start,
      end: operand.operand.end,
    }
    return { ...operand, operand: signed, ...span }
  }

  private amount(): Node {
    const { cursor } = this
    const { kind } = cursor.peek()
    if (
      kind === "currency" ||
      (kind === "name" && /^[A-Z]{3}$/.test(cursor.spelling()) && cursor.peek(1).kind === "number")
    ) {
      return this.money()
    }
    const minutes = sixtieths(cursor)
    if (minutes) return measured(cursor, minutes, "certain")
    const value = (kind === "number" ? (writtenFraction(cursor) ?? mixedNumber(this)) : undefined) ?? this.power()
    const last = cursor.peek(-1)
    if (value.kind === "name" && !cursor.peek().text.startsWith("°") && cursor.peek().upright !== true) return value
    if (last.kind === "name" && value.kind === "chain") return value
    const isNumeral = value.kind === "number" || value.kind === "list" || last.kind === "number" || kind === "number"
    const after = isNumeral ? (cursor.isTight() ? "digit" : "space") : "bracket"
    return last.kind === "string" || last.kind === "date" ? value : measured(cursor, value, after)
  }

  private money(): Node {
    const { cursor } = this
    const sign = cursor.take()
    const isNegative = cursor.accept("-")
    const size =
      cursor.spelling() === "(" || cursor.spelling() === "["
        ? this.primary()
        : (mixedNumeral(cursor, true) ?? this.raised(numeral(cursor, true)))
    const operand: Node = isNegative
      ? { kind: "unary", operator: "-", operand: size, start: sign.end, end: cursor.end }
      : size
    const unit = moneyPhrase(cursor, sign)
    if (unit) return withUnit(operand, unit)
    throw syntax(
      `An operator is needed after ${quote(sign.text)}.`,
      `Write ${cursor.rewritten(sign, `${sign.text} *`)}.`,
      sign,
    )
  }

  private power(): Node {
    return this.raised(this.postfixed(this.primary()))
  }

  private raised(base: Node): Node {
    const { cursor } = this
    return cursor.accept("^")
      ? binary(
          base,
          "^",
          cursor.nested(() => this.factor(true)),
        )
      : base
  }

  private postfixed(first: Node): Node {
    const { cursor } = this
    let operand = first
    for (let count = 0; count < limits.nesting; count++) {
      const token = cursor.peek()
      const sign = cursor.spelling()
      if (token.kind === "superscript") operand = binary(operand, "^", wholeNumber(BigInt(cursor.take().text), token))
      else if (sign === "[" && cursor.isTight() && operand.kind !== "number") operand = this.indexed(operand)
      else if (sign === "!" || (sign === "%" && this.isPercent(token))) {
        cursor.index++
        const operator = sign === "!" && cursor.isTight() && cursor.accept("!") ? "!!" : sign
        operand = { kind: "unary", operator, operand, start: operand.start, end: cursor.end }
      } else return operand
    }
    throw tooDeep(cursor.peek())
  }

  /** Between two operands % is modulo, and with no operand after it, percent. Spaces settle a sign that follows. */
  private isPercent(token: Token): boolean {
    const { cursor } = this
    const isSigned = (cursor.spelling(1) === "-" || cursor.spelling(1) === "+") && cursor.isTight(2)
    if (!isSigned && !this.startsValue(1)) return true
    if (isSigned && cursor.isTight() && (!cursor.isTight(1) || cursor.peek(2).kind !== "number")) return true
    if (isSigned && cursor.isTight() && cursor.spelling(3) === "%") return true
    const isModulo = isSigned
      ? !cursor.isTight()
      : (!cursor.isTight() || cursor.isTight(1)) && cursor.peek(1).kind !== "currency"
    if (isModulo) return false
    const percent = cursor.rewritten(token, isSigned ? "% " : "% *")
    throw ambiguous(
      "This % could be a percentage or a remainder.",
      `For a percentage, write ${percent}. For a remainder, write ${cursor.rewritten(token, " mod ")}.`,
      token,
    )
  }

  private indexed(of: Node): Node {
    const { cursor } = this
    cursor.index++
    let node = of
    do {
      const bounds: Array<Node | undefined> = []
      do bounds.push(":],".includes(cursor.spelling() || " ") ? undefined : this.expression())
      while (bounds.length < 3 && cursor.accept(":"))
      const [index] = bounds
      if (node !== of && node.kind === "slice")
        throw syntax(
          "A slice cannot be followed by an index.",
          "For a column, write [row[j] for row in A].",
          cursor.peek(-1),
        )
      if (bounds.length > 1) node = { kind: "slice", of: node, bounds, start: of.start, end: cursor.peek().end }
      else if (index) node = { kind: "index", of: node, index, start: of.start, end: cursor.peek().end }
      else throw cursor.unexpected("An index", "Write the first item as xs[0].")
    } while (cursor.accept(","))
    this.close("]")
    return node
  }

  protected close(closer: string): void {
    if (!this.cursor.accept(closer))
      throw this.cursor.unexpected(
        `An operator, a comma or ${closer}`,
        this.cursor.spelling() === ":" &&
          /\blambda\s+[\w\s,]+$/.test(
            this.cursor.source({ start: Math.max(0, this.cursor.end - 40), end: this.cursor.end }),
          )
          ? "A sheet has no lambda. Write the body and then its variable, as in solve(x^2 = 2, x, 0, 5)."
          : "Put an operator or a comma between the two values.",
      )
  }

  primary(): Node {
    const { cursor } = this
    const token = cursor.peek()
    const { kind, text, start, end } = token
    if (kind === "number") return numeral(cursor)
    if (kind === "command") return cursor.nested(() => command(this))
    if (kind === "string" || kind === "date") return { kind, text: cursor.take().text, start, end }
    if (atRaisedFunction(cursor)) return cursor.nested(() => command(this))
    if (cursor.atCall(0, true)) {
      cursor.index += 2
      return { kind: "call", callee: token, args: this.items(")"), start, end: cursor.end }
    }
    if (kind === "name" && !KEYWORDS.has(text)) {
      if (this.compound === undefined || start >= this.compound.end) this.compound = compoundAhead(cursor)
      cursor.index++
      return { kind, text, called: cursor.spelling() === "(" && cursor.isTight(), compound: this.compound, start, end }
    }
    if (cursor.accept("[")) {
      const items = this.items("]")
      const [only] = items
      // A range or a comprehension with no brackets of its own takes these.
      const isOneList =
        items.length === 1 &&
        (only?.kind === "range" ? only.from : only?.kind === "comprehension" ? only.body : undefined)?.start ===
          only?.start
      return only && isOneList ? { ...only, start, end: cursor.end } : { kind: "list", items, start, end: cursor.end }
    }
    const closer = kind === "symbol" ? CLOSERS.get(text) : undefined
    if (closer !== undefined) return this.bracketed(closer)
    throw cursor.unexpected(
      "A value",
      kind === "symbol" && text !== "," && text !== ")"
        ? `Put a value before it, or remove it: ${cursor.rewritten(token, "")}.`
        : "Add the value, or remove the operator before it.",
    )
  }

  private bracketed(closer: string): Node {
    const { cursor, inBars } = this
    const open = cursor.take()
    this.inBars = closer === "|"
    const items = this.items(closer)
    this.inBars = inBars
    const inner = items[0]
    const span = cursor.since(open.start)
    const name = SIGNS.get(open.text)
    if (inner === undefined) throw syntax("These brackets are empty.", "Put a value in them.", span)
    if (name !== undefined) return builtIn(name, items, span)
    const { start, end } = span
    return items.length === 1 ? { kind: "group", inner, start, end } : { kind: "list", items, start, end }
  }
}
