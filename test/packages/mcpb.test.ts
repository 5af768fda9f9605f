import { getMcpConfigForManifest } from "@anthropic-ai/mcpb"
import { Client } from "@modelcontextprotocol/sdk/client/index.js"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, onTestFinished, test } from "vitest"
import { expectView, withViews } from "../support/views.js"
import { run, temporaryFolder } from "./host.js"

const folder = temporaryFolder()

test("the bundle passes the official tool, and serves a client that starts it as its manifest says", async () => {
  const [bundle, extensionPath] = [join(folder, "reckoner.mcpb"), join(folder, "unpacked")]
  await run("npm", ["run", "pack:mcpb", "--", bundle])
  await run("node_modules/.bin/mcpb", ["unpack", bundle, extensionPath])
  await run("node_modules/.bin/mcpb", ["validate", join(extensionPath, "manifest.json")])
  expect(existsSync(join(extensionPath, "NOTICES"))).toBe(true)

  const manifest = JSON.parse(readFileSync(join(extensionPath, "manifest.json"), "utf8"))
  const userConfig = { toolsets: "core,finance", files: folder }
  writeFileSync(join(folder, "orders.csv"), "qty\n2\n5\n")
  const config = await getMcpConfigForManifest({
    manifest,
    extensionPath,
    userConfig,
    systemDirs: {},
    pathSeparator: "/",
  })
  const client = new Client({ name: "test", version: "1" }, withViews)
  await client.connect(new StdioClientTransport({ ...config, cwd: folder }))
  onTestFinished(() => client.close())
  await expectView(client)
  const loan = { principal: "350000", annual_rate_percent: "6.5", years: "30" }
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("loan_payment")
  expect((await client.callTool({ name: "loan_payment", arguments: loan })).structuredContent.result).toBe("2212.24")
  const sheet = { name: "run_calculator", arguments: { name: "calculate", arguments: '{"sheet": "6 * 7"}' } }
  expect((await client.callTool(sheet)).structuredContent.result).toBe("42")
  const onFile = { name: "calculate", arguments: { sheet: "sum(orders.qty)", files: ["orders.csv"] } }
  expect((await client.callTool(onFile)).structuredContent.result).toBe("7")
})
