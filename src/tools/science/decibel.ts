import { note } from "../../budget/index.js"
import { didYouMean, incompatible, outside, quote, say, unknownUnit } from "../../errors/index.js"
import { Rational, Real, Reals } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

/** What a scale measures; how it grows with power; and its reference as a power, in W, V² or Pa². */
type Scale = readonly [
  kind: "ratio" | "power" | "voltage" | "sound",
  form: "dB" | "Np" | "power" | "amplitude",
  reference: string,
]

const SCALES = {
  dB: ["ratio", "dB", "1"],
  Np: ["ratio", "Np", "1"],
  power_ratio: ["ratio", "power", "1"],
  amplitude_ratio: ["ratio", "amplitude", "1"],
  dBm: ["power", "dB", "1e-3"],
  dBW: ["power", "dB", "1"],
  W: ["power", "power", "1"],
  mW: ["power", "power", "1e-3"],
  dBV: ["voltage", "dB", "1"],
  dBu: ["voltage", "dB", "0.6"],
  dBmV: ["voltage", "dB", "1e-6"],
  dBuV: ["voltage", "dB", "1e-12"],
  V: ["voltage", "amplitude", "1"],
  mV: ["voltage", "amplitude", "1e-6"],
  uV: ["voltage", "amplitude", "1e-12"],
  dB_SPL: ["sound", "dB", "4e-10"],
  Pa: ["sound", "amplitude", "1"],
} as const satisfies Record<string, Scale>
type Name = keyof typeof SCALES
const NAMES = Object.keys(SCALES) as Name[]

const ALIASES = {
  decibel: "dB",
  neper: "Np",
  power: "power_ratio",
  amplitude: "amplitude_ratio",
  voltageratio: "amplitude_ratio",
  watt: "W",
  milliwatt: "mW",
  volt: "V",
  spl: "dB_SPL",
  pascal: "Pa",
} as const
const MAX_VALUES = 200

/** Not `Arg.choice`, which ignores case and so would read MW as mW. */
const scale = (description: string): Arg.Argument<Name, Name> =>
  Arg.make({ type: "string", enum: NAMES, description }, (sent) => {
    const keyOf = (name: string): string =>
      name
        .replace(/^M(?=[WV]$)/i, (m) => (m === "M" ? "mega" : m))
        .toLowerCase()
        .replace(/[-_\s]|s$/g, "")
        .replace(/[µμ]/, "u")
    const text = Arg.readText(sent).trim()
    const key = keyOf(text)
    const name = NAMES.find((other) => keyOf(other) === key) ?? new Map(Object.entries(ALIASES)).get(key)
    if (name !== undefined) return name
    throw unknownUnit(
      `${quote(text)} is not one of the scales.`,
      `${didYouMean(text, NAMES)}Send one of ${NAMES.join(", ")}.`,
    )
  })

const input = {
  value: Arg.optional(Arg.number("The level, ratio or amount.")),
  values: Arg.optional(
    Arg.numbers("Instead of value: independent sources to add by power.", { most: MAX_VALUES, anyOrder: true }),
  ),
  from: scale("The scale of the value."),
  to: Arg.optional(scale("The scale of the result. With values, the default is from.")),
  impedance_ohms: Arg.optional(Arg.number("The load, between a voltage and a power: 50 in radio.", { above: 0 })),
  precision: Arg.precision,
}

type Details = NumberDetails & { readonly unit: Name }

const isLevel = (form: Scale[1]): boolean => form === "dB" || form === "Np"
const decibelsIn = (form: Scale[1]): Real => (form === "Np" ? Real.from(20).div(Reals.ln(10)) : Real.from(1))
const decibels = (power: Real): Real => Reals.log(power, 10).mul(10)

/** A value as a multiple of its scale's reference power. */
const powerOf = (value: Rational, form: Scale[1], argument: string): Real => {
  if (form === "Np") return Reals.exp(value.mul(2))
  if (form === "dB") return Reals.pow(10, value.div(10))
  if (value.sign() >= 0) return Reals.pow(value, form === "amplitude" ? 2 : 1)
  throw outside("A power or an amplitude cannot be negative.", "Send its size. A loss is a ratio below 1.", argument)
}

