/** Equations as people write them: `2x + y = 5`, `Ra + Rb = 72`, `(x − 1)²(x + 2)`. */
import { spend } from "../../../budget/index.js"
import { Walk } from "../../../engines/walk.js"
import { AmbiguousInput, amending, corrected, quote, type Span, SyntaxError } from "../../../errors/index.js"
import { fold, type Node, scientificFunctions } from "../../../parser/index.js"
import { lex } from "../../../parser/lexer.js"
import { buildTree } from "../../../parser/parser.js"
import { difference, polynomials, type Sum } from "./sums.js"

const HINT = "Write it as in 2x + 3 = 7, with a name for each unknown and plain numbers or fractions."

/** A number, so that the e of its exponent is passed over, or a name. */
const NUMBER_OR_NAME = /(?:\d+\.?\d*|\.\d+)(e[-+]?\d+)?|(\p{L}+(?:_[\p{L}\d]+|[\d₀-₉]+)?)/giu

/** No dialect has unknowns, so the parser is shown this constant in the place of each. */
const STAND_IN = "π"

/** Refuses a name that its writer did not mean as one unknown. `rest` is the text just after it. */
const checkName = (name: string, rest: string, position: Span): void => {
  const isFunction = (word: string): boolean => word.length > 1 && scientificFunctions.has(word.toLowerCase())
  if (
    /π|^pi$/.test(name) ||
    (isFunction(name) && /^ ?[(\p{L}\d]/u.test(rest)) ||
    (name.endsWith("x") && isFunction(name.slice(0, -1)))
  )
    throw new SyntaxError({ message: `${quote(name)} is not part of a polynomial.`, suggestion: HINT, position })
  if (/^[xyz]{2,}$/.test(name)) throw mayBeProduct(name, position)
}

export const mayBeProduct = (name: string, position?: Span): AmbiguousInput =>
  new AmbiguousInput({
    message: `${quote(name)} could be one unknown, or a product of unknowns.`,
    suggestion: "For one unknown, give it another name. A product of different unknowns cannot be solved here.",
    position,
  })

const mayBeExponent = (number: string, position: Span): AmbiguousInput =>
  new AmbiguousInput({
    message: `The e in ${quote(number)} could be an unknown or a power of ten.`,
    suggestion:
      "For an unknown, write 2*e1, or put spaces around the sign, as in 2e + 4f. For a number, use brackets: (2e+4)f.",
    position,
  })

/** The number of an equation, before or after it: "(1) x = 2", "1. x = 2" or "x = 2 (1)". */
const LABEL = /(?<=^\s{0,9})(?:[([]\d\d?[)\]]|\d\d?\.(?= ))(?! ?[*/^])|(?<=[\p{L}\d)]\s{0,40})[([]\d\d?[)\]](?=\s*$)/u

const checkNoLabel = (text: string, plain: string): void => {
  const label = LABEL.exec(plain)
  if (label === null) return
  const position = { start: label.index, end: label.index + label[0].length }
  throw new AmbiguousInput({
    message: `${quote(label[0])} could be the equation's label, or a factor.`,
    suggestion: `For a label, send ${corrected(text, position, "")}. For a factor, write it with *.`,
    position,
  })
}

/** The terms of an equation, all moved to its left side and expanded. With no right side, that is 0. */
export const readEquation = (text: string, mostDegree: number): Sum => {
  const plain = fold(text)
  checkNoLabel(text, plain)
  const hasUnknownE = /(?<![\p{L}\d.])e\d/iu.test(plain)
  /** Each unknown as written, by where it starts. */
  const names = new Map<number, string>()
  const masked = plain.replace(
    NUMBER_OR_NAME,
    (match, exponent: string | undefined, name: string | undefined, start: number) => {
      spend(500)
      const position = { start, end: start + match.length }
      const rest = plain.slice(position.end, position.end + 2)
      if (name === undefined) {
        const mayHoldUnknown = exponent !== undefined && (/[-+]/.test(exponent) ? /^ ?\p{L}/u.test(rest) : hasUnknownE)
        if (mostDegree === 1 && mayHoldUnknown) throw mayBeExponent(match, position)
        return match
      }
      checkName(name, rest, position)
      names.set(start, name)
      return STAND_IN.padEnd(name.length)
    },
  )

  const parse = (start: number, end: number): Node => {
    const { tokens, dialect } = lex(masked.slice(start, end).replace(/\s/g, " ").padStart(end), "scientific")
    const whole = tokens.map((token) => ({
      ...token,
      end: Math.max(token.end, token.start + (names.get(token.start)?.length ?? 0)),
    }))
    return buildTree({ text, dialect, tokens: whole }).root
  }
  const semantics = polynomials(({ start }) => (names.get(start) ?? "").normalize("NFKC"), mostDegree)
  const side = (start: number, end: number): Sum => {
    const root = amending(
      ({ _tag }) => (_tag === "LimitExceeded" ? {} : { suggestion: HINT }),
      () => parse(start, end),
    )
    return new Walk(semantics, {}).evaluate(root).value
  }

  const [equals, another] = masked.matchAll(/[<>!]?=+|[<>≤≥≠]/g)
  const odd = equals !== undefined && !/^==?$/.test(equals[0]) ? equals : another
  if (odd !== undefined) {
    const position = { start: odd.index, end: odd.index + odd[0].length }
    throw new SyntaxError({
      message: `${quote(odd[0])} is not expected here: an equation has one = sign.`,
      suggestion: HINT,
      position,
    })
  }
  if (equals === undefined) return side(0, text.length)
  return difference(side(0, equals.index), side(equals.index + equals[0].length, text.length))
}
