import { describe, expect, test } from "vitest"
import { answer, call } from "../support/call.js"
import { noted, refusals, sheets, valueOf } from "./support.js"

// From Python's datetime, zoneinfo and dateutil.relativedelta.
describe("dates and times", () => {
  sheets([
    ["2026-03-05 + 90 days", "2026-06-03"],
    ["2 weeks + 2026-3-5", "2026-03-19"],
    ["2024-02-29 + 4 years", "2028-02-29"],
    ["2026-03-05 - 36 h", "2026-03-03T12:00:00"],
    ["2026-03-05 - 1.5 days", "2026-03-03T12:00:00"],
    ["2026-01-01 + 1 Julian year", "2027-01-01T06:00:00"],
    ["2026-01-31 + (0..2) months", "[2026-01-31, 2026-02-28, 2026-03-31]"],
    ["2026-03-01 - 2026-02-01", "28 day"],
    ["2026-03-07T15:00-2026-03-06T15:00", "24 h"],
    ["2026-03-07 15:00 +1440 min", "2026-03-08T15:00:00"],
    ["5pm - 9am", "8 h"],
    ["9:15 + 100 min", "10:55:00"],
    ["22:00 + 3 h - 22:00", "3 h"],
    ["154pm + 5 pm", "159 pm"],
    ["2026-03-05 < 2026-03-05 00:01", "true"],
    ["2026-03-05 12:00 UTC == 2026-03-05T07:00-05:00", "true"],
    ["max(2026-03-05, 2026-04-01)", "2026-04-01"],
  ])

  noted([
    ["2026-01-31 + 1 month", "2026-02-28", "no day 31"],
    ["2026-01-01 + 30", "2026-01-31", "as days"],
    ["22:00 + 3 h", "01:00:00", "+1 day"],
  ])

  refusals([
    ["«2026-02-30»", "InvalidArgument", "28 days"],
    ["x = «25:00»", "InvalidArgument", "not a time"],
    ["«2026-01-01 + 1.5 months»", "AmbiguousInput", "part of a month"],
    ["«2026-01-01 9:00 + 3»", "IncompatibleUnits", "45 min"],
    ["«2026-01-01 + 3 kg»", "IncompatibleUnits"],
    ["«2026-01-01 - 9:00»", "InvalidArgument", "no date"],
    ["«9:00 - 2026-01-01»", "InvalidArgument", "no date"],
    ["«9:00 + 1 month»", "InvalidArgument", "no date"],
    ["«1:30 + 2:45»", "InvalidArgument", "1 h + 30 min"],
    ["«9999-12-31 + 1 day»", "OverflowError"],
    ["«2026-01-01 + 1e30 s»", "OverflowError"],
  ])

  test("a time is shown to the nanosecond, and keeps the rest", async () => {
    expect(await answer("calculate", { sheet: "9:00 + 10/7 h" })).toMatchObject({
      result: "10:25:42.857142857",
      details: { exact: false },
    })
    const sheet = "t = 2026-01-01 9:00 + pi * 1 s\nt - 2026-01-01 9:00 to s"
    expect(await valueOf(sheet, { precision: 20 })).toBe("3.1415926535897932385 s")
  })
})

describe("a sum of durations", () => {
  sheets([
    ["2026-01-31 + (10 days + 1 month)", "2026-03-10"],
    ["2026-01-31 + 1 month 10 days", "2026-03-10"],
    ["2026-01-31 + 1 year 2 months", "2027-03-31"],
    ["term = 1 month + 10 days\n2026-01-01 - 2 * term", "2025-10-12"],
    ["2026-01-01 + (3 days + 1 year - 1 month + 2 h)", "2026-12-04T02:00:00"],
    ["2026-03-07 12:00 America/New_York + (2 h + 1 day)", "2026-03-08T14:00:00-04:00"],
    ["2026-01-01 + sum([1 day, 12 h])", "2026-01-02T12:00:00"],
    ["2026-01-01 + (1 month to days)", "2026-01-31T10:30:00"],
  ])

  refusals([["«2026-01-01 + sum([10 days, 1 month])»", "AmbiguousInput", "one after the other"]])
})

