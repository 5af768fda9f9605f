import * as Effect from "effect/Effect"
import { Calculator, type ExpressionDetails } from "../../Calculator.js"
import type { NumberDetails } from "../answers.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  expression: Arg.text("Such as sqrt(2) * sin(30°) or ln(1000000!)."),
  precision: Arg.precision,
  angle: Arg.optional(
    Arg.choice("Unit of angles.", ["rad", "deg"], { rad: ["radian", "radians"], deg: ["degree", "degrees"] }),
    "rad",
  ),
  steps: Arg.steps,
}

export const scientificCalculator: CalculatorTool<typeof input, ExpressionDetails & NumberDetails, Calculator> =
  defineCalculator({
    name: "scientific_calculator",
    toolset: "core",
    description:
      "Real-number maths in which every printed digit is right, up to 200. All of basic_calculate, any power, n!, " +
      "pi e tau phi, sqrt cbrt root pow(x,y,m) exp expm1 hypot, ln log (base 10) log(x,base) log2 log1p, " +
      "sin cos tan sec csc cot asin acos atan atan2 and hyperbolics, abs sign floor ceil trunc round(x,places), " +
      "gcd lcm comb perm, gamma lgamma erf erfc, min max sum mean median.",
    title: { en: "Scientific calculator", de: "Wissenschaftlicher Rechner", zh: "科学计算器" },
    summary: {
      en: "Roots, logarithms, trigonometry and special functions, with every printed digit right.",
      de: "Wurzeln, Logarithmen, Trigonometrie und spezielle Funktionen, mit durchweg richtigen Ziffern.",
      zh: "根式、对数、三角函数和特殊函数，输出的每一位数字都正确。",
    },
    formula: "( )  then  !  then  ^ **  then  signs  then  * / // % mod  then  + -  then  one of < <= > >= == !=",
    conventions: [
      "Values stay exact where they can. Otherwise they carry an error bound, and the precision rises until the rounding is certain.",
      "Angles are in radians unless angle is deg. 30° and 30 deg are always degrees.",
      "log is base 10 and ln is natural; math.log, Math.log and np.log are natural too.",
      "An odd root of a negative number is the real one. 0^0 is 1. A complex value or a pole is a DomainError.",
      "A value that cannot be told from zero is 0, with exact false and a bound in details.within.",
    ],
    input,
    related: [{ to: "calculate", renames: { expression: "sheet" } }],
    examples: [
      {
        args: { expression: "exp(pi * sqrt(163))" },
        result: "262537412640768743.9999999999992501",
        details: { exact: false },
        source: "mpmath",
      },
      {
        args: { expression: "cos(60)", angle: "deg" },
        result: "0.5",
        details: { exact: true },
        source: "mpmath: cospi(1/3)",
      },
    ],
    handler: ({ expression, ...options }) =>
      Effect.flatMap(Calculator, ({ scientific }) => scientific(expression, options)),
  })
