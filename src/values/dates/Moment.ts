/** What a date, a time of day and a date with a time have in common. */
import { hold } from "../../budget/index.js"
import { invalid } from "../../errors/index.js"
import type { Operator } from "../../syntax/operators.js"
import { Stray } from "../Label.js"
import type { Census } from "../memory.js"
import type { Printer, Shown } from "../Printer.js"
import type { Quantity } from "../Quantity.js"
import { asReal } from "../Scalar.js"
import { type Key, Kind, type Value } from "../Value.js"

const MOMENT_BYTES = 300

export abstract class Moment extends Kind {
  readonly kind = "moment"

  /** In ISO form. */
  abstract readonly text: string
  /** Whether the text leaves out part of a nanosecond. */
  abstract readonly isRounded: boolean
  /** This moment moved by a duration, forwards for 1 and back for -1. */
  abstract shifted(by: Quantity, direction: 1 | -1): Moment
  /** The duration from `earlier` to this. */
  abstract since(earlier: Moment): Quantity
  /** The same instant in the zone of this name. */
  abstract override convertedTo(zone: string): Moment
  abstract override key(): Key
  /** The length of time that it also is, as the cell 1:30 is. */
  asLength?(): Quantity

  constructor() {
    super()
    hold(MOMENT_BYTES)
  }

  get described(): string {
    return "a date or time"
  }

  protected override get advice(): string {
    return "Subtract another date from it to get a duration. A length of time is `1 h + 30 min`, not `1:30`."
  }

  override operate(operator: Operator, other: Value, isRight: boolean): Value | undefined {
    if (operator !== "+" && operator !== "-") return undefined
    if (other.kind === "moment" && operator === "-") return this.since(other)
    if (other.kind === "quantity" && (operator === "+" || !isRight))
      return this.shifted(other, operator === "+" ? 1 : -1)
    if (other.kind === "missing" || other instanceof Stray || (other.kind === "moment" && other.asLength))
      return undefined
    throw invalid(
      "A date can have a duration added or subtracted, or another date subtracted.",
      "Write it as in `2026-03-05 + 90 days`, `2026-03-05 14:30` or `5pm - 9am`. A length of time is `1 h + 30 min`, not `1:30`.",
    )
  }

  override order(other: Value): number | undefined {
    return other.kind === "moment" ? asReal(this.since(other).amount, "An order").sign() : undefined
  }

  show(printer: Printer): Shown {
    const shown = printer.word(this.text)
    return this.isRounded ? { ...shown, exact: false } : shown
  }

  weigh(census: Census): void {
    census.bytes += MOMENT_BYTES
  }
}
