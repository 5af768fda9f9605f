import { defineConfig } from "vitest/config"
import manifest from "./package.json" with { type: "json" }

/** Slow tests with scripts of their own. The first needs Chromium, and the second installs from npm. */
const APART = ["browser", "packages"]

export default defineConfig(({ mode }) => ({
  define: { RECKONER_VERSION: JSON.stringify(manifest.version) },
  test: {
    include: APART.includes(mode)
      ? [`test/${mode}/*.test.ts`]
      : ["test/**/*.test.ts", ...APART.map((folder) => `!test/${folder}/**`)],
    // Files share a worker's modules, since importing them again for each took a third of the time. Nothing in `src`
    // keeps state between calls, and a test that needs fresh modules asks for them.
    isolate: false,
    setupFiles: "test/support/setup.ts",
    // Two of the package tests rebuild dist.
    maxWorkers: mode === "packages" ? 1 : "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      provider: "v8",
      include: ["src/**/*.ts"],
      reporter: ["text-summary", "html"],
      thresholds: {
        lines: 90,
        "src/syntax/dialects/{DialectLexer,literals}.ts": { lines: 100 },
        "src/text/{literals,numerals,characters,commas,dates}.ts": { lines: 100 },
        "src/syntax/dialects/**": { lines: 95 },
        "src/engines/{ProgrammerEngine,integers,uniformIntegers}.ts": { lines: 95 },
      },
    },
  },
}))
