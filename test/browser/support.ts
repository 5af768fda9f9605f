/** Headless Chromium, the one on PATH or the one that CHROMIUM names, and a host for the view to run in. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js"
import axe from "axe-core"
import { build } from "esbuild"
import { execSync } from "node:child_process"
import { chromium } from "playwright-core"
import { withViews } from "../support/views.js"

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking"],
  })

/** What axe-core faults in a page or a frame, with every fold open. */
export const faultsIn = async (frame) => {
  await frame.evaluate(`document.querySelectorAll("details").forEach((fold) => (fold.open = true)); ${axe.source}`)
  const { violations } = await frame.evaluate("axe.run()")
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`)
}

/** A client of the built command that declares MCP Apps. */
export const connectHost = async () => {
  const client = new Client({ name: "host", version: "1" }, withViews)
  await client.connect(new StdioClientTransport({ command: process.execPath, args: ["dist/bin/reckoner.js"] }))
  return client
}

let hostScript

/** Calls a tool as a model would, and shows its view in `page`. Gives the view's frame. */
export const showView = async (page, client, name, input, options = {}) => {
  const { context = { theme: "light" }, capabilities = { serverTools: {}, message: { text: {} } } } = options
  hostScript ??= await build({ entryPoints: ["test/browser/host.js"], bundle: true, write: false })
  const { _meta } = (await client.listTools()).tools.find((tool) => tool.name === name)
  const [{ text: html }] = (await client.readResource({ uri: _meta.ui.resourceUri })).contents
  const result = (options.alter ?? ((same) => same))(await client.callTool({ name, arguments: input }))
  await page.exposeFunction("callTool", (params) => client.callTool(params))
  await page.setContent('<!doctype html><body style="margin: 0">')
  await page.addScriptTag({ content: hostScript.outputFiles[0].text })
  await page.evaluate((view) => window.showView(view), { html, input, result, context, capabilities })
  const frame = page.frames()[1]
  await frame.locator("main > *").first().waitFor({ state: "attached" })
  return frame
}
