/** Printing the many figures of one statistics reply. */
import { DEFAULT_DIGITS, print, printed, Real, type RealLike } from "../../numeric/index.js"

/** About 100 digits. Twenty whole numbers of 4,000 digits would not fit in a reply. */
const LONGEST_WHOLE_BITS = 333

export const FIGURES =
  "details.exact is about the result. Every other figure is also exact, or correctly rounded to 34 digits or to precision."

/** The figures as text. One that is undefined for this data is left out. */
export type Printed<Figures> = {
  readonly [Name in keyof Figures]: undefined extends Figures[Name] ? string | undefined : string
}

export const figure = (value: RealLike, precision: number | undefined): string => {
  const { rational } = Real.from(value)
  const isLong = rational?.isInteger() === true && rational.bits > LONGEST_WHOLE_BITS
  return print(value, precision ?? (isLong ? DEFAULT_DIGITS : undefined))
}

/** Prints each figure. A count, given as a `number` or a `bigint`, is never rounded. */
export const figures = <Figures extends Readonly<Record<string, RealLike | undefined>>>(
  values: Figures,
  precision: number | undefined,
): Printed<Figures> =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, figure(value, typeof value === "object" ? precision : undefined)]],
    ),
  ) as Printed<Figures>

/** Several values as one result, "[1, 2]", which is exact if they all are. */
export const listAnswer = (
  values: ReadonlyArray<RealLike>,
  precision: number | undefined,
): {
  readonly result: string
  readonly texts: ReadonlyArray<string>
  readonly details: { readonly exact: boolean }
} => {
  const all = values.map((value) => printed(value, precision))
  const texts = all.map(({ text }) => text)
  return { result: `[${texts.join(", ")}]`, texts, details: { exact: all.every(({ exact }) => exact) } }
}
