/**
 * The elementary functions on balls. Each reduces its argument, then sums one power series in fixed point. At everyday
 * precisions that is the short series from the nearest point of a table, which the series from zero fills.
 */
import { spend } from "../budget/index.js"
import * as B from "./Ball.js"
import type { Ball } from "./Ball.js"
import * as Int from "./bigints.js"
import * as T from "./taylorTable.js"

const GUARD = 16

/**
 * 1 + t₁ + t₂ + …, where tₖ = tₖ₋₁·x·p(k)/q(k), |x| ≤ 1/2 and |p(k)| ≤ q(k).
 *
 * In units of the last place, with x known to within r: a term's error is at most half the previous term's, plus
 * r/2^(k−1), plus 2 for the two truncations. Over n terms that sums to 4r + 4n. The terms left out add up to no more
 * than the last one kept, which is at most 2r + 5.
 */
const sum = (x: Ball, bits: number, p: (k: number) => number, q: (k: number) => number): Ball => {
  if (x.magnitude > 4) throw B.TOO_WIDE
  const places = BigInt(bits)
  const [factor, radius] = B.inUnits(x, -bits)
  if (Int.abs(factor) + radius > 1n << (places - 1n)) throw B.TOO_WIDE
  const termCost = 200 + 0.7 * Int.productCost(bits, bits)
  let term = 1n << places
  let total = term
  let k = 0
  while (term > 1n || term < -1n) {
    spend(termCost)
    k++
    const product = (term * factor) >> places
    const above = p(k)
    term = Math.abs(above) === 1 ? product / BigInt(above * q(k)) : (product * BigInt(above)) / BigInt(q(k))
    total += term
  }
  return B.make(total, 6n * radius + BigInt(4 * k + 8), -bits, bits)
}

/** x + x³/3 + x⁵/5 + … (atanh) for sign 1, and the same with alternating signs (atan) for sign −1. */
const arcSeries = (x: Ball, sign: 1 | -1, bits: number): Ball => {
  const odd = (k: number): number => 2 * k + 1
  return B.mul(
    x,
    sum(B.mul(x, x, bits), bits, (k) => sign * odd(k - 1), odd),
    bits,
  )
}

/** A sum in units of 2^-bits, and a bound on its error in those units. */
type FixedSum = (bits: number) => readonly [total: bigint, error: bigint]

/** Σ weight·arc(1/n) by the same series, where every step divides by a small integer. Each term is off by less than 3. */
const arcsOfReciprocals =
  (terms: ReadonlyArray<readonly [weight: bigint, n: bigint]>, sign: bigint): FixedSum =>
  (bits) => {
    let [total, error] = [0n, 0n]
    for (const [weight, n] of terms) {
      let k = 1n
      for (let power = (1n << BigInt(bits)) / n; power !== 0n; power /= sign * n * n, k += 2n) {
        total += weight * (power / k)
      }
      error += Int.abs(weight) * (2n * k + 4n)
    }
    return [total, error]
  }

/**
 * Keeps the most precise value computed so far. It outlives the call, so working it out charges nothing: it cannot be
 * cut short by the budget, and a call costs the same whatever came before it.
 */
const constant = (fixedSum: FixedSum): ((bits: number) => Ball) => {
  let known = { mid: 0n, radius: 0n, places: 0 }
  return (bits) => {
    const wanted = bits + 4 * GUARD
    if (wanted > known.places) {
      const places = Math.max(wanted, 2 * known.places, 512)
      const [mid, radius] = fixedSum(places)
      known = { mid, radius, places }
    }
    const dropped = BigInt(known.places - wanted)
    return B.make(known.mid >> dropped, (known.radius >> dropped) + 2n, -wanted, bits)
  }
}

/** Machin: π = 16·atan(1/5) − 4·atan(1/239). */
// prettier-ignore
export const pi: (bits: number) => Ball = constant(arcsOfReciprocals([[16n, 5n], [-4n, 239n]], -1n))

/** ln 2 = 18·atanh(1/26) − 2·atanh(1/4801) + 8·atanh(1/8749). */
// prettier-ignore
const ln2 = constant(arcsOfReciprocals([[18n, 26n], [-2n, 4801n], [8n, 8749n]], 1n))

