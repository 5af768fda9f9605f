/**
 * The text of a table's cell. It knows its place, and refuses to be compared with a text that differs only in case or
 * outer spaces.
 */
import { spend } from "../budget/index.js"
import { ambiguous, invalid, quote } from "../errors/index.js"
import type { Operator } from "../syntax/operators.js"
import { Text } from "./Text.js"
import type { Value } from "./Value.js"

/** What labels that differ only in case or outer spaces have in common. */
export const gistOf = (label: string): string => label.trim().toLowerCase()

/** A spreadsheet takes such labels for one, and a program for two. */
export const twoSpellings = (one: string, other: string): Error =>
  ambiguous(
    `${quote(one)} and ${quote(other)} differ only in case or outer spaces, and the answer depends on whether they are one label.`,
    "If they are, spell them alike, or use lower(trim(x)) in place of the column x. If they are two, use exact(x).",
  )

/** A column as it was read, for messages. */
export interface Origin {
  /** The first cell that holds this text, as in "Row 3 of orders.csv, in the column qty,". */
  placeOf(text: string): string
}

export class Label extends Text {
  private knownGist: string | undefined

  constructor(
    text: string,
    private readonly origin?: Origin,
  ) {
    super(text)
  }

  get gist(): string {
    return (this.knownGist ??= gistOf(this.text))
  }

  override asQuantity(what: string): never {
    throw invalid(
      `${this.origin?.placeOf(this.text) ?? "A cell"} holds the text ${quote(this.text)}, and ${what.replace(/^A /, "a ")} needs a number.`,
      "Use a column of numbers. To read numbers from texts, write value(x).",
    )
  }

  /** Multiplying a cell is left to arithmetic: it does not repeat the text, as Python would. */
  override operate(operator: Operator, other: Value, isRight: boolean): Value | undefined {
    return operator === "*" ? undefined : super.operate(operator, other, isRight)
  }

  override equals(other: Value): boolean | undefined {
    if (other.kind !== "text") return undefined
    spend(other.text.length)
    if (other.text === this.text) return true
    if ((other instanceof Label ? other.gist : gistOf(other.text)) !== this.gist) return false
    throw twoSpellings(this.text, other.text)
  }
}

/** A cell that could not be read, such as TBD among numbers. It can be told from others, but not counted or put in order. */
export class Stray extends Label {
  constructor(
    text: string,
    private readonly refusalOf: (text: string) => Error,
    /** Whether the cell is a number or a date with two readings, as 03/04/2026 is. */
    readonly isInDoubt = false,
  ) {
    super(text)
  }

  refusal(): Error {
    return this.refusalOf(this.text)
  }

  override asQuantity(): never {
    throw this.refusal()
  }

  override operate(operator: Operator, other: Value, isRight: boolean): Value | undefined {
    if (other.kind === "moment" || (operator === "+" && other instanceof Stray)) throw this.refusal()
    return super.operate(operator, other, isRight)
  }

  override order(): never {
    throw this.refusal()
  }
}

/** Refuses a cell whose value is in doubt, where it would otherwise pass for a text. */
export const checkSettled = (value: Value): void => {
  if (value instanceof Stray && value.isInDoubt) throw value.refusal()
}

/** The texts that have been used as keys, so that `North` and `north` do not silently become two. */
export class Spellings {
  private readonly seen = new Map<string, Text>()

  /** Refuses a text that differs from an earlier one only in case or outer spaces, if either is a label. */
  check(key: Value): void {
    const earlier = key.kind === "text" ? this.seen.get(gistOf(key.text)) : undefined
    if (earlier === undefined || key.kind !== "text" || earlier.text === key.text) return
    if (key instanceof Label || earlier instanceof Label) throw twoSpellings(earlier.text, key.text)
  }

  add(key: Value): void {
    if (key.kind !== "text") return
    spend(100 + 2 * key.text.length)
    this.check(key)
    this.seen.set(gistOf(key.text), key)
  }
}
