import { isComparison } from "../../syntax/operators.js"
import type { Sheet } from "../../syntax/tree.js"
import { checkWholeDay } from "../../values/dates/DateTime.js"
import { Calendar } from "./Calendar.js"
import { Carets } from "./Carets.js"
import type { Guards } from "./Guards.js"
import { Letters } from "./Letters.js"
import { checkGathered, checkMatrices, checkPlaces } from "./lists.js"
import { Origins } from "./Origins.js"
import { checkPercentSum, checkRateOnMoney } from "./percentages.js"
import { Stale } from "./Stale.js"
import { checkKelvins, checkNamedDifference, checkReading } from "./temperatures.js"
import { Turns } from "./Turns.js"
import { checkUnitWords } from "./unitWords.js"
import { checkAccountant } from "./arithmetic.js"
import { checkWritten, writtenIn } from "./written.js"

export { type Guards, NO_GUARDS } from "./Guards.js"

/** The guards for one sheet. Some remember what they have seen of it. */
export const guardsFor = ({ text, isPython }: Omit<Sheet, "statements">): Guards => {
  const letters = new Letters()
  const origins = new Origins()
  const carets = new Carets()
  const turns = new Turns(text)
  const calendar = new Calendar()
  const stale = new Stale()
  const written = writtenIn(text)
  return {
    written(node, names) {
      checkWritten(node, names, written)
      checkUnitWords(node, names)
      letters.saw(node, names)
      origins.saw(node, names)
      carets.saw(node, names)
      stale.saw(node, names)
    },
    statement(statement, names) {
      if (statement.kind === "value" || statement.kind === "assign") checkAccountant(written, statement.value)
      origins.ended(statement)
      carets.ended(statement)
      stale.ended(statement, names)
    },
    body(node, binding) {
      origins.checkBody(node, binding)
      carets.sawBody(binding)
    },
    resolved({ statements }, names) {
      letters.check(statements, names)
      carets.check(names)
    },
    operation(site, left, right, result) {
      if (left.kind === "moment") calendar.saw(right, result)
      if (left.kind === "moment" && result.kind === "truth") checkWholeDay(left, site.operator, right)
      if (left.kind !== "quantity" || right.kind !== "quantity") return
      if (right.marks) checkPercentSum(site, left, right)
      checkRateOnMoney(site, left, right)
      if (left.measure.isPlain && right.measure.isPlain) return
      if (left.measure.temperature === "reading") checkKelvins(site, left, right)
      else if (right.measure.temperature === "reading" && isComparison(site.operator)) checkKelvins(site, right, left)
      turns.checkOperation(site, left, right, result)
      calendar.checkOperation(site.operator, left, right)
    },
    index: checkPlaces,
    lists: (site, left, right) => checkMatrices(site, left, right, isPython),
    label: (value, result) => turns.sawLabel(value, result),
    conversion(node, value, result) {
      if (value.kind !== "quantity" || result.kind !== "quantity") return
      checkReading(node, value, result.measure)
      turns.checkConversion(value, result.measure)
      calendar.checkSpan(value, result.measure)
    },
    call: (entry, site, values) => checkGathered(entry, site, values, isPython),
    assignment: (name, node) => checkNamedDifference(text, name, node),
  }
}
