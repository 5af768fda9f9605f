/** Operators, loosest first: `to`, `a if c else b`, or, and, not, comparisons, `..`, bits, sums, ±, products. */
import { syntax, unsupported } from "../errors/index.js"
import type { Cursor } from "./Cursor.js"
import { binary, builtIn, grouped, wholeNumber } from "./nodes.js"
import { type Contents, onlyCall, Operands } from "./operands.js"
import { type Infix, isComparison, levels, type Operators, ROOTS, SIGNS } from "./operators.js"
import { inConverts } from "./phrases.js"
import { plusMinus } from "./plusMinus.js"
import { target } from "./targets.js"
import type { Clause, Keyword, Node, NodeOf, Parameter } from "./tree.js"

const INFIX = levels("|", "xor", "&", "<< >>", "+ -", "±", "* ×:* of:* / ÷:/ per:/ // % mod:%")
const TIMES = INFIX.get("*") as Infix

/** `25% off $80`. */
const discounted = (share: Node, price: Node): Node => {
  if (share.kind !== "unary" || share.operator !== "%")
    throw syntax("`off` needs a percentage before it.", "Write it as `25% off $80`, or subtract.", share)
  return grouped(binary(grouped(binary(wholeNumber(1n, share), "-", share)), "*", price))
}

/** The operators between `..` and a value. */
const OPERATORS: Operators = {
  infix: new Map([
    ...INFIX,
    ["@", { ...TIMES, makes: (a, b) => builtIn("mmult", [a, b], { start: a.start, end: b.end }) }],
    ["±", { ...(INFIX.get("±") as Infix), makes: plusMinus }],
    ["off", { ...TIMES, makes: discounted }],
  ]),
  powers: new Set(["^"]),
  prefix: new Map([...SIGNS, ...ROOTS, ["~", "~"]]),
  postfix: new Map(Object.entries({ "%": "%", "!": "!" } as const)),
}

/** Conversions or clauses in a row. Each one deepens the tree. */
const MOST_REPEATS = 20

export class Expressions extends Operands {
  constructor(cursor: Cursor) {
    super(cursor, OPERATORS)
  }

  expression(): Node {
    const { cursor } = this
    let node = cursor.nested(() => this.conditional())
    for (let count = 0; count < MOST_REPEATS && cursor.accept("to"); count++) {
      node = { kind: "convert", operand: node, target: target(cursor), start: node.start, end: cursor.end }
    }
    return node
  }

  /** One expression, or several with commas between them, which are a tuple. */
  protected several(): Node {
    const { cursor } = this
    const first = this.expression()
    if (cursor.spelling() !== ",") return first
    const items = [first]
    while (cursor.accept(",") && !cursor.atEnd()) items.push(this.expression())
    return { kind: "list", makes: "tuple", items, ...cursor.since(first.start) }
  }

  private conditional(): Node {
    const { cursor } = this
    const value = this.logical("or")
    if (!cursor.accept("if")) return value
    const condition = this.logical("or")
    if (!cursor.accept("else"))
      throw cursor.unexpected("`else`", "Write `a if condition else b`, or if(condition, a, b).")
    const otherwise = cursor.nested(() => this.conditional())
    return { kind: "choice", condition, yes: value, no: otherwise, isCall: false, ...cursor.since(value.start) }
  }

  logical(kind: "and" | "or"): Node {
    const first = this.condition(kind)
    if (this.cursor.spelling() !== kind) return first
    const operands = [first]
    while (this.cursor.accept(kind)) operands.push(this.condition(kind))
    return { kind, operands, start: first.start, end: this.cursor.end }
  }

