import { dirname, resolve } from "node:path"
import { configDefaults, defineConfig } from "vitest/config"
import { compiledOf } from "./test/support/compiled/paths.js"

/** Slow tests with scripts of their own. The first needs Chromium, and the second installs from npm. */
const APART = ["browser", "packages"]

export default defineConfig(({ mode }) => ({
  plugins: [
    {
      name: "compiled-src",
      enforce: "pre",
      resolveId: (id, importer) => (importer && id.startsWith(".") ? compiledOf(resolve(dirname(importer), id)) : null),
    },
  ],
  test: {
    include: APART.includes(mode)
      ? [`test/${mode}/*.test.ts`]
      : ["test/**/*.test.ts", ...APART.map((folder) => `!test/${folder}/**`)],
    globalSetup: "test/support/compiled/compile.js",
    server: { deps: { external: [/\/\.compiled\//] } },
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, "**/src/**"],
    // Files share a worker's modules, since importing them again for each took a third of the time. Nothing in `src`
    // keeps state between calls, and a test that needs fresh modules asks for them.
    isolate: false,
    // The tests reach so much code, so briefly, that V8 would spend longer inlining it than that saves. A large young
    // generation lets their large inputs die before they are copied.
    poolOptions: {
      forks: { execArgv: ["--no-turbo-inlining", "--min-semi-space-size=64", "--max-semi-space-size=64"] },
    },
    setupFiles: "test/support/setup.ts",
    // Two of the package tests rebuild dist.
    maxWorkers: mode === "packages" ? 1 : "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      provider: "custom",
      customProviderModule: "test/support/compiled/coverage.js",
      include: ["src/**/*.ts"],
      reporter: ["text-summary"],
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
