/** Packs the built command as an MCP Bundle, with the official tool, which also checks the manifest. */
import { packExtension } from "@anthropic-ai/mcpb/cli"
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join, resolve } from "node:path"
import project from "../package.json" with { type: "json" }
import server from "../server.json" with { type: "json" }

const [toolsets, files] = ["RECKONER_TOOLSETS", "RECKONER_FILES"].map((variable) =>
  server.packages[0].environmentVariables.find(({ name }) => name === variable),
)

const manifest = {
  manifest_version: "0.3",
  name: "reckoner",
  display_name: server.title,
  version: project.version,
  description: project.description,
  author: { name: "The Reckoner project" },
  keywords: project.keywords,
  server: {
    type: "node",
    entry_point: "server/reckoner.js",
    mcp_config: {
      command: "node",
      args: ["${__dirname}/server/reckoner.js"],
      env: { RECKONER_TOOLSETS: "${user_config.toolsets}", RECKONER_FILES: "${user_config.files}" },
    },
  },
  tools_generated: true,
  compatibility: { runtimes: { node: project.engines.node } },
  user_config: {
    toolsets: { type: "string", title: "Toolsets", description: toolsets.description, default: toolsets.default },
    files: { type: "directory", title: "Folder of tables", description: files.description, required: false },
  },
}

const [output = `reckoner-${project.version}.mcpb`] = process.argv.slice(2)
const folder = mkdtempSync(join(tmpdir(), "reckoner-mcpb-"))
try {
  cpSync("dist/bin", join(folder, "server"), { recursive: true })
  cpSync("dist/NOTICES", join(folder, "NOTICES"))
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest, null, 2))
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }))
  const outputPath = resolve(process.env.INIT_CWD ?? ".", output)
  if (!(await packExtension({ extensionPath: folder, outputPath }))) process.exitCode = 1
} finally {
  rmSync(folder, { recursive: true })
}
