import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { bytesOf, REPLY_BYTES } from "../../budget/replySize.js"
import { type CheckAnswer, type CheckDetails, Checker } from "../../checker/Checker.js"
import { asNotes, notesIn, say } from "../../errors/index.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { pooled } from "../ToolPool.js"

const input = { text: Arg.text("Plain or Markdown, with or without LaTeX.") }

/** A reply is paid for in tokens. The `Checker` service and `reckoner check` give every wrong claim. */
const MOST_LISTED = 100

const shortened = (answer: CheckAnswer): CheckAnswer => {
  const { wrong, unchecked } = answer.details
  let room = REPLY_BYTES - bytesOf(unchecked)
  const listed = wrong.slice(0, MOST_LISTED).filter((claim) => (room -= bytesOf(claim)) >= 0)
  if (listed.length === wrong.length) return answer
  const notes = asNotes([...notesIn(answer.details), say("firstWrongListed", listed.length, wrong.length)])
  return { ...answer, details: { ...answer.details, wrong: listed, notes } }
}

const tool: CalculatorTool<typeof input, CheckDetails> = defineCalculator({
  name: "check_math",
  toolset: "core",
  description:
    "Finds wrong arithmetic in a draft. Send a reply or report that has figures before you deliver it. Checks equations, " +
    "table totals, percentages, unit conversions and weekdays, allowing for rounding, but not reasoning or facts. " +
    "details.wrong has each mistake and its right value.",
  title: { en: "Check a draft", de: "Entwurf nachrechnen", zh: "核对文稿中的计算" },
  summary: {
    en: "Finds the wrong arithmetic in a text: equations, table totals, percentages, conversions and weekdays.",
    de: "Findet Rechenfehler in einem Text: Gleichungen, Tabellensummen, Prozente, Umrechnungen und Wochentage.",
    zh: "找出文本中的计算错误：等式、表格合计、百分比、单位换算和星期。",
  },
  keywords: ["check", "verify", "proofread", "mistake", "draft", "report", "audit", "double-check", "lint"],
  formula: "A claim is wrong if no values that round to the figures shown could make it true.",
  conventions: [
    "Only arithmetic that is written out is checked, not the reasoning or the facts.",
    "A result is right if it is the true value, rounded or cut at the place shown. Counts and prices are taken as exact.",
    "A claim is flagged only when every sensible reading of it is wrong. One that is in doubt is listed as unchecked.",
    "Equations and tables are read in any language, and sentences in English. Code is left out.",
  ],
  input,
  examples: [
    {
      args: { text: "Three seats cost 3 × $19.99 = $59.97. With 8% tax, that is $59.97 × 1.08 = $67.47." },
      result: "1 of 2 claims is wrong",
      details: { checked: "2", wrong: [{ stated: "$67.47" }] },
      source: "Python's fractions",
    },
    {
      args: { text: "Sales rose from 80 to 100, up 25%. The route is 5 km (3.1 miles)." },
      result: "0 of 2 claims are wrong",
      source: "Python's fractions and GNU units",
    },
    {
      args: { text: "| Item | Cost |\n|---|--:|\n| Rent | $1,465 |\n| Food | $512 |\n| Total | $1,877 |" },
      result: "1 of 1 claim is wrong",
      source: "Python's fractions",
    },
    {
      args: { text: "The launch is on Thursday, 25 December 2026." },
      result: "1 of 1 claim is wrong",
      source: "Python's datetime",
    },
  ],
  handler: ({ text }) =>
    Effect.flatMap(Effect.serviceOption(Checker), (provided) =>
      Effect.map(Option.getOrElse(provided, () => Checker.standard).check(text), shortened),
    ),
})

export const checkMath: typeof tool = pooled(tool)
