/** Settings that may be a flag or a RECKONER_* variable. The flag wins. */
import * as Config from "effect/Config"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { didYouMean, quote } from "../errors/index.js"
import { calculatorToolsets, type Listing } from "../tools/Tool.js"
import { Exit, MISUSED } from "./exit.js"

/** The flags that were given, by name. */
export type Flags = Readonly<Partial<Record<string, string>>>

/** The text of `--some-name`, or else of RECKONER_SOME_NAME. An empty one counts as unset. */
export const setting = (flags: Flags, name: string): Effect.Effect<string | undefined> => {
  const variable = Config.string(`RECKONER_${name.toUpperCase().replaceAll("-", "_")}`)
  return Effect.orElseSucceed(
    Effect.orElse(Option.fromNullable(flags[name]), () => variable),
    () => "",
  ).pipe(Effect.map((text) => (text === "" ? undefined : text)))
}

export const misuse = (message: string): Exit => new Exit({ code: MISUSED, message })

export interface Selection {
  readonly calculators: ReadonlyArray<Listing>
  readonly scratchpad: boolean
  /** The scratchpad's file, if one was named. */
  readonly db: string | undefined
}

const listings: ReadonlyArray<Listing> = ["lean", ...calculatorToolsets, "all"]

export const toolsetNames: ReadonlyArray<string> = [...listings, "scratchpad"]

export const toolsets = (flags: Flags, fallback = "core"): Effect.Effect<Selection, Exit> =>
  Effect.flatMap(Effect.all([setting(flags, "toolsets"), setting(flags, "db")]), ([text = fallback, db]) => {
    const names = text.toLowerCase().match(/[^\s,]+/g) ?? [text]
    const unknown = names.find((name) => !toolsetNames.includes(name))
    if (unknown !== undefined) {
      const choices = `${didYouMean(unknown, toolsetNames)}Choose from ${toolsetNames.join(", ")}.`
      return misuse(`There is no toolset ${quote(unknown)}. ${choices}`)
    }
    return Effect.succeed({
      calculators: listings.filter((listing) => names.includes(listing)),
      scratchpad: names.includes("scratchpad"),
      db,
    })
  })

export const publicUrl = (flags: Flags): Effect.Effect<string | undefined, Exit> =>
  Effect.filterOrFail(
    setting(flags, "public-url"),
    (url) => url === undefined || (/^https?:\/\/[^?#]+$/.test(url) && URL.canParse(url)),
    (url = "") => misuse(`--public-url needs an address such as https://calc.example.com, not ${quote(url)}.`),
  )
