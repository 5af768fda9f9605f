/**
 * Functions at everyday precisions, from a table of their Taylor series at the multiples of 1/256. A series is summed in
 * limbs of 24 bits that doubles hold. Every product and sum of limbs is a whole number below 2^53, so none is rounded.
 */
import { spend, uncharged } from "../budget/index.js"
import * as B from "./Ball.js"
import type { Ball } from "./Ball.js"
import * as Int from "./bigints.js"
import { FIRST_BITS } from "./effort.js"
import { lostInProduct, lostInSum, make, type Sketch, UPWARD } from "./Sketch.js"

const LIMB_BITS = 24
const LIMB = 2 ** LIMB_BITS
const PAIR = BigInt(2 * LIMB_BITS)
const PAIR_MASK = (1n << PAIR) - 1n
const MOST_LIMBS = 12

/** The spacing of a table's points in units of the first limb. No argument is more than 2^−GAIN from a point. */
const STEP = 2 ** 16
const GAIN = 9

/** The places beyond the precision asked for. They cover `SUM_ERROR`, and a result as small as 2^−GAIN. */
const SPARE_PLACES = 32
/** The bits that a result keeps beyond the precision asked for. */
const KEPT = 8
/** The terms left out add up to less than 2^this units of the last place. */
const TAIL_BITS = 11
/** The error of a sum: the terms left out, and the rounding in at most 40 steps of `sum`. */
const SUM_ERROR = 2 ** TAIL_BITS + 40 * 32
const MOST_MAGNITUDE = 20
const WIDEST_RADIUS = 2 ** -20

/** A number of binary places that is a whole number of pairs of limbs. */
interface Scale {
  readonly index: number
  readonly limbs: number
  readonly places: number
  readonly one: bigint
  /** 2^−places. */
  readonly unit: number
  /** Room for the limbs of an argument's distance from its point, and of a sum. */
  readonly offset: Float64Array
  readonly total: Float64Array
}

const SCALES: ReadonlyArray<Scale> = Array.from({ length: MOST_LIMBS / 2 }, (_, index) => {
  const [limbs, places] = [2 * (index + 1), 2 * (index + 1) * LIMB_BITS]
  const [one, offset, total] = [1n << BigInt(places), new Float64Array(limbs), new Float64Array(limbs)]
  return { index, limbs, places, one, unit: 1 / Number(one), offset, total }
})

const scaleFor = (bits: number): Scale | undefined => SCALES[Math.ceil((bits + SPARE_PLACES) / (2 * LIMB_BITS)) - 1]

/** The real numbers within `error` of `value`, both in units of the scale's last place. */
export interface Fixed {
  readonly value: bigint
  readonly error: number
  readonly scale: Scale
}

/** x·2^twos, unless it is too large or too wide for a table, or `bits` is too many. */
export const fixed = (x: Ball, bits: number, twos = 0): Fixed | undefined => {
  const scale = scaleFor(bits)
  if (scale === undefined || x.magnitude + twos > MOST_MAGNITUDE || x.magnitude === -Infinity) return undefined
  const [value, radius] = B.inUnits(x, -scale.places - twos)
  const error = Number(radius)
  return error * scale.unit < WIDEST_RADIUS ? { value, error, scale } : undefined
}

/** A double near the value, for choosing how to reduce it. */
export const estimate = ({ value, scale }: Fixed): number => Number(value) * scale.unit

export const negated = ({ value, error, scale }: Fixed): Fixed => ({ value: -value, error, scale })

export const lessOne = ({ value, error, scale }: Fixed): Fixed => ({ value: value - scale.one, error, scale })

/** x·2^twos, unless x is so near zero that its places hold fewer than `bits` bits of it. */
export const toBall = ({ value, error, scale }: Fixed, bits: number, twos = 0): Ball | undefined => {
  const ball = B.make(value, BigInt(Math.ceil(error * UPWARD)), twos - scale.places, bits + KEPT)
  return ball.magnitude - twos > -GAIN ? ball : undefined
}

/** The function from x and a whole `count` to x + count·constant. */
export const adderOf = (constant: (bits: number) => Ball): ((x: Fixed, count: number) => Fixed) => {
  const known: Array<readonly [mid: bigint, radius: bigint] | undefined> = []
  return (x, count) => {
    if (count === 0) return x
    const { value, error, scale } = x
    const [mid, radius] = (known[scale.index] ??= uncharged(() =>
      B.inUnits(constant(scale.places + 64), -scale.places - 32),
    ))
    const added = (Math.abs(count) * Number(radius)) / 2 ** 32 + 1
    return { value: value + ((BigInt(count) * mid) >> 32n), error: error + added, scale }
  }
}

/** Writes a value below 8 in size as limbs, largest first. The first takes the sign and the whole part as well. */
const split = (value: bigint, count: number, limbs: Float64Array, start: number): void => {
  let rest = value
  for (let place = count - 2; place >= 0; place -= 2) {
    const pair = Number(place === 0 ? rest : rest & PAIR_MASK)
    const high = Math.floor(pair / LIMB)
    limbs[start + place] = high
    limbs[start + place + 1] = pair - high * LIMB
    if (place > 0) rest >>= PAIR
  }
}

/**
 * The series at `offset`, by Horner's rule, where every partial sum is below 4 in size.
 *
 * The step for term k keeps w limbs. In units of the last of them it loses less than w + 4 in the products left out, 1 in
 * the carry and 4 in the coefficient, so less than 32. That loss is then multiplied by offset^k, at most 2^(−GAIN·k),
 * and w is chosen to make it less than 32 units of the scale's last place.
 */
