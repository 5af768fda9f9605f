/** The rates at which cash flows are worth nothing, and which of them to call their return. */
import { undecidable, Undecidable } from "../../errors/index.js"
import * as B from "../../numeric/Ball.js"
import { Int, print, Rational, Real, Reals } from "../../numeric/index.js"
import { FIRST_BITS } from "../../numeric/Real.js"
import { between, boundsOf, byPrecision, fractionsOf } from "../monotone.js"
import { positiveRoots, type Roots, type Sparse } from "../polynomials/index.js"
import { clearDenominators } from "../proportions.js"
import { netted, ofSign, presentValue, type Timeline } from "./cashFlows.js"

const tooClose = (): Undecidable =>
  undecidable(
    "The present value comes so close to zero without clearly crossing it that its roots cannot be counted.",
    "Round the amounts to cents, or compare npv at several rates.",
  )

const discountFactors = (f: Sparse): Roots => {
  try {
    return positiveRoots(f)
  } catch (thrown) {
    throw thrown instanceof Undecidable ? tooClose() : thrown
  }
}

/**
 * Extends `solve` from fractions to all real amounts. A present value rises with each amount, so it lies between those
 * of the amounts' lower bounds and of their upper ones. It can be zero only between a root of one and a root of the other.
 */
export const overReals = (
  amounts: ReadonlyArray<Real>,
  solve: (amounts: ReadonlyArray<Rational>) => Roots | undefined,
): Roots | undefined => {
  const fractions = fractionsOf(amounts)
  if (fractions) return solve(fractions)
  const pairsAt = byPrecision((bits) => {
    const bounds = amounts.map((amount) => boundsOf(amount, bits))
    if (bounds.some(([low, high]) => low.sign() !== high.sign())) throw tooClose()
    const [lower, upper] = [solve(bounds.map(([low]) => low)), solve(bounds.map(([, high]) => high))]
    if (!lower || !upper || lower.hasRepeated || upper.hasRepeated || lower.roots.length !== upper.roots.length)
      throw tooClose()
    return lower.roots.map((root, k) => [root, upper.roots[k] as Real] as const)
  })
  if (amounts.some((amount) => amount.at(FIRST_BITS) === undefined)) throw tooClose()
  const { length } = pairsAt(FIRST_BITS)
  const roots = Array.from({ length }, (_, k) =>
    between(amounts, (bits) => {
      const pair = pairsAt(bits)[k]
      if (pair === undefined || pairsAt(bits).length !== length) throw B.TOO_WIDE
      return pair
    }),
  )
  // Pairs that overlap would not each hold a root.
  if (roots.some((root, k) => k > 0 && root.compare(roots[k - 1] as Real) <= 0)) throw tooClose()
  return { roots, hasRepeated: false }
}

/**
 * Every rate above −100% at which the present value is zero, in rising order, or `undefined` if every rate is one. The
 * present value is a polynomial in the discount factor of one tick, so these are its positive roots.
 */
export const ratesOfReturn = ({ flows, ticksPerPeriod }: Timeline): Roots | undefined => {
  const net = netted(flows)
  const start = net[0]?.tick
  if (start === undefined) return undefined
  const step = net.reduce((common, { tick }) => Int.gcd(common, tick - start), 0n) || 1n
  const exponent = Rational.of(-ticksPerPeriod, step)
  return overReals(
    net.map(({ amount }) => amount),
    (amounts) => {
      const coefficients = clearDenominators(amounts)
      const { roots, hasRepeated } = discountFactors(
        net.map(({ tick }, k) => ({ coefficient: coefficients[k] ?? 0n, exponent: (tick - start) / step })),
      )
      return { roots: roots.map((factor) => Reals.pow(factor, exponent).sub(1)).reverse(), hasRepeated }
    },
  )
}

/** The rate nearest `target`, among rates in rising order. Of two that cannot be told apart, it is the higher. */
export const nearestRate = (rates: ReadonlyArray<Real>, target: Real): Real | undefined =>
  rates.reduce<Real | undefined>((best, rate) => {
    if (best === undefined) return rate
    try {
      return best.add(rate).compare(target.mul(2)) <= 0 ? rate : best
    } catch (thrown) {
      if (thrown instanceof Undecidable) return rate
      throw thrown
    }
  }, undefined)

/**
 * The one of several rates to call the return. Flows that gain in their plain sum earn a rate above zero, and flows that
 * lose earn one below, so it is the one nearest zero on that side, if that side has any. A borrower's flows, which start
 * with money received, are read as the lender's.
 */
export const likeliestRate = (rates: ReadonlyArray<Real>, { flows }: Timeline): Real | undefined => {
  if (rates.length < 2) return rates[0]
  const net = netted(flows).map(({ amount }) => amount)
  const side = -Real.sum(net).sign() * (net[0]?.sign() ?? 0)
  const onSide = rates.filter((rate) => rate.sign() === side)
  return nearestRate(onSide.length > 0 ? onSide : rates, Real.from(0))
}

/** The rate at which the outflows' value now grows to the inflows' value at the end. There are flows of both signs. */
export const modifiedRate = (timeline: Timeline, financeRate: Real, reinvestRate: Real): Real => {
  const lastTick = timeline.flows.reduce((last, { tick }) => (tick > last ? tick : last), 0n)
  const ratio = presentValue(ofSign(timeline, 1), reinvestRate).div(
    presentValue(ofSign(timeline, -1), financeRate).neg(),
  )
  return Reals.pow(ratio, Rational.of(timeline.ticksPerPeriod, lastTick)).mul(reinvestRate.add(1)).sub(1)
}

const LISTED_RATES = 6

/** The first few rates as percentages, for a note that several fit. */
export const listRates = (rates: ReadonlyArray<Real>): string =>
  rates
    .slice(0, LISTED_RATES + 1)
    .map((rate, place) => (place < LISTED_RATES ? `${print(rate.mul(100), 6)}%` : "…"))
    .join(", ")
