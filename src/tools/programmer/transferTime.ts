import { spellLength } from "../../formulas/dates/lengths.js"
import { DAY, SECOND } from "../../formulas/dates/timeline.js"
import { note } from "../../budget/index.js"
import { amending, invalid, say } from "../../errors/index.js"
import { print, Real, Reals } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type * as Units from "../arguments/measures.js"
import { loadUnits } from "../arguments/quantities.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  size: Arg.optional(Arg.parsed("The amount of data, with its unit: 4.7 GB, 700 MiB.", fold)),
  rate: Arg.optional(Arg.parsed("The speed of the link, with its unit: 100 Mbps, 12 MB/s.", fold)),
  time: Arg.optional(Arg.parsed("In place of size or rate, to solve for that one: 90 s, 2 h 30 min.", fold)),
  efficiency_percent: Arg.optional(
    Arg.percent("The share of the rate that carries data.", { above: 0, max: 100 }),
    100,
  ),
  unit: Arg.optional(Arg.parsed("The unit of the result. Default: s, Mbps or GB.", fold)),
  precision: Arg.precision,
}

type Details = NumberDetails & Texts<"solved_for" | "unit" | "seconds" | "bytes" | "bits_per_second", "duration">

/** The unit that each quantity is worked in, and the one that it is given in. */
const UNITS = { size: ["bit", "GB"], rate: ["bit/s", "Mbps"], time: ["s", "s"] } as const
type Quantity = keyof typeof UNITS

/** Runs a conversion. Its refusal of a unit is put in this calculator's terms, not those of convert_units. */
const converting = <A>(argument: string, quantity: Quantity, work: () => A): A =>
  amending(
    ({ _tag }) => ({
      argument,
      ...(_tag === "IncompatibleUnits" && {
        position: undefined,
        suggestion: `Use a unit of ${quantity}, such as ${UNITS[quantity][1]}.`,
      }),
    }),
    work,
  )

const measure = (units: typeof Units, name: Quantity, text: string): Real =>
  converting(name, name, () => {
    if (!/^\s*\+?[\d.]/.test(text) || !/\p{L}/u.test(text))
      throw Arg.expected("a positive number with its unit", text, `Write it as in "5 ${UNITS[name][1]}".`)
    const { amount: value } = units.convertValue([name, text], [name, UNITS[name][0]])
    if (value.sign() <= 0) throw Arg.outOfRange("an amount", say("above", "0"), text)
    return value
  })

/** To the nearest second, for a time that is at least one and short enough to picture. */
const inWords = (seconds: Real): string | undefined => {
  if (seconds.compare(1) < 0 || seconds.compare(10n ** 15n) > 0) return undefined
  const length = Reals.round(seconds) * SECOND
  const words = spellLength({ months: 0, days: Number(length / DAY), nanoseconds: length % DAY })
  return seconds.rational?.isInteger() ? words : `about ${words}`
}

export const transferTime: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "transfer_time",
  toolset: "programmer",
  description: "The seconds that a download or copy takes. Given any two of size, rate and time, it gives the third.",
  title: { en: "Transfer time", de: "Übertragungsdauer", zh: "传输时间" },
  summary: {
    en: "How long data takes over a link, or the speed or size that fits a given time.",
    de: "Wie lange Daten über eine Leitung brauchen, oder welche Rate oder Menge zu einer Dauer passt.",
    zh: "数据通过链路传输所需的时间，或给定时间所对应的速率或数据量。",
  },
  formula: "time = size / (rate × efficiency_percent / 100)",
  conventions: [
    "B is a byte and b a bit. kB, MB and GB are powers of 1,000, and KiB, MiB and GiB of 1,024. mb and mbps are refused as ambiguous.",
    "Latency and protocol overhead are not included, except through efficiency_percent.",
  ],
  input,
  examples: [
    {
      args: { size: "4.7 GB", rate: "100 Mbps" },
      result: "376",
      details: { duration: "6 minutes 16 seconds" },
      source: "GNU units: 4.7 GB / (100 Mbit/s)",
    },
    {
      args: { size: "1 TiB", time: "8 hours", precision: 12 },
      result: "305.419896604",
      source: "GNU units: 1 TiB / 8 hr",
    },
  ],
  load: loadUnits,
  run: ({ size, rate, time, efficiency_percent, unit, precision }, units) => {
    const given = { time, rate, size }
    const [wanted, other] = (["time", "rate", "size"] as const).filter((name) => given[name] === undefined)
    if (wanted === undefined || other !== undefined)
      throw invalid(
        "Exactly two of size, rate and time are needed.",
        "Leave out only the one to solve for.",
        other ?? "time",
      )
    const share = Real.from(efficiency_percent?.div(100) ?? 1)
    const known = (name: Quantity): Real => measure(units, name, given[name] ?? "")
    const bits = wanted === "size" ? known("rate").mul(share).mul(known("time")) : known("size")
    const seconds = wanted === "time" ? bits.div(known("rate").mul(share)) : known("time")
    const speed = bits.div(seconds).div(share)
    const [base, usual] = UNITS[wanted]
    const amount = { size: bits, rate: speed, time: seconds }[wanted]
    const target = converting("unit", wanted, () =>
      units.convertAmount(amount, ["unit", base], ["unit", unit ?? usual]),
    )
    if (target.split) throw invalid(`This is not a unit of ${wanted}.`, `Send one such as ${usual}.`, "unit")
    if (efficiency_percent === undefined) note(say("noOverhead"))
    return numberAnswer(target.amount, precision, {
      solved_for: wanted,
      unit: units.spelledOut(target.route.to),
      duration: inWords(seconds),
      seconds: print(seconds),
      bytes: print(bits.div(8)),
      bits_per_second: print(speed),
    })
  },
})
