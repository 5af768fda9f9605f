/** Tokens to statements: assignments, definitions, loops and bare expressions. */
import { grouped as withCommas, limits, syntax, tooMuch } from "../errors/index.js"
import { grouped } from "./nodes.js"
import { Cursor } from "./Cursor.js"
import { Expressions } from "./expressions.js"
import { readImport } from "./imports.js"
import { advisingOnDates, checkNotContinued, checkNotForeign, leftOver } from "./mistakes.js"
import type { SheetTokens, Token } from "./tokens.js"
import type { Node, Sheet, Statement, Word } from "./tree.js"
import type { Operator } from "./operators.js"
import { type Declared, declaredIn, formulaAt, withMembership } from "./words.js"

const UPDATES = new Map(
  (["+", "-", "*", "/", "//", "%", "^", "&", "|", "<<", ">>"] as const).map((sign): [string, Operator] => [
    `${sign}=`,
    sign,
  ]),
)

/** What the parser must know of the names that a sheet does not define itself. */
export interface Vocabulary {
  readonly isFunction: (name: string) => boolean
  /** Whether `a = b` in a call of this function compares, and does not name an argument. */
  takesEquations(name: string): boolean
}

class Statements extends Expressions {
  private count = 0
  /** The indentation of the line that is being read. */
  private indent = 0

  constructor(
    cursor: Cursor,
    private readonly tokens: ReadonlyArray<Token>,
    private readonly declared: Declared,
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
    while (cursor.peek().kind !== "end" && !(cursor.peek().kind === "break" && cursor.peek().text !== ";")) {
      if (cursor.peek().kind === "break") cursor.index++
      else body.push(cursor.nested(() => this.statement()))
    }
    body.push(...cursor.nested(() => (cursor.peek().kind === "end" ? [] : this.lines(indent + 1))))
    this.indent = indent
    if (body.length === 0)
      throw cursor.unexpected("A statement to repeat", "Put it after the colon, or indent the lines below.")
    return body
  }

  /** Takes any `elif` or `else` that lines up with the statement before. */
  private otherwise(): Statement[] {
    const { cursor, indent } = this
    const before = cursor.index
    const word = this.toNext(indent) && this.indent === indent ? cursor.spelling() : ""
    if (word !== "elif" && word !== "else") {
      ;[cursor.index, this.indent] = [before, indent]
      return []
    }
    const { start } = cursor.take()
    return word === "elif" || cursor.accept("if") ? [cursor.nested(() => this.conditioned("if", start))] : this.block()
  }

  private conditioned(kind: "if" | "while", start: number): Statement {
    this.equates = true
    const condition = this.expression()
    this.equates = false
    return { kind, condition, body: this.block(), otherwise: this.otherwise(), start, end: this.cursor.end }
  }

  /** Whether the `if` here starts a block, and is not the function. */
  private atBranch(): boolean {
    const { cursor } = this
    let open = 0
    for (let ahead = 1; !cursor.atEnd(ahead); ahead++) {
      const spelling = cursor.spelling(ahead) || " "
      open += Number("([{".includes(spelling)) - Number(")]}".includes(spelling))
      if (spelling === ":" && open === 0) return true
    }
    return false
  }

  private definition(start: number, decorators: ReadonlyArray<Node> = []): Statement {
    const { cursor } = this
    if (cursor.accept("@")) {
      const decorator = this.expression()
      this.toNext(0)
      return cursor.nested(() => this.definition(start, [...decorators, decorator]))
    }
    checkNotForeign(cursor)
    if (!cursor.accept("def") || cursor.peek().kind !== "name" || cursor.spelling(1) !== "(")
      throw cursor.unexpected("A function's name and parameters", "Write it as `def f(x):`.")
    const { text, start: from, end } = cursor.take()
    cursor.index++
    const parameters = this.parameters(")")
    if (cursor.accept("to")) this.skipAnnotation()
    const name = { text, start: from, end }
    return { kind: "def", name, decorators, parameters, body: this.block(), start, end: cursor.end }
  }

  private statement(): Statement {
    const { cursor } = this
    const first = cursor.peek()
    const { start } = first
    if (++this.count > limits.statements) {
      throw tooMuch(
        `A sheet may have ${withCommas(limits.statements)} statements.`,
        "Use a list or a loop for lines that repeat.",
        first,
      )
    }
    // A statement's word is a name like any other in a sheet that assigns it, as in `pass = 40`.
    const word = this.declared.variables.has(first.text) ? "" : cursor.spelling()
    if (cursor.accept("for")) {
      const [target, source] = [this.loopTarget(), this.several()]
      return { kind: "for", target, source, body: this.block(), otherwise: this.otherwise(), start, end: cursor.end }
    }
    if (word === "while" || (word === "if" && this.atBranch())) return this.conditioned(word, cursor.take().start)
    if (word === "def" || word === "@") return this.definition(start)
    checkNotForeign(cursor)
    cursor.accept("=")
    const statement = this.worded(word, start) ?? this.formula(start) ?? this.assignment(start) ?? this.bare(start)
    if (cursor.spelling() === "=" && cursor.peek(1).kind === "end") cursor.index++
    if (cursor.atEnd()) return statement
    throw leftOver(cursor, statement)
  }

