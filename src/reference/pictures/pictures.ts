/** The picture that goes with an answer, where there is one. */
import { bin, extent, mean as average, range, ticks } from "d3-array"
import * as Effect from "effect/Effect"
import { stage } from "../../budget/index.js"
import { type CalculatorError, calculatorErrors, clip } from "../../errors/index.js"
import type { Sample } from "../../formulas/statistics/sample.js"
import { Rational } from "../../numeric/index.js"
import { readNumbers, readTable, type WrittenColumn } from "../../table/index.js"
import type { Success } from "../../tools/envelope.js"
import { describe } from "../../tools/statistics/describe.js"
import { distribution, distributionOf } from "../../tools/statistics/distribution.js"
import { percentile } from "../../tools/statistics/percentile.js"
import { regression } from "../../tools/statistics/regression.js"
import { detailName, words } from "../languages/index.js"
import type { Question } from "../question.js"
import { isList, isRow, type Run, withWholeTable } from "../tables.js"
import { unlessRefused } from "../unlessRefused.js"
import type { Picture, Point, Series } from "./Picture.js"

type Painter = (question: Question, answer: Success, run: Run) => Effect.Effect<Picture | undefined, CalculatorError>

const LONGEST_HEADING = 60

const doubles = ({ units, scale }: Sample): number[] => {
  const divisor = Number(scale)
  return units.map((unit) => Number(unit) / divisor)
}

/** The heading of the pasted column that holds these values. */
const headingOver = (values: ReadonlyArray<number>, texts: ReadonlyArray<string | undefined>): string | undefined => {
  const columns = texts.flatMap((text) =>
    text === undefined ? [] : (unlessRefused(() => readTable(text))?.columns ?? []),
  )
  const holdsThem = (column: WrittenColumn): boolean => {
    const { texts: distinct, codes } = column.texts()
    const read = unlessRefused(() =>
      readNumbers(
        Array.from(codes, (code) => distinct[code] ?? ""),
        { otherwise: column.decimalMark },
      ),
    )?.values.filter((one) => one !== undefined)
    return values.every(
      (value, index) => Math.abs((read?.[index]?.toNumber() ?? NaN) - value) <= Math.abs(value) * 1e-9,
    )
  }
  const heading = columns.find((column) => column.heading !== "" && holdsThem(column))?.heading
  return heading && clip(heading, LONGEST_HEADING)
}

/** What is left after each row of the whole schedule, and the running total of what it cost. */
const schedule =
  (left: string, cost: string, costName: string): Painter =>
  (question, _, run) =>
    Effect.map(withWholeTable(question, "schedule", run), (whole) => {
      const { tool, locale } = question
      const table: unknown = whole.success && whole.details["schedule"]
      const rows = isList(table) ? table.filter(isRow) : []
      if (rows.length < 2) return undefined
      let total = 0
      const remains = rows.map((row, index): Point => [index + 1, Number(row[left])])
      const costs = rows.map((row, index): Point => [index + 1, (total += Number(row[cost]))])
      const series: Series[] = [
        { mark: "area", tone: "main", name: detailName(tool, left, locale), points: remains },
        { mark: "line", tone: "second", name: detailName(tool, costName, locale), points: costs },
      ]
      return {
        caption: words[locale].pictures.schedule,
        across: detailName(tool, "period", locale),
        series,
        isCounted: true,
      }
    })

const CURVE_STEPS = 60

/** A curve is a straight line through the logarithms of x, of y or of both. Several predictors have no picture. */
const fittedLine: Painter = ({ args, locale }, { details }) =>
  Effect.map(regression.decode(args), ({ x, y, model }) => {
    if (x === undefined || y === undefined) return undefined
    const [xs, ys] = [doubles(x), doubles(y)]
    const across = model === "power" || model === "logarithmic" ? Math.log : Number
    const [up, back] = model === "power" || model === "exponential" ? [Math.log, Math.exp] : [Number, Number]
    const slope = Number(details["slope"])
    // The line goes through the means. Rounded to a few digits, its intercept could put it far from the points.
    const [xMean = 0, yMean = 0] = [average(xs.map(across)), average(ys.map(up))]
    const [low = 0, high = 0] = extent(xs)
    const steps = model === "linear" ? 1 : CURVE_STEPS
    const fitted = Array.from({ length: steps + 1 }, (_, step): Point => {
      const at = low + ((high - low) * step) / steps
      return [at, back(yMean + slope * (across(at) - xMean))]
    })
    const series: Series[] = [
      { mark: "line", tone: "second", points: fitted },
      { mark: "dots", tone: "main", points: xs.map((at, index) => [at, ys[index] ?? NaN]) },
    ]
    const pasted = [args["x"], args["y"]]
    const [xName = "x", yName = "y"] = [headingOver(xs, pasted), headingOver(ys, pasted)]
    return {
      caption: words[locale].pictures.regression,
      across: xName,
      up: yName,
      series,
      isCounted: xs.every(Number.isInteger),
    }
  })

