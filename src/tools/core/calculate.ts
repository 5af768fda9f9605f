import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { limits } from "../../errors/index.js"
import { type SheetDetails, Worksheet } from "../../language/Worksheet.js"
import * as Arg from "../arguments/core.js"
import { Attached } from "../Attached.js"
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
    "Works out a whole calculation in one call, with every digit right. One statement a line, in maths or Python style: " +
    "`name = expression`, `f(x) = expression`, `def`, `for`, `while`, `if`, dicts and comprehensions; `#` starts a comment. " +
    "Every line's value comes back, and the last is the result. `^` is a power; bits use `& | << >> xor`. Numbers may carry " +
    "units, which are checked (`9.81 m/s^2`), and an uncertainty (`(1.005 ± 0.002) m`, `uncertainty(x)`); end a line with " +
    "`to mph` to convert. Write ` * ` between a unit and a variable, and convert °C `to K` for a product. Has percent, money, " +
    "complex numbers, dates and zones (`2026-03-05 22:45 Europe/Paris + 90 min to Asia/Tokyo`), lists with item-by-item " +
    "arithmetic, constants (const.c), and the usual maths, statistics and spreadsheet functions (stdev, pmt, irr, norm.dist, xlookup…).\n" +
    'Tables: `data` is one, and its columns are lists; `table("""pasted text""")` or `table(x = xs, y = ys)` makes another. ' +
    "`filter(t, qty > 5)`, `group(t, region, total = sum(qty * price))`, `sort(t, -total)[:5]`, `join(a, b, sku)`, " +
    "`pivot(t, region, year(date), sum(qty))`, `t.net = t.gross - t.tax`, `t.total[0]`, `fill(debit, 0)` for blanks.\n" +
    "Solving: `solve(x^2 = 2, x, 0, 5)`, `integrate(f(x), x, a, b)`, `derivative(f(x), x, a?)`, `limit(f(x), x, a)`, `expand`, " +
    "`factor`, `simplify`, `maximize` or `argmax(f(x), x, a, b)`, linear programs " +
    "`maximize(3x + 2y, [x, y], [x + y <= 4, x >= 0, y >= 0, integer(x)])`, `a, b = fit(ys = a * exp(b * xs), [a, b], [1, 0.1])`, " +
    "`y = ode(y' = -k * y, y(0) = 20, t)` and then `y(2)`; give lists for a system.",
  title: { en: "Worksheet", de: "Rechenblatt", zh: "计算工作表" },
  summary: {
    en: "A whole calculation, line by line, with names, units, money, dates and lists.",
    de: "Eine ganze Rechnung, Zeile für Zeile, mit Namen, Einheiten, Geld, Datumsangaben und Listen.",
    zh: "逐行完成整个计算，支持变量、单位、货币、日期和列表。",
  },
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
    Effect.flatMap(Effect.all([Effect.serviceOption(Worksheet), Watcher, Attached]), ([provided, show, attached]) =>
      Option.getOrElse(provided, () => Worksheet.standard).calculate(sheet, {
        ...options,
        ...attached,
        ...(show && { onRows: (rows) => show({ sheet: { text: sheet, rows } }) }),
      }),
    ),
})

export const calculate: typeof tool = pooled(tool)
