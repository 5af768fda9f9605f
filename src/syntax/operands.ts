/** The tightest part of the grammar: values, and what is written straight after them. */
import { spend } from "../budget/index.js"
import { ambiguous, quote, type Span, syntax } from "../errors/index.js"
import { measured, mixedNumeral, numeral, sixtieths, withUnit, writtenFraction } from "./amounts.js"
import { Arithmetic } from "./Arithmetic.js"
import { atRaisedFunction, command, mixedNumber, type Reader } from "./latex.js"
import { wholeNumber, binary, builtIn } from "./nodes.js"
import { compoundAhead, moneyPhrase } from "./phrases.js"
import { TEMPLATE, TEMPLATE_END } from "./strings.js"
import { endsValue, type Token } from "./tokens.js"
import type { Keyword, Node, NodeOf, Phrase } from "./tree.js"

const CLOSERS = new Map(Object.entries({ "(": ")", "{": "}", "|": "|", "⌊": "⌋", "⌈": "⌉" }))
/** Signs that stand for a function. */
const SIGNS = new Map(Object.entries({ "|": "abs", "⌊": "floor", "⌈": "ceil", "√": "sqrt", "∛": "cbrt" }))

export interface Contents {
  /** A comprehension with no brackets of its own is the only item, and makes a generator. */
  readonly items: ReadonlyArray<Node>
  readonly keywords: ReadonlyArray<Keyword>
  readonly hasComma: boolean
  /** Whether the items are the pairs `key: value`. */
  readonly hasPairs: boolean
}

/**
 * The only item of some brackets, if it is a comprehension or a range, to which the brackets then belong: `[1..5]` is
 * not nested.
 */
const unbracketed = ({ items }: Contents): NodeOf<"comprehension" | "range"> | undefined => {
  const only = items.length === 1 ? items[0] : undefined
  if (only?.kind === "range") return only.from.start === only.start ? only : undefined
  return only?.kind === "comprehension" && only.body.start === only.start ? only : undefined
}

/**
 * Rules out reading `a(b)` as a product. In `1/a(b)` and `2^a(b)` a product would be ambiguous, so only a call is
 * accepted.
 */
export const onlyCall = (node: Node): Node => {
  if (node.kind !== "call" || node.product === undefined) return node
  const call = { ...node, product: undefined }
  return node.product.power ? binary(call, "^", node.product.power) : call
}

const mayBeFunction = (node: Node): boolean => {
  if (node.kind === "group") return node.inner.kind === "lambda"
  return (
    node.kind === "name" ||
    node.kind === "member" ||
    node.kind === "index" ||
    (node.kind === "call" && node.target !== undefined && !node.product?.power)
  )
}

/** The words of `a.b.c`, each a member of what is before it. */
const dotted = ({ text, start, end }: Token, owner?: Node): Node => {
  if (owner === undefined && !text.includes(".")) return { kind: "name", text, start, end }
  let [node, from] = [owner, start]
  for (const part of text.split(".")) {
    const name = { text: part, start: from, end: Math.min(end, from + part.length) }
    node = node ? { kind: "member", of: node, name, start: node.start, end: name.end } : { kind: "name", ...name }
    from = name.end + 1
  }
  return node ?? { kind: "name", text, start, end }
}

export abstract class Operands extends Arithmetic implements Reader {
  /** The compound unit that the last few names may be. */
  private compound: Phrase | undefined
  /** Whether an absolute value is open, so that the next bar closes it. */
  protected inBars = false

  abstract expression(): Node
  /** What is between a bracket, just taken, and `closer`, which is taken too. */
  protected abstract contents(closer: string, takesKeywords?: boolean): Contents
  /** Takes the `lambda` that starts here, if one does. */
  protected abstract lambda(): Node | undefined

  protected startsValue(ahead = 0): boolean {
    const { cursor } = this
    const { kind, text, gap } = cursor.peek(ahead)
    if (gap === "line" || kind === "break" || kind === "end" || kind === "superscript") return false
    if (kind === "symbol")
      return text === "|" ? this.opensBars(ahead) : text === "[" || CLOSERS.has(text) || SIGNS.has(text)
    return kind !== "keyword"
  }

  /** Whether the bar after a value starts an absolute value, as in `2|x|`, and is not the bitwise or. */
  private opensBars(ahead: number): boolean {
    const { cursor } = this
    if (this.inBars || cursor.isPython) return false
    if (
      cursor.text.charAt(cursor.peek(ahead).start) === "\\" ||
      cursor.text.endsWith("\\left", cursor.peek(ahead).start)
    )
      return true
    if (!cursor.isTight(ahead + 1)) return false
    for (let next = ahead + 1, open = 0; open >= 0 && !cursor.atEnd(next); next++) {
      spend(20)
      const spelling = cursor.spelling(next) || " "
      if (spelling === "|" && open === 0) return true
      if (spelling === "," && open === 0) break
      open += Number("([{".includes(spelling)) - Number(")]}".includes(spelling))
    }
    return false
  }

