import { Effect, Fiber, Layer, Logger, LogLevel, ManagedRuntime } from "effect"
import { expect, onTestFinished, test, vi } from "vitest"
import { workDone } from "../../src/budget/index.js"
import { workerPool } from "../../src/pool/layer.js"
import { ToolPool } from "../../src/tools/ToolPool.js"

const program = new URL("stubWorker.js", import.meta.url)

const open = (options = {}) => {
  const pool = workerPool({ size: 1, memoryMb: 32, deadlineMs: 100_000, program, ...options })
  const runtime = ManagedRuntime.make(Layer.merge(pool, Logger.minimumLogLevel(LogLevel.None)))
  onTestFinished(() => runtime.dispose())
  const call = (name, args = {}) => Effect.flatMap(ToolPool, ({ run }) => run(name, args))
  return {
    ask: (...job) => runtime.runPromise(Effect.merge(call(...job))),
    start: (...job) => runtime.runFork(call(...job)),
  }
}

/** The first cell opens the gate, and the second counts the calls that have come to it. */
const makeGate = () => new Int32Array(new SharedArrayBuffer(8))
const reached = (gate, count) => vi.waitFor(() => expect(Atomics.load(gate, 1)).toBe(count), 60_000)
const answer = { result: expect.stringMatching(/^\d+$/) }

test.each([
  ["fill", {}, "more memory"],
  ["spin", { deadlineMs: 1_000 }, "longer than the 1 s"],
  ["exit", {}, "stopped its worker"],
])("a worker that is made to %s is replaced, and its call is refused", async (task, options, words) => {
  const { ask } = open(options)
  const before = await ask("answer")
  // More times than there are workers.
  for (let round = 0; round < 3; round++)
    expect(await ask(task)).toMatchObject({ _tag: "LimitExceeded", message: expect.stringContaining(words) })
  const after = await ask("answer")
  expect(after).toMatchObject(answer)
  expect(after.result).not.toBe(before.result)
})

test("a long call waits its turn, a short one goes past, and a cancelled one gives up its place", async () => {
  const [{ ask, start }, gate] = [open(), makeGate()]
  const first = start("wait", { gate })
  await reached(gate, 1)
  const second = ask("wait", { gate })
  expect(await ask("answer")).toMatchObject(answer)
  expect(Atomics.load(gate, 1)).toBe(1)
  await Effect.runPromise(Fiber.interrupt(first))
  await reached(gate, 2)
  Atomics.store(gate, 0, 1)
  Atomics.notify(gate, 0)
  expect(await second).toMatchObject(answer)
})

test("a worker's work is counted, for the rate limit", async () => {
  const before = workDone()
  await open().ask("answer")
  expect(workDone() - before).toBeCloseTo(1_000)
})

test("arguments that are too deep to send are refused", async () => {
  const sheet = JSON.parse("[".repeat(100_000) + "]".repeat(100_000))
  expect(await open().ask("answer", { sheet })).toMatchObject({ _tag: "InvalidArgument" })
})

test("a worker that cannot start is a defect, and no call hangs on it", async () => {
  const { ask } = open({ program: new URL("missing.js", import.meta.url) })
  for (let round = 0; round < 3; round++) await expect(ask("answer")).rejects.toThrow("missing.js")
})
