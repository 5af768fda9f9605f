/** The one recogniser of times of day, in folded text. It finds their parts; `formulas/dates` checks them. */
import { matchAt } from "./characters.js"

/** `fraction` is the pattern of what may follow the seconds. */
const secondsWith = (fraction: string): string => String.raw`(?<second>\d\d)(?:${fraction})?`
const withColons = (seconds: string): string => String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::${seconds})?`
/** `marks` may stand before the minutes, and `ending` follows the a or the p. */
const withHalf = (marks: string, seconds: string, ending: string): string =>
  String.raw`(?<hour>\d\d?)(?:[${marks}](?<minute>\d\d)(?::${seconds})?)? ?(?<half>[ap])${ending}`

const SECONDS = secondsWith(String.raw`[.,](?<fraction>\d{1,9})`)
const WITH_HALF = withHalf(":.", SECONDS, String.raw`\.?m\b\.?`)
const NAMED = String.raw`(?:12 ?)?(?<word>noon|midday|midnight)\b`

const SPELLINGS = [
  NAMED,
  WITH_HALF,
  String.raw`(?<half>[上下]午) *(?<hour>\d\d?)[点时:](?:(?<minute>\d\d?)分?)?`,
  String.raw`(?<hour>\d\d?)[点时](?:(?<minute>\d\d?)分?(?:(?<second>\d\d?)秒)?)?`,
  withColons(SECONDS),
  String.raw`(?<=T)(?<hour>\d\d)(?:(?<minute>\d\d)(?:${SECONDS})?)?`,
].map((spelling) => new RegExp(String.raw`${spelling}(?![\d:])`, "iy"))

/** A literal takes all its digits, so that too many are refused as a part of it. A comma separates arguments. */
const SHEET_SECONDS = secondsWith(String.raw`\.(?<fraction>\d+)`)

/** In a sheet `2.30pm` is picometres, the point after `5pm` may start a range, and a colon may follow, as in `if t > 9:30:`. */
const SHEET_SPELLINGS = [withHalf(":", SHEET_SECONDS, String.raw`m(?![\p{L}\d_])`), withColons(SHEET_SECONDS)].map(
  (spelling) => new RegExp(String.raw`${spelling}(?!\d)`, "iuy"),
)

/** A time of day among others in a line, where a comma separates them. It captures nothing and needs the flag `i`. */
export const TIME: string = [NAMED, WITH_HALF, withColons(secondsWith(String.raw`\.\d{1,9}`))]
  .join("|")
  .replace(/\(\?<\w+>/g, "(?:")

/** A time as it was written. `half` is the a of am or the p of pm, and `word` is one such as noon. */
export type TimeParts = { readonly text: string } & Partial<
  Record<"word" | "hour" | "minute" | "second" | "fraction" | "half", string>
>

/** The time of day that starts at `start`, if one does. */
export const timeAt = (plain: string, start: number, isInSheet = false): TimeParts | undefined => {
  for (const spelling of isInSheet ? SHEET_SPELLINGS : SPELLINGS) {
    const match = matchAt(spelling, plain, start)
    if (match) return { ...match.groups, text: match[0] }
  }
  return undefined
}
