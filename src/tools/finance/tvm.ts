import { nearestRate } from "../../formulas/finance/returns.js"
import { solveFuture, solvePayment, solvePeriods, solvePresent, solveRates } from "../../formulas/finance/timeValue.js"
import { note } from "../../budget/index.js"
import { invalid, NoSolution, say } from "../../errors/index.js"
import { type Rational, Real } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, numberAnswer, type NumberDetails } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { noteRates, printPercent } from "./rates.js"
import { frequency, timing } from "./terms.js"

const unknowns = ["present_value", "future_value", "payment", "periods", "rate"] as const
type Unknown = (typeof unknowns)[number]

const input = {
  solve_for: Arg.optional(
    Arg.choice("The unknown; amounts left out are then 0. Default: the one of the five that is left out.", unknowns, {
      present_value: ["pv"],
      future_value: ["fv"],
      payment: ["pmt"],
      periods: ["n", "nper"],
      rate: ["rate_percent", "annual_rate_percent"],
    }),
  ),
  present_value: Arg.optional(Arg.money("The amount now. Money received is positive, money paid out negative.")),
  future_value: Arg.optional(Arg.money("The amount after the last period, signed in the same way.")),
  payment: Arg.optional(Arg.money("The amount each period, signed in the same way.")),
  periods: Arg.optional(Arg.number("The number of periods.", { above: 0, max: 1e9 })),
  rate_percent: Arg.optional(Arg.percent("The rate for one period.", { above: -100 })),
  annual_rate_percent: Arg.optional(Arg.percent("The nominal yearly rate, in place of rate_percent.", { above: -100 })),
  periods_per_year: Arg.optional(frequency("Goes with annual_rate_percent, or makes a solved rate a yearly one.")),
  timing,
  decimals: Arg.decimals,
}

type Args = Decoded<typeof input>
type Details = (MoneyDetails | NumberDetails) & { readonly solved_for: string; readonly roots?: ReadonlyArray<string> }

/** The rate for one period, if one was sent. */
const rateOf = ({ rate_percent, annual_rate_percent, periods_per_year }: Args): Rational | undefined => {
  if (annual_rate_percent === undefined) {
    if (rate_percent)
      Arg.unused(
        { periods_per_year },
        "with rate_percent, which is for one period; a yearly rate is annual_rate_percent",
      )
    return rate_percent?.div(100)
  }
  Arg.unused({ rate_percent }, "with annual_rate_percent")
  if (periods_per_year === undefined) note(say("periodAsYear"))
  return annual_rate_percent.div(100 * (periods_per_year ?? 1))
}

const unknownOf = (args: Args, rate: Rational | undefined): Unknown => {
  const missing = unknowns.filter((name) => (name === "rate" ? rate : args[name]) === undefined)
  const unknown = args.solve_for ?? (missing.length === 1 ? missing[0] : undefined)
  if (unknown !== undefined && missing.includes(unknown)) return unknown
  if (unknown === undefined && missing.length > 0) {
    throw invalid(
      `More than one value is left out: ${missing.join(", ")}.`,
      "Set solve_for to the one that you want.",
      "solve_for",
    )
  }
  throw invalid("The value to solve for was sent too.", `Leave ${unknown ?? "one of the five"} out.`, "solve_for")
}

const unbalanced = (what: string): NoSolution =>
  new NoSolution({
    message: say("nothingBalances", what),
    suggestion:
      "Check the signs: money received is positive and money paid out negative. A loan's payment must also exceed its interest.",
  })

const solvers = { present_value: solvePresent, future_value: solveFuture, payment: solvePayment }

export const tvm: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "tvm",
  toolset: "finance",
  description:
    "Time value of money: solves for present value, future value, payment, periods or rate, as a spreadsheet's PV, FV, PMT, NPER and RATE do. Money paid out is negative.",
  title: { en: "Time value of money", de: "Zeitwert des Geldes", zh: "货币时间价值" },
  summary: {
    en: "Any one of present value, future value, payment, periods and rate, from the other four.",
    de: "Barwert, Endwert, Rate, Laufzeit oder Zinssatz, berechnet aus den übrigen vier Größen.",
    zh: "由现值、终值、每期金额、期数和利率中的四个求出另一个。",
  },
  formula:
    "present_value × (1 + r)^n + payment × (1 + r × t) × ((1 + r)^n − 1) / r + future_value = 0\nr is the rate for one period, n is periods, and t is 1 for timing start and otherwise 0",
  conventions: [
    "Signs are a spreadsheet's: money received is positive and money paid out negative, so a loan is a positive present_value with a negative payment.",
    "periods need not be whole, and a solved number of periods is not rounded up.",
    "A solved rate is in percent for one period, or the nominal yearly rate if periods_per_year is sent. If two rates fit, both are in details.roots.",
  ],
  input,
  examples: [
    {
      args: {
        solve_for: "present_value",
        payment: "500",
        periods: "240",
        annual_rate_percent: "8",
        periods_per_year: 12,
      },
      result: "-59777.15",
      source: "Gnumeric: PV(0.08/12, 240, 500)",
    },
    {
      args: { solve_for: "rate", present_value: "8000", payment: "-200", periods: "48", periods_per_year: 12 },
      result: "9.241766985842452579162956125279991",
      source: "mpmath's findroot",
    },
    {
      args: { present_value: "1000", payment: "-100", future_value: "0", rate_percent: "1" },
      result: "10.58864445942323599518820526881971",
      source: "mpmath: -log(0.9)/log(1.01)",
    },
  ],
  run: (args): { result: string; details: Details } => {
    const amounts = {
      present: Real.from(args.present_value ?? 0),
      future: Real.from(args.future_value ?? 0),
      payment: Real.from(args.payment ?? 0),
      timing: args.timing,
    }
    const sentRate = rateOf(args)
    const unknown = unknownOf(args, sentRate)
    const periods = () => Arg.needed("periods", args.periods, `to solve for ${unknown}`)

    if (unknown === "rate") {
      const rates = solveRates(amounts, periods())?.map((rate) => rate.mul(args.periods_per_year ?? 1)) ?? []
      const rate = nearestRate(rates, Real.from(0))
      if (rate === undefined) throw unbalanced("rate")
      noteRates(rates, rate)
      const solved_for = args.periods_per_year ? "annual_rate_percent" : "rate_percent"
      return numberAnswer(rate.mul(100), undefined, { solved_for, roots: rates.map((root) => printPercent(root)) })
    }
    const rate = Arg.needed("rate_percent", sentRate, `to solve for ${unknown}, unless annual_rate_percent is sent`)
    if (unknown !== "periods") {
      return moneyAnswer(solvers[unknown](amounts, Real.from(rate), periods()), args.decimals, {
        solved_for: unknown,
      })
    }
    const fail = (): never => {
      throw unbalanced("number of periods")
    }
    const count = solvePeriods(amounts, Real.from(rate), fail)
    if (count.sign() <= 0) fail()
    return numberAnswer(count, undefined, { solved_for: unknown })
  },
})
