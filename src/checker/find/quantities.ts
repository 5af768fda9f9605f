/** The quantities in a passage: each number with its sign and its unit. Years, versions and other names are left out. */
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import { Rational, Real } from "../../numeric/index.js"
import { fold, isYear, matchAt } from "../../text/index.js"
import { isCurrency } from "../../units/algebra/unitNames.js"
import { Dimension } from "../../units/index.js"
import { sizeOf } from "../read/Measure.js"
import { FIGURE, readShown, roughStep, type Shown, writtenLike } from "../read/Shown.js"
import type { Draft } from "./Draft.js"
import type { Quantity } from "./Figure.js"
import { dateIn, MOMENT, timeIn } from "./moments.js"
import type { Passage } from "./Passage.js"

/** Its spans are in the passage's text. */
export interface Found extends Span {
  readonly quantity: Quantity
  /** Where its unit ends. */
  readonly after: number
  readonly isWord: boolean
}

const COUNTS = "one two three four five six seven eight nine ten eleven twelve".split(" ")
const GERMAN_COUNTS = "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf".split(" ")
const WORDS = new Map([
  ...COUNTS.map((word, index) => [word, String(index + 1)] as const),
  ...GERMAN_COUNTS.map((word, index) => [word, String(index + 2)] as const),
  ...Object.entries({ "each way": "2", "zu zweit": "2", "zu dritt": "3", "zu viert": "4" }),
  ...Object.entries({ fifteen: "15", twenty: "20", thirty: "30", half: "½", twice: "2", both: "2", dozen: "12" }),
  ...Object.entries({ double: "2", doubles: "2", doubled: "2", doubling: "2", triple: "3", tripled: "3", halved: "½" }),
])
const ANY_CASE = [...WORDS.keys()].map((word) => `[${word.charAt(0)}${word.charAt(0).toUpperCase()}]${word.slice(1)}`)

/** Addresses, versions, codes, ordinals, ratios, exponents, indices and levels of confidence. */
const NAME = String.raw`https?:\S+|9\d% (?:CI|confidence)\b|\b\w{3,6}ty-[a-z]+|\d{31,}|\d+(?:\.\d+){2,}(?![\d,]| ?€)|\d+(?:st|nd|rd|th)\b|\d+(?::\d+)+|\b0\d[\d-]*|\d+(?:-\d+){2,}|\d+-0\d+|\d+[a-f]+\d[\da-f]{3,}|\d+\([a-z]\)|(?:19|20)\d\d[-–/]\d+|(?:[#_^]\{?-?|(?<=[a-zA-Z] )/)\d+|\b(?!x\d|USD|EUR|GBP|CHF|Rs)[A-Za-z]{1,20}(?:(?<=[A-Z])-)?\d[\w.]*`
const SIGN = String.raw`(?<![\p{L}\d%)}] ?(?=[-−–+] )|[\p{L}\d%)}])[-−–+]`
const SCAN = new RegExp(
  String.raw`(?<moment>\0+)|${NAME}|(?<number>(?:${SIGN})?(?:[1-7]/[2348](?= [a-z])|${FIGURE}))|\b(?<word>${ANY_CASE.join("|")})\b`,
  "gu",
)

const LETTERS = "A-Za-z°µμΩÅ℃℉¢"
const UNIT = String.raw`(?:(?:square|sq\.?|cubic|cu\.?|fl\.?|fluid|US|imperial|metric|nautical|troy|degrees?|°) )?[${LETTERS}]{1,14}(?:[²³]|(?<=m|ft)[23]\b)?`
const LABEL = new RegExp(
  String.raw`(?<points> (?:percentage points?|pp|pts?|points?|(?<basis>basis points?|bps))\b)?` +
    String.raw`(?:[ -]?(?!(?:per|an?|each|at|as|are|am|us)\b|in (?!(?:long|wide|tall|deep|by|x)\b)[\p{L}\d])(?<unit>${UNIT}|(?<=\d)['"′″’”]))?` +
    String.raw`(?<rate>(?: ?/ ?| per | an? | each | every )(?<per>${UNIT}))?`,
  "uy",
)
/** A number after one of these names something. */
const NAMING =
  /\b(?:rooms?|suite|steps?|pages?|chapters?|sections?|questions?|part|version|release|figure|table|no\.|phase|option|line|level|grade|day|week|year|month|item|invoice|order|route|floor|lab|bench|sprint|game|round|shift|batch|lot|build|issue|ticket|gate|aisle|port|nr\.|seite|raum|woche) $|第 ?$/i

