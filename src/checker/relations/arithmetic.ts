/** Tries the relations of one, two and three nearby figures. */
import { Rational } from "../../numeric/index.js"
import type { Figure } from "../find/Figure.js"
import { constant, type Derivation, ONE, type Operand } from "./Derivation.js"
import { amounts, type Offer, percentages } from "./pairs.js"
import type { Terms, Trial } from "./Trial.js"

/** How many of the shorter period the longer has. The first count is the usual one. */
// prettier-ignore
const COUNTS = new Map(Object.entries({
  "hour day": [24, 8], "hour week": [40, 168], "hour month": [730, 720, 160], "hour year": [2_080, 8_760],
  "day week": [7, 5], "day month": [30, 31], "day year": [365, 360, 260], "week month": [4, 52 / 12],
  "week year": [52, 50], "month quarter": [3], "month year": [12], "quarter year": [4],
}))
/** Counts that go without saying. */
const UNSAID = [2, 12, 52, 365, 60, 24, 7, 30, 4, 26, 100, 1_000].map(constant)
const [TWELVE, HUNDRED] = [constant(12), constant(100)]
/** How many of the likeliest figures a relation of three is tried among, and the relations that it may start with. */
const [MOST_CHAINED, FIRST_STEPS] = [
  6,
  new Set(["product", "quotient", "sum", "difference", "part", "raised", "lowered"]),
]

/** An amount for one period as that for another. Only a year's count of days, weeks or months is beyond doubt. */
const periods = (trial: Trial, x: Derivation, from: string | undefined, terms: Terms): void => {
  const to = trial.figure.period ?? ""
  const [longer, shorter] = [COUNTS.get(`${from ?? ""} ${to}`), COUNTS.get(`${to} ${from ?? ""}`)]
  for (const count of longer ?? shorter ?? []) {
    const factor = constant(Rational.of(Math.round(12 * count), 12))
    const other = (longer ? x.times(factor) : x.over(factor)).with({ kind: x.kind, size: NaN })
    trial.offer("period", other, { ...terms, isBlameless: ![12, 52, 365].includes(count) })
  }
}

/** Growth at a rate over a count of periods, the rate of a growth, and the payment on a loan. */
const compounded = (trial: Trial, operands: ReadonlyArray<Operand>): void => {
  const { kind } = trial.figure
  const counts = operands.filter((x) => /(?:year|month|week|day)$/.test(x.kind) && x.value > 1 && x.value <= 600)
  const bases = operands.filter((x) => x.kind !== "%" && !counts.includes(x))
  for (const [count, base] of counts.flatMap((count) => bases.map((base) => [count, base] as const))) {
    for (const end of kind === "%" ? bases.slice(bases.indexOf(base) + 1).filter((x) => x.kind === base.kind) : [])
      trial.offer("growthRate", end.over(base).toThe(ONE.over(count)).apart(ONE).with({ kind }), {
        parts: [base, end, count],
      })
    for (const rate of base.kind === kind ? operands.filter((x) => x.kind === "%") : []) {
      const [growth, parts] = [ONE.plus(rate).toThe(count), [rate, base, count]]
      const monthly = ONE.plus(rate.over(TWELVE)).toThe(count.kind.endsWith("year") ? count.times(TWELVE) : count)
      trial.offer("compound", base.times(growth), { parts })
      trial.offer("decay", base.times(ONE.minus(rate).toThe(count)), { parts })
      trial.offer("payment", base.times(rate.over(TWELVE)).over(ONE.minus(ONE.over(monthly))), { parts })
      for (const x of [base.times(growth.minus(ONE)), base.over(growth), base.times(monthly)])
        trial.offer("compound", x, { parts, isBlameless: true })
    }
  }
}

const pairsOf = (operands: ReadonlyArray<Operand>): Array<readonly [Operand, Operand]> =>
  operands.flatMap((a) =>
    operands
      .filter((b) => a.leaf.figure.index < b.leaf.figure.index && !(a.leaf.isCorrection && b.leaf.isCorrection))
      .map((b) => [a, b] as const),
  )

