/** MCP in lines of JSON on a pair of streams. Each request is a fiber, which its cancellation interrupts. */
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as FiberId from "effect/FiberId"
import * as Runtime from "effect/Runtime"
import { finished, type Readable, type Writable } from "node:stream"
import { BYTES_PER_VALUE, countValues, MOST_VALUES } from "../tools/jsonSize.js"
import { type Caller, makeDispatch } from "./dispatch.js"
import type { EndpointOptions } from "./endpoint.js"
import { idAtEnds, invalid, type Message, readMessages, TOO_MANY_VALUES } from "./jsonRpc.js"
import type { RpcRequest, RpcResponse } from "./jsonRpc.js"
import { readLines } from "./lines.js"
import { mayBatch, NO_BATCHES } from "./revision.js"
import { makeTurns } from "./turns.js"
import { showsViews } from "./view/extension.js"

export interface StdioOptions<R> extends EndpointOptions<R> {
  /** Where the pages are served, if they are. */
  readonly publicUrl?: string | undefined
}

/** No more is read while the unanswered requests take this much memory, counting `FIBER_BYTES` for each line. */
const MOST_BYTES_IN_HAND = 32 * 2 ** 20
const FIBER_BYTES = 8192

type Answering = Fiber.RuntimeFiber<RpcResponse>

/** Starts to answer the lines of `input` on `output`. It gives an Effect that waits until the last is answered. */
export const serveLines = <R>(
  options: StdioOptions<R>,
  input: Readable,
  output: Writable,
): Effect.Effect<Effect.Effect<void>, never, R> =>
  Effect.zipWith(makeDispatch(options), Effect.runtime(), (dispatch, runtime) => {
    const fork = Runtime.runFork(runtime)
    const turns = makeTurns()
    const drained = Effect.unsafeMakeLatch(true)
    const unanswered = new Map<Answering, RpcRequest["id"]>()
    const allAnswered = Effect.unsafeMakeLatch(true)
    const inputEnded = Effect.unsafeMakeLatch()
    let bytesInHand = 0
    let revision: unknown

    const write = (message: object): void => {
      if (!output.write(`${JSON.stringify(message)}\n`)) drained.unsafeClose()
    }
    const site = options.publicUrl === undefined ? undefined : { url: options.publicUrl, hasForms: true }
    let caller: Caller = { site, hasViews: false, notify: write }

    const cancel = (isMeant: (id: unknown) => boolean): void => {
      for (const [fiber, id] of unanswered) if (isMeant(id)) fiber.unsafeInterruptAsFork(FiberId.none)
    }

    /** A call does not start until the earlier replies have been taken. A ping waits for nothing. */
    const scheduled = (request: RpcRequest, isLast: boolean): Effect.Effect<RpcResponse> => {
      const answer = dispatch(request, caller)
      if (request.method === "ping") return answer
      if (isLast && unanswered.size === 0 && !output.writableNeedDrain) return turns.atOnce(answer)
      const paced = Effect.suspend(() => (output.writableNeedDrain ? drained.whenOpen(answer) : answer))
      return turns.inTurn("", paced)
    }

    const start = (request: RpcRequest, isLast: boolean): Answering => {
      if (request.method === "initialize") {
        revision = request.params.protocolVersion
        caller = { ...caller, hasViews: showsViews(request.params.capabilities) }
      }
      const fiber = fork(scheduled(request, isLast))
      unanswered.set(fiber, request.id)
      fiber.addObserver(() => unanswered.delete(fiber))
      return fiber
    }

    const accept = (message: Message, isLast = false): Answering | undefined => {
      if (message.kind === "request") return start(message, isLast)
      if (message.kind === "invalid") return fork(Effect.succeed(message.response))
      if (message.kind === "notification" && message.method === "notifications/cancelled")
        cancel((id) => id === message.params.requestId)
      return undefined
    }

    /** What to write for a line: nothing for notifications, nor for cancelled requests. */
    const replyTo = (
      sent: Message | Message[],
      isLast: boolean,
    ): Fiber.RuntimeFiber<object | undefined> | undefined => {
      if (!Array.isArray(sent)) return accept(sent, isLast)
      if (!mayBatch(sent, revision)) return accept(invalid(NO_BATCHES))
      const fibers = sent.flatMap((message) => accept(message) ?? [])
      return fork(
        Effect.map(Effect.forEach(fibers, Fiber.await), (exits) => {
          const responses = exits.filter(Exit.isSuccess).map(({ value }) => value)
          return responses.length > 0 ? responses : undefined
        }),
      )
    }

    const receive = (sent: Message | Message[], bytes: number, isLast = false): void => {
      const reply = replyTo(sent, isLast)
      if (reply === undefined) return
      bytesInHand += FIBER_BYTES + bytes
      allAnswered.unsafeClose()
      reply.addObserver((exit) => {
        if (Exit.isSuccess(exit) && exit.value) write(exit.value)
        bytesInHand -= FIBER_BYTES + bytes
        if (bytesInHand === 0) allAnswered.unsafeOpen()
        readOn()
      })
    }

    const readOn = readLines(input, {
      onLine: (line, isLast) => {
        const values = countValues(line)
        if (values > MOST_VALUES) receive(invalid(TOO_MANY_VALUES, idAtEnds(line)), 0)
        else receive(readMessages(line), 2 * line.length + BYTES_PER_VALUE * values, isLast)
      },
      onTooLong: (ends) =>
        receive(invalid("The line is longer than 32 MiB. Send less in one call.", idAtEnds(ends)), 0),
      hasRoom: () => bytesInHand < MOST_BYTES_IN_HAND && !output.writableNeedDrain,
    })

    output.on("drain", () => {
      drained.unsafeOpen()
      readOn()
    })
    // A client that has gone closes the pipe, and then there is nobody left to serve.
    output.on("error", () => {
      input.destroy()
      cancel(() => true)
    })
    finished(input, { writable: false }, () => inputEnded.unsafeOpen())
    return Effect.zipRight(inputEnded.await, allAnswered.await)
  })

/** Serves MCP on stdin and stdout, until stdin ends and the pending calls are answered. */
export const serveStdio = <R>(options: StdioOptions<R>): Effect.Effect<void, never, R> =>
  Effect.flatten(serveLines(options, process.stdin, process.stdout))