  /** Takes the statement that `word` starts, if it starts one. */
  private worded(word: string, start: number): Statement | undefined {
    const { cursor } = this
    const rest = <A>(read: () => A): A | undefined => (cursor.atEnd() ? undefined : read())
    switch (word) {
      case "break":
      case "continue":
      case "pass":
        return { kind: word, start, end: cursor.take().end }
      case "return":
        cursor.index++
        return { kind: word, value: rest(() => this.several()), start, end: cursor.end }
      case "raise":
        cursor.index++
        return { kind: "stop", unless: undefined, reason: rest(() => this.raisedText()), start, end: cursor.end }
      case "assert": {
        cursor.index++
        const unless = this.expression()
        return {
          kind: "stop",
          unless,
          reason: cursor.accept(",") ? this.expression() : undefined,
          start,
          end: cursor.end,
        }
      }
      case "del": {
        cursor.index++
        const target = this.target(true)
        if (target === undefined) throw cursor.unexpected("An item", "Write it as `del xs[0]`.")
        return { kind: "delete", targets: target.kind === "list" ? target.items : [target], start, end: cursor.end }
      }
      case "global":
      case "nonlocal": {
        const names: Word[] = []
        do cursor.index++
        while (cursor.peek().kind === "name" && names.push(cursor.take()) > 0 && cursor.spelling() === ",")
        return { kind: word, names, start, end: cursor.end }
      }
      case "import":
      case "from":
        return { kind: "import", names: readImport(cursor), start, end: cursor.end }
      default:
        return undefined
    }
  }

  /** The text of `raise ValueError("text")`. */
  private raisedText(): Node | undefined {
    const error = this.expression()
    return error.kind === "call" ? error.args[0] : undefined
  }

  private formula(start: number): Statement | undefined {
    const { cursor } = this
    const parameters = formulaAt(this.tokens, cursor.index)
    if (parameters === undefined) return undefined
    const name = cursor.take()
    while (!cursor.accept("=")) cursor.index++
    const value = this.expression()
    const body = [{ kind: "return", value, start: value.start, end: value.end } as const]
    return { kind: "formula", name, decorators: [], parameters, body, start, end: cursor.end }
  }

  private assignment(start: number): Statement | undefined {
    const { cursor } = this
    const targets: Node[] = []
    while (true) {
      const before = cursor.index
      const target = this.target(true)
      const operator = targets.length === 0 && target?.kind !== "list" ? UPDATES.get(cursor.spelling()) : undefined
      if (target && operator) {
        cursor.index++
        const links = [{ operator, operand: grouped(this.several()), implied: false }]
        const span = cursor.since(start)
        return { kind: "update", value: { kind: "chain", first: target, links, ...span }, ...span }
      }
      if (target?.kind === "name" && cursor.peek(1).kind === "name" && cursor.accept(":")) this.skipAnnotation()
      if (target && cursor.peek(1).kind !== "end" && cursor.accept("=")) targets.push(target)
      else {
        cursor.index = before
        return targets.length === 0
          ? undefined
          : { kind: "assign", targets, value: this.several(), start, end: cursor.end }
      }
    }
  }

  private bare(start: number): Statement {
    return { kind: "value", value: this.several(), start, end: this.cursor.end }
  }
}

/** Throws a `SheetParseError`. `given` are the names that have values before the sheet starts. */
export const parseSheet = (tokenized: SheetTokens, vocabulary: Vocabulary, given: Iterable<string> = []): Sheet => {
  const { text, isPython } = tokenized
  const declared = declaredIn(tokenized.tokens, given)
  const tokens = withMembership(tokenized.tokens, declared, isPython)
  const cursor = new Cursor(
    { text, tokens, isPython },
    (name) => declared.functions.has(name) || vocabulary.isFunction(name),
    (name) => !declared.functions.has(name) && vocabulary.takesEquations(name),
  )
  const statements = advisingOnDates(text, () => new Statements(cursor, tokens, declared).lines(0))
  if (statements.length > 0) return { text, statements, isPython }
  throw syntax("The sheet has no statement.", "Send one statement a line, such as `total = 3 * 19.99`.", {
    start: 0,
    end: text.length,
  })
}
