import { build } from "esbuild"
import { rmSync, writeFileSync } from "node:fs"
import manifest from "./package.json" with { type: "json" }
import { noticesFor } from "./scripts/notices.js"
import { bundleView } from "./scripts/viewScript.js"

const view = await bundleView()

const shared = {
  bundle: true,
  splitting: true,
  format: "esm",
  target: "node20",
  // Node 20 has these. Without this, esbuild compiles each such pattern again wherever it is reached.
  supported: { "regexp-unicode-property-escapes": true },
  logLevel: "warning",
  metafile: true,
  define: { RECKONER_VERSION: JSON.stringify(manifest.version), RECKONER_VIEW_SCRIPT: JSON.stringify(view.script) },
}

/** The SDK imports Ajv for a validator that we replace. The command starts sooner without it. */
const withoutAjv = {
  name: "without-ajv",
  setup: (bundler) =>
    bundler.onLoad({ filter: /sdk.dist.esm.validation.ajv-provider\.js$/ }, () => ({
      contents: "export class AjvJsonSchemaValidator {}",
    })),
}

for (const folder of ["dist/lib", "dist/bin"]) rmSync(folder, { recursive: true, force: true })

const builds = await Promise.all([
  // The library leaves its dependencies out, so that it shares the host's copy of Effect.
  build({
    ...shared,
    platform: "neutral",
    packages: "external",
    entryPoints: ["src/index.ts", "src/http.ts", "src/scratchpad/index.ts"],
    outdir: "dist/lib",
  }),
  // The command carries everything but SQLite's native binary: resolving modules is most of an unbundled start.
  build({
    ...shared,
    platform: "node",
    mainFields: ["module", "main"],
    external: ["libsql"],
    plugins: [withoutAjv],
    minify: true,
    entryPoints: { reckoner: "src/cli/main.ts", poolWorker: "src/pool/main.ts" },
    outdir: "dist/bin",
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: { js: 'import{createRequire as nodeRequire}from"node:module";const require=nodeRequire(import.meta.url);' },
  }),
  // The Worker is one file that imports nothing, so it deploys as it is, and a stray Node import fails the build.
  build({
    ...shared,
    platform: "browser",
    conditions: ["workerd"],
    splitting: false,
    minify: true,
    entryPoints: ["src/worker.ts"],
    outfile: "dist/worker.js",
  }),
])

writeFileSync("dist/NOTICES", noticesFor([...builds, view].map(({ metafile }) => metafile)))
