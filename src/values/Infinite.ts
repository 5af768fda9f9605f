/** `inf` as the open end of a table, such as the top of a tax bracket. It has an order, and almost no arithmetic. */
import type { Operator } from "../syntax/operators.js"
import type { Printer, Shown } from "./Printer.js"
import { type Key, Kind, type Value } from "./Value.js"

export class Infinite extends Kind {
  readonly kind = "infinite"

  constructor(readonly sign: 1 | -1) {
    super()
  }

  get described(): string {
    return "inf"
  }

  protected override get advice(): string {
    return "inf can be compared, given to min or max, or written as a limit of integrate or sum."
  }

  override negated(): Infinite {
    return infinite(this.sign === 1 ? -1 : 1)
  }

  /** A sum or a difference with a number, as in the width of the last bracket. */
  override operate(operator: Operator, other: Value, isRight: boolean): Value | undefined {
    if (other.kind !== "quantity" || (operator !== "+" && operator !== "-")) return undefined
    return isRight && operator === "-" ? this.negated() : this
  }

  override order(other: Value): number | undefined {
    if (other.kind === "infinite") return Math.sign(this.sign - other.sign)
    return other.kind === "quantity" || other.kind === "moment" || other.kind === "truth" ? this.sign : undefined
  }

  override key(): Key {
    return this.sign * Infinity
  }

  show(printer: Printer): Shown {
    return printer.word(this.sign === 1 ? "inf" : "-inf")
  }

  weigh(): void {}
}

const [ABOVE, BELOW] = [new Infinite(1), new Infinite(-1)]

export const infinite = (sign: 1 | -1): Infinite => (sign === 1 ? ABOVE : BELOW)
