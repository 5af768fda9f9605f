/** Vitest's V8 coverage, but a worker hands its counts in once, as it ends. Doing so takes longer than most test files. */
import v8 from "@vitest/coverage-v8"
import { mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { COUNTS } from "./paths.js"

const handIn = async () => {
  mkdirSync(COUNTS, { recursive: true })
  writeFileSync(join(COUNTS, `${process.pid}.json`), JSON.stringify(await v8.takeCoverage()))
}

export default {
  startCoverage: (options) => {
    // A listener that is added again is still called once.
    globalThis.__vitest_worker__.onCleanup(handIn)
    return v8.startCoverage(options)
  },
  // The workers load this file too, and have no use for the report's code.
  getProvider: async () => new (await import("./CompiledCoverage.js")).CompiledCoverage(),
}
