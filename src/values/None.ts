/** Python's None: what a function gives when it returns nothing. */
import type { Printer, Shown } from "./Printer.js"
import { type Key, Kind, type Value } from "./Value.js"

export class None extends Kind {
  readonly kind = "none"

  get described(): string {
    return "None"
  }

  protected override get advice(): string {
    return "A function with no `return` gives None, and so do methods that change a list, such as sort and append."
  }

  override holds(): boolean {
    return false
  }

  override equals(other: Value): boolean {
    return other === this
  }

  override key(): Key {
    return "\0None"
  }

  show(printer: Printer): Shown {
    return printer.word("None")
  }

  weigh(): void {}
}

export const NONE: None = new None()
