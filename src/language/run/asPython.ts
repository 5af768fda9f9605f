/** The operators of a sheet with `def` or `import`, where Python gives them a meaning that other sheets do not. */
import { ambiguous } from "../../errors/index.js"
import { Measure } from "../../units/index.js"
import { DateTime } from "../../values/dates/DateTime.js"
import { amountIn, membersOf, operate, quantity, setOf, type Value } from "../../values/index.js"
import { typeOfNumber } from "../../values/numberTypes.js"
import { oneByOne } from "../../values/Stream.js"
import { both } from "./conditions.js"
import type { Machine } from "./Machine.js"
import type { Operation } from "./operations.js"

const actsAsSet = ({ variety }: Value): boolean => variety === "dict_keys" || variety === "dict_items"

const isPlainList = (value: Value): boolean => value.kind === "list" && value.flavor === "list"

const checkDates = ({ operator }: Operation, left: Value, right: Value): void => {
  const [date, other] = left instanceof DateTime ? [left, right] : [right, left]
  if (!(date instanceof DateTime)) return
  if (
    other instanceof DateTime &&
    (date.time === undefined) !== (other.time === undefined) &&
    (operator === "==" || operator === "!=")
  )
    throw ambiguous("In Python, a date never equals a date with a time.", "Compare it with the other's .date().")
  if (date.time !== undefined || other.kind !== "quantity" || typeOfNumber(other) !== "timedelta") return
  if (quantity(amountIn(other, Measure.of("day"))).fraction?.isInteger() === true) return
  throw ambiguous(
    "Python drops the part of a day when it moves a date that has no time.",
    "To keep it, start from datetime(year, month, day). To drop it, use timedelta(days=n).",
  )
}

/** `s |= t` and its kin change the value under every name that it has. */
const inPlace = (machine: Machine, { operator }: Operation, left: Value, right: Value): Value | undefined => {
  if (left.kind === "set" && right.kind === "set" && left.variety === undefined) left.update(operator, right)
  else if (left.kind === "dict" && right.kind === "dict") {
    const result = operate(left, operator, right)
    if (result.kind !== "dict") return result
    left.clear()
    for (const { key, value } of result.members.values()) left.setItem(key, value)
  } else if (left.kind === "list" && isPlainList(left) && operator === "+" && right.iterate && right.kind !== "list") {
    for (const item of oneByOne(right, "+=")) left.changing(1).push(item)
  } else return undefined
  machine.changes()
  return left
}

/** The result, or `undefined` where it is that of any sheet. It throws where a sheet cannot give Python's. */
export const asPython = (machine: Machine, site: Operation, left: Value, right: Value): Value | undefined => {
  const { operator } = site
  if (left.kind === "moment" || right.kind === "moment") checkDates(site, left, right)
  const isMask = (value: Value): boolean => value.kind === "list" && value.flavor === "array" && value.isMask
  if ((operator === "+" || operator === "*") && (left.kind === "list" || right.kind === "list")) {
    if ([left, right].some(isMask) && [left, right].every((one) => one.kind === "truth" || isMask(one))) {
      if (operator === "*" && !site.isUpdate) return both("and", left, right)
      throw ambiguous(
        `NumPy's ${operator} of conditions is their ${operator === "+" ? "or" : "and"}.`,
        "Write a | b or a & b, or 1 * a + b to count.",
      )
    }
    if (left.variety === "deque" || right.variety === "deque")
      throw ambiguous(`A deque's ${operator} may drop items.`, "Use d.extend(items), or make it a list with list(d).")
  }
  const isEquation = operator === "==" || operator === "!="
  if ((actsAsSet(left) || actsAsSet(right)) && left.iterate && right.iterate) {
    const isSet = (value: Value): boolean => value.kind === "set" || actsAsSet(value)
    if (/^([-&|<>]|xor|[<>]=)$/.test(operator) || (isEquation && isSet(left) && isSet(right)))
      return operate(setOf(membersOf(left, operator), true), operator, setOf(membersOf(right, operator), true))
  }
  const variety = [left, right].find((one) => isPlainList(one) && one.variety !== undefined)?.variety
  const isAlike = left.variety === right.variety && variety !== "dict_values"
  if (variety && isPlainList(left) && isPlainList(right) && (isEquation ? !isAlike : variety === "deque"))
    throw ambiguous(
      `In Python, a ${variety} is not a list, and this gives another result for it.`,
      "Make it one with list(…).",
    )
  return site.isUpdate ? inPlace(machine, site, left, right) : undefined
}
