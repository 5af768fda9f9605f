/** The script of the view in a chat, bundled for a browser. The servers carry it as a string. */
import { build } from "esbuild"
import manifest from "../package.json" with { type: "json" }

export const bundleView = async () => {
  const { outputFiles, metafile } = await build({
    bundle: true,
    format: "esm",
    platform: "browser",
    target: "es2022",
    minify: true,
    legalComments: "none",
    // The package logs every message, with the user's sheet in it.
    pure: ["console.debug"],
    write: false,
    metafile: true,
    logLevel: "warning",
    define: { RECKONER_VERSION: JSON.stringify(manifest.version) },
    entryPoints: ["src/mcp/view/script/main.ts"],
  })
  return { script: outputFiles[0].text, metafile }
}
