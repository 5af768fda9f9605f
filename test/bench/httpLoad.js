/** A fixed number of calls to a server that we start on loopback. Plain sockets keep the client's share of the CPU small. */
import { spawn } from "node:child_process"
import { once } from "node:events"
import { connect } from "node:net"
import { range, stop, timed } from "./harness.js"

const CONNECTIONS = 16

/** What a call carries in revision 2026-07-28. */
const MODERN_META = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
}
const MODERN_HEADERS = ["MCP-Protocol-Version: 2026-07-28", "Mcp-Method: tools/call", "Mcp-Name: basic_calculate"]

export const startHttp = async (args, env = {}) => {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe"], env: { ...process.env, ...env } })
  const [banner] = await once(child.stderr, "data")
  const port = Number(/127\.0\.0\.1:(\d+)/.exec(banner)[1])

  const request = (expression, isModern) => {
    const params = { name: "basic_calculate", arguments: { expression }, _meta: isModern ? MODERN_META : undefined }
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })
    const headers = [
      `Host: 127.0.0.1:${port}`,
      "Content-Type: application/json",
      "Accept: application/json, text/event-stream",
      `Content-Length: ${Buffer.byteLength(body)}`,
      ...(isModern ? MODERN_HEADERS : []),
    ]
    return `POST /mcp HTTP/1.1\r\n${headers.join("\r\n")}\r\n\r\n${body}`
  }

  /** The milliseconds that these calls take over all the connections. */
  const load = (expressions, isModern = false) => {
    const queue = expressions.values()
    const connection = () =>
      new Promise((resolve, reject) => {
        const socket = connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("latin1").on("error", reject)
        let reply = ""
        const next = () => {
          const { done, value } = queue.next()
          reply = ""
          if (done) socket.end(resolve)
          else socket.write(request(value, isModern))
        }
        socket.on("connect", next).on("data", (chunk) => {
          reply += chunk
          const length = /content-length: (\d+)/i.exec(reply)?.[1]
          const isWhole = length
            ? reply.length >= reply.indexOf("\r\n\r\n") + 4 + Number(length)
            : reply.endsWith("\r\n0\r\n\r\n")
          if (!isWhole) return
          if (reply.includes('"content"') && !reply.includes('"isError":true')) next()
          else reject(new Error(reply))
        })
      })
    return timed(() => Promise.all(range(CONNECTIONS).map(connection)))
  }

  return { pid: child.pid, port, load, close: () => stop(child) }
}
