/** Tries the relations of one, two and three nearby figures. */
import { Rational } from "../../numeric/index.js"
import { constant, type Derivation, ONE } from "./Derivation.js"
import { isMoment, type Terms } from "./evidence.js"
import type { Operand } from "./nearby.js"
import { again, amounts, areTied, has, isRate, type Offer, percentages, type Says } from "./pairs.js"
import type { Trial } from "./Trial.js"

const UNCLAIMED: Terms = { told: undefined }

/** How many of the shorter period the longer has. The first count is the usual one. */
// prettier-ignore
const COUNTS = new Map(Object.entries({
  "hour day": [24, 8], "hour week": [40, 168], "hour month": [730, 720, 160], "hour year": [2_080, 8_760],
  "day week": [7, 5], "day month": [30, 31], "day year": [365, 360, 260], "week month": [4, 52 / 12],
  "week year": [52, 50], "month quarter": [3], "month year": [12], "quarter year": [4],
}))
/** Counts that go without saying. */
const UNSAID = [2, 12, 52, 365, 60, 24, 7, 30, 4, 26, 1_000].map((count) => constant(count, 5.5))
/** How many of the likeliest figures a relation of three is tried among, and what its second step costs. */
const [MOST_CHAINED, SECOND_STEP] = [7, 2.5]

/** An amount for one period as that for another. Only a year's count of days, weeks or months is beyond doubt. */
const periods = (x: Derivation, from = "", to = "", offer: Offer, extra = 0): void => {
  const [longer, shorter] = [COUNTS.get(`${from} ${to}`), COUNTS.get(`${to} ${from}`)]
  for (const [place, count] of (longer ?? shorter ?? []).entries()) {
    const [factor, isSure] = [constant(Rational.of(Math.round(12 * count), 12)), [12, 52, 365].includes(count)]
    const other = (longer ? x.times(factor) : x.over(factor)).with({ kind: x.kind, size: NaN })
    offer(other, extra + (isSure ? 0 : place === 0 ? 1.5 : 2.5), isSure ? {} : UNCLAIMED)
  }
}

/** Growth at a rate over a count of periods, the rate of a growth, and the payment on a loan. */
const compounded = (operands: ReadonlyArray<Operand>, kind: string, says: Says, offer: Offer): void => {
  const counts = operands.filter((x) => /(?:year|month|week|day)$/.test(x.kind) && x.value > 1 && x.value <= 600)
  const [rates, twelve] = [operands.filter((x) => x.kind === "%"), constant(12)]
  const bases = operands.filter((x) => x.kind !== "%" && !counts.includes(x))
  for (const [count, base] of counts.flatMap((count) => bases.map((base) => [count, base] as const))) {
    for (const end of kind === "%" ? bases.slice(bases.indexOf(base) + 1).filter((x) => x.kind === base.kind) : [])
      offer(end.over(base).toThe(ONE.over(count)).apart(ONE), says("compound") ? -2.5 : says("each") ? 1 : 4)
    for (const rate of base.kind === kind ? rates : []) {
      const [growth, cost] = [ONE.plus(rate).toThe(count), isRate(rate) ? -0.5 : 1]
      offer(base.times(growth), has(rate, "down") ? 4 : cost)
      offer(base.times(ONE.minus(rate).toThe(count)), has(rate, "down") ? cost : 4)
      const monthly = ONE.plus(rate.over(twelve)).toThe(count.kind.endsWith("year") ? count.times(twelve) : count)
      const payment = base.times(again(rate).over(twelve)).over(ONE.minus(ONE.over(monthly)))
      for (const x of [base.times(growth.minus(ONE)), base.over(growth), base.times(monthly)]) offer(x, 3, UNCLAIMED)
      offer(payment, 2, says("each") ? {} : UNCLAIMED)
    }
  }
}

