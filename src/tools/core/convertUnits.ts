import { AmbiguousInput, amending } from "../../errors/index.js"
import { printed, type Rational } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { loadUnits, quantity, readParts, readUnit } from "../arguments/quantities.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  value: quantity('A number; or, with no from, numbers with units: "5 ft 11 in".'),
  from: Arg.optional(Arg.text("A name or case-sensitive symbol: mile, MB, °F, km/h, W/(m*K), sq ft.")),
  to: Arg.text("The unit wanted."),
  precision: Arg.precision,
}

type Details = NumberDetails & {
  /** The units as they were read. */
  readonly from: string
  readonly to: string
  /** One `from` in `to`, marked ≈ if rounded. Absent where the conversion is not one multiplication. */
  readonly factor?: string
}

const readAmount = (value: string): Rational => {
  const [, whole, fraction = ""] = /^(\d{1,9})-(\d{1,9}\/\d{1,9})$/.exec(value.trim()) ?? []
  if (whole !== undefined) {
    throw new AmbiguousInput({
      message: "In a measurement, this hyphen may join a mixed number or subtract.",
      suggestion: `Write \`${whole} ${fraction}\` for the mixed number, or \`${whole} - ${fraction}\` to subtract.`,
      argument: "value",
      position: { start: 0, end: value.length },
    })
  }
  const hint = { suggestion: "Send only the number in value, or leave from out and give the units in value." }
  return amending(
    ({ _tag }) => ({ argument: "value", ...(_tag === "UnknownName" && hint) }),
    () => Arg.readNumber(value),
  )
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
  keywords: [
    "kg",
    "lbs",
    "km",
    "oz",
    "litres",
    "gallons",
    "unit conversion",
    "metric",
    "imperial",
    "length",
    "weight",
    "volume",
    "area",
    "speed",
    "pressure",
    "energy",
    "temperature",
    "celsius",
    "fahrenheit",
    "miles",
    "kilometres",
    "feet",
    "inches",
    "pounds",
    "kilograms",
    "cups",
    "recipe",
    "gigabytes",
    "mpg",
    "fuel economy",
    "einheiten",
    "单位换算",
  ],
  formula:
    "result = value × size(from) / size(to)\n" +
    "temperature: result = (value − zero(from)) × size(from) / size(to) + zero(to), zero being absolute zero\n" +
    "fuel economy: result = 1 / (value × size(from) × size(to))",
  conventions: [
    "Symbols are case-sensitive: Mb and MB, mm and Mm. Names are not, and may be plural or British.",
    "* and / go from left to right. A space or a raised dot binds tighter, so J/kg·K is J/(kg*K). A unit may hold numbers: L/100km, cup * (0.53 g/mL), pi rad.",
    "A lone temperature is a reading. In a compound, or as delta_degC or delta_degF, it is a difference. C and F are temperatures when the other side is one.",
    "A name with several meanings takes the usual one, with a note: US gallon, cup, pint and ton; KB is 1,000 bytes; a year is 365.25 days and a month a twelfth of it.",
    "Angle is a dimension. Between rpm or rad/s and Hz, a cycle is one revolution.",
    "There are no currencies, logarithmic units or units whose size is measured, such as the dalton.",
    "A unit has at most 200 characters, and whole powers of at most 100.",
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
    const parts =
      from === undefined
        ? readParts(units, "value", value)
        : [{ amount: readAmount(value), unit: readUnit(units, "from", from) }]
    const { value: converted, factor, ...names } = units.convert(parts, readUnit(units, "to", to))
    const shown = factor && printed(factor, 34)
    return numberAnswer(converted, precision, {
      ...names,
      ...(shown && { factor: (shown.exact ? "" : "≈") + shown.text }),
    })
  },
})
