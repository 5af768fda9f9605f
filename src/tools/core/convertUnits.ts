import * as Either from "effect/Either"
import { AmbiguousInput, amend, amending, say, UnknownName } from "../../errors/index.js"
import { printed, type Rational, Real } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails } from "../answers.js"
import * as Arg from "../arguments/core.js"
import { loadUnits, quantity } from "../arguments/quantities.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  value: quantity('A number; or, with no from, numbers with units: "5 ft 11 in".'),
  from: Arg.optional(Arg.text("A name or case-sensitive symbol: mile, MB, °F, km/h, W/(m*K), sq ft.")),
  to: Arg.text('The unit wanted, or several: "ft in".'),
  precision: Arg.precision,
}

type Details = NumberDetails & {
  /** The units as they were read. */
  readonly from: string
  readonly to: string
  /** One `from` in `to`, marked ≈ if rounded. Absent where the conversion is not one multiplication. */
  readonly factor?: string
}

/** A drawing writes 1 1/2 as 1-1/2. */
const unhyphenated = (text: string): string => {
  const [, whole, above = "", below = ""] = /^(\s*[-+]?\d+)-(\d+)\/(\d+)\s*$/.exec(text) ?? []
  return whole !== undefined && Number(above) < Number(below) ? `${whole} ${above}/${below}` : text
}

const readAmount = (value: string, from: string): Rational => {
  const suffix = /(?<=\d)[kM](?= ?$)/.exec(value)
  // 5M from mol/L, and 5k from km, may only repeat the unit.
  if (suffix && from.trim().toLowerCase().startsWith(suffix[0].toLowerCase())) {
    throw new AmbiguousInput({
      message: `The ${suffix[0]} after the number could be a scale, or part of the unit.`,
      suggestion: "Write the number out in full, with no letter after it.",
      position: { start: suffix.index, end: suffix.index + 1 },
      argument: "value",
    })
  }
  const hint = {
    suggestion:
      "Send only the number in value, or leave from out and give the units in value. For variables and spreadsheet functions, use calculate.",
  }
  return amending(
    ({ _tag }) => ({ argument: "value", ...(_tag === "UnknownName" && hint) }),
    () => Arg.readNumber(unhyphenated(value)),
  )
}

type Units = Awaited<ReturnType<typeof loadUnits>>

/** A value may repeat the unit that `from` names. */
const convertFrom = (units: Units, value: string, from: string, to: string): ReturnType<Units["convertAmount"]> => {
  const convert = (amount: Rational | number) => units.convertAmount(Real.from(amount), ["from", from], ["to", to])
  try {
    return convert(readAmount(value, from))
  } catch (thrown) {
    if (!(thrown instanceof UnknownName) || thrown.argument !== "value") throw thrown
    const named = units.spelledOut(convert(1).route.from)
    const whole = Either.getOrThrowWith(
      Either.try(() => units.convertValue(["value", value], ["to", to])),
      () => thrown,
    )
    const written = units.spelledOut(whole.route.from)
    if (written === named) return whole
    throw amend(thrown, { message: say("unitTwice", written, named) })
  }
}

export const convertUnits: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "convert_units",
  toolset: "core",
  description:
    "Converts units exactly: length, mass, volume, temperature, time, data, energy, fuel economy and any compound. " +
    "gallon, cup and ton are US unless you say imperial or metric. No currencies.",
  title: { en: "Unit converter", de: "Einheitenumrechner", zh: "单位换算" },
  summary: {
    en: "Converts between units by their exact definitions, and checks that they measure the same thing.",
    de: "Rechnet Einheiten nach ihren exakten Definitionen um und prüft, ob sie dieselbe Größe messen.",
    zh: "按精确定义换算单位，并检查量纲是否一致。",
  },
  formula:
    "result = value × size(from) / size(to)\n" +
    "temperature: result = (value − zero(from)) × size(from) / size(to) + zero(to), zero being absolute zero\n" +
    "fuel economy: result = 1 / (value × size(from) × size(to))",
  conventions: [
    "Symbols are case-sensitive: Mb and MB, mm and Mm. Names are not, and may be plural or British.",
    "In from and to, a space or a raised dot binds tighter than /, so J/kg·K is J/(kg*K). J/kg*K is refused. A unit may hold numbers: L/100km, cup * (0.53 g/mL), pi rad.",
    "Amounts side by side are one quantity, so 5 ft 6 in * 2 is 11 ft. Several units in to, largest first, split the result.",
    "A lone temperature is a reading. In a compound unit, or as delta_degC or delta_degF, it is a difference. An amount of °C or °F in a product is refused. C and F are temperatures when the other side is one.",
    "A name with several meanings takes the usual one, with a note: US gallon, cup, pint and ton; KB is 1,000 bytes; a year is 365.25 days and a month a twelfth of it. One with two likely sizes, such as calorie or MT, is refused.",
    "Between rpm or rad/s and Hz, a cycle is one revolution. A bare 1/s could count either, and is refused.",
    "There are no currencies or logarithmic units. The dalton, bohr and hartree are measured, so they are not exact. IU, Eq, Osm, gtt and FLOP convert only to their own multiples.",
    "A unit has at most 200 characters.",
  ],
  input,
  examples: [
    {
      args: { value: "5 ft 11 in", to: "cm" },
      result: "180.34",
      details: { exact: true },
      source: "GNU units: 5 ft + 11 in",
    },
    { args: { value: "98.6", from: "°F", to: "°C" }, result: "37", source: "GNU units: tempF(98.6)" },
    {
      args: { value: "30", from: "mpg", to: "L/100km", precision: 12 },
      result: "7.84048611111",
      details: { exact: false },
      source: "GNU units: 1/(30 mpg)",
    },
  ],
  load: loadUnits,
  run: ({ value, from, to, precision }, units) => {
    const { amount, route, split, isMeasured } =
      from === undefined ? units.convertValue(["value", value], ["to", to]) : convertFrom(units, value, from, to)
    const names = { from: units.spelledOut(route.from), to: split?.names ?? units.spelledOut(route.to) }
    if (split) {
      const { text, exact } = units.printSplit(amount, split.steps, precision)
      return { result: text, details: { exact: exact && !isMeasured, ...names } }
    }
    const factor = route.kind === "product" ? printed(route.scale, 34) : undefined
    const { result, details } = numberAnswer(amount, precision, {
      ...names,
      ...(factor && { factor: (factor.exact ? "" : "≈") + factor.text }),
    })
    return { result, details: isMeasured ? { exact: false, ...names } : details }
  },
})
