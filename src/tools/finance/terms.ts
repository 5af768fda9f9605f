/** The arguments that say when and how often: terms, frequencies, timing and day counts. */
import type { Compounding, Timing } from "../../formulas/finance/annuity.js"
import { type CivilDate, dayNumber } from "../../formulas/dates/calendar.js"
import { type Basis, bases } from "../../formulas/finance/dayCount.js"
import { ambiguous, invalid, say } from "../../errors/index.js"
import { print, Rational } from "../../numeric/index.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"

export const term: Readonly<Record<"years" | "months", Arg.Optional<Rational, Arg.Numeric>>> = {
  years: Arg.optional(Arg.number("The term in years.", { min: 0 })),
  months: Arg.optional(Arg.number("The term in months, in place of years or added to them.", { min: 0 })),
}

export type LoanTerm = Decoded<typeof term>

/** The term in years, if one was sent. */
export const sentYears = ({ years, months }: LoanTerm): Rational | undefined => {
  if (months === undefined || years === undefined || years.isZero()) return months?.div(12) ?? years
  const total = months.div(12).add(years)
  const isSame = months.equals(years.mul(12))
  if (!isSame && months.compare(12) < 0) return total
  throw ambiguous(
    isSame ? say("termTwice") : "months is a year or more, so it could be the whole term or be added to years.",
    `For one term, send only one of them. For their sum, send only years: "${total.toString()}".`,
    "months",
  )
}

export const termYears = (args: LoanTerm): Rational => {
  const years = sentYears(args)
  if (years === undefined) throw invalid(say("noTerm"), "Add years or months.", "years")
  return years
}

/** The argument to blame for a term that does not fit. */
export const termArgument = ({ years }: LoanTerm): string => (years === undefined ? "months" : "years")

/** The payments in the term: a whole number, and at least one. */
export const countPayments = (args: LoanTerm, perYear: number): bigint => {
  const count = termYears(args).mul(perYear)
  if (count.isInteger() && count.sign() > 0) return count.numerator
  const nearest = Rational.of(count.round() || 1n, perYear)
  throw invalid(
    say("brokenTerm", print(count, 10)),
    count.bits > 64
      ? "Give it in whole months."
      : `For the nearest such term, send only years: "${nearest.toString()}".`,
    termArgument(args),
  )
}

/** The number of times a year, by each of its names. */
const FREQUENCIES = new Map(
  Object.entries({
    1: "annual annually yearly year effective apy aer ear",
    2: "semiannual semiannually halfyearly",
    4: "quarterly quarter",
    12: "monthly month",
    24: "semimonthly",
    26: "biweekly fortnightly",
    52: "weekly week",
    365: "daily day",
  }).flatMap(([times, names]) => names.split(" ").map((name) => [name, Number(times)] as const)),
)

const wordOf = (sent: unknown): string => Arg.squeezed(Arg.readText(sent, "a number of times a year"))

const readFrequency = (sent: unknown): number => {
  const word = wordOf(sent)
  const named = FREQUENCIES.get(word)
  if (named !== undefined) return named
  if (!/^\p{L}/u.test(word)) return Number(Arg.readInteger(sent, { min: 1, max: 366 }))
  throw Arg.expected("how often it happens", sent, "Send the times in a year, such as 12, or a word such as monthly.")
}

/** Times a year. Words such as "monthly" are read too. */
export const frequency = (description: string): Arg.Argument<number, number | string> =>
  Arg.make({ type: "integer", minimum: 1, maximum: 366, description }, readFrequency)

export const compounding = (description: string): Arg.Argument<Compounding, number | string> =>
  Arg.make(
    { type: "string", description: `${description}: times a year, a word such as monthly, or continuous.` },
    (sent) => (/^continuous(ly)?$/.test(wordOf(sent)) ? "continuous" : readFrequency(sent)),
  )

export const timing: Arg.Defaulted<Timing, Timing> = Arg.withDefault(
  Arg.choice("When in each period a payment falls.", ["end", "start"], {
    end: ["0", "arrears", "ordinary"],
    start: ["1", "advance", "begin", "beginning", "due"],
  }),
  "end",
)

export const dayCount = (description: string, usual?: Basis): Arg.Optional<Basis, Basis> =>
  Arg.optional(
    Arg.choice(description, bases, {
      "actual/365": ["act/365", "act/365f", "actual/365 fixed", "365"],
      "actual/360": ["act/360", "360"],
      "actual/actual": ["act/act", "actual"],
      "30/360": ["30/360 us", "30u/360"],
      "30e/360": ["30/360 european", "eurobond"],
    }),
    usual,
  )

export const basis = (fallback: Basis): Arg.Optional<Basis, Basis> => dayCount("The day count.", fallback)

/** Two dates that are sent together and in order, or `undefined` if neither was sent. */
export const datePair = (
  pair: Readonly<Record<string, CivilDate | undefined>>,
): readonly [CivilDate, CivilDate] | undefined => {
  const [firstName = "", lastName = ""] = Object.keys(pair)
  if (pair[firstName] === undefined && pair[lastName] === undefined) return undefined
  const first = Arg.needed(firstName, pair[firstName], `with ${lastName}`)
  const last = Arg.needed(lastName, pair[lastName], `with ${firstName}`)
  if (dayNumber(first) <= dayNumber(last)) return [first, last]
  throw invalid(say("isBefore", lastName, firstName), "Swap the two dates.", lastName)
}
