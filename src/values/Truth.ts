/** True or false. In arithmetic they are 1 and 0. */
import { Term } from "../calculus/Term.js"
import type { Operator } from "../syntax/operators.js"
import type { Printer, Shown } from "./Printer.js"
import { number, type Quantity, quantity } from "./Quantity.js"
import { asReal } from "./Scalar.js"
import { type Condition, type Key, Kind, type Value } from "./Value.js"

/** Both conditions for `and`, and either for `or`. */
export const joined = (kind: "and" | "or", left: Condition, right: Condition): Condition => {
  if (typeof left === "boolean") return left === (kind === "or") ? left : right
  const other = typeof right === "boolean" ? Number(right) : right
  return kind === "and" ? Term.choose(left, 0, 0, other) : Term.choose(left, other, other, 1)
}

/** A condition that must be known now. */
export const isTrue = (value: Value): boolean => {
  const condition = value.holds()
  return typeof condition === "boolean" ? condition : asReal(condition, "This condition").sign() !== 0
}

export class Truth extends Kind {
  readonly kind = "truth"

  constructor(readonly condition: Condition) {
    super()
  }

  get described(): string {
    return "true or false"
  }

  override asQuantity(): Quantity {
    return typeof this.condition === "boolean" ? number(Number(this.condition)) : quantity(this.condition)
  }

  override holds(): Condition {
    return this.condition
  }

  override operate(operator: Operator, other: Value): Value | undefined {
    if (other.kind !== "truth" || (operator !== "&" && operator !== "|")) return undefined
    return truth(joined(operator === "&" ? "and" : "or", this.condition, other.condition))
  }

  override key(): Key {
    return Number(isTrue(this))
  }

  show(printer: Printer): Shown {
    return printer.word(String(isTrue(this)))
  }

  weigh(): void {}
}

export const TRUE: Truth = new Truth(true)
export const FALSE: Truth = new Truth(false)

export const truth = (condition: Condition): Truth =>
  condition === true ? TRUE : condition === false ? FALSE : new Truth(condition)

export const not = (value: Value): Truth => {
  const condition = value.holds()
  return truth(typeof condition === "boolean" ? !condition : Term.from(1).sub(condition))
}
