import { Client } from "@modelcontextprotocol/sdk/client/index.js"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { beforeAll, expect, onTestFinished, test } from "vitest"
import { expectView, withViews } from "../support/views.js"
import { compileAndRun, install, run, temporaryFolder } from "./host.js"

const folder = temporaryFolder()
let tarball

beforeAll(async () => {
  tarball = join(folder, (await run("npm", ["pack", "-s", "--pack-destination", folder])).trim())
})

test("an Effect 3 app gets everything that was released, with its types", async () => {
  const host = await install(folder, "effect3", [tarball, "effect@3", "@effect/platform@0.97", "decimal.js@10"])
  await compileAndRun(host, "effect3", "reckoner-mcp")
})

test("an install that names no Effect has the command, the library and the notices", async () => {
  const host = await install(folder, "bare", [tarball])
  expect(await run("node_modules/.bin/reckoner", ["eval", "3^200 mod 7"], host)).toBe("2\n")
  writeFileSync(join(host, "orders.csv"), "item,qty\nrod,4\nnut,50\n")
  writeFileSync(join(host, "sheet.txt"), "sum(qty)")
  expect(await run("node_modules/.bin/reckoner", ["run", "--data", "orders.csv", "sheet.txt"], host)).toMatch(/│ 54\n$/)
  const client = new Client({ name: "test", version: "1" }, withViews)
  await client.connect(new StdioClientTransport({ command: join(host, "node_modules/.bin/reckoner") }))
  onTestFinished(() => client.close())
  await expectView(client)
  expect((await client.callTool({ name: "calculate", arguments: { sheet: "6 * 7" } })).structuredContent.result).toBe(
    "42",
  )
  const program = `import { Effect } from "effect"
    import { gcdLcm } from "reckoner-mcp"
    console.log((await Effect.runPromise(gcdLcm({ values: [12, 18] }))).result)`
  expect(await run("node", ["--input-type=module", "-e", program], host)).toBe("6\n")
  const notices = readFileSync(join(host, "node_modules/reckoner-mcp/dist/NOTICES"), "utf8")
  for (const name of ["effect", "@modelcontextprotocol/sdk", "zod", "moment-timezone"])
    expect(notices).toContain(readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim())
})
