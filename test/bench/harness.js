/** What the benchmarks share: a thin stdio client, statistics and tables. */
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { createInterface } from "node:readline"
import { fileURLToPath } from "node:url"

export const here = (path) => fileURLToPath(new URL(path, import.meta.url))
export const program = here("../../dist/bin/reckoner.js")

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
export const median = (values) => quantile(values, 0.5)
export const range = (count) => Array.from({ length: count }, (_, index) => index)

/** The milliseconds that `work` takes. */
export const timed = async (work) => {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The median of each measurement, taking them in turn so that a busy moment falls on all alike. */
export const inTurn = async (rounds, measurements) => {
  const samples = measurements.map(() => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure(round))
  }
  return samples.map(median)
}

export const residentMegabytes = (pid) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024

export const stop = async (child) => {
  child.kill()
  await once(child, "exit")
}

/** Starts `node args…` as an MCP server on stdio, and shakes hands. */
export const startStdio = async (args, env = {}) => {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "ignore"], env: { ...process.env, ...env } })
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`)
  let id = 0
  const request = async (method, params) => {
    send({ id: ++id, method, params })
    const { value } = await lines.next()
    const { result, error } = JSON.parse(value ?? '{"error": {"message": "The server exited."}}')
    if (error) throw new Error(error.message)
    return result
  }
  await request("initialize", {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  })
  send({ method: "notifications/initialized" })
  /** The reply, whether or not the tool refused. */
  const attempt = (name, args) => request("tools/call", { name, arguments: args })
  const call = async (name, args) => {
    const reply = await attempt(name, args)
    if (reply.isError) throw new Error(reply.content[0].text)
    return reply
  }
  return { pid: child.pid, attempt, call, close: () => stop(child) }
}

export const figure = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 1 ? 3 : 2))

export const printTable = (title, head, rows) => {
  const line = (cells) => `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`
  console.log([`## ${title}`, "", line(head), line(head.map(() => "---")), ...rows.map(line), ""].join("\n"))
}