  protected override amount(): Node {
    const { cursor } = this
    const { kind } = cursor.peek()
    if (
      kind === "currency" ||
      (kind === "name" && cursor.peek(1).kind === "number" && /^[A-Z]{3}$/.test(cursor.spelling()))
    ) {
      return this.money()
    }
    const minutes = kind === "date" ? sixtieths(cursor) : undefined
    if (minutes) return measured(cursor, minutes, "certain")
    const value = (kind === "number" ? (writtenFraction(cursor) ?? mixedNumber(this)) : undefined) ?? this.power()
    const last = cursor.peek(-1)
    if (
      (value.kind === "name" || value.kind === "member") &&
      !cursor.peek().text.startsWith("°") &&
      cursor.peek().upright !== true
    )
      return value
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

  /**
   * `r(1 + r)^n` may be a call or a product. The power is kept on the node, since in a product it applies to the
   * bracket alone.
   */
  protected override toPower(base: Node, exponent: Node): Node {
    const power = onlyCall(exponent)
    const mayBeProduct = base.kind === "call" && base.product !== undefined && base.product.power === undefined
    return mayBeProduct ? { ...base, product: { power }, end: power.end } : binary(onlyCall(base), "^", power)
  }

  protected override suffixed(operand: Node): Node | undefined {
    const { cursor } = this
    const sign = cursor.spelling()
    // Python lets a space stand before an index or a call's bracket.
    const isTight = cursor.isTight() || (cursor.isPython && operand.kind !== "unary")
    if (sign === "[" && isTight && operand.kind !== "number") return this.indexed(operand)
    if (sign === "(" && isTight && mayBeFunction(operand)) return this.called(operand)
    if (sign === "." && cursor.peek(1).kind === "name" && cursor.accept(".")) return dotted(cursor.take(), operand)
    return super.suffixed(sign === "!" || sign === "%" ? onlyCall(operand) : operand)
  }

  private called(target: Node): Node {
    const { cursor } = this
    const { start, end } = target
    const name = target.kind === "name" ? target.text : cursor.source(target)
    cursor.index++
    const { items, keywords, hasComma } = this.contents(")", !cursor.takesEquations(name))
    const isFactor = items.length === 1 && keywords.length === 0 && !hasComma && !cursor.isFunction(name)
    const product = isFactor ? { power: undefined } : undefined
    const callee = { text: name, start, end }
    return { kind: "call", target, callee, args: items, keywords, product, start, end: cursor.end }
  }

  private indexed(of: Node): Node {
    const { cursor } = this
    cursor.index++
    const axes: Array<{ readonly bounds: Array<Node | undefined> } & Span> = []
    do {
      const [bounds, { start }]: [Array<Node | undefined>, Span] = [[], cursor.peek()]
      do bounds.push(":],".includes(cursor.spelling() || " ") ? undefined : this.expression())
      while (bounds.length < 3 && cursor.accept(":"))
      if (bounds.length === 1 && !bounds[0]) throw cursor.unexpected("An index", "Write the first item as xs[0].")
      axes.push({ bounds, ...cursor.since(start) })
    } while (cursor.accept(","))
    this.close("]")
    const part = { of: onlyCall(of), ...cursor.since(of.start) }
    const [{ bounds, start }] = axes as [(typeof axes)[number]]
    if (axes.length === 1 && bounds.length > 1) return { kind: "slice", bounds, ...part }
    // Among several indices, a slice is a tuple of ":" and its bounds.
    const items = axes.map(({ bounds, start, end }): Node => {
      const parts = bounds.map((bound): Node => bound ?? { kind: "name", text: "None", start, end })
      const colon: Node = { kind: "string", text: ":", start, end }
      return parts.length === 1
        ? (parts[0] as Node)
        : { kind: "list", makes: "tuple", items: [colon, ...parts], start, end }
    })
    const index: Node =
      items.length === 1 ? (items[0] as Node) : { kind: "list", makes: "tuple", items, start, end: part.end - 1 }
    return { kind: "index", index, ...part }
  }

  protected close(closer: string): void {
    if (!this.cursor.accept(closer))
      throw this.cursor.unexpected(
        `An operator, a comma or ${closer}`,
        "Put an operator or a comma between the two values.",
      )
  }

  primary(): Node {
    const { cursor } = this
    const token = cursor.peek()
    const { kind, text, start, end } = token
    if (kind === "number") return this.imaginary() ?? numeral(cursor)
    if (kind === "command") return cursor.nested(() => command(this))
    if (kind === "date") return { kind, text: cursor.take().text, start, end }
    if (kind === "string" || cursor.spelling() === TEMPLATE) return this.strings()
    if (kind === "name") return this.lambda() ?? this.named(token)
    if (cursor.spelling() === "if" && cursor.spelling(1) === "(") return this.called(dotted(cursor.take()))
    if (cursor.accept("[")) {
      const contents = this.contents("]")
      const only = unbracketed(contents)
      if (only === undefined) return { kind: "list", makes: "list", items: contents.items, start, end: cursor.end }
      const span = cursor.since(start)
      return only.kind === "range" ? { ...only, ...span } : { ...only, makes: "list", ...span }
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

  /** In Python, `2j` is one number, whatever j is. */
  private imaginary(): Node | undefined {
    const { cursor } = this
    if (!cursor.isPython || !cursor.isTight(1) || !/^j$/i.test(cursor.spelling(1))) return undefined
    const size = numeral(cursor)
    const span = { start: size.start, end: cursor.take().end }
    return builtIn("complex", [wholeNumber(0n, span), size], span)
  }

  /** Takes a name, and with `hasItems` any indices and fields after it. */
  protected place(hasItems: boolean): Node | undefined {
    const { cursor } = this
    if (cursor.peek().kind !== "name") return undefined
    let node = dotted(cursor.take())
    while (hasItems && cursor.isTight()) {
      if (cursor.spelling() === "[") node = this.indexed(node)
      else if (cursor.spelling() + cursor.spelling(1) + cursor.spelling(2) === "().") node = this.called(node)
      else if (cursor.peek(1).kind === "name" && cursor.accept(".")) node = dotted(cursor.take(), node)
      else break
    }
    return hasItems || node.kind === "name" ? node : undefined
  }

  private named(token: Token): Node {
    const { cursor } = this
    const { text, start, end } = token
    if (atRaisedFunction(cursor)) return cursor.nested(() => command(this))
    if (cursor.atCall(0, true)) return this.called(dotted(cursor.take()))
    if (text.includes(".")) return dotted(cursor.take())
    if (this.compound === undefined || start >= this.compound.end) this.compound = compoundAhead(cursor)
    cursor.index++
    return { kind: "name", text, compound: this.compound, start, end }
  }

  /** Texts side by side are one text. Each hole of an f-string is a call of `format`. */
  private strings(): Node {
    const { cursor } = this
    const { start } = cursor.peek()
    const parts: Node[] = []
    do {
      const token = cursor.take()
      if (token.kind === "string") parts.push({ kind: "string", text: token.text, start: token.start, end: token.end })
      else while (!cursor.accept(TEMPLATE_END)) parts.push(this.templatePart())
    } while (cursor.peek().kind === "string" || cursor.spelling() === TEMPLATE)
    const [only] = parts
    const span = cursor.since(start)
    if (only === undefined) return { kind: "string", text: "", ...span }
    return parts.length === 1 ? only : builtIn("concatenate", parts, span)
  }

  private templatePart(): Node {
    const { cursor } = this
    const { kind, text, start, end } = cursor.take()
    if (kind === "string") return { kind, text, start, end }
    const inner = this.expression()
    const conversion = cursor.accept("!r") ? "repr" : cursor.accept("!s") ? "str" : undefined
    const value = conversion ? builtIn(conversion, [inner], inner) : inner
    const layout = cursor.accept(":") ? [cursor.nested(() => this.strings())] : []
    this.close("}")
    return builtIn("format", [value, ...layout], cursor.since(start))
  }

  private bracketed(closer: string): Node {
    const { cursor, inBars } = this
    const isAfterValue = cursor.isTight() && endsValue(cursor.peek(-1))
    const open = cursor.take()
    this.inBars = closer === "|"
    const contents = this.contents(closer)
    this.inBars = inBars
    const { items, hasComma, hasPairs } = contents
    const inner = items[0]
    const span = cursor.since(open.start)
    const name = SIGNS.get(open.text)
    if (name !== undefined) {
      if (inner === undefined) throw syntax("These brackets are empty.", "Put a value in them.", span)
      const isMore = closer === "|" && cursor.isTight() && /^(name|number)$/.test(cursor.peek().kind)
      if (isMore && isAfterValue) {
        throw ambiguous(
          "These bars could be an absolute value, or two bitwise ors.",
          "Write abs(x), or put spaces around each |.",
          span,
        )
      }
      return builtIn(name, items, span)
    }
    const only = unbracketed(contents)
    if (closer === "}") {
      if (only?.kind === "comprehension") return { ...only, makes: hasPairs ? "dict" : "set", ...span }
      if (hasPairs || inner === undefined) return { kind: "dict", items, ...span }
      if (hasComma || cursor.isPython) return { kind: "list", makes: "set", items, ...span }
    }
    return inner === undefined || hasComma
      ? { kind: "list", makes: "tuple", items, ...span }
      : { kind: "group", inner, start: span.start, end: span.end }
  }
}
