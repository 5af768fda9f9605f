/** A spreadsheet's functions, where one written in capitals differs from ours of the same name. */
import { ambiguous } from "../errors/index.js"
import { checkSettled, leaves, number, Stray, text, type Value } from "../values/index.js"
import { compactCells, Decimals } from "../values/tables/index.js"
import type { Args } from "./Args.js"
import { type Entry, type Family, whole } from "./entry.js"
import { roundDown } from "./rounding.js"
import { byName } from "../scalar/index.js"

/** A column of decimals has nothing but numbers and blanks, so its items are not made. */
const inLists = ({ values }: Args): Value[] =>
  leaves(values.filter((value) => value.kind === "list" && !(compactCells(value) instanceof Decimals)))

/** These pass over true, false and text in a range. Ours count a condition as 1 or 0, and put texts in order. */
const OVER_NUMBERS = `
  SUM SUMSQ SUMPRODUCT PRODUCT AVERAGE MEDIAN MODE MODE.SNGL MIN MAX LARGE SMALL GEOMEAN HARMEAN DEVSQ SKEW KURT
  STDEV STDEV.S STDEV.P STDEVP VAR VAR.S VAR.P VARP PERCENTILE PERCENTILE.INC PERCENTILE.EXC
  QUARTILE QUARTILE.INC QUARTILE.EXC SLOPE INTERCEPT FORECAST FORECAST.LINEAR STEYX CORREL PEARSON RSQ
  COVAR COVARIANCE.S COVARIANCE.P T.TEST TTEST F.TEST FTEST NPV IRR MIRR`

const overNumbers = (entry: Entry): Entry => ({
  ...entry,
  run: (args) => {
    const odd = inLists(args).find((item) => item.kind === "truth" || (item.kind === "text" && item.text !== ""))
    if (odd === undefined) return entry.run(args)
    if (odd instanceof Stray) throw odd.refusal()
    throw ambiguous(
      `A spreadsheet's ${args.node.callee.text} passes over ${odd.described} in a range, and a worksheet's does not.`,
      `To use ${odd.kind === "truth" ? "them as 1 and 0" : "it"}, write ${entry.name} in lower case. Otherwise, take ${odd.kind === "truth" ? "them" : "it"} out of the list.`,
    )
  },
})

const different: Family = {
  INT: roundDown,
  COUNT: whole("x…", "how many numbers and dates there are", (args) => {
    for (const item of inLists(args)) checkSettled(item)
    const isCounted = ({ kind }: Value): boolean => kind === "quantity" || kind === "moment"
    if (args.values.every((value) => value.kind === "list" || isCounted(value)))
      return number(leaves(args.values).filter(isCounted).length)
    throw ambiguous("A spreadsheet's COUNT counts some single values that are no numbers.", "Put them in one list.")
  }),
  LEN: whole("text", "how many characters it has", (args) => {
    if (args.value(0).kind !== "list") return number(args.text(0).length)
    throw ambiguous(
      "A spreadsheet's LEN measures each text of a range, and len counts the items.",
      "Write len(xs), or [len(x) for x in xs].",
    )
  }),
  CONCAT: whole("text…", "the texts joined into one", (args) => {
    const parts = leaves(args.values)
    if (parts.every((part) => part.kind === "text")) return text(parts.map((part) => part.text).join(""))
    throw ambiguous(
      "A spreadsheet's CONCAT makes one text, and concat joins lists.",
      'Write concat(a, b), or "".join(str(x) for x in xs).',
    )
  }),
}

/** `own` are our functions. */
export const capitals = (own: ReadonlyMap<string, Entry>): ReadonlyMap<string, Entry> => {
  const table = new Map(byName(different))
  for (const name of OVER_NUMBERS.trim().split(/\s+/)) {
    const entry = own.get(name.toLowerCase())
    if (entry) table.set(name, overNumbers(entry))
  }
  return table
}
