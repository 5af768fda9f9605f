/** The servers that these tests start, all on loopback, and plain ways to call them. */
import { Client as ModernClient, StreamableHTTPClientTransport as ModernTransport } from "@modelcontextprotocol/client"
import { Client } from "@modelcontextprotocol/sdk/client/index.js"
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js"
import { Effect, Exit, Scope } from "effect"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { request } from "node:http"
import { text } from "node:stream/consumers"
import { onTestFinished } from "vitest"
import { Calculator } from "../../src/Calculator.js"
import { makeApp } from "../../src/mcp/http/app.js"
import { listen } from "../../src/mcp/http/nodeServer.js"
import { toolsOf } from "../../src/tools/toolsets.js"
import { program } from "../support/command.js"

/** Serves an app, which an Effect makes, in this process until the test ends. Gives its address. */
export const serveApp = async (made, limits) => {
  const scope = Effect.runSync(Scope.make())
  onTestFinished(() => Effect.runPromise(Scope.close(scope, Exit.void)))
  const listening = Effect.flatMap(made, (app) => listen(app, "127.0.0.1", 0, limits))
  const port = await Effect.runPromise(listening.pipe(Effect.provide(Calculator.layer), Scope.extend(scope)))
  return `http://127.0.0.1:${port}`
}

export const serve = (options = {}, tools = toolsOf(["core"])) => serveApp(makeApp(tools, options))

/** Starts the built `reckoner http`. `stop` sends a signal and gives the exit code. */
export const startCommand = async (args = [], env = {}) => {
  const child = spawn(process.execPath, [program, "http", "--port", "0", ...args], { env })
  const exited = once(child, "exit").then(([code]) => code)
  const [line] = await once(child.stderr, "data")
  const [url] = /http:\/\/[^/]+/.exec(line) ?? []
  if (url === undefined) throw new Error(`The server did not start: ${line}`)
  return { url, stop: (signal = "SIGTERM") => (child.kill(signal), exited) }
}

export const readReply = async (response) => {
  const body = await text(response)
  const isJson = body !== "" && response.headers["content-type"]?.startsWith("application/json")
  return { status: response.statusCode, headers: response.headers, body, json: isJson ? JSON.parse(body) : undefined }
}

/** A request with exactly these headers, which `fetch` would not allow. A body that is a list is sent in chunks. */
export const send = async (url, { body, method = body === undefined ? "GET" : "POST", headers = {} } = {}) => {
  const sent = request(url, { method, headers })
  if (Array.isArray(body)) for (const chunk of body) sent.write(chunk)
  sent.end(Array.isArray(body) ? undefined : body)
  const [response] = await once(sent, "response")
  return readReply(response)
}

export const post = (url, message, headers = {}) =>
  send(`${url}/mcp`, { body: JSON.stringify(message), headers: { "content-type": "application/json", ...headers } })

export const submit = (url, fields, headers = {}) =>
  send(url, {
    body: new URLSearchParams(fields).toString(),
    headers: { "content-type": "application/x-www-form-urlencoded", ...headers },
  })

export const toolCall = (name, args, id = 1) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name, arguments: args },
})

export const sum = toolCall("basic_calculate", { expression: "0.1 + 0.2" })

const connected = async (client, transport) => {
  await client.connect(transport)
  onTestFinished(() => client.close())
  return client
}

const me = { name: "test", version: "1" }

/** The two SDKs' own clients, by the revision that each speaks. They last until the test ends. */
export const clients = {
  "2025-11-25": (url, headers = {}, options = {}) =>
    connected(
      new Client(me, options),
      new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit: { headers } }),
    ),
  "2026-07-28": (url, headers = {}, options = {}) =>
    connected(
      new ModernClient(me, { ...options, versionNegotiation: { mode: { pin: "2026-07-28" } } }),
      new ModernTransport(new URL(`${url}/mcp`), { requestInit: { headers } }),
    ),
}

/** The text of a page's first element with this tag. */
export const textOf = (html, tag) =>
  new RegExp(`<${tag}(?: [^>]*)?>(.*?)</${tag}>`, "s")
    .exec(html)?.[1]
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))

/** The result that a page shows, as a tool's reply has it. */
export const resultOf = (html) => textOf(html, "samp") ?? textOf(html, "output")

/** The address of a page's link with this text. */
export const linkNamed = (html, text) =>
  [...html.matchAll(/<a href="([^"]*)"[^>]*>([^<]*)<\/a>/g)]
    .find(([, , name]) => name === text)?.[1]
    .replaceAll("&#38;", "&")
