import { V8CoverageProvider } from "@vitest/coverage-v8/dist/provider.js"
import { readFileSync } from "node:fs"
import { fileURLToPath, pathToFileURL } from "node:url"
import { compiledOf, sourceOf } from "./paths.js"

/** Vitest's report of V8's counts, for code that ran from the compiled copy. */
export class CompiledCoverage extends V8CoverageProvider {
  /** Files each script's counts under its source. They go on in one batch, since each batch costs a merge of all so far. */
  readCoverageFiles({ onFileRead, onFinished, onDebug }) {
    const scripts = []
    const underSource = (script) => {
      const source = sourceOf(fileURLToPath(script.url))
      return source ? { ...script, url: pathToFileURL(source).href } : []
    }
    return super.readCoverageFiles({
      onDebug,
      onFileRead: ({ result }) => scripts.push(...result.flatMap(underSource)),
      onFinished: (...where) => {
        onFileRead({ result: scripts.splice(0) })
        return onFinished(...where)
      },
    })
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
