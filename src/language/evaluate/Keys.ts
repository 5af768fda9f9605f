import { spend } from "../../budget/index.js"
import { Real } from "../../numeric/index.js"
import { Blend } from "../../values/dates/Blend.js"
import type { Value } from "../../values/Value.js"

/** Longer fractions, and longer lists, are known by their identity. */
const LONGEST_BITS = 256
const LONGEST_LIST = 16
const KEY_COST = 400

/** Texts that stand for calls, so that results can be remembered. Calls with the same text have the same arguments. */
export class Keys {
  private readonly identities = new WeakMap<object, number>()
  private count = 0

  of(name: string, values: ReadonlyArray<Value>): string {
    return `${name}(${values.map((value) => this.ofValue(value)).join()})`
  }

  private identity(thing: object): string {
    const known = this.identities.get(thing) ?? this.count++
    this.identities.set(thing, known)
    return `#${known}`
  }

  private ofValue(value: Value): string {
    spend(KEY_COST)
    switch (value.kind) {
      case "quantity": {
        const { amount, measure, percent = "", split } = value
        const fraction =
          amount instanceof Real && amount.rational && amount.rational.bits <= LONGEST_BITS
            ? amount.rational
            : undefined
        const unit = measure.isPlain ? "" : `${measure.text} ${measure.temperature ?? ""}`
        return split || value.partOf || measure instanceof Blend
          ? this.identity(value)
          : `${fraction?.toString() ?? this.identity(amount)} ${unit}${percent}`
      }
      case "list":
        return value.size > LONGEST_LIST ? this.identity(value) : this.of("", value.items)
      case "truth":
        return typeof value.holds === "boolean" ? String(value.holds) : `?${this.identity(value.holds)}`
      default:
        return this.identity(value)
    }
  }
}
