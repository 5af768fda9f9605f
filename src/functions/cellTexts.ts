/** A spreadsheet's functions of text. They go item by item, and leave a blank blank. */
import { spend } from "../budget/index.js"
import { outside, quote } from "../errors/index.js"
import { MISSING, NONE, number, Text, text, truth, type Value } from "../values/index.js"
import type { Args } from "./Args.js"
import { each, type Family, type SheetFunction } from "./entry.js"
import { wildcardSearch } from "./wildcards.js"

/** A function whose result is blank if its first argument is. */
export const ofCell = (parameters: string, meaning: string, run: SheetFunction["run"]): SheetFunction =>
  each(parameters, meaning, (args) => (args.value(0) === MISSING ? MISSING : run(args)))

const changed = (meaning: string, change: (content: string) => string): SheetFunction =>
  ofCell("text", meaning, (args) => {
    spend(5 * args.text(0).length)
    return text(change(args.text(0)))
  })

const countAt = (args: Args, index: number, least: bigint): number => Number(args.integer(index, least, 1n))

const part = (args: Args, from: number, count: number): Value =>
  text(args.text(0)).slice([number(from), from < 0 ? NONE : number(from + count)])

/** `placeIn` counts in UTF-16 units, and the result in characters. */
const finding = (meaning: string, placeIn: (part: string, whole: string, from: number) => number): SheetFunction =>
  each("part, text, start?", meaning, (args) => {
    const [wanted, whole] = [args.text(0), args.value(1) === MISSING ? "" : args.text(1)]
    spend(10 * whole.length)
    const skipped = Array.from(whole).slice(0, countAt(args, 2, 1n) - 1)
    const place = placeIn(wanted, whole, skipped.join("").length)
    if (place >= 0) return number(new Text(whole.slice(0, place)).length + 1)
    throw outside(
      `${quote(whole)} does not hold ${quote(wanted)}.`,
      `For true or false, write isnumber(${args.name}(…)).`,
    )
  })

const substitute = (args: Args): Value => {
  const [whole, old, fresh] = [args.text(0), args.text(1), args.text(2)]
  const pieces = old === "" ? [whole] : whole.split(old)
  spend(20 * pieces.length + 2 * pieces.length * fresh.length)
  if (!args.has(3)) return text(pieces.join(fresh))
  const count = countAt(args, 3, 1n)
  return text(count < pieces.length ? pieces.slice(0, count).join(old) + fresh + pieces.slice(count).join(old) : whole)
}

const value = (args: Args): Value => {
  const given = args.value(0)
  if (given.kind !== "text") return given
  const read = args.host.reader().cellValue(given.text.trim().replace(/^0+(?=\d+$)/, ""))
  if (read.kind !== "text") return read
  throw outside(
    `${quote(given.text)} is no number or date.`,
    'If it stands for a number, respell it, as in value(substitute(x, "K", "k")). To count it as 0, write iferror(value(x), 0).',
  )
}

export const cellTexts: Family = {
  lower: changed("the text in small letters", (content) => content.toLowerCase()),
  upper: changed("the text in capitals", (content) => content.toUpperCase()),
  trim: changed("the text with single spaces, and none at its ends", (content) =>
    content.split(" ").filter(Boolean).join(" "),
  ),
  left: ofCell("text, count?", "its first characters", (args) => part(args, 0, countAt(args, 1, 0n))),
  right: ofCell("text, count?", "its last characters", (args) => part(args, -countAt(args, 1, 0n), 0)),
  mid: ofCell("text, start, count", "its characters from this place, counted from 1", (args) =>
    part(args, countAt(args, 1, 1n) - 1, countAt(args, 2, 0n)),
  ),
  find: finding("the place of the part in the text, from 1", (wanted, whole, from) => whole.indexOf(wanted, from)),
  search: finding("as find, in any case and with wildcards", (wanted, whole, from) =>
    wildcardSearch(wanted, false)(whole, from),
  ),
  substitute: ofCell("text, old, new, which?", "the text with a part replaced", substitute),
  exact: ofCell(
    "text, other?",
    "whether the two are spelled alike; of one, a text that is told apart by its case",
    (args) => (args.has(1) ? truth(args.text(0) === args.text(1)) : text(args.text(0))),
  ),
  value: ofCell("text", "the number or date that a text is, read as a cell would be", value),
}
