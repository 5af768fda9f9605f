import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { limits } from "../../errors/index.js"
import { type SheetDetails, Worksheet } from "../../language/Worksheet.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { Watcher } from "../Display.js"
import { pooled } from "../ToolPool.js"

const input = {
  sheet: Arg.text("The statements, one a line."),
  data: Arg.optional(
    Arg.text("A pasted table. Each column is a list named after its heading: Unit price is unit_price."),
  ),
  precision: Arg.optional(Arg.count("Significant digits.", 1, limits.precision), 15),
}

const tool: CalculatorTool<typeof input, SheetDetails> = defineCalculator({
  name: "calculate",
  toolset: "core",
  description:
    "Works out a whole calculation in one call, with every digit right. One statement a line: `name = expression`, " +
    "`f(x) = expression`, `for k in 1..n:` with indented lines, or a bare expression; `#` starts a comment. Later lines use " +
    "earlier names at full precision, and every line's value comes back. Numbers may carry units, which are checked " +
    "(`9.81 m/s^2`, `72 degF`); end a line with `to mph` to convert. Write ` * ` between a unit and a variable. In a product, " +
    "convert °C or °F `to K`, or subtract two readings. Has percent, money, complex numbers (`3+4i`), dates " +
    "(`2026-03-05 + 90 days`), lists (`[1, 2, 3]`, `1..10`, `[x^2 for x in xs]`, `xs[0]`), LaTeX, the usual maths, statistics and " +
    "spreadsheet functions (sqrt, ln, round, sum, mean, stdev, pmt, irr, norm.dist…), physical constants (const.c, const.h, " +
    "const.G…), `solve(x^2 = 2, x, 0, 5)`, `integrate(f(x), x, a, b)` and `derivative(f(x), x, a)`.",
  title: { en: "Worksheet", de: "Rechenblatt", zh: "计算工作表" },
  summary: {
    en: "A whole calculation, line by line, with names, units, money, dates and lists.",
    de: "Eine ganze Rechnung, Zeile für Zeile, mit Namen, Einheiten, Geld, Datumsangaben und Listen.",
    zh: "逐行完成整个计算，支持变量、单位、货币、日期和列表。",
  },
  keywords: ["worksheet", "formula", "variables", "spreadsheet", "physics", "engineering", "several steps", "latex"],
  formula: "name = expression\nf(x) = expression\nfor k in 1..n: statement\nexpression to unit",
  conventions: [
    "The result is the last statement's value. Its unit is in details.unit, and each statement's value in details.lines.",
    "A word after a number is a unit if there is one of that name. Anywhere else it is the variable.",
    "°C and °F are readings. Two readings subtract to a difference, and a reading in a product is refused.",
    "A percentage that is added to money or to a quantity is a share of it. An angle is a plain number in radians.",
    "Spreadsheet functions have Excel's arguments and signs. Indices start at 0, and 1..10 includes both ends.",
  ],
  input,
  examples: [
    {
      args: { sheet: "m = 1200 kg\nv = 90 km/h\nenergy = m * v^2 / 2 to kJ" },
      result: "375",
      details: { unit: "kJ", exact: true, lines: ["m = 1200 kg", "v = 90 km/h", "energy = 375 kJ"] },
      source: "GNU units",
    },
    {
      args: {
        sheet: "balance = $1,000\nfor year in 1..3:\n  balance = round(balance * (1 + 4.75%), 2) + $100\nbalance",
      },
      result: "1463.86",
      details: { unit: "USD" },
      source: "Python's decimal",
    },
  ],
  handler: ({ sheet, ...options }) =>
    Effect.flatMap(Effect.zip(Effect.serviceOption(Worksheet), Watcher), ([provided, show]) =>
      Option.getOrElse(provided, () => Worksheet.standard).calculate(
        sheet,
        show ? { ...options, onRows: (rows) => show({ sheet: { text: sheet, rows } }) } : options,
      ),
    ),
})

export const calculate: typeof tool = pooled(tool)
