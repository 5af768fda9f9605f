/** The shapes that many calculators answer in. */
import { type Encoded, encodeNumber, type NumberDetails } from "../engines/index.js"
import { note } from "../budget/index.js"
import { say } from "../errors/index.js"
import { print, printFixed, type RealLike } from "../numeric/index.js"
import * as Arg from "./arguments/core.js"

export type { NumberDetails }

/** Details that are text: those that are always there, and those that may be left out. */
export type Texts<Always extends string, Sometimes extends string = never> = Readonly<Record<Always, string>> & {
  readonly [Name in Sometimes]?: string | undefined
}

/** A correctly rounded number, with the details that say whether it is exact, and then these others. */
export const numberAnswer = <D = unknown>(
  value: RealLike,
  precision?: number,
  others?: D,
): Encoded<NumberDetails & D> => {
  const { result, details } = encodeNumber(value, precision)
  return { result, details: { ...details, ...(others as D) } }
}

export type MoneyDetails = {
  /** The result before it was rounded to money, to 34 digits. */
  readonly unrounded: string
}

/** An amount rounded to `decimals`, ties away from zero, with its trailing zeros, and then these other details. */
export const moneyAnswer = <D>(amount: RealLike, decimals: number, details: D): Encoded<MoneyDetails & D> => ({
  result: printFixed(amount, decimals),
  details: { unrounded: print(amount), ...details },
})

/** The arguments of a calculator that returns a table. */
export const paging: {
  readonly offset: Arg.Defaulted<number, number | string>
  readonly limit: Arg.Defaulted<number, number | string>
} = {
  offset: Arg.withDefault(Arg.count("Rows of the table to skip.", 0, 1_000_000), 0),
  limit: Arg.withDefault(Arg.count("Rows of the table to return.", 0, 1_200), 24),
}

/** The rows that were asked for, with a note on how to read on if there are more. */
export const pageOf = <Row>(
  rows: ReadonlyArray<Row>,
  { offset, limit }: { readonly offset: number; readonly limit: number },
): ReadonlyArray<Row> => {
  const page = rows.slice(offset, offset + limit)
  const next = offset + page.length
  if (next < rows.length)
    note(say("moreRows", String(rows.length), String(next), `The table shows ${page.length} of ${rows.length} rows`))
  else if (page.length === 0 && offset > 0) note(`The table has only ${rows.length} rows, so this page is empty.`)
  return page
}
