import * as Effect from "effect/Effect"
import { Calculator, type ExpressionDetails } from "../../Calculator.js"
import type { NumberDetails } from "../answers.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  expression: Arg.text("Such as (1,234.50 + 7) * 15% or 3^200 mod 7."),
  precision: Arg.precision,
  steps: Arg.steps,
}

export const basicCalculate: CalculatorTool<typeof input, ExpressionDetails & NumberDetails, Calculator> =
  defineCalculator({
    name: "basic_calculate",
    toolset: "core",
    description:
      "Exact arithmetic on decimals, fractions and integers of any size: + - * / // mod ^ (whole powers), percent, " +
      "brackets and one comparison. details.exact is false when the result is rounded.",
    title: { en: "Arithmetic", de: "Grundrechenarten", zh: "基本运算" },
    summary: {
      en: "Exact arithmetic on decimals, fractions and whole numbers of any size.",
      de: "Exaktes Rechnen mit Dezimalzahlen, Brüchen und beliebig großen ganzen Zahlen.",
      zh: "对小数、分数和任意大小的整数进行精确运算。",
    },
    formula: "( )  then  ^ **  then  signs  then  * / // % mod  then  + -  then  one of < <= > >= == !=",
    conventions: [
      "Every step is an exact fraction. Only the printed result is rounded, with ties away from zero.",
      "Powers go right to left and bind tighter than a sign: -2^2 is -4, and 2^3^2 is 512.",
      "// and mod are floored: -7 mod 3 is 2. Between two operands % is mod; otherwise it is percent.",
    ],
    input,
    related: [{ to: "scientific_calculator" }, { to: "calculate", renames: { expression: "sheet" } }],
    examples: [
      { args: { expression: "0.1 + 0.2" }, result: "0.3", details: { exact: true }, source: "Python's fractions" },
      { args: { expression: "3^200 mod 7" }, result: "2", source: "Python: pow(3, 200, 7)" },
      {
        args: { expression: "2/3", precision: 5 },
        result: "0.66667",
        details: { fraction: "2/3" },
        source: "Python's decimal",
      },
    ],
    handler: ({ expression, ...options }) => Effect.flatMap(Calculator, ({ basic }) => basic(expression, options)),
  })
