import { clearDenominators, primitive } from "../../formulas/proportions.js"
import { invalid, noSolution, say } from "../../errors/index.js"
import { print, printInteger, Rational } from "../../numeric/index.js"
import { valueOf } from "../../text/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { Writer } from "./Writer.js"

const MOST_TERMS = 50

const termsOf = <A>(
  description: string,
  read: (sent: unknown) => A,
  range: Arg.Range = {},
): Arg.Argument<ReadonlyArray<A | Rational>, Arg.Listed<Arg.Numeric>> =>
  Arg.make({ type: "string", description }, (sent) =>
    Arg.readList(
      Arg.ratioAsList(sent),
      Arg.numberCells<A | Rational>(
        read,
        (figure, sent) => Arg.inRange(valueOf(figure), range, "a number", sent),
        Arg.aboveOne,
      ),
      {
        fewest: 2,
        most: MOST_TERMS,
      },
    ),
  )

const readKnown = (sent: unknown): Rational | undefined =>
  typeof sent === "string" && /^\s*[\p{L}?？_]\s*$/u.test(sent) ? undefined : Arg.readNumber(sent)

const input = {
  ratio: termsOf(
    "Two or more terms: 1920:1080, or 1.5:2:3/4.",
    (sent) => Arg.inRange(Arg.readNumber(sent), { min: 0 }, "a number", sent),
    { min: 0 },
  ),
  total: Arg.optional(Arg.number("An amount to share in the ratio. For whole cents, use split_amount.")),
  equals: Arg.optional(termsOf("An equal ratio with x for each unknown term: 1280:x.", readKnown)),
  precision: Arg.precision,
}

type Details = {
  readonly exact: boolean
  readonly simplified: string
  /** The terms after scaling to `total` or `equals`, or else the simplified ones. */
  readonly terms: ReadonlyArray<string>
  /** Each term's share of the sum. */
  readonly percents: ReadonlyArray<string>
  /** The first of two terms divided by the second. */
  readonly quotient?: string
}

/** The factor that takes `terms` to the known terms of `equals`. */
const factorTo = (terms: ReadonlyArray<Rational>, equals: ReadonlyArray<Rational | undefined>): Rational => {
  if (equals.length !== terms.length) {
    throw invalid(
      `ratio has ${terms.length} terms, but equals has ${equals.length}.`,
      "Write x for each unknown term.",
      "equals",
    )
  }
  const [factor] = terms.flatMap((term, i) => (term.isZero() ? [] : (equals[i]?.div(term) ?? [])))
  if (factor === undefined)
    throw invalid("No known term sets the scale.", "Give a term whose partner in ratio is not 0.", "equals")
  if (terms.every((term, i) => equals[i]?.equals(term.mul(factor)) ?? true)) return factor
  throw noSolution(say("ratiosDiffer"), "Keep one term of equals, and write x for the others.", "equals")
}

export const ratio: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "ratio",
  toolset: "maths",
  description:
    "Simplifies a ratio to whole numbers. With total, shares an amount in it; with equals, gives the unknown terms of a proportion.",
  title: { en: "Ratio and proportion", de: "Verhältnis und Dreisatz", zh: "比与比例" },
  summary: {
    en: "Simplifies a ratio, shares an amount in it, or solves a proportion.",
    de: "Kürzt ein Verhältnis, teilt eine Menge danach auf oder löst einen Dreisatz.",
    zh: "化简比、按比例分配，或求比例中的未知项。",
  },
  formula: "simplified = terms/gcd(terms)\nshare = total × term/sum of terms\na:b = c:x gives x = b × c/a",
  conventions: [
    "A ratio has 2 to 50 terms. They may be decimals or fractions, none negative and not all 0.",
    "A term that is no terminating decimal is written as a fraction, unless precision is set. details.percents and details.quotient are rounded to precision, or 34 digits.",
  ],
  input,
  examples: [
    { args: { ratio: "1920:1080" }, result: "16:9", source: "Python's math.gcd" },
    { args: { ratio: "16:9", equals: "1280:x" }, result: "720", source: "Python's fractions" },
    { args: { ratio: "2:3:5", total: "45" }, result: "9:13.5:22.5", source: "Python's fractions" },
  ],
  run: ({ ratio: terms, total, equals, precision }) => {
    const sum = Rational.sum(terms)
    if (sum.isZero()) throw invalid("Every term is 0.", "Give at least one term above 0.", "ratio")
    if (total) Arg.unused({ equals }, "with total")
    const write = new Writer(precision)
    const simplified = primitive(clearDenominators(terms)).map((term) => printInteger(term))
    const factor = total?.div(sum) ?? (equals && factorTo(terms, equals))
    const scaled = factor ? terms.map((term) => write.value(term.mul(factor))) : simplified
    const unknown = scaled.filter((_, i) => equals?.[i] === undefined)
    const [first, second] = terms
    return {
      result: (unknown.length === 1 ? unknown : scaled).join(":"),
      details: {
        exact: write.exact,
        simplified: simplified.join(":"),
        terms: scaled,
        percents: terms.map((term) => print(term.mul(100).div(sum), precision)),
        ...(terms.length === 2 &&
          first &&
          second?.isZero() === false && { quotient: print(first.div(second), precision) }),
      },
    }
  },
})
