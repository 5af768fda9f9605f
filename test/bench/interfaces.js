/**
 * Each feature through each interface, at a usual size and at ten times that. The library and the servers are warm. The
 * command starts for each call, so its time includes Node's start and code that is not yet compiled.
 */
import { Effect } from "effect"
import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { readFile } from "node:fs/promises"
import { request } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { json } from "node:stream/consumers"
import { Checker, Worksheet } from "../../dist/lib/index.js"
import { features } from "./features.js"
import { figure, inTurn, printTable, program, startStdio, timed } from "./harness.js"
import { startHttp } from "./httpLoad.js"

/** Each call is repeated for about this long, within these counts of rounds. */
const [BUDGET_MS, FEWEST_ROUNDS, MOST_ROUNDS] = [700, 3, 41]
const COMMAND_ROUNDS = 3

const folder = mkdtempSync(join(tmpdir(), "reckoner-interfaces-"))
const [FILE, path] = ["data.csv", join(folder, "data.csv")]

// A server that reads files over HTTP needs a token.
const token = randomUUID()
const stdioServer = await startStdio([program, "--files", folder])
const httpServer = await startHttp([program, "http", "--port", "0", "--files", folder], { RECKONER_TOKEN: token })

const library = async ({ sheet, data, file, text }) => {
  const files = file && [{ name: FILE, bytes: await readFile(path) }]
  const work = text ? Checker.standard.check(text) : Worksheet.standard.calculate(sheet, { data, files })
  return (await Effect.runPromise(work)).result
}

const overMcp = (call) => async (input) => {
  const { sheet, data, file, text } = input
  const reply = await (text ? call("check_math", { text }) : call("calculate", { sheet, data, files: file && [FILE] }))
  assert.ok(reply.structuredContent.success, reply.content[0].text)
  return reply.structuredContent.result
}

const post = async (name, args) => {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` }
  const sent = request(`http://127.0.0.1:${httpServer.port}/mcp`, { method: "POST", headers })
  sent.end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } }))
  const { result, error } = await json((await once(sent, "response"))[0])
  assert.ifError(error)
  return result
}

/** It takes any table as a file, and ends with 0 only for a success. */
const command = ({ sheet, data, file, text }) => {
  const args = text ? ["check"] : ["run", ...(data || file ? ["--data", path] : [])]
  const { status, stderr } = spawnSync(process.execPath, [program, ...args], { input: text ?? sheet })
  assert.equal(status, 0, String(stderr))
}

const warm = [library, overMcp(stdioServer.attempt), overMcp(post)]

/** The library's, stdio's, HTTP's and the command's times. */
const timesFor = async (input) => {
  writeFileSync(path, input.file ?? input.data ?? "")
  const results = new Set()
  const calls = warm.map((ask) => () => timed(async () => results.add(await ask(input))))
  await inTurn(1, calls)
  const round = await timed(() => inTurn(1, calls))
  const rounds = Math.max(FEWEST_ROUNDS, Math.min(Math.floor(BUDGET_MS / round), MOST_ROUNDS))
  const times = await inTurn(rounds, calls)
  assert.equal(results.size, 1, "The interfaces disagree")
  return [...times, ...(await inTurn(COMMAND_ROUNDS, [() => timed(() => command(input))]))]
}

try {
  const rows = []
  for (const [feature, size, inputOf] of features) {
    const [usual, large] = [await timesFor(inputOf(size)), await timesFor(inputOf(10 * size))]
    const pairs = usual.map((time, place) => `${figure(time)} / ${figure(large[place])}`)
    rows.push([feature, size.toLocaleString("en"), ...pairs, large[0] / usual[0]])
  }
  printTable(
    "Features through each interface (ms for n / for 10n)",
    ["Feature", "n", "Library", "stdio", "HTTP", "Command", "Library, 10n over n"],
    rows,
  )
} finally {
  await Promise.all([stdioServer.close(), httpServer.close()])
  rmSync(folder, { recursive: true })
}
