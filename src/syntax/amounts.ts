/** Numbers with what belongs to them: a scale, a currency, a unit, the rest of a fraction or of `5 ft 6 in`. */
import { note } from "../budget/index.js"
import { quote } from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import { SCALE_SUFFIXES, SCALE_WORDS } from "../parser/scales.js"
import { ambiguous } from "../errors/raise.js"
import { isCountingWord, unitNamed } from "../units/algebra/unitNames.js"
import type { Cursor } from "./Cursor.js"
import { phrase } from "./phrases.js"
import type { Token } from "./tokens.js"
import type { Link, Node, NodeOf, Operator, Phrase, Word } from "./tree.js"

export const chained = (first: Node, links: ReadonlyArray<Link>): Node =>
  links.length === 0
    ? first
    : { kind: "chain", first, links, start: first.start, end: links.at(-1)?.operand.end ?? first.end }

export const binary = (left: Node, operator: Operator, right: Node): Node =>
  chained(left, [{ operator, operand: right, implied: false }])

export const grouped = (inner: Node): Node => ({ kind: "group", inner, start: inner.start, end: inner.end })

export const wholeNumber = (digits: bigint, { start, end }: Word): Node => ({
  kind: "number",
  literal: { digits, exponent: 0, denominator: 1n, notation: "decimal" },
  start,
  end,
})

export const withUnit = (operand: Node, unit: Phrase | undefined): Node =>
  unit === undefined
    ? operand
    : {
        kind: "amount",
        operand,
        phrase: unit,
        start: Math.min(operand.start, unit.start),
        end: Math.max(operand.end, unit.end),
      }

export const isWhole = ({ kind, text }: Token): boolean => kind === "number" && /^\d+$/.test(text)

/** Whether a node is this whole number, as written. */
export const isWholeNumber = (node: Node | undefined, whole: number): boolean =>
  node?.kind === "number" &&
  node.scale === undefined &&
  node.literal.denominator === 1n &&
  node.literal.exponent <= 0 &&
  node.literal.exponent > -20 &&
  node.literal.digits === BigInt(whole) * 10n ** BigInt(-node.literal.exponent)

/** After a currency sign these can be nothing but scales. */
const MONEY_SCALES = new Map(Object.entries({ m: 6, mm: 6, mil: 6, b: 9, bil: 9 }))

/** The power of ten that a scale stands for, or 0. */
export const tensOf = ({ text }: Word): number =>
  SCALE_WORDS.get(text.toLowerCase()) ?? SCALE_SUFFIXES.get(text) ?? MONEY_SCALES.get(text) ?? 0

/** Takes the `k` of `268k` or the word of `1.2 million`. After a currency sign, more letters scale, and may be spaced. */
const scaleOf = (cursor: Cursor, isMoney: boolean): Word | undefined => {
  const token = cursor.peek()
  if (token.kind !== "name" || token.gap === "line" || cursor.atCall()) return undefined
  // In `15B tokens` the letter is no unit, as what is counted follows it.
  const isCount = /^[KBT]$/.test(token.text) && cursor.peek(1).gap === "space" && isCountingWord(cursor.spelling(1))
  const isSuffix = isMoney || (cursor.isTight() && (isCount || /^(k|M|bn)$/.test(token.text)))
  return SCALE_WORDS.has(token.text.toLowerCase()) || (isSuffix && tensOf(token) > 0) ? cursor.take() : undefined
}

const scaledNumber = (cursor: Cursor, isMoney: boolean): NodeOf<"number"> => {
  const { literal, start } = cursor.peek()
  if (literal === undefined) throw cursor.unexpected("A number", "Write the amount after the currency sign, as in $5.")
  cursor.index++
  const scale = scaleOf(cursor, isMoney)
  return { kind: "number", literal, scale, start, end: cursor.end }
}

/** Refuses the scale just taken if it may be meant for the number before as well: `3/4 million`, `3-5k`, `2^3 million`. */
const checkScaleIsOwn = (cursor: Cursor, node: NodeOf<"number">, scale: Word): void => {
  const [first, sign, second] = [cursor.peek(-4), cursor.peek(-3), cursor.peek(-2)]
  if (first.kind !== "number" || sign.gap !== "none" || second.gap !== "none") return
  const isRising = Number(first.text) < Number(second.text)
  const isFraction = sign.text === "/" && isRising && isWhole(first) && /^[2-8]$/.test(second.text)
  const isRange = sign.text === "-" && isRising
  if (!isFraction && !isRange && !(sign.text === "^" && second.end < scale.start)) return
  const [both, whole] = [cursor.source({ start: first.start, end: second.end }), { start: first.start, end: node.end }]
  throw ambiguous(
    `${quote(scale.text)} could scale all of ${both}, or ${second.text} alone.`,
    `For all of it, write ${cursor.rewritten(whole, `(${both}) * 1e${tensOf(scale)}`)}. ` +
      `For ${second.text} alone, write ${cursor.rewritten(node, `${second.text}e${tensOf(scale)}`)}.`,
    whole,
  )
}

/** Takes one number and its scale. */
export const numeral = (cursor: Cursor, isMoney = false): NodeOf<"number"> => {
  const node = scaledNumber(cursor, isMoney)
  if (node.scale) checkScaleIsOwn(cursor, node, node.scale)
  return node
}

