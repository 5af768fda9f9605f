/** A list, which names share by reference. A kind that makes its items only when asked extends it. */
import { BYTES, hold, spend } from "../budget/index.js"
import { grouped, invalid, limits, tooMuch } from "../errors/index.js"
import { equal, order } from "./comparison.js"
import type { Census } from "./memory.js"
import { inside } from "./nesting.js"
import { placeIn, strideOf } from "./places.js"
import { type Printer, type Shown, withUnit } from "./Printer.js"
import { isTrue } from "./Truth.js"
import { type Cursor, type Key, Kind, type Value } from "./Value.js"

/** A `tuple` cannot change. An `array` is NumPy's, or a column: its arithmetic goes item by item in any sheet. */
export type Flavor = "list" | "tuple" | "array"

/** The work in handling one item. */
export const ITEM_COST = 30

/** Throws unless a list may have this many items. */
export const checkLength = (count: number | bigint): void => {
  if (count <= limits.sheetItems) return
  throw tooMuch(`A list may have ${grouped(limits.sheetItems)} items.`, "Use a shorter range, or work in parts.")
}

const reserve = (count: number): void => {
  checkLength(count)
  spend(ITEM_COST * count)
  hold(BYTES.container + BYTES.slot * count)
}

export class List extends Kind {
  readonly kind = "list"
  /** How many times it has been changed. */
  version = 0

  /** With no `held`, a subclass gives `length` and `at`. */
  constructor(
    protected held: Value[] | undefined,
    readonly flavor: Flavor,
  ) {
    super()
    reserve(held?.length ?? 0)
  }

  get described(): string {
    return this.flavor === "tuple" ? "a tuple" : "a list"
  }

  protected override get advice(): string {
    return "Pick one item, as in xs[0], or use sum(xs)."
  }

  override get length(): number {
    return this.held?.length ?? 0
  }

  /** The item at a place from 0 to `length` − 1. */
  at(place: number): Value {
    return this.held?.[place] as Value
  }

  get items(): ReadonlyArray<Value> {
    return this.held ?? this.made()
  }

  private made(): Value[] {
    reserve(this.length)
    return (this.held = Array.from({ length: this.length }, (_, place) => this.at(place)))
  }

  /** The items, to be changed in place. `added` is how many more there will be. */
  changing(added = 0): Value[] {
    if (this.flavor === "tuple")
      throw invalid("A tuple cannot be changed.", "Write it in square brackets, or make a list with list(t).")
    const items = this.held ?? this.made()
    checkLength(items.length + added)
    hold(BYTES.slot * added)
    this.version++
    return items
  }

  /** 1 for a vector and 2 for a matrix, by its first items. */
  get depth(): number {
    let depth = 1
    for (
      let first = this.length > 0 ? this.at(0) : undefined;
      first?.kind === "list" && depth <= limits.nesting;
      depth++
    ) {
      first = first.length > 0 ? first.at(0) : undefined
    }
    return depth
  }

  /** Whether its items are conditions, as those of `xs > 0` are. */
  get isMask(): boolean {
    if (this.length === 0) return false
    const isCondition = (item: Value): boolean =>
      item.kind === "truth" || (item.kind === "list" && inside(() => item.isMask))
    if (!isCondition(this.at(0))) return false
    spend(5 * this.length)
    return this.items.every(isCondition)
  }

  override iterate(): Cursor {
    let place = 0
    return () => (place < this.length ? this.at(place++) : undefined)
  }

  override contains(value: Value): boolean {
    for (let place = 0; place < this.length; place++) if (equal(this.at(place), value)) return true
    return false
  }

  /** The item at an index, the items at a list of them, or the items where a list of truths holds. */
  override item(index: Value): Value {
    if (index.kind !== "list") return this.at(placeIn(this.length, index))
    if (index.length === this.length && index.items.every(({ kind }) => kind === "truth"))
      return list(
        this.items.filter((_, place) => isTrue(index.at(place))),
        this.flavor,
      )
    if (index.isMask) {
      throw invalid(
        `This filter has ${index.length} conditions for ${this.length} items.`,
        "Make it from a list of the same length.",
      )
    }
    return list(
      inside(() => index.items.map((one) => this.item(one))),
      this.flavor,
    )
  }

  override slice(bounds: ReadonlyArray<Value | undefined>): List {
    const { first, step, count } = strideOf(this.length, bounds)
    return listOf(count, (place) => this.at(first + place * step), this.flavor)
  }

  override setItem(index: Value, item: Value): void {
    const place = placeIn(this.length, index)
    this.changing()[place] = item
  }

  override deleteItem(index: Value): void {
    const place = placeIn(this.length, index)
    spend(this.length - place)
    this.changing().splice(place, 1)
  }

