/** Python's format specifications, which the code calls layouts, as in `format(x, ">10,.2f")`. */
import { hold } from "../../budget/index.js"
import { clip, invalid, quote, unsupported } from "../../errors/index.js"
import { leadingPower } from "../../formulas/decimals.js"
import { Int, printInteger, Rational, type Real, Reals } from "../../numeric/index.js"
import { DateTime } from "../../values/dates/DateTime.js"
import { asWhole, type Quantity, quantity, type Value, withUnit } from "../../values/index.js"
import { typeOfNumber } from "../../values/numberTypes.js"
import { asReal } from "../../values/Scalar.js"
import type { Host } from "../Args.js"
import { strftime } from "./calendar.js"
import { fixed } from "./digits.js"
import { written } from "./written.js"

const LAYOUT =
  /^(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<alternate>#)?(?<zero>0)?(?<width>\d+)?(?<group>[,_])?(?:\.(?<precision>\d+))?(?<type>[bdeEfFgGosxX%])?$/su

type Layout = Partial<
  Record<"fill" | "align" | "sign" | "alternate" | "zero" | "width" | "group" | "precision" | "type", string>
>

const misfit = (layout: string, what: string): Error =>
  invalid(
    `${quote(clip(layout, 40))} is no layout for ${what}.`,
    'Write one as Python does, such as ",.2f", ".1%", ".3e", "08b" or ">10".',
  )

/** `content`, filled to a width on the side that `align` leaves. */
export const padded = (content: string, width: number, align: string, fill: string): string => {
  const room = Math.max(0, width - Array.from(content).length)
  hold(2 * room)
  const before = align === "<" ? 0 : align === "^" ? Math.floor(room / 2) : room
  return fill.repeat(before) + content + fill.repeat(room - before)
}

const BASES = new Map(Object.entries({ b: 2, o: 8, d: 10, x: 16, X: 16 }))

/** One digit, a point and `places` more, and the power of ten. */
const scientific = (size: Real, places: number, source: Quantity, host: Host): readonly [string, number] => {
  const at = (power: number): string => fixed(size.mul(Rational.scaled(1n, -power)), places, source, host)
  const power = size.sign() === 0 ? 0 : leadingPower(size)
  const digits = at(power)
  return digits.startsWith("10") ? [at(power + 1), power + 1] : [digits, power]
}

const withPower = (digits: string, power: number): string =>
  `${digits}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`

/** The digits of a number that is not negative. */
const digitsOf = (size: Real, { type, precision, alternate }: Layout, source: Quantity, host: Host): string => {
  const places = Number(precision ?? 6)
  const isDecimal = typeOfNumber(source) === "Decimal"
  if (alternate || (isDecimal && (precision === undefined || !/[fF%]/.test(type ?? ""))))
    throw unsupported("A worksheet does not have this layout for this number.", 'Use a fixed one, such as ".2f".')
  if (type === "%") return `${fixed(size.mul(100), places, source, host)}%`
  if (type === "f" || type === "F") return fixed(size, places, source, host)
  if (type === "e" || type === "E") return withPower(...scientific(size, places, source, host))
  const figures = Math.max(1, places)
  const [digits, power] = scientific(size, figures - 1, source, host)
  const trimmed = (text: string): string => (text.includes(".") ? text.replace(/\.?0*$/, "") : text)
  if (power < -4 || power >= figures - Number(type === undefined)) return withPower(trimmed(digits), power)
  const plain = trimmed(fixed(size, figures - 1 - power, source, host))
  return type === undefined && !plain.includes(".") ? `${plain}.0` : plain
}

const inGroups = (digits: string, size: number, mark: string): string => {
  const first = digits.length % size || size
  return [digits.slice(0, first), ...(digits.slice(first).match(new RegExp(`.{${size}}`, "g")) ?? [])].join(mark)
}

const laidOut = (x: Quantity, layout: Layout, host: Host): string => {
  const { zero, type, precision, group, alternate, sign: signs = "-" } = layout
  const { fill = zero ?? " ", align = zero ? "=" : ">" } = layout
  const amount = asReal(x.amount, "A number in a layout")
  const [size, base] = [Reals.abs(amount), BASES.get(type ?? "")]
  const plain = base
    ? printInteger(Int.abs(asWhole(quantity(amount), `The layout ${type ?? ""}`)), base).toLowerCase()
    : type === undefined && precision === undefined
      ? written(x.measure.isPlain && !x.percent ? x : quantity(amount), host).replace(/^-/, "")
      : digitsOf(size, layout, x, host)
  const isNegative = amount.sign() < 0 && (host.isPython || /[1-9a-f]/.test(plain))
  const lead = (isNegative ? "-" : signs.replace("-", "")) + (alternate && base !== 10 && base ? `0${type ?? ""}` : "")
  const [, whole = "", tail = ""] = (base ? /^(.*)()$/ : /^(\d*)(.*)$/).exec(plain) ?? []
  const ending = withUnit({ text: tail, unit: x.measure.text, exact: true })
  const width = Number(layout.width ?? 0)
  const [room, span] = [width - lead.length - ending.length, base && base !== 10 ? 4 : 3]
  // Zeros that fill the width are grouped with the digits.
  const filled =
    group && align === "=" && fill === "0" ? padded(whole, room - Math.floor((room - 1) / (span + 1)), ">", "0") : whole
  const cased = group ? inGroups(filled, span, group) : whole
  const body = /[EGX]/.test(type ?? "") ? (cased + tail).toUpperCase() + ending.slice(tail.length) : cased + ending
  return align === "=" ? lead + padded(body, width - lead.length, ">", fill) : padded(lead + body, width, align, fill)
}

export const formatted = (value: Value, source: string, host: Host): string => {
  if (source === "") return written(value, host)
  if (value instanceof DateTime) return strftime(value, source)
  const layout: Layout | undefined = LAYOUT.exec(source)?.groups
  if (layout === undefined) throw misfit(source, value.described)
  const { zero, fill = zero ?? " ", align, width = "0", precision, type } = layout
  if (value.kind === "text") {
    if ((type ?? "s") !== "s" || layout.sign || layout.group || align === "=") throw misfit(source, "a text")
    return padded(
      Array.from(value.text)
        .slice(0, Number(precision ?? Infinity))
        .join(""),
      Number(width),
      align ?? "<",
      fill,
    )
  }
  if (value.kind === "infinite" && /^[^+ 0%EFG]*$/.test(source))
    return padded(written(value, host), Number(width), align ?? ">", fill)
  if (type === "s" || (value.kind !== "quantity" && value.kind !== "truth")) throw misfit(source, value.described)
  return laidOut(value.asQuantity(), layout, host)
}
