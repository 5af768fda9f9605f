/** A function as a value: one that the sheet defines, a built-in one, or one that a function has made. */
import { invalid } from "../errors/index.js"
import type { Census } from "./memory.js"
import type { Printer, Shown } from "./Printer.js"
import { type Key, Kind, type Value } from "./Value.js"

/** The arguments of a call that were written as `name = value`. */
export type Keywords = ReadonlyMap<string, Value>

export abstract class Callable extends Kind {
  readonly kind = "function"

  abstract readonly name: string

  /** Runs to the end, with no pause. */
  abstract call(values: ReadonlyArray<Value>, keywords?: Keywords): Value

  /** Whether it holds on to values of its own, which can change. */
  get hasState(): boolean {
    return false
  }

  /** A copy of the function that caches its results. Only some kinds of function have this. */
  remembering?(): Callable

  get described(): string {
    return "a function"
  }

  protected override get advice(): string {
    return `Call it with its arguments, as in ${this.name}(x).`
  }

  override key(): Key {
    return this
  }

  show(printer: Printer): Shown {
    return printer.word(`the function ${this.name}`)
  }

  abstract override weigh(census: Census): void
}

export const asFunction = (value: Value): Callable => {
  if (value.kind === "function") return value
  throw invalid(`A function is needed here, not ${value.described}.`, "Give its name, or write one as `lambda x: x^2`.")
}
