/** The memory that values take. Each is charged where it is made, and a census finds how much is still in use. */
import { spend } from "../budget/index.js"
import type { Value } from "./Value.js"

export const VISIT_COST = 25
const NUMBER_COST = 8

/** Anything that holds values: a value itself, or a frame of the evaluator. */
export interface Weighable {
  weigh(census: Census): void
}

let censuses = 0

export class Census {
  readonly number: number = ++censuses
  bytes = 0
  private readonly seen = new Set<object>()
  private readonly pending: Weighable[] = []

  /**
   * Marks a thing as counted, and says whether it was new. Small values skip this, and are counted each time they
   * occur.
   */
  isNew(thing: object): boolean {
    return this.seen.size < this.seen.add(thing).size
  }

  /** Queues a value to be counted. A queue keeps deep nesting off the stack. */
  add(value: Value | Weighable | undefined): void {
    if (value) this.pending.push(value)
  }

  /** Counts the items of a list. A number holds no other value, so it is counted at once and not queued. */
  addAll(values: ReadonlyArray<Value>): void {
    spend(NUMBER_COST * values.length)
    for (const value of values) {
      if (value.kind === "quantity") value.weigh(this)
      else this.pending.push(value)
    }
  }

  /** The bytes of everything that has been added, and of all that it holds. */
  total(): number {
    for (let next = this.pending.pop(); next; next = this.pending.pop()) {
      spend(VISIT_COST)
      next.weigh(this)
    }
    return this.bytes
  }
}
