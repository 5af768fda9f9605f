/**
 * Compiles `src` before each run, file by file. Vitest would take ten times as long over that, and would turn each imported
 * name into a getter, which slows every test. Node's modules cannot be mocked, so `vi.mock` does not reach `src`.
 */
import { build } from "esbuild"
import { readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import manifest from "../../../package.json" with { type: "json" }
import { COMPILED, SOURCE } from "./paths.js"

/** Lets `followRewrites` see each call of `corrected`. The padding keeps the source map true. */
const exposeCorrected = () => {
  const path = join(COMPILED, "errors/quoting.js")
  const code = readFileSync(path, "utf8").replace("const corrected =", "let   corrected =")
  writeFileSync(path, `${code}export const replaceCorrected = (other) => { corrected = other }\n`)
}

const compile = async () => {
  rmSync(COMPILED, { recursive: true, force: true })
  await build({
    entryPoints: [`${SOURCE}/**/*.ts`],
    outbase: SOURCE,
    outdir: COMPILED,
    format: "esm",
    sourcemap: true,
    sourcesContent: false,
    define: { RECKONER_VERSION: JSON.stringify(manifest.version) },
  })
  exposeCorrected()
}

export default async (project) => {
  await compile()
  project.onTestsRerun(compile)
}
