/** Depreciation and bonds. */
import { note } from "../budget/index.js"
import { noSolution, outside } from "../errors/index.js"
import { dayNumber } from "../formulas/dates/calendar.js"
import { spreadsheetBases } from "../formulas/dates/spreadsheet.js"
import { type Bond, dirtyPrice, yieldAt } from "../formulas/finance/bond.js"
import { couponPosition } from "../formulas/finance/coupons.js"
import type { Basis } from "../formulas/finance/dayCount.js"
import {
  decliningCharge,
  type Depreciable,
  straightLineCharge,
  sumOfYearsCharge,
} from "../formulas/finance/periodCharges.js"
import { Real } from "../numeric/index.js"
import { dateAt } from "./dateArguments.js"
import { product, quantity, type Quantity, type Value } from "../values/index.js"
import type { Family } from "./entry.js"
import { NOT_NEGATIVE, POSITIVE, type Range } from "./ranges.js"
import { asRate, rateIn, sums } from "./financeArguments.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

const charge = (args: NamedArgs, life: Real, formula: (asset: Depreciable) => Real, range?: Range): Quantity => {
  const {
    scalars: [cost = life, salvage = life],
    measure,
  } = sums(args, args.inOneUnit("cost", "salvage"))
  return quantity(
    formula({ cost: args.within("cost", cost, range), salvage: args.within("salvage", salvage, range), life }),
    measure,
  )
}

/** A life in years gives a charge per year. */
const straightLine = (args: NamedArgs): Value => {
  const { amount, measure } = args.quantity("life")
  return product(
    charge(args, args.within("life", amount, POSITIVE), straightLineCharge),
    -1,
    quantity(Real.from(1), measure),
  )
}

const inPeriod =
  (formula: (asset: Depreciable, period: Real, args: NamedArgs) => Real) =>
  (args: NamedArgs): Value => {
    const life = args.real("life", POSITIVE)
    const period = args.real("per", {
      least: 1,
      most: life,
      wording: "from 1 to life",
    })
    return charge(args, life, (asset) => formula(asset, period, args), NOT_NEGATIVE)
  }

const PER_HUNDRED = "A bond's price and redemption are for 100 of face value, as in 98.5 and 100."

/** An amount for 100 of face value. */
const quoted = (args: NamedArgs, parameter: string): Real => {
  const { amount, measure, percent } = args.quantity(parameter)
  if (percent !== undefined) throw outside(`${args.what(parameter)} is a percentage.`, PER_HUNDRED)
  const value = args.within(parameter, measure.isMoney ? amount : args.scalar(parameter), POSITIVE)
  if (value.compare(500) > 0) note(`${PER_HUNDRED} The coupons were taken on 100, though ${parameter} is far above it.`)
  return value
}

const bondIn = (args: NamedArgs): Bond & { readonly perYear: number; readonly accrued: Real } => {
  const [settlement, maturity] = [dateAt(args.args, 0), dateAt(args.args, 1)]
  if (dayNumber(settlement) >= dayNumber(maturity))
    throw outside(`${args.what("settlement")} must be before maturity.`, args.order)
  const perYear = [1, 2, 4, 12].find((count) => args.real("frequency").compare(count) === 0)
  if (perYear === undefined) return args.at("frequency", () => args.refuse("frequency", { wording: "1, 2, 4 or 12" }))
  const position = couponPosition(
    settlement,
    maturity,
    perYear,
    spreadsheetBases[Number(args.whole("basis", 0n, 4n))] as Basis,
  )
  const coupon = args.within("rate", rateIn(args), NOT_NEGATIVE).mul(100).div(perYear)
  return { ...position, coupon, redemption: quoted(args, "redemption"), perYear, accrued: coupon.mul(position.elapsed) }
}

const price = (args: NamedArgs): Value => {
  const [bond, { measure }] = [bondIn(args), args.quantity("redemption")]
  return quantity(
    dirtyPrice(bond, rateIn(args, "yld").div(bond.perYear)).sub(bond.accrued),
    measure.isMoney ? measure : undefined,
  )
}

const yieldOf = (args: NamedArgs): Value => {
  const bond = bondIn(args)
  args.inOneUnit("pr", "redemption")
  const rate = yieldAt(bond, quoted(args, "pr").add(bond.accrued))
  if (rate === undefined) throw noSolution("No yield gives this price.", PER_HUNDRED)
  return asRate(rate.mul(bond.perYear))
}

export const assets: Family = {
  sln: spreadsheet("cost, salvage, life", "straight-line depreciation for one period", straightLine),
  syd: spreadsheet(
    "cost, salvage, life, per",
    "sum-of-years depreciation in period per, from 1",
    inPeriod(sumOfYearsCharge),
  ),
  ddb: spreadsheet(
    "cost, salvage, life, per, factor?",
    "declining-balance depreciation, double unless factor is given",
    inPeriod((asset, period, args) => decliningCharge(asset, period, args.real("factor", POSITIVE, 2))),
  ),
  price: spreadsheet(
    "settlement, maturity, rate, yld, redemption, frequency, basis?",
    "a bond's clean price for 100 of face value. basis is 0 for 30/360, 1 actual/actual, 2 actual/360, 3 actual/365, 4 30E/360. Under 30/360, the days to the next coupon are the period less those accrued",
    price,
  ),
  yield: spreadsheet(
    "settlement, maturity, rate, pr, redemption, frequency, basis?",
    "the yearly yield at the clean price pr",
    yieldOf,
  ),
}
