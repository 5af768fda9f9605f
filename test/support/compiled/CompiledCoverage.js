import { V8CoverageProvider } from "@vitest/coverage-v8/dist/provider.js"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath, pathToFileURL } from "node:url"
import { compiledOf, COUNTS, sourceOf } from "./paths.js"

const underSource = (script) => {
  const source = sourceOf(fileURLToPath(script.url))
  return source ? { ...script, url: pathToFileURL(source).href } : []
}

/** Vitest's report of V8's counts, for code that ran from the compiled copy. */
export class CompiledCoverage extends V8CoverageProvider {
  /** The workers choose their side of the provider by this name. */
  name = "custom"

  readCoverageFiles({ onFileRead, onFinished }) {
    for (const name of readdirSync(COUNTS))
      onFileRead({ result: JSON.parse(readFileSync(join(COUNTS, name), "utf8")).result.flatMap(underSource) })
    return onFinished()
  }

  getSources(url) {
    const path = fileURLToPath(url)
    const [originalSource, source, map] = [path, compiledOf(path), `${compiledOf(path)}.map`].map((file) =>
      readFileSync(file, "utf8"),
    )
    const sourcemap = { ...JSON.parse(map), sources: [url], sourcesContent: [originalSource] }
    return { originalSource, source, sourceMap: { sourcemap } }
  }
}
