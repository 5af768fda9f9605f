/** The right sides of a system y′ = f(t, y), as one program. */
import type { Real } from "../../numeric/index.js"
import { type Arithmetic, Program, type Watcher } from "../../calculus/Program.js"
import { type Inner, Term } from "../../calculus/Term.js"

export interface Problem {
  readonly time: Term
  readonly start: Real
  /** The variables, their values at the start, and the derivative of each. */
  readonly states: ReadonlyArray<Term>
  readonly values: ReadonlyArray<Real>
  readonly rates: ReadonlyArray<Term>
  /** A time as a message shows it: "t = 2.5 s". */
  readonly when: (time: number) => string
}

/**
 * A dummy operation over all the rates. It makes them one program, so that a part which they share is worked out once.
 */
const ALL: Inner = {
  at: () => {
    throw new RangeError("A system has no single value")
  },
}

export class Rates {
  readonly program: Program

  constructor(rates: ReadonlyArray<Term>) {
    this.program = new Program(Term.inner(ALL, rates))
  }

  run<T>(arithmetic: Arithmetic<T>, valueOf: (variable: Term) => T, watch?: Watcher<T>): ReadonlyArray<T> {
    let all: ReadonlyArray<T> = []
    const inner: Arithmetic<T>["inner"] = (one, values) =>
      one === ALL ? ((all = values)[0] as T) : arithmetic.inner(one, values)
    this.program.run({ ...arithmetic, inner }, valueOf, watch)
    return all
  }
}
