import { nearestFraction, toRepeating } from "../../formulas/maths/repeating.js"
import { note } from "../../budget/index.js"
import { tooMuch, unsupported } from "../../errors/index.js"
import { Int, print, printInteger, Rational, type Real, Reals } from "../../numeric/index.js"
import { outOfReach } from "../../numeric/refusals.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { readFraction } from "./reading/fractions.js"

const input = {
  value: Arg.make<Real, Arg.Numeric>(
    {
      type: "string",
      description: "A fraction, mixed number or decimal, or arithmetic on them: 6/8, 0.1(6), 1 1/2 + 2 3/4.",
    },
    readFraction,
  ),
  max_denominator: Arg.optional(
    Arg.integer("Give the nearest fraction whose denominator is at most this.", { min: 1 }),
  ),
  denominator: Arg.optional(Arg.integer("Give the nearest multiple of one over this: 16 for sixteenths.", { min: 1 })),
}

type Details = Texts<"numerator" | "denominator" | "mixed" | "decimal" | "percent"> & {
  /** Whether the fraction equals the value. */
  readonly exact: boolean
  /** The whole decimal, with its repeating digits in brackets. */
  readonly repeating?: string
  /** The fraction minus the value. */
  readonly error?: string
}

const MOST_DECIMALS = 1_000
const MOST_DIGITS = 1_000

const repeatingForm = (value: Rational): { readonly repeating?: string } => {
  const digits = toRepeating(value, MOST_DECIMALS)
  if (digits === undefined) note("The decimal neither ends nor repeats within 1,000 digits.")
  if (digits === undefined || digits[1] === "") return {}
  return { repeating: `${value.sign() < 0 ? "-" : ""}${printInteger(value.abs().trunc())}.${digits[0]}(${digits[1]})` }
}

/** Two fractions with denominators up to n are at least 1/n² apart. An irrational value is taken to this many places more. */
const GUARD_PLACES = 40

/** The nearest fraction rises with the value, so it is certain if it is the same just below and just above. */
const nearest = (value: Real, most: bigint): Rational => {
  if (value.rational) return nearestFraction(value.rational, most)
  const places = 2 * Math.ceil(Int.log2(most) / Int.LOG2_10) + GUARD_PLACES
  const [rounded, step] = [Reals.roundTo(value, places), Rational.scaled(1n, -places)]
  const below = nearestFraction(rounded.sub(step), most)
  if (!below.equals(nearestFraction(rounded.add(step), most))) throw outOfReach()
  return below
}

export const fraction: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "fraction",
  toolset: "maths",
  description:
    "A value or a sum as a fraction in lowest terms, with its mixed number and repeating decimal. It also finds the nearest simple fraction.",
  title: { en: "Fractions", de: "Bruchrechnung", zh: "分数" },
  summary: {
    en: "Simplifies and combines fractions, and converts between fractions, mixed numbers and repeating decimals.",
    de: "Kürzt Brüche, rechnet mit ihnen und wandelt zwischen Brüchen, gemischten Zahlen und periodischen Dezimalzahlen um.",
    zh: "约分与分数运算，并在分数、带分数和循环小数之间转换。",
  },
  formula: "n/d in lowest terms = (n/g)/(d/g), g = gcd(n, d)\n0.(b) = b/(10^k − 1), for a block b of k digits",
  conventions: [
    "Repeating digits go in brackets, 0.1(6), or under a bar. 0.1666... is read too, if the block is there twice. A plain decimal is taken as written: 0.333 is 333/1000.",
    "The sign of a mixed number covers all of it: -1 1/2 is −3/2. In 1/2 ÷ 3/4, the divisor is 3/4.",
    "details.decimal and details.percent are rounded to 34 digits if they do not end. With denominator, a tie goes away from zero.",
    "The text has at most 2,000 characters, and the fraction at most 1,000 digits above and below the line.",
  ],
  input,
  related: [{ to: "round_number", drops: ["max_denominator", "denominator"], asksMore: true }],
  examples: [
    {
      args: { value: "1 1/2 + 2 2/3" },
      result: "25/6",
      details: { mixed: "4 1/6", repeating: "4.1(6)" },
      source: "Python's fractions",
    },
    {
      args: { value: "3.14159265358979", max_denominator: "1000" },
      result: "355/113",
      details: { exact: false },
      source: "Python's Fraction.limit_denominator",
    },
  ],
  run: ({ value, max_denominator, denominator }) => {
    if (denominator !== undefined) Arg.unused({ max_denominator }, "with denominator")
    const near =
      denominator !== undefined
        ? Rational.of(Reals.round(value.mul(denominator)), denominator)
        : max_denominator !== undefined
          ? nearest(value, max_denominator)
          : value.rational
    if (near === undefined) {
      throw unsupported(
        "The value is not known to be a fraction.",
        "For the nearest one, set max_denominator or denominator.",
        "value",
      )
    }
    if (near.bits > MOST_DIGITS * Int.LOG2_10) {
      throw tooMuch(
        "The fraction has more than 1,000 digits above or below the line.",
        "Set max_denominator, or use basic_calculate for its decimal value.",
        "value",
      )
    }
    const [whole, exact] = [near.trunc(), value.rational?.equals(near) === true]
    const isMixed = whole !== 0n && !near.isInteger()
    return {
      result: near.toString(),
      details: {
        exact,
        numerator: printInteger(near.numerator),
        denominator: printInteger(near.denominator),
        mixed: isMixed ? `${printInteger(whole)} ${near.sub(whole).abs().toString()}` : near.toString(),
        decimal: print(near),
        percent: print(near.mul(100)),
        ...repeatingForm(near),
        ...(!exact && { error: print(value.neg().add(near)) }),
      },
    }
  },
})
