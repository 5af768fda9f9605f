import * as Effect from "effect/Effect"
import { Calculator, type ExpressionDetails } from "../../Calculator.js"
import type { IntegerDetails } from "../../engines/index.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  expression: Arg.text("Such as (0xFF & 0b1010) << 2, 'A' | 0x20 or hex(255)."),
  int_type: Arg.intTypeOrC,
  steps: Arg.steps,
}

export const programmerCalculate: CalculatorTool<typeof input, ExpressionDetails & IntegerDetails, Calculator> =
  defineCalculator({
    name: "programmer_calculate",
    toolset: "core",
    description:
      "Integer and bit arithmetic with C's operators and precedence: ^ is XOR, ** is power, / truncates. " +
      "Reads 0x, 0b, 0o and 'A'; casts u8() to i128(). The result is decimal; details has hex, octal and binary.",
    title: { en: "Programmer's calculator", de: "Programmierrechner", zh: "程序员计算器" },
    summary: {
      en: "Integer and bit arithmetic as in C, at any size or wrapped to a type.",
      de: "Ganzzahl- und Bitarithmetik wie in C, beliebig groß oder auf einen Typ begrenzt.",
      zh: "按 C 语言规则进行整数和位运算，可不限位宽，也可按类型回绕。",
    },
    formula:
      "( )  then  **  then  ~ ! - +  then  * / // %  then  + -  then  << >> >>>\n" +
      "then  < <= > >=  then  == !=  then  &  then  ^  then  |  then  &&  then  ||  then  ?:",
    conventions: [
      "/ truncates and % has the sign of the dividend, as in C. // is floored. Comparisons give 1 or 0.",
      "With int_type every step wraps, a literal may be any bit pattern of that width, and the views show two's complement.",
      "Without int_type, >>> takes a negative number as 32 bits wide, or the next width that holds it.",
      "With int_type c, or a cast such as (uint8_t), values have C's types, promotions and suffixes, with a 64-bit long.",
      "An outermost hex(), bin() or oct() gives the result in that base.",
    ],
    input,
    examples: [
      { args: { expression: "0xFF & 0x0F" }, result: "15", details: { hex: "0xF", binary: "0b1111" }, source: "gcc" },
      {
        args: { expression: "127 + 1", int_type: "i8" },
        result: "-128",
        details: { hex: "0x80" },
        source: "gcc: int8_t",
      },
    ],
    handler: ({ expression, int_type, steps }) =>
      Effect.flatMap(Calculator, ({ programmer }) => programmer(expression, { intType: int_type, steps })),
  })
