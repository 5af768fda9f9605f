/** A cell with no value: a blank, a dash or N/A. Aggregates skip it, it fails a comparison, and arithmetic refuses it. */
import { isComparison, type Operator } from "../syntax/operators.js"
import type { Printer, Shown } from "./Printer.js"
import { truth } from "./Truth.js"
import { type Key, Kind, type Value } from "./Value.js"

export class Missing extends Kind {
  readonly kind = "missing"

  get described(): string {
    return "a blank cell"
  }

  protected override get advice(): string {
    return "To count blanks as zero, write fill(column, 0)."
  }

  override holds(): boolean {
    return false
  }

  /** As in a spreadsheet, `cell == ""` finds a blank. */
  override operate(operator: Operator, other: Value): Value | undefined {
    return isComparison(operator) ? truth(operator === "==" && other.kind === "text" && other.text === "") : undefined
  }

  override equals(other: Value): boolean {
    return other === this
  }

  override contains(): boolean {
    return false
  }

  /** Any part of a blank, such as its year, is blank. */
  override field(): this {
    return this
  }

  override slice(): this {
    return this
  }

  override key(): Key {
    return "\0blank"
  }

  show(printer: Printer): Shown {
    return printer.word(printer.style.isResult ? "" : '""')
  }

  weigh(): void {}
}

export const MISSING: Missing = new Missing()
