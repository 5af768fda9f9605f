/** A Cloudflare Worker that serves the calculators. Its settings are the command's RECKONER_* variables. */
import * as ConfigProvider from "effect/ConfigProvider"
import * as Effect from "effect/Effect"
import { httpSettings } from "./cli/httpSettings.js"
import { misuse, toolsets } from "./cli/settings.js"
import { type FetchHandler, makeFetchHandler } from "./http.js"

type Variables = Readonly<Record<string, unknown>>

const configured = Effect.gen(function* () {
  const { calculators, scratchpad } = yield* toolsets({})
  if (scratchpad) return yield* misuse("A Worker has no disk for the scratchpad. Take it out of RECKONER_TOOLSETS.")
  const options = yield* httpSettings({}, "*.workers.dev", false)
  return makeFetchHandler({ ...options, toolsets: calculators, clientAddressHeader: "CF-Connecting-IP" })
})

/** A Worker has no start at which to refuse a wrong setting, so it says what is wrong in every reply. */
const handlerFor = (variables: Variables): FetchHandler => {
  const settings = Object.entries(variables).filter(([name]) => name.startsWith("RECKONER_"))
  return configured.pipe(
    Effect.withConfigProvider(ConfigProvider.fromMap(new Map(settings.map(([name, value]) => [name, String(value)])))),
    Effect.catchAll(({ message }) =>
      Effect.succeed(() =>
        Promise.resolve(new Response(`A RECKONER_* variable is wrong. ${message}`, { status: 500 })),
      ),
    ),
    Effect.runSync,
  )
}

let handler: FetchHandler | undefined

const worker: { readonly fetch: (request: Request, variables?: Variables) => Promise<Response> } = {
  fetch: (request, variables = {}) => (handler ??= handlerFor(variables))(request),
}

export default worker
