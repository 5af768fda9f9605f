/** Times of day, as people write them. */
import { note } from "../../budget/index.js"
import { ambiguous, invalid, quote, say } from "../../errors/index.js"
import { timeAt } from "../../text/index.js"
import { DAY, HOUR, MINUTE, SECOND } from "./timeline.js"

export const TIME_HINT = "Write the time as 14:30, 14:30:15 or 2:30pm."

export interface Clock {
  /** Nanoseconds since midnight. */
  readonly time: bigint
  readonly end: number
}

/** The time of day that starts at `start` of a folded text, if one does. */
export const clockAt = (plain: string, start: number): Clock | undefined => {
  const { text, word, hour = "0", minute = "0", second = "0", fraction = "", half } = timeAt(plain, start) ?? {}
  if (text === undefined) return undefined
  const end = start + text.length
  if (word?.toLowerCase() === "midnight") note("Midnight was read as the start of the day. 24:00 is its end.")
  else if (word !== undefined) return { time: 12n * HOUR, end }
  if (/^上午 *12[点时]/.test(text)) {
    // In speech this is noon. On a 12-hour display, which writes 上午12:00, it is midnight.
    const message = `${quote(text)} could be noon or midnight.`
    throw ambiguous(message, "Write 12:00 or 00:00.", { start, end })
  }
  const hours = half === undefined ? BigInt(hour) : (BigInt(hour) % 12n) + (/[p下]/i.test(half) ? 12n : 0n)
  const time = hours * HOUR + BigInt(minute) * MINUTE + BigInt(second) * SECOND + BigInt(fraction.padEnd(9, "0"))
  if (Number(minute) < 60 && Number(second) < 60 && (half === undefined ? time <= DAY : Number(hour) <= 12))
    return { time, end }
  throw invalid(
    second === "60" ? `${quote(text)} is not a time of day: leap seconds are not counted.` : say("notATime", text),
    TIME_HINT,
    { start, end },
  )
}
