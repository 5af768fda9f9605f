/** What a dict and a set share: members that are found by their keys, in the order in which they came. */
import { BYTES, hold, spend } from "../budget/index.js"
import { invalid } from "../errors/index.js"
import { Label, Spellings } from "./Label.js"
import { checkLength } from "./List.js"
import type { Census } from "./memory.js"
import { type Cursor, type Key, Kind, type Value } from "./Value.js"

const LOOKUP_COST = 40

export const keyOf = (value: Value): Key => {
  spend(LOOKUP_COST)
  if (value.key) return value.key()
  throw invalid(
    `A key or a member of a set cannot be ${value.described}.`,
    "Use a number, a text, a date or a tuple of those.",
  )
}

export interface Member {
  readonly key: Value
  value: Value
}

export abstract class Keyed extends Kind {
  readonly members: Map<Key, Member> = new Map()
  /** It grows whenever a key comes or goes. */
  version = 0
  /** Catches keys that differ only in case or spaces. It is made when a table's label is first used as a key. */
  private spellings: Spellings | undefined

  constructor() {
    super()
    hold(2 * BYTES.container)
  }

  override get length(): number {
    return this.members.size
  }

  override contains(key: Value): boolean {
    return this.find(key) !== undefined
  }

  protected find(key: Value, found: Key = keyOf(key)): Member | undefined {
    const member = this.members.get(found)
    if (member || key.kind !== "text") return member
    if (this.spellings === undefined && key instanceof Label) {
      this.spellings = new Spellings()
      for (const one of this.members.values()) this.spellings.add(one.key)
    }
    this.spellings?.check(key)
    return undefined
  }

  protected put(key: Value, value: Value): void {
    const found = keyOf(key)
    const member = this.find(key, found)
    if (member) member.value = value
    else {
      checkLength(this.members.size + 1)
      hold(BYTES.entry + (typeof found === "string" ? found.length : 0))
      this.version++
      this.members.set(found, { key, value })
      this.spellings?.add(key)
    }
  }

  /** Whether it was a member. */
  remove(key: Value): boolean {
    const isMember = this.members.delete(keyOf(key))
    if (isMember) this.version++
    return isMember
  }

  clear(): void {
    this.version++
    this.members.clear()
  }

  /** In the order in which they came. */
  get keys(): ReadonlyArray<Value> {
    spend(10 * this.length)
    return Array.from(this.members.values(), ({ key }) => key)
  }

  override iterate(): Cursor {
    const next = this.eachMember()
    return () => next()?.key
  }

  eachMember(): () => Member | undefined {
    const [rest, { version }] = [this.members.values(), this]
    return () => {
      if (this.version === version) return rest.next().value
      throw invalid(
        `The members of ${this.described} changed during a loop over it.`,
        "Loop over a copy, as in `for k in list(d):`.",
      )
    }
  }

  weigh(census: Census): void {
    if (!census.isNew(this)) return
    census.bytes += 2 * BYTES.container
    for (const [found, { key, value }] of this.members) {
      census.bytes += BYTES.entry + (typeof found === "string" ? found.length : 0)
      census.add(key)
      census.add(value)
    }
  }
}
