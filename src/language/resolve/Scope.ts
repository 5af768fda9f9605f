/** The variables of a sheet, or of one function. Each has a slot in the frame that runs it. */

export interface Variable {
  readonly name: string
  readonly scope: Scope
  readonly slot: number
  /** Whether it is a parameter, or the variable of a comprehension or of calculus. */
  readonly isBound: boolean
  /** Whether a function inside its scope uses it. */
  isCaptured: boolean
}

export class Scope {
  /** Its slots so far. Compiling adds more, for values in the middle of an expression. */
  size = 0
  readonly variables: Map<string, Variable> = new Map()
  readonly parameters: Variable[] = []
  /** The variables of the comprehensions that are being resolved, innermost last. */
  readonly inner: Variable[] = []
  /** Names that `global` has given to the sheet. */
  readonly globalNames: Set<string> = new Set()
  /** The names that it binds anywhere with `def` or to a `lambda`. */
  functionNames: ReadonlySet<string> = new Set()
  /** Whether it calls one of the sheet's functions, and so may recurse. */
  callsOwn = false

  constructor(
    readonly outer?: Scope,
    /** An `argument` is one of a form's. In an `open` one, the form may give any name a value. */
    readonly role: "function" | "argument" | "open" = "function",
  ) {}

  get isOpen(): boolean {
    return this.role === "open"
  }

  fresh(name: string, isBound: boolean): Variable {
    return { name, scope: this, slot: this.size++, isBound, isCaptured: false }
  }

  declare(name: string): Variable {
    let variable = this.variables.get(name)
    if (variable === undefined) this.variables.set(name, (variable = this.fresh(name, false)))
    return variable
  }

  addParameter(name: string): Variable {
    const variable = this.fresh(name, true)
    this.parameters.push(variable)
    if (!this.isOpen) this.variables.set(name, variable)
    return variable
  }

  /** The variable of a comprehension or of a function that this name means. `undefined` leaves it to the sheet. */
  findLocal(name: string): Variable | undefined {
    const inner = this.inner.length === 0 ? undefined : this.inner.findLast((variable) => variable.name === name)
    if (inner || this.outer === undefined || this.globalNames.has(name)) return inner
    const variable = this.variables.get(name) ?? this.outer.findLocal(name)
    if (variable && variable.scope !== this && this.role === "function") variable.isCaptured = true
    return variable
  }
}

/** The slot of `f(x) = …` has a name that no variable can have. */
export const formulaSlot = (name: string): string => `${name}()`
