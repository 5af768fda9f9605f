/** Values as texts, as Python's str and repr write them. */
import { note, spend } from "../../budget/index.js"
import { unsupported } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import { DateTime } from "../../values/dates/DateTime.js"
import { asList, Doubt, Printer, type Quantity, type Value, withUnit } from "../../values/index.js"
import { inside } from "../../values/nesting.js"
import { Typed, typeOfNumber } from "../../values/numberTypes.js"
import type { Host } from "../Args.js"
import { writtenDate, writtenDuration } from "./calendar.js"
import { fixed } from "./digits.js"

const noText = (what: string, instead: string): Error =>
  unsupported(`A worksheet does not write ${what} as Python does.`, instead)

/** The value as a line of the sheet shows it. */
const shown = (value: Value, host: Host): string => {
  const doubt = host.doubtSoFar() & Doubt.estimated
  const one = value.show(
    new Printer({ precision: undefined, doubt, isResult: false, values: Infinity, bytes: Infinity }),
  )
  if (!one.exact) {
    host.doubts(Doubt.inexact)
    note("A number in a text is rounded to 15 digits, unless it has a layout such as .2f.")
  }
  return withUnit(one)
}

/** A float has a point, and from 1e16 or below 1e-4 an exponent. */
export const asFloat = (plain: string): string => {
  const [, sign = "", whole = "", part = "", power = "0"] = /^(-?)(\d+)\.?(\d*)(?:e([-+]?\d+))?$/.exec(plain) ?? []
  const digits = (whole + part).replace(/^0+/, "")
  const lead = digits.length - part.length + Number(power) - 1
  const kept = digits.replace(/0+$/, "")
  if (kept === "") return "0.0"
  if (lead < -4 || lead >= 16)
    return `${sign}${kept.charAt(0)}${kept.length > 1 ? "." : ""}${kept.slice(1)}e${lead < 0 ? "-" : "+"}${String(Math.abs(lead)).padStart(2, "0")}`
  if (lead < 0) return `${sign}0.${"0".repeat(-lead - 1)}${kept}`
  return `${sign}${kept.slice(0, lead + 1).padEnd(lead + 1, "0")}.${kept.slice(lead + 1) || "0"}`
}

const writtenNumber = (x: Quantity, host: Host): string => {
  if (x.whole !== undefined) return String(x.whole)
  const { fraction, amount, measure } = x
  const type = typeOfNumber(x)
  if (type === "timedelta") return writtenDuration(x)
  if (!measure.isPlain || x.percent || x.marks?.base) return shown(x, host)
  if (type === "int" && fraction) return fixed(Real.from(fraction), 0, x, host)
  if (type === "Fraction" && fraction) return fraction.inLowestTerms().toString()
  if (!host.isPython) return shown(x, host)
  if (!(amount instanceof Real)) throw noText("this number", 'Write its parts, as in f"{z.real} {z.imag}".')
  if (type !== "Decimal") return asFloat(shown(x, host))
  const places = x instanceof Typed ? x.places : undefined
  const digits = places !== undefined && places >= 0 ? fixed(amount, places, x, host) : undefined
  if (digits !== undefined && !/^-?0\.0{6}/.test(digits)) return digits
  throw noText("this Decimal", 'Give it a layout, as in f"{x:.2f}", or quantize it.')
}

const ESCAPES = new Map(Object.entries({ "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", " ": " " }))

const quoted = (content: string): string => {
  const mark = content.includes("'") && !content.includes('"') ? '"' : "'"
  const escaped = content.replace(/[\\\p{C}\p{Z}]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16)
    const [letter, width] = code.length <= 2 ? ["x", 2] : code.length <= 4 ? ["u", 4] : ["U", 8]
    return ESCAPES.get(character) ?? `\\${letter}${code.padStart(width, "0")}`
  })
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark
}

export const represented = (value: Value, host: Host): string => {
  if (value.kind === "text") return quoted(value.text)
  const isSpecial = value.kind === "moment" || (value instanceof Typed && value.type !== "float")
  if (!isSpecial || !host.isPython) return written(value, host)
  throw noText("a date, a Fraction or a Decimal inside a list", "Write each with str(x) first.")
}

const all = (parts: () => string[]): string => {
  const joined = inside(parts).join(", ")
  spend(joined.length)
  return joined
}

export const written = (value: Value, host: Host): string => {
  spend(200)
  if (host.isPython && value.variety !== undefined)
    throw noText(`a ${value.variety}`, "Make a plain list or dict of it.")
  const items = (): string => all(() => asList(value, "str").items.map((item) => represented(item, host)))
  switch (value.kind) {
    case "text":
      return value.text
    case "quantity":
      return writtenNumber(value, host)
    case "truth":
      return value.condition === true ? "True" : value.condition === false ? "False" : written(value.asQuantity(), host)
    case "list":
      if (value.flavor === "array" && host.isPython) throw noText("an array", "Write a.tolist(), or print(a).")
      return value.flavor === "tuple" ? `(${items()}${value.length === 1 ? "," : ""})` : `[${items()}]`
    case "set":
      return value.length === 0 ? "set()" : `{${items()}}`
    case "dict":
      return `{${all(() => Array.from(value.members.values(), (one) => `${represented(one.key, host)}: ${represented(one.value, host)}`))}}`
    case "function":
    case "iterator":
      throw noText(value.described, "Call the function, or make a list of the iterator.")
    default:
      return value instanceof DateTime ? writtenDate(value, " ") : shown(value, host)
  }
}