/** Whether `a/b` with no spaces starts this many tokens ahead. */
export const atFraction = (cursor: Cursor, ahead = 0): boolean =>
  cursor.peek(ahead).kind === "number" &&
  cursor.spelling(ahead + 1) === "/" &&
  cursor.peek(ahead + 2).kind === "number" &&
  cursor.isTight(ahead + 1) &&
  cursor.isTight(ahead + 2)

const fraction = (cursor: Cursor): Node => {
  const above = numeral(cursor)
  cursor.index++
  return grouped(binary(above, "/", numeral(cursor)))
}

/** Takes `1 1/2`, with any scale, which is for all of it. */
export const mixedNumeral = (cursor: Cursor, isMoney = false): Node | undefined => {
  const isMixed = cursor.peek(1).gap === "space" && atFraction(cursor, 1)
  if (!isMixed || ![0, 1, 3].every((ahead) => isWhole(cursor.peek(ahead)))) return undefined
  const [whole, above] = [numeral(cursor), numeral(cursor)]
  cursor.index++
  const { scale, ...below } = scaledNumber(cursor, isMoney)
  return grouped(
    binary({ ...whole, scale }, "+", grouped(binary({ ...above, scale }, "/", { ...below, scale: undefined }))),
  )
}

/** Takes `1 1/2` or the `3/4` of `3/4 cup`, which are one number each. */
export const writtenFraction = (cursor: Cursor): Node | undefined => {
  const mixed = mixedNumeral(cursor)
  if (mixed) return mixed
  const next = cursor.peek(3)
  const isAfterSlash = cursor.spelling(-1) === "/" && cursor.isTight()
  if (!atFraction(cursor) || isAfterSlash || next.kind !== "name" || cursor.atCall(3)) return undefined
  const before = cursor.index
  const isSimple = isWhole(cursor.peek()) && isWhole(cursor.peek(2))
  const [divisor, value] = [cursor.peek(2), fraction(cursor)]
  const after = cursor.index
  const unit = value.end === divisor.end ? phrase(cursor, "space") : undefined
  cursor.index = unit ? after : before
  if (unit === undefined || isSimple) return unit && value
  const below = { start: divisor.start, end: unit.end }
  throw ambiguous(
    "The unit could belong to the whole fraction or to the divisor alone.",
    `For the fraction, write ${cursor.rewritten(value, `(${cursor.source(value)})`)}. ` +
      `For the divisor, write ${cursor.rewritten(below, `(${cursor.source(below)})`)}.`,
    unit,
  )
}

/** Takes the `8:30` of `8:30 min/mi`, where the unit shows that it is no time of day. */
export const sixtieths = (cursor: Cursor): Node | undefined => {
  const token = cursor.peek()
  const [, units, parts] = (token.kind === "date" && /^(\d+):([0-5]\d)$/.exec(token.text)) || []
  // `14:30 h` is also written for a time of day, so only minutes are certain.
  if (units === undefined || parts === undefined || unitNamed(cursor.spelling(1))?.name !== "minute") return undefined
  cursor.index++
  return grouped(binary(wholeNumber(BigInt(units) * 60n + BigInt(parts), token), "/", wholeNumber(60n, token)))
}

/** The m of `1h 30m`. */
const asMinutes = (unit: Phrase): Phrase => {
  const minute = loneWord(unit)?.text === "m" ? unitNamed("min") : undefined
  return minute ? { ...unit, words: [{ ...unit.words[0], text: "min", unit: minute }] } : unit
}

/** The marks ′ and ″ are minutes and seconds after degrees, and otherwise feet and inches. */
const marked = (unit: Phrase, isAngle: boolean): Phrase => {
  const first = unit.words[0]
  const text =
    first.text === "′" ? (isAngle ? "arcmin" : "ft") : first.text === "″" ? (isAngle ? "arcsec" : "in") : undefined
  const meant = text === undefined ? undefined : unitNamed(text)
  if (text === undefined || meant === undefined) return unit
  if (!isAngle) note(`' and " were read as feet and inches.`, unit)
  return { ...unit, after: "certain", words: [{ ...first, text, unit: meant }, ...unit.words.slice(1)] }
}

const loneWord = ({ words }: Phrase): Phrase["words"][0] | undefined =>
  words.length === 1 && words[0].power.equals(Rational.ONE) ? words[0] : undefined

/** `value` with the unit that follows it, and with any smaller parts after that, as in `5 ft 6 in`. */
export const measured = (cursor: Cursor, value: Node, after: Phrase["after"]): Node => {
  const found = phrase(cursor, after)
  if (found === undefined) return value
  let unit = marked(found, false)
  const first = withUnit(value, unit)
  const links: Link[] = []
  while (cursor.peek().kind === "number" && cursor.peek().gap !== "line") {
    const before = cursor.index
    const larger = loneWord(unit)?.unit
    const amount = writtenFraction(cursor) ?? numeral(cursor)
    const next = phrase(cursor, "certain")
    unit = next ? marked(next, larger?.dimension.powerOf("rad").equals(1) === true) : unit
    if (next && larger?.name === "hour") unit = asMinutes(unit)
    const smaller = next && loneWord(unit)?.unit
    if (larger && smaller?.dimension.equals(larger.dimension) === true && smaller.size.compare(larger.size) < 0) {
      links.push({ operator: "+", operand: withUnit(amount, unit), implied: false })
    } else {
      cursor.index = before
      break
    }
  }
  return links.length === 0
    ? first
    : grouped(chained(first.kind === "amount" ? withUnit(value, { ...first.phrase, after: "certain" }) : first, links))
}
