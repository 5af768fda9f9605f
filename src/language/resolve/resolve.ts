/**
 * The pass that decides what each name means, before anything is computed. The order of look-up is: parameters and
 * other bound names, the sheet's variables, columns of data, built-in values, units.
 */
import { spend } from "../../budget/index.js"
import { amend, quote } from "../../errors/index.js"
import { Rational, Real } from "../../numeric/index.js"
import { wrongCount } from "../../parser/mistakes.js"
import { invalid, unknownName } from "../../errors/raise.js"
import type { Binding, Entry } from "../../functions/entry.js"
import { findFunction } from "../../functions/registry.js"
import * as Tree from "../../syntax/tree.js"
import type { Node, NodeOf, Phrase, Sheet, Statement, Word } from "../../syntax/tree.js"
import { unitNamed } from "../../units/algebra/unitNames.js"
import { quantity, text } from "../../values/Value.js"
import { builtInValue, type Known, literalOf } from "./constants.js"
import { isCustomary } from "./customary.js"
import { Letters } from "./letters.js"
import { Origins } from "./Origins.js"
import { checkAfterNumber, checkNotHundredfold, checkUnitInProduct, unitsUnderLiterals } from "./products.js"
import { isCoefficient, type Label, labelOf, type Names, readPhrase, targetOf } from "./units.js"
import { notDefined } from "./unknown.js"

export interface Callee {
  readonly entry: Entry
  /** Set if the call is a form, whose arguments are not evaluated first. */
  readonly binding: Binding | undefined
  /** The call, with its arguments as the function reads them. */
  readonly node: NodeOf<"call">
}

/** A sheet, and what its parts mean. A name or a call that is in none of these is the sheet's own. */
export interface Program extends Sheet {
  readonly known: ReadonlyMap<Node, Known>
  /** For a variable that may not have been assigned yet when it is read: the built-in value that it will hide. */
  readonly hidden: ReadonlyMap<Node, Known>
  /** A phrase with no label is a bound variable. */
  readonly labels: ReadonlyMap<Phrase, Label>
  readonly callees: ReadonlyMap<Node, Callee>
}

const NODE_COST = 300

class Resolver implements Names {
  readonly text: string
  readonly known = new Map<Node, Known>()
  readonly hidden = new Map<Node, Known>()
  readonly labels = new Map<Phrase, Label>()
  readonly callees = new Map<Node, Callee>()
  readonly letters = new Letters(this)
  private readonly origins = new Origins()
  private readonly variables: Set<string>
  private readonly functions = new Set<string>()
  /** Names that will have been assigned by the time this code runs again, or is called. */
  private later: ReadonlySet<string> = new Set()
  private inFunction = false
  private everyVariable: ReadonlySet<string> | undefined
  private everyFunction: ReadonlySet<string> | undefined
  private readonly bound: string[] = []
  /** Names that stand under a literal amount, where one letter can be a unit. */
  private readonly underLiteral = new Set<Node>()

  constructor(
    private readonly sheet: Sheet,
    private readonly columns: ReadonlyArray<string>,
  ) {
    this.text = sheet.text
    this.variables = new Set(columns)
  }

  isBound(name: string): boolean {
    return this.bound.includes(name)
  }

  isDefined(name: string): boolean {
    return this.isBound(name) || this.variables.has(name) || this.later.has(name)
  }

  statements(statements: ReadonlyArray<Statement>): void {
    for (const statement of statements) {
      const { later } = this
      this.origins.startStatement()
      switch (statement.kind) {
        case "value":
          this.visit(statement.value)
          break
        case "assign":
          this.visit(statement.value)
          this.assign(statement.pattern)
          break
        case "replace":
          for (const node of [statement.name, ...statement.indices, statement.value]) this.visit(node)
          break
        case "define":
          this.functions.add(statement.name.text)
          this.later = this.everyVariable ??= Tree.assignedIn(this.sheet.statements)
          this.inFunction = true
          this.within(statement.parameters, () => this.visit(statement.body))
          this.inFunction = false
          this.origins.assign([statement.name])
          break
        case "for":
          this.visit(statement.source)
          this.assign(statement.pattern)
          this.later = Tree.assignedIn(statement.body, new Set(later))
          this.statements(statement.body)
          break
        case "if":
          this.visit(statement.condition)
          this.statements([...statement.body, ...statement.otherwise])
      }
      this.later = later
    }
  }

  private assign(pattern: Tree.Pattern): void {
    const words = Tree.wordsOf(pattern)
    for (const word of words) this.variables.add(word.text)
    this.origins.assign(words)
  }

  private within(words: ReadonlyArray<Word>, work: () => void): void {
    const repeated = words.find(
      (word, index) => word.text !== "_" && words.findIndex(({ text }) => text === word.text) < index,
    )
    if (repeated) throw invalid(`${quote(repeated.text)} is named twice.`, "Give each its own name.", repeated)
    this.bound.push(...words.map((word) => word.text))
    work()
    this.bound.length -= words.length
  }

  private visit(node: Node): void {
    spend(NODE_COST + 10 * this.bound.length)
    switch (node.kind) {
      case "number":
        this.known.set(node, { value: literalOf(this, node) })
        return
      case "string":
        this.known.set(node, { value: text(node.text) })
        return
      case "name":
        this.name(node)
        return
      case "amount":
        this.visit(node.operand)
        this.phrase(node.phrase)
        return
      case "convert":
        this.conversion(node)
        return
      case "chain":
        this.chain(node)
        return
      case "comprehension":
        this.clauses(node, 0)
        return
      case "call":
        this.call(node)
        return
      default:
        for (const child of Tree.childrenOf(node)) this.visit(child)
    }
  }

