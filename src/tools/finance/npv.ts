import { ofSign, presentValue } from "../../formulas/finance/cashFlows.js"
import { printFixed, Real } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { flowArguments, flowConventions, timelineOf } from "./flows.js"
import { paybackDetails, type PaybackDetails } from "./paybacks.js"

const input = {
  rate_percent: Arg.percent("The discount rate for one period, or for a year with dates.", { above: -100 }),
  ...flowArguments(true),
  payback: Arg.optional(Arg.flag("Add the payback period, plain and discounted.")),
  decimals: Arg.decimals,
}

type Details = MoneyDetails &
  PaybackDetails &
  Texts<"inflows_present_value" | "outflows_present_value", "spreadsheet_npv">

export const npv: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "npv",
  toolset: "finance",
  description:
    "The net present value of cash flows, and their payback period. The first flow is now, and is not discounted. With dates it is XNPV.",
  title: { en: "Net present value", de: "Kapitalwert", zh: "净现值" },
  summary: {
    en: "What a series of cash flows is worth today at a discount rate.",
    de: "Was eine Zahlungsreihe bei einem Kalkulationszins heute wert ist.",
    zh: "一系列现金流按折现率折算到今天的价值。",
  },
  formula:
    "npv = Σ cash_flow / (1 + rate_percent / 100)^t\nt = 0, 1, 2, …, or with dates, days from the earliest / 365",
  conventions: [
    "The first flow is now. A spreadsheet's NPV puts it one period away: details.spreadsheet_npv is that value.",
    "Payback is when the running total last rises to zero, interpolated within its period. With dates it is the date of that flow. It is left out, with a note, if the total ends below zero.",
    ...flowConventions,
  ],
  input,
  related: [{ to: "irr", drops: ["rate_percent"] }],
  examples: [
    {
      args: { rate_percent: "13.875", cash_flows: ["-6210", "2725", "1987", "2302", "3439"] },
      result: "1319.29",
      source: "Gnumeric: -6210 + NPV(0.13875, 2725, 1987, 2302, 3439)",
    },
    {
      args: {
        rate_percent: "9",
        cash_flows: ["-10000", "2750", "4250", "3250", "2750"],
        dates: ["2008-01-01", "2008-03-01", "2008-10-30", "2009-02-15", "2009-04-01"],
      },
      result: "2086.65",
      source: "Gnumeric's XNPV",
    },
    {
      args: { rate_percent: "10", cash_flows: ["-1000", "500", "400", "400", "300"], payback: true },
      result: "290.55",
      details: { payback_periods: "2.25", discounted_payback_periods: "2.715" },
      source: "Python's fractions",
    },
  ],
  run: (args) => {
    const { decimals } = args
    const timeline = timelineOf(args)
    const rate = Real.from(args.rate_percent.div(100))
    const worth = (sign: 1 | -1) => presentValue(ofSign(timeline, sign), rate)
    const [inflows, outflows] = [worth(1), worth(-1)]
    const net = inflows.add(outflows)
    return moneyAnswer(net, decimals, {
      inflows_present_value: printFixed(inflows, decimals),
      outflows_present_value: printFixed(outflows, decimals),
      spreadsheet_npv: args.dates ? undefined : printFixed(net.div(rate.add(1)), decimals),
      ...(args.payback && paybackDetails(timeline, rate, args.dates)),
    })
  },
})
