/** What a call shows a person beyond its reply. It is worked out only for a caller that watches. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { FigureState } from "../checker/Checker.js"
import type { Row } from "../language/encode/Row.js"

/** Plain data, which a worker can send. */
export interface Display {
  /** A worksheet's text, and a row for each statement that ran. */
  readonly sheet?: { readonly text: string; readonly rows: ReadonlyArray<Row> }
  /** A draft's text, and each of its figures. */
  readonly draft?: { readonly text: string; readonly figures: ReadonlyArray<FigureState> }
}

export type Show = (display: Display) => void

/** Where a tool puts its display. There is none unless the call is `watched`. */
export class Watcher extends Context.Reference<Watcher>()("reckoner/Watcher", {
  defaultValue: (): Show | undefined => undefined,
}) {}

/** The call's value, and what it displayed. */
export const watched = <A, E, R>(call: Effect.Effect<A, E, R>): Effect.Effect<readonly [A, Display], E, R> =>
  Effect.suspend(() => {
    let seen: Display = {}
    const watching = Effect.provideService(call, Watcher, (display) => (seen = { ...seen, ...display }))
    return Effect.map(watching, (value) => [value, seen])
  })
