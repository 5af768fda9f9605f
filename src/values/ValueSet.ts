/** Python's set. */
import { note, spend } from "../budget/index.js"
import type { Operator } from "../syntax/operators.js"
import { Keyed } from "./Keyed.js"
import { NONE } from "./None.js"
import type { Printer, Shown } from "./Printer.js"
import { truth } from "./Truth.js"
import type { Cursor, Key, Value } from "./Value.js"
import { ambiguous, invalid } from "../errors/index.js"
import { order } from "./comparison.js"
import { tuple } from "./List.js"
import { inside } from "./nesting.js"

/** CPython's table has at least this many places for a set of `count` members. */
const leastTable = (count: number): number => {
  let size = 8
  while (5 * count >= 3 * (size - 1)) size *= 2
  return size
}

/** Python salts the hashes of texts and dates, so a set of them has another order in each run. */
const isSalted = (member: Value): boolean =>
  member.kind === "text" || member.kind === "moment" || (member.kind === "list" && member.items.some(isSalted))

export class ValueSet extends Keyed {
  readonly kind = "set"
  /** The greatest member that it or its sources ever had, or `Infinity` if one was not a whole number from 0. */
  private greatest = 0
  /** Set on a frozenset once it has been filled. */
  private isSealed = false

  /** With `isPython`, it gives its members in CPython's order, and refuses where that is not known. */
  constructor(
    private readonly isPython: boolean,
    override readonly variety?: "frozenset" | undefined,
  ) {
    super()
  }

  get described(): string {
    return "a set"
  }

  private checkOpen(): void {
    if (this.isSealed) throw invalid("A frozenset cannot be changed.", "Make a set of it with set(s).")
  }

  add(member: Value): void {
    this.checkOpen()
    const whole = member.kind === "quantity" ? member.bare?.safeInteger : undefined
    this.greatest = whole === undefined || whole < 0 ? Infinity : Math.max(this.greatest, whole)
    this.put(member, NONE)
  }

  override remove(member: Value): boolean {
    this.checkOpen()
    return super.remove(member)
  }

  /** A new set of `members` that results from this one and `other`, and so inherits their `greatest`. */
  private derived(members: ReadonlyArray<Value>, other: ValueSet = this, variety = this.variety): ValueSet {
    const set = new ValueSet(this.isPython, variety)
    for (const member of members) set.add(member)
    set.greatest = Math.max(this.greatest, other.greatest)
    set.isSealed = variety !== undefined
    return set
  }

  /** One that can be changed. */
  copy(): ValueSet {
    const copy = new ValueSet(this.isPython)
    copy.update("|", this)
    return copy
  }

  frozen(): ValueSet {
    return this.derived(this.keys, this, "frozenset")
  }

  /** `this ∘= other`. */
  update(operator: Operator, other: ValueSet): void {
    if (!/^([-&|]|xor)$/.test(operator)) throw invalid(`Sets have no ${operator}.`, "Use | for their union.")
    const gone = operator === "|" ? [] : operator === "&" ? this.sifted(other, false) : other.sifted(this, true)
    const come = operator === "|" || operator === "xor" ? other.sifted(this, false) : []
    for (const member of gone) this.remove(member)
    for (const member of come) this.add(member)
    this.greatest = Math.max(this.greatest, other.greatest)
  }

  /**
   * Whether CPython would give the members in rising order. It does for whole numbers below the size of its hash table.
   */
  private get isRising(): boolean {
    return this.greatest < leastTable(this.length)
  }

  override get keys(): ReadonlyArray<Value> {
    return this.isPython && this.isRising ? super.keys.toSorted(order) : super.keys
  }

  private checkOrder(isKnown: boolean): void {
    if (!this.isPython || this.length < 2 || isKnown) return
    if (!super.keys.some(isSalted)) {
      throw ambiguous(
        "The order in which Python takes this set's members depends on its hash table.",
        "Write sorted(s) for rising order. For a list without repeats in its own order, write unique(xs).",
      )
    }
    note("Python's order for a set of texts differs from run to run. This is the order in which they were added.")
  }

  override iterate(): Cursor {
    this.checkOrder(this.isRising)
    const [next, rising] = [super.iterate(), this.isPython && this.isRising ? this.keys.values() : undefined]
    return rising ? () => next() && rising.next().value : next
  }

  /** The member that `pop` takes. */
  anyMember(): Value | undefined {
    this.checkOrder(false)
    return super.iterate()()
  }

  override key(): Key {
    if (this.variety === undefined)
      throw invalid("A set can change, so it cannot be a key or a member of a set.", "Use tuple(sorted(s)).")
    const keys = inside(() => super.keys.map((member) => tuple([member]).key() as string))
    return `\0{${keys.sort().join()}`
  }

  /** The members that `other` has too if `isShared`, and otherwise those that it lacks. */
  private sifted(other: ValueSet, isShared: boolean): Value[] {
    spend(40 * this.length)
    return [...this.members].flatMap(([found, { key }]) => (other.members.has(found) === isShared ? [key] : []))
  }

  override operate(operator: Operator, other: Value): Value | undefined {
    if (other.kind !== "set") return undefined
    switch (operator) {
      case "&":
        return this.derived(this.sifted(other, true), other)
      case "-":
        return this.derived(this.sifted(other, false), other)
      case "|":
        return this.derived([...this.sifted(this, true), ...other.sifted(this, false)], other)
      case "xor":
        return this.derived([...this.sifted(other, false), ...other.sifted(this, false)], other)
      case "<=":
      case "<":
        return truth(this.sifted(other, false).length === 0 && (operator === "<=" || this.length < other.length))
      case ">=":
      case ">":
        return other.operate(operator === ">" ? "<" : "<=", this)
      default:
        return undefined
    }
  }

  override equals(other: Value): boolean {
    return other.kind === "set" && other.length === this.length && this.sifted(other, false).length === 0
  }

  override snapshot(most: number): ValueSet {
    const copy = new ValueSet(this.isPython)
    for (const { key } of this.members.values()) {
      if (copy.length >= most) break
      copy.add(key)
    }
    return copy
  }

  override count(): number {
    return this.length
  }

  show(printer: Printer): Shown {
    const members = this.keys.values()
    return printer.bracketed(
      "{",
      printer.parts(() => members.next().value),
      "}",
    )
  }
}

export const setOf = (members: Iterable<Value>, isPython = false): ValueSet => {
  const set = new ValueSet(isPython)
  for (const member of members) set.add(member)
  return set
}
