/** Python's iterator: it makes each item when that is asked for, and gives it only once. */
import { BYTES, spend } from "../budget/index.js"
import { asList, ITEM_COST } from "./List.js"
import { equal } from "./comparison.js"
import type { Census, Weighable } from "./memory.js"
import { inside } from "./nesting.js"
import type { Printer, Shown } from "./Printer.js"
import { type Cursor, Kind, type Value } from "./Value.js"

export class Stream extends Kind {
  readonly kind = "iterator"
  private isOver = false

  /** `held` is what `source` keeps alive. */
  constructor(
    private readonly source: Cursor,
    private readonly held: ReadonlyArray<Weighable | undefined>,
  ) {
    super()
  }

  get described(): string {
    return "an iterator"
  }

  protected override get advice(): string {
    return "Make a list of it with list(…), or take one item with next(…)."
  }

  next(): Value | undefined {
    spend(ITEM_COST)
    const item = this.isOver ? undefined : inside(this.source)
    this.isOver = item === undefined
    return item
  }

  override iterate(): Cursor {
    return () => this.next()
  }

  override contains(value: Value): boolean {
    for (let item = this.next(); item; item = this.next()) if (equal(item, value)) return true
    return false
  }

  override equals(other: Value): boolean {
    return other === this
  }

  override snapshot(): this {
    return this
  }

  show(printer: Printer): Shown {
    return printer.word("an iterator, whose items list(…) gives")
  }

  weigh(census: Census): void {
    if (!census.isNew(this)) return
    census.bytes += BYTES.container
    for (const part of this.held) census.add(part)
  }
}

/** The items that a cursor has left, for a `for … of`. */
export function* rest(next: Cursor): Generator<Value, undefined> {
  for (let item = next(); item; item = next()) yield item
}

/** The items to add to a container. An iterator's come one at a time, since it may look at what has been added. */
export const oneByOne = (source: Value, what: string): Iterable<Value> =>
  source.kind === "iterator" ? rest(source.iterate()) : [...asList(source, what).items]

export const streamOf = (items: Iterable<Value>, held: ReadonlyArray<Weighable | undefined>): Stream => {
  const iterator = items[Symbol.iterator]()
  return new Stream(() => iterator.next().value as Value | undefined, held)
}
