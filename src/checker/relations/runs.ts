import { spend } from "../../budget/index.js"
import { type Derivation, mean, rest, sum } from "./Derivation.js"
import type { Operand } from "./nearby.js"
import type { Trial } from "./Trial.js"

/** The sum, remainder, mean, median and range of a list, a sentence's figures, or those that no sum has taken in yet. */
export const proposeRuns = (trial: Trial, operands: ReadonlyArray<Operand>, claimed: number): void => {
  const { figure: target, account } = trial
  const { cues, kind, index } = target
  const relate = (terms: ReadonlyArray<Derivation>, cost: number, told?: number): void => {
    const sorted = terms.toSorted((a, b) => a.value - b.value)
    const isOther = cues.has("mean") || cues.has("median") || cues.has("rest")
    trial.offer(sum(terms), cost + (cues.has("sum") ? -0.5 : isOther ? 4 : 1), { told, isWhole: true })
    trial.offer(rest(terms), cost + (cues.has("rest") ? 0 : 3), { told, isWhole: cues.has("rest") })
    trial.offer(mean(terms), cost + (cues.has("mean") ? -1 : 7), { told })
    if (cues.has("median"))
      trial.offer(mean(sorted.slice((terms.length - 1) >> 1, (terms.length >> 1) + 1)), cost, { told })
    if (cues.has("difference")) trial.offer(rest([...sorted.slice(-1), ...sorted.slice(0, 1)]), cost + 1.5, { told })
    if (cues.has("mean")) trial.offer(mean(sorted.slice(1)), cost + 3)
  }
  const propose = (run: ReadonlyArray<Operand>, extra: number): void => {
    const figures = run.map(({ leaf }) => leaf.figure)
    const ahead = figures.filter((figure) => figure.index > index).length
    // What follows a figure can only be its parts.
    if (run.length < 3 || (ahead > 0 && ahead < run.length)) return
    // A result is seldom added to the figures that it came from, though it may be taken from them.
    const isMixed = figures.some((x) => account.states.has(x)) && figures.some((x) => account.used.has(x))
    const cost = extra + (isMixed && !cues.has("rest") ? 2 : 0) + Math.min(...run.map((x) => x.cost))
    spend(1_500 * run.length)
    const terms = (isCorrection: boolean) => figures.map((figure) => account.operand(figure, 0, isCorrection))
    relate(terms(false), cost, ahead > 0 ? undefined : claimed)
    if (figures.some((figure) => account.corrections.has(figure))) relate(terms(true), cost + 0.5)
  }
  const shown = operands.filter(
    (x) => !x.leaf.isCorrection && x.leaf.figure.role !== "word" && [kind, ""].includes(x.kind),
  )
  for (let [start, end] = [0, 1]; end <= shown.length; end++) {
    const [last, next] = [shown[end - 1]?.leaf.figure, shown[end]?.leaf.figure]
    if (next?.tie !== "list" || next.index - 1 !== last?.index) propose(shown.slice(start, (start = end)), -0.5)
  }
  // Once a unit has been named, a sentence may leave it out.
  const named = new Set(shown.filter((x) => x.kind === kind && target.unit).map(({ leaf }) => leaf.figure.sentence))
  const alike = shown.filter((x) => x.kind === kind || (x.leaf.figure.noun === "" && named.has(x.leaf.figure.sentence)))
  const before = alike.filter(({ leaf }) => leaf.figure.index < index)
  propose(alike.slice(before.length), 0.5)
  for (const [penalty, spent] of [account.used, account.summed, new Set()].entries()) {
    const run = before.filter(({ leaf }) => !spent.has(leaf.figure)).slice(-12)
    const sentences = run.map(({ leaf }) => leaf.figure.sentence)
    for (const [start, sentence] of sentences.entries()) {
      const spread = Math.min(3, new Set(sentences.slice(start)).size)
      propose(run.slice(start), 0.5 * (penalty + spread) + (sentences[start - 1] === sentence ? 2 : 0))
    }
  }
}
