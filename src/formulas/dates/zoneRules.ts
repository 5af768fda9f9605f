/** The IANA time zone database, as moment-timezone packs it. The runtime's own copy is as old as the runtime. */
import { note, spend } from "../../budget/index.js"
import { say } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import { DAY, lengthOf, midnightOf, SECOND } from "./timeline.js"

export interface Zone {
  readonly id: string
  /** How far its clocks are ahead of UTC at an instant. */
  readonly offsetAt: (instant: bigint) => bigint
  /** Throws if the name that was used for the zone is doubtful at this instant. */
  readonly confirm?: (instant: bigint) => void
}

export interface ZoneRules {
  readonly ids: ReadonlyArray<string>
  /** The zone of one of `ids`. */
  readonly zone: (id: string) => Zone
}

/** The packed clock changes stop during this year. */
const HORIZON = midnightOf({ year: 2499, month: 1, day: 1 })

/** Dates fall on the same weekdays after 400 years, and so does every rule that has no last year. */
const CYCLE = 146_097n * DAY

const withinHorizon = (instant: bigint): bigint =>
  instant < HORIZON ? instant : HORIZON - CYCLE + ((instant - HORIZON) % CYCLE)

/** Finding an offset scans up to 1,200 clock changes. */
const LOOK_UP = 2_000

export const loadZoneRules = async (): Promise<ZoneRules> => {
  const { tz } = (await import("moment-timezone")).default
  const zone = (id: string): Zone => {
    const rules = tz.zone(id)
    if (rules === null) throw new Error(`The time zone database has no ${id}.`)
    const offsetAt = (instant: bigint): bigint => {
      spend(LOOK_UP)
      note(say("zoneRules", tz.dataVersion))
      if (instant < -2n * DAY) note("Before 1970, IANA gives some places the clocks of a larger city nearby.")
      const minutesBehind = rules.utcOffset(Number(Int.floorDivide(withinHorizon(instant), lengthOf.milliseconds)))
      return BigInt(Math.round(minutesBehind * -60)) * SECOND
    }
    return { id, offsetAt }
  }
  return { ids: tz.names(), zone }
}
