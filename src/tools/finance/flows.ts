/** The cash flows that npv and irr take. */
import { type CivilDate, dayNumber, fromDayNumber, writeDate } from "../../formulas/dates/calendar.js"
import { dated, periodic, type Timeline } from "../../formulas/finance/cashFlows.js"
import { note } from "../../budget/index.js"
import { grouped } from "../../errors/index.js"
import type { Rational } from "../../numeric/index.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"

const MOST_FLOWS = 5_000

type FlowArguments = {
  readonly cash_flows: Arg.Argument<ReadonlyArray<Rational>, Arg.Listed<Arg.Numeric>>
  readonly dates: Arg.Optional<ReadonlyArray<CivilDate>, Arg.Listed<string>>
}

/** `startsNow` says that the answer changes if the first flow is a period away. A rate of return does not. */
export const flowArguments = (startsNow: boolean): FlowArguments => ({
  cash_flows: Arg.fromTable(
    Arg.numbers("The amounts, one a period with the first now, or one for each date. Money paid out is negative.", {
      most: MOST_FLOWS,
    }),
    { periodic: { dates: "dates", startsNow } },
  ),
  dates: Arg.optional(Arg.dates("The date of each cash flow. Rates are then yearly.", { most: MOST_FLOWS })),
})

export const flowConventions: ReadonlyArray<string> = [
  "With dates, time runs from the earliest in days, 365 to a year, as in a spreadsheet's XNPV and XIRR. They may come in any order.",
  `There may be up to ${grouped(MOST_FLOWS)} cash flows.`,
]

export const timelineOf = ({ cash_flows, dates }: Decoded<FlowArguments>): Timeline => {
  if (dates === undefined) return periodic(cash_flows)
  Arg.checkPaired({ cash_flows, dates })
  const days = dates.map(dayNumber)
  const start = Math.min(...days)
  if (start !== days[0]) note(`Time was counted from the earliest date, ${writeDate(fromDayNumber(start))}.`)
  return dated(cash_flows, days, start)
}
