/** Integrals in intervals of doubles, by the rule and the remainder of quadrature.ts. They hold about 12 digits, quickly. */
import { spend } from "../../budget/index.js"
import * as I from "../arithmetic/Interval.js"
import type { Interval } from "../arithmetic/Interval.js"
import { head, type Series } from "../arithmetic/series.js"
import { gaussRule } from "../gauss.js"
import type { Task } from "../task.js"

/** Bounds on a function's Taylor coefficients up to that order, given those of its variable. */
export type Bounds = (x: Series<Interval>, order: number) => Series<Interval>

interface Panel {
  readonly low: number
  readonly high: number
  /** The integral's bounds from the body's own, if they are closer than the rule would be. */
  readonly plain: Interval | undefined
  readonly error: number
  /** About the size of the integral. It only says when to stop. */
  readonly mass: number
}

const NODES = 8
const TOLERANCE = 2 ** -44
const MOST_PANELS = 300
/** A panel this narrow may hold a jump, or the end of the body's domain. */
const SLIVER = 2 ** -50

let rule: ReadonlyArray<readonly [node: Interval, weight: Interval]> | undefined

const panelOf = (f: Bounds, low: number, high: number): Panel => {
  const width = high - low
  const u = f([I.make(low, high), I.point(width / 4)], 2 * NODES)
  const plain = I.mul(head(u), I.point(width))
  const plainError = I.isEmpty(plain) || !(plain.total || width <= SLIVER) ? Infinity : plain.hi - plain.lo
  const ruleError = u.every(({ total }) => total) ? 2 * width * I.size(u[2 * NODES] ?? I.ZERO) : Infinity
  const sample = plain.hi - plain.lo < I.size(plain) / 2 ? head(u) : head(f([I.point(low + width / 2)], 0))
  const mass = width * I.abs(sample).lo || 0
  return { low, high, mass, error: Math.min(plainError, ruleError), plain: ruleError < plainError ? undefined : plain }
}

/** The integral from 0 to 1. It is not total if it could not be bounded. */
export function* roughIntegral(f: Bounds): Task<Interval> {
  const panels = [panelOf(f, 0, 1)]
  const sum = (key: "error" | "mass"): number => panels.reduce((total, panel) => total + panel[key], 0)
  for (; panels.length < MOST_PANELS && !(sum("error") <= TOLERANCE * sum("mass") + 1e-290); yield) {
    spend(30 * panels.length)
    const worst = panels.reduce((a, b) => (b.error > a.error ? b : a))
    if (worst.high - worst.low <= SLIVER) break
    const middle = (worst.low + worst.high) / 2
    panels.splice(panels.indexOf(worst), 1, panelOf(f, worst.low, middle), panelOf(f, middle, worst.high))
  }
  if (!(sum("error") < Infinity)) return I.ENTIRE
  rule ??= gaussRule(NODES, 64).map(([node, weight]) => [I.fromBall(node), I.fromBall(weight)])
  const parts: Interval[] = []
  for (const { low, high, plain, error } of panels) {
    const [centre, reach] = [I.point((low + high) / 2), I.point((high - low) / 2)]
    const at = (offset: Interval): Interval => head(f([I.add(centre, I.mul(reach, offset))], 0))
    const pairs = plain
      ? []
      : rule.map(([node, weight]) => I.mul(I.mul(weight, reach), I.add(at(node), at(I.neg(node)))))
    parts.push(plain ? { ...plain, total: true } : pairs.reduce(I.add, I.make(-error, error)))
    yield
  }
  return parts.sort((a, b) => I.size(a) - I.size(b)).reduce(I.add)
}
