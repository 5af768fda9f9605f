/**
 * A number with a standard uncertainty. It is a leaf of terms, so whatever works on the variable of a body works on it.
 * A quantity that is made from a term of such leaves works it out at once, as propagation.ts says.
 */
import { BYTES, hold, onDemand, spend } from "../budget/index.js"
import { Term } from "../calculus/Term.js"
import { Real } from "../numeric/index.js"

/** An error that is independent of every other. */
export interface Source {
  readonly variance: Real
}

const SOURCE_COST = 100

export class Uncertain extends Term {
  private knownVariance: Real | undefined

  constructor(
    readonly value: Real,
    /** How far it moves with each source. Two numbers are correlated through the sources that they share. */
    readonly slopes: ReadonlyMap<Source, Real>,
    /** Whether it is linear in its sources, so that the slopes leave out no term of higher order. */
    readonly isLinear: boolean,
  ) {
    super({ kind: "variable", isUncertain: true }, [])
    spend(SOURCE_COST * slopes.size)
    hold(BYTES.container + (BYTES.entry + BYTES.number) * slopes.size)
  }

  get variance(): Real {
    return (this.knownVariance ??= Real.sum(
      Array.from(this.slopes, ([{ variance }, slope]) => slope.mul(slope).mul(variance)),
    ))
  }
}

export const propagation: () => typeof import("./propagation.js") = onDemand(() => import("./propagation.js"))

/** Whether it is a formula in uncertain numbers alone, which has yet to be worked out. */
export const isUnsettled = (x: unknown): x is Term =>
  x instanceof Term && x.restsOn === "uncertain" && !(x instanceof Uncertain) && x.operation.kind !== "complex"
