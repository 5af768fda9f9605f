/** Tries the relations of one, two and three nearby figures. */
import { Rational } from "../../numeric/index.js"
import type { Figure } from "../find/Figure.js"
import { constant, type Derivation, ONE, type Operand, sum } from "./Derivation.js"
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
/** How often interest may be added. The last stands for continuously. */
const TIMES_A_YEAR = [2, 4, 12, 365, 10_000_000].map(constant)
const PAYMENTS_A_YEAR = [1, 2, 4, 26, 52].map(constant)
const [TWELVE, HUNDRED] = [constant(12), constant(100)]
/** How many of the likeliest figures a relation of three is tried among, and the relations that it may start with. */
const [MOST_CHAINED, FIRST_STEPS] = [
  6,
  new Set(["product", "quotient", "sum", "difference", "part", "raised", "lowered"]),
]

/** An amount for one period as that for another. Only a year's count of days, weeks or months is beyond doubt. */
const periods = (trial: Trial, x: Derivation, from: string | undefined, terms: Terms): void => {
  const to = trial.figure.period
  if (!from || !to) return
  const [longer, shorter] = [COUNTS.get(`${from} ${to}`), COUNTS.get(`${to} ${from}`)]
  for (const count of longer ?? shorter ?? []) {
    const factor = constant(Rational.of(Math.round(12 * count), 12))
    const other = (longer ? x.times(factor) : x.over(factor)).with({ kind: x.kind, size: NaN })
    trial.offer("period", other, { ...terms, isBlameless: ![12, 52, 365].includes(count) })
  }
}

/** How many of a period, or of the unit whose name ends in it, a year has. */
const inYear = (period: string): Derivation => constant(COUNTS.get(`${period.replace(/.* /, "")} year`)?.[0] ?? 1)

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
      // The rate is for the count's own period, unless it names another. "Compounded monthly" does not.
      const { period, cues } = rate.leaf.figure
      const years = count.over(inYear(count.kind))
      const steps = period === "year" || (period && !cues.has("compound")) ? years.times(inYear(period)) : count
      const [growth, parts] = [ONE.plus(rate).toThe(steps), [rate, base, count]]
      const growthBy = (times: Derivation): Derivation => ONE.plus(rate.over(times)).toThe(years.times(times))
      const paymentBy = (times: Derivation): Derivation =>
        base.times(rate.over(times)).over(ONE.minus(ONE.over(growthBy(times))))
      trial.offer("compound", base.times(growth), { parts })
      trial.offer("decay", base.times(ONE.minus(rate).toThe(steps)), { parts })
      trial.offer("payment", paymentBy(TWELVE), { parts })
      for (const times of PAYMENTS_A_YEAR) trial.offer("payment", paymentBy(times), { parts, isBlameless: true })
      // Within a year interest is mostly simple, and a bank's year may have 360 days.
      const spans = years.value >= 1 ? [] : count.kind.endsWith("day") ? [years, count.over(constant(360))] : [years]
      const simple = spans.flatMap((x) => [rate.times(x), ONE.plus(rate.times(x))])
      for (const x of [growth.minus(ONE), ONE.over(growth), ...simple, ...TIMES_A_YEAR.map(growthBy)])
        trial.offer("compound", base.times(x), { parts, isBlameless: true })
    }
  }
}

const pairsOf = (operands: ReadonlyArray<Operand>): Array<readonly [Operand, Operand]> => {
  const pairs: Array<readonly [Operand, Operand]> = []
  for (const a of operands)
    for (const b of operands)
      if (a.leaf.figure.index < b.leaf.figure.index && !(a.leaf.isCorrection && b.leaf.isCorrection)) pairs.push([a, b])
  return pairs
}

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
  const { kind, index, period, value } = trial.figure
  const before = operands.filter(({ leaf }) => leaf.figure.index < index)
  for (const a of before.filter((x) => x.kind === kind)) {
    const parts = [a]
    // A yearly rate of interest is charged by the month.
    for (const rate of period === "month" ? before.filter((x) => x.kind === "%") : [])
      trial.offer("interest", a.times(rate).over(TWELVE), { parts: [rate, a] })
    if (kind === "%") trial.offer("complement", ONE.minus(a).with({ kind }), { parts })
    // An amount with no period is most often a month's, or a year's.
    periods(trial, a, a.leaf.figure.period ?? (period === "year" ? "month" : "year"), { parts })
    const guess = { parts, isBlameless: true, isGuess: true }
    for (const count of kind === "%" ? [] : UNSAID)
      trial.offer("unsaid", Math.abs(a.value) < Math.abs(value) ? a.times(count) : a.over(count), guess)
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
  const { sources } = trial.account
  const areKin = (x: Figure, y: Figure): boolean => !!(sources.get(x)?.includes(y) || sources.get(y)?.includes(x))
  const products: Derivation[] = []
  compounded(trial, near)
  for (const [a, b] of pairsOf(near)) {
    const [x, y] = [a.leaf.figure, b.leaf.figure]
    const others = areKin(x, y)
      ? []
      : near.filter(({ leaf: { figure: z } }) => z !== x && z !== y && !areKin(x, z) && !areKin(y, z))
    amounts(a, b, (relation, step, left, right) => {
      // A step that the text has taken is a figure already.
      if (!FIRST_STEPS.has(relation) || near.some((c) => Math.abs(c.value - step.value) <= c.slack)) return
      const first = [relation, [left, right]] as const
      for (const c of others) relate(trial, step, c, first)
      for (const from of new Set([x.period, y.period])) periods(trial, step, from, { first })
      // So many of this at one price, and so many of that at another.
      if (step.step?.[0] !== "mul" || !(y.index === x.index + 1 || x.topics().includes(y.noun))) return
      for (const other of products.filter(
        ({ figures, kind }) => kind === step.kind && !figures.includes(x) && !figures.includes(y),
      )) {
        trial.offer("products", other.plus(step), { first })
        const counts = [...other.figures, x, y].filter(({ kind }) => cues.has("mean") && kind !== step.kind)
        if (counts.length === 2)
          trial.offer("mean", other.plus(step).over(sum(counts.map((z) => trial.account.operand(z)))), {
            isFinal: true,
            isBlameless: true,
          })
      }
      products.push(step)
    })
  }
}
