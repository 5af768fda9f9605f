/**
 * What a sheet compiles to. An expression is a closure. Loops, branches and calls that may pause are steps, which the
 * machine runs one at a time, so it can stop between any two and a deep recursion needs no deep stack.
 */
import type { Span } from "../../errors/index.js"
import { asItem, type Item, type Value } from "../../values/index.js"
import type { Scope } from "../resolve/Scope.js"
import { type Frame, valueIn } from "../run/Frame.js"
import type { Link } from "./calculation.js"

export interface Expression {
  (frame: Frame): Value
  source?: Source
}

/** Where the value of an expression comes from, so that a calculation can get it without calling the closure. */
export class Source {
  /** A constant, as a number if it is a safe integer. */
  known: Item | undefined
  /** The slot that holds it, unless that is empty, in the running frame or in the sheet's own. */
  slot = -1
  isGlobal = false
  /** The parts of a calculation. */
  first: Source | undefined
  links: ReadonlyArray<Link> | undefined

  constructor(readonly expression: Expression) {}
}

export const sourceOf = (expression: Expression): Source => (expression.source ??= new Source(expression))

export const constant = (value: Value): Expression => {
  const expression: Expression = () => value
  sourceOf(expression).known = asItem(value)
  return expression
}

/** Records that an expression only reads this slot, as long as that holds a value other than a function. */
export const fromSlot = (slot: number, isGlobal: boolean, expression: Expression): Expression => {
  const source = sourceOf(expression)
  source.slot = slot
  source.isGlobal = isGlobal
  return expression
}

/** It returns the place of the next step, or `SWITCH` once it has told the machine what to run instead. */
export type Step = (frame: Frame) => number

export const SWITCH = -1

/** A place among the steps, which may be jumped to before it is known. */
export interface Mark {
  at: number
}

export interface Loop {
  /** Its first line. */
  readonly head: Span
  readonly from: number
  readonly end: Mark
  /** The work that the call had left when the loop last started. */
  enteredWith: number
}

const STEP_COST = 20

export class Code {
  readonly steps: Step[] = []
  /** The work of each step, apart from what its values charge. */
  readonly costs: number[] = []
  readonly loops: Loop[] = []
  /** Set if the code has no steps and only returns this expression, so that a call can evaluate it directly. */
  direct: Expression | undefined
  /** The work of the closures that have been compiled since the last step. The next step is charged for it. */
  pending = 0

  constructor(readonly scope: Scope) {}

  /** Adds a step, given the place of the one after it. */
  add(make: (next: number) => Step): void {
    this.steps.push(make(this.steps.length + 1))
    this.costs.push(STEP_COST + this.pending)
    this.pending = 0
  }

  mark(): Mark {
    return { at: this.steps.length }
  }

  /** Puts a mark at the next step. */
  place(mark: Mark): void {
    mark.at = this.steps.length
  }

  jump(to: Mark): void {
    this.add(() => () => to.at)
  }

  /** A slot for a value in the middle of an expression. */
  slot(): number {
    return this.scope.size++
  }

  store(slot: number, value: Expression): void {
    this.add((next) => (frame) => {
      frame.slots[slot] = value(frame)
      return next
    })
  }

  /** Adds a step that stores `value` in a slot, and gives a closure that reads it after later steps. */
  spill(value: Expression): Expression {
    const slot = this.slot()
    this.store(slot, value)
    return reading(slot)
  }
}

export const reading = (slot: number): Expression =>
  fromSlot(slot, false, (frame) => valueIn(frame.slots, slot) as Value)
