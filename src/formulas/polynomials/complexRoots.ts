/**
 * Proven roots of polynomials. The disc of radius n·|p(z)/p′(z)| around any z holds a root, so n such discs that do not
 * meet hold one root each. All that is proved here is proved in whole numbers.
 */
import { spend } from "../../budget/index.js"
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Int, print, Rational } from "../../numeric/index.js"
import { firstGuesses, improve, rootSizes } from "./aberth.js"
import { type Box, enclosing } from "./boxes.js"
import * as P from "./dense.js"
import type { Gaussian, Polynomial } from "./dense.js"

/** A real or an imaginary part: the value itself, or one that rounds to the same digits. */
export interface Part {
  readonly value: Rational
  readonly exact: boolean
  /** For a part that is not exact: a ball that holds it, good for those digits and narrower at more bits. */
  readonly enclose?: ((bits: number) => Ball) | undefined
}

export interface Root {
  readonly re: Part
  readonly im: Part
  readonly multiplicity: number
}

type Point = Omit<Root, "multiplicity">

const ZERO: Part = { value: Rational.ZERO, exact: true }

/** A box for each estimate, unless two of them meet. */
const isolate = (p: Polynomial, estimates: ReadonlyArray<Gaussian>, unit: bigint): Box[] | undefined => {
  const inUnits = P.scaleRoots(p, unit)
  const slope = P.derivative(inUnits)
  const boxes: Box[] = []
  for (const centre of estimates) {
    const [[a, b], [c, d]] = [P.evaluate(inUnits, centre), P.evaluate(slope, centre)]
    const least = Int.abs(c) > Int.abs(d) ? Int.abs(c) : Int.abs(d)
    if (least === 0n) return undefined
    const radius = Int.divide(BigInt(estimates.length) * (Int.abs(a) + Int.abs(b)), least) + 1n
    const meets = ({ centre: [x, y], radius: other }: Box): boolean =>
      Int.abs(x - centre[0]) <= radius + other && Int.abs(y - centre[1]) <= radius + other
    spend(200 * boxes.length)
    if (boxes.some(meets)) return undefined
    boxes.push({ centre, radius, unit })
  }
  return boxes
}

/** Whether q has a real root within the box's reach of `middle`. */
const changesSign = (q: Polynomial, middle: bigint, { radius, unit }: Box): boolean => {
  const inUnits = P.scaleRoots(q, unit)
  const [[low], [high]] = [P.evaluate(inUnits, [middle - radius, 0n]), P.evaluate(inUnits, [middle + radius, 0n])]
  return low === 0n || high === 0n || low < 0n !== high < 0n
}

/**
 * An a that makes a times each root an algebraic integer. The leading coefficient is one. For a matrix of decimals that
 * is a high power of ten, where a low one will do: any a for which aⁿ·p(x/a) is a multiple of that coefficient.
 */
const denominatorOfRoots = (p: Polynomial): bigint => {
  const lead = Int.abs(P.leading(p))
  let a = 1n
  for (let k = 1; k < p.length && a < lead; k++) {
    const left = Int.floorMod(Int.multiply(p[p.length - 1 - k] ?? 0n, Int.modPow(a, BigInt(k), lead)), lead)
    a = Int.multiply(a, Int.divide(lead, Int.gcd(left, lead)))
  }
  return a < lead ? a : lead
}

/**
 * The root in a box, unless the box is too wide to tell. `grid` times either part of a root is an algebraic integer. So
 * a part that is a fraction is a multiple of 1/`grid`, and a narrow box leaves one to try.
 */
