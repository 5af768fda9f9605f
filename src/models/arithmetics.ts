/** The arithmetics that models run their programs in, beside balls. */
import { reals } from "../calculus/arithmetic/reals.js"
import type { Scalars } from "../calculus/arithmetic/series.js"
import { Real } from "../numeric/index.js"

export const exact: Scalars<Real> = { ...reals, whole: (n) => Real.from(n) }
