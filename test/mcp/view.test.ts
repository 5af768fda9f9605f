/** MCP Apps in the protocol. test/browser/view.test.ts uses the view itself. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js"
import { beforeAll, describe, expect, it, onTestFinished } from "vitest"
import { clients, startCommand } from "../http/servers.js"
import { program } from "../support/command.js"
import { expectView, withViews } from "../support/views.js"

let server

beforeAll(async () => {
  server = await startCommand()
  return () => server.stop()
})

const overStdio = async (options) => {
  const client = new Client({ name: "test", version: "1" }, options)
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [program] }))
  onTestFinished(() => client.close())
  return client
}

describe.each([
  ["stdio", overStdio],
  ...Object.entries(clients).map(([revision, connect]) => [
    `HTTP in ${revision}`,
    (options) => connect(server.url, {}, options),
  ]),
])("over %s", (_, connect) => {
  it("a host that shows views gets one, and the model gets what it would anywhere", async () => {
    const [host, other] = [await connect(withViews), await connect({})]
    await expectView(host)
    const [listed, plain] = [(await host.listTools()).tools, (await other.listTools()).tools]
    expect(listed.filter(({ _meta }) => _meta).map(({ name }) => name)).toEqual(["calculate", "check_math"])
    expect(listed.map((tool) => ({ ...tool, _meta: undefined }))).toEqual(plain)
    expect(host.getServerCapabilities().extensions).toEqual({ "io.modelcontextprotocol/ui": {} })
    expect(JSON.stringify([other.getServerCapabilities(), plain, await other.listResources()])).not.toMatch(/ui[:"]/)

    for (const [name, args] of [
      ["calculate", { sheet: "xs = [k^2 for k in 1..500]\nsum(xs)" }],
      ["calculate", { sheet: "a = 1\na / 0" }],
      ["calculate", { sheet: 5, data: { a: [] } }],
      ["calculate", {}],
      ["check_math", { text: "2 + 2 = 5" }],
    ]) {
      const [seen, unseen] = await Promise.all(
        [host, other].map((client) => client.callTool({ name, arguments: args })),
      )
      expect(seen._meta["reckoner/view"].html).toContain('id="answer"')
      expect(unseen._meta?.["reckoner/view"]).toBeUndefined()
      expect({ ...seen, _meta: undefined }).toEqual({ ...unseen, _meta: undefined })
    }
  })
})
