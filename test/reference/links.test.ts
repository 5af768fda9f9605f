/** A link or a call means the same in every language, and so does the form that a link fills. */
import { describe, expect, it } from "vitest"
import { fromForm, fromLink, ownAddress } from "../../src/reference/question.js"
import { calculators } from "../../src/tools/catalogue.js"
import { asText } from "../../src/tools/links.js"
import { locales } from "../../src/tools/Tool.js"
import { call } from "../support/call.js"
import { sent } from "./forms.js"

const opened = (locale, name, args) =>
  fromLink(
    calculators.get(name),
    locale,
    new URLSearchParams(Object.entries(args).map(([key, value]) => [key, asText(value)])),
  )

/** The result of pressing the button on the form that a link filled. */
const sentAgain = async (locale, name, args) => {
  const fields = [...opened(locale, name, args).fields].map(([key, { typed }]) => [key, typed])
  const { result, error } = await sent(locale, name, Object.fromEntries(fields))
  return result ?? error.message
}

describe.each(locales)("in %s", (locale) => {
  it("every example's form gives its result again", async () => {
    for (const { name, guide } of calculators.values())
      for (const { args, result } of guide.examples) expect(await sentAgain(locale, name, args), name).toBe(result)
  })

  it.each([
    ["basic_calculate", { expression: "350.000" }, "350"],
    ["basic_calculate", { expression: "1,234.5 + 1.250" }, "1235.75"],
    ["basic_calculate", { expression: "2 billion" }, "2000000000"],
    ["scientific_calculator", { expression: "max(1,5)" }, "5"],
    ["scientific_calculator", { expression: "round(2.567, 2)" }, "2.57"],
    ["loan_payment", { principal: "350.000", annual_rate_percent: "6.5", years: "30" }, "2.21"],
    ["describe", { values: "1.200, 1.300" }, "1.25"],
    ["describe", { values: "1,2" }, "1.5"],
    ["describe", { values: ["1.234", "2.346"] }, "1.79"],
    ["calculate", { sheet: "m = [[1.5], [2.125]]\nm # 1.000" }, "[[1.5], [2.125]]"],
    ["calculate", { sheet: "max($1,200,25)" }, "1200"],
    ["calculate", { sheet: "dot((1,5), (2,1))" }, "7"],
    ["scientific_calculator", { expression: "abs(1,250)" }, "1250"],
    ["matrix", { op: "transpose", a: "1.125, 2\n3, 4" }, "[[1.125, 3], [2, 4]]"],
  ])("%s of %j is %s in a call, a link and the link's form", async (name, args, result) => {
    expect(await call(name, { ...args, locale })).toMatchObject({ result })
    expect(await call(name, opened(locale, name, args).args)).toMatchObject({ result })
    expect(await sentAgain(locale, name, args)).toBe(result)
  })

  it("a call takes no local notation", async () => {
    const { error } = await call("date_info", { date: "02.07.2025", locale })
    expect(error).toMatchObject({ type: "AmbiguousInput", position: { start: 0, end: 10 } })
  })
})

describe("an answer's address", () => {
  const tool = calculators.get("basic_calculate")
  const shown = (query) => fromLink(tool, "zh", new URLSearchParams(query)).fields.get("expression").typed

  it("shows the field as it was typed", () => {
    const address = ownAddress(fromForm(tool, "zh", new URLSearchParams({ expression: "35万" })))
    expect(address).toMatch(/^basic_calculate\?expression=350000&/)
    expect(shown(address.split("?")[1])).toBe("35万")
  })

  it("cannot show one number and work out another", () => {
    expect(shown({ expression: "350000", "typed.expression": "53万" })).toBe("350000")
  })
})
