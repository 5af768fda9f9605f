import { writeDate } from "../../formulas/dates/calendar.js"
import { dirtyPrice, timeMoments, yieldAt } from "../../formulas/finance/bond.js"
import { type CouponPosition, couponPosition } from "../../formulas/finance/coupons.js"
import { note } from "../../budget/index.js"
import { ambiguous, grouped, invalid, noSolution, say, tooMuch } from "../../errors/index.js"
import { print, printFixed, Rational, Real } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { printPercent } from "./rates.js"
import { basis, countPayments, datePair, frequency, term } from "./terms.js"

const MOST_COUPONS = 1_200

const input = {
  coupon_rate_percent: Arg.percent("The yearly coupon rate; 0 for a zero-coupon bond.", { min: 0 }),
  yield_percent: Arg.optional(Arg.percent("The yearly yield to maturity, to find the price.", { above: -100 })),
  price: Arg.optional(Arg.money("The clean price of face_value, to find the yield.", { above: 0 })),
  face_value: Arg.withDefault(Arg.money("The par value.", { above: 0 }), 100),
  ...term,
  settlement: Arg.optional(Arg.date("The date that the bond is bought; with maturity, in place of a term.")),
  maturity: Arg.optional(Arg.date("The date that it is repaid or called.")),
  periods_per_year: Arg.withDefault(frequency("Coupons in a year: 1, 2, 3, 4, 6 or 12."), 2),
  basis: basis("30/360"),
  redemption: Arg.optional(Arg.money("The amount repaid, such as a call price.", { above: 0 }), "face_value"),
  decimals: Arg.decimals,
}

type Details = (MoneyDetails | NumberDetails) &
  Texts<
    | "solved_for"
    | "clean_price"
    | "accrued_interest"
    | "dirty_price"
    | "yield_percent"
    | "current_yield_percent"
    | "macaulay_duration"
    | "modified_duration"
    | "convexity"
    | "coupons",
    "next_coupon"
  >

const positionOf = (args: Decoded<typeof input>): CouponPosition => {
  const { years, months, settlement, maturity, periods_per_year, basis } = args
  if (12 % periods_per_year !== 0) {
    throw invalid("Coupons must be a whole number of months apart.", "Send 1, 2, 3, 4, 6 or 12.", "periods_per_year")
  }
  const dates = datePair({ settlement, maturity })
  if (dates === undefined) {
    Arg.unused({ basis }, "without settlement and maturity")
    return { remaining: Number(countPayments(args, periods_per_year)), elapsed: Rational.ZERO, untilNext: Rational.ONE }
  }
  Arg.unused({ years, months }, "with settlement and maturity")
  const position = couponPosition(...dates, periods_per_year, basis ?? "30/360")
  if (position.remaining === 0)
    throw invalid("The bond matures on the settlement date.", "Send a later maturity.", "maturity")
  if (basis === undefined && !position.elapsed.isZero()) note(say("bondDays"))
  if (position.remaining === 1 && !position.untilNext.equals(1))
    note("The last coupon period was discounted by simple interest.")
  return position
}

