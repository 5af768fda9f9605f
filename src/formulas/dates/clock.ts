/** Times of day, as people write them. */
import { note } from "../../budget/index.js"
import { ambiguous, invalid, quote, say } from "../../errors/index.js"
import { DAY, HOUR, MINUTE, SECOND } from "./timeline.js"

export const TIME_HINT = "Write the time as 14:30, 14:30:15 or 2:30pm."

const SECONDS = String.raw`(?<second>\d\d)(?:[.,](?<fraction>\d{1,9}))?`
const CLOCKS = [
  String.raw`(?:12 ?)?(?<word>noon|midday|midnight)\b`,
  String.raw`(?<hour>\d\d?)(?:[:.](?<minute>\d\d)(?::${SECONDS})?)? ?(?<half>[ap])\.?m\b\.?`,
  String.raw`(?<half>[上下]午) *(?<hour>\d\d?)[点时:](?:(?<minute>\d\d?)分?)?`,
  String.raw`(?<hour>\d\d?)[点时](?:(?<minute>\d\d?)分?(?:(?<second>\d\d?)秒)?)?`,
  String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::${SECONDS})?`,
  String.raw`(?<=T)(?<hour>\d\d)(?:(?<minute>\d\d)(?:${SECONDS})?)?`,
].map((clock) => new RegExp(String.raw`${clock}(?![\d:])`, "iy"))

export interface Clock {
  /** Nanoseconds since midnight. */
  readonly time: bigint
  readonly end: number
}

/** The time of day that starts at `start` of a folded text, if one does. */
export const clockAt = (plain: string, start: number): Clock | undefined => {
  const match = CLOCKS.map((clock) => {
    clock.lastIndex = start
    return clock.exec(plain)
  }).find((found) => found !== null)
  if (!match?.groups) return undefined
  const end = start + match[0].length
  const { word, hour = "0", minute = "0", second = "0", fraction = "", half } = match.groups
  if (word?.toLowerCase() === "midnight") note("Midnight was read as the start of the day. 24:00 is its end.")
  else if (word !== undefined) return { time: 12n * HOUR, end }
  if (/^上午 *12[点时]/.test(match[0])) {
    // In speech this is noon. On a 12-hour display, which writes 上午12:00, it is midnight.
    const message = `${quote(match[0])} could be noon or midnight.`
    throw ambiguous(message, "Write 12:00 or 00:00.", { start, end })
  }
  const hours = half === undefined ? BigInt(hour) : (BigInt(hour) % 12n) + (/[p下]/i.test(half) ? 12n : 0n)
  const time = hours * HOUR + BigInt(minute) * MINUTE + BigInt(second) * SECOND + BigInt(fraction.padEnd(9, "0"))
  if (Number(minute) < 60 && Number(second) < 60 && (half === undefined ? time <= DAY : Number(hour) <= 12))
    return { time, end }
  throw invalid(
    second === "60"
      ? `${quote(match[0])} is not a time of day: leap seconds are not counted.`
      : say("notATime", match[0]),
    TIME_HINT,
    { start, end },
  )
}
