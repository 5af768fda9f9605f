/** A rewrite is offered only if it parses. */
import { aside } from "../budget/index.js"
import { amend, amending, type CalculatorError, calculatorErrors, isOneOf } from "../errors/index.js"
import { type DialectName, dialects } from "../syntax/dialects/dialects.js"

/** The whole expressions that a suggestion offers. One that is cut short has an ellipsis, and cannot be tried. */
const rewritesIn = (suggestion: string): string[] =>
  Array.from(suggestion.matchAll(/`([^`]*)`/g), ([, rewrite = ""]) => rewrite).filter(
    (rewrite) => !rewrite.includes("…"),
  )

/** Whether `read` succeeds, or fails only as `AmbiguousInput`, which the writer can settle in a second retry. */
export const parses = (read: () => unknown): boolean => {
  try {
    aside(read)
    return true
  } catch (thrown) {
    if (isOneOf(calculatorErrors, thrown)) return thrown._tag === "AmbiguousInput"
    throw thrown
  }
}

type Reread = (text: string, dialect: DialectName) => unknown

const isSound = ({ _tag, suggestion, raised }: CalculatorError, dialect: DialectName, reread: Reread): boolean => {
  const names = Object.keys(dialects) as DialectName[]
  const parsesIn = (name: DialectName, text: string): boolean => parses(() => reread(text, name))
  const rewrites = rewritesIn(suggestion)
  // The readings of an ambiguous input are its explanation, so they stay if any tool can take one of them.
  if (_tag === "AmbiguousInput")
    return rewrites.length === 0 || rewrites.some((rewrite) => names.some((name) => parsesIn(name, rewrite)))
  const target = names.find((name) => dialects[name].tool === raised.fix?.tool) ?? dialect
  return rewrites.every((rewrite) => parsesIn(target, rewrite))
}

const OTHERWISE =
  "Correct the marked text, and send one expression of numbers, operators and matched brackets. " +
  "For variables, units, LaTeX and spreadsheet functions, use calculate."

/** Runs `read`. If its error offers a rewrite that does not parse, general advice takes that one's place. */
export const withSoundRewrites = <A>(read: () => A, dialect: DialectName, reread: Reread): A => {
  try {
    return read()
  } catch (thrown) {
    if (!isOneOf(calculatorErrors, thrown) || isSound(thrown, dialect, reread)) throw thrown
    throw amend(thrown, { suggestion: OTHERWISE, fix: undefined })
  }
}

/** A guess at what a line of a sheet should have been ends its suggestion, after a colon. One that is cut short has an ellipsis, and cannot be tried. */
const GUESS = /: `([^`…]*)`\.$/

/** Runs `read`. If its error ends in a guess that `reread` refuses, the advice before the guess stands alone. */
export const withSoundGuess = <A>(read: () => A, reread: (text: string) => unknown): A =>
  amending(({ suggestion }) => {
    const guess = GUESS.exec(suggestion)?.[1]
    return guess === undefined || parses(() => reread(guess)) ? {} : { suggestion: suggestion.replace(GUESS, ".") }
  }, read)