  private condition(of: "and" | "or"): Node {
    return of === "or" ? this.logical("and") : this.negation()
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

  private relation(): NodeOf<"comparison">["links"][number]["operator"] | undefined {
    const { cursor } = this
    const sign = cursor.spelling() === "=" && this.equates ? "==" : cursor.spelling()
    const isKeyword = cursor.peek().kind === "keyword"
    if (sign === "not" && cursor.spelling(1) === "in") cursor.index++
    else if (!isComparison(sign) && !(isKeyword && (sign === "in" || sign === "is"))) return undefined
    cursor.index++
    if (sign === "is") return cursor.accept("not") ? "is not" : "is"
    return sign === "not" ? "not in" : sign
  }

  private comparison(): Node {
    const first = this.range()
    const links: Array<NodeOf<"comparison">["links"][number]> = []
    for (let operator = this.relation(); operator !== undefined; operator = this.relation()) {
      links.push({ operator, operand: this.range(), implied: false })
    }
    return links.length === 0 ? first : { kind: "comparison", first, links, ...this.cursor.since(first.start) }
  }

  private range(): Node {
    const from = this.operation(0)
    return this.cursor.accept("..")
      ? { kind: "range", from, to: this.operation(0), start: from.start, end: this.cursor.end }
      : from
  }

  protected override infix(): Infix | undefined {
    const { cursor } = this
    const spelling = cursor.spelling()
    if (spelling === "in" && cursor.peek().kind === "name" && cursor.peek(1).kind === "name")
      throw inConverts(cursor, cursor.peek())
    if (spelling !== "|") return super.infix()
    return this.inBars ? undefined : this.startsValue(0) ? { ...TIMES, implied: true } : super.infix()
  }

  protected override operandOf(infix: Infix): Node {
    const { cursor } = this
    const operand = super.operandOf(infix)
    // As on paper, the square brackets of `2[a + b]` group.
    if (infix.implied && operand.kind === "list" && operand.items.length === 1)
      return { kind: "group", inner: operand.items[0] as Node, start: operand.start, end: operand.end }
    if (infix.operator !== "/") return operand
    // In `a / 6.02×10^23`, the whole of the scientific notation is the divisor.
    const isMantissa = operand.kind === "number" && operand.literal.exponent < 0 && cursor.spelling() === "×"
    const isScientific =
      isMantissa &&
      cursor.peek(1).text === "10" &&
      (cursor.spelling(2) === "^" || cursor.peek(2).kind === "superscript")
    return isScientific && cursor.accept("×") ? grouped(binary(operand, "*", this.factor())) : onlyCall(operand)
  }

  protected contents(closer: string, takesKeywords = false): Contents {
    const { cursor, equates } = this
    this.equates = true
    const items: Node[] = []
    const keywords: Keyword[] = []
    let hasComma = false
    let hasPairs = false
    while (cursor.spelling() !== closer || (closer === "|" && items.length === 0)) {
      if (takesKeywords && cursor.peek().kind === "name" && cursor.spelling(1) === "=") {
        const { text, start, end } = cursor.take()
        cursor.index++
        keywords.push({ text, start, end, value: this.expression() })
      } else {
        // A spreadsheet takes an argument that is left empty for 0.
        const isEmpty = closer === ")" && items.length > 0 && cursor.spelling() === ","
        let item = isEmpty ? wholeNumber(0n, cursor.peek()) : this.item()
        hasPairs ||= closer === "}" && items.length === 0 && cursor.spelling() === ":"
        if (hasPairs) item = this.pair(item)
        if (cursor.spelling() === "for" && items.length > 0) {
          throw unsupported(
            "A comprehension beside other items needs its own brackets.",
            "Write it as [x for x in xs].",
            cursor.peek(),
          )
        }
        items.push(cursor.spelling() === "for" ? this.comprehension(item) : item)
      }
      if (!cursor.accept(",")) break
      hasComma = true
    }
    this.close(closer)
    this.equates = equates
    return { items, keywords, hasComma, hasPairs }
  }

  private item(): Node {
    const { cursor } = this
    const { start } = cursor.peek()
    if (cursor.spelling() !== "*" || !cursor.isTight(1)) return this.expression()
    cursor.index++
    return { kind: "spread", operand: this.expression(), ...cursor.since(start) }
  }

  private pair(key: Node): Node {
    const { cursor } = this
    if (!cursor.accept(":")) throw cursor.unexpected("A colon", 'Write a dict as {"a": 1, "b": 2}.')
    return { kind: "list", makes: "tuple", items: [key, this.expression()], ...cursor.since(key.start) }
  }

  private comprehension(body: Node): Node {
    const { cursor } = this
    const clauses: Clause[] = []
    while (clauses.length < MOST_REPEATS) {
      if (cursor.accept("for")) clauses.push({ kind: "for", target: this.loopTarget(), source: this.logical("or") })
      else if (cursor.accept("if")) clauses.push({ kind: "if", condition: this.logical("or") })
      else break
    }
    return { kind: "comprehension", makes: "generator", body, clauses, start: body.start, end: cursor.end }
  }

  /** Takes `k in` or `a, b in`. */
  protected loopTarget(): Node {
    const target = this.target(false)
    if (target === undefined || !this.cursor.accept("in"))
      throw this.cursor.unexpected("A name and then `in`", "Write it as `for k in 1..10`.")
    return target
  }

  /** Takes `a`, `a, b` or `(a, b)`, and with `hasItems` also `a[0]` and `a.b`. If there is none, some tokens may have been taken. */
  protected target(hasItems: boolean, isList = false): Node | undefined {
    const { cursor } = this
    const { start } = cursor.peek()
    const first = this.targetItem(hasItems)
    if (first === undefined) return undefined
    if (!isList && cursor.spelling() !== ",") return first.kind === "spread" ? undefined : first
    const items = [first]
    while (cursor.accept(",") && !/^([=)\]]|in)$/.test(cursor.spelling())) {
      const item = this.targetItem(hasItems)
      if (item === undefined) return undefined
      items.push(item)
    }
    const stars = items.filter(({ kind }) => kind === "spread").length
    return stars > 1 ? undefined : { kind: "list", makes: "tuple", items, ...cursor.since(start) }
  }

  private targetItem(hasItems: boolean): Node | undefined {
    const { cursor } = this
    const { start } = cursor.peek()
    const isRest = cursor.accept("*")
    const closer = cursor.accept("(") ? ")" : cursor.accept("[") ? "]" : undefined
    const item = closer ? cursor.nested(() => this.target(hasItems, closer === "]")) : this.place(hasItems)
    if (item === undefined || (closer && !cursor.accept(closer))) return undefined
    return isRest ? { kind: "spread", operand: item, ...cursor.since(start) } : item
  }

  /** Takes the parameters up to `closer`, which is taken too. Their annotations are passed over. */
  protected parameters(closer: ")" | ":"): Parameter[] {
    const { cursor } = this
    const parameters: Parameter[] = []
    while (cursor.peek(Number(cursor.spelling() === "*")).kind === "name") {
      const isRest = cursor.accept("*")
      const { text, start, end } = cursor.take()
      if (closer === ")" && cursor.accept(":")) this.skipAnnotation()
      parameters.push({ text, start, end, isRest, fallback: cursor.accept("=") ? this.expression() : undefined })
      if (!cursor.accept(",") || isRest) break
    }
    if (cursor.accept(closer)) return parameters
    throw cursor.unexpected(
      `A parameter's name or ${closer}`,
      "Give each parameter a name. Only the last can have a *, and for ** take a dict.",
    )
  }

  protected skipAnnotation(): void {
    const { cursor } = this
    for (let open = 0; !cursor.atEnd(); cursor.index++) {
      const spelling = cursor.spelling() || " "
      if (open === 0 && ",):=".includes(spelling)) return
      open += Number("([".includes(spelling)) - Number(")]".includes(spelling))
    }
  }

  /** A variable may be called lambda too, but no parameters and colon follow it. */
  protected lambda(): Node | undefined {
    const { cursor } = this
    if (cursor.spelling() !== "lambda") return undefined
    let ahead = 1
    while (cursor.peek(ahead).kind === "name" && cursor.spelling(ahead + 1) === ",") ahead += 2
    if (cursor.peek(ahead).kind === "name") ahead++
    if (cursor.spelling(ahead) !== ":" && !(ahead > 1 && cursor.spelling(ahead) === "=")) return undefined
    const { start } = cursor.take()
    const parameters = this.parameters(":")
    const value = this.expression()
    const body = [{ kind: "return", value, start: value.start, end: value.end } as const]
    return { kind: "lambda", parameters, body, ...cursor.since(start) }
  }
}
