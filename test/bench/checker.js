/** How fast check_math reads, and that ten times the text takes about ten times the time. */
import { readFileSync } from "node:fs"
import { here, inTurn, printTable, program, startStdio, timed } from "./harness.js"

const read = (path) => readFileSync(here(path), "utf8")
const sized = (text, bytes) => text.repeat(Math.ceil(bytes / text.length)).slice(0, bytes)

const drafts = read("../checker/fixtures/drafts.md")
  .replace(/«[^|»]*\|([^»]*)»/g, "$1")
  .replaceAll("%%%%%", "")
const workloads = [
  ["A manual", 100_000, read("../../docs/worksheets.md") + read("../../docs/http.md")],
  ["Drafts full of figures", drafts.length / 2, drafts.slice(0, drafts.length / 2)],
  [
    "Figures in sentences",
    5_000,
    read("../checker/fixtures/figures.md")
      .replace(/[«»]|%%%%%/g, "")
      .slice(0, 5_000),
  ],
  ["One table", 5_000, "Desk\t12\t$4.25\t$51.00\nLamp\t7\t$9.10\t$63.70\nMat\t31\t$2.35\t$72.85\n"],
  ["One line of sums", 10_000, "Then 12 × 34 + 5 = 413 more. "],
]

const server = await startStdio([program])
const rows = []
for (const [work, size, text] of workloads) {
  const texts = [sized(text, size), sized(text, 10 * size)]
  const [small, large] = await inTurn(
    7,
    texts.map((text) => () => timed(() => server.call("check_math", { text }))),
  )
  const { confirmed } = (await server.call("check_math", { text: texts[1] })).structuredContent.details
  const megabytes = Buffer.byteLength(texts[1]) / 1e6
  rows.push([work, megabytes, confirmed, large, (1_000 * megabytes) / large, large / small])
}
await server.close()

printTable(
  "Checking a text, with transport",
  ["Text", "MB", "Confirmed", "ms", "MB a second", "Ratio to a tenth of it"],
  rows,
)
