/** What a picture shows. Its numbers are doubles, which place marks and are never printed as results. */

export type Point = readonly [x: number, y: number]

export interface Series {
  /** An area has a line along its top. A bar is centred on its x. */
  readonly mark: "line" | "area" | "shade" | "dots" | "bars"
  readonly points: ReadonlyArray<Point>
  readonly tone: "main" | "second" | "third" | "faint"
  /** For the legend. */
  readonly name?: string
  /** Of a bar, in units of x. */
  readonly width?: number
}

export interface Picture {
  readonly caption: string
  /** The names of the x axis and, unless the caption is that, of the y axis. */
  readonly across?: string | undefined
  readonly up?: string
  /** Where to label the x axis, in place of round numbers: the edges of a histogram's bins. */
  readonly edges?: ReadonlyArray<number>
  /** What each point of its one series is. The bars then lie on their sides, under these names. */
  readonly categories?: ReadonlyArray<string>
  readonly series: ReadonlyArray<Series>
  /** Whether x takes only whole numbers. */
  readonly isCounted?: boolean
}
