/** A latitude or longitude as people write it. */
import { ambiguous, invalid, InvalidArgument, invalidNumber, quote } from "../../errors/index.js"
import { Rational } from "../../numeric/index.js"

const AXES = {
  latitude: { hemispheres: "NS", least: -90, most: 90 },
  longitude: { hemispheres: "EW", least: -180, most: 360 },
} as const

const WORDS = new Map(
  Object.entries({ north: "N", south: "S", east: "E", west: "W", 北纬: "N", 南纬: "S", 东经: "E", 西经: "W" }),
)
const MAX_LENGTH = 80

const NUMBER = "(\\d+(?:\\.\\d+)?)"
const DEGREES = `(\\d*\\.?\\d+(?:e-\\d\\d?)?)(?: ?(?:°|deg|d|度))?`
// Only after m for minutes is a small s the seconds, and not the south.
const MINUTES = `(?:(?<![\\d.])|[ :-]) ?${NUMBER}(?: ?['′m分])?`
const SECONDS = `(?:(?<![\\d.])|[ :-]) ?${NUMBER}(?: ?(?:["″”秒]|''|′′)|(?<=m ?[\\d.]+)s)?`
const COORDINATE = new RegExp(`^([NSEWnsew])? ?([-+])? ?${DEGREES}(?:${MINUTES}(?:${SECONDS})?)? ?([NSEWnsew])?$`)

/** Signed degrees, from folded text such as -33.87, 33°52'08"S, S 33 52.13 or 33:52:08 S. */
export const readCoordinate = (text: string, axis: keyof typeof AXES): Rational => {
  const { hemispheres, least, most } = AXES[axis]
  const position = { start: 0, end: text.length }
  const tidy = (): string =>
    text
      .replace(/[a-z]{4,}|.[纬经]/gi, (word) => WORDS.get(word.toLowerCase()) ?? word)
      .replace(/\s+/g, " ")
      .trim()
  const [, before, sign, degrees, minutes, seconds, after] =
    (text.length <= MAX_LENGTH ? COORDINATE.exec(tidy()) : null) ?? []
  const given = [degrees, minutes, seconds].filter((part) => part !== undefined)
  if (degrees === undefined || (before && after) || given.slice(0, -1).some((part) => !/^\d+$/.test(part))) {
    throw invalidNumber(
      `${quote(text)} is not one ${axis}.`,
      `Send degrees with a decimal point, such as -33.8688, or write 33°52'08"${hemispheres.charAt(1)}.`,
      position,
    )
  }
  const refuse = (message: string, suggestion: string): InvalidArgument => invalid(message, suggestion, position)
  const parts = given.map((part) => Rational.decimal(part))
  if (parts.slice(1).some((part) => part.compare(60) >= 0)) {
    throw refuse("Minutes and seconds must be below 60.", "Carry the excess, or send decimal degrees.")
  }
  const hemisphere = (before ?? after)?.toUpperCase()
  const swapped = "Check that latitude and longitude are not swapped."
  if (hemisphere !== undefined && !hemispheres.includes(hemisphere))
    throw refuse(`A ${axis} cannot be ${hemisphere}.`, swapped)
  if (hemisphere !== undefined && sign === "-") {
    throw ambiguous(
      "A minus sign and a hemisphere may repeat or cancel each other.",
      `Drop the sign, and write ${hemispheres.charAt(0)} or ${hemispheres.charAt(1)}.`,
      position,
    )
  }
  const size = Rational.sum(parts.map((part, i) => part.div(60 ** i)))
  const value = sign === "-" || hemisphere === hemispheres.charAt(1) ? size.neg() : size
  if (value.compare(least) < 0 || value.compare(most) > 0)
    throw refuse(`A ${axis} is from ${least} to ${most} degrees.`, swapped)
  return value
}
