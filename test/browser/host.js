/** A chat host, cut down to what a view needs. It runs in the browser, and `callTool` is the test's MCP client. */
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge"

/** What the extension tells a host to enforce for a view that names no domain. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"

window.messages = []

window.showView = async ({ html, input, result, context, capabilities }) => {
  const frame = Object.assign(document.createElement("iframe"), { title: "View", sandbox: "allow-scripts" })
  frame.style = "display: block; width: 100%; border: 0"
  document.body.append(frame)
  const bridge = new AppBridge(null, { name: "host", version: "1" }, capabilities, { hostContext: context })
  window.bridge = bridge
  bridge.oncalltool = (params) => window.callTool(params)
  bridge.onmessage = async (message) => (window.messages.push(message), {})
  bridge.onsizechange = ({ height }) => (frame.style.height = `${height}px`)
  const started = new Promise((resolve) => (bridge.oninitialized = resolve))
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow))
  frame.srcdoc = html.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`)
  await started
  await bridge.sendToolInput({ arguments: input })
  await bridge.sendToolResult(result)
}
