/** Tokens to statements: assignments, definitions, loops and bare expressions. */
import { grouped as withCommas } from "../errors/index.js"
import { syntax, tooMuch } from "../errors/raise.js"
import { sheetLimits } from "../language/limits.js"
import { binary, grouped } from "./amounts.js"
import { Cursor } from "./Cursor.js"
import { Expressions } from "./expressions.js"
import { builtIn } from "./latex.js"
import { checkNotContinued, checkNotProgram, leftOver } from "./mistakes.js"
import type { SheetTokens, Token } from "./tokens.js"
import type { Node, Operator, Sheet, Statement, Word } from "./tree.js"

const UPDATES = new Map<string, Operator>([
  ["+=", "+"],
  ["-=", "-"],
  ["*=", "*"],
  ["/=", "/"],
])

/** The parameters of the `f(x, y) =` that starts at `index`, if one does. */
const parametersAt = (tokens: ReadonlyArray<Token>, index: number): Word[] | undefined => {
  if (tokens[index]?.kind !== "name" || tokens[index + 1]?.text !== "(") return undefined
  const parameters: Word[] = []
  let at = index + 2
  for (let token = tokens[at]; token?.kind === "name"; token = tokens[at]) {
    parameters.push(token)
    at += tokens[at + 1]?.text === "," ? 2 : 1
  }
  const goesOn = tokens[at + 2]?.kind !== "end"
  return tokens[at]?.text === ")" && tokens[at + 1]?.text === "=" && goesOn ? parameters : undefined
}

class Statements extends Expressions {
  private count = 0
  /** The indentation of the line that is being read. */
  private indent = 0

  constructor(
    cursor: Cursor,
    private readonly tokens: ReadonlyArray<Token>,
  ) {
    super(cursor)
  }

  /** Takes the breaks before a statement, unless its line is indented less than `least`. */
  private toNext(least: number): boolean {
    const { cursor } = this
    let ahead = 0
    let { indent } = this
    for (; cursor.peek(ahead).kind === "break"; ahead++) {
      const { text } = cursor.peek(ahead)
      if (text !== ";") indent = text === "\n" ? 0 : text.replaceAll("\t", "    ").length - 1
    }
    if (cursor.peek(ahead).kind === "end" || indent < least) return false
    cursor.index += ahead
    this.indent = indent
    return true
  }

  /** The statements on lines that are indented by `least` or more. */
  lines(least: number): Statement[] {
    const statements: Statement[] = []
    for (let before = this.indent; this.toNext(least); before = this.indent) {
      if (statements.length > 0) checkNotContinued(this.cursor, this.indent > before)
      statements.push(this.statement())
    }
    return statements
  }

  /** The rest of the line after a colon, and the lines below that are indented further. */
  private block(): Statement[] {
    const { cursor, indent } = this
    if (!cursor.accept(":") && cursor.peek().kind !== "break")
      throw cursor.unexpected("A colon", "Write it as `for k in 1..10:`.")
    const body: Statement[] = []
    while (cursor.peek().kind !== "end" && !cursor.peek().text.startsWith("\n")) {
      if (cursor.peek().kind === "break") cursor.index++
      else body.push(cursor.nested(() => this.statement()))
    }
    body.push(...cursor.nested(() => (cursor.peek().kind === "end" ? [] : this.lines(indent + 1))))
    this.indent = indent
    if (body.length === 0)
      throw cursor.unexpected("A statement to repeat", "Put it after the colon, or indent the lines below.")
    return body
  }

  private branch(start: number): Statement {
    const { cursor, indent } = this
    this.equates = true
    const condition = this.logical("or")
    this.equates = false
    const body = this.block()
    const before = cursor.index
    const word = this.toNext(indent) && this.indent === indent ? cursor.spelling() : ""
    let otherwise: Statement[] = []
    if (word === "elif" || word === "else") {
      const opening = cursor.take()
      otherwise =
        word === "elif" || cursor.accept("if") ? [cursor.nested(() => this.branch(opening.start))] : this.block()
    } else [cursor.index, this.indent] = [before, indent]
    return { kind: "if", condition, body, otherwise, start, end: cursor.end }
  }

