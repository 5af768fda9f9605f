import { note } from "../../budget/index.js"
import { HOUR } from "../../formulas/dates/timeline.js"
import type { Real } from "../../numeric/index.js"
import type { Operator } from "../../syntax/operators.js"
import { Measure } from "../../units/algebra/Measure.js"
import { operate } from "../operators.js"
import { type Quantity, quantity } from "../Quantity.js"
import type { Value } from "../Value.js"
import { TimeOfDay } from "./TimeOfDay.js"

/** A cell such as 1:30. As in a spreadsheet, it is a time of day, and also the length of time since midnight. */
export class Clock extends TimeOfDay {
  override asQuantity(): Quantity {
    note("A cell such as 1:30 was read as a length of time, in hours and minutes.")
    return quantity(this.time.div(HOUR), Measure.of("h"))
  }

  override asLength(): Quantity {
    return this.asQuantity()
  }

  override operate(operator: Operator, other: Value, isRight: boolean): Value | undefined {
    const isAddend = operator === "+" && other.kind === "moment" && !other.asLength
    if (isAddend) return operate(other, "+", this.asQuantity())
    const isLength = other.kind === "moment" ? operator === "+" : isRight
    return isLength ? undefined : super.operate(operator, other, isRight)
  }

  protected override at(time: Real): Clock {
    return new Clock(time)
  }
}
