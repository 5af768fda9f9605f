/** Cancellation, backpressure and oversized lines on stdio. */
import { Effect, Layer, Logger } from "effect"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { Calculator } from "../../src/Calculator.js"
import { countValues } from "../../src/tools/jsonSize.js"
import { connect, reckoner } from "../support/command.js"
import { handshake, makeProbe, request, serveStreams, settle } from "./streams.js"

const cancel = (requestId) => ({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } })

describe("a cancelled call", () => {
  it("is interrupted if it runs, never starts if it waits, gets no answer and logs nothing", async () => {
    const [{ tools, call, started, interrupted, release }, logs] = [makeProbe(), []]
    const logger = Logger.replace(
      Logger.defaultLogger,
      Logger.make(({ message }) => logs.push(message)),
    )
    const { send, ask } = await serveStreams(tools, Layer.merge(Calculator.layer, logger))
    send(call("running", { hold: true }))
    await vi.waitFor(() => expect(started).toEqual(["running"]))
    send(call("waiting"), cancel("waiting"), cancel("running"), cancel("unknown"))
    await vi.waitFor(() => expect(interrupted).toEqual(["running"]))
    release()
    expect((await ask(call("next"))).id).toBe("next")
    expect([started, logs]).toEqual([["running", "next"], []])
  })

  it("is left out of its batch", async () => {
    const { tools, call } = makeProbe()
    const { send, ask, next } = await serveStreams(tools)
    await ask(handshake("2025-03-26"))
    send([call("a"), call("b")], cancel("a"))
    expect((await next()).map(({ id }) => id)).toEqual(["b"])
  })

  it("deletes no scratchpad", async () => {
    const folder = mkdtempSync(join(tmpdir(), "reckoner-"))
    const client = await connect(["--toolsets", "scratchpad", "--db", join(folder, "pads.db")])
    onTestFinished(() => client.close().then(() => rmSync(folder, { recursive: true })))
    const use = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent
    const workflow_id = (await use("create-workflow", { name: "w" })).details.workflow.id
    const { id } = (await use("create-scratchpad", { workflow_id, title: "t", content: "kept" })).details.scratchpad
    // One write, so that the server reads both at once.
    const deletion = request("d", "tools/call", { name: "delete-scratchpad", arguments: { id } })
    client.transport._process.stdin.write(`${JSON.stringify(deletion)}\n${JSON.stringify(cancel("d"))}\n`)
    expect((await use("get-scratchpad", { id })).result).toBe("kept")
  })
})

it("a defect is logged and answered", async () => {
  const logs = []
  const logger = Logger.replace(
    Logger.defaultLogger,
    Logger.make(({ message }) => logs.push(...message)),
  )
  const broken = { ...makeProbe().tools[0], handle: () => Effect.die("bug"), inputSchema: () => JSON.parse("") }
  const { ask } = await serveStreams([broken], Layer.merge(Calculator.layer, logger))
  expect((await ask(request(1, "tools/call", { name: "probe" }))).result.structuredContent.error.type).toBe(
    "InternalError",
  )
  expect((await ask(request(2, "tools/list"))).error.code).toBe(-32603)
  expect(logs).toEqual(["probe has a defect", "tools/list met a defect"])
})

describe("backpressure", () => {
  it("a client that does not read stops the calls and the reading, and later gets every answer", async () => {
    const { tools, call, started } = makeProbe()
    const { send, next, input } = await serveStreams(tools)
    const names = Array.from({ length: 50 }, (_, index) => `call ${index}`)
    send(...names.slice(0, 25).map((name) => call(name, { size: 50_000 })))
    await settle()
    for (const name of names.slice(25)) send(call(name))
    await settle()
    expect(started).toEqual(["call 0"])
    expect(input.readableLength).toBeGreaterThan(0)
    for (const name of names) expect((await next()).id).toBe(name)
  })

  it("reading stops while unanswered calls fill their memory", async () => {
    const { tools, call, started, release } = makeProbe()
    const { send, next } = await serveStreams(tools)
    send(call("large", { hold: true, padding: " ".repeat(2 ** 24) }))
    send(call("small"))
    await settle()
    expect(started).toEqual(["large"])
    release()
    expect([(await next()).id, (await next()).id]).toEqual(["large", "small"])
  })

  it("a client that closes the pipe has its calls dropped", async () => {
    const { tools, call, started, interrupted } = makeProbe()
    const { send, output } = await serveStreams(tools)
    send(call("running", { hold: true }))
    await vi.waitFor(() => expect(started).toEqual(["running"]))
    output.destroy(new Error("EPIPE"))
    await vi.waitFor(() => expect(interrupted).toEqual(["running"]))
  })
})

describe("a line", () => {
  it("that is malformed or too long gets an error, and the next is answered", async () => {
    const { input, next } = await serveStreams()
    const ping = Buffer.from('{"jsonrpc":"2.0","id":"中","method":"ping"}')
    const long = " ".repeat(2 ** 25)
    const chunks = ["not json\n\n[1]\n", long, "1\n", '{"params":{"id":1,"a":"', long, '"},"id":"last"}\n']
    for (const chunk of [...chunks, ping.subarray(0, 24)]) input.write(chunk)
    input.end(ping.subarray(24))
    for (const expected of [-32700, -32600, -32600, "last", "中"]) {
      const { id, error } = await next()
      expect(id ?? error.code).toBe(expected)
    }
  })

  it("of tiny values is refused with its id, in a 256 MB heap", () => {
    const tiny = `[${"{},".repeat(5_000_000)}{}]`
    const params = (name, args) => `"method":"tools/call","params":{"name":"${name}","arguments":${args}}`
    const input = [
      `{"jsonrpc":"2.0","id":"first",${params("basic_calculate", tiny)}}`,
      `{${params("basic_calculate", tiny)},"jsonrpc":"2.0","id":2}`,
      `{"jsonrpc":"2.0","id":3,${params("run_calculator", `{"name":"describe","arguments":"${tiny}"}`)}}`,
    ].join("\n")
    const { status, stdout } = reckoner([], { input, env: { NODE_OPTIONS: "--max-old-space-size=256" } })
    expect(status).toBe(0)
    expect(JSON.parse(`[${stdout.trim().replaceAll("\n", ",")}]`)).toMatchObject([
      { id: "first", error: { code: -32600, message: expect.stringContaining("1,500,000") } },
      { id: 2, error: { code: -32600 } },
      { id: 3, result: { structuredContent: { error: { type: "LimitExceeded" } } } },
    ])
  })

  it.each([
    ["[1,2,3]", 5],
    ['{"a":[]}', 9],
    ['"[{,:\\",[\\\\",', 1],
  ])("%s counts as %i values", (json, count) => expect(countValues(json)).toBe(count))
})