export const proposeArithmetic = (trial: Trial, all: ReadonlyArray<Operand>, told: number, isDeep: boolean): void => {
  const { cues, kind, index, period } = trial.figure
  const says: Says = (...some) => some.some((cue) => cues.has(cue))
  const operands = all.filter(({ leaf }) => !isMoment(leaf.figure))
  const isAhead = ({ leaf }: Operand): boolean => leaf.figure.index > index
  const [relate, claimed] = [kind === "%" ? percentages : amounts, { told }]
  const offer: Offer = (x, cost, terms) => trial.offer(x, cost, terms ? { told, ...terms } : claimed)
  const unclaimed: Offer = (x, cost) => trial.offer(x, cost)
  for (const [place, a] of operands.entries()) {
    const own = a.leaf.figure.period
    if (!isAhead(a) && a.kind === "%" && kind === "%") unclaimed(ONE.minus(a).with({ kind }), says("rest") ? 1.5 : 3.5)
    // An amount with no period is most often a month's, or a year's.
    if (!isAhead(a) && a.kind === kind)
      periods(a, own ?? (period === "year" ? "month" : "year"), period, offer, own ? 0 : 1)
    for (const count of isAhead(a) || kind === "%" || a.cost + 5 > trial.limit ? [] : UNSAID)
      for (const x of [a.times(count), a.over(count)]) trial.offer(x, 0, { isGuess: true })
    for (const b of operands.slice(place + 1)) {
      if (a.cost + b.cost > trial.limit || a.leaf.figure === b.leaf.figure) continue
      // "36 is 15% of 240".
      if (
        a.kind === "%" &&
        a.leaf.figure.index === index + 1 &&
        a.leaf.figure.tie === "restates" &&
        areTied(a, b, "of")
      )
        trial.offer(a.times(b), -2.5, { told: 3, isSpeltOut: true })
      // What follows a figure is more often worked out from it, unless the wording ties the two together.
      const isOfNext = b.leaf.figure.tie === "of" && b.leaf.figure.index === index + 1 && says("result")
      const isBound =
        [a, b].some((x) => isAhead(x) && has(x, "base")) ||
        (isAhead(a) && areTied(a, b, "of") && (has(a, "aside") || a.leaf.figure.role !== "quiet")) ||
        isOfNext
      if (!isAhead(b) || (isBound && (kind === "%" || (told > 2 && a.kind === b.kind)))) relate(a, b, says, offer)
      else if ((isBound && told > 0) || told > 2) relate(a, b, says, unclaimed)
      else if (isAhead(a)) relate(a, b, says, (x, cost) => x.step?.[0] === "mul" && unclaimed(x, cost))
    }
  }
  if (!isDeep || (trial.held?.bits ?? 0) > 6) return
  const before = operands.filter(
    (x) => !isAhead(x) || has(x, "aside") || says("compound") || (x.leaf.figure.tie === "of" && told > 1),
  )
  const likeliest = before.toSorted((a, b) => a.cost - b.cost).slice(0, MOST_CHAINED)
  const near = before.filter((x) => likeliest.includes(x))
  compounded(near, kind, says, near.some(isAhead) ? unclaimed : offer)
  const products: Derivation[] = []
  for (const [a, b] of near.flatMap((a, place) => near.slice(place + 1).map((b) => [a, b] as const))) {
    const [first, second] = [a.leaf.figure, b.leaf.figure]
    const onwards = (step: Derivation, cost: number): void => {
      if (step.cost + cost + SECOND_STEP + 0.5 > trial.limit || cost > 3.5 || first === second) return
      const then =
        (isLate: boolean): Offer =>
        (x, more, terms) =>
          offer(x, cost + SECOND_STEP + more, isLate ? UNCLAIMED : terms && { ...terms, isSpeltOut: false })
      for (const c of near)
        if (
          step.cost + c.cost + cost + SECOND_STEP < trial.limit &&
          c.leaf.figure !== first &&
          c.leaf.figure !== second
        )
          relate(step, c, says, then(isAhead(b) || isAhead(c)))
      for (const from of new Set([first.period, second.period])) periods(step, from, period, then(isAhead(b)))
      // So many of this at one price, and so many of that at another.
      const isPaired = second.index === first.index + 1 || first.topics.includes(second.noun)
      if (step.step?.[0] !== "mul" || !isPaired || isAhead(b)) return
      for (const x of products.filter(({ figures }) => !figures.includes(first) && !figures.includes(second)))
        if (x.kind === step.kind) offer(x.plus(step), says("sum") ? 0.5 : 2)
      products.push(step)
    }
    amounts(a, b, () => false, onwards)
  }
}
