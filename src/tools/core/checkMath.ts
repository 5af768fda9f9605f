import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { bytesOf, REPLY_BYTES } from "../../budget/replySize.js"
import { type CheckAnswer, type CheckDetails, Checker } from "../../checker/Checker.js"
import { asNotes, notesIn, say } from "../../errors/index.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { Watcher } from "../Display.js"
import { pooled } from "../ToolPool.js"

const input = {
  text: Arg.text("Plain, Markdown or LaTeX."),
  sheet: Arg.optional(Arg.text("The calculate sheet behind it. Its values are confirmed.")),
  data: Arg.optional(Arg.text("That sheet's data.")),
}

/**
 * The most findings in a reply, to spare a model's context. The `Checker` service and `reckoner check` give them all.
 */
const [MOST_WRONG, MOST_UNCONFIRMED] = [100, 200]

const shortened = ({ result, details }: CheckAnswer): Omit<CheckAnswer, "figures"> => {
  let room = REPLY_BYTES - bytesOf(details.unchecked)
  const fits = (entry: object): boolean => (room -= bytesOf(entry)) >= 0
  const wrong = details.wrong.slice(0, MOST_WRONG).filter(fits)
  const unconfirmed = details.unconfirmed.slice(0, MOST_UNCONFIRMED).filter(fits)
  const cuts = [
    ...(wrong.length < details.wrong.length ? [say("firstWrongListed", wrong.length, details.wrong.length)] : []),
    ...(unconfirmed.length < details.unconfirmed.length
      ? [say("firstUnconfirmedListed", unconfirmed.length, details.unconfirmed.length)]
      : []),
  ]
  if (cuts.length === 0) return { result, details }
  return { result, details: { ...details, wrong, unconfirmed, notes: asNotes([...notesIn(details), ...cuts]) } }
}

const tool: CalculatorTool<typeof input, CheckDetails> = defineCalculator({
  name: "check_math",
  toolset: "core",
  description:
    "Checks every figure in a draft. Send a reply or report before you deliver it. details.wrong has each mistake and " +
    "its right value. Look in details.unconfirmed for any figure that you worked out yourself, and redo it.",
  title: { en: "Check a draft", de: "Entwurf nachrechnen", zh: "核对文稿中的计算" },
  summary: {
    en: "Finds the wrong arithmetic in a text: equations, table totals, percentages, conversions and weekdays.",
    de: "Findet Rechenfehler in einem Text: Gleichungen, Tabellensummen, Prozente, Umrechnungen und Wochentage.",
    zh: "找出文本中的计算错误：等式、表格合计、百分比、单位换算和星期。",
  },
  formula: "A claim is wrong if no values that round to the figures shown could make it true.",
  conventions: [
    "A figure is confirmed if it follows from others in the text, or is a value of the worksheet, to the digits shown.",
    "It is wrong only if the text shows how it was reached, and every sensible reading gives something else.",
    "Any other figure is unconfirmed: a given, or a mistake that could not be pinned down. Facts are not checked.",
    "Equations and tables are read in any language, and sentences best in English. Programs are left out.",
  ],
  input,
  examples: [
    {
      args: { text: "Three seats cost 3 × $19.99 = $59.97. With 8% tax, that is $59.97 × 1.08 = $67.47." },
      result: "1 wrong, 2 confirmed, 4 unconfirmed",
      details: {
        wrong: [{ stated: "$67.47" }],
        confirmed: "2",
        unconfirmed: ["3", "$19.99", "8%", "1.08"].map((figure) => ({ figure })),
      },
      source: "Python's fractions",
    },
    {
      args: { text: "Sales rose from 80 to 100, up 25%. The route is 5 km (3.1 miles)." },
      result: "0 wrong, 2 confirmed, 3 unconfirmed",
      source: "Python's fractions and GNU units",
    },
    {
      args: { text: "| Item | Cost |\n|---|--:|\n| Rent | $1,465 |\n| Food | $512 |\n| Total | $1,877 |" },
      result: "1 wrong, 0 confirmed, 2 unconfirmed",
      source: "Python's fractions",
    },
    {
      args: { text: "The launch is on Thursday, 25 December 2026." },
      result: "1 wrong, 0 confirmed, 1 unconfirmed",
      source: "Python's datetime",
    },
  ],
  handler: ({ text, sheet, data }) =>
    Effect.flatMap(Effect.zip(Effect.serviceOption(Checker), Watcher), ([provided, show]) =>
      Effect.map(Option.getOrElse(provided, () => Checker.standard).check(text, { sheet, data }), (answer) => {
        show?.({ draft: { text, figures: answer.figures } })
        return shortened(answer)
      }),
    ),
})

export const checkMath: typeof tool = pooled(tool)
