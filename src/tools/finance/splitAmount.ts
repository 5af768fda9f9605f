import { allocate } from "../../formulas/finance/allocate.js"
import { note } from "../../budget/index.js"
import { grouped, invalid, say } from "../../errors/index.js"
import { Rational, writeFixed } from "../../numeric/index.js"
import { pageOf, paging, type Texts } from "../answers.js"
import { exactValue } from "../../text/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { checkTabular, toUnits, wholeUnits } from "./amounts.js"

const MOST_PARTS = 10_000

/** A weight's % sign is dropped, so that "50%, 30, 20" means what it says. */
const weightCells = Arg.numberCells(
  (sent) =>
    Arg.inRange(
      Arg.readAmount(typeof sent === "string" ? sent.replace(/[%％]$/, "") : sent),
      { min: 0 },
      "a weight",
      sent,
    ),
  (figure, sent) => Arg.inRange(exactValue(figure), { min: 0 }, "a weight", sent),
  Arg.mayBeFraction,
)

const input = {
  amount: Arg.money("The total to split."),
  parts: Arg.optional(Arg.count("The number of equal shares, or people.", 1, MOST_PARTS)),
  weights: Arg.optional(
    Arg.fromTable(
      Arg.make<ReadonlyArray<Rational>, Arg.Listed<Arg.Numeric>>(
        {
          type: "array",
          items: { type: "string" },
          description: "A ratio or percentages to split by, in place of parts.",
        },
        (sent) => Arg.readList(Arg.ratioAsList(sent), weightCells, { most: MOST_PARTS }),
      ),
    ),
  ),
  tip_percent: Arg.optional(Arg.percent("A tip to add to amount first.", { min: 0 })),
  ...paging,
  decimals: Arg.decimals,
}

type Details = Texts<"total", "tip"> & {
  readonly shares: ReadonlyArray<string>
  /** Whether no share had to be rounded. */
  readonly exact: boolean
}

export const splitAmount: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "split_amount",
  toolset: "finance",
  description:
    "Splits a bill or any amount equally or by weights, with a tip if any, so that the cents add up. result lists the shares.",
  title: { en: "Split an amount", de: "Betrag aufteilen", zh: "金额分摊" },
  summary: {
    en: "Equal or weighted shares of an amount that add up to the cent.",
    de: "Gleiche oder gewichtete Anteile eines Betrags, die auf den Cent aufgehen.",
    zh: "把金额平均或按权重分摊，各份之和分毫不差。",
  },
  formula: "share = (amount + tip) × weight / Σ weights",
  conventions: [
    "Each share is rounded toward zero, and the cents left over go to the largest remainders, the earliest first. No share is a cent or more from its exact value.",
    `Weights are relative, so they need not add up to 100. The tip is rounded before the split. There may be up to ${grouped(MOST_PARTS)} shares.`,
  ],
  input,
  examples: [
    { args: { amount: "100", parts: 3 }, result: "33.34, 33.33, 33.33", source: "Python's divmod(10000, 3)" },
    {
      args: { amount: "86.40", weights: ["3", "2", "2"], tip_percent: "18" },
      result: "43.69, 29.13, 29.13",
      details: { tip: "15.55", total: "101.95" },
      source: "Python's fractions",
    },
  ],
  run: (args) => {
    const { amount, parts, tip_percent, decimals } = args
    const { name, value } = Arg.exactlyOne({ parts, weights: args.weights })
    const weights = name === "parts" ? new Array<Rational>(value).fill(Rational.ONE) : value
    const sum = Rational.sum(weights)
    if (sum.isZero()) throw invalid("Every weight is 0.", "Give at least one share a weight above 0.", "weights")
    const tip = tip_percent && toUnits(amount.mul(tip_percent).div(100), decimals)
    const total = wholeUnits("amount", amount, decimals) + (tip ?? 0n)
    checkTabular(total)
    const perWeight = sum.inverse().mul(total)
    const exact = weights.every((weight) => weight.mul(perWeight).isInteger())
    if (!exact) note(say("sharesRounded"))
    const money = (units: bigint): string => writeFixed(units, decimals)
    const shares = pageOf(allocate(total, weights), args).map(money)
    return {
      result: shares.join(", "),
      details: { shares, total: money(total), tip: tip === undefined ? undefined : money(tip), exact },
    }
  },
})
