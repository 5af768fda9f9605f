import { addMonths, dayNumber, fromDayNumber, writeDate } from "../../formulas/dates/calendar.js"
import { note } from "../../budget/index.js"
import { invalid, say } from "../../errors/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  birth_date: Arg.date("The date of birth."),
  as_of: Arg.date("The date on which to take the age, such as today's. Reckoner does not read the clock."),
  leap_birthday: Arg.withDefault(
    Arg.choice("When a 29 February birthday falls in other years.", ["february_28", "march_1"], {
      february_28: ["feb28"],
      march_1: ["mar1"],
    }),
    "february_28",
  ),
}

type Details = Texts<
  "years" | "months" | "days" | "total_months" | "total_days" | "next_birthday" | "days_to_next_birthday"
>

export const age: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "age",
  toolset: "dates",
  description: "Age in completed years on a given date. details has the months and days, and the next birthday.",
  title: { en: "Age", de: "Alter", zh: "年龄" },
  summary: {
    en: "How old someone is on a date, in years, months and days.",
    de: "Wie alt jemand an einem Datum ist, in Jahren, Monaten und Tagen.",
    zh: "某人在指定日期的周岁年龄，精确到年、月、日。",
  },
  formula: "age = the largest n for which birth_date + n years is not after as_of",
  conventions: [
    "A year is completed on the birthday. A month is completed on the same day of the month, or on the last day of a shorter month.",
    "Laws differ on a 29 February birthday in other years. It is 28 February unless leap_birthday is march_1.",
    "The next birthday is the first one after as_of.",
  ],
  input,
  related: [{ to: "date_diff", renames: { birth_date: "start", as_of: "end" } }],
  examples: [
    {
      args: { birth_date: "15 May 1990", as_of: "2024-03-05" },
      result: "33",
      details: { months: "9", days: "19", total_days: "12348" },
      source: "Python's dateutil.relativedelta",
    },
    {
      args: { birth_date: "2004-02-29", as_of: "2022-02-28" },
      result: "18",
      source: "Python's dateutil.relativedelta",
    },
  ],
  run: ({ birth_date, as_of, leap_birthday }) => {
    const [born, today] = [dayNumber(birth_date), dayNumber(as_of)]
    if (today < born) throw invalid(say("isBefore", "as_of", "birth_date"), "Check both dates, or swap them.", "as_of")
    const isLeapling = birth_date.month === 2 && birth_date.day === 29
    const completed = (months: number): number => {
      const date = addMonths(birth_date, months)
      return dayNumber(date) + (isLeapling && date.day === 28 && leap_birthday === "march_1" ? 1 : 0)
    }
    let months = (as_of.year - birth_date.year) * 12 + as_of.month - birth_date.month
    while (completed(months) > today) months--
    const years = Math.floor(months / 12)
    const next = completed(12 * (years + 1))
    if (isLeapling && leap_birthday === "february_28") note(say("leapBirthday"))
    return {
      result: String(years),
      details: {
        years: String(years),
        months: String(months % 12),
        days: String(today - completed(months)),
        total_months: String(months),
        total_days: String(today - born),
        next_birthday: writeDate(fromDayNumber(next)),
        days_to_next_birthday: String(next - today),
      },
    }
  },
})
