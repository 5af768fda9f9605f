/** The worker pool: how long hard sheets take, how long others wait meanwhile, and what a second core adds. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js"
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js"
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { availableParallelism } from "node:os"
import { setTimeout as sleep } from "node:timers/promises"
import { hardSheets, longTable } from "../support/hardSheets.js"
import { inTurn, printTable, program, range, stop, timed } from "./harness.js"

const server = [process.execPath, "--max-old-space-size=256", program]

const connected = async (transport, end) => {
  const client = new Client({ name: "bench", version: "1" })
  await client.connect(transport)
  const ask = async (args) => (await client.callTool({ name: "calculate", arguments: args })).structuredContent
  await ask({ sheet: "1" })
  // The spare worker starts after the first sheet.
  await sleep(1_500)
  return { ask, close: () => client.close().then(end) }
}

const overStdio = ([command, ...args]) => connected(new StdioClientTransport({ command, args }))

const overHttp = async ([command, ...args]) => {
  const child = spawn(command, [...args, "http", "--port", "0"])
  const [url] = /http:\S+\/mcp/.exec((await once(child.stderr, "data"))[0])
  return connected(new StreamableHTTPClientTransport(new URL(url)), () => stop(child))
}

/** Sends the calls at once, and a small sheet every 20 ms until they have ended. */
const beside = async ({ ask }, calls) => {
  let [replies, longestWait] = [undefined, 0]
  const time = timed(async () => (replies = await Promise.all(calls.map(ask))))
  while (replies === undefined) {
    await sleep(20)
    longestWait = Math.max(longestWait, await timed(() => ask({ sheet: "6 * 7" })))
  }
  return [[...new Set(replies.map(({ error }) => error?.type ?? "answered"))].join(), await time, longestWait]
}

const loads = [
  ...Object.entries(hardSheets).map(([name, args]) => [name, [args]]),
  ...[3, 8].map((count) => [`${count} calls on 100,000 rows`, Array(count).fill(longTable)]),
]

for (const [transport, open] of Object.entries({ stdio: overStdio, HTTP: overHttp })) {
  const client = await open(server)
  const rows = []
  for (const [name, calls] of loads) rows.push([name, ...(await beside(client, calls))])
  await client.close()
  printTable(`Hard sheets on ${transport}`, ["Input", "Outcome", "Ends, ms", "A small sheet waits, ms"], rows)
}

const heavy = (index) => ({ sheet: `sum(mod(k^3 + ${index}, 97) / 7 for k in 1..40000)` })
const CALLS = 16

const sheetsPerSecond = async ({ ask }) => {
  let replies
  const time = await timed(async () => (replies = await Promise.all(range(CALLS).map((index) => ask(heavy(index))))))
  const refused = replies.find(({ error }) => error)
  if (refused) throw new Error(refused.error.message)
  return (1000 * CALLS) / time
}

if (availableParallelism() < 2 || spawnSync("taskset", ["-c", "0,1", "true"]).status !== 0) {
  console.log("Throughput needs two cores, and taskset to hold the server to them.\n")
} else {
  const clients = await Promise.all(["0", "0,1"].map((cores) => overStdio(["taskset", "-c", cores, ...server])))
  for (const client of clients) await sheetsPerSecond(client)
  const [one, two] = await inTurn(
    5,
    clients.map((client) => () => sheetsPerSecond(client)),
  )
  for (const client of clients) await client.close()
  printTable("Heavy sheets a second", ["One core", "Two cores", "Ratio"], [[one, two, two / one]])
}
