/** Which hosts and origins are ours. Checking both keeps a foreign page from reaching a local server by DNS rebinding. */
import { quote } from "../../errors/index.js"
import type { HttpOptions } from "./options.js"
import { emptyReply, Refusal, type Reply, type ReplyHeaders } from "./replies.js"
import type { Visit } from "./visit.js"

const HOST = /^(\[[\da-f:.]+\]|[\w.-]+)(?::\d{1,5})?$/
const IP_ADDRESS = /^(\[.*\]|\d+(\.\d+){3})$/
const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/

/** The name in a Host header, or "" if it is malformed. */
const nameIn = (host: string): string => HOST.exec(host)?.[1] ?? ""

export const isLoopback = (name: string): boolean => LOOPBACK.test(name)

/** The name in an entry of `allowedHosts`. Throws a TypeError if there is none. */
export const hostEntry = (entry: string): string => new URL(entry.includes("://") ? entry : `http://${entry}`).hostname

/** An entry of `allowedOrigins` as a browser would send it. Throws a TypeError if it is not an origin. */
export const originEntry = (entry: string): string => {
  if (entry === "*") return entry
  const { protocol, host } = new URL(entry)
  if (host === "" || host.includes("*")) throw new TypeError(`${quote(entry)} is not an origin.`)
  return `${protocol}//${host}`
}

const forbidden = (what: string, value: string, option: string): Refusal =>
  new Refusal({
    status: 403,
    message: `The ${what} ${quote(value)} is not allowed. The server's ${option} can add it.`,
  })

/** A function that gives the refusal of a foreign request, and nothing for one of ours. */
export const makeAccessCheck = (options: HttpOptions): ((visit: Visit) => Refusal | undefined) => {
  const own = options.publicUrl === undefined ? [] : [options.publicUrl]
  const names = [...own, ...(options.allowedHosts ?? [])].map(hostEntry)
  const suffixes = names.flatMap((name) => (name === "*" || name.startsWith("*.") ? name.slice(1) : []))
  const origins = new Set([...own, ...(options.allowedOrigins ?? [])].map(originEntry))

  const isOurHost = (host: string, path: string): boolean => {
    const name = nameIn(host)
    if (isLoopback(name) || names.includes(name)) return true
    // A load balancer probes each copy by its address, and an address cannot be rebound.
    if (path === "/health" && IP_ADDRESS.test(name)) return true
    return name !== "" && suffixes.some((suffix) => name.endsWith(suffix))
  }

  const isOurOrigin = (origin: string, publicHost: string): boolean => {
    if (origins.has(origin) || origins.has("*")) return true
    const host = /^https?:\/\/(.+)$/.exec(origin)?.[1] ?? ""
    return host === publicHost || (isLoopback(nameIn(host)) && isLoopback(nameIn(publicHost)))
  }

  return ({ host, publicHost, path, request: { headers } }) => {
    if (!isOurHost(host, path)) return forbidden("host", host, "--allowed-hosts")
    if (publicHost !== host && !isOurHost(publicHost, path)) return forbidden("host", publicHost, "--allowed-hosts")
    if (headers.origin === undefined || isOurOrigin(headers.origin, publicHost)) return undefined
    return forbidden("origin", headers.origin, "--allowed-origins")
  }
}

/** What lets a script from an allowed origin read the reply. */
export const corsHeaders = (origin: string): ReplyHeaders => ({
  "access-control-allow-origin": origin,
  "access-control-expose-headers": "Retry-After, WWW-Authenticate, Mcp-Session-Id",
})

export const preflight: Reply = emptyReply(204, {
  "access-control-allow-methods": "GET, POST",
  "access-control-allow-headers":
    "Authorization, Content-Type, MCP-Protocol-Version, Mcp-Method, Mcp-Name, Mcp-Session-Id, *",
  "access-control-max-age": "7200",
})