/** e = Σ 1/k!. Each term is off by less than 1, and those left out add up to less than 2. */
export const e: (bits: number) => Ball = constant((bits) => {
  let [total, k] = [0n, 0n]
  for (let term = 1n << BigInt(bits); term !== 0n; term /= ++k) total += term
  return [total, k + 2n]
})

/** The whole number of `period`s nearest to x, and what is left over. */
const reduce = (x: Ball, period: (bits: number) => Ball, bits: number): readonly [bigint, Ball] => {
  if (x.magnitude < 0) return [0n, x]
  if (x.magnitude > bits) throw B.TOO_WIDE
  const working = bits + x.magnitude
  const length = period(working)
  const count = (B.inUnits(B.div(B.midpoint(x), length, x.magnitude + GUARD), -1)[0] + 1n) >> 1n
  return [count, B.sub(x, B.mul(B.integer(count), length, working), working)]
}

// prettier-ignore
const expm1Series = (x: Ball, bits: number): Ball => B.mul(x, sum(x, bits, () => 1, (k) => k + 1), bits)

/** Past 2^52, e^x is out of range either way. */
const EXP_RANGE = 1n << 52n

const expFromZero = (x: Ball, bits: number): Ball => {
  if (x.magnitude > 52) {
    const beyond = B.sign(B.sub(B.abs(x), B.integer(EXP_RANGE), bits))
    if (beyond === 1 && x.mid > 0n) throw B.overflow()
    if (beyond === 1) return B.nearZero(-Infinity)
  }
  const halvings = Math.ceil(Math.sqrt(bits) / 3)
  const working = bits + GUARD + halvings
  const [twos, rest] = reduce(x, ln2, working)
  const root = B.add(B.ONE, expm1Series(B.shift(rest, -halvings), working), working)
  return B.shift(B.pow(root, 1n << BigInt(halvings), working), Number(twos))
}

const plusLn2 = T.adderOf(ln2)

/** For |x| up to ln √2. */
const expTable = T.tableOf({
  hasSmallDerivatives: true,
  *coefficients(a, bits) {
    for (let k = 1, term = expFromZero(a, bits); ; term = B.div(term, B.integer(k++), bits)) yield term
  },
})

export const exp = (x: Ball, bits: number): Ball => {
  const near = T.fixed(x, bits)
  const twos = near ? Math.round(T.estimate(near) / Math.LN2) : 0
  return (near && T.toBall(expTable.fixed(plusLn2(near, -twos)), bits, twos)) ?? expFromZero(x, bits)
}

export const expm1 = (x: Ball, bits: number): Ball => {
  if (x.magnitude >= -1) return B.sub(exp(x, bits), B.ONE, bits)
  const near = T.fixed(x, bits)
  return (near && T.toBall(T.lessOne(expTable.fixed(near)), bits)) ?? expm1Series(x, bits + GUARD)
}

/** ln(1 + x) = 2·atanh(x/(2 + x)). */
const log1pSeries = (x: Ball, bits: number): Ball =>
  B.shift(arcSeries(B.div(x, B.add(x, B.integer(2), bits), bits), 1, bits), 1)

const lnFromOne = (x: Ball, bits: number): Ball => {
  const working = bits + GUARD
  const twos = Math.round(Int.log2(x.mid)) + x.exponent
  const rest = log1pSeries(B.sub(B.shift(x, -twos), B.ONE, working), working)
  return B.add(rest, B.mul(B.integer(twos), ln2(working), working), working)
}

/** For x from 1 to 2. */
const lnTable = T.tableOf({
  hasSmallDerivatives: false,
  *coefficients(a, bits) {
    yield lnFromOne(a, bits)
    const inverse = B.div(B.ONE, a, bits)
    for (let k = 1, power = inverse; ; power = B.neg(B.mul(power, inverse, bits))) {
      yield B.div(power, B.integer(k++), bits)
    }
  },
})

export const ln = (x: Ball, bits: number): Ball => {
  if (x.mid <= x.radius) throw B.TOO_WIDE
  const twos = Int.roughBits(x.mid) - 1 + x.exponent
  const near = Math.abs(twos) < 2 ** 24 ? T.fixed(x, bits, -twos) : undefined
  return (near && T.toBall(plusLn2(lnTable.fixed(near), twos), bits)) ?? lnFromOne(x, bits)
}

export const log1p = (x: Ball, bits: number): Ball =>
  x.magnitude < -7 ? log1pSeries(x, bits + GUARD) : ln(B.add(x, B.ONE, bits + GUARD), bits)

