/** The grammar of arithmetic, by precedence climbing over a dialect's table of operators. */
import { inDoubt, limits, syntax } from "../errors/index.js"
import { tooDeep } from "./brackets.js"
import type { Cursor } from "./Cursor.js"
import { binary, builtIn, chained, wholeNumber } from "./nodes.js"
import type { Infix, Operators, UnaryOperator } from "./operators.js"
import type { Link, Node } from "./tree.js"

export abstract class Arithmetic {
  constructor(
    readonly cursor: Cursor,
    private readonly operators: Operators,
  ) {}

  /** A number, a name, a call or a bracket. */
  abstract primary(): Node
  /** Whether a value with no sign starts this many tokens ahead. */
  protected abstract startsValue(ahead: number): boolean

  /** The operator at the cursor, or the multiplication in `2(3)`, `2x` and `(2)3`, but not `2 3`. */
  protected infix(): Infix | undefined {
    const { cursor } = this
    if (cursor.atEnd()) return undefined
    const { kind } = cursor.peek()
    const written = this.operators.infix.get(cursor.spelling())
    if (written || kind === "string" || kind === "date" || kind === "currency" || !this.startsValue(0)) return written
    const isImplied = kind !== "number" || ")]}".includes(cursor.spelling(-1) || " ")
    const times = isImplied ? this.operators.infix.get("*") : undefined
    return times && { operator: "*", level: times.level, implied: true }
  }

  /** The right side of an operator, which has been taken. */
  protected operandOf({ level }: Infix): Node {
    return this.operation(level + 1)
  }

  /** Takes the operators of this level and of those that bind tighter. */
  protected operation(lowest: number): Node {
    let node = this.factor()
    for (let infix = this.infix(), made = 0; infix !== undefined && infix.level >= lowest;) {
      const { level } = infix
      const links: Link[] = []
      for (; infix?.level === level; infix = this.infix()) {
        const { operator, implied, makes } = infix
        if (!implied) this.cursor.index++
        const operand = this.operandOf(infix)
        if (makes === undefined) links.push({ operator, operand, implied })
        else if (++made > limits.nesting) throw tooDeep(operand)
        else node = makes(chained(node, links.splice(0)), operand, this.cursor)
      }
      node = chained(node, links)
    }
    return node
  }

  /** A value with any signs before it. In a sheet, an exponent takes no unit: 10^3 m is a length. */
  factor(isExponent = false): Node {
    const { cursor } = this
    const token = cursor.peek()
    const operator = token.kind === "symbol" ? this.operators.prefix.get(token.text) : undefined
    if (operator === undefined) return isExponent ? this.power() : this.amount()
    cursor.index++
    const operand = cursor.nested(() => this.factor(isExponent))
    const { start } = token
    const { end } = operand
    if (operator === "+") return { kind: "group", inner: operand, start, end }
    if (operator === "sqrt" || operator === "cbrt") return builtIn(operator, [operand], { start, end })
    if (operator !== "-" || operand.kind !== "amount") return { kind: "unary", operator, operand, start, end }
    // The sign goes on the number, so that −7 °C is a reading below zero.
    const signed: Node = { kind: "unary", operator, operand: operand.operand, start, end: operand.operand.end }
    return { kind: "amount", operand: signed, phrase: operand.phrase, start, end }
  }

  /** A power, with its unit in a dialect that has units. */
  protected amount(): Node {
    return this.power()
  }

  protected power(): Node {
    const operand = this.primary()
    return this.cursor.atEnd() ? operand : this.raised(this.postfixed(operand))
  }

  protected raised(base: Node): Node {
    const { cursor } = this
    if (!this.operators.powers.has(cursor.spelling())) return base
    cursor.index++
    return this.toPower(
      base,
      cursor.nested(() => this.factor(true)),
    )
  }

  protected toPower(base: Node, power: Node): Node {
    return binary(base, "^", power)
  }

  /** Takes what follows an operand and is part of it, if anything does. */
  protected suffixed(operand: Node): Node | undefined {
    const { cursor } = this
    const token = cursor.peek()
    if (token.kind === "superscript") return this.toPower(operand, wholeNumber(BigInt(cursor.take().text), token))
    const operator = this.postfixOperator()
    return operator && { kind: "unary", operator, operand, start: operand.start, end: cursor.end }
  }

  private postfixed(first: Node): Node {
    let operand = first
    for (let count = 0; count <= limits.nesting; count++) {
      const longer = this.suffixed(operand)
      if (longer === undefined) return operand
      operand = longer
    }
    throw tooDeep(this.cursor.peek(-1))
  }

  private postfixOperator(): UnaryOperator | undefined {
    const { cursor } = this
    const operator = this.operators.postfix.get(cursor.spelling())
    if (operator === undefined || (operator === "%" ? !this.isPercent() : cursor.atCall(0, true))) return undefined
    cursor.index++
    if (operator !== "!" || !cursor.isTight() || !cursor.accept("!")) return operator
    if (cursor.spelling() !== "!") return "!!"
    throw syntax(
      "Only the factorial n! and the double factorial n!! are read.",
      "Use brackets, as in (n!!)! or (n!)!!.",
      cursor.peek(),
    )
  }

  /** Between two operands % is modulo, and with no operand after it, percent. Spaces settle a sign that follows. */
  protected isPercent(): boolean {
    const { cursor } = this
    if (this.startsValue(1) || (cursor.isPython && cursor.spelling(1) === "~")) return false
    const sign = cursor.spelling(1)
    if ((sign !== "-" && sign !== "+") || !cursor.isTight(2)) return true
    if (cursor.isPython) return false
    // Nobody takes a remainder by a percentage, so 4.3%-3.3% is a difference.
    if (cursor.spelling(3) === "%" && !this.startsValue(4)) return true
    if (!cursor.isTight()) return false
    if (cursor.peek(2).kind === "currency") return true
    const readings = { "For a percentage": `% ${sign} `, "For modulo": ` mod ${sign}` }
    const position = { start: cursor.peek().start, end: cursor.peek(1).end }
    throw inDoubt("This % could be a percentage, or modulo a signed number.", cursor.text, position, readings)
  }
}
