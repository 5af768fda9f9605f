import { afterAll, beforeAll, describe, expect, test } from "vitest"
import { calculators } from "../../src/tools/catalogue.js"
import { connect, reckoner } from "../support/command.js"

describe("the default server", () => {
  let client
  beforeAll(async () => void (client = await connect()))
  afterAll(() => client.close())

  test("lists at most 14 tools in 16,000 bytes, with instructions", async () => {
    const listing = await client.listTools()
    expect(listing.tools.length).toBeLessThanOrEqual(14)
    expect(Buffer.byteLength(JSON.stringify(listing))).toBeLessThanOrEqual(16_000)
    expect(JSON.stringify(listing)).not.toMatch(/"(\$ref|\$schema|anyOf|oneOf|allOf|const|additionalProperties)"/)
    for (const { annotations } of listing.tools) {
      expect(annotations).toEqual({
        readOnlyHint: true,
        destructiveHint: false,
        idempotentHint: true,
        openWorldHint: false,
      })
    }
    expect(client.getInstructions()).toContain("find_calculator")
  })

  test("sends the envelope as text and as structured content", async () => {
    const reply = await client.callTool({ name: "basic_calculate", arguments: { expression: "0.1 + 0.2" } })
    const envelope = {
      success: true,
      result: "0.3",
      details: { expression: "0.1 + 0.2", exact: true },
      source_url: "reckoner://en/basic_calculate",
    }
    expect(reply).toEqual({ content: [{ type: "text", text: JSON.stringify(envelope) }], structuredContent: envelope })
  })

  test("sends an error with its position, which the client accepts against the output schema", async () => {
    await client.listTools()
    const reply = await client.callTool({ name: "basic_calculate", arguments: { expression: "1 / 0" } })
    expect(reply).toMatchObject({
      isError: true,
      structuredContent: { success: false, error: { type: "DivisionByZero", position: { start: 4, end: 5 } } },
    })
  })

  test.each([
    ["constructor", "Unknown tool"],
    ["basic_calc", "basic_calculate"],
    ["loan_payment", "run_calculator"],
  ])("answers the unlisted tool %s with -32602", (name, hint) =>
    expect(client.callTool({ name })).rejects.toMatchObject({ code: -32602, message: expect.stringContaining(hint) }),
  )

  test("serves the page that source_url names", async () => {
    const args = {
      name: "loan_payment",
      arguments: '{"principal": 1200, "annual_rate_percent": 0, "years": 1, "locale": "de"}',
    }
    const { structuredContent } = await client.callTool({ name: "run_calculator", arguments: args })
    const { contents } = await client.readResource({ uri: structuredContent.source_url })
    expect(contents[0].text).toMatch(/Kreditrate[^]*Formel[^]*`principal`[^]*2212\.24/)
    expect((await client.listResources()).resources).toHaveLength(calculators.size)
    expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(1)
    await expect(client.readResource({ uri: "reckoner://fr/loan_payment" })).rejects.toMatchObject({ code: -32002 })
  })
})

// test/http/command.test.ts sends each calculator's example to such a server.
test("--toolsets all lists every calculator, and --public-url gives their pages' address", async () => {
  const client = await connect(["--toolsets", "all", "--public-url", "https://calc.example/"])
  const { tools } = await client.listTools()
  expect(tools.map(({ name }) => name).sort()).toEqual(
    [...calculators.keys(), "find_calculator", "run_calculator"].sort(),
  )
  const [{ args, result }] = calculators.get("loan_payment").guide.examples
  const { structuredContent } = await client.callTool({ name: "loan_payment", arguments: args })
  expect(structuredContent).toMatchObject({ result, source_url: "https://calc.example/en/loan_payment" })
  await client.close()
})

test("RECKONER_TOOLSETS chooses the list", async () => {
  const client = await connect([], { RECKONER_TOOLSETS: "finance" })
  const names = (await client.listTools()).tools.map(({ name }) => name)
  expect([names.includes("loan_payment"), names.includes("basic_calculate")]).toEqual([true, false])
  await client.close()
})

test("piped calls are all answered before it exits, and stdout holds nothing else", () => {
  const request = (id) =>
    JSON.stringify({
      jsonrpc: "2.0",
      id,
      method: "tools/call",
      params: { name: "basic_calculate", arguments: { expression: `${id} * 2` } },
    })
  const ids = Array.from({ length: 2_000 }, (_, id) => id)
  const { status, stdout, stderr } = reckoner([], { input: ids.map(request).join("\r\n") })
  const replies = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line))
  expect(replies.map(({ id, result }) => [id, result.structuredContent.result])).toEqual(
    ids.map((id) => [id, String(2 * id)]),
  )
  expect([status, stderr]).toEqual([0, ""])
})
