/** What speaks for a relation or against it. Each clue has a weight in bits, and the weights add up. */
import { isResult } from "../find/cues.js"
import type { Figure } from "../find/Figure.js"
import type { Account } from "../judge/Account.js"
import type { Derivation } from "./Derivation.js"
import { grainOf } from "./evidence.js"
import type { Proposal, Trial } from "./Trial.js"

export type Clues = ReadonlyArray<string>

/** The names of those that hold. */
export const cluesWhere = (tests: Record<string, unknown>): string[] => Object.keys(tests).filter((name) => tests[name])

/** Whether a figure reads as a result. `before` has the figures that lead up to it. */
export const cluesOfResult = (figure: Figure, before: Figure[], isLast: boolean, { sources, used }: Account): Clues => {
  const own = before.filter((x) => x.sentence === figure.sentence)
  const [digits, last] = [Math.abs(figure.value) / grainOf(figure), own.at(-1)]
  const tests = {
    isLast,
    isEarly: before.length < 3,
    isLate: before.length > 12,
    isRound: grainOf(figure) > 9 * figure.step,
    isAmongGivens: before.length > 6 && !before.some((x) => sources.has(x)),
    isNewKind: !before.some((x) => x.kind === figure.kind),
    isRepeat: before.some((x) => x.kind === figure.kind && x.value === figure.value),
    opensLine: before.at(-1)?.line !== figure.line,
    followsLoose: own.filter((x) => !used.has(x) && !sources.has(x)).length > 1,
    followsCondition: own[0]?.cues.has("given"),
  }
  const place = !last ? "isFirst" : sources.has(last) ? "followsResult" : "followsGiven"
  const length = digits < 10 ? "isShort" : digits < 100 ? "isMedium" : "isLong"
  return [...figure.wording, ...figure.words(), place, length, ...cluesWhere(tests)]
}

const shareTopic = (a: Figure, b: Figure): boolean => a.topics().some((word) => b.topics().includes(word))

const GIVENS = ["freshGiven", "usedGiven", "summedGiven"] as const
const RESULTS = ["freshResult", "usedResult", "summedResult"] as const

/** Whether a figure is one that `target` would be worked out from. `rivals` of its kind stand between the two. */
export const cluesOfOperand = (figure: Figure, target: Figure, rivals: number, account: Account): Clues => {
  const away = target.sentence - figure.sentence
  const states = account.sources.has(figure) ? RESULTS : GIVENS
  return [
    ...figure.wording,
    figure.index > target.index ? "ahead" : away === 0 ? "beside" : away === 1 ? "near" : away < 4 ? "far" : "remote",
    rivals === 0 ? "nearest" : rivals <= 1 ? "second" : rivals <= 3 ? "third" : "buried",
    states[account.summed.has(figure) ? 2 : account.used.has(figure) ? 1 : 0],
    Math.abs(figure.index - target.index) === 1 ? "adjacent" : "apart",
    shareTopic(figure, target) ? "onTopic" : "offTopic",
  ]
}

/** Whether `rate` is for each of what `count` counts. */
const isPer = (rate: Figure, count: Figure): boolean => {
  if (rate.period && count.kind.endsWith(rate.period)) return true
  return rate.per && count.unit ? rate.per.dimension.equals(count.unit.dimension) : rate.perNoun === (count.noun || "?")
}

/** Whether two operands belong together. */
export const cluesOfPair = ([first, second]: ReadonlyArray<Derivation>, { figure, account }: Trial): Clues => {
  const [a, b] = [first?.leaf?.figure, second?.leaf?.figure]
  const ratio = Math.abs(Math.log10(Math.abs((first?.value ?? NaN) / (second?.value ?? NaN))))
  const clues = ratio > 1.5 ? ["lopsided"] : ratio < 0.3 ? ["balanced"] : []
  if (!a || !b) return clues
  const [earlier, later] = a.index < b.index ? [a, b] : [b, a]
  clues.push(a === earlier ? "inOrder" : "reversed", a.kind === b.kind ? "oneKind" : "twoKinds")
  if (isPer(figure, b) || isPer(a, b) || isPer(b, a)) clues.push("per")
  if (a.sentence === b.sentence) clues.push("together")
  if (later.index === earlier.index + 1) clues.push(`tied-${later.tie ?? "loosely"}`)
  if (a.noun && b.noun) clues.push(a.noun === b.noun ? "oneNoun" : "twoNouns")
  if (shareTopic(a, b)) clues.push("oneTopic")
  if (account.sources.get(later)?.includes(earlier)) clues.push("descended")
  return clues
}

/** Whether a way to a figure accounts for the figures around it. */
export const cluesOfWay = ({ relation, derivation, terms, units, fit }: Proposal, trial: Trial): string[] => {
  const { figure, account, loose, peers } = trial
  const { figures, value } = derivation
  const start = figures.reduce((least, x) => Math.min(least, x.index), Infinity)
  const steps = value / figure.step
  const isPassed = (x: Figure): boolean => x.index > start && !account.used.has(x) && !figures.includes(x)
  const clues = [units, terms.first ? `on-${terms.first[0]}` : "direct", ...(terms.clues ?? [])]
  clues.push(Math.abs(steps - Math.round(steps)) < 1e-6 ? "even" : figure.cues.has("about") ? "hedged" : "uneven")
  // A figure of the sentence that the relation does not use may be what makes the result right.
  for (const x of loose)
    if (!figures.includes(x)) clues.push(x.role === "word" ? "word" : isPassed(x) ? "skips" : "leaves")
  if (peers.some((x) => x.index < figure.index && isPassed(x))) clues.push("passesOver")
  if (peers.some((x) => Math.abs(x.value - value) <= x.step / 2)) clues.push("stated")
  if (peers.some((x) => account.sources.get(x)?.[0] === figures[0])) clues.push("usedAlike")
  if (fit && Math.abs(value - figure.value) > 0.51 * figure.step) clues.push("stretched")
  if (terms.isBlameless) clues.push("blameless")
  if (account.habits.get(figure.kind) === relation) clues.push("habit")
  if (figures.every((x) => x.sentence === figure.sentence)) clues.push("selfContained")
  if (figures.every((x) => !account.used.has(x))) clues.push("allFresh")
  if (figures.some((x) => x.index > figure.index)) clues.push(start > figure.index ? "explained" : "backwards")
  if (figures.some((x) => x.index > figure.index && isResult(x.cues))) clues.push("fromLaterResult")
  return clues
}