/** "2. " and "Sprint 14:" at the start of a line, with a zero character before the number. */
const NUMBERING = /(?:^|\n)\s*(?:\0\d\d?[.)] |\p{Lu}\p{L}+ \0\d\d?:)/u

const [FIGURE_COST, MOST_DIGITS] = [6_000, 10n ** 30n]

/** A number with the words at `end`, and where those that belong to it stop. */
const labelled = (shown: Shown, text: string, end: number, draft: Draft): readonly [Quantity, number] => {
  const match = matchAt(LABEL, text, end)
  const { points, basis, unit: word, rate = "", per: below } = match?.groups ?? {}
  // A short word is taken for a unit only if it is a usual one.
  const [named, per] = [word, below].map((name = "") => {
    const measure = draft.measure(name)
    const isUsual = measure?.rest === "" && (name.length > 3 || measure.words.every(({ unit }) => unit.common))
    return isUsual && !measure.dimension.isNone() ? measure : undefined
  })
  const around = points ? `${text.slice(Math.max(0, end - 90), end)}\0${text.slice(end, end + 40)}` : ""
  const isPoints =
    !!points && (/age|pp|basis|bps/.test(points) || /%.*(?<![→=] [\d.]+)\0|\0 \w+,? (?:to|from|at) .*%/s.test(around))
  const isPence = text.startsWith("p", end) && word === "p" && shown.value.compare(100) < 0
  const isMoney = shown.isMoney || isPence || named?.dimension.powers.some(([base]) => isCurrency(base))
  const kind = isPoints || shown.isPercent ? "%" : isMoney ? "money" : points ? "" : (named?.name ?? "")
  const unit = kind === named?.name ? named : undefined
  const scale = Rational.of(1, basis ? 10_000 : kind === "%" || isPence || named?.name === "cent" ? 100 : 1)
  const [exact, above] = [
    Real.from(shown.value.mul(scale)),
    isMoney ? Dimension.of("money") : (unit?.dimension ?? Dimension.NONE),
  ]
  const step = shown.step.mul(scale).toNumber() / (shown.isFraction ? 4 : 1)
  const quantity: Quantity = {
    exact,
    value: exact.toNumber(),
    step,
    kind,
    unit,
    per: kind === "%" ? undefined : per,
    currency: /\p{Sc}/u.exec(shown.text)?.[0],
    roughStep:
      (shown.places > 0 && shown.tens === 0) || shown.isFraction ? step : roughStep(shown).mul(scale).toNumber(),
    isRounded:
      shown.tens !== 0 || (shown.places > 0 && shown.digits > 9n && !isMoney && !shown.value.mul(4).isInteger()),
    dimension: per && kind !== "%" ? above.div(per.dimension) : above,
    size: kind === "%" ? 1 : sizeOf(unit).toNumber() / sizeOf(per).toNumber(),
    format: (value) => writtenLike(shown, value.div(scale)),
  }
  const whole = match?.[0].length ?? 0
  const length = isPoints ? points.length : per ? whole : named && !shown.isMoney ? whole - rate.length : 0
  return [quantity, end + length]
}

/** `5 ft 10 in` as so many inches, if the two are one quantity. */
const joined = (larger: Found, smaller: Found, text: string): Found | undefined => {
  const [a, b] = [larger.quantity, smaller.quantity]
  const ratio = Math.round(1e6 * (a.size / b.size)) / 1e6
  const isPart = a.unit && a.dimension.equals(b.dimension) && Number.isInteger(ratio) && ratio > Math.max(1, b.value)
  if (
    !isPart ||
    a.per ||
    !(/meter|metre/.test(a.kind) ? /^ ?$/ : /^(?: | and )?$/).test(text.slice(larger.after, smaller.start))
  )
    return undefined
  const exact = a.exact.mul(ratio).add(b.exact)
  const format = (value: Real): string => {
    const count = Real.from(Math.floor((value.toNumber() + b.step / 2) / ratio))
    return a.format(count) + text.slice(larger.end, smaller.start) + b.format(value.sub(count.mul(ratio)))
  }
  return { ...smaller, start: larger.start, quantity: { ...b, exact, value: exact.toNumber(), format } }
}

