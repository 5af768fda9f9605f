/** Gauss–Legendre rules, with balls that are proven to hold the nodes and weights. */
import { uncharged } from "../budget/index.js"
import * as B from "../numeric/Ball.js"
import type { Ball } from "../numeric/Ball.js"
import { toBall } from "./arithmetic/Interval.js"

/** The rules that are used, by their number of nodes. */
export const SIZES: ReadonlyArray<number> = [2, 4, 6, 8, 12, 16, 20, 24, 32, 40, 48, 64, 80]

/** The positive nodes with their weights. Each node's mirror image has the same weight. */
export type Rule = ReadonlyArray<readonly [node: Ball, weight: Ball]>

/**
 * Pₙ(x) and Pₙ′(x), by the recurrence in fixed point. A step multiplies the error so far by at most 1 + √2 < 2^1.3, and
 * adds a few units and twice the radius of x, as no |Pₖ| is above 1.
 */
const legendre = (n: number, x: Ball, bits: number): readonly [Ball, Ball] => {
  const [factor, radius] = B.inUnits(x, -bits)
  const places = BigInt(bits)
  let [earlier, value] = [1n << places, factor]
  for (let k = 1n; k < n; k++) {
    const next = ((2n * k + 1n) * ((factor * value) >> places) - k * earlier) / (k + 1n)
    earlier = value
    value = next
  }
  const error = (radius + 2n) << BigInt(Math.ceil(1.3 * n) + 2)
  const [p, q] = [B.make(value, error, -bits, bits), B.make(earlier, error, -bits, bits)]
  const slope = B.mul(B.integer(n), B.sub(q, B.mul(x, p, bits), bits), bits)
  return [p, B.div(slope, B.sub(B.ONE, B.mul(x, x, bits), bits), bits)]
}

/** There is a root within n·|Pₙ/Pₙ′| of any point, and these balls are far too narrow to share one. */
const make = (n: number, wanted: number): Rule =>
  Array.from({ length: n / 2 }, (_, i) => {
    const bits = wanted + 3 * n + 32
    let x = toBall(Math.cos((Math.PI * (i + 0.75)) / (n + 0.5)))
    while (true) {
      const step = B.div(...legendre(n, x, bits), bits)
      if (step.magnitude < -wanted - 1.3 * n - 16) {
        const node = B.widen(x, B.mul(step, B.integer(n), bits), bits)
        const [, slope] = legendre(n, node, bits)
        const weight = B.div(
          B.integer(2),
          B.mul(B.sub(B.ONE, B.mul(node, node, bits), bits), B.mul(slope, slope, bits), bits),
          bits,
        )
        return [B.add(node, B.ZERO, wanted), B.add(weight, B.ZERO, wanted)] as const
      }
      x = B.midpoint(B.sub(x, step, bits))
    }
  })

const rules = new Map<string, Rule>()

/** The rule with `n` nodes, for an even n. */
export const gaussRule = (n: number, wanted: number): Rule => {
  const bits = 160 * 2 ** Math.max(0, Math.ceil(Math.log2(wanted / 160)))
  const key = `${n} ${bits}`
  const rule = rules.get(key) ?? uncharged(() => make(n, Math.min(bits, 840)))
  rules.set(key, rule)
  return rule
}
