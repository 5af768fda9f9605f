import { decimalsOf, exponentOf, leadingPower } from "../../formulas/decimals.js"
import { roundBy, roundingAliases, type RoundingMode, roundingModes } from "../../formulas/roundingModes.js"
import { note } from "../../budget/index.js"
import { limits, say } from "../../errors/index.js"
import { Int, print, printed, printFixed, Rational, type Real, Reals } from "../../numeric/index.js"
import { tooLongToPrint } from "../../numeric/rounding.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  value: Arg.make<Real, Arg.Numeric>({ type: "string", description: "The number to round." }, (sent) =>
    Arg.readReal(sent),
  ),
  decimals: Arg.optional(Arg.count("Decimal places; -2 rounds to hundreds.", -limits.precision, limits.precision), 0),
  significant_digits: Arg.optional(Arg.count("Significant digits, in place of decimals.", 1, limits.precision)),
  multiple: Arg.optional(Arg.number("Round to a multiple of this, such as 0.05, in place of decimals.", { above: 0 })),
  mode: Arg.optional(
    Arg.choice(
      "A half_ mode takes the nearest and names the rule for ties. up is away from zero, down toward it.",
      roundingModes,
      roundingAliases,
    ),
    "half_up",
  ),
}

type Details = {
  /** Whether the result equals the value. */
  readonly exact: boolean
  readonly mode: RoundingMode
  /** Whether the value lay halfway between two results. */
  readonly tie: boolean
  /** The result minus the value. */
  readonly difference: string
}

/** Beyond 10^±this, significant digits are written with an exponent. */
const PLAIN_EXPONENT = 21

const writeSignificant = (value: Rational, count: number): string => {
  const exponent = exponentOf(value)
  if (Math.abs(exponent) < PLAIN_EXPONENT) return printFixed(value, Math.max(0, count - 1 - exponent))
  return `${printFixed(value.mul(Rational.scaled(1n, -exponent)), count - 1)}e${exponent > 0 ? "+" : ""}${exponent}`
}

/** With the decimals of `multiple`, or as a fraction if those do not end. */
const writeMultiple = (value: Rational, multiple: Rational): string => {
  const { exact } = printed(multiple)
  if (!exact && value.bits < limits.precision * Int.LOG2_10) return value.toString()
  const places = exact ? decimalsOf(multiple) : undefined
  if (places === undefined) throw tooLongToPrint()
  return printFixed(value, places)
}

export const roundNumber: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "round_number",
  toolset: "maths",
  description:
    "Rounds to decimal places, significant digits or a multiple, by a named rule such as half_even (banker's rounding).",
  title: { en: "Rounding", de: "Runden", zh: "数值修约" },
  summary: {
    en: "Rounds a number to decimal places, significant digits or a multiple, by the rule that you name.",
    de: "Rundet eine Zahl nach der gewählten Regel auf Nachkommastellen, signifikante Stellen oder ein Vielfaches.",
    zh: "按指定规则把数值修约到小数位、有效数字或某个倍数。",
  },
  formula:
    "result = step × (value/step, rounded to a whole number by mode)\nstep = 10^−decimals, multiple, or the place of the last significant digit",
  conventions: [
    "The value is taken exactly as written, so 2.675 is a tie, though the nearest double is not.",
    "up and half_up go away from zero and down and half_down toward it, as in Java, Python's decimal and spreadsheets. ceiling and half_ceiling go toward +∞; the latter is JavaScript's Math.round.",
    "Trailing zeros are kept: 2.5 to three significant digits is 2.50. details.exact says whether the value was left unchanged.",
  ],
  input,
  examples: [
    {
      args: { value: "2.665", decimals: 2, mode: "half_even" },
      result: "2.66",
      details: { tie: true },
      source: "Python's decimal, ROUND_HALF_EVEN",
    },
    {
      args: { value: "0.0009996", significant_digits: 3 },
      result: "0.00100",
      source: "Python's decimal, with a precision of 3",
    },
  ],
  run: ({ value, decimals, significant_digits: digits, multiple, mode: named }) => {
    if (multiple !== undefined) Arg.unused({ decimals, significant_digits: digits }, "with multiple")
    if (digits !== undefined) Arg.unused({ decimals }, "with significant_digits")
    const mode = named ?? "half_up"
    const places = digits === undefined ? (decimals ?? 0) : digits - 1 - leadingPower(value)
    const step = multiple ?? Rational.scaled(1n, -places)
    const steps = value.div(step)
    const lower = Reals.floor(steps)
    const exact = steps.compare(lower) === 0
    const side = steps.sub(lower).compare(Rational.HALF)
    if (side === 0 && named === undefined) note(say("tieRounded"))
    const rounded = step.mul(roundBy(mode, steps))
    return {
      result: multiple
        ? writeMultiple(rounded, multiple)
        : digits === undefined
          ? printFixed(rounded, Math.max(0, places))
          : writeSignificant(rounded, digits),
      details: { exact, mode, tie: side === 0, difference: print(value.neg().add(rounded)) },
    }
  },
})
