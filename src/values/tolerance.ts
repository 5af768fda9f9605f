/** Inside `iferror`, one item of a list can fail and leave the others their values, as a spreadsheet's cell can. */
import { DivisionByZero, DomainError } from "../errors/index.js"
import { Stray } from "./Label.js"
import type { Value } from "./Value.js"

type Compute = (values: ReadonlyArray<Value>) => Value

/** An item that could not be worked out. Whatever is made of it fails too. */
export class Failure extends Stray {}

/** A stage is synchronous, so no other call can see this set. */
let isTolerating = false

/** Only a value that does not exist is tolerated. A doubt or a mistake in the sheet is still refused. */
const attempted = (work: () => Value): Value => {
  try {
    return work()
  } catch (thrown) {
    if (!(thrown instanceof DivisionByZero || thrown instanceof DomainError)) throw thrown
    return new Failure("#ERROR", () => thrown)
  }
}

const during = (tolerates: boolean, work: () => Value): Value => {
  const before = isTolerating
  isTolerating = tolerates
  try {
    return work()
  } finally {
    isTolerating = before
  }
}

/** Runs `work` as `iferror`'s first argument. The value may be a `Failure`, or a list that holds some. */
export const tolerating = (work: () => Value): Value => during(true, () => attempted(work))

/** Runs `work` with errors thrown as usual, even inside another `iferror`. */
export const handling = (work: () => Value): Value => during(false, work)

/** Wraps `compute` so that, inside `iferror`, an item that fails gives a `Failure` and the other items go on. */
export const tolerant = (compute: Compute): Compute =>
  isTolerating
    ? (values) => values.find((value) => value instanceof Failure) ?? attempted(() => compute(values))
    : compute
