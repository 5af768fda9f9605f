/** Reading a request's body, up to a limit. */
import type { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import * as Effect from "effect/Effect"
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

/** Node resets a connection whose body is left half read, and the 413 is lost. So this much more is read and dropped. */
const OVERRUN_BYTES = 2 ** 25

const readStream = (request: HttpServerRequest, limit: number): Effect.Effect<string, Refusal> =>
  Effect.suspend(() => {
    const decoder = new TextDecoder()
    const read = Stream.runFoldWhile(
      request.stream,
      { text: "", size: 0 },
      ({ size }) => size <= limit + OVERRUN_BYTES,
      ({ text, size }, chunk) => ({
        text: size > limit ? "" : text + decoder.decode(chunk, { stream: true }),
        size: size + chunk.length,
      }),
    )
    return Effect.matchEffect(read, {
      onFailure: () => Effect.fail(unreadable),
      onSuccess: ({ text, size }) =>
        size > limit ? Effect.fail(tooLarge(limit)) : Effect.succeed(text + decoder.decode()),
    })
  })

export const readBody = (request: HttpServerRequest, limit: number): Effect.Effect<string, Refusal> => {
  const length = request.headers["content-length"]
  if (length === undefined) return readStream(request, limit)
  return Number(length) <= limit ? Effect.mapError(request.text, () => unreadable) : Effect.fail(tooLarge(limit))
}
