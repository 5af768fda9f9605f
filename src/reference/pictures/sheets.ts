/** The pictures of a worksheet: its models, its tables, and its last list of numbers. */
import type { Cell, Layout, Row, RowValue } from "../../language/encode/Row.js"
import type { Locale } from "../../tools/Tool.js"
import type { Plot, Samples } from "../../values/index.js"
import { showUnits, words } from "../languages/index.js"
import type { Picture, Point, Series } from "./Picture.js"

const MOST_PICTURES = 4
const FEWEST_POINTS = 3
const MOST_BARS = 60
const MOST_CATEGORIES = 24

const titled = ({ name, unit }: Omit<Samples, "values">, locale: Locale): string =>
  unit === "" ? name : name === "" ? showUnits(unit, locale) : `${name} (${showUnits(unit, locale)})`

const pointsOf = (x: Samples, y: Samples): Point[] => y.values.map((up, index) => [x.values[index] ?? NaN, up])

const rises = ({ values }: Samples): boolean => values.every((value, index) => value > (values[index - 1] ?? -Infinity))

/** Values over their places in a list, or over others that rise. Bars need even steps. */
const ofSeries = (x: Samples | undefined, y: Samples, count: number, locale: Locale): Picture => {
  const points = pointsOf(x ?? { name: "", unit: "", values: y.values.map((_, index) => index) }, y)
  const steps = new Set(points.slice(1).map(([across], index) => across - (points[index]?.[0] ?? 0)))
  const [width = 1] = steps
  const mark = points.length <= MOST_BARS && steps.size === 1 ? "bars" : "line"
  return {
    caption:
      (titled(y, locale) || words[locale].value) +
      (count > points.length ? words[locale].pictures.first(points.length) : ""),
    across: x ? titled(x, locale) : words[locale].pictures.place,
    series: [{ mark, tone: "main", width, points }],
    isCounted: points.every(([across]) => Number.isInteger(across)),
  }
}

const TONES = ["main", "second", "third"] as const

const ofPlot = ({ x, curves, points }: Plot, locale: Locale): Picture => {
  const series = curves.map((y, place): Series => ({
    mark: "line",
    tone: TONES[points ? 1 : place] ?? "faint",
    points: pointsOf(x, y),
    ...(curves.length > 1 && { name: y.name }),
  }))
  if (points) series.push({ mark: "dots", tone: "main", points: pointsOf(...points) })
  const caption = titled({ name: curves.map(({ name }) => name).join(", "), unit: curves[0]?.unit ?? "" }, locale)
  return { caption, across: titled(x, locale), series }
}

const samplesOf = (name: string, cells: ReadonlyArray<Cell>): Samples | undefined => {
  const [unit = "", values] = [cells[0]?.unit, cells.map(({ text }) => Number(text))]
  const isNumeric = cells.every((cell) => cell.kind === "number" && cell.unit === unit) && values.every(Number.isFinite)
  return isNumeric ? { name, unit, values } : undefined
}

/** A table's keys are the fewest first columns that tell its rows apart. The chart is of the first numbers after them. */
const ofTable = (
  { name }: RowValue,
  { headings, rows, count }: Layout & { kind: "table" },
  locale: Locale,
): Picture | undefined => {
  const columns = (rows[0] ?? []).map((_, place) =>
    samplesOf(
      headings?.[place] ?? (place === 0 ? "" : (name ?? words[locale].value)),
      rows.flatMap((row) => row[place] ?? []),
    ),
  )
  const labelsOf = (width: number): string[] =>
    rows.map((row) =>
      row
        .slice(0, width)
        .map(({ text }) => text)
        .join(" · "),
    )
  const width = columns.findIndex((_, place) => place > 0 && new Set(labelsOf(place)).size === rows.length)
  const [x, y] = [columns[0], columns.slice(width).find(Boolean)]
  // A matrix has no keys.
  if (width < 0 || y === undefined || rows.length < 2 || (x && headings === undefined)) return undefined
  if (x && width === 1 && rises(x) && rows.length >= FEWEST_POINTS) return ofSeries(x, y, count, locale)
  if (count > MOST_CATEGORIES || x?.values.every(Number.isInteger) === false) return undefined
  const categories = labelsOf(width)
  const points = y.values.map((up, index): Point => [index, up])
  return { caption: titled(y, locale), categories, series: [{ mark: "bars", tone: "main", points }] }
}

const listIn = ({ name = "", layout }: RowValue): Samples | undefined =>
  layout?.kind === "list" && layout.samples && layout.count >= FEWEST_POINTS ? { name, ...layout.samples } : undefined

/** The last few rows and values that have a picture, each with it. */
export const sheetPictures = (rows: ReadonlyArray<Row>, locale: Locale): ReadonlyMap<Row | RowValue, Picture> => {
  const values = rows.flatMap((row) => row.values)
  const lists = values.filter(listIn)
  const hasModel = rows.some(({ plot }) => plot)
  const pictureOf = (value: RowValue): Picture | undefined => {
    const { layout } = value
    if (layout?.kind === "table") return ofTable(value, layout, locale)
    const y = value === lists.at(-1) && !hasModel ? listIn(value) : undefined
    if (y === undefined || layout?.kind !== "list") return undefined
    // The axis is named, so that nobody takes the pairing for something that the sheet said.
    const x = lists
      .filter((other) => other.name !== undefined && other.name !== value.name)
      .flatMap((other) => (other.layout?.kind === "list" && other.layout.count === layout.count && listIn(other)) || [])
      .find(rises)
    return ofSeries(x, y, layout.count, locale)
  }
  const pictured = rows.flatMap((row): Array<readonly [Row | RowValue, Picture]> =>
    row.plot
      ? [[row, ofPlot(row.plot, locale)]]
      : row.values.flatMap((value) => {
          const picture = pictureOf(value)
          return picture ? [[value, picture] as const] : []
        }),
  )
  return new Map(pictured.slice(-MOST_PICTURES))
}
