import type { Group } from "./row.js"

/** Fuel and energy economy. These convert reciprocally. */
export const economy: ReadonlyArray<Group> = [
  {
    source: "NIST Special Publication 811, appendix B",
    rows: [
      ["US mpg", "", "mile/US_gallon"],
      ["imperial mpg", "", "mile/imperial_gallon"],
      ["kmpl, kpl", "", "km/L"],
    ],
  },
  {
    source: "United States Environmental Protection Agency: 33.705 kWh to the gallon",
    rows: [["MPGe", "", "mile/(33.705 kWh)"]],
  },
]
