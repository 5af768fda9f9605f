/** Turns the quantities of each passage into the figures of the text. */
import { hold, spend } from "../../budget/index.js"
import { isTotalLabel } from "../../table/index.js"
import { type Cue, cuesIn, periodIn, tieOf } from "./cues.js"
import type { Figure } from "./Figure.js"
import type { Passage } from "./Passage.js"
import { quantitiesIn } from "./quantities.js"

/** What a table says of one of its cells. An amount has the words of its row for a `label`. */
export type Cell = { readonly column: number; readonly label: string | undefined; readonly heading: string }

const SENTENCE_END = /^[^]*(?:(?<!\b(?:vs|approx|ca|i\.e|e\.g|incl|sq|fl))[.!?;](?=["”)]*\s)|[。；\n\u2029])/
const TRAIL = /^(?: ?(?!(?:and|but|so|which|while|from|to(?! go| spare))\b)[^\s,.;:()，。；：、（]+){0,4}/
/** These words are said of the figure after them. */
const NEXT_BOUND = / (?:(?:more|less|fewer) than|(?:is|are) (?:over|under)) $/
const OPERATOR_BEFORE = /(?:[+×÷*^±]|[\d)] ?[/−]|[\d)] [-x]|\b[a-z] ?-) ?\(?$/
const OPERATOR_AFTER =
  /^(?:[a-z]? ?[+÷*^±=]|[a-z]? ×|× ?[\d(\p{Sc}]|[b-wyz]\b|x? ?- ?[\da-z]\b| ?[/−] ?[\d(]| [-x] \p{Sc}?\d)/u
const ZONE = /^ \(?(?:[A-Z]{1,3}T|UTC|local|[A-Z][a-z]+ time)\b/
const HAS_OPERATOR = /\S ?[-−–+×÷*/^=%\\]|\bx\b/
const COMMON =
  "about|after|also|around|comes|each|from|have|into|over|than|that|then|there|this|total|were|which|will|with|would|your"
const TOPIC = new RegExp(String.raw`\b(?!(?:${COMMON})\b)\p{L}{4,}|\p{sc=Han}{2}`, "gu")
const NOUN = /^[ -](?!(?:per|an?|each|of|in|for|at|on|is)\b)[a-z]+|^ ?\p{sc=Han}/u
const RELATIONS: ReadonlyArray<Cue> = ["sum", "mean", "median", "difference"]
const CHARGES: ReadonlyArray<Cue> = ["adjusted", "added", "deducted"]
/** Only so many characters on either side of a figure speak of it. */
const REACH = 56
const [FIGURE_COST, FIGURE_BYTES] = [12_000, 900]

const singular = (word = ""): string => word && word.replace(/(?<=..)e?s$|e$/, "").replace(/^peopl|^head$/, "person")

const topicsIn = (text: string): string[] => text.toLowerCase().match(TOPIC)?.map(singular) ?? []

const wordsAround = (before: string, after: string): string[] => {
  const words = new Set(
    before
      .toLowerCase()
      .match(/[a-z]+|[,:(]/g)
      ?.slice(-4),
  )
  return [...Array.from(words, (word) => `${word}_`), `_${/[a-z]+|[,.()]|$/.exec(after)?.[0] ?? ""}`]
}

/** Adds the figures of a passage to `all`, and returns them. */
export const addFigures = (all: Figure[], passage: Passage, cell?: Cell): Figure[] => {
  const [{ prose: text, draft, formulas }, { label, heading = "" } = {}] = [passage, cell]
  const found = quantitiesIn(passage, label !== undefined)
  const ties = found.map(({ start, quantity }, place) => {
    const last = found[place - 1]
    const tie = last && tieOf(text.slice(last.after, start))
    return tie === "list" && (quantity.kind === "%") !== (last?.quantity.kind === "%") ? undefined : tie
  })
  let [depth, formula, opening] = [0, 0, [] as Cue[]]
  if (!cell?.column) draft.sentence++
  return found.map(({ start, end, after, quantity, isWord }, place) => {
    spend(FIGURE_COST)
    hold(FIGURE_BYTES)
    const last = found[place - 1]
    const between = text.slice(last?.after ?? 0, start)
    const lead = between.slice(-4 * REACH).replace(SENTENCE_END, "")
    const goesOn = last !== undefined && lead === between
    if (last && !goesOn && !cell) draft.sentence++
    const opened = /[()]/.test(lead) ? lead.split("(").length - lead.split(")").length : 0
    depth = Math.max(0, (goesOn ? depth : 0) + opened)
    const following = text.slice(end, Math.min(end + REACH, found[place + 1]?.start ?? Infinity))
    const [trail = ""] = TRAIL.exec(following.toLowerCase().replace(NEXT_BOUND, "")) ?? []
    const before = label === undefined ? lead.slice(-REACH) : `${label.slice(0, REACH)} ${lead}`
    const [cues, tie, isPercent] = [cuesIn(before, trail), goesOn ? ties[place] : undefined, quantity.kind === "%"]
    const note = (cue: Cue, holds: unknown): unknown => holds && cues.add(cue)
    note("aside", depth)
    note("labelled", /[:：]/.test(lead))
    note("each", quantity.per)
    note("explained", /^[^.,]*[(:（]$|^[^.,]*\(about $/.test(following) || /^[^.,]*: $/.test(following))
    note("sum", label && isTotalLabel(label))
    note("remarked", label && /\([^)]*(?<![\w.])x?\d/.test(label.slice(0, 4 * REACH)))
    const remark = /^ \(([^)]*)\)/.exec(following)?.[1]
    note("adjusted", remark && CHARGES.some((cue) => cuesIn(remark).has(cue)))
    note("zoned", quantity.kind === "time" && ZONE.test(following))
    note("listed", ties[place + 1] === "list")
    note("range", tie === "range" || ties[place + 1] === "range")
    // "The average of 12, 15 and 21 is" names the relation before its figures.
    for (const cue of opening) note(cue, tie === "restates")
    if (tie !== "list") opening = RELATIONS.filter((cue) => cues.has(cue) && /\b(?:of|between) $/.test(lead))
    while ((formulas[formula]?.end ?? Infinity) <= start) formula++
    const isConverted = quantity.unit && last?.quantity.unit && tie === "restates"
    // "14 hours at $85 = $1,190" has no operator, so it is left to the search, unless words after it may qualify it.
    const isPriced =
      last?.quantity.kind === "money" &&
      quantity.kind === "money" &&
      /^ ?(?:[.\r\n]|$)/.test(text.slice(end, end + 4)) &&
      !HAS_OPERATOR.test(text.slice(Math.max(0, start - 4 * REACH), last.end).replace(SENTENCE_END, ""))
    const isEqual = !isConverted && !isPriced && /[=≈]\W*$/.test(lead) && (goesOn || /[\d()]|\b\w ?=/.test(lead))
    const isOperand =
      OPERATOR_AFTER.test(text.slice(after, after + 6)) || OPERATOR_BEFORE.test(passage.before(start, 6))
    const isQuiet =
      passage.isCode || cues.has("range") || isEqual || isOperand || start >= (formulas[formula]?.start ?? NaN)
    const span = passage.inSource({ start, end })
    const period =
      periodIn(isPercent ? following.replace(/[.,;].*/, "") : trail) ??
      periodIn(before.replace(/^.*[,;]|^ ?(?:per|an?) \w+/, ""))
    note("periodic", period)
    note(quantity.value < 0 ? "down" : "up", isPercent && /[-−–+]/.test(text.charAt(start)))
    note("bold", /\*\*\W{0,2}$/.test(draft.text.slice(Math.max(0, span.start - 4), span.start)))
    const noun = singular(NOUN.exec(trail)?.[0].replace(/^[ -]/, ""))
    const role = isWord ? "word" : isQuiet ? "quiet" : label === undefined ? "prose" : "cell"
    let topics: string[] | undefined
    // Spreading these in would make every figure several times as slow to build and to read.
    const { exact, value, step, roughStep, isRounded, kind, currency, unit, per, dimension, size, format } = quantity
    // prettier-ignore
    const figure: Figure = {
      exact, value, step, roughStep, isRounded, kind, currency, unit, per, dimension, size, format,
      start: span.start, end: span.end, index: all.length, sentence: draft.sentence, cues, tie, role,
      wording: [
        "always",
        role,
        quantity.unit ? "unit" : quantity.kind || (noun ? "count" : "bare"),
        ...cues,
        ...(tie ? [`after-${tie}`] : []),
      ],
      column: label === undefined ? undefined : cell?.column,
      line: draft.lineAt(span.start),
      noun,
      words: () => wordsAround(before, text.slice(after, after + 20)),
      perNoun: singular(/(?:\/ ?|\b(?:per|an?) )([a-z]+)/.exec(trail)?.[1]),
      topics: () => (topics ??= topicsIn(`${before.slice(-40)} ${trail} ${heading.slice(0, REACH)}`)),
      period,
    }
    all.push(figure)
    return figure
  })
}
