/** Numbers with what belongs to them: a scale, a currency, a unit, the rest of a fraction or of `5 ft 6 in`. */
import { note } from "../budget/index.js"
import { ambiguous, quote, say, syntax } from "../errors/index.js"
import { fold, SCALE_SUFFIXES, SCALE_WORDS, scaleAt } from "../text/index.js"
import { asSmaller, isCountingWord, notAUnit, unitNamed } from "../units/index.js"
import type { Cursor } from "./Cursor.js"
import { binary, chained, grouped, wholeNumber } from "./nodes.js"
import { phrase } from "./phrases.js"
import type { Token } from "./tokens.js"
import type { Link, Node, NodeOf, Phrase, UnitWord, Word } from "./tree.js"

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

/** After a currency sign these can be nothing but scales. */
const MONEY_SCALES = new Map(Object.entries({ m: 6, mm: 6, mil: 6, b: 9, bil: 9 }))

/** The power of ten that a scale stands for, or 0. */
export const tensOf = ({ text }: Word): number =>
  SCALE_WORDS.get(text.toLowerCase()) ?? SCALE_SUFFIXES.get(text) ?? MONEY_SCALES.get(text) ?? 0

/** Takes the `k` of `268k` or the word of `1.2 million`. After a currency sign, more letters scale, and may be spaced. */
const scaleOf = (cursor: Cursor, isMoney: boolean): Word | undefined => {
  const token = cursor.peek()
  if (token.kind !== "name" || token.gap === "line" || tensOf(token) === 0 || cursor.atCall()) return undefined
  // In `15B tokens` the letter is no unit, as what is counted follows it.
  const isCount = /^[KBT]$/.test(token.text) && cursor.peek(1).gap === "space" && isCountingWord(cursor.spelling(1))
  const isSuffix = isMoney || (cursor.isTight() && isCount) || scaleAt(cursor.text, cursor.end)?.isCertain === true
  return SCALE_WORDS.has(token.text.toLowerCase()) || isSuffix ? cursor.take() : undefined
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

/** Whether `1-1/2 in` is next, as a drawing has it. A length cannot be taken from a plain number, so it is no difference. */
const atHyphenated = (cursor: Cursor): boolean => {
  if (cursor.spelling(1) !== "-" || !cursor.isTight(1) || !cursor.isTight(2) || !atFraction(cursor, 2)) return false
  const [whole, above, below] = [0, 2, 4].map((ahead) =>
    isWhole(cursor.peek(ahead)) ? Number(cursor.peek(ahead).text) : 0,
  )
  const name = cursor.peek(5).kind === "name" ? cursor.spelling(5).replace("′", "ft").replace("″", "in") : ""
  if (!whole || !above || !below || above >= below || unitNamed(name)?.dimension.without("rad").isNone() !== false)
    return false
  if (!["*", "×", "/", "÷"].includes(cursor.spelling(-1))) return true
  const hyphen = cursor.peek(1)
  throw ambiguous(
    "This hyphen could join a whole number to its fraction, or subtract.",
    `For one number, write ${cursor.rewritten(hyphen, " ")}. To subtract, put a space on each side of it.`,
    hyphen,
  )
}

/** Takes `1 1/2`, with any scale, which is for all of it. */
export const mixedNumeral = (cursor: Cursor, isMoney = false): Node | undefined => {
  const isMixed = cursor.peek(1).gap === "space" && atFraction(cursor, 1)
  if (!(isMixed && [0, 1, 3].every((ahead) => isWhole(cursor.peek(ahead)))) && !atHyphenated(cursor)) return undefined
  const whole = numeral(cursor)
  cursor.accept("-")
  const above = numeral(cursor)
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
  const [, units, parts] = /^(\d+):([0-5]\d)$/.exec(token.text) ?? []
  // `14:30 h` is also written for a time of day, so only minutes are certain.
  if (units === undefined || parts === undefined || unitNamed(cursor.spelling(1))?.name !== "minute") return undefined
  cursor.index++
  return grouped(binary(wholeNumber(BigInt(units) * 60n + BigInt(parts), token), "/", wholeNumber(60n, token)))
}

const isMark = (cursor: Cursor, word: UnitWord): boolean => /^(?:''|['"′″”])$/.test(fold(cursor.source(word)))

/** Reads a leading ' or " as feet or inches, with a note. The caller has found no degrees before it. */
const unmarked = (cursor: Cursor, unit: Phrase): Phrase => {
  if (!isMark(cursor, unit.words[0])) return unit
  const [first, ...others] = unit.words
  note(`' and " were read as feet and inches.`, unit)
  return { ...unit, after: "certain", words: [{ ...first, text: first.unit.name === "foot" ? "ft" : "in" }, ...others] }
}

const INCHES_AFTER_HYPHEN = /^ ?- ?[\d¼-¾][\d¼-¾./ -]*(?:in\b|["”″]|'')/

/** Takes the hyphen of `5'-11"`, as a drawing has it. With `ft` or with spaces, it may as well subtract. */
const acceptHyphen = (cursor: Cursor, feet: UnitWord): boolean => {
  if (feet.unit.name !== "foot" || cursor.spelling() !== "-") return false
  const [hyphen, isTight] = [cursor.peek(), cursor.isTight() && cursor.isTight(1)]
  if (!INCHES_AFTER_HYPHEN.test(fold(cursor.text.slice(feet.end, feet.end + 40))) || !(isTight || isMark(cursor, feet)))
    return false
  if (isTight && isMark(cursor, feet)) return cursor.accept("-")
  throw ambiguous(
    "This hyphen could join feet and inches, or subtract.",
    `For one length, write ${cursor.rewritten(hyphen, " ")}. To subtract, write ${cursor.rewritten(hyphen, " + -")}.`,
    hyphen,
  )
}

/** Refuses `5 feet and 6 inches`, where `and` would give just the 6 inches. */
const checkAnd = (cursor: Cursor, last: UnitWord): void => {
  const isBeforeAmount = cursor.spelling() === "and" && cursor.peek(1).kind === "number"
  const unit = isBeforeAmount ? unitNamed(cursor.spelling(2)) : undefined
  if (unit === undefined || !asSmaller(last.unit, { symbol: cursor.spelling(2), unit, power: last.power })) return
  const [word, next] = [cursor.peek(), { start: cursor.peek(1).start, end: cursor.peek(2).end }]
  throw ambiguous(
    "This `and` could join the parts of one amount, or two conditions.",
    `For one amount, write ${cursor.rewritten(word, "")}. For conditions, write ${cursor.rewritten(next, `(${cursor.source(next)})`)}.`,
    word,
  )
}

/** The error for the number just taken, which follows an amount and has no unit of its own. */
const partWithoutUnit = (cursor: Cursor, amount: Node): Error => {
  const [word, advice] = [cursor.peek(), "Add its unit, as in `5 ft 11 in`, or put an operator before it."]
  if (word.kind !== "name" || word.text.length === 1 || cursor.atCall()) return syntax(say("noUnit"), advice, amount)
  const { message, suggestion } = notAUnit(word, (unit) => cursor.rewritten(word, unit), advice)
  return syntax(message, suggestion, word)
}

/** `value` in one unit, with any smaller parts after it. */
const withParts = (cursor: Cursor, value: Node, unit: Phrase): Node => {
  const links: Link[] = []
  /** The last part's unit, and the rest of its phrase, which is for all the parts. */
  let [last, ...rest] = unit.words
  while (rest.length === 0 && last.power.isOne()) {
    checkAnd(cursor, last)
    const before = cursor.index
    if (!acceptHyphen(cursor, last) && (cursor.peek().kind !== "number" || cursor.peek().gap === "line")) break
    const amount = writtenFraction(cursor) ?? numeral(cursor)
    const next = phrase(cursor, "certain")
    if (next === undefined) throw partWithoutUnit(cursor, amount)
    const [word, ...others] = next.words
    const smaller = asSmaller(last.unit, { ...word, symbol: word.text })
    if (smaller === undefined) {
      cursor.index = before
      break
    }
    ;[last, rest] = [{ ...word, text: smaller.symbol, unit: smaller.unit }, others]
    links.push({ operator: "+", operand: withUnit(amount, { ...next, words: [last] }), implied: false })
  }
  if (links.length === 0) return withUnit(value, unit)
  const whole = grouped(chained(withUnit(value, { ...unit, after: "certain" }), links))
  const [tail, ...others] = rest
  return withUnit(
    whole,
    tail && { words: [tail, ...others], after: "certain", crowded: false, ...cursor.since(tail.start) },
  )
}

/** `value` with the unit that follows it, and with any smaller parts after that, as in `5 ft 6 in` and `5 min 30 s/km`. */
export const measured = (cursor: Cursor, value: Node, after: Phrase["after"]): Node => {
  const found = phrase(cursor, after)
  if (found === undefined) return value
  const unit = unmarked(cursor, found)
  return cursor.atEnd() || unit.words.length > 1 ? withUnit(value, unit) : withParts(cursor, value, unit)
}
