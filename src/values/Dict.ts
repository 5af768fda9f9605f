/** Python's dict. */
import { spend } from "../budget/index.js"
import { clip, outside } from "../errors/index.js"
import { equal } from "./comparison.js"
import { Keyed } from "./Keyed.js"
import { inside } from "./nesting.js"
import { KEY_STYLE, Printer, type Shown, withUnit, written } from "./Printer.js"
import type { Value } from "./Value.js"
import type { Operator } from "../syntax/operators.js"

export class Dict extends Keyed {
  readonly kind = "dict"

  get described(): string {
    return "a dict"
  }

  protected override get advice(): string {
    return 'Pick one value, as in d["a"], or use sum(d.values()).'
  }

  get(key: Value): Value | undefined {
    return this.find(key)?.value
  }

  /** What reading a missing key gives. A plain dict throws, and a subclass may supply a value. */
  protected absent(key: Value): Value {
    return this.noSuchKey(key)
  }

  noSuchKey(key: Value): never {
    const some: string[] = []
    for (const member of this.members.values()) if (some.push(written(member.key)) === 12) break
    throw outside(
      `The dict has no key ${clip(written(key), 60)}.`,
      `For a default, write d.get(key, 0).${some.length === 0 ? "" : ` Its keys start ${clip(some.join(", "), 200)}.`}`,
    )
  }

  override item(key: Value): Value {
    return this.get(key) ?? this.absent(key)
  }

  override setItem(key: Value, value: Value): void {
    this.put(key, value)
  }

  override deleteItem(key: Value): void {
    if (!this.remove(key)) this.noSuchKey(key)
  }

  /** A new dict of the same variety. */
  protected empty(): Dict {
    return new Dict()
  }

  copy(): Dict {
    const copy = this.empty()
    for (const { key, value } of this.members.values()) copy.setItem(key, value)
    return copy
  }

  override operate(operator: Operator, other: Value, isRight: boolean): Value | undefined {
    if (operator !== "|" || other.kind !== "dict" || isRight) return undefined
    const both = this.copy()
    for (const { key, value } of other.members.values()) both.setItem(key, value)
    return both
  }

  override equals(other: Value): boolean {
    if (other.kind !== "dict" || other.length !== this.length) return false
    return inside(() =>
      [...this.members].every(([key, { value }]) => {
        const theirs = other.members.get(key)
        return theirs !== undefined && equal(value, theirs.value)
      }),
    )
  }

  override snapshot(most: number): Dict {
    const copy = new Dict()
    let left = most
    for (const { key, value } of this.members.values()) {
      if (left <= 0) break
      const part = inside(() => value.snapshot?.(left) ?? value)
      copy.setItem(key, part)
      left -= Math.max(1, part.count?.() ?? 1)
    }
    return copy
  }

  override count(): number {
    spend(30 + 10 * this.length)
    let total = 0
    for (const { value } of this.members.values())
      total += value.count
        ? Math.max(
            1,
            inside(() => value.count?.() ?? 1),
          )
        : 1
    return total
  }

  show(printer: Printer): Shown {
    const parts: Shown[] = []
    for (const { key, value } of this.members.values()) {
      const part = inside(() => printer.part(value))
      if (part === undefined) break
      const label = key.show(new Printer({ ...KEY_STYLE, doubt: printer.style.doubt }))
      parts.push({ text: `${withUnit(label)}: ${withUnit(part)}`, unit: "", exact: part.exact && label.exact })
    }
    return printer.bracketed("{", parts, "}")
  }
}
