/**
 * JSON-RPC in lines on stdin and stdout. The SDK's own transport never answers a malformed line, drops a last line that
 * has no newline, and shuts the server down at a line over 10 MiB.
 */
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js"
import { ErrorCode, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js"
import type { Readable, Writable } from "node:stream"

/** Far above any argument's limit, so that a tool can name the limit that was passed. */
const LONGEST_LINE = 32 * 2 ** 20

/** `intercept` sees each parsed line first, and may answer it. */
export const stdioTransport = (
  input: Readable,
  output: Writable,
  intercept: (json: unknown) => Promise<object> | undefined,
): Transport => {
  let pending = ""
  let isTooLong = false

  const write = (message: object): void => void output.write(`${JSON.stringify(message)}\n`)
  const refuse = (code: ErrorCode, message: string): void =>
    write({ jsonrpc: "2.0", id: null, error: { code, message } })

  const receive = (line: string): void => {
    let json: unknown
    try {
      json = JSON.parse(line)
    } catch {
      refuse(ErrorCode.ParseError, "The line is not JSON.")
      return
    }
    if (intercept(json)?.then(write)) return
    const { data } = JSONRPCMessageSchema.safeParse(json)
    if (data) transport.onmessage?.(data)
    else refuse(ErrorCode.InvalidRequest, "The line is not one JSON-RPC message.")
  }

  const endLine = (): void => {
    if (isTooLong) refuse(ErrorCode.InvalidRequest, "The line is longer than 32 MiB.")
    else if (/\S/.test(pending)) receive(pending)
    ;[pending, isTooLong] = ["", false]
  }

  const read = (chunk: string): void =>
    chunk.split("\n").forEach((part, index) => {
      if (index > 0) endLine()
      isTooLong ||= pending.length + part.length > LONGEST_LINE
      pending = isTooLong ? "" : pending + part
    })

  const transport: Transport = {
    start: () => {
      input.setEncoding("utf8").on("data", read).on("end", endLine)
      // A client that has gone closes the pipe, and then there is nobody left to serve.
      output.on("error", () => input.destroy())
      return Promise.resolve()
    },
    send: (message) => {
      write(message)
      return Promise.resolve()
    },
    close: () => {
      input.destroy()
      return Promise.resolve()
    },
  }
  return transport
}
