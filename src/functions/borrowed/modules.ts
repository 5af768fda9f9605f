/** The modules whose names a sheet may borrow. Their tables load when a sheet first names one. */
import { onDemand } from "../../budget/index.js"
import type { Value } from "../../values/index.js"
import type { Entry } from "../entry.js"

/** What a sheet may write with no import, and the module that it stands for. */
export const USUAL_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    math: "math",
    cmath: "cmath",
    Math: "Math",
    numpy: "numpy",
    np: "numpy",
    npf: "numpy_financial",
    statistics: "statistics",
    random: "random",
    pd: "pandas",
    sp: "sympy",
    sympy: "sympy",
    scipy: "scipy",
    stats: "scipy.stats",
  }),
)

/** A function, or a constant. */
export type Borrowed = Entry | (() => Value)

/** Every borrowed name in full, such as numpy.linalg.det. */
export const borrowedNames: () => ReadonlyMap<string, Borrowed> = onDemand(
  async () => (await import("./index.js")).borrowed,
)
