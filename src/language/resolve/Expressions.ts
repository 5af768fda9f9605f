/** Resolving the names in an expression. */
import { spend } from "../../budget/index.js"
import { invalid, quote, unknownName } from "../../errors/index.js"
import { checkCount } from "../../functions/apply.js"
import type { Entry } from "../../functions/entry.js"
import { findFunction } from "../../functions/registry.js"
import type { Node, NodeOf, Routine, Word } from "../../syntax/tree.js"
import { boundBy, childrenOf, pathOf } from "../../syntax/walk.js"
import { text } from "../../values/index.js"
import type { Guards } from "../guards/Guards.js"
import { textMethod } from "../run/items.js"
import { literalOf } from "./constants.js"
import type { Lookup } from "./Lookup.js"
import { checkAfterNumber, unitsUnderLiterals } from "./products.js"
import type { Callee, Meaning } from "./Program.js"
import { formulaSlot, Scope } from "./Scope.js"
import { isCoefficient, labelOf, targetOf } from "./units.js"
import { unknownFunction } from "./unknown.js"
import { withType } from "../../values/numberTypes.js"

const NODE_COST = 300

export const checkDistinct = (words: ReadonlyArray<Word>): void => {
  const seen = new Set<string>()
  const repeated = words.find((word) => word.text !== "_" && seen.size === seen.add(word.text).size)
  if (repeated) throw invalid(`${quote(repeated.text)} is named twice.`, "Give each its own name.", repeated)
}

/** Whether the value may hold a function or a generator that reads the variables around it later. */
const keepsVariables = (node: Node): boolean =>
  node.kind === "lambda" ||
  (node.kind === "group" && node.inner.kind === "comprehension") ||
  (node.kind === "call" ? node.args : childrenOf(node)).some(keepsVariables)

export class ExpressionResolver {
  readonly functions: Map<Routine, Scope> = new Map()
  readonly arguments: Map<Node, Scope> = new Map()
  readonly generators: Map<Node, Scope> = new Map()
  /** For a generator that is an argument of a built-in function: whether that takes all its items at once. */
  private readonly takenAtOnce = new Map<Node, boolean>()
  readonly stepped: Set<Node> = new Set()
  /** How many calls of methods, of functions that change a list, and of the sheet's functions have been seen. */
  openCalls = 0
  private steps = 0

  constructor(
    private readonly names: Lookup,
    private readonly guards: Guards,
    private readonly routine: (routine: Routine) => void,
  ) {}

  /** `mayBeFunction` says that a function can stand here with no call. */
  visit(node: Node, mayBeFunction = false): void {
    spend(NODE_COST)
    const { steps } = this
    this.parts(node, mayBeFunction)
    if (this.steps > steps) this.stepped.add(node)
    this.guards.written(node, this.names)
  }

  /**
   * Runs `work` in a new scope. That code runs in a frame of its own, so its steps do not count for the current one.
   */
  inScope<Owner>(scopes: Map<Owner, Scope>, owner: Owner, scope: Scope, work: () => void): void {
    const { steps, names } = this
    const outer = names.scope
    scopes.set(owner, (names.scope = scope))
    work()
    names.scope = outer
    this.steps = steps
  }

  private means(node: object, meaning: Meaning): void {
    if (meaning.kind === "unknown") throw meaning.error()
    this.names.meanings.set(node, meaning)
  }

  private parts(node: Node, mayBeFunction: boolean): void {
    const { names } = this
    switch (node.kind) {
      case "number": {
        const isFloat = names.isPython && !node.scale && /^[\d_]*[.e]/i.test(names.text.slice(node.start, node.end))
        return this.means(node, {
          kind: "known",
          value: isFloat ? withType(literalOf(node), "float") : literalOf(node),
        })
      }
      case "string":
        return this.means(node, { kind: "known", value: text(node.text) })
      case "name":
        return this.means(node, names.meaningOf(node, mayBeFunction))
      case "member": {
        const meaning = this.dotted(node)
        return meaning ? this.means(node, meaning) : this.visit(node.of)
      }
      case "amount":
        return this.amount(node)
      case "convert":
        for (const phrase of node.target.phrases) names.labels.set(phrase, targetOf(phrase))
        return this.visit(node.operand)
      case "chain":
        return this.chain(node)
      case "comprehension":
        return this.comprehension(node)
      case "call":
        return this.call(node)
      case "lambda":
        return this.routine(node)
      case "and":
      case "or":
      case "choice":
        this.steps++
        break
      case "comparison":
        if (node.links.length > 1) this.steps++
        break
      default:
    }
    const holdsValues =
      node.kind === "list" ||
      node.kind === "choice" ||
      node.kind === "dict" ||
      (names.isPython && (node.kind === "comparison" || node.kind === "index"))
    for (const child of childrenOf(node)) this.visit(child, holdsValues)
  }