export const bond: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "bond",
  toolset: "finance",
  description:
    "A fixed-coupon bond's clean price from its yield, or its yield to maturity in percent from its price. details has accrued interest, duration and convexity.",
  title: { en: "Bond price and yield", de: "Anleihekurs und Rendite", zh: "债券价格与收益率" },
  summary: {
    en: "A bond's price or yield to maturity, with its accrued interest, duration and convexity.",
    de: "Kurs oder Rendite einer Anleihe, mit Stückzinsen, Duration und Konvexität.",
    zh: "债券的价格或到期收益率，以及应计利息、久期和凸性。",
  },
  formula:
    "dirty price = Σ payment / (1 + y)^t\nclean price = dirty price − coupon × the part of its period that has passed\nmacaulay_duration = Σ t × present value / dirty price / periods_per_year\nmodified_duration = macaulay_duration / (1 + y)\ny = yield_percent / 100 / periods_per_year, and t is in coupon periods",
  conventions: [
    "The yield compounds with each coupon. In the last coupon period the price uses simple interest, as a spreadsheet's PRICE and YIELD do.",
    "Coupon dates run back from maturity in equal steps, and keep to month ends if it is one. There are no odd coupons or ex-dividend days.",
    "With a term in place of dates, the bond is bought on a coupon date. actual/actual counts the days of the coupon period, as ICMA does.",
    `Durations are in years and convexity in years squared. There may be up to ${grouped(MOST_COUPONS)} coupons.`,
  ],
  input,
  examples: [
    {
      args: { face_value: "1000", coupon_rate_percent: "5", yield_percent: "6", years: "10" },
      result: "925.61",
      source: "Gnumeric: 10*PRICE(DATE(2024,1,15), DATE(2034,1,15), 0.05, 0.06, 100, 2, 0)",
    },
    {
      args: { coupon_rate_percent: "5", price: "95", years: "10" },
      result: "5.661689076978429534381283004706557",
      source: "mpmath's findroot",
    },
    {
      args: {
        coupon_rate_percent: "5.75",
        yield_percent: "6.5",
        settlement: "2024-03-05",
        maturity: "2031-11-15",
        basis: "actual/actual",
        decimals: 6,
      },
      result: "95.503660",
      source: "Gnumeric: PRICE(DATE(2024,3,5), DATE(2031,11,15), 0.0575, 0.065, 100, 2, 1)",
    },
  ],
  run: (args) => {
    const { face_value, redemption = face_value, periods_per_year: perYear, decimals } = args
    const { name, value } = Arg.exactlyOne({ yield_percent: args.yield_percent, price: args.price })
    const coupon = Real.from(face_value.mul(args.coupon_rate_percent).div(100 * perYear))
    const held = { ...positionOf(args), coupon, redemption: Real.from(redemption) }
    if (held.remaining > MOST_COUPONS) {
      throw tooMuch(`The bond has more than ${grouped(MOST_COUPONS)} coupons.`, "Send a shorter term.")
    }
    const accrued = coupon.mul(held.elapsed)
    const rate = name === "price" ? yieldAt(held, accrued.add(value)) : Real.from(value.div(100 * perYear))
    if (rate === undefined) {
      throw noSolution(say("noYield"), "Check that price is for face_value, which is 100 unless sent.", "price")
    }
    // Bonds are quoted per 100, and are often bought in thousands.
    const mayBePer100 = face_value.compare(400) >= 0 && value.compare(200) <= 0 && value.mul(4).compare(face_value) < 0
    if (name === "price" && (mayBePer100 || (value.compare(face_value.mul(4)) > 0 && rate.sign() < 0))) {
      throw ambiguous(
        `This price is far from the face value of ${print(face_value)}, and could be quoted for another.`,
        "Send the price per 100 of face value, and leave face_value out.",
        "price",
      )
    }
    const clean = name === "price" ? Real.from(value) : dirtyPrice(held, rate).sub(accrued)
    const [time, spread] = timeMoments(held, rate)
    const growth = rate.add(1).mul(perYear)
    const { result, details } =
      name === "price" ? numberAnswer(rate.mul(100 * perYear)) : moneyAnswer(clean, decimals, {})
    return {
      result,
      details: {
        ...details,
        solved_for: name === "price" ? "yield_percent" : "price",
        clean_price: printFixed(clean, decimals),
        accrued_interest: printFixed(accrued, decimals),
        dirty_price: printFixed(clean.add(accrued), decimals),
        yield_percent: printPercent(rate.mul(perYear)),
        current_yield_percent: printPercent(coupon.mul(perYear).div(clean)),
        macaulay_duration: print(time.div(perYear)),
        modified_duration: print(time.div(growth)),
        convexity: print(spread.div(growth.mul(growth))),
        coupons: String(held.remaining),
        next_coupon: held.next && writeDate(held.next),
      },
    }
  },
})
