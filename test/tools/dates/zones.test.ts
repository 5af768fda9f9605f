import { describe, expect, test } from "vitest"
import { loadZones } from "../../../src/formulas/dates/zones.js"
import { answer, refuses, result } from "../../support/call.js"
import { reckoner } from "../../support/command.js"

describe("timezone_convert", () => {
  test.each([
    ["AMERICA/new york", "16:00"],
    ["ET", "16:00"],
    ["edt", "16:00"],
    ["Mountain Daylight Time", "18:00"],
    ["Pacific Time", "19:00"],
    ["Kathmandu", "06:15"],
    ["Beijing", "04:00"],
    ["utc+8", "04:00"],
    ["−03:30", "15:30"],
    ["Etc/GMT+5", "17:00"],
    ["US/Central", "17:00"],
    ["GMT", "12:00"],
  ])("a July noon in %s is %s UTC", async (from, clock) =>
    expect(await result("timezone_convert", { time: "2024-07-01 12:00", from, to: "UTC" })).toBe(
      `2024-07-01T${clock}:00+00:00`,
    ),
  )

  test.each([
    ["CST", "AmbiguousInput", "America/Chicago or Asia/Shanghai"],
    ["bst", "AmbiguousInput", "Europe/London"],
    ["EST", "AmbiguousInput", "America/New_York for the local time there, or -05:00"],
    ["Europe/Berln", "InvalidArgument", "`Europe/Berlin`"],
    ["Samoa", "AmbiguousInput", "Pacific/Apia"],
    ["East", "InvalidArgument", "IANA"],
    ["constructor", "InvalidArgument", "IANA"],
    ["ART", "InvalidArgument", "IANA"],
    ["+25:00", "InvalidArgument", "not a time zone"],
  ])("%s is refused in July", (to, type, mentions) =>
    refuses("timezone_convert", { time: "2024-07-01T12:00Z", to }, { type, mentions, argument: "to" }),
  )

  test.each([
    ["2024-11-03 1:30am", "AmbiguousInput", ["05:30", "06:30"]],
    ["2024-03-10 2:30am", "DomainError", ["06:30", "07:30"]],
  ])("each time offered for %s works as it is", async (time, type, clocks) => {
    const args = { time, from: "America/New_York", to: "UTC" }
    const { suggestion } = await refuses("timezone_convert", args, { type, argument: "time" })
    const retries = suggestion.match(/\d{4}-[\dT:-]+/g).map((time) => result("timezone_convert", { ...args, time }))
    expect((await Promise.all(retries)).map((utc) => utc.slice(11, 16))).toEqual(clocks)
  })

  test.each([
    [{ time: "2011-12-30 12:00", from: "Pacific/Apia" }, "DomainError", "time"],
    [{ time: "2024-07-01T12:00-05:00", from: "America/New_York" }, "InvalidArgument", "time"],
    [{ time: "2024-07-01", from: "Tokyo" }, "InvalidArgument", "time"],
    [{ time: "2024-07-01 12:00" }, "InvalidArgument", "from"],
  ])("%j is refused", (args, type, argument) => refuses("timezone_convert", { ...args, to: "UTC" }, { type, argument }))

  test.each([
    ["2026-12-25", "America/Vancouver", "05:00:00-07:00"],
    ["2024-07-01", "Salta", "09:00:00-03:00"],
    ["2024-07-01", "Yap", "22:00:00+10:00"],
    ["2024-07-01", "St. John's", "09:30:00-02:30"],
    ["2024-07-01", "Bogotá", "07:00:00-05:00"],
    ["1880-01-01", "New York", "07:03:58-04:56:02"],
    ["2499-12-01", "Sydney", "23:00:00+11:00"],
    ["2500-07-01", "New York", "08:00:00-04:00"],
    ["9999-03-13", "New York", "07:00:00-05:00"],
    ["9999-03-14", "New York", "08:00:00-04:00"],
    ["9999-07-01", "Sydney", "22:00:00+10:00"],
  ])("noon UTC on %s in %s is %s", async (date, to, clock) =>
    expect(await result("timezone_convert", { time: `${date}T12:00Z`, to })).toBe(`${date}T${clock}`),
  )

  test("takes the city of every IANA name that the runtime knows", async () => {
    const findZone = await loadZones()
    for (const id of Intl.supportedValuesOf("timeZone")) {
      const city = id.split("/").at(-1)
      expect(findZone(city.replaceAll("_", " ")).id.split("/").at(-1)).toBe(city)
    }
  })

  test("converts to several zones at once", async () => {
    const args = { time: "2024-03-20 3pm", from: "New York" }
    for (const to of ["London, Asia/Tokyo; UTC-7", "London\r\nTokyo\r\n-07:00\r\n", ["London", "Tokyo", "-7"]]) {
      expect(await answer("timezone_convert", { ...args, to })).toMatchObject({
        result:
          "Europe/London: 2024-03-20T19:00:00+00:00\nAsia/Tokyo: 2024-03-21T04:00:00+09:00\n-07:00: 2024-03-20T12:00:00-07:00",
        details: { zones: [{ difference: "+04:00" }, { weekday: "Thursday", day_change: "1" }, { to: "-07:00" }] },
      })
    }
    await refuses("timezone_convert", { ...args, to: "London, Ontario" }, { type: "InvalidArgument", argument: "to" })
  })

  test("names the version of the rules, if it used any", async () => {
    const notesOf = async (to) => (await answer("timezone_convert", { time: "2024-07-01T12:00Z", to })).details.notes
    expect(await notesOf("Europe/Oslo")).toEqual([expect.stringMatching(/version 20\d\d[a-z]/)])
    expect(await notesOf("+02:00")).toBeUndefined()
  })

  test("keeps the seconds of an old offset, and says when the day changes", async () =>
    expect(await answer("timezone_convert", { time: "1970-01-01T00:00Z", to: "Africa/Monrovia" })).toMatchObject({
      result: "1969-12-31T23:15:30-00:44:30",
      details: { day_change: "-1", weekday: "Wednesday" },
    }))
})

