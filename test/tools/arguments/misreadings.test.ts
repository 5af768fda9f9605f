// Input that could silently be taken for something else. The readings are model-labelled.
import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

test.each([
  ["split_amount", { amount: "1000", weights: "50/30/20" }, "500.00, 300.00, 200.00"],
  ["percentage", { op: "change", from: "5%", to: "6" }, "20"],
  // mpmath, and Python's Fraction.limit_denominator.
  ["round_number", { value: "-100*pi", significant_digits: 6, mode: "floor" }, "-314.160"],
  ["round_number", { value: "sqrt(2)/2", decimals: 4 }, "0.7071"],
  ["fraction", { value: "pi", max_denominator: "1000" }, "355/113"],
  ["fraction", { value: "sqrt(2)/2", denominator: "16" }, "11/16"],
  ["ratio", { ratio: "1920x1080" }, "16:9"],
  ["number_words", { value: "€20.50", style: "currency" }, "twenty euros and fifty cents"],
  ["polynomial_roots", { equation: "f(x) = x^2 - 4" }, "-2, 2"],
  ["geometry", { shape: "rectangle", width: "3", height: "4" }, "12"],
  ["describe", { values: "Week 12\n1\n3" }, "2"],
  ["depreciation", { cost: "1000", years: "4", switch_to_straight_line: false }, "250.00"],
])("%s %j is %s", async (tool, args, expected) => expect(await result(tool, args)).toBe(expected))

test.each([
  ["integer_repr", { value: "2^31-1", int_type: "i32" }, "XOR"],
  ["matrix", { op: "transpose", a: "1,500\n2,500" }, "separating"],
  ["loan_payment", { principal: "1000", annual_rate_percent: "6.5/100", years: "1" }, "less than 1%"],
])("%s %j has a note with %s", async (tool, args, note) =>
  expect((await answer(tool, args)).details.notes.join(" ")).toContain(note),
)

test.each([
  ["npv", { rate_percent: "10", cash_flows: "Year 0: -1000\n500" }, { type: "InvalidNumber", at: [0, 13] }],
  [
    "discount",
    { price: "80", amount_off: "20%" },
    { type: "InvalidArgument", argument: "amount_off", mentions: "_percent" },
  ],
  [
    "confidence_interval",
    { values: "1, 2", confidence_percent: "0.95" },
    { type: "InvalidArgument", mentions: "95, not 0.95" },
  ],
  ["number_words", { value: "$5", currency: "GBP" }, { type: "InvalidArgument", argument: "value" }],
  ["duration", { duration: "9:00 17:00" }, { type: "AmbiguousInput", at: [0, 10] }],
  ["duration", { duration: "9h-17h30" }, { type: "AmbiguousInput", at: [0, 8], mentions: "9:00 to 17:30" }],
  ["percentage", { op: "change", from: "5%", to: "0.5" }, { type: "AmbiguousInput", argument: "to" }],
  ["fraction", { value: "pi" }, { type: "UnsupportedOperation", mentions: "max_denominator" }],
  [
    "loan_payment",
    { principal: "1000", apr: "6%", years: "1", closing_costs: "50" },
    { type: "InvalidArgument", argument: "apr", mentions: "annual_rate_percent" },
  ],
  [
    "npv",
    { periodic_rate: "1%", cash_flows: ["-1", "2"], dates: ["2024-01-01", "2024-02-01"] },
    { type: "InvalidArgument", argument: "periodic_rate", mentions: "rate_percent" },
  ],
  ["molar_mass", { formula: "[13C]O2" }, { type: "UnsupportedOperation", at: [0, 5] }],
  ["linear_system", { equations: "2e1+e2=8; e1-e2=1" }, { type: "AmbiguousInput", at: [0, 8] }],
  [
    "percentage",
    { op: "what_percent", value: "1", whole: "4" },
    { type: "InvalidArgument", mentions: "Add part, and leave value out" },
  ],
  [
    "convert_units",
    { value: "1", from: "MB", to: "bit/s" },
    { type: "IncompatibleUnits", at: [0, 5], mentions: "length of time" },
  ],
])("%s %j is refused", (tool, args, error) => refuses(tool, args, error))

test("a list of 100,000 dates is within the limits", async () =>
  expect(
    await result("business_days", {
      start: "2024-12-23",
      end: "2024-12-27",
      holidays: Array(100_000).fill("2024-12-25"),
    }),
  ).toBe("4"))

test("a name with another number is not offered as a misspelling", async () => {
  const { suggestion } = await refuses("hash", { algorithm: "sha3", text: "" }, { type: "InvalidArgument" })
  expect(suggestion).not.toContain("`sha1`")
})
