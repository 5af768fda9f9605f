import { dayNumber, fromDayNumber, weekdayNames, weekdayOf, writeDate } from "../../formulas/dates/calendar.js"
import { indexOfName } from "../../formulas/dates/spellings.js"
import { afterWorkdays, countWorkdays, type Tally } from "../../formulas/dates/workdays.js"
import { note } from "../../budget/index.js"
import { invalid, say } from "../../errors/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const WEEKEND_HINT = 'Name each day off, as in "Friday, Saturday", or send "none".'

/** Whether each day from Monday is off. */
const readWeekend = (sent: unknown): ReadonlyArray<boolean> => {
  const text = Arg.readText(Array.isArray(sent) ? sent.map((day) => Arg.readText(day)).join(",") : sent).trim()
  const off = weekdayNames.map(() => false)
  if (/^(none)?$/i.test(text)) return off
  if (text.length > 100) throw Arg.expected("days of the week", text, WEEKEND_HINT)
  for (const run of text.replace(/ *[-–] *| to /g, "-").split(/(?:[\s,;/&+]|\band\b)+/)) {
    const [first = -1, last = first, ...more] = run.split("-").map((name) => indexOfName(weekdayNames, name))
    if (first < 0 || last < 0 || more.length > 0) throw Arg.expected("days of the week", run, WEEKEND_HINT)
    for (let i = 0; i <= (last - first + 7) % 7; i++) off[(first + i) % 7] = true
  }
  if (off.every(Boolean)) throw Arg.expected("a week with a working day", text, WEEKEND_HINT)
  return off
}

const input = {
  start: Arg.date("The first day."),
  end: Arg.optional(Arg.date("The last day, to count the business days up to it.")),
  days: Arg.optional(Arg.integer("In place of end: the business days to move on from start, or back if negative.")),
  holidays: Arg.optional(Arg.dates("Dates that are not worked. None are built in.", { fewest: 0, anyOrder: true })),
  weekend: Arg.withDefault(
    Arg.make<ReadonlyArray<boolean>, string>(
      { type: "string", description: 'The days off each week, or "none".' },
      readWeekend,
    ),
    "Saturday, Sunday",
  ),
  extra_workdays: Arg.optional(
    Arg.dates("Weekend dates that are worked, such as China's make-up days.", { fewest: 0, anyOrder: true }),
  ),
}

type Details = Texts<"calendar_days" | "weekend_days" | "holidays", "weekday">

const detailsOf = ({ worked, weekend, holidays }: Tally): Details => ({
  calendar_days: String(worked + weekend + holidays),
  weekend_days: String(weekend),
  holidays: String(holidays),
})

export const businessDays: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "business_days",
  toolset: "dates",
  description:
    "Counts the working days from start to end, both included. With days in place of end, gives the date that many working days after start.",
  title: { en: "Business days", de: "Arbeitstage", zh: "工作日计算" },
  summary: {
    en: "The working days between two dates, or the date some working days away.",
    de: "Die Arbeitstage zwischen zwei Daten oder das Datum nach einer Anzahl von Arbeitstagen.",
    zh: "两个日期之间的工作日天数，或若干工作日之后的日期。",
  },
  formula: "business days = calendar days − weekend days − holidays on other days",
  conventions: [
    "Both start and end count, and the count is negative if end is earlier, as in a spreadsheet's NETWORKDAYS.",
    "With days, start itself does not count, as in WORKDAY: 1 business day after a Friday is the Monday.",
    "No holidays are built in. One that falls on a weekend, or is listed twice, is taken off once.",
  ],
  input,
  related: [{ to: "date_diff", drops: ["holidays", "weekend", "extra_workdays", "column"] }],
  examples: [
    {
      args: { start: "2024-12-23", end: "2024-12-27", holidays: ["2024-12-25"] },
      result: "4",
      source: "Gnumeric: NETWORKDAYS",
    },
    {
      args: { start: "2024-12-20", days: "10", holidays: ["2024-12-25", "2025-01-01"] },
      result: "2025-01-07",
      source: "Gnumeric: WORKDAY",
    },
  ],
  run: ({ start, end, days, holidays, weekend, extra_workdays = [] }) => {
    const goal = Arg.exactlyOne({ end, days })
    const [closed, open] = [new Set(holidays?.map(dayNumber)), new Set(extra_workdays.map(dayNumber))]
    const clash = extra_workdays.find((date) => closed.has(dayNumber(date)))
    if (clash) throw invalid(`${writeDate(clash)} is also a holiday.`, "Take it off one list.", "extra_workdays")
    if (holidays === undefined) note(say("noHolidays"))
    const calendar = { weekend, closed, open }
    if (goal.name === "end") {
      const { count, tally } = countWorkdays(dayNumber(start), dayNumber(goal.value), calendar)
      return { result: String(count), details: detailsOf(tally) }
    }
    const { day, tally } = afterWorkdays(dayNumber(start), Number(goal.value), calendar)
    const date = fromDayNumber(day)
    return { result: writeDate(date), details: { weekday: weekdayOf(date), ...detailsOf(tally) } }
  },
})
