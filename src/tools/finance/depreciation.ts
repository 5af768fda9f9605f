import { invalid, say } from "../../errors/index.js"
import * as Methods from "../../formulas/finance/depreciation.js"
import { note } from "../../budget/index.js"
import { print, printFixed, Rational } from "../../numeric/index.js"
import { type MoneyDetails, pageOf, paging, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { checkTabular, toUnits } from "./amounts.js"

const LONGEST_LIFE = 100

const input = {
  cost: Arg.money("What the asset cost.", { above: 0 }),
  salvage: Arg.withDefault(Arg.money("Its value at the end of its life.", { min: 0 }), 0),
  years: Arg.optional(Arg.number("Its useful life.", { above: 0, max: LONGEST_LIFE })),
  method: Arg.withDefault(
    Arg.choice(
      "How the cost is spread.",
      ["straight_line", "declining_balance", "sum_of_years", "units_of_production"],
      {
        straight_line: ["linear", "sln"],
        declining_balance: ["ddb", "double_declining", "double_declining_balance", "reducing_balance"],
        sum_of_years: ["syd", "sum_of_years_digits", "sum_of_the_years_digits"],
        units_of_production: ["units"],
      },
    ),
    "straight_line",
  ),
  year: Arg.withDefault(Arg.count("The year whose charge is the result.", 1, LONGEST_LIFE + 1), 1),
  first_year_months: Arg.optional(
    Arg.number("Months in use in the first year: 6 for the half-year convention.", { above: 0, max: 12 }),
    12,
  ),
  factor: Arg.optional(Arg.number("declining_balance: the multiple of the straight-line rate.", { above: 0 }), 2),
  rate_percent: Arg.optional(
    Arg.percent("declining_balance: the yearly rate, in place of factor.", { above: 0, max: 100 }),
  ),
  switch_to_straight_line: Arg.optional(Arg.flag("declining_balance: change to straight line once that charges more.")),
  units: Arg.optional(Arg.numbers("units_of_production: the units made in each year.", { min: 0, most: LONGEST_LIFE })),
  total_units: Arg.optional(Arg.number("units_of_production: the units in its whole life.", { above: 0 })),
  ...paging,
  decimals: Arg.decimals,
}

type Row = Texts<"year" | "depreciation" | "accumulated" | "book_value">
type Details = MoneyDetails & Texts<"book_value" | "total_depreciation"> & { readonly schedule: ReadonlyArray<Row> }

const chargesOf = (args: Decoded<typeof input>): Rational[] => {
  const { method, years, first_year_months, factor, rate_percent, switch_to_straight_line, units, total_units } = args
  const when = `for ${method}`
  if (method !== "declining_balance") Arg.unused({ factor, rate_percent, switch_to_straight_line }, when)
  if (method === "units_of_production") {
    Arg.unused({ years, first_year_months }, when)
    const [made, capacity] = [Arg.needed("units", units, when), Arg.needed("total_units", total_units, when)]
    if (Rational.sum(made).compare(capacity) > 0) note("Units beyond total_units were not depreciated.")
    return Methods.unitsOfProduction(args, made, capacity)
  }
  Arg.unused({ units, total_units }, when)
  const life = { years: Arg.needed("years", years, when), firstYear: first_year_months?.div(12) ?? Rational.ONE }
  if (method === "straight_line") return Methods.straightLine(args, life)
  if (method === "sum_of_years") {
    if (life.years.isInteger()) return Methods.sumOfYears(args, life)
    throw invalid("sum_of_years needs a life of whole years.", "Round years, or use another method.", "years")
  }
  if (rate_percent) Arg.unused({ factor }, "with rate_percent")
  const rate = rate_percent?.div(100) ?? Rational.from(factor ?? 2).div(life.years)
  const charges = Methods.decliningBalance(args, life, rate, switch_to_straight_line === true)
  if (Rational.sum(charges).compare(args.cost.sub(args.salvage)) < 0) {
    note(say("aboveSalvage"))
  }
  return charges
}

export const depreciation: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "depreciation",
  toolset: "finance",
  description:
    "An asset's depreciation schedule: straight line, declining balance, sum of the years' digits or units of production. result is the charge for `year`.",
  title: { en: "Depreciation", de: "Abschreibung", zh: "折旧" },
  summary: {
    en: "An asset's cost spread over its life, with its book value year by year.",
    de: "Die Kosten eines Anlageguts, verteilt über die Nutzungsdauer, mit dem Buchwert jedes Jahres.",
    zh: "把资产成本分摊到使用年限内，并给出每年的账面价值。",
  },
  formula:
    "straight_line: (cost − salvage) / n\ndeclining_balance: book value × factor / n\nsum_of_years: (cost − salvage) × (n − year + 1) / (n × (n + 1) / 2)\nunits_of_production: (cost − salvage) × units / total_units\nn = years",
  conventions: [
    "Each year's charge is its exact value rounded, and the last takes up the rounding, so the schedule adds up.",
    "declining_balance never goes below the salvage value, and like a spreadsheet's DDB may end above it. With switch_to_straight_line it reaches it, like VDB.",
    `A short first year moves the rest of the life into one more year. A life is at most ${LONGEST_LIFE} years. No tax authority's tables are built in.`,
  ],
  input,
  examples: [
    {
      args: { cost: "2400", salvage: "300", years: "10", method: "declining_balance", year: 2, limit: 3 },
      result: "384.00",
      source: "Gnumeric: DDB(2400, 300, 10, 2)",
    },
    {
      args: { cost: "30000", salvage: "7500", years: "10" },
      result: "2250.00",
      source: "Gnumeric: SLN(30000, 7500, 10)",
    },
    {
      args: { cost: "30000", salvage: "7500", years: "10", method: "sum_of_years", year: 10 },
      result: "409.09",
      source: "Gnumeric: SYD(30000, 7500, 10, 10)",
    },
  ],
  run: (args) => {
    const { cost, year, decimals } = args
    if (args.salvage.compare(cost) > 0)
      throw invalid("salvage is more than cost.", "Send a salvage value of at most cost.", "salvage")
    checkTabular(toUnits(cost, decimals))
    const exact = chargesOf(args)
    const charges = Methods.roundCharges(exact, decimals)
    const years = charges.map((charge, index) => ({
      index,
      charge,
      accumulated: Rational.sum(charges.slice(0, index + 1)),
    }))
    const [chosen, unrounded] = [years[year - 1], exact[year - 1]]
    if (chosen === undefined || unrounded === undefined) {
      throw invalid(`The schedule ends with year ${years.length}.`, `Send a year from 1 to ${years.length}.`, "year")
    }
    if (!chosen.charge.equals(unrounded.roundTo(decimals))) note(say("roundingTakenUp"))
    const rowOf = ({ index, charge, accumulated }: typeof chosen): Row => ({
      year: String(index + 1),
      depreciation: printFixed(charge, decimals),
      accumulated: printFixed(accumulated, decimals),
      book_value: printFixed(cost.sub(accumulated), decimals),
    })
    const { depreciation: result, book_value } = rowOf(chosen)
    const schedule = pageOf(years, args).map(rowOf)
    return {
      result,
      details: {
        unrounded: print(unrounded),
        book_value,
        total_depreciation: printFixed(Rational.sum(charges), decimals),
        schedule,
      },
    }
  },
})
