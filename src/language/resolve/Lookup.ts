/**
 * What a name means where it stands. The order of look-up is: parameters and other local names, the sheet's variables
 * and columns, imports, built-in values, units, functions.
 */
import { findFunction } from "../../functions/registry.js"
import { Rational, Real } from "../../numeric/index.js"
import type { Node, NodeOf, Phrase, Sheet } from "../../syntax/tree.js"
import { pathOf, ungrouped } from "../../syntax/walk.js"
import { unitNamed } from "../../units/algebra/unitNames.js"
import { quantity, type Value } from "../../values/index.js"
import { builtInValue, physicalConstant } from "./constants.js"
import { isCustomary } from "./customary.js"
import { Imports } from "./Imports.js"
import type { Callee, Known, Meaning, Names } from "./Program.js"
import { formulaSlot, Scope, type Variable } from "./Scope.js"
import { type Label, labelOf } from "./units.js"
import { notDefined } from "./unknown.js"
import type { Span } from "../../errors/index.js"
import type { Entry } from "../../functions/entry.js"
import { findPythonFunction } from "../../functions/programs.js"

/** Each open scope from `scope` out to `owner` may give the name a value, and the innermost is asked first. */
const inOpenScopes = (name: string, meaning: Meaning, scope: Scope | undefined, owner: Scope | undefined): Meaning => {
  if (scope === undefined || scope === owner) return meaning
  const fallback = inOpenScopes(name, meaning, scope.outer, owner)
  if (!scope.isOpen) return fallback
  const variable = scope.parameters.find((one) => one.name === name) ?? scope.addParameter(name)
  return { kind: "variable", variable, fallback }
}

export class Lookup implements Names {
  readonly text: string
  readonly isPython: boolean
  readonly meanings: Map<object, Meaning> = new Map()
  readonly labels: Map<Phrase, Label> = new Map()
  readonly callees: Map<Node, Callee> = new Map()
  readonly globals: Scope = new Scope()
  readonly imports: Imports = new Imports()
  scope: Scope = this.globals
  /** The sheet's names that have been assigned so far. */
  readonly assigned: Set<string>
  /** The names that will have been assigned by the time this code runs again in a loop, or is called. */
  later: ReadonlySet<string> = new Set()
  /** Names that stand under a literal amount, where one letter can be a unit. */
  readonly underLiteral: Set<Node> = new Set()

  constructor(
    readonly sheet: Sheet,
    readonly columns: ReadonlyArray<string>,
  ) {
    this.text = sheet.text
    this.isPython = sheet.isPython
    this.assigned = new Set(columns)
    for (const column of columns) this.globals.declare(column)
  }

  variableNamed(name: string): Variable | undefined {
    const local = this.scope.findLocal(name)
    if (local) return local
    return this.assigned.has(name) || this.later.has(name) ? this.globals.declare(name) : undefined
  }

  isBound(name: string): boolean {
    return this.scope.findLocal(name)?.isBound === true
  }

  isDefined(name: string): boolean {
    return this.variableNamed(name) !== undefined
  }

  isFunction(name: string): boolean {
    return this.variableNamed(name)?.scope.functionNames.has(name) ?? this.isDefined(formulaSlot(name))
  }

  /** The built-in function of this name. `at` is where the name stands, unless something else may be meant by it. */
  functionNamed(name: string, at: Span | undefined): Entry | undefined {
    const entry = (this.isPython ? findPythonFunction(name) : undefined) ?? findFunction(name)
    if (entry && at) this.imports.checkNotStarred(name, at)
    return entry
  }

  builtInValue(node: Node): Value | undefined {
    const path = pathOf(ungrouped(node))
    const meaning = path && !this.isDefined(path[0]) ? this.outside(path, node) : undefined
    return meaning?.kind === "known" ? meaning.value : undefined
  }

  /** The meaning of a name or a dotted name that the sheet does not assign: an imported or a built-in value. */
  outside(path: readonly [string, ...string[]], node: Node): Meaning | undefined {
    const [first, second] = path
    if (second === undefined) return this.imports.meaningOf(path, node) ?? builtInValue(first)
    return /^const(ants)?$/.test(first) && path.length === 2
      ? (this.imports.meaningOf(path, node) ?? physicalConstant(second, node))
      : this.imports.meaningOf(path, node)
  }

  /** `mayBeFunction` says that a function can stand here with no call, as it can among arguments. */
  meaningOf(node: NodeOf<"name">, mayBeFunction: boolean): Meaning {
    const { text: name } = node
    const variable = this.variableNamed(name)
    const isSure = variable && (variable.scope !== this.globals || variable.isBound || this.assigned.has(name))
    const meaning: Meaning = variable
      ? { kind: "variable", variable, fallback: isSure ? undefined : this.outside([name], node) }
      : this.undeclared(node, mayBeFunction)
    return inOpenScopes(name, meaning, this.scope, variable?.scope)
  }

  private undeclared(node: NodeOf<"name">, mayBeFunction: boolean): Meaning {
    const formula = mayBeFunction ? this.variableNamed(formulaSlot(node.text)) : undefined
    if (formula) return { kind: "variable", variable: formula }
    const meaning = this.outside([node.text], node)
    if (meaning && (meaning.kind !== "builtIn" || mayBeFunction)) return meaning
    const entry = mayBeFunction ? this.functionNamed(node.text, node) : undefined
    // `key = min` is the function, and `t / min` the unit.
    return entry ? { kind: "builtIn", entry } : (this.unit(node) ?? this.unknown(node))
  }

  unknown(node: NodeOf<"name">): Meaning {
    const variables = [...this.assigned, ...this.scope.variables.keys(), ...this.scope.inner.map(({ name }) => name)]
    return { kind: "unknown", error: () => notDefined(node, this.sheet, this.columns, variables) }
  }

  private unit(node: NodeOf<"name">): Known | undefined {
    const { text: name, compound } = node
    const unit = unitNamed(name)
    if (unit === undefined) return undefined
    const isWhole =
      compound?.words.every((word) => !this.isDefined(word.text)) === true && isCustomary(compound.words, () => false)
    const isPlaced = this.underLiteral.has(node) || isWhole
    if (!isPlaced && !(unit.common && name.length > 1 && !unit.dimension.isNone())) return undefined
    const { measure, count, measured } = labelOf([
      { ...node, unit, power: Rational.ONE, joint: undefined, trailing: false, upright: false },
    ])
    // In 12e-6 /°C the degree is a difference, as it is in any compound.
    return {
      kind: "known",
      value: quantity(count ?? Real.from(1), isPlaced ? measure.step : measure),
      measured,
      isUnit: true,
    }
  }
}
