/**
 * A value with its units, such as `5 ft 11 1/2 in * 2`, as a sum of parts. Amounts side by side are one quantity, and
 * bind tighter than `*` and `/`, which bind tighter than `+`.
 */
import {
  amending,
  corrected,
  InvalidArgument,
  LimitExceeded,
  say,
  type Span,
  SyntaxError,
  UnmatchedParen,
} from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import { MAX_LENGTH, type Part, parseUnit, type Side, spanOf } from "./parse.js"
import { dividedBy, times } from "./parts.js"
import * as Syntax from "./valueSyntax.js"

const MAX_PARTS = 64

class Reader {
  private index = 0

  constructor(
    private readonly text: string,
    private readonly argument: string,
    private readonly readNumber: (text: string) => Rational,
  ) {}

  private peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.index
    return pattern.exec(this.text)?.[0]
  }

  private take(pattern: RegExp): string | undefined {
    const match = this.peek(pattern)
    this.index += match?.length ?? 0
    return match
  }

  /** Reads from `start` to here, so that an error's position is in the whole text. */
  private since<A>(start: number, read: (text: string) => A): A {
    return amending(
      ({ position }) => ({ position: position && spanOf(position, start) }),
      () => read(this.text.slice(start, this.index)),
    )
  }

  private rest(): Span {
    return { start: this.index, end: this.text.length }
  }

  whole(): Part[] {
    const parts = this.sum()
    if (this.peek(Syntax.END) === undefined) {
      throw new SyntaxError({
        message: "Expected *, / or + here.",
        suggestion: "Write each number and then its unit, as in `5 ft 6 in * 2`. For a formula, use calculate.",
        position: this.rest(),
      })
    }
    return parts
  }

  private sum(): Part[] {
    const parts = this.product()
    while (this.take(Syntax.PLUS) !== undefined) parts.push(...this.product())
    return parts
  }

  private product(): Part[] {
    const start = this.index
    let parts = this.factor(false)
    while (this.peek(Syntax.OPERATOR) !== undefined || this.peek(Syntax.TAIL) !== undefined) {
      const operator = this.take(Syntax.OPERATOR)
      const divides = operator?.includes("/") === true
      const next = operator === undefined ? [{ amount: Rational.ONE, unit: this.tail() }] : this.factor(divides)
      const whole = { text: this.text.slice(start, this.index), start }
      parts = divides ? dividedBy(parts, next, whole) : times(parts, next, whole)
      if (parts.length > MAX_PARTS) {
        throw new LimitExceeded({ message: "This value has too many parts.", suggestion: "Use calculate for it." })
      }
    }
    return parts
  }

  private tail(): Side {
    this.take(/\s*\*/y)
    return this.unit([], true)
  }

  private factor(isDivisor: boolean): Part[] {
    if (this.take(Syntax.OPEN) === undefined) return this.quantity(isDivisor)
    const position = { start: this.index - 1, end: this.index }
    const parts = this.sum()
    if (this.take(Syntax.CLOSE) !== undefined) return parts
    throw new UnmatchedParen({ message: "This bracket has no partner.", suggestion: "Close it.", position })
  }

  /** The sign of the first amount covers the rest: -5 ft 6 in is -5.5 ft. */
  private quantity(isDivisor: boolean): Part[] {
    const isNegative = this.peek(/\s*-/y) !== undefined
    const parts: Part[] = []
    for (
      let joint: RegExp | undefined = Syntax.JOINT;
      joint;
      joint = this.take(joint) === undefined ? undefined : joint
    ) {
      const start = this.index
      const amount = this.number()
      const position = { start, end: this.index }
      joint = this.peek(/\s/y) === undefined ? Syntax.TIGHT_JOINT : Syntax.JOINT
      const isMixed = parts.length > 0 && parts.every(({ unit }) => unit.terms.length === 1)
      const tails =
        isMixed || this.peek(Syntax.TAIL) !== undefined ? [Syntax.TAIL] : isDivisor ? [Syntax.SPACED_TAIL] : []
      const unit = this.unit([joint, ...tails], false)
      const isAlone = parts.length === 0 && (start > 0 || this.peek(Syntax.END) === undefined)
      if (unit.terms.length === 0 && !isAlone) {
        throw new InvalidArgument({
          message: say("noUnit"),
          suggestion: parts.length > 0 ? "Add its unit, as in `5 ft 11 in`." : "Say which unit it is in, as in `5 ft`.",
          position,
        })
      }
      if (unit.terms.some(({ of }) => of instanceof Rational) && this.peek(joint) !== undefined) {
        throw new SyntaxError({
          message: "It is not clear how much of this is the divisor.",
          suggestion: "Put a space on each side of the operator, as in `100 mi / 1 h 30 min`.",
          position: this.rest(),
        })
      }
      parts.push({ amount: isNegative && parts.length > 0 ? amount.neg() : amount, unit })
    }
    return parts
  }

  private noNumber(): SyntaxError {
    return new SyntaxError({
      message: "Expected a number before the unit.",
      suggestion: "Write each number and then its unit, as in `5 ft 11 in`. For a formula, use calculate.",
      position: this.rest(),
    })
  }

  private number(): Rational {
    const start = this.index
    const end = Syntax.endOfNumber(this.text, start)
    if (end === undefined) throw this.noNumber()
    this.index = end
    // A rewrite of the number alone would lose its unit.
    const inWhole = (_: string, rewrite: string): string => corrected(this.text, { start, end: this.index }, rewrite)
    return amending(
      ({ suggestion }) => ({ suggestion: suggestion.replace(/`([^`]*)`/g, inWhole) }),
      () => this.since(start, (text) => this.readNumber(Syntax.unhyphenated(text))),
    )
  }

  /** The text up to the next operator or one of `stops`, outside its own brackets. */
  private unit(stops: ReadonlyArray<RegExp>, isNeeded: boolean): Side {
    const start = this.index
    const ends = [Syntax.OPERATOR, Syntax.PLUS, Syntax.CLOSE, ...stops]
    for (let depth = 0; this.peek(Syntax.END) === undefined; this.index++) {
      if (depth === 0 && ends.some((end) => this.peek(end) !== undefined)) break
      depth += Number(this.text[this.index] === "(") - Number(this.text[this.index] === ")")
    }
    const terms = this.index === start && !isNeeded ? [] : this.since(start, parseUnit)
    return { text: this.text.slice(start, this.index), terms, argument: this.argument, start }
  }
}

/** `argument` is the caller's name for the text, for use in suggestions. */
export const parseValue = (text: string, argument: string, readNumber: (text: string) => Rational): Part[] => {
  if (text.length > MAX_LENGTH) {
    throw new LimitExceeded({
      message: `A value with its units can be at most ${MAX_LENGTH} characters long.`,
      suggestion: "Send one number and one unit, or use calculate for a longer sum.",
    })
  }
  return new Reader(text, argument, readNumber).whole()
}
