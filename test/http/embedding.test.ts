import { HttpRouter } from "@effect/platform"
import { Effect, Layer, Tracer } from "effect"
import { randomUUID } from "node:crypto"
import { describe, expect, it } from "vitest"
import { makeFetchHandler, makeHttpApp } from "../../src/http.js"
import { Calculator, DecimalEngine, Worksheet } from "../../src/index.js"
import { COMPILED } from "../support/compiled/paths.js"
import { post, send, serveApp, sum, toolCall } from "./servers.js"

const call = (url, init = {}) => new Request(url, { method: "POST", body: new Blob([JSON.stringify(sum)]), ...init })
const sourceOf = async (response) => (await response.json()).result.structuredContent.source_url

it("makeHttpApp mounts in another app's router", async () => {
  const mounted = Effect.map(makeHttpApp(), (app) => HttpRouter.mountApp(HttpRouter.empty, "/calc", app))
  const url = `${await serveApp(mounted)}/calc`
  const { source_url } = (await post(url, sum)).json.result.structuredContent
  expect(source_url).toBe(`${url}/en/basic_calculate`)
  expect((await send(source_url)).status).toBe(200)
  for (const start of [url, `${url}/`, `${url}?a=b`]) expect((await send(start)).headers.location).toBe("/calc/en/")
})

describe("makeFetchHandler", () => {
  it("serves under a base path, for the hosts that it is given", async () => {
    const handler = makeFetchHandler({ basePath: "/calc", allowedHosts: ["example.com"], toolsets: ["finance"] })
    const { tools } = await (await handler(new Request("https://example.com/calc/mcp"))).json()
    expect(tools).toContain("loan_payment")
    expect(tools).not.toContain("basic_calculate")
    expect((await handler(new Request("https://example.com/calc"))).headers.get("location")).toBe("/calc/en/")
    expect((await handler(new Request("https://other.example/calc/mcp"))).status).toBe(403)
  })

  it("stops reading a body at the limit, and refuses a missing one", async () => {
    const handler = makeFetchHandler()
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(2 ** 16)) })
    expect((await handler(call("http://localhost/mcp", { body: endless, duplex: "half" }))).status).toBe(413)
    expect((await handler(call("http://localhost/mcp", { body: null }))).status).toBe(400)
    expect(await sourceOf(await handler(call("http://localhost/mcp")))).toBe("http://localhost/en/basic_calculate")
  })
})

describe("a host's Layers", () => {
  const ask = async (handler, message) =>
    (await (await handler(call("http://localhost/mcp", { body: new Blob([JSON.stringify(message)]) }))).json()).result

  it("can replace one engine, which then serves calls, run_calculator and forms", async () => {
    const events = []
    const counting = Layer.scoped(
      DecimalEngine,
      Effect.gen(function* () {
        const standard = yield* DecimalEngine
        yield* Effect.addFinalizer(() => Effect.sync(() => events.push("closed")))
        return { evaluate: (...args) => Effect.tap(standard.evaluate(...args), () => events.push("call")) }
      }),
    ).pipe(Layer.provide(DecimalEngine.layer))
    const handler = makeFetchHandler({ layer: counting })
    await ask(handler, sum)
    await ask(handler, toolCall("run_calculator", sum.params))
    await handler(new Request("http://localhost/en/basic_calculate?expression=1"))
    await ask(handler, toolCall("scientific_calculator", { expression: "1" }))
    await handler.dispose()
    expect(events).toEqual(["call", "call", "call", "closed"])
  })

  it("can replace the Calculator", async () => {
    const layer = Layer.succeed(Calculator, { basic: () => Effect.succeed({ result: "the host's", details: {} }) })
    expect((await ask(makeFetchHandler({ layer }), sum)).structuredContent.result).toBe("the host's")
  })

  it("can replace the Worksheet", async () => {
    const layer = Layer.succeed(Worksheet, { calculate: () => Effect.succeed({ result: "the host's", details: {} }) })
    const { structuredContent } = await ask(makeFetchHandler({ layer }), toolCall("calculate", { sheet: "1" }))
    expect(structuredContent.result).toBe("the host's")
  })

  const recording = (spans) =>
    Layer.unwrapEffect(
      Effect.map(Effect.tracer, (standard) => {
        const span = (...args) => {
          spans.push(standard.span(...args))
          return spans.at(-1)
        }
        return Layer.setTracer(Tracer.make({ ...standard, span }))
      }),
    )

  it("can add a tracer, which gets one span for each call", async () => {
    const spans = []
    const handler = makeFetchHandler({ layer: recording(spans) })
    await ask(handler, toolCall("run_calculator", sum.params))
    await ask(handler, toolCall("basic_calculate", { expression: "1 / 0" }))
    const method = { "mcp.method.name": "tools/call" }
    expect(spans.map((span) => [span.name, span.status.exit._tag, Object.fromEntries(span.attributes)])).toEqual([
      ["tools/call run_calculator", "Success", { ...method, "gen_ai.tool.name": "run_calculator" }],
      [
        "tools/call basic_calculate",
        "Failure",
        { ...method, "gen_ai.tool.name": "basic_calculate", "error.type": "DivisionByZero" },
      ],
    ])
  })

  it("can give a tracer to makeHttpApp alone, and a span then sits under its request's", async () => {
    const spans = []
    const made = makeHttpApp().pipe(Effect.withSpan("start-up"), Effect.provide(recording(spans)))
    await post(await serveApp(Effect.map(made, Effect.withSpan("request"))), sum)
    expect([spans[1].name, spans[1].parent.value.name]).toEqual(["tools/call basic_calculate", "request"])
  })

  it("make no span without a tracer", async () => {
    const basic = () => Effect.map(Effect.option(Effect.currentSpan), ({ _tag }) => ({ result: _tag, details: {} }))
    const { structuredContent } = await ask(makeFetchHandler({ layer: Layer.succeed(Calculator, { basic }) }), sum)
    expect(structuredContent.result).toBe("None")
  })
})

describe("the Worker entry", () => {
  const fresh = async (variables) => {
    // The entry keeps its first settings. Node loads it again for each new query.
    const { default: worker } = await import(`${COMPILED}/worker.js?${randomUUID()}`)
    return (request) => worker.fetch(request, variables)
  }

  it("answers at workers.dev with no settings, and at a domain once it is named", async () => {
    const bare = await fresh({})
    expect(await sourceOf(await bare(call("https://r.me.workers.dev/mcp")))).toBe(
      "https://r.me.workers.dev/en/basic_calculate",
    )
    expect((await bare(call("https://calc.example.com/mcp"))).status).toBe(403)
    const named = await fresh({ RECKONER_PUBLIC_URL: "https://calc.example.com" })
    expect((await named(call("https://calc.example.com/mcp"))).status).toBe(200)
  })

  it("limits each client by Cloudflare's header", async () => {
    const worker = await fresh({ RECKONER_RATE_LIMIT: 1 })
    const from = async (address) =>
      (await worker(call("http://localhost/mcp", { headers: { "cf-connecting-ip": address } }))).status
    expect(await Promise.all(Array(10).fill("192.0.2.1").map(from))).toContain(429)
    expect(await from("192.0.2.2")).toBe(200)
  })

  it("has no scratchpad", async () => {
    const response = await (await fresh({ RECKONER_TOOLSETS: "scratchpad" }))(call("http://localhost/mcp"))
    expect(response.status).toBe(500)
    expect(await response.text()).toContain("no disk for the scratchpad")
  })
})
