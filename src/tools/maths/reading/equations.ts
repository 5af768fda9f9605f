/** Equations as people write them: `2x + y = 5`, `Ra + Rb = 72`, `(x − 1)²(x + 2)`. */
import { Walk } from "../../../engines/walk.js"
import { ambiguous, AmbiguousInput, amending, corrected, quote, type Span, syntax } from "../../../errors/index.js"
import { type Notation, lex } from "../../../syntax/dialects/DialectLexer.js"
import { scientificFunctions } from "../../../scalar/index.js"
import { treeOf } from "../../../language/expression.js"
import { checkEuros, checkNotDate, fold, matchAt, readDecimal } from "../../../text/index.js"
import { difference, polynomials, type Sum } from "./sums.js"

const HINT = "Write it as in 2x + 3 = 7, with a name for each unknown and plain numbers or fractions."

const NAME = /\p{L}+(?:_[\p{L}\d]+|[\d₀-₉]+)?/uy
const STARTS_NUMBER = /\.?\d/y

/** Refuses a name that its writer did not mean as one unknown. `rest` is the text just after it. */
const checkName = (name: string, rest: string, position: Span): void => {
  const isFunction = (word: string): boolean => word.length > 1 && scientificFunctions.has(word.toLowerCase())
  if (
    /π|^pi$/.test(name) ||
    (isFunction(name) && /^ ?[(\p{L}\d]/u.test(rest)) ||
    (name.endsWith("x") && isFunction(name.slice(0, -1)))
  )
    throw syntax(`${quote(name)} is not part of a polynomial.`, HINT, position)
  if (/^[xyz]{2,}$/.test(name)) throw mayBeProduct(name, position)
}

export const mayBeProduct = (name: string, position?: Span): AmbiguousInput =>
  ambiguous(
    `${quote(name)} could be one unknown, or a product of unknowns.`,
    "For one unknown, give it another name. A product of different unknowns cannot be solved here.",
    position,
  )

const mayBeExponent = (number: string, position: Span): AmbiguousInput =>
  ambiguous(
    `The e in ${quote(number)} could be an unknown or a power of ten.`,
    "For an unknown, write 2*e1, or put spaces around the sign, as in 2e + 4f. For a number, use brackets: (2e+4)f.",
    position,
  )

/** The number of an equation, before or after it: "(1) x = 2", "1. x = 2" or "x = 2 (1)". */
const LABEL = /(?<=^\s{0,9})(?:[([]\d\d?[)\]]|\d\d?\.(?= ))(?! ?[*/^])|(?<=[\p{L}\d)]\s{0,40})[([]\d\d?[)\]](?=\s*$)/u

const checkNoLabel = (text: string, plain: string): void => {
  const label = LABEL.exec(plain)
  if (label === null) return
  const position = { start: label.index, end: label.index + label[0].length }
  throw ambiguous(
    `${quote(label[0])} could be the equation's label, or a factor.`,
    `For a label, send ${corrected(text, position, "")}. For a factor, write it with *.`,
    position,
  )
}

/** Every name is an unknown, so no letter after a number is a scale or the prefix of a base. */
const withUnknowns =
  (isLinear: boolean, hasUnknownE: boolean): Notation =>
  (source, start) => {
    const { plain } = source
    const name = matchAt(NAME, plain, start)?.[0]
    if (name !== undefined) {
      const end = start + name.length
      checkName(name, plain.slice(end, end + 2), { start, end })
      return { kind: "unknown", text: name.normalize("NFKC"), end }
    }
    if (!matchAt(STARTS_NUMBER, plain, start)) return undefined
    checkNotDate(source, start)
    const { literal, end } = readDecimal(source, start, false)
    const [written, position] = [plain.slice(start, end), { start, end }]
    const mayHoldUnknown = /e[-+]/i.test(written)
      ? /^ ?\p{L}/u.test(plain.slice(end, end + 2))
      : hasUnknownE && /e/i.test(written)
    if (isLinear && mayHoldUnknown) throw mayBeExponent(written, position)
    checkEuros(source, position)
    return { kind: "number", text: written, literal, end }
  }

/** Runs `read`, and gives its syntax errors the advice that fits an equation. */
const hinting = <A>(read: () => A): A =>
  amending(({ _tag }) => (_tag === "LimitExceeded" || _tag === "AmbiguousInput" ? {} : { suggestion: HINT }), read)

/** The terms of an equation, all moved to its left side and expanded. With no right side, that is 0. */
export const readEquation = (text: string, mostDegree: number): Sum => {
  const plain = fold(text)
  checkNoLabel(text, plain)
  const notation = withUnknowns(mostDegree === 1, /(?<![\p{L}\d.])e\d/iu.test(plain))
  const lexed = hinting(() => lex(text, "scientific", undefined, notation))
  const side = (start: number, end: number): Sum => {
    const own = lexed.tokens.filter((token) => token.start >= start && token.end <= end && token.kind !== "end")
    const { root } = hinting(() =>
      treeOf({ ...lexed, tokens: [...own, { kind: "end", text: "", gap: "space", start: end, end }] }),
    )
    return new Walk(polynomials(mostDegree), {}).evaluate(root).value
  }

  const [equals, another] = plain.matchAll(/[<>!]?=+|[<>≤≥≠]/g)
  const odd = equals !== undefined && !/^==?$/.test(equals[0]) ? equals : another
  if (odd !== undefined) {
    const position = { start: odd.index, end: odd.index + odd[0].length }
    throw syntax(`${quote(odd[0])} is not expected here: an equation has one = sign.`, HINT, position)
  }
  if (equals === undefined) return side(0, text.length)
  return difference(side(0, equals.index), side(equals.index + equals[0].length, text.length))
}
