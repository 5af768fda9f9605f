/** A guess at what a line should have been is offered only if it parses. */
import { amending } from "../errors/index.js"
import { parses } from "../parser/rewrites.js"

/** Such a guess ends its suggestion, after a colon. One that is cut short has an ellipsis, and cannot be tried. */
const GUESS = /: `([^`…]*)`\.$/

/** Runs `read`. If its error ends in a guess that `reread` refuses, the advice before the guess stands alone. */
export const withSoundGuess = <A>(read: () => A, reread: (text: string) => unknown): A =>
  amending(({ suggestion }) => {
    const guess = GUESS.exec(suggestion)?.[1]
    return guess === undefined || parses(() => reread(guess)) ? {} : { suggestion: suggestion.replace(GUESS, ".") }
  }, read)
