/** A spreadsheet's totals of the rows that meet criteria such as ">10", "East" or "*lamp*". */
import { spend } from "../budget/index.js"
import { invalid } from "../errors/index.js"
import type { ComparisonOperator } from "../syntax/operators.js"
import { checkWholeDay } from "../values/dates/DateTime.js"
import {
  checkSettled,
  compared,
  gistOf,
  isTrue,
  Label,
  type List,
  number,
  Stray,
  twoSpellings,
  type Value,
} from "../values/index.js"
import { type Cells, cellsOf, Column, columnwise, finderOf, orderAmong, rowsThat } from "../values/tables/index.js"
import type { Args, Host } from "./Args.js"
import { asAggregates, type Family, whole } from "./entry.js"
import { totals } from "./totals.js"
import { hasWildcards, wildcardTest } from "./wildcards.js"

const OPERATORS = new Map<string, ComparisonOperator>([
  ...(["<", "<=", ">", ">="] as const).map((operator) => [operator, operator] as const),
  ["<>", "!="],
])
const CRITERION = /^(<>|[<>]=?|=)?\s*(.*)$/s
const TEST_COST = 300

type Test = (cell: Value) => boolean

const unreadable = (cell: Value, operand: Value): Error =>
  cell instanceof Stray
    ? cell.refusal()
    : invalid(
        `This criterion cannot compare ${cell.described} with ${operand.described}.`,
        'Write it as in ">10", ">=2026-01-01", "East" or "*lamp*". For any other, use filter.',
      )

/** Case is ignored, as in a spreadsheet, but one label that is spelled in two ways is refused. */
const textTest = (written: string): ((text: string) => boolean) => {
  if (hasWildcards(written)) return wildcardTest(written)
  const gist = gistOf(written)
  let spelling: string | undefined
  return (text) => {
    if (gistOf(text) !== gist) return false
    if ((spelling ??= text) !== text) throw twoSpellings(spelling, text)
    if (text.toLowerCase() === written.toLowerCase()) return true
    throw twoSpellings(text, written)
  }
}

/** A criterion that would silently match nothing, as "Jan" does among dates, is refused. */
const testOf = (criterion: Value, host: Host): Test => {
  const [, sign = "=", written = ""] = (criterion.kind === "text" && CRITERION.exec(criterion.text)) || []
  const operator = OPERATORS.get(sign) ?? "=="
  const [isOrder, wanted] = [operator !== "==" && operator !== "!=", operator === "=="]
  if (criterion.kind === "missing" || (criterion.kind === "text" && written === "" && !isOrder))
    return (cell) => (cell.kind === "missing" || (cell.kind === "text" && cell.text === "")) === wanted
  if (/^!?=/.test(written)) throw invalid("A criterion has no == or !=.", 'Write "=East" or "<>East".')
  let operand = criterion.kind === "text" ? criterion.operand : criterion
  const matches = textTest(written)
  return (cell) => {
    spend(TEST_COST)
    checkSettled(cell)
    if (cell.kind === "missing") return operator === "!="
    if (cell.kind === "text" && criterion.kind === "text" && !isOrder) return matches(cell.text) === wanted
    operand ??= host.reader().cellValue(written)
    if (cell.kind === "text" && isOrder) {
      if (cell instanceof Label || operand.kind === "text") throw unreadable(cell, operand)
      return false
    }
    if (cell.kind === "text") {
      // A spreadsheet finds the number 101 in the text "101".
      const read = host.reader().cellValue(cell.text.replace(/^0+(?=\d)/, ""))
      if (read.kind !== operand.kind || !isTrue(compared(read, "==", operand))) return !wanted
      throw unreadable(cell, operand)
    }
    const isLength = cell.kind === "moment" && cell.asLength !== undefined && operand.kind === "quantity"
    if (cell.kind !== operand.kind && !isLength) {
      if (
        operand.kind === "text" &&
        !isOrder &&
        !hasWildcards(written) &&
        !/\d/.test(written) &&
        cell.kind !== "moment"
      )
        return !wanted
      throw unreadable(cell, operand)
    }
    checkWholeDay(cell, operator, operand)
    return isTrue(compared(cell, operator, operand))
  }
}

