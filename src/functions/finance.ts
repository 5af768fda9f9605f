/** The time value of money. Money received is positive, money paid out negative, and a rate is for one period. */
import { note } from "../budget/index.js"
import type { Term } from "../calculus/Term.js"
import { NoSolution, noSolution, unsupported } from "../errors/index.js"
import { nearestRate } from "../formulas/finance/returns.js"
import * as T from "../formulas/finance/timeValue.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import type { Measure } from "../units/algebra/Measure.js"
import * as Scalar from "../values/Scalar.js"
import { quantity, type Value } from "../values/index.js"
import type { Family } from "./entry.js"
import { POSITIVE, type Range } from "./ranges.js"
import { asRate, noteRates, anyRate, rateIn, sums } from "./financeArguments.js"
import type { Numeral } from "../scalar/index.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

type Sum = "pv" | "pmt" | "fv"

interface Sent<A> {
  readonly present: A
  readonly payment: A
  readonly future: A
  readonly timing: T.Amounts["timing"]
  readonly measure: Measure
}

/** Reads the amounts named in `taken`, in one unit. Any other of pv, pmt and fv is 0. */
const scalarsIn = (args: NamedArgs, taken: ReadonlyArray<Sum>): Sent<Numeral> => {
  const { scalars, measure } = sums(args, args.inOneUnit(...taken))
  const amount = (name: Sum): Numeral =>
    taken.includes(name) ? args.restricted(name, scalars[taken.indexOf(name)] ?? Real.from(0)) : Real.from(0)
  const timing = args.whole("type", 0n, 1n) === 1n ? "start" : "end"
  return { present: amount("pv"), payment: amount("pmt"), future: amount("fv"), timing, measure }
}

const amountsIn = (args: NamedArgs, ...taken: Sum[]): Sent<Real> => {
  const { present, payment, future, ...rest } = scalarsIn(args, taken)
  const real = (x: Scalar.Scalar): Real => Scalar.asReal(x, args.name)
  return { ...rest, present: real(present), payment: real(payment), future: real(future) }
}

const SOLVERS = { pv: T.solvePresent, pmt: T.solvePayment, fv: T.solveFuture }
const NOT_ZERO: Range = { except: 0, wording: "other than 0" }

const amount =
  (unknown: Sum, ...taken: Sum[]) =>
  (args: NamedArgs): Value => {
    const [sent, rate] = [scalarsIn(args, taken), anyRate(args)]
    const count = args.numeral("nper", unknown === "pmt" ? NOT_ZERO : undefined)
    return quantity(SOLVERS[unknown]<Term>(sent, rate, count), sent.measure)
  }

const SIGNS = "money received is positive and money paid out negative, so a loan's pv and pmt have opposite signs"

const unbalanced = (what: string): NoSolution =>
  noSolution(
    `No single ${what} balances these amounts.`,
    `Check the signs: ${SIGNS}. A loan's payment must also exceed its interest.`,
  )

const periods = (args: NamedArgs): Value => {
  const count = T.solvePeriods<Term>(scalarsIn(args, ["pmt", "pv", "fv"]), anyRate(args), () => {
    throw unbalanced("number of periods")
  })
  if (count instanceof Real && count.sign() < 0) note(`nper is negative. Check the signs: ${SIGNS}.`)
  return quantity(count)
}

const rate = (args: NamedArgs): Value => {
  const count = args.real("nper", POSITIVE).rational
  if (count === undefined) {
    throw unsupported("rate needs nper as a whole number or a decimal.", "Round it first, as in round(n, 6).")
  }
  const rates = T.solveRates(amountsIn(args, "pmt", "pv", "fv"), count) ?? []
  const chosen = nearestRate(rates, args.real("guess", undefined, Rational.of(1, 10)))
  if (chosen === undefined) throw unbalanced("rate")
  noteRates(args, rates)
  return asRate(chosen)
}

/**
 * The interest or the principal in a run of payments. `from` and `to` name the parameters that hold its first and last.
 */
const part =
  (wanted: "interest" | "principal", from: string, to: string, ...taken: Sum[]) =>
  (args: NamedArgs): Value => {
    const [sent, interestRate, count] = [amountsIn(args, ...taken), rateIn(args), args.real("nper", POSITIVE)]
    const last = args.whole(to, 1n, Reals.ceil(count))
    const first = args.whole(from, 1n, last)
    const payment = T.solvePayment(sent, interestRate, count)
    const interest = T.interestPaid({ ...sent, payment }, interestRate, first, last)
    return quantity(wanted === "interest" ? interest : payment.mul(last - first + 1n).sub(interest), sent.measure)
  }

const traces = true

export const finance: Family = {
  pmt: spreadsheet(
    "rate, nper, pv, fv?, type?",
    "the payment each period. type is 0 for its end, or 1 for its start",
    amount("pmt", "pv", "fv"),
    { traces },
  ),
  pv: spreadsheet("rate, nper, pmt, fv?, type?", "the present value", amount("pv", "pmt", "fv"), { traces }),
  fv: spreadsheet("rate, nper, pmt, pv?, type?", "the future value", amount("fv", "pmt", "pv"), { traces }),
  nper: spreadsheet("rate, pmt, pv, fv?, type?", "the number of periods. A negative one has a note", periods, {
    traces,
  }),
  rate: spreadsheet("nper, pmt, pv, fv?, type?, guess?", "the rate for one period", rate),
  ipmt: spreadsheet(
    "rate, per, nper, pv, fv?, type?",
    "the interest in payment number per, from 1",
    part("interest", "per", "per", "pv", "fv"),
  ),
  ppmt: spreadsheet(
    "rate, per, nper, pv, fv?, type?",
    "the principal in that payment",
    part("principal", "per", "per", "pv", "fv"),
  ),
  cumipmt: spreadsheet(
    "rate, nper, pv, start, end, type?",
    "the interest in the payments from start to end",
    part("interest", "start", "end", "pv"),
  ),
  cumprinc: spreadsheet(
    "rate, nper, pv, start, end, type?",
    "the principal in those payments",
    part("principal", "start", "end", "pv"),
  ),
}