const relate = (trial: Trial, a: Derivation, b: Derivation, first?: Terms["first"]): void => {
  const { figure } = trial
  const offer: Offer = (relation, x, a, b, isSpeltOut) => trial.offer(relation, x, { parts: [a, b], first, isSpeltOut })
  if (figure.kind === "%")
    percentages(a, b, (relation, x, ...rest) => offer(relation, x.with({ kind: "%", size: 1 }), ...rest), figure)
  else amounts(a, b, offer, figure)
  // A score may be a percentage with no sign.
  if (figure.kind + figure.noun === "" && !first)
    percentages(
      a,
      b,
      (relation, x, a, b) =>
        trial.offer(relation, x.times(HUNDRED), {
          parts: [a, b],
          isFinal: true,
          isBlameless: true,
          clues: ["unsigned"],
        }),
      figure,
    )
}

/** `operands` has the likeliest first. */
export const proposeArithmetic = (trial: Trial, operands: ReadonlyArray<Operand>): void => {
  const { kind, index, period } = trial.figure
  const before = operands.filter(({ leaf }) => leaf.figure.index < index)
  for (const a of before.filter((x) => x.kind === kind)) {
    const parts = [a]
    // A yearly rate of interest is charged by the month.
    for (const rate of period === "month" ? before.filter((x) => x.kind === "%") : [])
      trial.offer("interest", a.times(rate).over(TWELVE), { parts: [rate, a] })
    if (kind === "%") trial.offer("complement", ONE.minus(a).with({ kind }), { parts })
    // An amount with no period is most often a month's, or a year's.
    periods(trial, a, a.leaf.figure.period ?? (period === "year" ? "month" : "year"), { parts })
    for (const count of kind === "%" ? [] : UNSAID)
      for (const x of [a.times(count), a.over(count)])
        trial.offer("unsaid", x, { parts, isBlameless: true, isGuess: true })
  }
  for (const [a, b] of pairsOf(operands)) relate(trial, a, b)
}

/** The relations of three figures, and the sum of two products. */
export const proposeChains = (trial: Trial, operands: ReadonlyArray<Operand>): void => {
  const { index, cues } = trial.figure
  const isUsable = ({ leaf: { figure } }: Operand): boolean =>
    figure.value !== 1 && (figure.index < index || cues.has("explained") || cues.has("compound") || figure.tie === "of")
  const near = operands
    .filter(isUsable)
    .slice(0, MOST_CHAINED)
    .sort((a, b) => a.leaf.figure.index - b.leaf.figure.index)
  // A result is not put together again with what it came from.
  const isCircle = (...three: Figure[]): boolean =>
    three.some((x) => three.some((y) => trial.account.sources.get(x)?.includes(y)))
  const products: Derivation[] = []
  compounded(trial, near)
  for (const [a, b] of pairsOf(near)) {
    const [x, y] = [a.leaf.figure, b.leaf.figure]
    amounts(a, b, (relation, step, left, right) => {
      // A step that the text has taken is a figure already.
      if (!FIRST_STEPS.has(relation) || near.some((c) => Math.abs(c.value - step.value) <= c.slack)) return
      const first = [relation, [left, right]] as const
      for (const c of near)
        if (c.leaf.figure !== x && c.leaf.figure !== y && !isCircle(x, y, c.leaf.figure)) relate(trial, step, c, first)
      for (const from of new Set([x.period, y.period])) periods(trial, step, from, { first })
      // So many of this at one price, and so many of that at another.
      if (step.step?.[0] !== "mul" || !(y.index === x.index + 1 || x.topics.includes(y.noun))) return
      for (const other of products.filter(
        ({ figures, kind }) => kind === step.kind && !figures.includes(x) && !figures.includes(y),
      ))
        trial.offer("products", other.plus(step), { first })
      products.push(step)
    })
  }
}