describe("unix_timestamp", () => {
  test.each([
    [{ timestamp: 1700000000123, unit: "ms" }, "2023-11-14T22:13:20.123+00:00"],
    [{ timestamp: "1700000000123456789", unit: "ns", time_zone: "Asia/Tokyo" }, "2023-11-15T07:13:20.123456789+09:00"],
    [{ timestamp: "1500", unit: "ms" }, "1970-01-01T00:00:01.5+00:00"],
    [{ timestamp: "1398048977 -0700" }, "2014-04-20T19:56:17-07:00"],
    [{ timestamp: "1398048977 +1000", time_zone: "UTC" }, "2014-04-21T02:56:17+00:00"],
    [{ timestamp: "1398048977000+05:30", unit: "ms" }, "2014-04-21T08:26:17+05:30"],
    [{ timestamp: "-0.25" }, "1969-12-31T23:59:59.75+00:00"],
    [{ time: "2023-11-14T22:13:20.123456789Z", unit: "ns" }, "1700000000123456789"],
  ])("%j is %s", async (args, expected) => expect(await result("unix_timestamp", args)).toBe(expected))

  test.each([
    [{ timestamp: "253402300800", unit: "seconds" }, "OverflowError"],
    [{ timestamp: "1398048977+1000" }, "AmbiguousInput"],
    [{ timestamp: "1/3" }, "InvalidArgument"],
    [{}, "InvalidArgument"],
  ])("%j is refused", (args, type) => refuses("unix_timestamp", args, { type, argument: "timestamp" }))
})

test.each([
  { TZ: "Pacific/Kiritimati", LC_ALL: "ar_EG.UTF-8" },
  { TZ: "America/Los_Angeles", LC_ALL: "th_TH.UTF-8" },
])("no answer depends on the host's $TZ or $LC_ALL", (env) => {
  for (const [name, args, expected] of [
    ["date_add", { date: "Mar 10, 2024 1:30am", duration: "1 hour" }, "2024-03-10T02:30:00"],
    ["timezone_convert", { time: "2024-03-20 3pm", from: "New York", to: "London" }, "2024-03-20T19:00:00+00:00"],
  ]) {
    expect(reckoner(["call", name, JSON.stringify(args)], { env }).stdout).toContain(expected)
  }
})
