/** Cash flows and rates of growth. */
import { noSolution, outside, tooMuch } from "../errors/index.js"
import { dayNumber } from "../formulas/dates/calendar.js"
import { dated, hasBothSigns, periodic, type Timeline, valueAtTick } from "../formulas/finance/cashFlows.js"
import { likeliestRate, modifiedRate, nearestRate, ratesOfReturn } from "../formulas/finance/returns.js"
import { Real, Reals } from "../numeric/index.js"
import { datesAt } from "./dateArguments.js"
import * as Scalar from "../values/Scalar.js"
import { list, number, quantity, type Value } from "../values/index.js"
import type { Amounts } from "./Args.js"
import type { Family } from "./entry.js"
import { POSITIVE } from "./ranges.js"
import { asRate, noteRates, RATE, rateIn, anyRate, sums } from "./financeArguments.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

const MOST_FLOWS = 20_000

const flowsIn = (args: NamedArgs): Amounts => {
  // npv also takes its values one by one. A blank among them would move the later ones, so it is an error.
  const { values, name } = args.args
  const place = args.place("values")
  const all = name === "npv" ? args.args.with(values.toSpliced(place, Infinity, list(values.slice(place)))) : args.args
  const flows = sums(args, all.column(place))
  if (flows.scalars.length <= MOST_FLOWS) return flows
  throw tooMuch(`${args.name} takes up to 20,000 values.`, "Add up the values of each month or year first.")
}

/** The flows one a period, or each on its date. */
const timesIn = <Amount>(args: NamedArgs, amounts: ReadonlyArray<Amount>, isDated: boolean): Timeline<Amount> => {
  if (!isDated) return periodic(amounts)
  const days = datesAt(args.args, args.place("dates")).map(dayNumber)
  args.checkPaired(amounts, days)
  return dated(amounts, days, Math.min(...days))
}

const worth =
  (isDated: boolean) =>
  (args: NamedArgs): Value => {
    const [{ scalars: amounts, measure }, rate] = [flowsIn(args), anyRate(args)]
    const timeline = timesIn(
      args,
      amounts.map((amount) => args.restricted("values", amount)),
      isDated,
    )
    // xnpv values the flows at the first date of the list, and npv at one period before the first flow.
    const now = isDated ? (timeline.flows[0]?.tick ?? 0n) : -1n
    return quantity(valueAtTick(timeline, rate, now), measure)
  }

const investment = (args: NamedArgs, isDated: boolean): Timeline => {
  const timeline = timesIn(args, flowsIn(args).reals, isDated)
  if (hasBothSigns(timeline)) return timeline
  throw noSolution(
    "A rate of return needs money both paid out and received.",
    "Write what is invested as negative, and what comes back, with any final value, as positive.",
  )
}

const returnOf =
  (isDated: boolean) =>
  (args: NamedArgs): Value => {
    const timeline = investment(args, isDated)
    const rates = ratesOfReturn(timeline)?.roots ?? []
    const rate = args.has("guess") ? nearestRate(rates, args.real("guess", RATE)) : likeliestRate(rates, timeline)
    noteRates(args, rates)
    if (rate !== undefined) return asRate(rate)
    throw noSolution(
      "No single rate makes the net present value of these flows zero.",
      "Judge them by npv at your cost of capital.",
    )
  }

const ONE = Real.from(1)

/** (1 + rate)^power − 1. */
const compounded = (rate: Scalar.Scalar, power: Scalar.Scalar): Scalar.Scalar =>
  Scalar.sub(Scalar.pow(Scalar.add(rate, ONE), power), ONE)

const timesAYear = (args: NamedArgs): Real => Real.from(args.whole("npery", 1n))

/** fv/pv. */
const growthIn = (args: NamedArgs): Real => {
  const [present = ONE, future = ONE] = args.inOneUnit("pv", "fv").reals
  if (present.sign() !== 0 && present.sign() !== -future.sign()) return future.div(present)
  throw outside(`${args.name} needs a pv that is not 0, and an fv of the same sign.`, "Write both as positive amounts.")
}

const lists = ["values", "dates"]
const ofFlows = { lists, aggregates: "first" } as const
const traces = true

export const returns: Family = {
  npv: spreadsheet(
    "rate, values…",
    "the net present value. The first value is one period away, so add an outlay made now outside the call",
    worth(false),
    { traces, aggregates: "rest" },
  ),
  xnpv: spreadsheet("rate, values, dates", "the net present value on the first date, at a yearly rate", worth(true), {
    lists,
    traces,
    aggregates: "rest",
  }),
  irr: spreadsheet("values, guess?", "the internal rate of return for one period", returnOf(false), ofFlows),
  xirr: spreadsheet("values, dates, guess?", "the yearly internal rate of return", returnOf(true), ofFlows),
  mirr: spreadsheet(
    "values, finance_rate, reinvest_rate",
    "the modified internal rate of return",
    (args) =>
      asRate(modifiedRate(investment(args, false), rateIn(args, "finance_rate"), rateIn(args, "reinvest_rate"))),
    ofFlows,
  ),
  effect: spreadsheet(
    "rate, npery",
    "the effective yearly rate of a nominal one that compounds npery times a year",
    (args) => asRate(compounded(Scalar.div(anyRate(args), timesAYear(args)), timesAYear(args))),
    { traces },
  ),
  nominal: spreadsheet(
    "rate, npery",
    "the nominal yearly rate of an effective one",
    (args) => asRate(Scalar.mul(compounded(anyRate(args), ONE.div(timesAYear(args))), timesAYear(args))),
    { traces },
  ),
  rri: spreadsheet("nper, pv, fv", "the rate at which pv grows to fv", (args) =>
    asRate(Reals.pow(growthIn(args), ONE.div(args.real("nper", POSITIVE))).sub(1)),
  ),
  pduration: spreadsheet("rate, pv, fv", "the periods in which pv grows to fv", (args) =>
    number(Reals.log(growthIn(args), args.within("rate", rateIn(args), POSITIVE).add(1))),
  ),
}
