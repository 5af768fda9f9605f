import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

const dateOf = async (date) => (await answer("date_info", { date })).details.date
const timeOf = (time) =>
  result("unix_timestamp", { time }).then((timestamp) => new Date(timestamp * 1000).toISOString())
const secondsOf = (duration) => result("duration", { duration, unit: "seconds" })

describe("dates", () => {
  test.each([
    "2024-03-25",
    "2024/3/25",
    "2024.03.25",
    "20240325",
    20240325,
    "25 March 2024",
    "Mar 25, 2024",
    "2024年3月25日",
    "25/03/2024",
    "3/25/2024",
    "25.3.2024",
    "25-MAR-2024",
    "2024-Mar-25",
    "Monday, the 25th of March, 2024",
    "Mon Mar. 25th 2024",
    " ２０２４－０３－２５\n",
    "2024-03-25 00:00:00",
    "2024-03-25T00:00:00.000Z",
  ])("%j is 25 March 2024", async (date) => expect(await dateOf(date)).toBe("2024-03-25"))

  test("equal numbers have one reading", async () => expect(await dateOf("04/04/2024")).toBe("2024-04-04"))

  test.each([
    ["03/04/2024", "AmbiguousInput", [0, 10], "2024-04-03 for 3 April, or 2024-03-04 for 4 March"],
    ["5-Mar-24", "AmbiguousInput", [0, 8], "year in full"],
    [" 30 February 2024", "InvalidArgument", [1, 17], "has 29 days"],
    ["1900-02-29", "InvalidArgument", [0, 10], "has 28 days"],
    ["2024-13-01", "InvalidArgument", [0, 10], "1 to 12"],
    ["0000-01-01", "InvalidArgument", [0, 10], "1 to 9999"],
    ["5 Marchember 2024", "InvalidArgument", undefined, "not a date"],
    ["Friday 2024-03-25", "InvalidArgument", [0, 17], "is a Monday"],
    ["2024-03-25 14:00", "InvalidArgument", [11, 16], "date alone"],
    ["-2024-03-25", "InvalidArgument", [0, 1], "date alone"],
    ["12024-03-25", "InvalidArgument", undefined, "not a date"],
    ["today", "InvalidArgument", undefined, "clock"],
  ])("%j is refused", (date, type, at, mentions) =>
    refuses("date_info", { date }, { type, at, mentions, argument: "date" }),
  )

  test.each([
    "Dec 24, 2024, Dec 25, 2024",
    "Holiday\r\nDec 24, 2024\r\nDec 25, 2024\r\n",
    "2024-12-24,2024-12-25",
    "Tue, 24 Dec, 2024; 25/12/2024",
    '["2024-12-24", "2024-12-25"]',
  ])("%j is a list of two", async (holidays) =>
    expect(await result("business_days", { start: "2024-12-23", end: "2024-12-27", holidays })).toBe("3"),
  )

  test.each([
    [["03/04/2024", "25/04/2024"], "20"],
    [["03/04/2024", "04/25/2024"], "21"],
  ])("the order of day and month in %j is decided for the whole list", async (holidays, count) =>
    expect(await result("business_days", { start: "2024-04-01", end: "2024-04-30", holidays })).toBe(count),
  )

  test.each([[["03/04/2024", "05/04/2024"]], [["03/04/2024", "25/04/2024", "04/26/2024"]]])(
    "%j has no order",
    (holidays) => refuses("business_days", { start: "2024-04-01", days: 1, holidays }, { type: "AmbiguousInput" }),
  )
})