const halfPi = (bits: number): Ball => B.shift(pi(bits), -1)

/** sin(x + quarterTurns·π/2). */
const sineFromZero = (x: Ball, quarterTurns: bigint, bits: number): Ball => {
  const working = bits + GUARD
  const [count, rest] = reduce(x, halfPi, working)
  const quadrant = (count + quarterTurns) & 3n
  // The series run in rest²/2, which is below 1/2 for |rest| ≤ π/4.
  const square = B.shift(B.mul(rest, rest, working), -1)
  const series = (offset: number): Ball =>
    sum(
      square,
      working,
      () => -1,
      (k) => k * (2 * k + offset),
    )
  const value = quadrant & 1n ? series(-1) : B.mul(rest, series(1), working)
  return quadrant & 2n ? B.neg(value) : value
}

const plusHalfPi = T.adderOf(halfPi)

/** For |x| up to π/2. */
const sineTable = T.tableOf({
  hasSmallDerivatives: true,
  *coefficients(a, bits) {
    let [term, next] = [sineFromZero(a, 0n, bits), sineFromZero(a, 1n, bits)]
    for (let k = 1; ; k++) {
      yield term
      ;[term, next] = [next, B.div(term, B.integer(-k * (k + 1)), bits)]
    }
  },
})

const turnedSine = (x: Ball, quarterTurns: 0 | 1, bits: number): Ball => {
  const near = T.fixed(x, bits)
  const halfTurns = near ? Math.round(T.estimate(near) / Math.PI + quarterTurns / 2) : 0
  const value = near && sineTable.fixed(plusHalfPi(near, quarterTurns - 2 * halfTurns))
  const ball = value && T.toBall(halfTurns & 1 ? T.negated(value) : value, bits)
  return ball ?? sineFromZero(x, BigInt(quarterTurns), bits)
}

export const sin = (x: Ball, bits: number): Ball => turnedSine(x, 0, bits)

export const cos = (x: Ball, bits: number): Ball => turnedSine(x, 1, bits)

/** For an x whose midpoint is not negative. */
const atanFromZero = (x: Ball, bits: number): Ball => {
  const working = bits + GUARD
  // The series would widen a radius several times over. The slope, 1/(1 + x²), narrows it.
  if (x.radius > 1n << BigInt(GUARD) && B.sign(x) === 1) {
    const change = B.div(B.make(0n, x.radius, x.exponent, bits), B.add(B.ONE, B.mul(x, x, bits), bits), bits)
    return B.widen(atan(B.midpoint(x), bits), change, working)
  }
  const size = B.toNumber(x)
  if (size < Math.SQRT2 - 1) return arcSeries(x, -1, working)
  if (size > Math.SQRT2 + 1) return B.sub(halfPi(working), arcSeries(B.div(B.ONE, x, working), -1, working), working)
  const turned = B.div(B.sub(x, B.ONE, working), B.add(x, B.ONE, working), working)
  return B.add(B.shift(pi(working), -2), arcSeries(turned, -1, working), working)
}

/** For x from 0 to 1. The series of the slope, times 1 + (a + t)², is 1, which gives each of its terms from the last two. */
const atanTable = T.tableOf({
  hasSmallDerivatives: false,
  *coefficients(a, bits) {
    yield atanFromZero(a, bits)
    const inverse = B.div(B.ONE, B.add(B.ONE, B.mul(a, a, bits), bits), bits)
    let [before, term] = [B.ZERO, inverse]
    for (let k = 1; ; k++) {
      yield B.div(term, B.integer(k), bits)
      ;[before, term] = [term, B.neg(B.mul(B.add(B.mul(B.shift(a, 1), term, bits), before, bits), inverse, bits))]
    }
  },
})

export const atan = (x: Ball, bits: number): Ball => {
  if (x.mid < 0n) return B.neg(atan(B.neg(x), bits))
  const isSteep = B.toNumber(x) > 1 && B.sign(x) === 1
  const near = T.fixed(isSteep ? B.div(B.ONE, x, bits + GUARD) : x, bits)
  const angle = near && atanTable.fixed(near)
  return (angle && T.toBall(isSteep ? plusHalfPi(T.negated(angle), 1) : angle, bits)) ?? atanFromZero(x, bits)
}

export const tables: Record<"exp" | "ln" | "sine", T.Table> = { exp: expTable, ln: lnTable, sine: sineTable }
