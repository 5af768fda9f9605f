/** Brackets, and what to say of those that do not match. */
import * as Errors from "../errors/index.js"
import { corrected, say, type Span, spanOf } from "../errors/index.js"

export const CLOSERS: ReadonlyMap<string, string> = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }))

export const isCloser = (text: string): boolean => text === ")" || text === "]" || text === "}"

export const unclosed = (
  { text }: { readonly text: string },
  open: Span,
  closer: string,
  end: Span,
): Errors.UnmatchedParen =>
  new Errors.UnmatchedParen({
    message: say("unclosed"),
    suggestion: `Add the missing ${closer} where the group ends: ${corrected(text, end, closer)}.`,
    position: spanOf(open),
  })

export const unopened = ({ text }: { readonly text: string }, close: Span): Errors.UnmatchedParen =>
  new Errors.UnmatchedParen({
    message: say("unopened"),
    suggestion: `Add the opening bracket, or remove this one: ${corrected(text, close, "")}.`,
    position: spanOf(close),
  })

export const tooDeep = (at: Span): Errors.LimitExceeded =>
  new Errors.LimitExceeded({
    message: `The expression is nested more than ${Errors.limits.nesting} deep.`,
    suggestion: "Remove brackets that are not needed, or calculate an inner part first.",
    position: spanOf(at),
  })
