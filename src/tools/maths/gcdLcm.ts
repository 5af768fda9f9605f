import { solveCongruence } from "../../formulas/maths/congruences.js"
import { clearDenominators, commonDenominator, commonFactor } from "../../formulas/proportions.js"
import { note } from "../../budget/index.js"
import { Int, printInteger, Rational } from "../../numeric/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { Writer } from "./Writer.js"

const input = {
  values: Arg.numbers("Whole numbers, or fractions.", { anyOrder: true }),
  op: Arg.withDefault(
    Arg.choice("Which of the two is the result.", ["gcd", "lcm"], {
      gcd: ["gcf", "hcf", "greatest_common_divisor"],
      lcm: ["least_common_multiple", "lcd"],
    }),
    "gcd",
  ),
}

type Details = Texts<"gcd", "lcm"> & {
  readonly exact: boolean
  /** For two whole numbers a and b: x and y with a·x + b·y = gcd. */
  readonly bezout?: ReadonlyArray<string>
}

/** About 1,000 digits. */
const LONGEST_DETAIL_BITS = 3_322

/** The least common multiple, unless it passes `mostBits`. */
const lcmOf = (values: ReadonlyArray<bigint>, mostBits: number): bigint | undefined => {
  let lcm = values.includes(0n) ? 0n : 1n
  for (const value of values) {
    if (Int.roughBits(value) > mostBits) return undefined
    lcm = Int.lcm(lcm, value)
    if (Int.roughBits(lcm) > mostBits) return undefined
  }
  return lcm
}

/** The pair with the smallest x. */
const bezout = (a: bigint, b: bigint, gcd: bigint): bigint[] => {
  const solution = b === 0n ? undefined : solveCongruence(a, gcd, Int.abs(b))
  if (solution === undefined) return [BigInt(Rational.from(a).sign()), 0n]
  const { remainder, modulus } = solution
  const x = 2n * remainder > modulus ? remainder - modulus : remainder
  return [x, (gcd - a * x) / b]
}

export const gcdLcm: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "gcd_lcm",
  toolset: "maths",
  description:
    "The greatest common divisor or least common multiple of a list. Both are in details, with Bézout coefficients for two numbers.",
  title: { en: "GCD and LCM", de: "ggT und kgV", zh: "最大公约数与最小公倍数" },
  summary: {
    en: "The greatest common divisor and least common multiple of any list of numbers.",
    de: "Der größte gemeinsame Teiler und das kleinste gemeinsame Vielfache beliebig vieler Zahlen.",
    zh: "求一组数的最大公约数和最小公倍数。",
  },
  formula: "gcd(a, b) = gcd(b, a mod b)\nlcm(a, b) = |a × b|/gcd(a, b)\na × x + b × y = gcd(a, b)",
  conventions: [
    "Neither is ever negative. gcd(0, 0) is 0, and so is the lcm of a list that holds 0.",
    "For fractions, the gcd is the largest value that goes into each a whole number of times, and the lcm the smallest that each goes into.",
    "An lcm of more than about 1,000 digits is given only as the result of op lcm.",
  ],
  input,
  examples: [
    {
      args: { values: ["240", "46"] },
      result: "2",
      details: { lcm: "5520", bezout: ["-9", "47"] },
      source: "Python's math.gcd and math.lcm; 240 × −9 + 46 × 47 = 2",
    },
    { args: { values: ["12", "18", "30"], op: "lcm" }, result: "180", source: "Python's math.lcm" },
  ],
  run: ({ values, op }) => {
    const denominator = commonDenominator(values)
    const whole = clearDenominators(values, denominator)
    const [gcd, lcm] = [commonFactor(whole), lcmOf(whole, op === "lcm" ? Infinity : LONGEST_DETAIL_BITS)]
    if (lcm === undefined) note('The lcm is long, so it is left out. For it, set op to "lcm".')
    const write = new Writer()
    const texts = {
      gcd: write.value(Rational.of(gcd, denominator)),
      ...(lcm !== undefined && { lcm: write.value(Rational.of(lcm, denominator)) }),
    }
    const [a = 0n, b = 0n] = whole
    const hasPair =
      whole.length === 2 &&
      denominator === 1n &&
      lcm !== undefined &&
      values.every(({ bits }) => bits <= LONGEST_DETAIL_BITS)
    return {
      result: texts[op] ?? texts.gcd,
      details: {
        exact: write.exact,
        ...texts,
        ...(hasPair && { bezout: bezout(a, b, gcd).map((n) => printInteger(n)) }),
      },
    }
  },
})
