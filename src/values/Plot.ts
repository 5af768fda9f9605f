/** What a model gives for a chart of itself. Its numbers are doubles that place marks, and are never printed as results. */
import type { Span } from "../errors/index.js"
import type { Value } from "./Value.js"

export interface Samples {
  readonly name: string
  readonly unit: string
  readonly values: ReadonlyArray<number>
}

/** The curves of a model over one x, and any points that it was fitted to. */
export interface Plot {
  readonly x: Samples
  readonly curves: ReadonlyArray<Samples>
  readonly points?: readonly [x: Samples, y: Samples] | undefined
}

/** It is called when the sheet has ended, on an allowance of its own. */
export type Sketch = () => Plot | undefined

/** Where a model leaves its chart. */
export interface Easel {
  offer(sketch: Sketch): void
  /** The sheet's variable that a name at this place stands for, unless that is inside a function. It costs no work. */
  peek(name: string, at: Span): Value | undefined
}