  /** The meaning of `np.pi`, `const.c` or `norm.dist` as a whole. A member of a value has none. */
  private dotted(node: NodeOf<"member">, isCalled = false): Meaning | undefined {
    const { names } = this
    const path = pathOf(node)
    if (path === undefined) return undefined
    const isVariable = names.isDefined(path[0])
    if (!isVariable && path[0] === "str" && path.length === 2) return { kind: "builtIn", entry: textMethod(node.name) }
    const meaning = isVariable ? undefined : names.outside(path, node)
    if (meaning && !(meaning.kind === "unknown" && names.builtInValue(node.of))) return meaning
    const entry = isVariable && !isCalled ? undefined : findFunction(path.join("."))
    return entry && { kind: "builtIn", entry }
  }

  private amount({ operand, phrase }: NodeOf<"amount">): void {
    const { names } = this
    this.visit(operand)
    const word = phrase.words[0]
    if (isCoefficient(names, phrase)) this.means(word, names.meaningOf({ ...word, kind: "name" }, false))
    else names.labels.set(phrase, labelOf(phrase.words))
  }

  private chain(node: NodeOf<"chain">): void {
    const { names } = this
    for (const name of unitsUnderLiterals(names, node)) names.underLiteral.add(name)
    let before = node.first
    this.visit(before)
    for (const { operand, implied } of node.links) {
      const head = operand.kind === "chain" ? operand.first : operand
      if (implied && head.kind === "name") checkAfterNumber(names, before, head)
      this.visit((before = operand))
    }
  }

  private comprehension(node: NodeOf<"comprehension">): void {
    const { isPython } = this.names
    const [first] = node.clauses
    this.steps++
    if (first?.kind === "for") this.visit(first.source)
    const isLazy = node.makes === "generator" && !(this.takenAtOnce.get(node) ?? !isPython)
    if (!isLazy && !(isPython && keepsVariables(node.body))) return this.clauses(node, 0)
    const scope = new Scope(this.names.scope)
    scope.addParameter("")
    this.openCalls++
    this.inScope(this.generators, node, scope, () => this.clauses(node, 0))
  }

  private clauses(node: NodeOf<"comprehension">, index: number): void {
    const clause = node.clauses[index]
    if (clause === undefined) return this.visit(node.body, true)
    if (index > 0) this.visit(clause.kind === "for" ? clause.source : clause.condition)
    const { scope } = this.names
    const words = clause.kind === "for" ? boundBy(clause.target) : []
    checkDistinct(words)
    for (const word of words) {
      const variable = scope.fresh(word.text, true)
      scope.inner.push(variable)
      this.means(word, { kind: "variable", variable })
    }
    this.clauses(node, index + 1)
    scope.inner.length -= words.length
  }

  private call(node: NodeOf<"call">): void {
    const callee = this.calleeOf(node)
    this.names.callees.set(node, callee)
    if (callee.kind === "form" || callee.kind === "value") this.steps++
    if (callee.kind === "method" || callee.kind === "value") this.openCalls++
    if (callee.kind === "builtIn" && callee.entry.changes === true) this.openCalls++
    if (callee.kind === "value") this.names.scope.callsOwn = true
    if (callee.kind === "builtIn" || callee.kind === "form") {
      const { takesIterators, stopsAt } = callee.entry
      const atOnce = takesIterators !== true || (stopsAt !== undefined && node.args.length === 1)
      for (const argument of node.args) if (argument.kind === "comprehension") this.takenAtOnce.set(argument, atOnce)
    }
    if (callee.kind === "choice") this.visit(callee.node)
    else if (callee.kind === "form") this.form(callee)
    else {
      for (const argument of node.args) this.visit(argument, true)
      for (const { value } of node.keywords) this.visit(value, true)
    }
    if (node.product?.power) this.visit(node.product.power)
  }

