import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, expect, onTestFinished, test } from "vitest"
import { run } from "../cli/support.js"
import { call } from "../support/call.js"
import { connect } from "../support/command.js"

const folder = mkdtempSync(join(tmpdir(), "reckoner-docs-"))
afterAll(() => rmSync(folder, { recursive: true }))

const pages = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))]

// The values in these blocks were checked with GNU units, Python's decimal and zoneinfo, and mpmath.
const blocks = pages.flatMap((page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^```sheet\n(.*?)^```/gms), ([, block]) => [page, block]),
)

const sheetOf = (block) => block.replace(/^ +│.*\n| +│.*/gm, "")

test.each(blocks)("a sheet in %s prints what the page shows: %#", async (_, block) => {
  const path = join(folder, "sheet.txt")
  writeFileSync(path, sheetOf(block))
  expect(await run("run", path)).toMatchObject({ status: 0, stdout: block })
})

// Between them the sheets reach the parts of the language that load on demand.
test("the built command gives the same answers", async () => {
  const client = await connect()
  onTestFinished(() => client.close())
  for (const [, block] of blocks) {
    const args = { sheet: sheetOf(block) }
    const { structuredContent } = await client.callTool({ name: "calculate", arguments: args })
    expect(structuredContent).toEqual(await call("calculate", args))
  }
})
