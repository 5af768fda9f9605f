/** A source of random numbers of its own, as NumPy's `default_rng` and Python's `Random` make. */
import { BYTES } from "../budget/index.js"
import type { Stream } from "../formulas/statistics/Stream.js"
import type { Census } from "./memory.js"
import type { Printer, Shown } from "./Printer.js"
import { Kind } from "./Value.js"

export class Generator extends Kind {
  constructor(
    /** Whose methods it has. */
    readonly kind: "Random" | "Generator",
    readonly stream: Stream,
  ) {
    super()
  }

  get described(): string {
    return "a source of random numbers"
  }

  protected override get advice(): string {
    return "Draw one, as in rng.random()."
  }

  show(printer: Printer): Shown {
    return printer.word(this.described)
  }

  weigh(census: Census): void {
    census.bytes += 3 * BYTES.container
  }
}
