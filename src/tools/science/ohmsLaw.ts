import { note } from "../../budget/index.js"
import { DivisionByZero, invalid, outside, say } from "../../errors/index.js"
import { print, type Real, Reals } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { loadUnits, quantity, readQuantity } from "../arguments/quantities.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const NAMES = ["voltage", "current", "resistance", "power"] as const
type Name = (typeof NAMES)[number]
const UNITS = { voltage: "V", current: "A", resistance: "Ω", power: "W" } as const

const input = {
  voltage: Arg.optional(quantity('Volts, or with a unit: "330 mV".')),
  current: Arg.optional(quantity('Amperes, or with a unit: "20 mA".')),
  resistance: Arg.optional(quantity('Ohms, or with a unit or prefix: "4.7 kΩ", "4k7".')),
  power: Arg.optional(quantity("Watts, or with a unit.")),
  solve_for: Arg.optional(
    Arg.choice("Which is the result. Default: the first not given.", NAMES, {
      voltage: ["v", "u"],
      current: ["i"],
      resistance: ["r"],
      power: ["p"],
    }),
  ),
  precision: Arg.precision,
}

type Details = NumberDetails & Texts<Name | "unit"> & { readonly solved_for: Name }

/** As on a schematic (IEC 60062), where a letter may stand for the decimal point: 4.7k, 4k7, 0R22, 3V3. */
const SCHEMATIC = /^(?:(\d{1,9})([kKMGmuµμnRV])(\d{1,9})|([\d.]{1,40}) ?([kKMGmuµμnR]))$/

const withUnit = (text: string, unit: string): string => {
  const [, whole, point, fraction, plain, prefix] = SCHEMATIC.exec(text.trim()) ?? []
  const letter = (point ?? prefix)?.replace("K", "k")
  if (letter === undefined) return text
  return `${plain ?? [whole, fraction].join(".")} ${letter === "R" ? "Ω" : letter === "V" ? "V" : letter + unit}`
}

const over = (above: Real, below: Real, argument: Name): Real => {
  if (below.sign() !== 0) return above.div(below)
  throw new DivisionByZero({
    message: `With a ${argument} of zero, the other values are infinite or not determined.`,
    suggestion: `Give a ${argument} other than zero.`,
    argument,
  })
}

/** All four values from any two. */
const complete = ({
  voltage: v,
  current: i,
  resistance: r,
  power: p,
}: Partial<Record<Name, Real>>): Record<Name, Real> | undefined => {
  if (v && i) return { voltage: v, current: i, resistance: over(v, i, "current"), power: v.mul(i) }
  if (v && r) return { voltage: v, current: over(v, r, "resistance"), resistance: r, power: v.mul(v).div(r) }
  if (v && p) return { voltage: v, current: over(p, v, "voltage"), resistance: over(v.mul(v), p, "power"), power: p }
  if (i && r) return { voltage: i.mul(r), current: i, resistance: r, power: i.mul(i).mul(r) }
  if (i && p) return { voltage: over(p, i, "current"), current: i, resistance: p.div(i.mul(i)), power: p }
  if (!r || !p) return undefined
  note("Resistance and power do not fix a direction, so voltage and current were taken as positive.")
  return { voltage: Reals.sqrt(p.mul(r)), current: Reals.sqrt(over(p, r, "resistance")), resistance: r, power: p }
}

export const ohmsLaw: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "ohms_law",
  toolset: "science",
  description: "Voltage, current, resistance and power from any two of them. details has all four, in V, A, Ω and W.",
  title: { en: "Ohm's law", de: "Ohmsches Gesetz", zh: "欧姆定律" },
  summary: {
    en: "Finds voltage, current, resistance and power from any two of them.",
    de: "Berechnet Spannung, Strom, Widerstand und Leistung aus zwei dieser Größen.",
    zh: "由电压、电流、电阻、功率中的任意两个求其余两个。",
  },
  formula: "voltage = current × resistance\npower = voltage × current",
  conventions: [
    "The load is a resistor, on direct current or with RMS values. There is no reactance or power factor.",
    "Values may carry units or be written as on a schematic: 4.7k, 4k7, 0R22, 3V3. m is milli and M is mega.",
    "Voltage and current may both be negative. Resistance and power may not.",
  ],
  input,
  examples: [
    {
      args: { voltage: "12", current: "20 mA" },
      result: "600",
      details: { power: "0.24" },
      source: "GNU units: 12 V / 20 mA",
    },
    {
      args: { resistance: "4k7", power: "0.25", precision: 12 },
      result: "34.278273002",
      source: "GNU units: sqrt(0.25 W * 4.7 kohm)",
    },
  ],
  load: loadUnits,
  run: ({ solve_for, precision, ...sent }, units) => {
    const given: Partial<Record<Name, Real>> = {}
    for (const name of NAMES) {
      const text = sent[name]
      if (text === undefined) continue
      const value = readQuantity(units, name, withUnit(text, UNITS[name]), UNITS[name])
      if (value.sign() < 0 && (name === "resistance" || name === "power"))
        throw invalid(`A resistor's ${name} cannot be negative.`, "Send its size.", name)
      given[name] = value
    }
    const [first, ...others] = NAMES.filter((name) => !given[name])
    const all = others.length === 1 ? complete(given) : undefined
    if (!all || !first) {
      throw invalid(say("twoValues"), `Send two of ${NAMES.join(", ")}.`, first ?? "power")
    }
    if (all.resistance.sign() < 0) {
      throw outside("In a resistor, voltage and current have the same sign.", "Send both as positive.", "current")
    }
    const solved = solve_for ?? first
    if (given[solved])
      throw invalid(`${solved} was given.`, `Solve for ${[first, ...others].join(" or ")}.`, "solve_for")
    const shown = (name: Name): string => print(all[name], precision)
    return numberAnswer(all[solved], precision, {
      solved_for: solved,
      unit: UNITS[solved],
      voltage: shown("voltage"),
      current: shown("current"),
      resistance: shown("resistance"),
      power: shown("power"),
    })
  },
})