describe("zones", () => {
  sheets([
    ["2026-03-07 12:00 New York + 24 h", "2026-03-08T13:00:00-04:00"],
    ["2026-03-07 12:00 New York + 1 day", "2026-03-08T12:00:00-04:00"],
    ["2026-03-08 12:00 America/New_York - 2026-03-07 12:00 America/New_York", "23 h"],
    ["2026-03-07 3pm EST to Asia/Tokyo", "2026-03-08T05:00:00+09:00"],
    ['2026-03-07T15:00Z to "Asia/Kolkata"', "2026-03-07T20:30:00+05:30"],
    ["2026-03-07 15:00 -0700 to UTC+1", "2026-03-07T23:00:00+01:00"],
    ["2026-03-07T15:00+01:00[Europe/Berlin] + 6 months", "2026-09-07T15:00:00+02:00"],
    ["day(2026-03-07 23:00 UTC to Asia/Tokyo)", "8"],
  ])

  refusals([
    ["«2026-03-08 2:30 America/New_York»", "DomainError", "skip"],
    ["«2026-11-01 1:30 America/New_York»", "AmbiguousInput", "twice"],
    ["«2026-03-07 15:00 to UTC»", "AmbiguousInput", "which time zone"],
    ["«2026-03-07 15:00 UTC - 2026-03-01»", "AmbiguousInput", "2026-03-01 00:00 UTC"],
    ["«14:00 UTC» to Asia/Tokyo", "InvalidArgument", "no date"],
    ["«14:00 to Asia/Tokyo»", "InvalidArgument", "no date"],
  ])
})

describe("functions", () => {
  sheets([
    ["weekday(2026-03-05, [2, 3, 14, 17])", "[4, 3, 1, 5]"],
    ["edate(2026-01-31, 1 year)", "2027-01-31"],
    ["edate(2026-01-31, -1.9)", "2025-12-31"],
    ['[datedif(2001-06-20, 2003-08-15, u) for u in ["m", "d", "ym", "md", "yd"]]', "[25, 786, 1, 26, 56]"],
    ['datedif(1996-12-31, 2024-05-25, "MD")', "24"],
    ["yearfrac(2023-02-28, 2023-03-31, [0, 4]) * 360", "[31, 32]"],
    ["yearfrac(2024-06-01, 2023-06-01, 1)", "1"],
    ["yearfrac(2023-06-01, 2024-02-01, 1) * 365", "245"],
    ["yearfrac(2023-01-01, 2024-07-01, 1) * 365.5", "547"],
    ["workday(2026-12-23, [1, -3], 2026-12-24)", "[2026-12-25, 2026-12-18]"],
    ["workday(2026-12-23, 10 days)", "2027-01-06"],
    ['networkdays("Jan 31, 2026", "2026-01-01")', "-22"],
  ])

  refusals([
    ["date(«26», 1, 1)", "AmbiguousInput", "in full"],
    ["«date(9999, 13, 1)»", "OverflowError"],
    ["edate(2026-01-01, «1e9»)", "OverflowError"],
    ["edate(2026-01-01, «3 days»)", "IncompatibleUnits"],
    ["year(«45000»)", "InvalidArgument", "1899-12-30"],
    ["year(«9:00»)", "InvalidArgument", "no date"],
    ['year(«"03/04/2026"»)', "AmbiguousInput"],
    ['«datedif(2023-01-31, 2023-03-01, "MD")»', "DomainError", "edate"],
    ["weekday(2026-01-01, «4»)", "DomainError", "11"],
    ['datedif(2026-01-01, 2027-01-01, «"W"»)', "InvalidArgument"],
    ['«datedif(2027-01-01, 2026-01-01, "D")»', "DomainError"],
  ])
})

describe("a column of data", () => {
  test.each([
    ["Due,Amount\n03/04/2026,1\n25/04/2026,2", "due", "[2026-04-03, 2026-04-25]"],
    ["Due\tAmount\nMar 5, 2026\t1\n2026-03-06 9:00\t2", "due", "[2026-03-05, 2026-03-06T09:00:00]"],
    ["Start,Stop\n9:00,17:30\n8:00,4:15 PM", "sum(stop - start)", "16.75 h"],
    ["Period,Amount\n2026-03,1\n2026-04,2", "period[0]", "2026-03"],
  ])("%j", async (data, sheet, expected) => expect(await valueOf(sheet, { data })).toBe(expected))

  test("with no order of day and month is refused", async () => {
    const { error } = await call("calculate", {
      sheet: "due[1] + 1 day",
      data: "Due,Amount\n03/04/2026,1\n05/04/2026,2",
    })
    expect(error).toMatchObject({ type: "AmbiguousInput", argument: "data", position: { start: 24, end: 34 } })
  })
})
