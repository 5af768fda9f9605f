/** Reasons to think that an equation that does not hold was not meant as it was read. Each is in its own wording. */
import type { Passage } from "../find/Passage.js"
import type { Piece } from "./pieces.js"
import { isSum, labelOf, type Run, spelt, type Addend, termsIn } from "./runs.js"
import type { Side } from "./Side.js"

const isLetter = ({ kind, text }: Piece): boolean => kind === "word" && /^[\p{sc=Latin}\p{sc=Greek}]$/u.test(text)

const isVariable = (piece: Piece | undefined): boolean =>
  piece?.kind === "word" && (piece.isMaths || (isLetter(piece) && !"aAIàeéyo".includes(piece.text)))

/** The word after an operand if it could be a variable, as in 3x, 2 m and 4ab, but not in "2x faster". */
const letterOf = (term: Addend): Piece[] => {
  const first = term.label.find(({ kind }) => kind !== "operator")
  if (
    first?.kind !== "word" ||
    /^[°¢Ωμ'"′″\p{sc=Han}]|^a \p{L}|^[x×] (?:as|the|more|less|\w+er)\b/u.test(labelOf(term))
  )
    return []
  return first.isMaths || isLetter(first) || (!first.isSpaced && first.text.length < 4) ? [first] : []
}

/** Whether an unknown, or a sign with nothing readable beyond it, makes this a piece of algebra. */
export const isPartOfMore = (left: Run, right: Run, { draft }: Passage): boolean => {
  const [last, { next }] = [left.before.at(-1), right]
  const isJoined = (piece: Piece | undefined): boolean =>
    piece !== undefined && piece.kind !== "word" && (piece.kind !== "group" || piece.isMaths || !piece.isSpaced)
  // The × of "2.35× as fast" joins nothing.
  const isSuffix = next?.text === "*" && !next.isMaths && !next.isSpaced
  const goesOn = next?.kind === "figure" ? right.terms.at(-1)?.label.length === 0 : isJoined(next) && !isSuffix
  if (isJoined(last) || goesOn || [last, ...right.before].some(isVariable)) return true
  const letters = [...termsIn(left), ...termsIn(right)].flatMap(letterOf)
  if (letters.some(({ text }) => !draft.measure(text) || /^[abcdfnpqrtuxyz]$/.test(text))) return true
  const isLabelled = ({ label, atoms }: Addend): boolean => label.length > 0 || /\p{Sc}/u.test(atoms[0]?.text ?? "")
  const isMixed = (run: Run): boolean =>
    (run.terms.some(isSum) && !run.terms.every(isLabelled)) || !termsIn(run).some(isLabelled)
  return (
    letters.some((letter) => isLetter(letter) && (!letter.isSpaced || letter.isMaths)) && [left, right].some(isMixed)
  )
}

/** Arithmetic in words. */
const WORKING = String.raw`(?:\b(?:times \S|(?:plus|minus|less|twice|double[ds]?|triple[ds]?|half|squared|cubed|root|power|factorial|choose|mod|than|negative|sum|average|mean|difference|product|off|two|three|four|five|six|seven|eight|nine|ten|mal|hoch|durch)\b)|[折成倍]|平方$|立方$|一半)`
const WORKS_BEFORE = new RegExp(
  String.raw`(?:${WORKING}|\btimes|\b(?:half|third|quarter|root|log|square|divided) (?:of|by))$`,
  "i",
)
const WORKS_INSIDE = new RegExp(String.raw`${WORKING}|\b(?:because|since|so)\b`, "i")
const LINKING = /(?<!total) (?:for|of|per|at|in|on|by|from|to|with|over|and|or|each|every|an?|the|x|à|für|zu|je|pro)$/i
const VERB =
  /^(?:so|because|is|are|was|were|be|since|then|thus|gives?|means?|makes?|costs?|ha(?:s|ve|d)|needs?|takes?)$/i
const NEW_CLAUSE = /\b(?:and|then|if|when|where|is|are|has|have|gives|means)\b|(?:\S+ ){5}/
/** `1 in 6`, `35 or 36` and `1 hour 35 minutes`, before their second figure. */
const HAS_MORE =
  /^(?:out of|in(?: base)?|to|over|or|mod|(?:h|hrs?|hours?|min\w*|days?|weeks?|years?|ft|feet|lbs?|pounds?|['′])(?: and)?)$/
const TAKES_IN =
  /^(?:squared|cubed|and (?:a|one|two)\b)|\binclusive|\b(?:with|including|after|plus) (?:tax|VAT|tip|fee|interest|shipping|discount)/

/** Whether words do some of the work, as in "half of 6 + 4", "$5 for 2 kids + $3" and "= $396 with tax". */
const hasWorkingWords = ({ run }: Side, right: Side): boolean => {
  const words = run.before.filter(({ kind }) => kind === "word")
  const before = spelt(words.slice(-3))
  const isLinked =
    words.length <= 1
      ? !VERB.test(before.trim())
      : LINKING.test(before) && words.length <= (run.terms[0].label.length > 0 ? 6 : 3)
  const hasSum = ({ label }: Addend): boolean =>
    label.some(({ text, inner }) => text === "()" && inner?.every(({ kind }) => kind !== "word"))
  if (WORKS_BEFORE.test(before) || (!run.isFirst && isLinked) || NEW_CLAUSE.test(labelOf(run.terms.at(-1)))) return true
  if (termsIn(run).some((term) => WORKS_INSIDE.test(labelOf(term)) || hasSum(term))) return true
  return TAKES_IN.test(right.label) || (right.run.next?.kind === "figure" && HAS_MORE.test(right.label))
}

/** `1-1/2 cups`, `1/2%`, `16^1/2`, `6 ÷ 2(1 + 2)`, `2024/25`, a stray sign, and an accountant's brackets in a sum. */
const TWO_READINGS =
  /\d-\d\/\d\d?(?![\d.,]\d)|(?<![\d.,])[1-7]\/(?:[2-8]|10|16) ?%|\^\d\/\d\b|[/÷] ?[\d.]+[(√π]|^20\d\d[-/]\d\d$|^(?:[6-9]0\/[1-4]0|[3-7]\/1)$|^\d\d?\/20\d\d$|[*/+-] ?\+|(?:^|[-+] )\((?:\p{Sc}|[\d,]{3})[\d,.]*\)(?: [-+]|$)/u

const hasTwoReadings = (left: Side, right: Side, passage: Passage): boolean => {
  const { start, end } = left.run
  const [typed, before] = [passage.text.slice(start, end), passage.before(start, 12)]
  const figures = [...left.figures, ...right.figures]
  // In `4k - 4 = 92` the letter is no scale, and in "Room 2 100 + 5" the space groups no digits.
  const isLettered =
    figures.some(({ text }) => /^[\d.]+[kKMB]$/.test(text)) &&
    /.[-+]/.test(left.shape) &&
    figures.some(({ value }) => value.compare(100) < 0)
  const isSpaced = /^\d{1,3} \d{3}\b/.test(typed) && /\b[A-Z]\w* $/.test(before)
  const hasStrayComma = left.figures.some(
    ({ mark, places }) => mark !== passage.draft.mark && mark === "," && places > 2,
  )
  // A dash with no spaces that joins a number to a larger one, as in "pages 10-20 = 11 pages", marks a range.
  const isRising = ({ shape, figures: [a, b], run }: Side): boolean =>
    /^0-0(?![\^(])/.test(shape) &&
    run.terms[1]?.operator?.isSpaced === false &&
    !run.terms[1].operator.isMaths &&
    b?.value.compare(a?.value ?? 0) === 1
  const isRange =
    isRising(right) ||
    (/\d[-–]\p{Sc}?\d/u.test(typed) && / [×*] /.test(typed)) ||
    (isRising(left) && right.plain.value.toNumber() >= 0)
  return (
    TWO_READINGS.test(typed) || /[+*/×] ?[.,] ?$/.test(before) || isLettered || isSpaced || hasStrayComma || isRange
  )
}

/**
 * Whether the sign may say what something costs, takes or is worth: `1/4 = 15 students`, `2 wins + 1 draw = 7 points`,
 * `Rooms 101 + 102 = 45 guests`, `a 2 x 4 = $3.50`. Then only a result that is nearly right is taken for a slip.
 */
const mayCountOtherThings = (left: Side, right: Side, value: number, typed: string): boolean => {
  const [{ terms, before }, { label, hasMoney }, result] = [left.run, right, right.plain.value.toNumber()]
  const isShare =
    /^(?:\(?0\/0\)?|frac\{0\}\{0\})$/.test(left.shape) && value <= 1 && !terms[0].label[0] && !right.shape.includes("%")
  if (isShare) return left.label !== "" || hasMoney || (result >= 1 && (right.lone?.places === 0 || label !== ""))
  const tens = Math.abs(Math.log10(Math.abs(result / (right.shape.includes("%") ? value / 100 : value))))
  const isNamed = /^(?:an?|(?:room|item|option|chapter|day|week|page)s?)$/i.test(before.at(-1)?.text ?? "")
  const isThing =
    /^20\d\d \+ 20\d\d$/.test(typed) ||
    (/^\d\d?[x-]\d\d?$/.test(typed) && /\.\d|,|^hours/.test(right.figures.map(({ text }) => label + text).join()))
  if (/^(?:dB|[ap]\.?m\b|o'clock)/.test(label) || (tens > 0.125 && (isNamed || isThing))) return true
  const nouns = terms.flatMap((term) => /\p{L}+?(?=s?\b)/u.exec(labelOf(term).replace(/^of /, ""))?.[0] ?? [])
  const isNew = (hasMoney || label !== "") && !nouns.some((noun) => label.includes(noun))
  if (!isNew || tens < 0.125 || Math.abs(tens - 1) < 0.001 || left.hasMoney || left.shape.includes("/")) return false
  if (terms.slice(1).every(isSum)) return nouns.length > 0 && (hasMoney || new Set(nouns).size > 1)
  const units = [left, right].map(
    ({ measures }) => [...measures.values()].filter((x) => x?.dimension.isNone() === false).length,
  )
  return (hasMoney || (units[1] === 1 && (units[0] ?? 0) < 2)) && (nouns.length > 0 || result === 1)
}

const UNTRUE = String.raw`(?:false|wrong|incorrect|mistake|contradiction|impossible|(?:not|n['’]t) (?:true|right|correct|possible))`
const MENTIONED_AFTER = new RegExp(
  String.raw`^[\s*$\\)\]]*(?:[?✗✘❌]|[,.]?[\s*$\\)\]]*(?:(?:which|but that|this|that)(?: is|['’]s)?|is) ?(?:a )?${UNTRUE})`,
  "i",
)
const MENTIONED_BEFORE = new RegExp(
  String.raw`(?:\b(?:if|whether|not|suppose|assume|wr[io]te|sa(?:y|id)|think|${UNTRUE})(?: that)?:?[\s*$\\(]*|["“„«‘])$`,
  "i",
)

/** Why a link that does not hold is not called wrong, if there is a reason. */
export const doubtAbout = (left: Side, right: Side, value: number, passage: Passage): string | undefined => {
  if (hasWorkingWords(left, right)) return "The words around it may be part of the arithmetic."
  if (hasTwoReadings(left, right, passage)) return "It could be read in more than one way."
  const typed = passage.text.slice(left.run.start, left.run.end)
  if (mayCountOtherThings(left, right, value, typed)) return "The two sides may count different things."
  const isMentioned =
    MENTIONED_BEFORE.test(passage.before(left.run.start, 40)) || MENTIONED_AFTER.test(passage.after(right.run.end))
  return isMentioned ? "The text may be quoting it, or calling it false." : undefined
}
