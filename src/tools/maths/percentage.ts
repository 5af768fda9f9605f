import { note } from "../../budget/index.js"
import { ambiguous, DivisionByZero, say } from "../../errors/index.js"
import { print, Rational } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

interface Amount {
  readonly value: Rational
  readonly isPercent: boolean
}

/** An amount. "5%" is 5 here, so that a change between two rates is in percentage points. */
const amount = (description: string): Arg.Optional<Amount, Arg.Numeric> =>
  Arg.optional(
    Arg.make({ type: "string", description }, (sent) => {
      if (typeof sent !== "string" || !/[%％]\s*$/.test(sent)) return { value: Arg.readAmount(sent), isPercent: false }
      note("An amount with a % sign was read as a number of percentage points.")
      return { value: Arg.readPercent(sent), isPercent: true }
    }),
  )

const input = {
  op: Arg.choice(
    "of, increase, decrease, before_increase and before_decrease take percent and value. what_percent takes part and whole. whole takes part and percent. change and difference take from and to.",
    [
      "of",
      "what_percent",
      "whole",
      "change",
      "difference",
      "increase",
      "decrease",
      "before_increase",
      "before_decrease",
    ],
    {
      of: ["percent_of", "percentage_of"],
      what_percent: ["is_what_percent", "as_percent"],
      whole: ["of_what"],
      change: ["percent_change"],
      difference: ["percent_difference"],
      increase: ["add"],
      decrease: ["subtract"],
      before_increase: ["reverse_increase"],
      before_decrease: ["reverse_decrease"],
    },
  ),
  percent: Arg.optional(Arg.percent("15 for 15%.")),
  value: amount(
    "The amount that the percentage applies to; for before_increase and before_decrease, the amount after it.",
  ),
  part: amount("The part."),
  whole: amount("The whole."),
  from: amount("The old value."),
  to: amount("The new value."),
  precision: Arg.precision,
}

type Details = NumberDetails & {
  /** "%" when the result is a number of percent. */
  readonly unit?: "%"
  /** The later amount minus the earlier. */
  readonly change?: string
}

const divisor = (value: Rational, argument: string, message: string): Rational => {
  if (!value.isZero()) return value
  throw new DivisionByZero({
    message,
    suggestion: `Send another ${argument}, or compare the amounts by subtracting them.`,
    argument,
  })
}

/** Beside 5%, an amount of 0.5 could be 50% or 0.5%. */
const checkOneScale = (amounts: Readonly<Record<string, Amount | undefined>>): void => {
  const entries = Object.entries(amounts)
  if (!entries.some(([, one]) => one?.isPercent === true)) return
  const mayBeShare = ({ value, isPercent }: Amount): boolean =>
    !isPercent && !value.isZero() && value.abs().compare(1) <= 0
  const [argument] = entries.find(([, one]) => one !== undefined && mayBeShare(one)) ?? []
  if (argument === undefined) return
  throw ambiguous(
    `${argument} has no % sign, and another amount does, so it could be a percentage or a share of 1.`,
    "Put a % sign on both amounts, or on neither.",
    argument,
  )
}

export const percentage: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "percentage",
  toolset: "maths",
  description:
    "A percentage of a value, one value as a percentage of another, percent change or difference, and adding or undoing a percentage.",
  title: { en: "Percentage", de: "Prozentrechnung", zh: "百分比" },
  summary: {
    en: "Shares, changes, increases and decreases in percent, forwards and in reverse.",
    de: "Anteile, Änderungen, Auf- und Abschläge in Prozent, vorwärts und rückwärts.",
    zh: "计算百分比、占比、增减幅度，也可反推原值。",
  },
  formula: [
    "of = value × percent/100",
    "what_percent = 100 × part/whole",
    "whole = 100 × part/percent",
    "change = 100 × (to − from)/|from|",
    "difference = 100 × |to − from|/((|from| + |to|)/2)",
    "increase, decrease = value × (1 ± percent/100)",
    "before_increase, before_decrease = value/(1 ± percent/100)",
  ].join("\n"),
  conventions: [
    "A change is measured against the size of the old value, so a rise is positive even from a negative start. A change from 0 has no percentage.",
    "Between two rates, such as 4% and 5%, the result is the relative change, 25, and details.change is in percentage points, 1.",
  ],
  input,
  examples: [
    {
      args: { op: "change", from: "80", to: "92" },
      result: "15",
      details: { unit: "%", change: "12" },
      source: "Python's fractions",
    },
    { args: { op: "before_decrease", percent: "15", value: "68" }, result: "80", source: "Python's fractions" },
  ],
  run: ({ op, precision, percent: rate, ...amounts }) => {
    checkOneScale(amounts)
    const args = {
      percent: rate,
      value: amounts.value?.value,
      part: amounts.part?.value,
      whole: amounts.whole?.value,
      from: amounts.from?.value,
      to: amounts.to?.value,
    }
    const take = Arg.operands(args, `for op "${op}"`)
    const answer = (value: Rational, more: Omit<Details, keyof NumberDetails> = {}) =>
      numberAnswer(value, precision, more)
    switch (op) {
      case "of": {
        const { percent, value } = take("percent", "value")
        return answer(value.mul(percent).div(100))
      }
      case "what_percent": {
        const { part, whole } = take("part", "whole")
        return answer(part.mul(100).div(divisor(whole, "whole", "Nothing is a percentage of 0.")), { unit: "%" })
      }
      case "whole": {
        const { part, percent } = take("part", "percent")
        return answer(
          part.mul(100).div(divisor(percent, "percent", "0% of any whole is 0, so the whole cannot be found.")),
        )
      }
      case "change":
      case "difference": {
        const { from, to } = take("from", "to")
        const change = to.sub(from)
        if (op === "change" && from.sign() < 0) note(say("negativeStart"))
        const [gap, base] = op === "change" ? [change, from.abs()] : [change.abs(), from.abs().add(to.abs()).div(2)]
        const share = gap.div(divisor(base, "from", `A ${op} from 0 has no percentage.`))
        return answer(share.mul(100), { unit: "%", change: print(change, precision) })
      }
      default: {
        const { percent, value } = take("percent", "value")
        const factor = Rational.ONE.add(percent.div(op.endsWith("increase") ? 100 : -100))
        const [before, after] = op.startsWith("before")
          ? [
              value.div(divisor(factor, "percent", "A fall of 100% leaves 0 of any amount, so it cannot be undone.")),
              value,
            ]
          : [value, value.mul(factor)]
        return answer(op.startsWith("before") ? before : after, { change: print(after.sub(before), precision) })
      }
    }
  },
})
