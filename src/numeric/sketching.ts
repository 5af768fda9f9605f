/** The operations that sketches can follow. The functions reduce their arguments as they do for balls, and share their tables. */
import { twoTo } from "./hints.js"
import type { Operation } from "./Recipe.js"
import { tables } from "./series.js"
import * as S from "./Sketch.js"
import type { Sketch } from "./Sketch.js"

const HALF_PI = S.make(Math.PI / 2, 6.123233995736766e-17, 2 ** -106)
const LN2 = S.make(Math.LN2, 2.3190468138462996e-17, 2 ** -107)

const plus = (x: Sketch, count: number, constant: Sketch): Sketch =>
  count === 0 ? x : S.add(x, S.mul(S.make(count), constant))

const turnedSine = (x: Sketch, quarterTurns: 0 | 1): Sketch | undefined => {
  if (Math.abs(x.hi) > 2 ** 20) return undefined
  const halfTurns = Math.round(x.hi / Math.PI + quarterTurns / 2)
  const value = tables.sine.sketch(plus(x, quarterTurns - 2 * halfTurns, HALF_PI))
  return halfTurns & 1 ? S.scaled(value, -1) : value
}

const wholePower = (x: Sketch, n: number): Sketch => {
  if (n === 1) return x
  const half = wholePower(x, n >> 1)
  return n & 1 ? S.mul(S.mul(half, half), x) : S.mul(half, half)
}

const pow: Rule["apply"] = (x, { hi, lo, error }) => {
  if (lo !== 0 || error !== 0) return undefined
  if (hi === 0.5) return S.sqrt(x)
  if (!Number.isInteger(hi) || Math.abs(hi) > 1_000) return undefined
  return wholePower(hi > 0 ? x : S.div(S.make(1), x), Math.abs(hi))
}

const exp = (x: Sketch): Sketch | undefined => {
  const twos = Math.round(x.hi / Math.LN2)
  return Math.abs(twos) < 200 ? S.scaled(tables.exp.sketch(plus(x, -twos, LN2)), twoTo(twos)) : undefined
}

const ln = (x: Sketch): Sketch => {
  const twos = Math.floor(Math.log2(x.hi))
  return plus(tables.ln.sketch(S.scaled(x, twoTo(-twos))), twos, LN2)
}

interface Rule {
  /** It is given sharp operands in its domain, and may decline. What it gives holds the result only if that is sharp too. */
  readonly apply: (x: Sketch, y: Sketch) => Sketch | undefined
  /** The work in the same operation on balls at the first precision. */
  readonly ballCost: number
}

export const sketchRules: ReadonlyMap<Operation, Rule> = new Map<Operation, Rule>([
  ["neg", { apply: (x) => S.scaled(x, -1), ballCost: 0 }],
  ["add", { apply: S.add, ballCost: 500 }],
  ["sub", { apply: (x, y) => S.add(x, y, -1), ballCost: 500 }],
  ["mul", { apply: S.mul, ballCost: 700 }],
  ["div", { apply: S.div, ballCost: 1_300 }],
  ["pow", { apply: pow, ballCost: 3_000 }],
  ["sin", { apply: (x) => turnedSine(x, 0), ballCost: 2_500 }],
  ["cos", { apply: (x) => turnedSine(x, 1), ballCost: 2_500 }],
  ["exp", { apply: exp, ballCost: 2_500 }],
  ["ln", { apply: ln, ballCost: 2_500 }],
])