  /** Whether the `if` here starts a block, and is not the function. */
  private atBranch(): boolean {
    const { cursor } = this
    if (cursor.spelling() !== "if") return false
    let open = 0
    for (let ahead = 1; cursor.peek(ahead).kind !== "break" && cursor.peek(ahead).kind !== "end"; ahead++) {
      const spelling = cursor.spelling(ahead) || " "
      open += Number("([{".includes(spelling)) - Number(")]}".includes(spelling))
      if (spelling === ":" && open === 0) return true
    }
    return false
  }

  private statement(): Statement {
    const { cursor } = this
    const first = cursor.peek()
    const { start } = first
    if (++this.count > sheetLimits.statements) {
      throw tooMuch(
        `A sheet may have ${withCommas(sheetLimits.statements)} statements.`,
        "Use a list or a loop for lines that repeat.",
        first,
      )
    }
    if (cursor.accept("for")) return { kind: "for", ...this.loopHead(), body: this.block(), start, end: cursor.end }
    if (this.atBranch()) return this.branch(cursor.take().start)
    checkNotProgram(cursor)
    cursor.accept("=")
    const statement = this.simple(start)
    if (cursor.spelling() === "=" && cursor.peek(1).kind === "end") cursor.index++
    if (cursor.peek().kind === "break" || cursor.peek().kind === "end") return statement
    throw leftOver(cursor, statement)
  }

  private simple(start: number): Statement {
    const { cursor } = this
    const before = cursor.index
    const parameters = parametersAt(this.tokens, before)
    if (parameters) {
      const name = cursor.take()
      while (!cursor.accept("=")) cursor.index++
      return { kind: "define", name, parameters, body: this.expression(), start, end: cursor.end }
    }
    if (/^[^.]+\.append$/.test(cursor.spelling()) && cursor.spelling(1) === "(") return this.appended()
    const pattern = this.pattern()
    if (pattern && cursor.peek(1).kind !== "end" && cursor.accept("=")) {
      return {
        kind: "assign",
        pattern,
        value: "parts" in pattern ? this.several() : this.expression(),
        start,
        end: cursor.end,
      }
    }
    cursor.index = before
    const value = this.expression()
    const update = UPDATES.get(cursor.spelling())
    const indices: Node[] = []
    let name = value
    for (; name.kind === "index"; name = name.of) indices.unshift(name.index)
    const isAssigned =
      update !== undefined || (indices.length > 0 && cursor.spelling() === "=" && cursor.peek(1).kind !== "end")
    if (name.kind !== "name" || !isAssigned) return { kind: "value", value, start, end: cursor.end }
    cursor.index++
    const assigned = update ? binary(value, update, grouped(this.expression())) : this.expression()
    const span = cursor.since(start)
    return indices.length > 0
      ? { kind: "replace", name, indices, value: assigned, ...span }
      : { kind: "assign", pattern: name, value: assigned, ...span }
  }

  /** Takes `xs.append(x)`, which is `xs = append(xs, x)`. */
  private appended(): Statement {
    const { cursor } = this
    const { text, start } = cursor.take()
    const length = text.indexOf(".")
    const name = { kind: "name", text: text.slice(0, length), called: false, start, end: start + length } as const
    cursor.index++
    const items = this.items(")")
    const span = cursor.since(start)
    return { kind: "assign", pattern: name, value: builtIn("append", [name, ...items], span), ...span }
  }

  /** Takes `a, b`, which is a list, or one value. */
  private several(): Node {
    const first = this.expression()
    const items = [first]
    while (this.cursor.accept(",")) items.push(this.expression())
    return items.length === 1 ? first : { kind: "list", items, start: first.start, end: this.cursor.end }
  }
}

/** Throws a `SheetParseError`. `isBuiltIn` says which names are functions before the sheet defines its own. */
export const parseSheet = (tokenized: SheetTokens, isBuiltIn: (name: string) => boolean): Sheet => {
  const { text, tokens } = tokenized
  const startsStatement = (index: number): boolean =>
    tokens[index - 1]?.kind === "break" || tokens[index - 1]?.text === ":"
  const defined = new Set<string>()
  tokens.forEach((token, index) => {
    if (token.kind === "name" && parametersAt(tokens, index) && startsStatement(index)) defined.add(token.text)
  })
  const cursor = new Cursor(tokenized, (name) => defined.has(name) || isBuiltIn(name))
  const statements = new Statements(cursor, tokens).lines(0)
  if (statements.length > 0) return { text, statements }
  throw syntax("The sheet has no statement.", "Send one statement a line, such as `total = 3 * 19.99`.", {
    start: 0,
    end: text.length,
  })
}
