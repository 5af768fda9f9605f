/** The HTTP settings that `reckoner http` and the Worker share. */
import * as Effect from "effect/Effect"
import { grouped, quote } from "../errors/index.js"
import { hostEntry, originEntry } from "../mcp/http/access.js"
import type { HttpOptions } from "../mcp/http/options.js"
import type { Exit } from "./exit.js"
import { type Flags, misuse, publicUrl, setting } from "./settings.js"

export const wholeNumber = (flags: Flags, name: string, most: number): Effect.Effect<number | undefined, Exit> =>
  Effect.flatMap(setting(flags, name), (text) => {
    if (text === undefined) return Effect.succeed(undefined)
    if (/^\d+$/.test(text.trim()) && Number(text) <= most) return Effect.succeed(Number(text))
    return misuse(`--${name} needs a whole number from 0 to ${grouped(most)}, not ${quote(text)}.`)
  })

const list = (flags: Flags, name: string, read: (entry: string) => string, example: string) =>
  Effect.flatMap(setting(flags, name), (text = "") =>
    Effect.forEach(text.match(/[^\s,]+/g) ?? [], (entry) =>
      Effect.try({
        try: () => read(entry),
        catch: () => misuse(`--${name} needs entries such as ${example}, not ${quote(entry)}.`),
      }),
    ),
  )

const toggle = (flags: Flags, name: string): Effect.Effect<boolean, Exit> =>
  Effect.flatMap(setting(flags, name), (text = "false") => {
    if (/^(true|yes|on|1)$/i.test(text)) return Effect.succeed(true)
    if (/^(false|no|off|0)$/i.test(text)) return Effect.succeed(false)
    return misuse(`--${name} is true or false, not ${quote(text)}.`)
  })

/** It has no flag, because other users of a machine can read a process's arguments. */
const token: Effect.Effect<string | undefined, Exit> = Effect.filterOrFail(
  Effect.map(setting({}, "token"), (text) => text?.trim()),
  (text) => text === undefined || /^[ -~]+$/.test(text),
  () => misuse("RECKONER_TOKEN must be printable ASCII, because it is sent in a header."),
)

const PUBLIC_RATE = 100

/** `ownHost` is a name that the server is known to go by. A server that only this machine can reach has no rate limit. */
export const httpSettings = (flags: Flags, ownHost: string, isLocal: boolean): Effect.Effect<HttpOptions, Exit> =>
  Effect.all({
    publicUrl: publicUrl(flags),
    allowedHosts: Effect.map(list(flags, "allowed-hosts", hostEntry, "calc.example.com"), (all) => [ownHost, ...all]),
    allowedOrigins: list(flags, "allowed-origins", originEntry, "https://app.example.com"),
    rateLimit: Effect.map(wholeNumber(flags, "rate-limit", 1_000_000), (rate) => rate ?? (isLocal ? 0 : PUBLIC_RATE)),
    trustProxy: toggle(flags, "trust-proxy"),
    token,
  })
