/** The results that a function has given, so that a recursion such as Fibonacci's works each one out once. */
import { BYTES, hold, spend } from "../../budget/index.js"
import type { Census, Value } from "../../values/index.js"
import { typeOfNumber } from "../../values/numberTypes.js"
import { type Frame, valueIn } from "./Frame.js"
import type { Machine } from "./Machine.js"

const KEY_COST = 60
/** A longer list is known by its identity. */
const LONGEST_LIST = 16

export class Results {
  private readonly known = new Map<string, { readonly value: Value; readonly doubt: number }>()
  private readonly identities = new WeakMap<object, number>()
  private count = 0
  private epoch = 0

  /** A formula reads the sheet's names, so its results last until something changes. `@cache` keeps them always. */
  constructor(
    private readonly machine: Machine,
    readonly lasts: "untilChange" | "always",
  ) {}

  /**
   * An argument as part of a cache key. Two have the same text only if they are interchangeable, which is more than
   * equal.
   */
  private textOf(value: Value | undefined, isInner: boolean): string {
    spend(KEY_COST)
    if (value === undefined) return ""
    if (value.kind === "text") return JSON.stringify(value.text)
    if (value.kind === "list" && value.length <= LONGEST_LIST && !isInner)
      return `${value.flavor}(${value.items.map((item) => this.textOf(item, true)).join()})`
    if (value.kind === "quantity" && value.fraction?.isShort === true && value.marks === undefined)
      return (
        (this.lasts === "always" ? "" : typeOfNumber(value)) +
        value.fraction.toString() +
        (value.measure.isPlain ? "" : this.identity(value.measure))
      )
    return this.identity(value)
  }

  private identity(thing: object): string {
    const known = this.identities.get(thing) ?? this.count++
    this.identities.set(thing, known)
    return `#${known}`
  }

  /**
   * The cached result for this frame's arguments. If there is none, it arranges to store the result when the frame
   * returns.
   */
  recall(frame: Frame): Value | undefined {
    const { machine, known } = this
    const isForGood = this.lasts === "always"
    if (!isForGood && this.epoch !== machine.epoch) known.clear()
    const epoch = (this.epoch = machine.epoch)
    const texts = frame.code.scope.parameters.map(({ slot }) => this.textOf(valueIn(frame.slots, slot), false))
    // CPython's cache takes 1 and 1.0 for one key, unless the call has nothing but an int.
    const isLoneInt = frame.given?.length === 1 && frame.given[0]?.whole !== undefined && frame.keywords === undefined
    const key = texts.join() + (isLoneInt ? "!" : "")
    const earlier = known.get(key)
    if (earlier) {
      machine.doubts(earlier.doubt)
      return isForGood ? earlier.value : (earlier.value.snapshot?.(Infinity) ?? earlier.value)
    }
    frame.onReturn = (value) => {
      if (!isForGood && machine.epoch !== epoch) return
      hold(2 * BYTES.entry + key.length)
      known.set(key, { value, doubt: machine.doubtSoFar() })
    }
    return undefined
  }

  weigh(census: Census): void {
    for (const { value } of this.known.values()) census.add(value)
    census.bytes += 2 * BYTES.entry * this.known.size
  }
}