/** Whether a bare number is a year, or names or numbers something, as in "Suite 410", "1080p" and "2. ". */
const isName = (written: string, before: string, after: string): boolean => {
  if (isYear(written) && Number(written) < 2070) return !/[-+*×÷/=] ?$/.test(before)
  const isNamed =
    /^\d+(?:\.\d\d?)?$/.test(written) &&
    (NAMING.test(before) || /[a-z,] [A-Z][a-z]+ $|\b[A-Z&]{3,4} $(?<!(?:USD|EUR|GBP|CHF|VAT|MRR|ARR) )/.test(before))
  return (
    (isNamed && !/^ (?:[a-z]{3,}s\b|of \d)/.test(after)) ||
    /^[a-wyz]\b/.test(after) ||
    NUMBERING.test(`${before}\0${written}${after}`)
  )
}

/** `isAmount` is for a table's cell that holds an amount, where 2024 is no year and (500) is negative. */
export const quantitiesIn = ({ prose: text, draft }: Passage, isAmount: boolean): Found[] => {
  const all: Found[] = []
  // Dates and times are taken out first. In lower case, "may" and "march" are verbs.
  const blank = (found: string): string => (/\b(?:may|march)\b/.test(found) ? found : "\0".repeat(found.length))
  const scanned = text.replace(/[\0０-９٠-٩]/g, (x) => (x === "\0" ? " " : fold(x))).replace(MOMENT, blank)
  // `matchAll` would copy this long pattern for every cell of a table.
  for (let match = matchAt(SCAN, scanned, 0), end; match; match = matchAt(SCAN, scanned, end)) {
    spend(FIGURE_COST)
    const { index: start, groups: { moment, number, word } = {} } = match
    end = start + match[0].length
    const written = text.slice(start, end)
    if (moment ?? isYear(written)) draft.year = Number(/\d{4}/.exec(written)?.[0] ?? draft.year)
    const when = moment && (/:|[ap]\.?m\.?$/i.test(written) ? timeIn(written) : dateIn(written, draft.year))
    if (when) all.push({ start, end, quantity: when, after: end, isWord: false })
    const isBracketed = isAmount && /^\s*\p{Sc}?\s*\([^()]*\)\s*$/u.test(text)
    const digits = number?.replace(/^\d\//, "0 $&") ?? WORDS.get(word?.toLowerCase() ?? "")
    const shown = digits === undefined ? undefined : readShown(isBracketed ? `-${digits}` : digits, draft.mark)
    if (shown === undefined || shown.digits > MOST_DIGITS || Math.abs(shown.tens) > 100) continue
    const [quantity, after] = labelled(shown, text, end, draft)
    if (
      !quantity.kind &&
      !isAmount &&
      isName(written, text.slice(Math.max(0, start - 24), start), text.slice(end, end + 20))
    )
      continue
    const format = (value: Real): string => quantity.format(value).replace(/^-/, "")
    const [found, last] = [
      { start, end, quantity: isBracketed ? { ...quantity, format } : quantity, after, isWord: word !== undefined },
      all.at(-1),
    ]
    const whole = last && joined(last, found, text)
    all.splice(whole ? -1 : all.length, 1, whole ?? found)
  }
  // In "23.4, 23.5 and 23.6 mL", the last unit is that of all.
  for (let index = all.length - 2; index >= 0; index--) {
    const [found, next] = all.slice(index, index + 2) as [Found, Found]
    const { kind, unit, per, dimension, size } = next.quantity
    if (unit && !found.quantity.kind && /^(?:, |,? and | to |[-–])$/.test(text.slice(found.end, next.start)))
      all[index] = { ...found, quantity: { ...found.quantity, kind, unit, per, dimension, size } }
  }
  return all
}
