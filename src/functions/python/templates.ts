/** Format strings: `"%.2f" % x`, and `"{:.2f}".format(x)`. */
import { clip, invalid, quote } from "../../errors/index.js"
import { Reals } from "../../numeric/index.js"
import { type Keywords, number, text, type Value } from "../../values/index.js"
import { withType } from "../../values/numberTypes.js"
import { asReal } from "../../values/Scalar.js"
import type { Host } from "../Args.js"
import { formatted } from "./layouts.js"
import { represented, written } from "./written.js"

const AS_F_STRING = 'Write an f-string, as in f"{x:.2f}".'

const unfilled = (hole: string): Error =>
  invalid(`There is no value for ${quote(clip(hole, 40))}, or it is not a hole that a worksheet reads.`, AS_F_STRING)

const PERCENT = /%(?:\((\w+)\))?([-+ 0#]*)([1-9]\d*)?(?:\.(\d+))?(.?)/gs

export const interpolated = (template: string, given: Value, host: Host): Value => {
  const values = given.kind === "list" && given.flavor === "tuple" ? given.items : [given]
  let used = 0
  const filled = template.replace(
    PERCENT,
    (hole, name: string | undefined, flags: string, width = "", places: string | undefined, type: string) => {
      if (hole === "%%") return "%"
      const value = name === undefined ? values[used++] : given.item?.(text(name))
      const isWhole = /[dioxX]/.test(type)
      if (!value || !/[diseEfFgGorxX]/.test(type) || (isWhole && places !== undefined)) throw unfilled(hole)
      const [isLeft, size] = [flags.includes("-"), `${String(width)}${places === undefined ? "" : `.${places}`}`]
      if (type === "s" || type === "r")
        return formatted(text((type === "s" ? written : represented)(value, host)), (isLeft ? "<" : ">") + size, host)
      const sign = flags.includes("+") ? "+" : flags.includes(" ") ? " " : ""
      const start = `${isLeft ? "<" : ""}${sign}${flags.includes("#") ? "#" : ""}${flags.includes("0") && !isLeft ? "0" : ""}`
      const x = isWhole ? number(Reals.trunc(asReal(value.asQuantity(hole).amount, hole))) : withType(value, "float")
      if (isWhole && value.kind === "quantity" && !value.measure.isPlain) throw unfilled(hole)
      return formatted(x, start + size + type.replace("i", "d"), host)
    },
  )
  if (used >= values.length || given.kind === "dict") return text(filled)
  throw invalid(`This text has ${used} holes for ${values.length} values.`, AS_F_STRING)
}

const BRACES = /\{\{|\}\}|\{(\w*)(?:!([rs]))?(?::((?:[^{}]|\{\w*\})*))?\}|[{}]/g

export const withHolesFilled = (
  template: string,
  values: ReadonlyArray<Value>,
  named: Keywords | undefined,
  host: Host,
): string => {
  let used = 0
  const filled = (part: string): string =>
    part.replace(
      BRACES,
      (hole, name: string | undefined, conversion: string | undefined, layout: string | undefined) => {
        if (hole === "{{" || hole === "}}") return hole.charAt(0)
        const value =
          name === "" ? values[used++] : /^\d+$/.test(name ?? "") ? values[Number(name)] : named?.get(name ?? "")
        if (value === undefined) throw unfilled(hole)
        const converted = conversion ? text((conversion === "r" ? represented : written)(value, host)) : value
        return formatted(converted, filled(layout ?? ""), host)
      },
    )
  return filled(template)
}
