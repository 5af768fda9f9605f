import { describe, expect, it } from "vitest"
import { calculators } from "../../src/tools/catalogue.js"
import { locales } from "../../src/tools/Tool.js"
import { call } from "../support/call.js"
import { post, resultOf, send, serve, sum, toolCall } from "./servers.js"

const replyTo = async (url, name, args) =>
  (await post(url, toolCall("run_calculator", { name, arguments: JSON.stringify(args) }))).json.result.structuredContent

// prettier-ignore
const confidential = ["ascii_decode", "ascii_encode", "case_convert", "check_digit", "check_math", "checksum", "hash", "text_codec", "text_count", "unicode_inspect"]

describe("answer_url", () => {
  it.each([...calculators.values()])("of each example of $name gives its result in every language", async (tool) => {
    const url = await serve()
    for (const { args, result } of tool.guide.examples) {
      for (const locale of locales) {
        const { source_url, answer_url } = await replyTo(url, tool.name, { ...args, locale })
        if (confidential.includes(tool.name)) expect(answer_url).toBeUndefined()
        else {
          expect(answer_url.split("?")[0]).toBe(source_url)
          expect(resultOf((await send(answer_url)).body)).toBe(result)
        }
      }
    }
  })

  it.each([
    ["describe", { values: [1.234, 2.345, "1,000.5"] }],
    ["describe", { values: ["2024", "10", "2034"] }],
    ["matrix", { op: "transpose", a: [1, "1/2", 3] }],
    ["matrix", { op: "transpose", a: [["1.234", "2 + 3"], "4 5"] }],
    ["matrix", { op: "transpose", a: [["1.234", "2.345"]] }],
    ["loan_payment", { amount: 1e6, rate: "5%", years: 10, months: null, balloon: "" }],
    ["date_diff", { start: "2024-01-01", end: "2024-03-01", include_end: true }],
    ["calculate", { sheet: "a = 2 # 100% & more\r\nb = a * 3\nb + 1" }],
  ])("of %s reads %j as the call did", async (name, args) => {
    const { answer_url } = await replyTo(await serve(), name, args)
    expect(resultOf((await send(answer_url)).body)).toBe((await call(name, args)).result)
  })

  it("survives Markdown, and the end of a sentence", async () => {
    const url = await serve()
    const { answer_url } = await replyTo(url, "basic_calculate", { expression: "(2*3)*4." })
    expect(answer_url).toBe(`${url}/en/basic_calculate?expression=%282%2A3%29%2A4%2E`)
  })

  it("is packed past 2,000 characters, and left out if it is still too long", async () => {
    const url = await serve()
    const room = 2_000 - `${url}/en/basic_calculate?expression=`.length
    const linkFor = async (length) =>
      (await replyTo(url, "basic_calculate", { expression: "1".repeat(length) })).answer_url
    expect(await linkFor(room)).toHaveLength(2_000)
    expect(await linkFor(room + 1)).toContain("?packed=")
    expect((await replyTo(url, "basic_calculate", { expression: String(7n ** 6_000n) })).answer_url).toBeUndefined()
  })

  it("is left out where no page would show the answer", async () => {
    const { json } = await post(await serve({ token: "t" }), sum, { authorization: "Bearer t" })
    expect(Object.keys(json.result.structuredContent)).toEqual(["success", "result", "details", "source_url"])
    expect(await call("basic_calculate", { expression: "1" })).not.toHaveProperty("answer_url")
  })
})
