/** Where the values of names are kept while a sheet runs. */
import { grouped } from "../../errors/index.js"
import { invalid, tooMuch } from "../../errors/raise.js"
import { sheetLimits } from "../limits.js"
import type { Pattern } from "../../syntax/tree.js"
import { described, sizeOf, type Value } from "../../values/Value.js"

/** Parameters and other bound names, innermost first. */
export type Scope = { readonly name: string; readonly value: Value; readonly outer: Scope } | undefined

export const boundIn = (scope: Scope, name: string): Value | undefined => {
  let inner = scope
  while (inner !== undefined && inner.name !== name) inner = inner.outer
  return inner?.value
}

/** Each name of a pattern, with its part of the value. */
export const unpacked = (pattern: Pattern, value: Value): Array<readonly [string, Value]> => {
  if (!("parts" in pattern)) return [[pattern.text, value]]
  const { parts } = pattern
  if (value.kind === "list" && value.items.length === parts.length) {
    return parts.flatMap((part, place) => unpacked(part, value.items[place] ?? value))
  }
  const found = value.kind === "list" ? `a list of ${value.items.length}` : described(value)
  throw invalid(
    `${parts.length} names need a list of ${parts.length} items, not ${found}.`,
    "Use one name for each item. zip(a, b) makes pairs.",
    pattern,
  )
}

export const extendedScope = (scope: Scope, pairs: Iterable<readonly [string, Value]>): Scope => {
  let inner = scope
  for (const [name, value] of pairs) inner = { name, value, outer: inner }
  return inner
}

/** Why a value is less than proven and exact, as bits. A value has the doubts of every value that went into it. */
export const Doubt = { none: 0, inexact: 1, estimated: 2 } as const

export interface Held {
  readonly value: Value
  readonly doubt: number
}

/** Values that a sheet keeps by name, within a bound on how many items they hold between them. */
export class Store {
  private readonly held = new Map<string, Held>()
  private items = 0

  get(name: string): Held | undefined {
    return this.held.get(name)
  }

  hasRoomFor(value: Value): boolean {
    return this.items + sizeOf(value) <= sheetLimits.storedItems
  }

  set(name: string, held: Held): void {
    const old = this.held.get(name)
    this.items -= old ? sizeOf(old.value) : 0
    if (!this.hasRoomFor(held.value)) {
      throw tooMuch(
        `The names of a sheet may hold ${grouped(sheetLimits.storedItems)} list items between them.`,
        "Use shorter lists, or assign a long one to a name that you no longer need.",
      )
    }
    this.items += sizeOf(held.value)
    this.held.set(name, held)
  }

  clear(): void {
    if (this.items === 0) return
    this.held.clear()
    this.items = 0
  }
}
