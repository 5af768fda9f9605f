/** Names from other systems. Each means what it does there, and one that is not listed is refused. */
import { numpyRandom, pythonRandom } from "../random/index.js"
import { byName } from "../../scalar/index.js"
import { bisect, collections, copy, heapq } from "./collections.js"
import { calendar, datetime } from "./datetime.js"
import { decimal, fractions } from "./exactNumbers.js"
import { functools, operator, string, sys, typing } from "./functools.js"
import { itertools } from "./itertools.js"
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
  bisect,
  calendar,
  collections,
  copy,
  datetime,
  decimal,
  fractions,
  functools,
  heapq,
  itertools,
  operator,
  string,
  sys,
  typing,
}

export const borrowed: ReadonlyMap<string, Borrowed> = new Map(
  Object.entries(modules).flatMap(([module, [functions, values]]) =>
    [...byName(functions), ...Object.entries(values)].map(([name, meaning]) => [`${module}.${name}`, meaning] as const),
  ),
)
