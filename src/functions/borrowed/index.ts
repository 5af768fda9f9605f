/** Names from other systems. Each has its home's meaning, and one that is not listed is refused. */
import { numpyRandom, pythonRandom } from "../random/index.js"
import { byName } from "../../scalar/index.js"
import { cmath, javaScript, math } from "./math.js"
import type { Borrowed } from "./modules.js"
import { numpy, numpyFinancial } from "./numpy.js"
import { scipy } from "./scipy.js"
import { statistics } from "./statistics.js"
import type { Module } from "./table.js"

const modules: Readonly<Record<string, Module>> = {
  math,
  cmath,
  Math: javaScript,
  statistics,
  numpy,
  numpy_financial: numpyFinancial,
  "numpy.random": [numpyRandom, {}],
  random: [pythonRandom, {}],
  scipy,
}

export const borrowed: ReadonlyMap<string, Borrowed> = new Map(
  Object.entries(modules).flatMap(([module, [functions, values]]) =>
    [...byName(functions), ...Object.entries(values)].map(([name, meaning]) => [`${module}.${name}`, meaning] as const),
  ),
)