const histogram =
  (tool: typeof describe | typeof percentile): Painter =>
  ({ args, locale }) =>
    Effect.map(tool.decode(args) as Effect.Effect<{ values: Sample }, CalculatorError>, ({ values: sample }) => {
      const values = doubles(sample)
      const [low = 0, high = 0] = extent(values)
      if (values.length < 3 || !Number.isFinite(high - low) || high - low <= Math.abs(high) * 1e-12) return undefined
      const bins = bin()(values)
      const width = Math.max(...bins.map(({ x0 = 0, x1 = 0 }) => x1 - x0))
      const points = bins.map(({ x0 = 0, length }): Point => [x0 + width / 2, length])
      const edges = [...points.map(([middle]) => middle - width / 2), (points.at(-1)?.[0] ?? 0) + width / 2]
      const series: Series[] = [{ mark: "bars", tone: "main", points, width }]
      return { caption: words[locale].pictures.histogram, across: headingOver(values, [args["values"]]), edges, series }
    })

const CURVE_POINTS = 80

const tail: Painter = ({ args, locale }, { result }) =>
  Effect.flatMap(distribution.decode(args), ({ name, function: wanted, x, mean, sd, df, df1, df2, n, p, lambda }) =>
    stage(calculatorErrors, undefined, () => {
      const parameters = Object.entries({ mean, sd, df, df1, df2, n, p, lambda }).filter(
        ([, value]) => value !== undefined,
      )
      const { pdf, quantile } = distributionOf(name, Object.fromEntries(parameters))
      const edge = wanted === "quantile" ? Number(result) : x.toNumber()
      const [least = 0, lower = 0, upper = 0, most = 0] = [1, 500, 1500, 1999].map((share) =>
        quantile(Rational.of(share, 2000)).toNumber(),
      )
      // Heavy tails are cut a few times the middle half's width away.
      const reach = 4 * (upper - lower) || Infinity
      const [first, last] = [Math.max(least, lower - reach), Math.min(most, upper + reach)]
      const spread = last - first
      if (!Number.isFinite(spread + edge)) return undefined
      // An edge far out in a tail would squeeze the curve into a spike.
      const isNear = edge > first - spread && edge < last + spread
      const [low, high] = isNear ? [Math.min(first, edge), Math.max(last, edge + spread / 20)] : [first, last]
      const isCounted = name === "binomial" || name === "poisson"
      const step = Math.max(1, Math.ceil((high - low) / CURVE_POINTS))
      const places = isCounted
        ? range(Math.ceil(low), high + 0.5, step)
        : [...ticks(low, high, CURVE_POINTS), ...(isNear ? [edge] : [])].sort((a, b) => a - b)
      // The density of chi-square or F may be infinite at 0.
      const points = places
        .filter((at) => at > 0 || (name !== "chi_square" && name !== "f"))
        .map((at): Point => [at, pdf(Rational.decimal(String(at))).toNumber()])
      const isShaded = ([at]: Point): boolean =>
        wanted === "pdf" ? at === edge : wanted !== "sf" ? at <= edge : isCounted ? at > edge : at >= edge
      const shaded = points.filter(isShaded)
      const series: Series[] = isCounted
        ? [
            { mark: "bars", tone: "faint", width: step, points: points.filter((point) => !isShaded(point)) },
            { mark: "bars", tone: "main", width: step, points: shaded },
          ]
        : [
            { mark: wanted === "pdf" ? "dots" : "shade", tone: "main", points: shaded },
            { mark: "line", tone: "main", points },
          ]
      const { density, probability } = words[locale].pictures
      return { caption: wanted === "pdf" ? density : probability, series, isCounted }
    }),
  )

const painters = new Map<string, Painter>([
  ["amortization", schedule("balance", "interest", "total_interest")],
  ["depreciation", schedule("book_value", "depreciation", "accumulated")],
  ["regression", fittedLine],
  ["describe", histogram(describe)],
  ["percentile", histogram(percentile)],
  ["distribution", tail],
])

/** A picture that would take more work than a call may do is left out. */
export const pictureOf = (question: Question, answer: Success, run: Run): Effect.Effect<Picture | undefined> => {
  const painted = painters.get(question.tool.name)?.(question, answer, run) ?? Effect.succeed(undefined)
  return Effect.orElseSucceed(painted, () => undefined)
}
