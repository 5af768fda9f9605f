/** Lengths and angles, which may be irrational: `sqrt(2)`, `pi/3`. */
import type { AngleUnit } from "../../../engines/index.js"
import { note } from "../../../budget/index.js"
import { ambiguous, amending, quote, say } from "../../../errors/index.js"
import { type Real, Reals } from "../../../numeric/index.js"
import * as Arg from "../../arguments/index.js"

const readPositive = (text: string, angle?: AngleUnit): Real => {
  const value = Arg.readReal(text, angle)
  if (value.sign() <= 0) throw Arg.outOfRange("a number", say("above", "0"), text)
  return value
}

/** Beside angles in degrees, cos(45) in a length would silently be in radians. */
const BARE_ANGLE = /(?<![a-z])(?:sin|cos|tan|sec|csc|cot) ?\( ?[\d.]{1,40} ?\)/i

const readLength = (sent: unknown): Real => {
  const text = Arg.readText(sent, "a number")
  const call = BARE_ANGLE.exec(text)
  if (call === null) return readPositive(text)
  throw ambiguous(`The angle in ${quote(call[0])} could be in degrees or radians.`, "Write ° or rad after it.", {
    start: call.index,
    end: call.index + call[0].length,
  })
}

export const length = (description: string): Arg.Optional<Real, Arg.Numeric> =>
  Arg.optional(Arg.make({ type: "string", description }, readLength))

/** An angle stays text until its unit is known: see `inRadians`. */
export const angle = (description: string): Arg.Optional<string, Arg.Numeric> =>
  Arg.optional(Arg.make({ type: "string", description }, (sent) => Arg.readText(sent, "an angle")))

export const angleUnit: Arg.Optional<AngleUnit, AngleUnit> = Arg.optional(
  Arg.choice("The unit of angles.", ["deg", "rad"], { deg: ["degree", "degrees"], rad: ["radian", "radians"] }),
  "deg",
)

/** pi/3 is meant in radians. 180/pi, and an angle that names its unit, are not in doubt. */
const looksLikeRadians = (text: string): boolean => /pi|π/i.test(text) && !/rad|deg|°|\/ ?(?:pi|π)/i.test(text)

export const inRadians = (argument: string, text: string, unit: AngleUnit | undefined): Real => {
  if (unit === undefined && looksLikeRadians(text)) {
    throw ambiguous(
      `Angles are in degrees unless you say otherwise, and ${quote(text)} looks like radians.`,
      'Set angle_unit to "rad", or to "deg".',
      argument,
    )
  }
  const value = amending(
    () => ({ argument }),
    () => readPositive(text, unit ?? "deg"),
  )
  if (unit === "rad") return value
  if (looksLikeRadians(text)) note(`${argument} was read in degrees. For radians, set angle_unit to "rad".`)
  return Reals.radians(value)
}
