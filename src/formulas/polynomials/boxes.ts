/** A root that has been set apart from the others, and closer bounds on it. */
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Int } from "../../numeric/index.js"
import { FIRST_BITS } from "../../numeric/Real.js"
import { improve } from "./aberth.js"
import type { Gaussian, Polynomial } from "./dense.js"

/** The square that reaches `radius` each way from `centre`, in units of 1/`unit`, a power of 2. It holds one root. */
export interface Box {
  readonly centre: Gaussian
  readonly radius: bigint
  readonly unit: bigint
}

type Pair = readonly [re: Ball, im: Ball]

const placesOf = ({ unit }: Box): number => Int.bitLength(unit) - 1

/** A bound on n·|p(z)/p′(z)|, the distance from z within which there is a root. */
const reachOf = (p: Polynomial, [x, y]: Pair, bits: number): Ball | undefined => {
  const step = ([a, b]: Pair, [c, d]: Pair): Pair => [
    B.add(B.sub(B.mul(a, x, bits), B.mul(b, y, bits), bits), c, bits),
    B.add(B.add(B.mul(a, y, bits), B.mul(b, x, bits), bits), d, bits),
  ]
  let value: Pair = [B.ZERO, B.ZERO]
  let slope = value
  for (const c of p.toReversed()) [value, slope] = [step(value, [B.integer(c), B.ZERO]), step(slope, value)]
  const least = B.max(B.abs(slope[0]), B.abs(slope[1]), 64)
  if (B.sign(least) !== 1) return undefined
  return B.div(B.mul(B.integer(p.length - 1), B.add(B.abs(value[0]), B.abs(value[1]), 64), 64), least, 64)
}

/** A box with `more` binary places, by Newton's method. It holds the same root because it lies inside the first. */
const narrowed = (p: Polynomial, box: Box, more: number): Box => {
  const [shift, places] = [BigInt(more), placesOf(box) + more]
  const start: Gaussian = [box.centre[0] << shift, box.centre[1] << shift]
  const [centre = start] = improve(p, [start], places)
  const partOf = (n: bigint): Ball => B.make(n, 0n, -places, Infinity)
  const reach = reachOf(p, [partOf(centre[0]), partOf(centre[1])], places + placesOf(box) + p.length)
  if (reach === undefined || reach.magnitude > 0) return box
  const [mid, spread] = B.inUnits(reach, -places)
  const radius = Int.abs(mid) + spread
  const moved = Int.abs(centre[0] - start[0]) + Int.abs(centre[1] - start[1])
  return moved + radius <= box.radius << shift ? { centre, radius, unit: box.unit << shift } : box
}

/** Balls around both parts of the root of p in a box. They gain a bit for each that is asked beyond `FIRST_BITS`. */
export const enclosing = (p: Polynomial, first: Box): ((bits: number) => Pair) => {
  let [box, known] = [first, FIRST_BITS]
  return (bits) => {
    if (bits > known) [box, known] = [narrowed(p, box, bits - known), bits]
    const partOf = (n: bigint): Ball => B.make(n, box.radius, -placesOf(box), Infinity)
    return [partOf(box.centre[0]), partOf(box.centre[1])]
  }
}
