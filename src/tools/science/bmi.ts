import { note } from "../../budget/index.js"
import { ambiguous, invalid, say } from "../../errors/index.js"
import { print, printFixed, Rational, type Real, Reals } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { isBare, loadUnits, quantity, readQuantity } from "../arguments/quantities.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const UNDERWEIGHT_BELOW = "18.5"

/** Where overweight starts, and then each higher category. */
const STANDARDS = {
  who: { overweight: "25", "obesity class I": "30", "obesity class II": "35", "obesity class III": "40" },
  asian: { overweight: "23", obesity: "27.5" },
  china: { overweight: "24", obesity: "28" },
} as const
type Standard = keyof typeof STANDARDS

const input = {
  weight: quantity('With its unit: "70 kg", "154 lb", "11 st 4 lb".'),
  height: quantity('With its unit: "175 cm", "1.75 m", "5 ft 9 in".'),
  standard: Arg.withDefault(
    Arg.choice("Whose categories to use.", ["who", "asian", "china"], {
      who: ["international", "cdc"],
      asian: ["asia"],
      china: ["chinese"],
    }),
    "who",
  ),
  decimals: Arg.withDefault(Arg.count("Decimal places.", 0, 18), 1),
}

type Details = MoneyDetails &
  Texts<"category" | "weight_kg" | "height_m"> & {
    readonly standard: Standard
    /** The weights at which the normal range starts and ends, to one decimal. */
    readonly normal_weight_kg: { readonly from: string; readonly below: string }
  }

const categoryOf = (index: Real | Rational, standard: Standard): string => {
  const starts = Object.entries({ "normal weight": UNDERWEIGHT_BELOW, ...STANDARDS[standard] })
  return starts.findLast(([, start]) => index.compare(Rational.decimal(start)) >= 0)?.[0] ?? "underweight"
}

/** A height with no unit is in centimetres. Below 100 it is more likely in another. */
const bareHeight = (number: Real): Real => {
  if (number.compare(100) < 0) {
    const shown = print(number, 10)
    const units = number.compare(3) < 0 ? ["m"] : ["ft", "in", "cm"]
    throw ambiguous(
      say("heightUnit"),
      `Write ${units.map((unit) => `\`${shown} ${unit}\``).join(" or ")}; feet and inches are \`5 ft 9 in\`.`,
      "height",
    )
  }
  note(say("inCentimetres"))
  return number.div(100)
}

const IN_FEET_OR_INCHES = /ft|f[eo]{2}t|in\b|inch|['"′″’”]/i

/** A weight with no unit is in kilograms, unless the height suggests pounds. */
const checkBareWeight = (height: string): void => {
  if (IN_FEET_OR_INCHES.test(height)) {
    throw ambiguous(say("weightUnit"), "Add lb or kg to it.", "weight")
  }
  note(say("inKilograms"))
}

const human = (argument: string, value: Real, least: string, most: number, unit: string): Real => {
  if (value.compare(Rational.decimal(least)) >= 0 && value.compare(most) <= 0) return value
  throw invalid(
    `A person's ${argument} is from ${least} to ${most} ${unit}.`,
    "Check the number and its unit.",
    argument,
  )
}

export const bmi: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "bmi",
  toolset: "science",
  description: "Body mass index from weight and height in any units, with the adult category and normal weight range.",
  title: { en: "Body mass index", de: "Body-Mass-Index", zh: "身体质量指数" },
  summary: {
    en: "An adult's body mass index and its category.",
    de: "Der Body-Mass-Index eines Erwachsenen und seine Einstufung.",
    zh: "成年人的身体质量指数及其分类。",
  },
  formula: "bmi = weight in kg / (height in m)²",
  conventions: [
    "Underweight is below 18.5. Overweight and obesity start at 25 and 30 for who, at 23 and 27.5 for asian (the WHO consultation of 2004), and at 24 and 28 for china (WS/T 428-2013).",
    "The category comes from the unrounded index. It is a screening measure for adults: it does not apply to children or in pregnancy, and does not tell muscle from fat.",
    "With no unit, a height is in centimetres, and is refused below 100. A weight is in kilograms, but needs its unit beside feet or inches.",
  ],
  input,
  examples: [
    {
      args: { weight: "70 kg", height: "175 cm" },
      result: "22.9",
      details: { category: "normal weight" },
      source: "GNU units: 70 kg / (175 cm)^2",
    },
    {
      args: { weight: "200 lb", height: "5'9\"", decimals: 6 },
      result: "29.534534",
      source: "GNU units: 200 lb / (5 ft + 9 in)^2",
    },
  ],
  load: loadUnits,
  run: ({ weight, height, standard, decimals }, units) => {
    const kilograms = human("weight", readQuantity(units, "weight", weight, "kg"), "0.2", 1000, "kg")
    if (isBare(weight)) checkBareWeight(height)
    const length = readQuantity(units, "height", height, "m")
    const metres = human("height", isBare(height) ? bareHeight(length) : length, "0.2", 3, "m")
    const square = metres.mul(metres)
    const index = kilograms.div(square)
    const category = categoryOf(index, standard)
    if (categoryOf(Reals.roundTo(index, decimals), standard) !== category) {
      note("The index rounds across a boundary. The category is that of the unrounded value.")
    }
    const weightAt = (boundary: string): string => printFixed(square.mul(Rational.decimal(boundary)), 1)
    return moneyAnswer(index, decimals, {
      category,
      standard,
      weight_kg: print(kilograms, 34),
      height_m: print(metres, 34),
      normal_weight_kg: { from: weightAt(UNDERWEIGHT_BELOW), below: weightAt(STANDARDS[standard].overweight) },
    })
  },
})