/** The rows that meet a criterion. One label among many, as a loop over the labels asks for, is found without a search. */
const rowsMeeting = (cells: Cells, criterion: Value, host: Host): Int32Array => {
  const isLabel = criterion.kind === "text" && /^[^<>=!*?~]+$/.test(criterion.text)
  const found = isLabel && cells.length > 1 && cells.at(0).kind === "text" ? finderOf(cells) : undefined
  return found?.isAllText === true ? found.rowsOf(criterion, "in any case") : rowsThat(cells, testOf(criterion, host))
}

/**
 * `total` of the argument at `source`, over the rows that meet every criterion. The arguments in `from` to `to` are
 * pairs of a list and its criterion.
 */
const overMatching = (args: Args, source: number, from: number, to: number, total: (items: List) => Value): Value => {
  const items = cellsOf(args.list(source))
  const places = Array.from({ length: Math.ceil((to - from) / 2) }, (_, pair) => from + 2 * pair)
  orderAmong([source, ...places].map((index) => args.value(index)))
  const columns = places.map((index) => {
    const cells = index === source ? items : cellsOf(args.list(index))
    if (cells.length === items.length) return cells
    throw invalid(
      `The lists in ${args.name} have ${items.length} and ${cells.length} items.`,
      "Give them the same length.",
      args.node.args[index],
    )
  })
  // A list of criteria gives a list of totals.
  return columnwise(
    places.map((index) => args.value(index + 1)),
    (criteria) => {
      let rows: Int32Array | undefined
      for (const [pair, cells] of columns.entries()) {
        const kept = rows
        const met = args.at(from + 2 * pair + 1, () =>
          rowsMeeting(kept ? cells.take(kept) : cells, criteria[pair] as Value, args.host),
        )
        rows = kept ? met.map((place) => kept[place] as number) : met
      }
      return total(new Column(rows ? items.take(rows) : items))
    },
  )
}

/** As in a spreadsheet, the least and the greatest of no rows are 0, which would pass for a value, so they are refused. */
const totalIf =
  (name: "sum" | "mean" | "min" | "max", isSeveral: boolean) =>
  (args: Args): Value => {
    const total = (items: List): Value => totals[name]?.run(args.with([items])) as Value
    return isSeveral
      ? overMatching(args, 0, 1, args.length, total)
      : overMatching(args, args.has(2) ? 2 : 0, 0, 2, total)
  }

const countIf = (args: Args): Value => overMatching(args, 0, 0, args.length, ({ length }) => number(length))

const blanksIn = (args: Args): number => rowsThat(cellsOf(args.list(0)), ({ kind }) => kind === "missing").length

const [ONE, SEVERAL] = ["list, criterion, values?", "values, list, criterion…"]

export const criteria: Family = asAggregates({
  countif: whole("list, criterion…", "how many rows meet every criterion", countIf, { aliases: ["countifs"] }),
  sumif: whole(
    ONE,
    'the total where the list meets a criterion such as ">10", "East" or "*lamp*"',
    totalIf("sum", false),
  ),
  sumifs: whole(SEVERAL, "the total where every list meets its criterion", totalIf("sum", true)),
  averageif: whole(ONE, "the mean where the list meets the criterion", totalIf("mean", false)),
  averageifs: whole(SEVERAL, "the mean where every list meets its criterion", totalIf("mean", true)),
  minifs: whole(SEVERAL, "the least where every list meets its criterion", totalIf("min", true)),
  maxifs: whole(SEVERAL, "the greatest where every list meets its criterion", totalIf("max", true)),
  counta: whole("list", "how many cells are not blank", (args) => number(args.list(0).length - blanksIn(args))),
  countblank: whole("list", "how many cells are blank", (args) => number(blanksIn(args))),
})
