import { Client } from "@modelcontextprotocol/sdk/client/index.js"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js"
import { spawnSync } from "node:child_process"
import { fileURLToPath } from "node:url"

/** The built command. `npm test` builds it first. */
export const program = fileURLToPath(new URL("../../dist/bin/reckoner.js", import.meta.url))

export const reckoner = (args, options = {}) =>
  spawnSync(process.execPath, [program, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options })

/** The SDK's own client, connected to the built command over stdio. */
export const connect = async (args = [], env = {}) => {
  const client = new Client({ name: "test", version: "1" })
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [program, ...args], env, stderr: "ignore" }),
  )
  return client
}
