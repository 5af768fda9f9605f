// The built command, in real processes that share one file.
import { spawnSync } from "node:child_process"
import { cpSync, existsSync } from "node:fs"
import { dirname, join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { expect, onTestFinished, test } from "vitest"
import { connect, program, reckoner } from "../support/command.js"
import { expectIntact, open, SEPARATOR, serve, temporary } from "./support.js"

const range = (length) => Array.from({ length }, (_, at) => at)

test("four writers making 100 edits each to one pad lose none and see no error", async () => {
  const path = temporary()
  const writers = await Promise.all(range(4).map(() => serve(path)))
  // They also race to create the file.
  const [workflow_id] = await Promise.all(writers.map((writer) => writer.workflow()))
  const id = await writers[0].pad("# Log", { workflow_id })
  const edits = [
    ["append-scratchpad", {}],
    ["update-scratchpad", { mode: "insert_at_line", line_number: 2 }],
    ["update-scratchpad", { mode: "append_section", section_marker: "Log" }],
  ]
  const versions = []
  await Promise.all(
    writers.map(async (writer, who) => {
      for (const turn of range(100)) {
        const [tool, args] = edits[turn % 3]
        versions.push((await writer.ok(tool, { id, content: `w${who}e${turn}`, ...args })).details.scratchpad.version)
        if (turn % 20 === 0) expect(await writers[(who + 1) % 4].found(`w${who}e${turn}`)).toEqual([id])
      }
    }),
  )
  const written = range(4).flatMap((who) => range(100).map((turn) => `w${who}e${turn}`))
  expect((await writers[0].read(id)).match(/w\de\d+/g).sort()).toEqual(written.sort())
  expect(versions.sort((a, b) => a - b)).toEqual(range(400).map((at) => at + 2))
  expectIntact(path)
})

test.each([
  ["small", "start"],
  ["large", "filler 填充\n".repeat(40_000)],
])("a writer killed while writing a %s pad loses nothing that it acknowledged", async (_, start) => {
  const path = temporary()
  let writer = await serve(path)
  const id = await writer.pad(start)
  let stored = 0
  for (const delay of [3, 15, 60, 200]) {
    let acknowledged = stored
    let sent = stored
    const append = async () => {
      const at = sent++
      await writer.ok("append-scratchpad", { id, content: `entry${at}` })
      acknowledged = at + 1
    }
    await append()
    // These loops keep calls queued until the server dies. Their searches write to the index.
    const loops = Promise.allSettled(
      range(8).map(async () => {
        for (;;) await append().then(() => writer.found("entry0"))
      }),
    )
    await sleep(delay)
    process.kill(writer.client.transport.pid, "SIGKILL")
    for (const { reason } of await loops) expect(reason.message).toMatch(/Connection closed|Not connected/)
    writer = await serve(path)
    const [first, ...entries] = (await writer.read(id)).split(SEPARATOR)
    expect([first, entries]).toEqual([start, range(entries.length).map((at) => `entry${at}`)])
    expect(entries.length).toBeGreaterThanOrEqual(acknowledged)
    stored = entries.length
    expect([await writer.found(`entry${stored - 1}`), await writer.found(`entry${stored}`)]).toEqual([[id], []])
    expectIntact(path)
  }
})

test("piped calls take effect in the order sent, and writes are logged without their text", async () => {
  const store = open()
  const id = await store.pad("")
  const calls = range(60).flatMap((at) => [
    {
      name: "update-scratchpad",
      arguments: { id, mode: "insert_at_line", line_number: at + 1, content: `secret${at}` },
    },
    at % 2
      ? { name: "tail-scratchpad", arguments: { id, lines: 1 } }
      : { name: "search-scratchpads", arguments: { query: `secret${at}` } },
  ])
  const input = calls
    .map((params, id) => `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params })}\n`)
    .join("")
  const { stdout, stderr, status } = reckoner(["--toolsets", "scratchpad"], { input, env: { RECKONER_DB: store.path } })
  const replies = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .sort((a, b) => a.id - b.id)
  const reads = replies
    .filter(({ id }) => id % 2)
    .map(({ result }) => result.structuredContent.result.split(" ").at(-1))
  expect([status, reads]).toEqual([0, range(60).map((at) => `secret${at}`)])
  expect(stderr.match(new RegExp(`insert_at_line.* id=${id} version=\\d+`, "g"))).toHaveLength(60)
  expect(stderr).not.toContain("secret")
})

test("listing the tools makes no file, and the first call makes it in the data directory", async () => {
  const home = temporary("data")
  const client = await connect(["--toolsets", "core,scratchpad"], { XDG_DATA_HOME: home })
  onTestFinished(() => client.close())
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["basic_calculate", "update-scratchpad"]),
  )
  expect(existsSync(home)).toBe(false)
  await client.callTool({ name: "create-workflow", arguments: { name: "w" } })
  expect(existsSync(join(home, "reckoner/scratchpad.db"))).toBe(true)
})

test("a write past the system's limit on file size fails and changes nothing", async () => {
  const store = open()
  const id = await store.pad("kept")
  await store.runtime.dispose()
  const call = [
    process.execPath,
    program,
    "call",
    "append-scratchpad",
    JSON.stringify({ id, content: "x".repeat(120_000) }),
    "--db",
    store.path,
  ]
  const { stdout } = spawnSync("sh", ["-c", 'ulimit -f 100; exec "$@"', "sh", ...call], { encoding: "utf8" })
  expect(JSON.parse(stdout).error).toMatchObject({ type: "StorageError", suggestion: expect.stringContaining("space") })
  expect(await open(store.path).read(id)).toBe("kept")
  expectIntact(store.path)
})

test("without libsql the calculators work, and the scratchpad says what is missing", () => {
  const folder = dirname(temporary())
  cpSync(dirname(program), folder, { recursive: true })
  cpSync(new URL("../../package.json", import.meta.url), join(folder, "package.json"))
  const run = (...args) =>
    spawnSync(process.execPath, [join(folder, "reckoner.js"), ...args], { encoding: "utf8", env: {} }).stdout
  expect(run("eval", "0.1 + 0.2")).toBe("0.3\n")
  const { error } = JSON.parse(run("call", "list-workflows", "--db", join(folder, "pads.db")))
  expect(error).toMatchObject({ type: "StorageError", message: expect.stringContaining("libsql") })
  expect(existsSync(join(folder, "pads.db"))).toBe(false)
})
