import { groupBy } from "effect/Array"
import { spend } from "../../budget/index.js"
import type { Figure } from "../find/Figure.js"
import { cluesWhere } from "./clues.js"
import { mean, rest, sum } from "./Derivation.js"
import type { Trial } from "./Trial.js"

const LONGEST = 12

/** Each run of three figures or more that could be added up, with the ways in which it was found. */
const runsFor = ({ figure, near, account }: Trial): Iterable<readonly [Figure[], string[]]> => {
  const { kind, index, unit, noun, cues } = figure
  const runs = new Map<string, readonly [Figure[], string[]]>()
  const add = (run: Figure[], way: string): void => {
    // What follows a figure can only be its parts.
    if (run.length < 3 || (run.some((x) => x.index < index) && run.some((x) => x.index > index))) return
    const key = run.map((x) => x.index).join()
    if (!runs.get(key)?.[1].push(way)) runs.set(key, [run, [way]])
  }
  const shown = [...near.keys()]
    .filter((x) => x.role !== "word" && ([kind, ""].includes(x.kind) || (x.unit && kind + noun === "")))
    .sort((a, b) => a.index - b.index)
  for (let [start, end] = [0, 1]; end <= shown.length; end++) {
    const next = shown[end]
    if ((next?.tie !== "list" && next?.tie !== "and") || next.index - 1 !== shown[end - 1]?.index)
      add(shown.slice(start, (start = end)), "list")
  }
  const cells = shown.filter((x) => x.column !== undefined && !account.totals.has(x))
  for (const column of Object.values(groupBy(cells, (x) => String(x.column)))) add(column, "column")
  // Once a unit has been named, a sentence may leave it out.
  const named = new Set(shown.filter((x) => x.kind === kind && unit).map((x) => x.sentence))
  // A price for each is not added to amounts.
  const isRate = ({ cues, tie }: Figure): boolean => cues.has("each") || tie === "at"
  const alike = shown.filter(
    (x) => (x.kind === kind || (x.noun === "" && named.has(x.sentence))) && (!isRate(x) || cues.has("each")),
  )
  const before = alike.filter((x) => x.index < index)
  add(alike.slice(before.length), "following")
  for (const [way, spent] of Object.entries({ unused: account.used, unsummed: account.summed, all: new Set() })) {
    const run = before.filter((x) => !spent.has(x)).slice(-LONGEST)
    for (const [start, { sentence }] of run.entries())
      add(run.slice(start), start === 0 ? `${way}Whole` : run[start - 1]?.sentence === sentence ? "cut" : way)
  }
  return runs.values()
}

/** The sum, remainder, mean, median and range of a list, a sentence's figures, or those that no sum has taken in yet. */
export const proposeRuns = (trial: Trial): void => {
  const [{ cues, tie, index }, { account }] = [trial.figure, trial]
  for (const [run, ways] of runsFor(trial)) {
    spend(1_500 * run.length)
    // A result is seldom added to the figures that it came from, though it may be taken from them.
    const isMixed = run.some((x) => account.sources.get(x)?.some((source) => run.includes(source)))
    const clues = [
      ...new Set(ways),
      ...cluesWhere({ isMixed, isOneSentence: run[0]?.sentence === run.at(-1)?.sentence }),
    ]
    const whole = run.filter((x) => !account.used.has(x))
    // "ran 5 km + then walked 2 km + swam 1 km =" has too many words to be read as an equation.
    const isSpeltOut =
      tie === "restates" && run.at(-1)?.index === index - 1 && run.every((x, place) => x.cues.has("plus") === place > 0)
    for (const all of account.versionsOf(run)) {
      const parts = all.slice(-1)
      const terms = { clues, parts }
      const sorted = cues.has("median") || cues.has("difference") ? all.toSorted((a, b) => a.value - b.value) : []
      trial.offer("total", sum(all), { clues, parts, whole, isSpeltOut })
      trial.offer("remainder", rest(all), { clues, parts, whole })
      if (cues.has("mean")) trial.offer("mean", mean(all), terms)
      if (cues.has("median"))
        trial.offer("mean", mean(sorted.slice((all.length - 1) >> 1, (all.length >> 1) + 1)), terms)
      if (cues.has("difference")) trial.offer("range", rest([...sorted.slice(-1), ...sorted.slice(0, 1)]), terms)
    }
  }
}