  private calleeOf(node: NodeOf<"call">): Callee {
    const { names } = this
    const { target, callee } = node
    if (target?.kind === "member") {
      const meaning = this.dotted(target, true)
      if (meaning?.kind === "builtIn") return this.builtIn(meaning.entry, node)
      if (meaning === undefined) {
        if (target.of.kind === "name" && names.meaningOf(target.of, false).kind === "unknown")
          throw unknownFunction(callee, [])
        this.visit(target.of, true)
        return { kind: "method", member: target }
      }
    }
    if (target && target.kind !== "name") {
      this.visit(target, true)
      return { kind: "value", variables: [], entry: undefined }
    }
    const name = callee.text
    const variables = target
      ? [names.variableNamed(name), names.variableNamed(formulaSlot(name))].filter((one) => !!one)
      : []
    const imported = target && names.imports.meaningOf([name], target)
    if (imported?.kind === "unknown" && variables.length === 0) throw imported.error()
    const isOwn = target && (names.isFunction(name) || names.isDefined(formulaSlot(name)))
    const entry = isOwn
      ? undefined
      : imported?.kind === "builtIn"
        ? imported.entry
        : names.functionNamed(
            name === "C" && node.args.length === 2 ? "comb" : name,
            variables.length === 0 ? target : undefined,
          )
    // A column called month, or a variable called sum, does not hide the function.
    const isHidden = variables.some(
      (one) =>
        one.isBound || !(names.columns.includes(name) || (entry?.form && !names.isPython) || entry?.name === "if"),
    )
    if (entry && !isHidden)
      return variables.length === 0
        ? this.builtIn(entry, node)
        : { ...this.builtIn(entry, node), namesake: variables[0] }
    if (target && (names.isDefined(name) || (!isOwn && names.builtInValue(target)))) this.visit(target)
    else if (!isOwn) {
      const isLater = names.sheet.statements.some((one) => "name" in one && one.name.text === name)
      throw isLater
        ? unknownName(`${quote(name)} is called before it is defined.`, "Move its definition up.", callee)
        : unknownFunction(
            callee,
            [...names.assigned].map((own) => own.replace("()", "")),
          )
    }
    return { kind: "value", variables, entry }
  }

  private builtIn(entry: Entry, call: NodeOf<"call">): Callee {
    const args = entry.form?.reread?.(call.args, this.names) ?? call.args
    const binding = entry.form?.binds(args, this.names)
    if (binding ?? (call.keywords.length === 0 && !args.some(({ kind }) => kind === "spread")))
      checkCount(entry, args.length, call)
    if (binding) return { kind: "form", entry, binding, node: args === call.args ? call : { ...call, args } }
    const [condition, yes, no] = args
    if (entry.name !== "if" || !condition || !yes || !no) return { kind: "builtIn", entry }
    return {
      kind: "choice",
      node: { kind: "choice", condition, yes, no, isCall: true, start: call.start, end: call.end },
    }
  }

  private form({ entry, binding, node }: Callee & { readonly kind: "form" }): void {
    const { args, keywords } = node
    const stray =
      entry.keywords === "any" ? undefined : keywords.find((word) => entry.keywords?.includes(word.text) !== true)
    if (stray)
      throw invalid(
        `${entry.name} has no argument named ${quote(stray.text)}.`,
        `Give the arguments in order: ${entry.name}(${entry.parameters}).`,
        stray,
      )
    checkDistinct(binding.names)
    for (const [index, argument] of [...args, ...keywords.map(({ value }) => value)].entries()) {
      if (binding.unevaluated.includes(index)) continue
      const isBody = binding.bodies.includes(index) || (index >= args.length && binding.isOpen === true)
      const scope = new Scope(this.names.scope, isBody && binding.isOpen === true ? "open" : "argument")
      if (isBody) for (const { text: name } of binding.names) scope.addParameter(name)
      this.inScope(this.arguments, argument, scope, () => this.visit(argument, !scope.isOpen))
      if (isBody) this.guards.body(argument, binding, this.names)
    }
  }
}
