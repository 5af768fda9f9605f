/** Amounts at points in time, and what they are worth at a rate. */
import { spend } from "../../budget/index.js"
import * as G from "../../numeric/generic.js"
import * as B from "../../numeric/Ball.js"
import { Int, Rational, Real, type RealLike, Reals } from "../../numeric/index.js"

export interface Flow<Amount = RealLike> {
  /** Its time from now, not negative. A tick is a whole fraction of the rate's period, such as a day of a year. */
  readonly tick: bigint
  readonly amount: Amount
}

export interface Timeline<Amount = RealLike> {
  readonly flows: ReadonlyArray<Flow<Amount>>
  readonly ticksPerPeriod: bigint
}

/** One amount a period, the first now. */
export const periodic = <Amount>(amounts: ReadonlyArray<Amount>): Timeline<Amount> => ({
  flows: amounts.map((amount, index) => ({ tick: BigInt(index), amount })),
  ticksPerPeriod: 1n,
})

/** Amounts on numbered days, none before `start`. The period is a year of 365 days. */
export const dated = <Amount>(
  amounts: ReadonlyArray<Amount>,
  days: ReadonlyArray<number>,
  start: number,
): Timeline<Amount> => ({
  flows: amounts.map((amount, index) => ({ tick: BigInt((days[index] ?? start) - start), amount })),
  ticksPerPeriod: 365n,
})

/** Only the money received, for a sign of 1, or only that paid out, for −1. */
export const ofSign = ({ flows, ticksPerPeriod }: Timeline, sign: 1 | -1): Timeline => ({
  flows: flows.filter(({ amount }) => Real.from(amount).sign() === sign),
  ticksPerPeriod,
})

/** Whether money is both paid out and received, as a rate of return needs. */
export const hasBothSigns = (timeline: Timeline): boolean =>
  ofSign(timeline, 1).flows.length > 0 && ofSign(timeline, -1).flows.length > 0

/** One flow for each time, in order, without those that are known to come to zero. */
export const netted = (flows: ReadonlyArray<Flow>): Array<Flow<Real>> => {
  spend(500 * flows.length)
  const totals = new Map<bigint, Real>()
  for (const { tick, amount } of flows) totals.set(tick, totals.get(tick)?.add(amount) ?? Real.from(amount))
  return Array.from(totals, ([tick, amount]) => ({ tick, amount }))
    .filter(({ amount }) => amount.rational?.isZero() !== true)
    .sort((a, b) => Number(a.tick - b.tick))
}

/** Past this length of the last discount factor, exact sums cost more than they are worth. */
const EXACT_BITS = 6_000

/** Σ amount / (1 + rate)^(tick / ticksPerPeriod), by Horner's rule. */
export const presentValue = ({ flows, ticksPerPeriod }: Timeline, rate: Real): Real => {
  if (rate.rational?.isZero() === true) return Real.sum(flows.map(({ amount }) => amount))
  const net = netted(flows)
  const step = net.reduce((common, { tick }) => Int.gcd(common, tick), ticksPerPeriod)
  const factor = Reals.pow(rate.add(1), Rational.of(-step, ticksPerPeriod))
  const terms = net.map(({ tick, amount }, k) => ({ amount, gap: (tick - (net[k - 1]?.tick ?? 0n)) / step }))
  const exact = factor.rational
  const inexact = net.flatMap(({ amount }) => (amount.rational ? [] : [amount]))
  if (exact && exact.bits * Number((net.at(-1)?.tick ?? 0n) / step) <= EXACT_BITS) {
    return terms.reduceRight((sum, { amount, gap }) => sum.add(amount).mul(exact.pow(gap)), Real.from(0))
  }
  return Real.derive([factor, ...inexact], (bits, x) => {
    const powers = new Map<bigint, B.Ball>()
    return terms.reduceRight((sum, { amount, gap }) => {
      const power = powers.get(gap) ?? B.pow(x, gap, bits)
      powers.set(gap, power)
      const ball = amount.rational ? B.fromRational(amount.rational, bits) : B.known(amount.at(bits))
      return B.mul(B.add(sum, ball, bits), power, bits)
    }, B.ZERO)
  })
}

/** What the flows are worth at the tick `now`, in any arithmetic. Known numbers are summed by Horner's rule, which is far cheaper. */
export const valueAtTick = <T extends G.Kind>(timeline: Timeline<G.Any<T>>, rate: G.Any<T>, now: bigint): G.Any<T> => {
  const { flows, ticksPerPeriod } = timeline
  const growth = G.add(rate, 1)
  const carried = (amount: G.Any<T>, tick: bigint): G.Any<T> =>
    G.mul(amount, G.pow(growth, Rational.of(now - tick, ticksPerPeriod)))
  if (rate instanceof Real && flows.every((flow): flow is Flow<Real> => flow.amount instanceof Real))
    return carried(presentValue({ flows, ticksPerPeriod }, rate), 0n)
  return G.sum(flows.map(({ amount, tick }) => carried(amount, tick)))
}
