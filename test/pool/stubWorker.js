/** A worker that misbehaves on request. Its answer is its thread's id. */
import { parentPort, threadId } from "node:worker_threads"

const tasks = {
  spin: () => {
    for (;;);
  },
  fill: () => {
    for (const kept = []; ;) kept.push(Array(10_000).fill(0.5))
  },
  exit: () => process.exit(3),
  /** It is long, so it is given up where there is a limit on work. Otherwise it waits for its gate to open. */
  wait: ({ gate }, mostWork) => {
    if (mostWork < Infinity) return "given up"
    Atomics.add(gate, 1, 1)
    Atomics.wait(gate, 0, 0)
  },
  answer: () => undefined,
}

parentPort.on("message", ({ name, args, mostWork }) => {
  const outcome = { result: String(threadId), details: {} }
  const ending = tasks[name](args, mostWork) === "given up" ? undefined : { outcome, notes: [] }
  parentPort.postMessage({ ending, work: 1_000 })
})
parentPort.postMessage("ready")
