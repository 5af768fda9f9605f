/** The memory that values take. Each is charged where it is made, and a census finds how much is still in use. */
import { spend } from "../budget/index.js"
import type { Value } from "./Value.js"

export { BYTES } from "../budget/index.js"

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

  /** Whether this has not been counted yet. Small things need not ask: they are counted wherever they stand. */
  isNew(thing: object): boolean {
    return this.seen.size < this.seen.add(thing).size
  }

  /** Counts a value that is held, once the one that holds it is done. */
  add(value: Value | Weighable | undefined): void {
    if (value) this.pending.push(value)
  }

  /** Counts the items of a list. A number holds no other value, so it need not wait. */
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
