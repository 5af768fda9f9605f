/** Python's set. */
import { spend } from "../budget/index.js"
import type { Operator } from "../syntax/operators.js"
import { Keyed, keyOf } from "./Keyed.js"
import { NONE } from "./None.js"
import type { Printer, Shown } from "./Printer.js"
import { truth } from "./Truth.js"
import type { Value } from "./Value.js"

export class ValueSet extends Keyed {
  readonly kind = "set"

  get described(): string {
    return "a set"
  }

  add(member: Value): void {
    this.put(member, NONE)
  }

  /** Whether it was a member. */
  remove(member: Value): boolean {
    return this.members.delete(keyOf(member))
  }

  /** Its members that `other` has too, or else those that it lacks. */
  private sifted(other: ValueSet, isShared: boolean): Value[] {
    spend(40 * this.length)
    return [...this.members].flatMap(([found, { key }]) => (other.members.has(found) === isShared ? [key] : []))
  }

  override operate(operator: Operator, other: Value): Value | undefined {
    if (other.kind !== "set") return undefined
    switch (operator) {
      case "&":
        return setOf(this.sifted(other, true))
      case "-":
        return setOf(this.sifted(other, false))
      case "|":
        return setOf([...this.sifted(this, true), ...other.sifted(this, false)])
      case "xor":
        return setOf([...this.sifted(other, false), ...other.sifted(this, false)])
      case "<=":
      case "<":
        return truth(this.sifted(other, false).length === 0 && (operator === "<=" || this.length < other.length))
      case ">=":
      case ">":
        return other.operate(operator === ">" ? "<" : "<=", this)
      default:
        return undefined
    }
  }

  override equals(other: Value): boolean {
    return other.kind === "set" && other.length === this.length && this.sifted(other, false).length === 0
  }

  override snapshot(most: number): ValueSet {
    const [copy, next] = [new ValueSet(), this.iterate()]
    for (let member = next(); member && copy.length < most; member = next()) copy.add(member)
    return copy
  }

  override count(): number {
    return this.length
  }

  show(printer: Printer): Shown {
    return printer.bracketed("{", printer.parts(this.iterate()), "}")
  }
}

export const setOf = (members: Iterable<Value>): ValueSet => {
  const set = new ValueSet()
  for (const member of members) set.add(member)
  return set
}