  private phrase(phrase: Phrase): void {
    if (isCoefficient(this, phrase)) return
    const label = readPhrase(this, phrase)
    this.labels.set(phrase, label)
    this.letters.sawAmount(phrase, label.measure)
  }

  private conversion(node: NodeOf<"convert">): void {
    this.visit(node.operand)
    checkNotHundredfold(this.text, node)
    for (const phrase of node.target.phrases) {
      const label = targetOf(this.text, phrase)
      this.labels.set(phrase, label)
      this.letters.sawMeasure(label.measure)
    }
  }

  private chain(node: NodeOf<"chain">): void {
    for (const name of unitsUnderLiterals(this, node)) this.underLiteral.add(name)
    let before = node.first
    this.visit(before)
    let previous: Tree.Link | undefined
    for (const link of node.links) {
      const head = link.operand.kind === "chain" ? link.operand.first : link.operand
      if (link.implied && head.kind === "name") checkAfterNumber(this, before, head)
      this.visit(link.operand)
      if (head.kind === "name" && this.known.get(head)?.isUnit === true)
        checkUnitInProduct(this.text, head, link, previous)
      before = link.operand
      previous = link
    }
  }

  private name(node: NodeOf<"name">): void {
    const { text: name } = node
    if (this.isDefined(name)) this.letters.sawVariable(name)
    if (this.isBound(name)) return
    if (this.isDefined(name)) this.origins.saw(node)
    if (this.variables.has(name)) return
    const builtIn = builtInValue(node)
    if (builtIn?.value.kind === "quantity") this.letters.sawMeasure(builtIn.value.measure)
    if (builtIn) (this.later.has(name) ? this.hidden : this.known).set(node, builtIn)
    if (builtIn || this.later.has(name)) return
    const unit = node.called ? undefined : unitNamed(name)
    const isWhole =
      node.compound?.words.every((word) => !this.isDefined(word.text)) === true &&
      isCustomary(node.compound.words, () => false)
    const isPlaced = this.underLiteral.has(node) || isWhole
    if (unit === undefined || !(isPlaced || (unit.common && name.length > 1 && !unit.dimension.isNone())))
      throw notDefined(node, {
        sheet: this.sheet,
        columns: this.columns,
        functions: this.functions,
        variables: [...this.bound, ...this.variables],
      })
    const { measure, count, measured } = labelOf([
      { ...node, unit, power: Rational.ONE, joint: undefined, trailing: false, upright: false },
    ])
    this.letters.sawMeasure(measure)
    // In 12e-6 /°C the degree is a difference, as it is in any compound.
    const meant = isPlaced ? measure.step : measure
    this.known.set(node, { value: quantity(count ?? Real.from(1), meant), measured, isUnit: true })
  }

  private clauses(node: NodeOf<"comprehension">, index: number): void {
    const clause = node.clauses[index]
    if (clause === undefined) {
      this.visit(node.body)
      return
    }
    this.visit(clause.kind === "for" ? clause.source : clause.condition)
    this.within(clause.kind === "for" ? Tree.wordsOf(clause.pattern) : [], () => this.clauses(node, index + 1))
  }

  isFunction(name: string): boolean {
    return this.functions.has(name)
  }

  private call(node: NodeOf<"call">): void {
    const { callee } = node
    const isOwn =
      node.builtIn !== true && (this.functions.has(callee.text) || (this.inFunction && this.definesLater(callee.text)))
    const entry = isOwn ? undefined : findFunction(callee.text)
    if (!isOwn && entry === undefined)
      throw unknownName(`${quote(callee.text)} is called before it is defined.`, "Move its definition up.", callee)
    if (isOwn) this.origins.saw(callee)
    const args = entry?.form?.reread?.(node.args, this) ?? node.args
    const binding = entry?.form?.binds(args, (name) => this.isDefined(name))
    if (entry) {
      if (args.length < entry.fewest || args.length > entry.most) {
        const error = wrongCount(entry, args.length, node)
        throw entry.advice === undefined ? error : amend(error, { suggestion: `${error.suggestion} ${entry.advice}` })
      }
      this.callees.set(node, { entry, binding, node: args === node.args ? node : { ...node, args } })
    }
    for (const [index, arg] of args.entries()) {
      if (binding?.bodies.includes(index) === true) this.body(arg, binding)
      else if (binding?.unevaluated.includes(index) !== true) this.visit(arg)
    }
  }

  private body(node: Node, binding: Binding): void {
    const { count } = this.origins
    this.within(binding.names, () => this.visit(node))
    this.origins.checkBody(binding, count, (name) => Tree.mentions(node, name))
  }

  private definesLater(name: string): boolean {
    this.everyFunction ??= new Set(this.sheet.statements.flatMap((one) => (one.kind === "define" ? one.name.text : [])))
    return this.everyFunction.has(name)
  }
}

/** Throws a `SheetResolveError`. `columns` are the names that have values before the sheet starts. */
export const resolveSheet = (sheet: Sheet, columns: ReadonlyArray<string> = []): Program => {
  const resolver = new Resolver(sheet, columns)
  resolver.statements(sheet.statements)
  resolver.letters.check(sheet.statements)
  const { known, hidden, labels, callees } = resolver
  return { text: sheet.text, statements: sheet.statements, known, hidden, labels, callees }
}
