/** What a body does from some point on: towards infinity, or towards a point where its value or slope fails. */
import * as B from "../../numeric/Ball.js"
import { Real } from "../../numeric/index.js"
import { head, type Scalars, type Series, series } from "../arithmetic/series.js"
import type { Curve } from "../Curve.js"
import type { Sign, Watcher } from "../Program.js"
import { ifDefined, ifProven, UNPROVEN } from "../task.js"
import { Beyond } from "./Beyond.js"
import { expansions } from "./expansions.js"
import type { Scales, Sum } from "./Scale.js"

/** The points x = direction·t, or x = end + direction/t, for every t from `start` up. */
export class Outlook extends Beyond {
  private readonly arithmetic: Scalars<Sum> = expansions(this)
  private readonly x: Sum

  constructor(start: Real, direction = 1, end?: Real, scales?: Scales) {
    super(start, scales)
    const { one, t } = this.scales
    const step = this.of(Real.from(direction), end ? one.over(t) : t)
    this.x = end ? this.add(this.of(end), step) : step
  }

  /** Throws a `DomainError` if the body has no value at any of the points. */
  expansion(f: Curve, watch?: Watcher<Sum>): Sum {
    return f.program.run(this.arithmetic, () => this.x, watch)
  }

  /** The sign that the body keeps, or "none" if it has no value. It is `undefined` if neither can be shown. */
  signOf(f: Curve): Sign | "none" | undefined {
    return ifProven(() => {
      const sum = ifDefined(() => this.expansion(f))
      return sum ? this.sign(sum) : "none"
    })
  }

  /** Taylor coefficients in x. Unless `isSharp`, those after the first have only their leading parts, which is quicker. */
  series(f: Curve, order: number, isSharp = false): Series<Sum> {
    const side = (test: Series<Sum>): Sign => {
      const sign = this.sign(head(test))
      if (sign === undefined) throw UNPROVEN
      return sign
    }
    return f.program.run(series(this.arithmetic, order, { side }), () => [
      this.x,
      this.of(isSharp ? Real.from(1) : B.ONE),
    ])
  }
}
