import { readdirSync, readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { reckoner } from "../support/command.js"

const pages = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))]

// The values in these blocks were checked with GNU units, Python's decimal and zoneinfo, and mpmath.
const blocks = pages.flatMap((page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^```sheet\n(.*?)^```/gms), ([, block]) => [page, block]),
)

test.each(blocks)("a sheet in %s prints what the page shows: %#", (_, block) =>
  expect(reckoner(["run"], { input: block.replace(/^ +│.*\n| +│.*/gm, "") })).toMatchObject({
    status: 0,
    stdout: block,
  }),
)
