/**
 * A unit expression as a flat product of powers. `*`, `/` and `per` go from left to right. A space, hyphen or raised
 * dot binds tighter, so that L/100km and J/kg·K mean what they do in print.
 */
import { note, spend } from "../budget/index.js"
import {
  corrected,
  InvalidNumber,
  LimitExceeded,
  quote,
  type Span,
  SyntaxError,
  UnmatchedParen,
} from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import { scanFigure, settled, valueOf } from "../text/index.js"
import type { Named } from "./names.js"
import { type Token, tokenize } from "./tokens.js"
import { unknownUnit } from "./unknown.js"

/** A unit or a plain number, to a whole power. */
export interface Term extends Span {
  readonly text: string
  readonly of: Named | Rational
  readonly exponent: number
}

/** A unit, with its text and where that came from. */
export interface Side {
  readonly text: string
  readonly terms: ReadonlyArray<Term>
  /** The caller's name for the text that holds this one, and the offset in it. */
  readonly argument: string
  readonly start: number
}

export interface Part {
  readonly amount: Rational
  readonly unit: Side
}

export const MAX_LENGTH = 200
const MAX_EXPONENT = 100
/** The work of looking up the words in one character of a unit. */
const CHARACTER_COST = 40_000

const BEFORE = new Map(
  Object.entries({ square: 2, sq: 2, 平方: 2, cubic: 3, cu: 3, 立方: 3, reciprocal: -1, inverse: -1 }),
)
const AFTER = new Map(Object.entries({ squared: 2, cubed: 3 }))
const DIVIDES = new Set(["/", "per", "每"])

export const spanOf = ({ start, end }: Span, offset = 0): Span => ({ start: start + offset, end: end + offset })

const raised = (terms: ReadonlyArray<Term>, power: number, at: Span): Term[] =>
  terms.map((term) => {
    const exponent = term.exponent * power
    if (Math.abs(exponent) <= MAX_EXPONENT) return { ...term, exponent }
    throw new LimitExceeded({
      message: `A unit's power can be at most ${MAX_EXPONENT}.`,
      suggestion: "Convert the unit alone, and raise that factor to the power.",
      position: spanOf(at),
    })
  })

const exponentOf = (token: Token): number => {
  const digits = token.text
    .normalize("NFKC")
    .replace("−", "-")
    .replace(/[\^*()]/g, "")
    .trim()
  if (/^[-+]?\d+$/.test(digits)) return Number(digits)
  throw new SyntaxError({
    message: "A unit's power must be a whole number.",
    suggestion: "Use calculate, whose units may have fractional powers.",
    position: spanOf(token),
  })
}

const numberOf = (token: Token): Rational => {
  const scanned = scanFigure(token.text)
  const value = scanned && scanned.shows !== "," ? valueOf(settled(scanned, ".")) : undefined
  if (value?.isZero() === false) return value
  throw new InvalidNumber({
    message: `${quote(token.text)} cannot be part of a unit.`,
    suggestion: "Use a plain number above zero, as in L/100km.",
    position: spanOf(token),
  })
}

class Parser {
  private index = 0
  private readonly tokens: ReadonlyArray<Token>

  constructor(private readonly text: string) {
    this.tokens = tokenize(text)
  }

  private get token(): Token {
    return this.tokens[this.index] ?? { kind: "end", text: "", start: this.text.length, end: this.text.length }
  }

  private get word(): string {
    return this.token.text.toLowerCase()
  }

  private take(): Token {
    const { token } = this
    this.index++
    return token
  }

  private unmatched(bracket: Token): UnmatchedParen {
    const { length } = this.text
    return new UnmatchedParen({
      message: "This bracket has no partner.",
      // To remove the bracket of W/(m*K would move the kelvin above the line.
      suggestion:
        bracket.text === "("
          ? `Close it where the group ends: ${corrected(this.text, { start: length, end: length }, ")")}.`
          : `Add its partner, or remove it: ${corrected(this.text, bracket, "")}.`,
      position: spanOf(bracket),
    })
  }

  /** An unknown word, with the next one if the first only qualifies it, as in "imperial galon". */
  private phraseAround({ start, end, text }: Token): Span {
    return { start, end: /^(us|uk|imperial|metric)$/i.test(text) && this.token.kind === "word" ? this.token.end : end }
  }

  whole(): Term[] {
    const terms = this.quotient()
    if (this.token.kind !== "end") throw this.unmatched(this.token)
    return terms
  }

  private quotient(): Term[] {
    const terms = DIVIDES.has(this.word) ? [] : this.product()
    let hasDivided = false
    while (this.word === "*" || DIVIDES.has(this.word)) {
      const operator = this.take()
      const divides = operator.text !== "*"
      const next = this.product(divides)
      if (!divides && hasDivided && next.some(({ of }) => !(of instanceof Rational))) {
        note("a/b*c was read as (a/b)*c. To divide by both, write a/(b*c).")
      }
      hasDivided ||= divides
      terms.push(...raised(next, divides ? -1 : 1, operator))
    }
    return terms
  }

  private product(isDivisor = false): Term[] {
    const terms = this.power()
    while (!["", "*", ")"].includes(this.word) && !DIVIDES.has(this.word)) {
      if (this.word === "·" || this.word === "⋅") this.take()
      if (isDivisor && terms.some(({ of }) => !(of instanceof Rational))) note("a/b c was read as a/(b*c).")
      terms.push(...this.power())
    }
    return terms
  }

  private power(): Term[] {
    const before = BEFORE.get(this.word)
    if (before !== undefined) {
      const word = this.take()
      return raised(this.power(), before, word)
    }
    const terms = this.atom()
    const after = this.token.kind === "power" ? exponentOf(this.token) : AFTER.get(this.word)
    return after === undefined ? terms : raised(terms, after, this.take())
  }

  private atom(): Term[] {
    const token = this.take()
    const { kind, text, start, end } = token
    const of = kind === "number" ? numberOf(token) : token.unit
    if (of) return [{ text, of, exponent: 1, start, end }]
    if (text === "(") {
      const terms = this.quotient()
      if (this.take().text !== ")") throw this.unmatched(token)
      return terms
    }
    if (kind === "word") throw unknownUnit(this.text, this.phraseAround(token))
    throw new SyntaxError({
      message: `Expected a unit, not ${kind === "end" ? "the end of the text" : quote(text)}.`,
      suggestion: "Write a unit such as km, km/h, m^2 or W/(m*K).",
      position: { start, end },
    })
  }
}

/** A definition from the table. */
export const parseDefinition = (text: string): Term[] => new Parser(text).whole()

/** A caller's unit. */
export const parseUnit = (text: string): Term[] => {
  if (text.length > MAX_LENGTH) {
    throw new LimitExceeded({
      message: `A unit can be at most ${MAX_LENGTH} characters long.`,
      suggestion: "Send only the unit, such as km/h.",
    })
  }
  spend(CHARACTER_COST * text.length)
  return parseDefinition(text)
}
