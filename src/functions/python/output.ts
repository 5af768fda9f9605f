/** `print`, which shows values, and with `sep` or `end` makes a line's text as Python does. */
import { NONE, text, tuple, type Value } from "../../values/index.js"
import { Typed } from "../../values/numberTypes.js"
import type { Args, Host } from "../Args.js"
import { written } from "./written.js"

/** What has been printed since the last line break. */
const openLine = (): { text: string | undefined } => ({ text: undefined })

/** A number of more bits is shown rounded, as in any line. */
const LONGEST_NUMBER = 600
/** Python may write a Decimal of more places with an exponent. */
const MOST_PLACES = 5

/** Whether a line of the sheet would lose what Python prints: a Fraction's parts, a Decimal's places, an integer's digits. */
const isPrintedOtherwise = (value: Value): boolean => {
  const fraction = value.kind === "quantity" ? value.fraction : undefined
  if (fraction === undefined || fraction.bits > LONGEST_NUMBER) return false
  if (!(value instanceof Typed)) return fraction.isInteger()
  const { type, places = -1 } = value
  return type === "Fraction" || (type === "Decimal" && places >= 0 && places <= MOST_PLACES)
}

const said = (value: Value, host: Host): Value =>
  host.isPython && host.doubtSoFar() === 0 && isPrintedOtherwise(value) ? text(written(value, host)) : value

export const print = (args: Args): Value => {
  const { host, values } = args
  const line = host.stateOf(openLine)
  const [sep, end] = ["sep", "end"].map((name) => {
    const given = args.option(name)
    return given && written(given, host)
  })
  if (line.text === undefined && (sep ?? " ") === " " && /^\n+$/.test(end ?? "\n")) {
    const numbers = values.filter(({ kind }) => kind !== "text")
    const shown = values.map((value) => said(value, host))
    const result = values.length < 2 ? values[0] : numbers.length === 1 ? numbers[0] : tuple([...values])
    host.print(shown, result, false)
    return NONE
  }
  const all = (line.text ?? "") + values.map((value) => written(value, host)).join(sep ?? " ") + (end ?? "\n")
  const whole = text(all.trimEnd())
  host.print([whole], whole, line.text !== undefined)
  line.text = all.endsWith("\n") ? undefined : all
  return NONE
}
