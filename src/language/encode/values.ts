/** A value as text. */
import { Complex } from "../../numeric/Complex.js"
import { Int, type Printed, printed, type Real } from "../../numeric/index.js"
import { printSplit } from "../../units/index.js"
import { Doubt } from "../evaluate/Scope.js"
import { asReal } from "../../values/Scalar.js"
import { leaves, type List, type Quantity, type Value } from "../../values/Value.js"
import { printEstimate } from "./estimates.js"

export const SHEET_DIGITS = 15
/** An exact value of up to this many digits is printed whole. */
const SHORT_DIGITS = 34

export interface Style {
  readonly precision: number | undefined
  readonly doubt: number
  /** Whether this is the result, where a whole number has all its digits and a percentage is a plain number. */
  readonly isResult: boolean
}

const TERMINATING = Int.pow10(2 * SHORT_DIGITS)

const printReal = (x: Real, { precision, doubt, isResult }: Style): Printed => {
  if (doubt & Doubt.estimated) return printEstimate(x, precision)
  const { rational } = x
  if (precision === undefined && doubt === Doubt.none && rational && TERMINATING % rational.denominator === 0n) {
    const whole = printed(x, isResult && rational.isInteger() ? undefined : SHORT_DIGITS)
    if (whole.exact) return whole
  }
  const rounded = printed(x, precision ?? SHEET_DIGITS)
  return doubt === Doubt.none ? rounded : { ...rounded, exact: false }
}

const printComplex = ({ re, im }: Complex, style: Style): Printed => {
  const [real, imaginary] = [printReal(re, style), printReal(im, style)]
  const exact = real.exact && imaginary.exact
  const part = `${imaginary.text.replace(/^(-?)1$/, "$1")}i`
  if (imaginary.text === "0" || real.text === "0") return { text: imaginary.text === "0" ? real.text : part, exact }
  return { text: real.text + (part.startsWith("-") ? part : `+${part}`), exact }
}

/** A printed value, with its unit apart. */
export interface Shown extends Omit<Printed, "within"> {
  readonly within?: string | undefined
  readonly unit: string
}

const showQuantity = ({ amount, measure, percent, split }: Quantity, style: Style): Shown => {
  if (amount instanceof Complex) return { ...printComplex(amount, style), unit: measure.text }
  const real = asReal(amount, "A line's value")
  if (split && !(style.doubt & Doubt.estimated)) {
    const { text, exact } = printSplit(real, { steps: split }, style.precision ?? SHEET_DIGITS)
    return { text, exact: exact && style.doubt === Doubt.none, unit: "" }
  }
  const isPercentage = !style.isResult && measure.isPlain && (percent === "stated" || percent === "rate")
  const { text, exact, within } = printReal(isPercentage ? real.mul(100) : real, style)
  return { text, exact, within, unit: isPercentage ? "%" : measure.text }
}

export const withUnit = ({ text, unit }: Shown): string => {
  if (unit === "") return text
  const number = text.endsWith("i") && /.[-+]/.test(text) ? `(${text})` : text
  return unit === "%" || unit === "°" ? number + unit : `${number} ${unit.startsWith("1/") ? unit.slice(1) : unit}`
}

/** The items of a list in brackets. A unit that all of them have is given once. */
const showList = (whole: List, style: Style, known?: ReadonlyMap<Value, Shown>): Shown => {
  const shown = new Map(leaves([whole]).map((leaf) => [leaf, known?.get(leaf) ?? show(leaf, style)]))
  const all = [...shown.values()]
  const first = all[0]?.unit ?? ""
  const unit = all.some(({ unit }) => unit !== first) || (first === "%" && !style.isResult) ? "" : first
  const written = (value: Value): string => {
    if (value.kind === "list") return `[${value.items.map(written).join(", ")}]`
    const item = shown.get(value) ?? show(value, style)
    return unit === "" ? withUnit(item) : item.text
  }
  return { text: written(whole), unit, exact: all.every(({ exact }) => exact) }
}

/** `known` has the items of a list that have been printed already. */
export const show = (value: Value, style: Style, known?: ReadonlyMap<Value, Shown>): Shown => {
  const exact = style.doubt === Doubt.none
  switch (value.kind) {
    case "quantity":
      return showQuantity(value, style)
    case "list":
      return showList(value, style, known)
    case "truth":
      return { text: typeof value.holds === "boolean" ? String(value.holds) : "?", unit: "", exact }
    case "text":
      return { text: style.isResult ? value.text : JSON.stringify(value.text), unit: "", exact }
    case "infinite":
      return { text: value.sign === 1 ? "inf" : "-inf", unit: "", exact }
    case "moment":
      return { text: value.text, unit: "", exact: exact && !value.isRounded }
  }
}