const sum = (series: Float64Array, { limbs, places, offset, total }: Scale): bigint => {
  const [limb, perLimb] = [LIMB, 1 / LIMB]
  for (let place = 0; place < limbs; place++) total[place] = 0
  for (let k = Math.round(series.length / limbs) - 1, width = 1; k >= 0; k--) {
    while (width * LIMB_BITS < places - GAIN * k) width++
    let carry = 0
    for (let place = width; place > 0; place--) {
      let column = place < width ? (series[k * limbs + place] as number) : 0
      for (let i = 0; i < place; i++) column += (total[i] as number) * (offset[place - 1 - i] as number)
      column += carry
      carry = Math.floor(column * perLimb)
      if (place < width) total[place] = column - carry * limb
    }
    total[0] = carry + (series[k * limbs] as number)
  }
  const pairAt = (place: number): bigint => BigInt((total[place] as number) * LIMB + (total[place + 1] as number))
  let value = pairAt(0)
  for (let place = 2; place < limbs; place += 2) value = (value << PAIR) + pairAt(place)
  return value
}

const FIRST_SCALE = scaleFor(FIRST_BITS) as Scale

/**
 * The first 12 terms in pairs of doubles, which leaves out less than 2^−106. The lower of a pair stays below 2^−47, so a step
 * loses less than 2^−99 in all, and those before the last are multiplied by the offset. No sum is off by 2^−98.
 */
const sumInDoubles = (series: Float64Array, offset: Sketch, error: number): Sketch => {
  let hi = 0
  let lo = 0
  for (let at = 11 * FIRST_SCALE.limbs; at >= 0; at -= FIRST_SCALE.limbs) {
    const upper = ((series[at] as number) * LIMB + (series[at + 1] as number)) * 2 ** -48
    const lower =
      ((series[at + 2] as number) * LIMB + (series[at + 3] as number) + (series[at + 4] as number) / LIMB) * 2 ** -96
    const product = hi * offset.hi
    const rest = lostInProduct(hi, offset.hi, product) + (hi * offset.lo + lo * offset.hi)
    hi = upper + product
    lo = lostInSum(upper, product, hi) + (rest + lower)
  }
  return make(hi, lo, error + 2 ** -98)
}

/** A function f that is below 2 in size, as are f″ and each f⁽ᵏ⁾/k!, on and near the range that its table is used for. */
export interface Expansion {
  /** f⁽ᵏ⁾(a)/k! for k = 0, 1, 2 and so on. */
  readonly coefficients: (a: Ball, bits: number) => Iterator<Ball, never>
  /** Whether f⁽ᵏ⁾ itself stays below 2, so that fewer terms are needed. */
  readonly hasSmallDerivatives: boolean
}

/** By Lagrange's remainder, the terms from the kth on add up to at most 2·offset^k, over k! if the derivatives are small. */
const termsFor = ({ hasSmallDerivatives }: Expansion, { places }: Scale): number => {
  let count = 0
  for (let tail = places + 1; tail > TAIL_BITS - 1; count++) {
    tail -= GAIN + (hasSmallDerivatives ? Math.log2(count + 1) : 0)
  }
  return count
}

const seriesAt = (expansion: Expansion, point: number, scale: Scale): Float64Array => {
  if (Math.abs(point * STEP) > 2 * LIMB) throw new RangeError("An argument is outside a table's range")
  const { limbs, places } = scale
  const series = new Float64Array(termsFor(expansion, scale) * limbs)
  const coefficients = expansion.coefficients(B.shift(B.integer(point * STEP), -LIMB_BITS), places + 64)
  for (let start = 0; start < series.length; start += limbs) {
    const [mid, radius] = B.inUnits(coefficients.next().value, -places)
    if (radius > 3n || Int.abs(mid) > 2n * scale.one) throw new RangeError("A coefficient is outside a table's bounds")
    split(mid, limbs, series, start)
  }
  return series
}

/** A function, for arguments up to 2 in size that are known to within `WIDEST_RADIUS`. */
export interface Table {
  readonly fixed: (x: Fixed) => Fixed
  readonly sketch: (x: Sketch) => Sketch
}

/** The argument is within 1/256 of the point, where the slope differs from that at the point by less than 1/128. */
const slopeOf = (series: Float64Array, { limbs }: Scale): number =>
  (Math.abs(series[limbs] as number) + 2) / LIMB + 1 / 128

/** The series at a point is worked out when it is first needed. */
export const tableOf = (expansion: Expansion): Table => {
  const tables = SCALES.map(() => new Map<number, Float64Array>())
  const seriesFor = (point: number, scale: Scale): Float64Array => {
    const table = tables[scale.index] as Map<number, Float64Array>
    let series = table.get(point)
    if (series === undefined) table.set(point, (series = uncharged(() => seriesAt(expansion, point, scale))))
    return series
  }
  return {
    fixed: ({ value, error, scale }) => {
      spend(500 + 25 * scale.limbs * scale.limbs)
      const { offset } = scale
      split(value, scale.limbs, offset, 0)
      const first = offset[0] as number
      const point = Math.floor(first / STEP + 0.5)
      offset[0] = first - point * STEP
      const series = seriesFor(point, scale)
      return { value: sum(series, scale), error: slopeOf(series, scale) * error + SUM_ERROR, scale }
    },
    sketch: ({ hi, lo, error }) => {
      const point = Math.round(hi * (LIMB / STEP)) | 0
      const series = seriesFor(point, FIRST_SCALE)
      // The difference is exact: it is a multiple of the last place of hi, and no larger.
      return sumInDoubles(series, make(hi - point * (STEP / LIMB), lo), slopeOf(series, FIRST_SCALE) * error)
    },
  }
}