describe("times", () => {
  test.each([
    "2024-03-10 15:00",
    "2024-03-10t15:00:00z",
    "3pm March 10 2024",
    "3 P.M. on 10 March 2024",
    "Mar 10, 2024 at 3.00pm",
    "20240310T150000Z",
    "2024年3月10日下午3点",
    "2024年3月10日 15时00分",
    "2024-03-10 20:30+0530",
    "2024-03-10 10am UTC-5",
    "2024-03-10 11am EDT",
    "2024-03-10 noon (america/sao_paulo)",
    "2024-03-10T16:00+01:00[Europe/Berlin]",
    "2024-03-10T15:00Z[Asia/Tokyo]",
    "Sun, 10 Mar 2024 15:00:00 GMT",
    "Sun Mar 10 16:00:00 2024 +0100",
    "Sun Mar 10 15:00:00 UTC 2024",
    "Sun Mar 10 12:00:00 GMT-03:00 2024",
    "Sun Mar 10 15:00:00 +0000 2024",
    "Sun Mar 10 12:00:00 -03 2024",
    "Sun Mar 10 03:00:00 PM UTC 2024",
    "Sun Mar 10 16:00:00 Europe/Berlin 2024",
    "Sun Mar 10 2024 16:00:00 GMT+0100 (Central European Standard Time)",
    "2024-03-10 24:00 in Tokyo",
    "2024-03-11 12am JST",
    "midnight 2024-03-11 +09",
  ])("%j is 15:00 UTC", async (time) => expect(await timeOf(time)).toBe("2024-03-10T15:00:00.000Z"))

  test.each([
    ["2024-03-10 25:00", [11, 16], "not a time"],
    ["2024-03-10 13pm", [11, 15], "not a time"],
    ["2024-03-10 14:60", [11, 16], "not a time"],
    ["2016-12-31 23:59:60", [11, 19], "leap seconds"],
    ["2024-03-10 1430", [11, 15], "14:30"],
    ["2024-03-10-05", [10, 13], "not a time"],
    ["3pm", undefined, "Add the date"],
  ])("%j is refused", (time, at, mentions) =>
    refuses("unix_timestamp", { time }, { type: "InvalidArgument", at, mentions, argument: "time" }),
  )
})

describe("durations", () => {
  test.each(
    [
      "PT1H30M",
      "pt90m",
      "1h30m",
      "1.5 hours",
      "1 1/2 hrs",
      "1 hour and 30 minutes",
      "1 hour, 30 min.",
      "1:30",
      "1:30:00",
      "5,400 s",
      "1小时30分钟",
      "3h - 1h 30min",
      "2:00 - 0:30",
      "an hour plus 30 min",
      "1h\r\n\r\n30 min\r\n",
      ["1h", "30 min"],
      "-1h\n150 min",
      "9am-10:30am",
      "23:00 to 0:30",
      "-90 min ago",
      "PT2H-30M",
      "-PT-2H+30M",
      "P1DT-22H-30M",
      "PT2H-PT30M",
    ].map((text) => [text]),
  )("%j is 90 minutes", async (duration) => expect(await secondsOf(duration)).toBe("5400"))

  test.each([
    ["5m", "AmbiguousInput", [0, 2], "5 min or 5 months"],
    ["1y 2m 3h", "AmbiguousInput", [3, 5], "months"],
    ["9:00-17:30", "AmbiguousInput", [4, 5], "9:00 to 17:30"],
    ["9:00 - 9:45", "AmbiguousInput", [5, 6], "minus"],
    ["90", "InvalidArgument", [0, 2], "2h 30min"],
    ["1,5 h", "InvalidArgument", [0, 3], "not a length"],
    ["1h 3 parsecs", "InvalidArgument", [3, 12], "not a length"],
    ["1h +", "InvalidArgument", [0, 4], "not a length"],
    ["1:75", "InvalidArgument", [0, 4], "not a length"],
    ["5 business days", "InvalidArgument", [0, 10], "business_days"],
  ])("%j is refused", (duration, type, at, mentions) => refuses("duration", { duration }, { type, at, mentions }))
})

describe("round trips", () => {
  const seeded = { seed: 20240305, numRuns: 400 }

  test("a date as Intl writes it reads back", () => {
    const formats = [
      ["en-US", "full"],
      ["en-US", "medium"],
      ["en-GB", "long"],
      ["en-GB", "medium"],
      ["zh-CN", "long"],
    ].map(([locale, dateStyle]) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" }))
    const dates = fc.date({ min: new Date("1600-01-01"), max: new Date("9999-12-31"), noInvalidDate: true })
    return fc.assert(
      fc.asyncProperty(dates, fc.constantFrom(...formats), async (date, format) => {
        expect(await dateOf(format.format(date))).toBe(date.toISOString().slice(0, 10))
      }),
      seeded,
    )
  })

  test("every form of a printed duration reads back", () =>
    fc.assert(
      fc.asyncProperty(fc.integer(), async (count) => {
        const { clock, words, iso } = (await answer("duration", { duration: `${count} ms` })).details
        for (const form of [clock, words, iso]) expect(await secondsOf(form)).toBe(String(count / 1000))
      }),
      { ...seeded, numRuns: 100 },
    ))
})