  override order(other: Value): number | undefined {
    if (other.kind !== "list") return undefined
    return inside(() => {
      for (let place = 0; place < this.length && place < other.length; place++) {
        const [mine, theirs] = [this.at(place), other.at(place)]
        const sign = mine === theirs || (mine.kind === "dict" && equal(mine, theirs)) ? 0 : order(mine, theirs)
        if (sign !== 0) return sign
      }
      return Math.sign(this.length - other.length)
    })
  }

  override equals(other: Value): boolean {
    if (
      other.kind !== "list" ||
      other.length !== this.length ||
      (other.flavor === "tuple") !== (this.flavor === "tuple")
    )
      return false
    return inside(() => this.items.every((item, place) => equal(item, other.at(place))))
  }

  override key(): Key {
    if (this.flavor !== "tuple")
      throw invalid(
        "A list can change, so it cannot be a key or a member of a set.",
        "Use a tuple, as in (a, b) or tuple(xs).",
      )
    const keys = inside(() => this.items.map((item) => item.key?.()))
    if (keys.some((key) => key === undefined || typeof key === "object"))
      throw invalid("This tuple cannot be a key or a member of a set.", "Use a tuple of numbers, texts and dates.")
    const key = `\0(${keys.map((part) => (typeof part === "string" ? `${part.length}:${part}` : (part as number))).join()})`
    spend(ITEM_COST * keys.length + key.length)
    return key
  }

  override snapshot(most: number): List {
    const items: Value[] = []
    for (let left = most; left > 0 && items.length < this.length;) {
      const item = this.at(items.length)
      const copy = item.snapshot ? inside(() => item.snapshot?.(left) ?? item) : item
      items.push(copy)
      left -= Math.max(1, copy.count?.() ?? 1)
    }
    return list(items, this.flavor)
  }

  override count(): number {
    const { held } = this
    if (held === undefined) return this.length
    spend(ITEM_COST + 2 * held.length)
    return inside(() => held.reduce((total, item) => total + (item.count ? Math.max(1, item.count()) : 1), 0))
  }

  /** A unit that all the items have is given once. */
  show(printer: Printer): Shown {
    const parts = inside(() => printer.parts(this.iterate()))
    const unit = parts[0]?.unit ?? ""
    const isShared = parts.every((part) => part.unit === unit) && (unit !== "%" || printer.style.isResult)
    const texts = parts.map((part) => (isShared ? part.text : withUnit(part)))
    return { text: `[${texts.join(", ")}]`, unit: isShared ? unit : "", exact: parts.every(({ exact }) => exact) }
  }

  weigh(census: Census): void {
    if (!census.isNew(this)) return
    census.bytes += BYTES.container + BYTES.slot * (this.held?.length ?? 0)
    census.addAll(this.held ?? [])
  }
}

/** Whether it is a list that holds its own items, and no special sort of one. */
export const isBasicList = (value: Value): value is List => value.constructor === List

/** It takes `items` for its own, so give it an array that nothing else holds. */
export const list = (items: Value[], flavor: Flavor = "list"): List => new List(items, flavor)

export const tuple = (items: Value[]): List => new List(items, "tuple")

/** A list of `length` items, which is refused before any is made if it would be too long. */
export const listOf = (length: number, itemAt: (place: number) => Value, flavor: Flavor = "list"): List => {
  checkLength(length)
  const items: Value[] = []
  for (let place = 0; place < length; place++) items.push(itemAt(place))
  return new List(items, flavor)
}

export type Single = Exclude<Value, List>

/** The values that are not lists, in order, from any depth. */
export const leaves = (values: ReadonlyArray<Value>, found: Single[] = []): Single[] => {
  spend(ITEM_COST + 5 * values.length)
  for (const value of values) {
    if (value.kind === "list") inside(() => leaves(value.items, found))
    else found.push(value)
  }
  checkLength(found.length)
  return found
}

export const cursorOver = (value: Value, what: string): Cursor => {
  if (value.iterate) return value.iterate()
  throw invalid(`${what} needs a list, not ${value.described}.`, "Write a list as [1, 2, 3] or 1..10.")
}

/** A list itself, or the items of anything else that has items. */
export const asList = (value: Value, what: string): List => {
  if (value.kind === "list") return value
  const next = cursorOver(value, what)
  if (value.length !== undefined) return listOf(value.length, () => next() as Value)
  const all = list([])
  for (let item = next(); item; item = next()) all.changing(1).push(item)
  return all
}

/** The items, for something to which their order is nothing. A set always gives these. */
export const membersOf = (value: Value, what: string): ReadonlyArray<Value> =>
  value.kind === "set" ? value.keys : asList(value, what).items
