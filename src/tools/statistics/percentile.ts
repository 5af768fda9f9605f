import { atRank, type PercentileMethod, percentileMethods, rankOf, sorted } from "../../formulas/statistics/order.js"
import type { Sample } from "../../formulas/statistics/sample.js"
import { note } from "../../budget/index.js"
import { ambiguous, quote, say } from "../../errors/index.js"
import { Rational } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { figure, figures, listAnswer } from "./figures.js"
import { oneOrSeveral, sample } from "./inputs.js"

/** The names of Hyndman and Fan's definition with this number. */
const numbered = (type: number): string[] => ["", "r", "type"].map((prefix) => `${prefix}${type}`)

const MOST_PERCENTILES = 101

/** From 0 to 100. It may be written as p95. */
const withoutP = (sent: unknown): unknown => (typeof sent === "string" ? sent.replace(/^\s*p(?=\d)/i, "") : sent)

const PERCENTILES = { min: 0, max: 100 }

/** 50,90 and 50/90 would otherwise be 50.9 and 0.55…. */
const readLonePercentile = (sent: unknown): Rational => {
  const text = Arg.readText(sent, "a percentage").trim()
  if (!/^p?\d\d?[,/]\d\d$/i.test(text))
    return Arg.inRange(Arg.readPercent(withoutP(sent)), PERCENTILES, "a percentage", sent)
  throw ambiguous(
    `${quote(text)} could be one percentile or two.`,
    "For two, put a comma and a space between them. For one, write it with a decimal point.",
  )
}

const readPercentiles = (sent: unknown): ReadonlyArray<Rational> =>
  Arg.readList(sent, Arg.percentCells(PERCENTILES, withoutP), { most: MOST_PERCENTILES })

const input = {
  values: sample("The data, in any order.", { anyOrder: true }),
  percentile: Arg.optional(
    oneOrSeveral("Which percentile, from 0 to 100: 90 for p90.", readLonePercentile, readPercentiles),
  ),
  percentiles: Arg.optional(
    Arg.make<ReadonlyArray<Rational>, Arg.Listed<Arg.Numeric>>(
      { type: "array", items: { type: "string" }, description: "In place of percentile: several, as in [50, 90, 99]." },
      readPercentiles,
    ),
  ),
  value: Arg.optional(Arg.money("In place of percentile: the value whose percentile rank is wanted.")),
  method: Arg.optional(
    Arg.choice("", percentileMethods, {
      nearest_rank: [...numbered(1), "inverted_cdf"],
      averaged_inverted_cdf: numbered(2),
      closest_observation: numbered(3),
      interpolated_inverted_cdf: numbered(4),
      hazen: numbered(5),
      weibull: numbered(6),
      linear: [...numbered(7), "inclusive", "inc", "excel", "percentile.inc"],
      median_unbiased: numbered(8),
      normal_unbiased: numbered(9),
      exclusive: ["exc", "percentile.exc"],
    }),
    "linear",
    "which is PERCENTILE.INC. exclusive is PERCENTILE.EXC",
  ),
  precision: Arg.precision,
}

type Row = Texts<"percentile" | "value" | "rank">

type Details = NumberDetails &
  Texts<"count", "method" | "rank" | "below" | "equal" | "above"> & { readonly percentiles?: ReadonlyArray<Row> }

type Answer = { readonly result: string; readonly details: Details }

const percentileRank = ({ units, scale }: Sample, value: Rational, precision: number | undefined): Answer => {
  const [count, target] = [units.length, value.mul(scale)]
  const [floor, ceiling] = [target.floor(), target.ceil()]
  const below = units.filter((unit) => unit < ceiling).length
  const equal = units.filter((unit) => unit <= floor).length - below
  if (equal > 0) note(say("tiesAsHalf"))
  const counts = figures({ count, below, equal, above: count - below - equal }, precision)
  return numberAnswer(Rational.of(100 * below + 50 * equal, count), precision, counts)
}

const several = (
  values: Sample,
  percents: ReadonlyArray<Rational>,
  method: PercentileMethod,
  precision: number | undefined,
): Answer => {
  const ordered = sorted(values)
  const ranks = percents.map((percent) => rankOf(method, percent.div(100), ordered.length))
  const { result, texts, details } = listAnswer(
    ranks.map((rank) => atRank(ordered, rank)),
    precision,
  )
  const rows = ranks.map((rank, i) => ({
    percentile: figure(percents[i] as Rational, undefined),
    value: texts[i] as string,
    rank: figure(rank, precision),
  }))
  return { result, details: { ...details, method, count: String(ordered.length), percentiles: rows } }
}

export const percentile: CalculatorTool<typeof input, Details> = defineCalculator<typeof input, Details>({
  name: "percentile",
  toolset: "statistics",
  description:
    "One or several percentiles or quartiles of a list by a named method, or the percentile rank of a value in it.",
  title: { en: "Percentile", de: "Perzentil", zh: "百分位数" },
  summary: {
    en: "The value below which a given share of the data lies, or the share that lies below a value.",
    de: "Der Wert, unter dem ein bestimmter Anteil der Daten liegt, oder der Anteil unter einem Wert.",
    zh: "求给定比例的数据所低于的数值，或某个数值的百分位排名。",
  },
  formula: [
    "With p = percentile / 100, the result is the sorted value at this rank, counted from 1 and interpolated:",
    "linear: (n − 1)p + 1      exclusive, weibull: (n + 1)p      nearest_rank: ⌈np⌉      hazen: np + 1/2",
    "median_unbiased: (n + 1/3)p + 1/3      normal_unbiased: (n + 1/4)p + 3/8",
    "percentile rank of a value = 100 × (below + equal / 2) / n",
  ].join("\n"),
  conventions: [
    "The nine types of Hyndman and Fan may also be named by number, as r1 to r9. linear is type 7, the default of R and NumPy.",
    "lower, higher, midpoint and nearest choose between the two values that linear lies between. nearest takes the even index from 0 at a tie.",
    "A rank outside the data gives the smallest or largest value, except that exclusive refuses it, as a spreadsheet does.",
    `For several percentiles, up to ${MOST_PERCENTILES}, the result lists the values in the order asked.`,
  ],
  input,
  related: [{ to: "describe", drops: ["percentile", "value", "method"] }],
  examples: [
    {
      args: { values: "15, 20, 35, 40, 50", percentile: "40" },
      result: "29",
      details: { method: "linear", rank: "2.6" },
      source: 'Python: statistics.quantiles(n=5, method="inclusive")',
    },
    {
      args: { values: "15, 20, 35, 40, 50", percentile: "40", method: "exclusive" },
      result: "26",
      source: 'Python: statistics.quantiles(n=5, method="exclusive")',
    },
    {
      args: { values: "15, 20, 35, 40, 50", percentiles: ["50", "90", "99"] },
      result: "[35, 46, 49.6]",
      source: "NumPy: percentile",
    },
  ],
  run: ({ values, percentile, percentiles, value, method, precision }) => {
    const asked = Arg.exactlyOne({ percentile, percentiles, value })
    if (asked.name === "value") {
      Arg.unused({ method }, "for a percentile rank")
      return percentileRank(values, asked.value, precision)
    }
    const [chosen, count] = [method ?? "linear", values.units.length]
    if (!(asked.value instanceof Rational)) return several(values, asked.value, chosen, precision)
    const rank = rankOf(chosen, asked.value.div(100), count)
    const result = atRank(sorted(values), rank)
    return numberAnswer(result, precision, { method: chosen, ...figures({ count, rank }, precision) })
  },
})
