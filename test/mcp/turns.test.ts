import { Effect, Fiber } from "effect"
import { expect, it, onTestFinished, vi } from "vitest"
import { pause } from "../../src/budget/index.js"
import { makeQueue } from "../../src/budget/queue.js"
import { makeTurns } from "../../src/mcp/turns.js"
import { settle } from "./streams.js"

it.each([
  ["Node", setImmediate],
  ["a Worker", undefined],
])("on %s, pause lets a timeout end an endless loop", async (_, immediate) => {
  vi.stubGlobal("setImmediate", immediate)
  onTestFinished(() => vi.unstubAllGlobals())
  const ended = await Effect.runPromise(Effect.flip(Effect.timeout(Effect.forever(pause), 1)))
  expect(ended._tag).toBe("TimeoutException")
})

it("a client that comes during another's call is next, and then they alternate, each in its own order", async () => {
  const [inTurn, order] = [makeTurns().inTurn, []]
  const call = (name, during = () => undefined) =>
    Effect.runPromise(
      inTurn(
        name[0],
        Effect.sync(() => (order.push(name), during())),
      ),
    )
  await Promise.all([call("a1", () => void [call("b1"), call("b2")]), call("a2"), call("a3"), call("a4")])
  expect(order).toEqual(["a1", "b1", "a2", "b2", "a3", "a4"])
})

it("the event loop turns between two calls", async () => {
  const [inTurn, seen] = [makeTurns().inTurn, new Set()]
  let loops = 0
  const clock = Effect.runFork(Effect.forever(Effect.map(pause, () => loops++)))
  const call = inTurn(
    "a",
    Effect.sync(() => seen.add(loops)),
  )
  await Effect.runPromise(Effect.andThen(Effect.all([call, call, call], { concurrency: 3 }), Fiber.interrupt(clock)))
  expect(seen.size).toBe(3)
})

it("a full queue gives the next place to another client, and an interrupted call gives up its place", async () => {
  const [queue, started] = [makeQueue(2), []]
  const endless = (client, name) =>
    Effect.runFork(
      queue.inTurn(
        client,
        Effect.andThen(
          Effect.sync(() => started.push(name)),
          Effect.never,
        ),
      ),
    )
  const [first, second, dropped, late] = ["first", "second", "dropped", "late"].map((name) => endless("a", name))
  await settle()
  const other = endless("b", "other")
  await settle()
  expect(started).toEqual(["first", "second"])
  await Effect.runPromise(Fiber.interruptAll([dropped, first, second]))
  await vi.waitFor(() => expect(started.slice(2)).toEqual(["other", "late"]))
  expect(queue.isFull()).toBe(true)
  await Effect.runPromise(Fiber.interruptAll([late, other]))
  expect(queue.isFull()).toBe(false)
})
