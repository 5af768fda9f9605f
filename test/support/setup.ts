import { setImmediate } from "node:timers/promises"
import { afterEach } from "vitest"

// Most tests never return to the event loop, and a worker that cannot report for a minute fails the run.
afterEach(() => setImmediate())

// This is Node's own limit. Vitest raises it to 100, and the tests make a great many errors.
Error.stackTraceLimit = 10
