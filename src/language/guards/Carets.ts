/** `^` is a power and `~` inverts bits. Programmers write the first for xor, and others the second for "about". */
import { ambiguous, inDoubt, type Span, spanOf } from "../../errors/index.js"
import type { Binding } from "../../functions/entry.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Node, NodeOf, Statement } from "../../syntax/tree.js"
import { childrenOf, ungrouped } from "../../syntax/walk.js"
import type { Names } from "../resolve/Program.js"

const isNumeric = (node: Node): boolean => !/^(comparison|string)$/.test(ungrouped(node).kind)

const isPrefixed = (node: Node): boolean => node.kind === "number" && node.literal.notation === "prefixed"

/** Python has no xor of a float. */
const isFloat = (text: string, node: Node): boolean => {
  if (node.kind === "number") return !isPrefixed(node) && /[.e]/i.test(text.slice(node.start, node.end))
  if (node.kind === "chain" && node.links.some(({ operator }) => operator === "/")) return true
  return (
    (node.kind === "chain" || node.kind === "group" || node.kind === "unary") &&
    childrenOf(node).some((child) => isFloat(text, child))
  )
}

/** The error for a date or a percentage that is also arithmetic in Python. */
const pythonTwin = (node: Node, text: string): (() => Error) | undefined => {
  if (node.kind === "date" && /^\d+(-[1-9]\d?){2}$/.test(node.text)) {
    const [date, sum] = [`date(${node.text.replaceAll("-", ", ")})`, node.text.replaceAll("-", " - ")]
    return () =>
      inDoubt("This is a date in a worksheet, and a subtraction in Python.", text, spanOf(node), {
        "For the date": date,
        "To subtract": sum,
      })
  }
  if (node.kind !== "unary" || node.operator !== "%" || !/^ *[-+]/.test(text.slice(node.end, node.end + 9)))
    return undefined
  const share = `(${text.slice(node.start, node.end)})`
  return () =>
    ambiguous(
      "This is a percentage in a worksheet, and in Python a remainder by the signed number after it.",
      `For the percentage, write ${rewrittenLine(text, node, share)}. For a remainder, put the signed number in brackets.`,
      node,
    )
}

export class Carets {
  private readonly carets: Array<{ readonly at: Span; readonly base: Node; readonly power: Node }> = []
  private tilde: NodeOf<"unary"> | undefined
  private twin: (() => Error) | undefined
  private hasBits = false
  private hasXor = false
  /** Whether the sheet has syntax that Python cannot read, and so was not written as Python. */
  private isOurs = false

  saw(node: Node, { text }: Names): void {
    const { kind } = node
    if (kind === "unary" || kind === "date") this.sawSign(node, text)
    else if (kind === "amount" || kind === "convert" || kind === "range") this.isOurs = true
    else if (kind === "call" && node.product?.power)
      this.caret(text, { ...node, end: text.lastIndexOf(")", node.product.power.start - 1) + 1 }, node.product.power)
    if (kind !== "chain") return
    for (const { operator, operand, implied } of node.links) {
      this.hasBits ||= operator === "<<" || operator === ">>"
      this.hasBits ||= (operator === "&" || operator === "|") && isNumeric(node.first) && isNumeric(operand)
      this.hasXor ||= operator === "xor"
      this.isOurs ||= implied
      if (operator === "^") this.caret(text, node.first, operand)
    }
  }

  private sawSign(node: Node, text: string): void {
    const twin = pythonTwin(node, text)
    this.twin ??= twin
    this.isOurs ||= !twin && (node.kind !== "unary" || "%!!".includes(node.operator))
    if (node.kind !== "unary" || node.operator !== "~" || isPrefixed(node.operand)) return
    if (/^~[\d.$€£]/.test(text.slice(node.start, node.start + 2))) this.tilde ??= node
  }

  private caret(text: string, base: Node, power: Node): void {
    const place = text.slice(base.end, power.start).indexOf("^")
    if (place >= 0) this.carets.push({ at: { start: base.end + place, end: base.end + place + 1 }, base, power })
  }

  /** A call that binds a name in its own argument, as solve and integrate do, shows that the sheet is not Python. */
  sawBody({ names, isOpen }: Binding): void {
    this.isOurs ||= names.length > 0 && isOpen !== true
  }

  ended({ kind }: Statement): void {
    this.isOurs ||= kind === "formula"
  }

  check({ text, isPython }: Names): void {
    const { tilde, twin } = this
    if (twin && isPython && !this.isOurs) throw twin()
    if (tilde && !this.hasBits && !this.hasXor && !isPython) {
      const sign = { start: tilde.start, end: tilde.start + 1 }
      throw ambiguous(
        '~ inverts the bits of a number, but could mean "about".',
        `For the number itself, write ${rewrittenLine(text, sign, "")}. For its bits inverted, write ${rewrittenLine(text, tilde, `~(${text.slice(sign.end, tilde.end)})`)}.`,
        sign,
      )
    }
    if (this.hasXor) return
    const doubtful = this.carets.find(({ base, power }) => {
      // Beside bits, 2^32 and 10^9 are still powers.
      const isBesideBits = this.hasBits && !/^(2|10)\^\S$/.test(text.slice(base.start, power.start + 1))
      const mayBeXor = (isPython && !this.isOurs) || isPrefixed(base) || isPrefixed(power) || isBesideBits
      return mayBeXor && !isFloat(text, base) && !isFloat(text, power)
    })
    if (doubtful === undefined) return
    const { at } = doubtful
    throw ambiguous(
      "^ is a power in a worksheet, but in a program it is xor.",
      `For a power, write ${rewrittenLine(text, at, "**")}. For xor, write a = a xor b, with brackets as needed.`,
      at,
    )
  }
}
