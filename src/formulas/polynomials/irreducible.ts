/**
 * Factoring over the rationals. Every factor is a product of some of the real linear and quadratic factors, which the
 * proven roots give closely enough to round. So trying each set of those finds every factor, and exact division confirms it.
 */
import { spend } from "../../budget/index.js"
import { Int, Rational } from "../../numeric/index.js"
import { primitive } from "../proportions.js"
import { complexRoots } from "./complexRoots.js"
import { byMultiplicity, leading, type Polynomial, quotient } from "./dense.js"

/** A monic factor with real coefficients, in fixed point. */
interface Block {
  readonly coefficients: ReadonlyArray<bigint>
  /** The fractional part of its second coefficient times the leading one of the whole. Over a true factor these sum to a whole number. */
  readonly trace: number
}

const SPARE_BITS = 48
const TRACE_ERROR = 1e-9
const SET_COST = 25

/** The factors of a primitive polynomial with simple roots, none of them 0. */
const split = (p: Polynomial): Polynomial[] => {
  if (p.length <= 2) return p.length === 2 ? [p] : []
  // A factor, scaled to the leading coefficient of p, has none above 2^degree times the sum of those of p (Mignotte).
  const bits = 2 * p.length + Int.roughBits(p.reduce((sum, c) => sum + Int.abs(c), 0n)) + SPARE_BITS
  const places = BigInt(bits)
  const [unit, lead] = [1n << places, leading(p)]
  const roots = complexRoots(
    p.map((c) => Rational.from(c)),
    Math.ceil(bits / Int.LOG2_10),
  )
  let blocks = roots.flatMap(({ re: { value: re }, im: { value: im } }): Block[] => {
    if (im.sign() < 0) return []
    const exact = im.isZero() ? [re.neg()] : [re.mul(re).add(im.mul(im)), re.mul(-2)]
    const coefficients = exact.map((c) => c.mul(unit).round())
    const trace = Rational.of(BigInt.asUintN(bits, (coefficients.at(-1) ?? 0n) * lead), unit).toNumber()
    return [{ coefficients: [...coefficients, unit], trace }]
  })
  const productOf = (chosen: ReadonlyArray<Block>): Polynomial => {
    let product = [lead * unit]
    for (const { coefficients } of chosen) {
      const next = new Array<bigint>(product.length + coefficients.length - 1).fill(0n)
      product.forEach((a, i) =>
        coefficients.forEach((b, j) => (next[i + j] = (next[i + j] ?? 0n) + Int.multiply(a, b))),
      )
      product = next.map((c) => c >> places)
    }
    return primitive(product.map((c) => (c + unit / 2n) >> places))
  }
  const factors: Polynomial[] = []
  let rest = p
  const chosen: Block[] = []
  /** Takes out a factor made of the chosen blocks and `count` more, if there is one. */
  const takes = (count: number, from: number, trace: number): boolean => {
    spend(SET_COST)
    if (count === 0) {
      const factor = Math.abs(trace - Math.round(trace)) < TRACE_ERROR ? productOf(chosen) : undefined
      const other = factor && quotient(rest, factor)
      if (!factor || !other) return false
      factors.push(factor)
      ;[rest, blocks] = [other, blocks.filter((block) => !chosen.includes(block))]
      return true
    }
    for (let place = from; place <= blocks.length - count; place++) {
      const block = blocks[place] as Block
      chosen.push(block)
      const isTaken = takes(count - 1, place + 1, trace + block.trace)
      chosen.pop()
      if (isTaken) return true
    }
    return false
  }
  for (let count = 1; 2 * count <= blocks.length;) if (!takes(count, 0, 0)) count++
  return [...factors, rest]
}

/** The irreducible factors of a polynomial whose constant is not 0, up to a constant, each with how often it divides. */
export const irreducibleFactors = (p: Polynomial): Array<readonly [factor: Polynomial, count: number]> =>
  byMultiplicity(p.map((c) => Rational.from(c))).factors.flatMap((part, k) =>
    split(part).map((factor) => [factor, k + 1] as const),
  )