/** The reference of `from` over that of `to`. */
const referenceRatio = (from: Name, to: Name, impedance_ohms: Rational | undefined): Rational => {
  const [[source, , above], [target, , below]] = [SCALES[from], SCALES[to]]
  const ratio = Rational.decimal(above).div(Rational.decimal(below))
  if (source === target) {
    Arg.unused({ impedance_ohms }, `from ${from} to ${to}`)
    return ratio
  }
  if ([source, target].sort().join() === "power,voltage") {
    return ratio.mul(
      Arg.needed("impedance_ohms", impedance_ohms, "between a voltage and a power").pow(source === "power" ? 1 : -1),
    )
  }
  const fitting = (kind: Scale[0]): string => NAMES.filter((name) => SCALES[name][0] === kind).join(", ")
  throw incompatible(
    `${from} measures ${source}, and ${to} measures ${target}.`,
    `Set to as one of ${fitting(source)}, or from as one of ${fitting(target)}.`,
    "to",
  )
}

export const decibel: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "decibel",
  toolset: "science",
  description: "Converts between decibels and ratios, watts, volts or pascals (dB, dBm, dBV, dB SPL), and adds levels.",
  title: { en: "Decibels", de: "Dezibel", zh: "分贝换算" },
  summary: {
    en: "Converts between levels in decibels and the quantities behind them, and adds levels.",
    de: "Rechnet zwischen Pegeln in Dezibel und den zugehörigen Größen um und addiert Pegel.",
    zh: "在分贝电平与对应的物理量之间换算，并可叠加多个电平。",
  },
  formula:
    "level = 10 × log10(power / reference) = 20 × log10(amplitude / reference)\npower = voltage² / impedance_ohms\nsum of levels = 10 × log10(Σ 10^(level / 10))",
  conventions: [
    "The references are 1 mW for dBm, 1 W for dBW, 1 V for dBV, √0.6 V for dBu, 1 mV for dBmV, 1 µV for dBuV and 20 µPa for dB_SPL. A neper is 20 / ln 10 dB.",
    "Voltages and pressures are RMS.",
    `values adds up to ${MAX_VALUES} independent sources by their power. Gains in a chain simply add in dB: send value as 20 - 3 + 6.`,
  ],
  input,
  examples: [
    {
      args: { value: "23", from: "dBm", to: "mW" },
      result: "199.5262314968879601352455396739536",
      source: "mpmath: 10^2.3",
    },
    {
      args: { values: ["80", "83", "77"], from: "dB" },
      result: "85.43627266045620586161532235425394",
      source: "mpmath: 10 log10(10^8 + 10^8.3 + 10^7.7)",
    },
  ],
  run: ({ value, values, from, to: wanted, impedance_ohms, precision }) => {
    const { name: argument } = Arg.exactlyOne({ value, values })
    const to = values ? (wanted ?? from) : Arg.needed("to", wanted, "to convert a value")
    const sources = values ?? (value ? [value] : [])
    if (sources.length > 1) note(say("addedByPower"))
    const [source, target, ratio] = [SCALES[from][1], SCALES[to][1], referenceRatio(from, to, impedance_ohms)]

    const converted = (): Real => {
      // One level to another is a shift, which stays exact where a power of ten would not.
      if (value && isLevel(source) && isLevel(target)) {
        return decibelsIn(source)
          .mul(value)
          .add(decibels(Real.from(ratio)))
          .div(decibelsIn(target))
      }
      const power = Real.sum(sources.map((each) => powerOf(each, source, argument))).mul(ratio)
      if (!isLevel(target)) return target === "amplitude" ? Reals.sqrt(power) : power
      if (power.sign() > 0) return decibels(power).div(decibelsIn(target))
      throw outside("Zero has no level: it is infinitely many decibels down.", "Send a value above zero.", argument)
    }
    return numberAnswer(converted(), precision, { unit: to })
  },
})
