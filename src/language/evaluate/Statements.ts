/** Running a sheet's statements, and keeping what each of them gave. */
import type { Ledger } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import type { Program } from "../resolve/resolve.js"
import { assignedIn, type Pattern, type Statement, wordsOf } from "../../syntax/tree.js"
import { asList, placeIn } from "../../values/lists.js"
import { list, type Value } from "../../values/Value.js"
import { asNamed } from "./differences.js"
import { type Column, Expressions } from "./Expressions.js"
import { PAUSE, type Run } from "./Run.js"
import { Doubt, type Held, unpacked } from "./Scope.js"

/** What one statement gave. */
export interface Outcome {
  readonly statement: Statement
  /** The values to show for it, each under a name or, for a bare expression, under none. */
  readonly shown: ReadonlyArray<{ readonly name: string | undefined; readonly held: Held }>
  /** The last value that it worked out. A definition has none. */
  readonly last: Held | undefined
}

const withItem = (whole: Value, [index, ...deeper]: ReadonlyArray<Value>, item: Value): Value => {
  if (index === undefined) return item
  const old = asList(whole, "An index")
  const place = placeIn(old, index)
  return list(old.items.with(place, withItem(old.items[place] ?? item, deeper, item)))
}

export class Statements extends Expressions {
  /** The ledger of the statement that is running. */
  ledger: Ledger
  private last: Held | undefined
  private readonly place = (): Span | undefined => this.at

  constructor(
    program: Program,
    columns: ReadonlyMap<string, Column>,
    private readonly whole: Ledger,
  ) {
    super(program, columns)
    this.ledger = this.freshLedger()
  }

  private freshLedger(): Ledger {
    const ledger = this.whole.child()
    ledger.place = this.place
    return ledger
  }

  /** Runs the sheet, and gives each statement's outcome to `take` with its ledger. */
  *all(take: (outcome: Outcome, ledger: Ledger) => void): Run<void> {
    for (const statement of this.program.statements) {
      this.doubt = Doubt.none
      this.last = undefined
      this.at = statement
      yield* this.run(statement)
      take(this.outcome(statement), this.ledger)
      this.ledger = this.freshLedger()
      yield PAUSE
    }
  }

  protected takeGuess(): void {
    if (!this.ledger.guessed) return
    this.doubt |= Doubt.inexact
    this.ledger.guessed = false
  }

  private outcome(statement: Statement): Outcome {
    const { last } = this
    const names = assignedIn([statement])
    if (statement.kind === "for") for (const { text } of wordsOf(statement.pattern)) names.delete(text)
    const shown: Array<Outcome["shown"][number]> = []
    for (const name of names) {
      const held = this.variables.get(name)
      if (held) shown.push({ name, held })
    }
    if (shown.length === 0 && last) shown.push({ name: undefined, held: last })
    return { statement, shown, last }
  }

  private hold(value: Value): Held {
    this.takeGuess()
    return (this.last = { value, doubt: this.doubt })
  }

  private assign(pattern: Pattern, { value, doubt }: Held): void {
    if ("text" in pattern) this.variables.set(pattern.text, { value, doubt })
    else for (const [name, part] of unpacked(pattern, value)) this.variables.set(name, { value: part, doubt })
    this.remembered.clear()
  }

  private *run(statement: Statement): Run<void> {
    switch (statement.kind) {
      case "value":
        this.hold(yield* this.value(statement.value, undefined))
        return
      case "assign": {
        const { pattern, value: node } = statement
        const value = asNamed(this.program.text, pattern, node, yield* this.value(node, undefined))
        this.assign(pattern, this.hold(value))
        return
      }
      case "replace": {
        const { name, indices } = statement
        const [item, whole] = [yield* this.value(statement.value, undefined), yield* this.value(name, undefined)]
        const places = yield* this.values(indices, undefined)
        this.at = statement
        this.assign(name, this.hold(withItem(whole, places, item)))
        return
      }
      case "define":
        this.functions.set(statement.name.text, statement)
        this.remembered.clear()
        return
      case "if":
        return yield* this.branch(statement)
      case "for":
        for (const value of yield* this.itemsOf(statement.source, undefined)) {
          this.assign(statement.pattern, { value, doubt: this.doubt })
          yield* this.block(statement.body)
        }
    }
  }

  /** A name that the other branch would have changed rests on the condition too. */
  private *branch(statement: Statement & { readonly kind: "if" }): Run<void> {
    const holds = yield* this.holds(statement.condition, undefined)
    this.takeGuess()
    for (const name of this.doubt === Doubt.none ? [] : assignedIn([statement])) {
      const held = this.variables.get(name)
      if (held) this.variables.set(name, { ...held, doubt: held.doubt | this.doubt })
    }
    yield* this.block(holds ? statement.body : statement.otherwise)
  }

  private *block(statements: ReadonlyArray<Statement>): Run<void> {
    for (const statement of statements) {
      yield* this.run(statement)
      yield PAUSE
    }
  }
}
