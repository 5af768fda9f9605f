import { Decimal } from "decimal.js"
import { Effect, Either } from "effect"
import { describe, expect, test } from "vitest"
import { callTool, calculators, toDecimal } from "../../../src/index.js"
import { answer, call, refuses, result } from "../../support/call.js"

const isNumber = (value) => typeof value !== "object" && /^-?(0|[1-9]\d{0,14})(\.\d*[1-9])?$/.test(value)
const converted = (value, convert) =>
  Array.isArray(value) ? value.map((item) => converted(item, convert)) : isNumber(value) ? convert(value) : value
const withNumbersAs = (args, convert) =>
  Object.fromEntries(Object.entries(args).map(([name, value]) => [name, converted(value, convert)]))

describe("a Decimal as an argument", () => {
  test.each([...calculators.values()].map(({ name, guide }) => [name, guide.examples]))(
    "does in %s what a number does",
    async (name, examples) => {
      for (const { args } of examples) {
        const asDecimals = withNumbersAs(args, (number) => new Decimal(number))
        expect(await call(name, asDecimals)).toEqual(await call(name, withNumbersAs(args, Number)))
      }
    },
  )

  test("keeps every digit, whatever its constructor's settings", async () => {
    const Short = Decimal.clone({ precision: 2, toExpPos: 2 })
    const value = new Short("123456789012345678901234567890.5")
    expect(await result("round_number", { value })).toBe("123456789012345678901234567891")
    expect(await result("bit_operation", { op: "or", a: new Short("2e25"), b: 1 })).toBe(`2${"0".repeat(24)}1`)
  })

  test("keeps the sign of zero", async () =>
    expect(await result("number_encoding", { value: new Decimal("-0"), format: "float32" })).toMatch(/^0x80+$/))

  test("is written into answer_url", async () => {
    const call = callTool(
      calculators.get("describe"),
      { values: [new Decimal("1.5"), 2] },
      { url: "https://example.com", hasForms: true },
    )
    expect(new URL((await Effect.runPromise(call)).answer_url).searchParams.get("values")).toBe('["1.5","2"]')
  })

  test.each([
    [new Decimal("1e9000000000"), { type: "OverflowError", at: [0, 13] }],
    [new Decimal(NaN), { type: "UnknownName", at: [0, 3] }],
    [{ ...new Decimal(1), toStringTag: "[object Decimal]" }, { type: "InvalidArgument" }],
  ])("is refused when it is no number in range: %#", (value, error) =>
    refuses("round_number", { value }, { ...error, argument: "value" }),
  )

  test("is shown by its digits in a message", () =>
    refuses("round_number", { value: 1, multiple: new Decimal("-0.5") }, { type: "InvalidArgument", mentions: "-0.5" }))
})

describe("toDecimal", () => {
  test("gives the host's Decimal, with every digit", async () => {
    const Short = Decimal.clone({ precision: 2 })
    const value = Either.getOrThrow(toDecimal(await answer("basic_calculate", { expression: "2^100" }), Short))
    expect([value.constructor, value.toFixed()]).toEqual([Short, "1267650600228229401496703205376"])
  })

  test("gives the value of a typed integer, and not of its bits", async () => {
    const bits = await answer("programmer_calculate", { expression: "hex(-1)", int_type: "i8" })
    expect([bits.result, Either.getOrThrow(toDecimal(bits, Decimal)).toFixed()]).toEqual(["0xFF", "-1"])
  })

  test.each([
    ["convert_base", { value: "10", from: 10, to: 2 }, "1010"],
    ["number_format", { value: "1234", number_locale: "de-DE" }, "1.234"],
    ["fraction", { value: "2/6" }, "1/3"],
  ])("does not misread what %s writes", async (name, args, written) => {
    const text = await answer(name, args)
    expect([text.result, Either.getOrThrow(Either.flip(toDecimal(text, Decimal)))._tag]).toEqual([
      written,
      "InvalidNumber",
    ])
  })

  test.each(["true", "2024-03-05", "1/3", "[1, 2]", "1,234", "007"])("refuses %s", async (result) =>
    expect(await Effect.runPromise(Effect.flip(toDecimal({ result, details: {} }, Decimal)))).toMatchObject({
      _tag: "InvalidNumber",
    }),
  )
})
