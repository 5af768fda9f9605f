/** The pass that decides what each name means, and gives each variable a slot, before anything is computed. */
import { ambiguous, invalid, quote, unknownName } from "../../errors/index.js"
import type { Node, Routine, Sheet, Statement, StatementOf, Word } from "../../syntax/tree.js"
import { childrenOf, assignedIn, flattened, ungrouped } from "../../syntax/walk.js"
import type { Guards } from "../guards/Guards.js"
import { checkDistinct, ExpressionResolver } from "./Expressions.js"
import { Lookup } from "./Lookup.js"
import type { Program } from "./Program.js"
import { formulaSlot, Scope } from "./Scope.js"

/** The names that these statements assign, and the slots of the formulas that they define. */
const declaredBy = (statements: ReadonlyArray<Statement>): Set<string> => {
  const names = assignedIn(statements)
  for (const one of flattened(statements)) if (one.kind === "formula") names.add(formulaSlot(one.name.text))
  return names
}

const functionNamesIn = (statements: ReadonlyArray<Statement>): Set<string> =>
  assignedIn(
    flattened(statements).filter(
      (one) => one.kind === "def" || (one.kind === "assign" && ungrouped(one.value).kind === "lambda"),
    ),
  )

/** The names that the functions among these statements give to the sheet with `global`. */
const globalsIn = (statements: ReadonlyArray<Statement>): string[] =>
  flattened(statements).flatMap((one) =>
    one.kind === "global" ? one.names.map(({ text }) => text) : one.kind === "def" ? globalsIn(one.body) : [],
  )

class Resolver {
  readonly expressions: ExpressionResolver
  /** How many items and fields have been assigned. */
  changes = 0
  private loops = 0
  private everyName: ReadonlySet<string> | undefined

  constructor(
    private readonly names: Lookup,
    private readonly guards: Guards,
  ) {
    this.expressions = new ExpressionResolver(names, guards, (routine) => this.routine(routine))
  }

  private visit(node: Node | undefined, mayBeFunction = false): void {
    if (node) this.expressions.visit(node, mayBeFunction)
  }

  private block(statements: ReadonlyArray<Statement>): void {
    for (const statement of statements) this.statement(statement)
  }

  statement(statement: Statement): void {
    switch (statement.kind) {
      case "value":
        this.visit(statement.value)
        break
      case "return":
        if (this.names.scope === this.names.globals)
          throw invalid(
            "`return` can stand only in a function.",
            "Write the value alone: the last is the result.",
            statement,
          )
        this.visit(statement.value, true)
        break
      case "assign":
        this.visit(statement.value, true)
        for (const target of statement.targets) this.assign(target)
        break
      case "update":
        this.visit(statement.value)
        this.changes++
        break
      case "delete":
        for (const target of statement.targets) this.visit(target)
        this.changes++
        break
      case "formula":
      case "def":
        this.definition(statement)
        break
      case "for":
      case "while":
        this.loop(statement)
        break
      case "if":
        this.visit(statement.condition)
        this.block([...statement.body, ...statement.otherwise])
        break
      case "stop":
        this.visit(statement.unless)
        this.visit(statement.reason)
        break
      case "import":
        this.imported(statement)
        break
      case "break":
      case "continue":
        if (this.loops === 0)
          throw invalid(
            `\`${statement.kind}\` can stand only in a loop.`,
            "Indent it under a `for` or a `while`.",
            statement,
          )
        break
      case "global":
      case "nonlocal":
      case "pass":
    }
    this.guards.statement(statement, this.names)
  }

  private bind(word: Word, name: string = word.text): void {
    const { names } = this
    const local = names.scope.findLocal(name)
    if (local === undefined) names.assigned.add(name)
    names.meanings.set(word, { kind: "variable", variable: local ?? names.globals.declare(name) })
  }

  private assign(target: Node): void {
    if (target.kind === "name") this.bind(target)
    else if (target.kind === "list" || target.kind === "spread")
      for (const item of childrenOf(target)) this.assign(item)
    else {
      this.changes++
      this.visit(target)
    }
  }

