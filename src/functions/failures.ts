/** A spreadsheet's tests of a value, which may have failed as a whole or in some of its items. */
import { checkSettled, MISSING, truth, type Value } from "../values/index.js"
import { cellsOf, columnwise } from "../values/tables/index.js"
import { Failure, handling, tolerating } from "../values/tolerance.js"
import { type Family, type Form, type SheetFunction, whole } from "./entry.js"
import { KeyNotFound } from "./lookups.js"

type Handle = (value: Value, other: () => Value) => Value

const forgiving = (parameters: string, meaning: string, handle: Handle): SheetFunction => {
  const form: Form = {
    binds: () => ({ names: [], bodies: [], unevaluated: [] }),
    *run(call) {
      const [first, second] = call.node.args
      const value = tolerating(() => call.evaluate(first))
      yield
      return handle(value, () => call.evaluate(second))
    },
  }
  return whole(parameters, meaning, (args) => handle(args.value(0), () => args.value(1)), { form })
}

const hasFailure = (value: Value): boolean =>
  value.kind === "list" ? cellsOf(value).distinct().some(hasFailure) : value instanceof Failure

const replacing =
  (isCaught: (error: Error) => boolean): Handle =>
  (value, other) => {
    if (!hasFailure(value)) return value
    const both = [value, other()]
    return handling(() =>
      columnwise(both, ([item = MISSING, fallback = MISSING]) => {
        if (!(item instanceof Failure)) return item
        if (isCaught(item.refusal())) return fallback
        throw item.refusal()
      }),
    )
  }

const testing = (meaning: string, holds: (value: Value) => boolean): SheetFunction =>
  forgiving("x", meaning, (value) =>
    handling(() =>
      columnwise([value], ([item = MISSING]) => {
        checkSettled(item)
        return truth(holds(item))
      }),
    ),
  )

export const failures: Family = {
  iferror: forgiving(
    "x, otherwise",
    "x, unless it is not found, is outside a function's domain or divides by zero",
    replacing(() => true),
  ),
  ifna: forgiving(
    "x, otherwise",
    "x, unless a lookup does not find it",
    replacing((error) => error instanceof KeyNotFound),
  ),
  iserror: testing("whether iferror would replace it", (value) => value instanceof Failure),
  isnumber: testing("whether it is a number or a date", ({ kind }) => kind === "quantity" || kind === "moment"),
  istext: testing("whether it is a text", (value) => value.kind === "text" && !(value instanceof Failure)),
  isblank: testing("whether the cell is blank", ({ kind }) => kind === "missing"),
}
