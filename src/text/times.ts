/** The one recogniser of times of day, in folded text. It finds their parts; `formulas/dates` checks them. */
import { matchAt } from "./characters.js"

/** In a sheet a comma separates arguments, `2.30pm` is picometres, and the point after `5pm` may start a range. */
const spellingsOf = (isInSheet: boolean): Readonly<Record<"withHalf" | "withColons" | "seconds", string>> => {
  const seconds = String.raw`(?<second>\d\d)(?:[.${isInSheet ? "" : ","}](?<fraction>\d{1,9}))?`
  const half = isInSheet ? String.raw`m(?![\p{L}\d_])` : String.raw`\.?m\b\.?`
  return {
    seconds,
    withHalf: String.raw`(?<hour>\d\d?)(?:[:${isInSheet ? "" : "."}](?<minute>\d\d)(?::${seconds})?)? ?(?<half>[ap])${half}`,
    withColons: String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::${seconds})?`,
  }
}

const [ANYWHERE, IN_SHEET] = [spellingsOf(false), spellingsOf(true)]
const NAMED = String.raw`(?:12 ?)?(?<word>noon|midday|midnight)\b`

const SPELLINGS = [
  NAMED,
  ANYWHERE.withHalf,
  String.raw`(?<half>[上下]午) *(?<hour>\d\d?)[点时:](?:(?<minute>\d\d?)分?)?`,
  String.raw`(?<hour>\d\d?)[点时](?:(?<minute>\d\d?)分?(?:(?<second>\d\d?)秒)?)?`,
  ANYWHERE.withColons,
  String.raw`(?<=T)(?<hour>\d\d)(?:(?<minute>\d\d)(?:${ANYWHERE.seconds})?)?`,
].map((spelling) => new RegExp(String.raw`${spelling}(?![\d:])`, "iy"))

/** A colon may follow a time in a sheet, as it does in `if t > 9:30:`. */
const SHEET_SPELLINGS = [IN_SHEET.withHalf, IN_SHEET.withColons].map(
  (spelling) => new RegExp(String.raw`${spelling}(?!\d)`, "iuy"),
)

/** A time of day among others in a line, where a comma separates them. It captures nothing and needs the flag `i`. */
export const TIME: string = [NAMED, ANYWHERE.withHalf, IN_SHEET.withColons].join("|").replace(/\(\?<\w+>/g, "(?:")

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
