import { charging, Ledger, note, WORK_BUDGET } from "../../budget/index.js"
import { encodeNumber } from "../../engines/index.js"
import { decimalRoundings, type DecimalContext, describeContext } from "../../engines/rounded/context.js"
import { evaluateUnrounded } from "../../engines/rounded/unrounded.js"
import { evaluateErrors, isOneOf, limits } from "../../errors/index.js"
import { roundingAliases } from "../../formulas/roundingModes.js"
import { DEFAULT_DIGITS, print, printFixed, type Rational } from "../../numeric/index.js"
import type { Expression } from "../../syntax/dialects/dialects.js"
import { readExpression } from "../../language/expression.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

/** Python's default. */
const DEFAULT_PRECISION = 28
/** How many more digits the exact answer shows than the result. */
const EXTRA_DIGITS = 6

const input = {
  expression: Arg.parsed("As for basic_calculate, such as 100 / 3 * 3.", (text) => readExpression(text, "basic")),
  precision: Arg.optional(
    Arg.count("Significant digits kept after each operation.", 1, limits.precision),
    DEFAULT_PRECISION,
  ),
  decimals: Arg.optional(
    Arg.count("Decimal places kept after each operation, in place of precision.", 0, limits.precision),
  ),
  rounding: Arg.withDefault(
    Arg.choice("up is away from zero. Java's MathContext(n) uses half_up.", decimalRoundings, {
      ...roundingAliases,
      "05up": ["round_05up"],
    }),
    "half_even",
  ),
  steps: Arg.steps,
}

type Comparison = {
  /** Whether `result` is what exact arithmetic gives. */
  readonly exact: boolean
  /** What exact arithmetic gives, rounded once if it is long. It is left out if there is no such value. */
  readonly exact_answer?: string
  /** The same as a fraction, if it was rounded and that is short. */
  readonly exact_fraction?: string
  /** `result` minus the exact answer. */
  readonly difference?: string
}

type Details = Comparison & {
  readonly context: string
  /** How many operations had their result changed by rounding. */
  readonly roundings: string
  readonly steps?: ReadonlyArray<string>
}

const compare = (expression: Expression, value: Rational | boolean, digits: number): Comparison => {
  const truth = evaluateUnrounded(expression)
  if (typeof truth === "boolean" || typeof value === "boolean")
    return { exact: truth === value, exact_answer: encodeNumber(truth).result }
  const wanted = Math.max(DEFAULT_DIGITS, digits + EXTRA_DIGITS)
  const { result, details } = truth.rational
    ? encodeNumber(truth, wanted)
    : encodeNumber(truth, Math.min(wanted, limits.irrationalPrecision))
  return {
    exact: truth.rational?.equals(value) ?? false,
    exact_answer: result,
    ...(details.fraction !== undefined && { exact_fraction: details.fraction }),
    difference: print(truth.neg().add(value), EXTRA_DIGITS),
  }
}

/** The comparison has its own budget, and its failure does not take the result away. */
const besideExact = (expression: Expression, value: Rational | boolean, digits: number): Comparison => {
  const ledger = new Ledger(WORK_BUDGET / 2)
  try {
    const comparison = charging(ledger, () => compare(expression, value, digits))
    for (const sentence of ledger.notes) note(`In exact arithmetic: ${sentence}`)
    return ledger.guessed ? { ...comparison, exact: false } : comparison
  } catch (thrown) {
    if (!isOneOf(evaluateErrors, thrown)) throw thrown
    note(`The exact answer is left out. In exact arithmetic: ${thrown.message}`)
    return { exact: false }
  }
}

const write = (value: Rational | boolean, { precision, decimals }: DecimalContext): string => {
  if (typeof value === "boolean") return String(value)
  return decimals === undefined ? print(value, precision) : printFixed(value, decimals)
}

export const decimalArithmetic: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "decimal_arithmetic",
  toolset: "maths",
  description:
    "Rounds after every operation, to reproduce Python's decimal, Java's BigDecimal with a MathContext, or a ledger " +
    "that keeps whole cents. result is that program's answer, and details.exact_answer the true one.",
  title: {
    en: "Fixed-precision decimal arithmetic",
    de: "Dezimalrechnung mit fester Genauigkeit",
    zh: "定精度十进制运算",
  },
  summary: {
    en: "Rounds after every operation, as a program or a ledger does, and shows the exact answer beside it.",
    de: "Rundet nach jedem Rechenschritt wie ein Programm oder eine Buchhaltung und zeigt daneben das exakte Ergebnis.",
    zh: "像程序或账簿那样在每一步运算后舍入，并同时给出精确结果。",
  },
  formula: "a ∘ b = round(the exact value of a ∘ b), for each of + - * / // % ^",
  conventions: [
    "Numbers are taken as written, with their sign and any percent sign. Only a number that is the whole expression is rounded.",
    "// and % truncate toward zero, as in Python's decimal and Java: -7 % 3 is -1. They fail if the whole quotient has more digits than precision.",
    "A power has a whole exponent, and is rounded once. Java's pow and Python's C module may be off in the last digit. 0^0 is 1.",
    "05up rounds toward zero, unless that leaves a last digit of 0 or 5. The other modes are those of round_number.",
    "Values are reproduced, and not their spelling: with precision there are no trailing zeros, and there is never a negative zero.",
  ],
  input,
  examples: [
    {
      args: { expression: "100 / 3 * 3", decimals: 2 },
      result: "99.99",
      details: { exact: false, exact_answer: "100", difference: "-0.01" },
      source: "Python's decimal, with quantize after each operation",
    },
    {
      args: { expression: "1 / 7", precision: 6, rounding: "ceiling" },
      result: "0.142858",
      details: { exact_fraction: "1/7" },
      source: "Python's decimal, ROUND_CEILING",
    },
  ],
  load: () => import("../../engines/rounded/evaluate.js"),
  run: ({ expression, precision, decimals, rounding, steps: listsSteps }, { evaluateRounded }) => {
    if (decimals !== undefined) Arg.unused({ precision }, "with decimals")
    const context: DecimalContext =
      decimals === undefined ? { precision: precision ?? DEFAULT_PRECISION, rounding } : { decimals, rounding }
    const { value, steps, roundings, digits } = evaluateRounded(expression, context, { steps: listsSteps })
    return {
      result: write(value, context),
      details: {
        ...besideExact(expression, value, digits),
        context: describeContext(context),
        roundings: String(roundings),
        ...(steps && { steps }),
      },
    }
  },
})
