/** Reading and grouping a CSV file through MCP, beside pandas in a running process. PYTHON names one that has pandas. */
import { spawn } from "node:child_process"
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { here, inTurn, printTable, program, range, residentMegabytes, startStdio, timed } from "./harness.js"

const folder = mkdtempSync(join(tmpdir(), "reckoner-tables-"))
const path = join(folder, "orders.csv")

let seed = 1
const below = (count) => (seed = (seed * 48_271) % 2_147_483_647) % count
const days = range(730).map((day) => new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10))
const regions = ["North", "South", "East", "West"]
const rowOf = (index) =>
  `${index + 1},${days[below(730)]},${regions[below(4)]},Item ${below(500)},${1 + below(20)},${((100 + below(99_900)) / 100).toFixed(2)}\n`

const peer = spawn(process.env.PYTHON ?? "/usr/bin/python3", [here("tables.py")], {
  stdio: ["pipe", "pipe", "inherit"],
})
const replies = createInterface({ input: peer.stdout })[Symbol.asyncIterator]()
const nextReply = async () => JSON.parse((await replies.next()).value)
const peerName = await nextReply()

const server = await startStdio([program, "--files", folder])
const ask = async (sheet) => (await server.call("calculate", { sheet, files: ["orders.csv"] })).structuredContent.result
await server.call("calculate", { sheet: "1" })

const rows = []
for (const count of [100_000, 500_000, 1_000_000, 2_000_000]) {
  writeFileSync(path, `order,date,region,product,qty,price\n${range(count).map(rowOf).join("")}`)
  let [result, totals] = []
  const [ours, theirs] = await inTurn(5, [
    () => timed(async () => (result = await ask("group(orders, region, total = sum(qty * price))"))),
    async () => {
      peer.stdin.write(`${path}\n`)
      const [time, found] = await nextReply()
      totals = found
      return time
    },
  ])
  for (const [region, total] of Object.entries(totals))
    if (!(Math.abs(Number(new RegExp(`${region},(.*)`).exec(result)?.[1]) - total) < 0.005))
      throw new Error(`${region} differs`)
  rows.push([
    count.toLocaleString("en"),
    statSync(path).size / 1e6,
    ours,
    theirs,
    ours / theirs,
    residentMegabytes(server.pid),
  ])
}
printTable(
  "Reading and grouping a CSV file",
  ["Rows", "MB", "Reckoner, ms", `${peerName}, ms`, "Ratio", "Resident MB"],
  rows,
)

peer.stdin.end()
await server.close()
rmSync(folder, { recursive: true })
