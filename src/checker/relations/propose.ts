/** The relations that are tried for one figure, the cheaper first. */
import type { Figure } from "../find/Figure.js"
import { type Place, proposeTotals } from "../tables/columns.js"
import { proposeArithmetic, proposeChains } from "./arithmetic.js"
import { proposeConversions, proposeMoments } from "./conversions.js"
import { isMoment } from "./evidence.js"
import { proposeRuns } from "./runs.js"
import { best, type Trial } from "./Trial.js"

/** Bits by which a figure reads as a result. Few results are below the first, and hardly any below the second. */
const [LIKELY, UNLIKELY] = [-6.5, -10]

/** The likeliest relation that misses may hold with a term or a factor more or less, or with another figure from further off. */
const proposeAmendments = (trial: Trial): void => {
  const [{ figure, near, account }, missed] = [trial, best(trial.proposals.filter((x) => !x.fit))]
  if (!missed || missed.odds < 0.01 || missed.terms.isSpeltOut) return
  const [{ derivation, odds }, { figures }] = [missed, missed.derivation]
  const isCost = (x: Figure): boolean => figure.cues.has("margin") && x.cues.has("cost")
  for (const x of [...near.keys()].filter(
    (x) => x.index < figure.index && (!figures.includes(x) || account.used.has(x)),
  )) {
    const [other, clues] = [account.operand(x), [odds > 4 ? "likely" : odds > 0.2 ? "possible" : "unlikely"]]
    const terms = { isFinal: true, isBlameless: true, parts: [other], clues }
    if (x.kind === figure.kind && x.kind !== "%")
      for (const value of [derivation.plus(other), derivation.minus(other)]) trial.offer("oneMore", value, terms)
    if (x.sentence === figure.sentence && x.kind !== "money" && x.kind !== "%")
      for (const value of [derivation.times(other), derivation.over(other)]) trial.offer("oneMore", value, terms)
    for (const y of figures.filter((y) => y !== x && y.kind === x.kind && figures.length < 4 && !isCost(x)))
      trial.offer("oneOther", derivation.replacing(y, other), terms)
  }
}

export const propose = (trial: Trial, place: Place | undefined): void => {
  const [{ figure, account }, expected] = [trial, trial.account.expected.get(trial.figure)]
  if (place && !isMoment(figure)) proposeTotals(trial, place)
  if (expected?.figures.every((x) => !account.corrections.has(x)))
    trial.offer("likeOthers", expected, { isFinal: true })
  if (account.states.has(figure) || trial.isSettled()) return
  // The less a figure reads as a result, the less is tried. One that an equation or a table works from is a given there.
  const prior = account.used.has(figure) ? -Infinity : trial.prior
  const operands = trial.operands(prior > LIKELY ? 12 : prior > UNLIKELY ? 7 : 3)
  proposeMoments(trial, operands)
  if (isMoment(figure)) return
  const amounts = operands.filter(({ leaf }) => !isMoment(leaf.figure))
  proposeConversions(trial, amounts)
  proposeArithmetic(trial, amounts)
  if (figure.role !== "cell" && prior > UNLIKELY) proposeRuns(trial)
  if (figure.role !== "cell" && prior > LIKELY && !trial.isSettled()) proposeChains(trial, amounts)
  proposeAmendments(trial)
}
