import { BYTES, hold } from "../../budget/index.js"
import { type Keywords, type Census, asValue, type Item, type Value } from "../../values/index.js"
import type { Code } from "../compile/Code.js"
import type { Closure } from "./Closure.js"

const FRAME_BYTES = 160

/** The value in a slot. A whole number stays plain there until this is asked, so counting in a loop takes no memory. */
export const valueIn = (slots: Frame["slots"], slot: number): Value | undefined => {
  const item = slots[slot]
  return item === undefined || typeof item === "object" ? item : (slots[slot] = asValue(item))
}

/** One run of a function, or the run of the sheet itself. */
export class Frame {
  readonly slots: Array<Item | undefined>
  /** Each running loop's cursor, indexed by the slot that holds what it loops over. */
  cursors: Array<() => Item | undefined> | undefined
  /** The step that is running, or that runs next. */
  step = 0
  /** The frame that waits for its result, and the slot there that takes it. */
  caller: Frame | undefined
  into = 0
  /** The call that made it, so that it can be made again. */
  closure: Closure | undefined
  given: ReadonlyArray<Value> | undefined
  keywords: Keywords | undefined
  /** In a call that is made again: which way to go at each `if` that depends on a body's variable, and how many have come. */
  ways: { readonly all: ReadonlyArray<boolean>; taken: number } | undefined
  /** Takes the result too, for a function that remembers. */
  onReturn: ((result: Value) => void) | undefined

  constructor(
    public code: Code,
    /** The frame in which the function was defined. */
    readonly outer: Frame | undefined,
  ) {
    const { size } = code.scope
    hold(FRAME_BYTES + BYTES.slot * size)
    this.slots = new Array<Item | undefined>(size)
  }

  weigh(census: Census): void {
    if (!census.isNew(this)) return
    census.bytes += FRAME_BYTES + BYTES.slot * this.slots.length
    for (const item of this.slots) if (typeof item === "object") census.add(item)
    census.add(this.outer)
    census.add(this.caller)
  }
}
