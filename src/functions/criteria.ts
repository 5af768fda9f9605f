/** A spreadsheet's totals of the rows that meet criteria such as ">10" or "East". */
import { spend } from "../budget/index.js"
import { Rational, Real } from "../numeric/index.js"
import type { ComparisonOperator } from "../syntax/operators.js"
import { invalid } from "../errors/raise.js"
import { compared, isTrue, list, number, quantity, Stray, text, twoSpellings, type Value } from "../values/index.js"
import type { Args } from "./Args.js"
import { type Family, whole } from "./entry.js"
import { totals } from "./totals.js"

const OPERATORS = new Map<string, ComparisonOperator>([
  ...(["<", "<=", ">", ">="] as const).map((operator) => [operator, operator] as const),
  ["<>", "!="],
])
const CRITERION = /^(<>|[<>]=?|=)?\s*(.*)$/s
const DECIMAL = /^(-?)(\d{1,30})(?:\.(\d{1,30}))?(%?)$/
const TEST_COST = 500

const operandOf = (written: string): Value => {
  const [, minus, units, places = "", percent] = DECIMAL.exec(written) ?? []
  if (units === undefined) return text(written.toLowerCase())
  const digits = BigInt(`${minus ?? ""}${units}${places}`)
  return quantity(Real.from(Rational.scaled(digits, -places.length - (percent ? 2 : 0))))
}

const unreadable = (): Error =>
  invalid(
    'A criterion is a value, a text with no wildcard, or a comparison with a plain number, as in ">10".',
    "For any other, write the condition in a list, as in sum(x for x in xs if x > limit).",
  )

/** As in a spreadsheet, case is ignored, and a blank or a text is unequal to every number. */
const testOf = (criterion: Value): ((cell: Value) => boolean) => {
  const [, sign = "=", written = ""] = (criterion.kind === "text" && CRITERION.exec(criterion.text)) || []
  const operator = OPERATORS.get(sign) ?? "=="
  const operand = criterion.kind === "text" ? operandOf(written) : criterion
  const isOrder = operator !== "==" && operator !== "!="
  if (operand.kind === "list" || (operand.kind === "text" && (isOrder || /[*?]|^!?=/.test(operand.text))))
    throw unreadable()
  let spelling: string | undefined
  return (cell) => {
    spend(TEST_COST)
    if (cell instanceof Stray && isOrder) throw cell.refusal()
    if (cell.kind === "text" && operand.kind === "text" && cell.text.toLowerCase() === operand.text) {
      if ((spelling ??= cell.text) !== cell.text) throw twoSpellings(spelling, cell.text)
    }
    if (cell.kind === "missing")
      return (operator === "==") === (operand.kind === "text" && operand.text === "") && !isOrder
    if (cell.kind === operand.kind)
      return isTrue(compared(cell.kind === "text" ? text(cell.text.toLowerCase()) : cell, operator, operand))
    // "$5" or "2026-01-05" would silently match no number or date.
    if (cell.kind !== "text" && !(operand.kind === "text" && operand.text === "")) throw unreadable()
    return operator === "!="
  }
}

/** The items of the list at `source` whose rows meet the pairs of a list and a criterion in the arguments `from` to `to`. */
const matching = (args: Args, source: number, from: number, to: number): Value[] => {
  const { items } = args.list(source)
  const kept = items.map(() => true)
  for (let index = from; index < to; index += 2) {
    const cells = args.list(index).items
    if (cells.length !== items.length) {
      throw invalid(
        `The lists in ${args.name} have ${items.length} and ${cells.length} items.`,
        "Give them the same length.",
        args.node.args[index],
      )
    }
    const meets = args.at(index + 1, () => testOf(args.value(index + 1)))
    for (const [place, cell] of cells.entries()) {
      kept[place] &&= args.at(index + 1, () => meets(cell))
    }
  }
  return items.filter((_, place) => kept[place])
}

const totalIf =
  (name: "sum" | "mean", rows: (args: Args) => Value[]) =>
  (args: Args): Value => {
    const total = totals[name]?.run(args.with([list(rows(args))]))
    if (total === undefined) throw new RangeError(`There is no ${name}`)
    return total
  }

const countIf = (args: Args): Value => {
  return number(matching(args, 0, 0, args.length).length)
}

const byOne = (args: Args): Value[] => matching(args, args.has(2) ? 2 : 0, 0, 2)
const bySeveral = (args: Args): Value[] => matching(args, 0, 1, args.length)

const [ONE, SEVERAL] = ["list, criterion, values?", "values, list, criterion…"]

export const criteria: Family = {
  countif: whole("list, criterion…", "how many rows meet every criterion", countIf, { aliases: ["countifs"] }),
  sumif: whole(ONE, 'the total where the list meets a criterion such as ">10" or "East"', totalIf("sum", byOne)),
  sumifs: whole(SEVERAL, "the total where every list meets its criterion", totalIf("sum", bySeveral)),
  averageif: whole(ONE, "the mean where the list meets the criterion", totalIf("mean", byOne)),
  averageifs: whole(SEVERAL, "the mean where every list meets its criterion", totalIf("mean", bySeveral)),
}