const identify = (p: Polynomial, box: Box, grid: bigint, digits: number): Point | undefined => {
  const { centre, radius, unit } = box
  const [x, y, reach] = [Int.multiply(centre[0], grid), Int.multiply(centre[1], grid), Int.multiply(radius, grid)]
  if (2n * reach >= unit) return undefined
  const gridPoint = (middle: bigint): bigint | undefined => {
    const nearest = Int.floorDivide(middle + reach, unit)
    return nearest * unit >= middle - reach ? nearest : undefined
  }
  const [re, im] = [gridPoint(x), gridPoint(y)]
  const exactly = (multiple: bigint): Part => ({ value: Rational.of(multiple, grid), exact: true })
  const onGrid = re === undefined && im === undefined ? [] : P.scaleRoots(p, grid)
  if (re !== undefined && im !== undefined && P.sizeOf(P.evaluate(onGrid, [re, im])) === 0) {
    return { re: exactly(re), im: exactly(im) }
  }
  const crosses = (origin: Gaussian, direction: Gaussian, middle: bigint): boolean =>
    changesSign(P.alongLine(onGrid, origin, direction), middle, { ...box, radius: reach })
  const parts = enclosing(p, box)
  const rounded = (side: 0 | 1): Part | undefined => {
    const middle = centre[side]
    const enclose = (bits: number): Ball => parts(bits)[side]
    const [low, high] = [Rational.of(middle - radius, unit), Rational.of(middle + radius, unit)]
    return print(low, digits) === print(high, digits) ? { value: low, exact: false, enclose } : undefined
  }
  const isOnRow = im !== undefined && (im === 0n ? changesSign(p, centre[0], box) : crosses([0n, im], [1n, 0n], x))
  const isOnColumn = re !== undefined && !isOnRow && crosses([re, 0n], [0n, 1n], y)
  const real = isOnColumn ? exactly(re) : rounded(0)
  const imaginary = isOnRow ? exactly(im) : rounded(1)
  return real && imaginary && { re: real, im: imaginary }
}

const SPARE_BITS = 40

/** The roots on and above the real axis, for a p with simple roots, none of them 0. */
const upperRoots = (p: Polynomial, digits: number): Point[] => {
  if (p.length < 2) return []
  if (p.length === 2) return [{ re: { value: Rational.of(-(p[0] ?? 0n), P.leading(p)), exact: true }, im: ZERO }]
  const [sizes, grid] = [rootSizes(p), 2n * denominatorOfRoots(p)]
  const needed = Math.max(digits * Int.LOG2_10 + Math.max(0, -Math.min(...sizes)), Int.roughBits(grid))
  let scale = Math.ceil(needed) + SPARE_BITS
  for (let estimates = firstGuesses(sizes, scale); ; scale *= 2) {
    estimates = improve(p, estimates, scale)
    const upper = isolate(p, estimates, 1n << BigInt(scale))?.filter(({ centre, radius }) => centre[1] >= -radius)
    const points = upper?.map((box) => identify(p, box, grid, digits))
    if (points?.every((point) => point !== undefined) === true) return points.filter(({ im }) => im.value.sign() >= 0)
    // The nudge lets estimates leave the real axis, and each other.
    const shift = BigInt(scale)
    estimates = estimates.map(([re, im], i) => [(re + BigInt(i)) << shift, (im + BigInt(i + 1)) << shift])
  }
}

const negated = ({ value, exact, enclose }: Part): Part => ({
  value: value.neg(),
  exact,
  enclose: enclose && ((bits) => B.neg(enclose(bits))),
})

const isReal = ({ im }: Root): boolean => im.value.isZero()

/**
 * The distinct roots, each part exact if it is a fraction and otherwise good for `digits` digits: the real ones in
 * rising order, and then the conjugate pairs. The coefficients run from the constant up, and are not all 0.
 */
export const complexRoots = (coefficients: ReadonlyArray<Rational>, digits: number): Root[] => {
  const { zeros, factors } = P.byMultiplicity(coefficients)
  const roots = factors.flatMap((factor, i) =>
    upperRoots(factor, digits).map((point) => ({ ...point, multiplicity: i + 1 })),
  )
  if (zeros > 0) roots.push({ re: ZERO, im: ZERO, multiplicity: zeros })
  return roots
    .sort(
      (a, b) =>
        Number(isReal(b)) - Number(isReal(a)) || a.re.value.compare(b.re.value) || a.im.value.compare(b.im.value),
    )
    .flatMap((root) => (isReal(root) ? [root] : [root, { ...root, im: negated(root.im) }]))
}
