/** How a date or a time is written in a sheet. The lexer only finds its end: `moments.ts` reads it. */

const UNPADDED = String.raw`(?:19|20)\d\d-(?:1[0-2]|0?[1-9])-(?:[12]\d|3[01]|0?[1-9])`
const WORD_END = String.raw`(?![\p{L}\d_])`
const COLONS = String.raw`\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AaPp][Mm]${WORD_END})?`
const HOUR = String.raw`(?:1[0-2]|0?[1-9])`
const OFFSET = String.raw`Z| ?[+-]\d\d:\d\d(?![\d:])|[+-]\d{4}(?![\d-])| [+-](?:0\d|1[0-4])[0-5]\d(?![\d.]| ?(?!to )\p{L})`
/** Nothing else with a capital can follow a time: America/New_York, UTC+8, CET, New York. */
const NAME = String.raw`(?:UTC|GMT)[+-]\d{1,2}(?::?\d\d)?|(?!(?:TO|AND|OR)\b)\p{Lu}[\p{L}_]+(?:(?:/|-(?:au-)?| )\p{Lu}[\p{L}_]+)*(?:(?<=/GMT)[+-]\d\d?)?`
const ZONE = String.raw`(?:${OFFSET})?(?:\[[\w/+-]+\]| (?:${NAME}|utc)${WORD_END})?`

/** An ISO date, perhaps with a time and a zone. */
export const DATE: RegExp = new RegExp(
  String.raw`(?:\d{4}-\d\d-\d\d|${UNPADDED})(?!\d|\.\d)(?:[T ](?:${COLONS}|${HOUR} ?[AaPp][Mm]${WORD_END})${ZONE})?`,
  "uy",
)

/** A time of day, perhaps with a zone. With a space, `5 pm` is picometres. */
export const TIME: RegExp = new RegExp(
  String.raw`(?:${COLONS}(?!\d)|${HOUR}(?:pm| ?(?:am|AM|PM))${WORD_END})(?: (?:${NAME})${WORD_END})?`,
  "uy",
)
