import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

test.each([
  ["1000", "power ratio", "dB", "30"],
  ["-40", "db", "amplitude_ratio", "0.01"],
  ["12.345", "dBm", "dBW", "-17.655"],
  ["30", "dBm", "watts", "1"],
  ["0", "dBV", "dBµV", "120"],
  ["20", "Pa", "dB SPL", "120"],
])("%s %s in %s is exactly %s", async (value, from, to, result) =>
  expect(await answer("decibel", { value, from, to })).toMatchObject({ result, details: { exact: true } }),
)

// From mpmath.
test.each([
  [{ value: "0", from: "dBm", to: "V", impedance_ohms: "50" }, "0.22360679774997896964"],
  [{ value: "0", from: "dBu", to: "V" }, "0.77459666924148337704"],
  [{ value: "0", from: "dBu", to: "dBm", impedance_ohms: "600" }, "0"],
  [{ value: "1", from: "Np", to: "dB" }, "8.685889638065036553"],
  [{ values: ["3", "4"], from: "V" }, "5"],
])("%j is %s", async (args, expected) => expect(await result("decibel", { ...args, precision: 20 })).toBe(expected))

test.each([
  [{ value: "0", from: "W", to: "dBm" }, "DomainError", "value"],
  [{ value: "-1", from: "V", to: "dBV" }, "DomainError", "value"],
  [{ value: "1", from: "MW", to: "dBm" }, "UnknownUnit", "from"],
  [{ value: "1", from: "dB", to: "W" }, "IncompatibleUnits", "to"],
  [{ value: "1", from: "V", to: "dBm" }, "InvalidArgument", "impedance_ohms"],
  [{ value: "1", from: "W", to: "dBm", impedance_ohms: "50" }, "InvalidArgument", "impedance_ohms"],
  [{ value: "1", from: "W" }, "InvalidArgument", "to"],
  [{ values: Array(201).fill("1"), from: "dB" }, "LimitExceeded", "values"],
])("call %# is refused", (args, type, argument) => refuses("decibel", args, { type, argument }))
