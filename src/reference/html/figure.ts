/** A picture as inline SVG. Places are percentages, so it fills any width and its labels keep their size. */
import { extent } from "d3-array"
import { type ScaleLinear, scaleLinear } from "d3-scale"
import { area, line } from "d3-shape"
import { clip } from "../../errors/index.js"
import type { Locale } from "../../tools/Tool.js"
import { showNumber } from "../languages/index.js"
import type { Picture, Point, Series } from "../pictures/Picture.js"
import { type Content, markup } from "./markup.js"

type Scale = ScaleLinear<number, number>

const rounded = (place: number): number => Math.round(place * 100) / 100

const percent = (place: number): string => `${rounded(place)}%`

const MOST_VERTICES = 1_200

const drawn = ({ mark, points, tone, width = 1 }: Series, x: Scale, y: Scale): Content => {
  const placed = points.map(([across, up]): Point => [x(across), y(up)])
  if (mark === "dots") {
    // Points that would cover one another are drawn once.
    const apart = new Map(placed.map((point) => [`${Math.round(point[0])} ${Math.round(point[1] / 2)}`, point]))
    const radius = apart.size > 100 ? 2 : 4
    const dots = [...apart.values()].map(
      ([across, up]) => markup`<circle cx="${percent(across)}" cy="${percent(up)}" r="${radius}"/>`,
    )
    return markup`<g class="${tone} solid">${dots}</g>`
  }
  if (mark === "bars") {
    const [middle = 0] = x.domain()
    const breadth = 0.9 * (x(middle + width) - x(middle))
    const bars = placed.map(
      ([across, up]) =>
        markup`<rect x="${percent(across - breadth / 2)}" y="${percent(Math.min(up, y(0)))}" width="${percent(breadth)}" height="${percent(Math.abs(y(0) - up))}"/>`,
    )
    return markup`<g class="${tone} solid">${bars}</g>`
  }
  const every = Math.ceil(placed.length / MOST_VERTICES)
  const vertices = placed
    .filter((_, index) => index % every === 0 || index === placed.length - 1)
    .map(([across, up]): [number, number] => [rounded(across), rounded(up)])
  const under = mark !== "line" && markup`<path class="${mark}" d="${area().y0(y(0))(vertices) ?? ""}"/>`
  const top = mark !== "shade" && markup`<path class="line" d="${line()(vertices) ?? ""}"/>`
  return markup`<svg class="${tone}" viewBox="0 0 100 100" preserveAspectRatio="none">${under}${top}</svg>`
}

/** A scale over these values, unless doubles cannot tell them apart. */
const scaleOver = (values: ReadonlyArray<number>, range: Point): Scale | undefined => {
  const [low = NaN, high = NaN] = extent(values)
  if (values.some((value) => !(Math.abs(value) < 1e300))) return undefined
  if (low === high) return scaleLinear([low - (Math.abs(low) || 1), high + (Math.abs(low) || 1)], range)
  return high - low > Math.max(1e-300, Math.abs(high) * 1e-13) ? scaleLinear([low, high], range) : undefined
}

const LONGEST_CATEGORY = 40

/** Bars on their sides, whose names have room on a phone too. */
const ranking = (caption: string, categories: ReadonlyArray<string>, points: ReadonlyArray<Point>): Content => {
  const x = scaleOver([0, ...points.map(([, up]) => up)], [0, 100])
  const bars = points.map(
    ([place, up]) =>
      x &&
      markup`<span>${clip(categories[place] ?? "", LONGEST_CATEGORY)}</span><svg height="16"><rect x="${percent(Math.min(x(0), x(up)))}" width="${percent(Math.abs(x(up) - x(0)))}" height="16" rx="2"/></svg>`,
  )
  return (
    x &&
    markup`<figure><figcaption>${caption}</figcaption><div class="ranking main solid" role="img" aria-label="${caption}">${bars}</div></figure>`
  )
}

/** About how many characters of labels fit along the x axis on a phone. */
const AXIS_ROOM = 36

export const figure = (picture: Picture, locale: Locale): Content => {
  const { caption, across, edges, categories, series, isCounted = false } = picture
  if (categories) return ranking(caption, categories, series[0]?.points ?? [])
  const reach = series.flatMap(({ mark, points, width = 1 }) =>
    points.flatMap(([across]) => (mark === "bars" ? [across - width / 2, across + width / 2] : across)),
  )
  const heights = series.flatMap(({ points }) => points.map(([, up]) => up))
  const isGrounded = series.some(({ mark }) => mark !== "line" && mark !== "dots")
  const x = scaleOver(reach, [1, 99])
  const y = scaleOver(isGrounded ? [...heights, 0] : heights, [100, 0])?.nice(4)
  if (x === undefined || y === undefined) return undefined

  // Years have no thousands, so an axis that stays within four digits has none.
  const labelOn =
    (scale: Scale) =>
    (tick: number): string => {
      const text = String(Number(tick.toPrecision(14)))
      const isSmall = scale.domain().every((end) => Math.abs(end) < 10_000)
      return isSmall && Number.isInteger(tick) ? text : showNumber(text, locale).text
    }
  const [label, height] = [labelOn(x), labelOn(y)]
  const levels = y.ticks(4).filter((tick) => Number.isInteger(tick) || !heights.every(Number.isInteger))
  const longest = (ticks: ReadonlyArray<number>, text = label): number =>
    Math.max(...ticks.map((tick) => text(tick).length))
  const every = edges ? Math.ceil((edges.length * (longest(edges) + 1)) / AXIS_ROOM) : 1
  const marks =
    edges?.filter((_, index) => index % every === 0) ??
    x.ticks(longest(x.ticks(5)) > 6 ? 2 : 5).filter((tick) => !isCounted || Number.isInteger(tick))
  const grid = levels.map((tick) => {
    const at = percent(y(tick))
    return markup`<line x2="100%" y1="${at}" y2="${at}"/><text x="-6" y="${at}" dy=".35em" text-anchor="end">${height(tick)}</text>`
  })
  const axis = marks.map(
    (tick) => markup`<text x="${percent(x(tick))}" y="100%" dy="1.4em" text-anchor="middle">${label(tick)}</text>`,
  )
  const legend = series.map(({ name, tone }) => name !== undefined && markup` <span class="key ${tone}">${name}</span>`)
  // The empty first picture makes room for the labels, since the Content-Security-Policy allows no style attribute.
  return markup`<figure>
<figcaption>${caption}${legend}</figcaption>
${picture.up && markup`<p class="axis up">${picture.up}</p>`}<div class="plot"><svg width="${8 + 7.5 * Math.max(1, longest(levels, height))}" height="1" aria-hidden="true"></svg><svg role="img" aria-label="${caption}">${grid}${axis}${series.map((one) => drawn(one, x, y))}</svg></div>
${across && markup`<p class="axis">${across}</p>`}
</figure>`
}