  private loop(statement: StatementOf<"for" | "while">): void {
    const { names } = this
    const { later } = names
    if (statement.kind === "for") {
      this.visit(statement.source)
      this.assign(statement.target)
    }
    if (names.scope === names.globals) names.later = new Set([...later, ...declaredBy(statement.body)])
    if (statement.kind !== "for") this.visit(statement.condition)
    this.loops++
    this.block(statement.body)
    this.loops--
    names.later = later
    this.block(statement.otherwise)
  }

  private definition(statement: StatementOf<"def" | "formula">): void {
    const { kind, name, decorators } = statement
    for (const decorator of decorators) this.visit(decorator, true)
    this.bind(name, kind === "def" ? name.text : formulaSlot(name.text))
    const namesake = kind === "formula" ? this.names.variableNamed(name.text) : undefined
    if (namesake) this.names.meanings.set(statement, { kind: "variable", variable: namesake })
    this.routine(statement)
  }

  private imported({ names: imports }: StatementOf<"import">): void {
    const { names } = this
    for (const one of imports) {
      names.imports.add(one)
      const isBound = (name: string): boolean =>
        name === one.text || (one.text === "*" && names.imports.has(one.path, name))
      const isGlobal = names.scope === names.globals
      const variables = isGlobal ? [...names.assigned] : [...names.later, ...names.scope.variables.keys()]
      const taken = variables.find((name) => isBound(name) && !names.columns.includes(name))
      if (taken === undefined) continue
      throw ambiguous(
        `${quote(taken)} is a variable already, and is imported here.`,
        "Give the variable another name.",
        one,
      )
    }
  }

  private routine(routine: Routine): void {
    const { names, loops } = this
    const { later } = names
    const { parameters, body } = routine
    checkDistinct(parameters)
    for (const { fallback } of parameters) this.visit(fallback, true)
    const scope = new Scope(names.scope)
    for (const { text } of parameters) scope.addParameter(text)
    scope.functionNames = functionNamesIn(body)
    const shared = new Set<string>()
    for (const one of flattened(body)) {
      for (const word of one.kind === "global" || one.kind === "nonlocal" ? one.names : []) {
        if (one.kind === "global") scope.globalNames.add(word.text)
        else if (names.scope.findLocal(word.text) === undefined)
          throw unknownName(
            `No function around this one has a ${quote(word.text)}.`,
            "For a name of the sheet, write `global`.",
            word,
          )
        shared.add(word.text)
      }
    }
    for (const name of declaredBy(body)) if (!shared.has(name)) scope.declare(name)
    // A function reads the sheet's names as they are when it is called.
    const { statements } = names.sheet
    for (const one of this.everyName ? [] : flattened(statements))
      for (const name of one.kind === "import" ? one.names : []) names.imports.foresee(name)
    names.later = this.everyName ??= new Set([...declaredBy(statements), ...globalsIn(statements)])
    this.loops = 0
    this.expressions.inScope(this.expressions.functions, routine, scope, () => this.block(body))
    this.loops = loops
    names.later = later
  }
}

/** Throws a `SheetResolveError`. `columns` are the names that have values before the sheet starts. */
export const resolveSheet = (sheet: Sheet, columns: ReadonlyArray<string>, guards: Guards): Program => {
  const names = new Lookup(sheet, columns)
  names.globals.functionNames = functionNamesIn(sheet.statements)
  const resolver = new Resolver(names, guards)
  const { expressions } = resolver
  const farReaching = new Set<Statement>()
  for (const statement of sheet.statements) {
    const before = resolver.changes + expressions.openCalls
    resolver.statement(statement)
    if (resolver.changes + expressions.openCalls > before) farReaching.add(statement)
  }
  guards.resolved(sheet, names)
  const { globals, meanings, labels, callees } = names
  const { text, statements, isPython } = sheet
  return {
    text,
    statements,
    isPython,
    globals,
    meanings,
    labels,
    callees,
    functions: expressions.functions,
    arguments: expressions.arguments,
    generators: expressions.generators,
    sharedNames: new Set(sheet.isPython ? globalsIn(statements) : []),
    stepped: expressions.stepped,
    farReaching,
  }
}
