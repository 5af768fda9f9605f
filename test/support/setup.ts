import { setImmediate } from "node:timers/promises"
import { afterEach } from "vitest"

// Most tests never return to the event loop, and a worker that cannot report for a minute fails the run.
afterEach(() => setImmediate())
