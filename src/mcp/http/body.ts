/** Reading a request's body, up to a limit. */
import type { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Stream from "effect/Stream"
import { grouped } from "../../errors/index.js"
import { Refusal } from "./replies.js"

export const FORM = "application/x-www-form-urlencoded"

/** The Content-Type without its parameters, or "" if there is none. */
export const mediaType = ({ headers }: HttpServerRequest): string =>
  (headers["content-type"] ?? "").replace(/;.*/, "").trim().toLowerCase()

const unreadable = new Refusal({ status: 400, code: -32700, message: "The body is missing or was cut short." })

const tooLarge = (limit: number): Refusal =>
  new Refusal({ status: 413, message: `The body is larger than the limit of ${grouped(limit)} bytes.` })

/** What is needed of Node's IncomingMessage. */
interface NodeRequest {
  readonly readable: true
  readonly on: (event: "data" | "end" | "error", listener: (chunk: Uint8Array) => void) => unknown
}

const isUnreadNodeRequest = (source: unknown): source is NodeRequest =>
  Predicate.hasProperty(source, "readable") && source.readable === true

const whole = new TextDecoder()

/** A character may be split between two chunks. */
const decode = (chunks: ReadonlyArray<Uint8Array>): string => {
  if (chunks.length === 1) return whole.decode(chunks[0])
  const decoder = new TextDecoder()
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join("") + decoder.decode()
}

/** At its size limit `request.text` destroys Node's socket, and the 413 with it. Here the excess is dropped instead. */
const readNode = (source: NodeRequest, limit: number): Effect.Effect<string, Refusal> =>
  Effect.async((resume) => {
    const chunks: Uint8Array[] = []
    let size = 0
    source.on("data", (chunk) => {
      if (size > limit) return
      size += chunk.length
      if (size > limit) resume(Effect.fail(tooLarge(limit)))
      else chunks.push(chunk)
    })
    source.on("end", () => resume(Effect.sync(() => decode(chunks))))
    source.on("error", () => resume(Effect.fail(unreadable)))
  })

/** For a fetch Request, `request.text` has no limit at all. */
const readStream = (request: HttpServerRequest, limit: number): Effect.Effect<string, Refusal> =>
  Effect.suspend(() => {
    const chunks: Uint8Array[] = []
    let size = 0
    const read = Stream.runForEachWhile(request.stream, (chunk) => {
      chunks.push(chunk)
      size += chunk.length
      return Effect.succeed(size <= limit)
    })
    return Effect.matchEffect(read, {
      onFailure: () => Effect.fail(unreadable),
      onSuccess: () => (size > limit ? Effect.fail(tooLarge(limit)) : Effect.succeed(decode(chunks))),
    })
  })

export const readBody = (request: HttpServerRequest, limit: number): Effect.Effect<string, Refusal> => {
  if (Number(request.headers["content-length"]) > limit) return Effect.fail(tooLarge(limit))
  return isUnreadNodeRequest(request.source) ? readNode(request.source, limit) : readStream(request, limit)
}
