/**
 * The slowest calls that hard input gives, under a 256 MB heap. Every call must get an answer or a typed refusal, and the
 * next call must be right. An argument, as a regular expression, narrows it to some calculators.
 */
import assert from "node:assert/strict"
import { hardCalls } from "./hardInputs.js"
import { inTurn, printTable, program, startStdio, timed } from "./harness.js"
import { startHttp } from "./httpLoad.js"

const SHOWN = Number(process.env.SHOWN ?? 8)
const HEAP = "--max-old-space-size=256"
const only = new RegExp(process.argv[2] ?? "")

const server = await startStdio([HEAP, program, "--toolsets", "all"])
const results = []
for (const [tool, label, args] of hardCalls()) {
  if (!only.test(tool)) continue
  let reply
  const time = await timed(async () => (reply = await server.attempt(tool, args)))
  const outcome = reply.structuredContent.error?.type ?? "answered"
  assert.notEqual(outcome, "InternalError", `${tool} ${label}`)
  assert.equal((await server.call("basic_calculate", { expression: "3^200 mod 7" })).structuredContent.result, "2")
  results.push({ tool, label, args, outcome, time })
}

// One slow sample may be a pause of the machine's, so the slowest are measured again, by each route.
const http = await startHttp([HEAP, program, "http", "--port", "0"])
const submit = async (tool, args) => {
  const body = new URLSearchParams(Object.entries(args).map(([name, value]) => [name, [value].flat().join("\n")]))
  const response = await fetch(`http://127.0.0.1:${http.port}/en/${tool}`, { method: "POST", body })
  assert.ok(response.status < 500)
  await response.text()
}
const rows = []
for (const { tool, label, args, outcome } of results.toSorted((a, b) => b.time - a.time).slice(0, 5 * SHOWN)) {
  const routes = [
    () => server.attempt(tool, args),
    () => server.attempt("run_calculator", { name: tool, arguments: args }),
    () => submit(tool, args),
  ]
  rows.push([
    `\`${tool}\``,
    label,
    outcome,
    ...(await inTurn(
      3,
      routes.map((route) => () => timed(route)),
    )),
  ])
}
await Promise.all([server.close(), http.close()])

printTable(
  `The slowest of ${results.length.toLocaleString("en")} hard calls (ms, with transport)`,
  ["Tool", "Sent", "Outcome", "Direct", "run_calculator", "Form"],
  rows.toSorted((a, b) => b[3] - a[3]).slice(0, SHOWN),
)
