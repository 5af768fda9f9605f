import type { Group } from "./row.js"

/** Spans of time, and the distances of astronomy. */
export const time: ReadonlyArray<Group> = [
  {
    source: "ISO 80000-3 and the Gregorian calendar",
    rows: [
      ["week, wk", "周 星期", "7 day"],
      ["fortnight", "", "2 week"],
      ["common year", "", "365 day"],
      ["leap year", "", "366 day"],
      ["Gregorian year", "", "365.2425 day"],
      ["Gregorian month", "", "Gregorian_year/12"],
    ],
  },
  {
    source: "International Astronomical Union: Style Manual (1989), resolutions 2012 B2, 2015 B2 and 2015 B3",
    rows: [
      ["Julian year", "", "365.25 day"],
      ["Julian month", "", "Julian_year/12"],
      ["Julian decade", "", "10 Julian_year"],
      ["Julian century", "", "100 Julian_year"],
      ["Julian millennium", "", "1000 Julian_year"],
      ["astronomical unit", "au AU", "149597870700 m"],
      ["parsec", "-pc", "648000 au/pi"],
      ["light year", "-ly 光年", "c Julian_year"],
      ["light day", "", "c day"],
      ["light hour", "", "c h"],
      ["light minute", "", "c min"],
      ["light second", "", "c s"],
      ["solar radius", "", "6.957e8 m"],
      ["solar luminosity", "", "3.828e26 W"],
    ],
  },
]
