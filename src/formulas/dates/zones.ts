/** Time zones by the names that people use. */
import { note } from "../../budget/index.js"
import { ambiguous, invalid, InvalidArgument, quote, say, withGuess } from "../../errors/index.js"
import { HOUR, MINUTE, SECOND, writeOffset } from "./timeline.js"
import { abbreviations, ambiguousNames, places } from "./zoneNames.js"
import { loadZoneRules, type Zone, type ZoneRules } from "./zoneRules.js"

export type { Zone }

/** The zone of this name. Throws if there is none, or several. */
export type FindZone = (name: string) => Zone

const fixed = (offset: bigint): Zone => ({ id: writeOffset(offset), offsetAt: () => offset })

export const UTC: Zone = { id: "UTC", offsetAt: () => 0n }

const OFFSET = /^(?:utc|gmt)? ?([-+]) ?(\d\d?)(?::?([0-5]\d)(?::([0-5]\d))?)?$/

const offsetZone = (name: string): Zone | undefined => {
  if (/^(z|utc?|uct|gmt|zulu)$/.test(name)) return UTC
  const [, sign, hours = "24", minutes = "0", seconds = "0"] = OFFSET.exec(name) ?? []
  if (Number(hours) > 23) return undefined
  const size = BigInt(hours) * HOUR + BigInt(minutes) * MINUTE + BigInt(seconds) * SECOND
  return fixed(sign === "-" ? -size : size)
}

/** People write EST all year for New York, so an abbreviation holds only while its region keeps that offset. */
const seasonal = (name: string, minutes: number, region: Zone): Zone => {
  const offset = BigInt(minutes) * MINUTE
  const id = writeOffset(offset)
  const confirm = (instant: bigint): void => {
    const actual = region.offsetAt(instant)
    note(say("zoneAsOffset", name, id, region.id))
    if (actual === offset) return
    throw ambiguous(
      say("zoneOutOfSeason", name, id, region.id, writeOffset(actual)),
      `In place of ${name}, send ${region.id} for the local time there, or ${id} for the fixed offset.`,
    )
  }
  return { ...fixed(offset), confirm }
}

const SPELT_OUT = /^(?=eastern |central |mountain |pacific )(\w)\w+ (?=standard|daylight)(\w)\w+ time$/

const cityOf = (id: string): string => id.slice(id.lastIndexOf("/") + 1)

/** A place's name without its accents, spaces and punctuation, so that St. John's is St_Johns. */
const placeKey = (name: string): string =>
  name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}\s_.'’-]/gu, "")

/** Names such as Brazil/East and Etc/GMT+5 do not end in a place. */
const NO_PLACE = /^Etc\/|^[^/]*$|\/(North|South|East|West|Central|Eastern|Mountain|Pacific|General|Continental)$/

interface Directory extends ZoneRules {
  readonly byId: ReadonlyMap<string, string>
  readonly byPlace: ReadonlyMap<string, string>
}

const directoryOf = (rules: ZoneRules): Directory => {
  const cities = rules.ids.filter((id) => !NO_PLACE.test(id)).map((id) => [cityOf(id), id] as const)
  // Where a city has two names, as Europe/Istanbul and Asia/Istanbul, both have the same rules.
  return {
    ...rules,
    byId: new Map(rules.ids.map((id) => [id.toLowerCase(), id])),
    byPlace: new Map([...cities, ...places].map(([place, id]) => [placeKey(place), id])),
  }
}

const namedZone = ({ zone, byId, byPlace }: Directory, name: string): Zone | undefined => {
  const upper = name.replace(SPELT_OUT, "$1$2t").toUpperCase()
  const meanings = ambiguousNames.get(upper)
  if (meanings) {
    throw ambiguous(say("severalZones", upper), `In place of ${upper}, send ${meanings.join(" or ")}.`)
  }
  const abbreviation = abbreviations.get(upper)
  if (abbreviation) return seasonal(upper, abbreviation.minutes, zone(abbreviation.region))
  const place = name.replace(/ time$|时间$/, "")
  const id = byId.get(place.replaceAll(" ", "_"))
  if (/^etc\/gmt[-+][1-9]/.test(place)) note("Etc/GMT names have the sign reversed: Etc/GMT+5 is UTC-05:00.")
  if (id !== undefined) return zone(id)
  const nearest = byPlace.get(placeKey(place))
  if (nearest === undefined) return undefined
  note(`${quote(name)} was read as ${nearest}.`)
  return zone(nearest)
}

const unknownZone = ({ ids }: ZoneRules, name: string): InvalidArgument => {
  const advice = "Send an IANA name such as America/New_York, or an offset such as +05:30."
  return invalid(
    say("notAZone", name),
    name.length > 4 ? withGuess(name, name.includes("/") ? ids : ids.map(cityOf), advice) : advice,
  )
}

let loading: Promise<Directory> | undefined

/** The database is loaded here, on first use. */
export const loadZones = async (): Promise<FindZone> => {
  const directory = await (loading ??= loadZoneRules().then(directoryOf))
  return (written) => {
    const name = written.trim().toLowerCase()
    const zone = offsetZone(name) ?? namedZone(directory, name)
    if (zone === undefined) throw unknownZone(directory, written)
    return zone
  }
}
