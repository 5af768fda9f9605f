import type * as Effect from "effect/Effect"
import { type Ledger, stage } from "../budget/index.js"
import { type ParseError, parseErrors, type TokenizeError, tokenizeErrors } from "../errors/index.js"
import type { Usage } from "./dialects.js"
import { lex, type Notation } from "./lexer.js"
import { buildTree } from "./parser.js"
import { withSoundRewrites } from "./rewrites.js"
import type { DialectName, Expression, Tokens } from "./syntax.js"

export { fold } from "../text/index.js"
export type { Notation }
export { CAST, isConditional } from "./casts.js"
export { dialects, type Usage } from "./dialects.js"
export * from "./names.js"
export type * from "./syntax.js"
export { isComparison, spanOf, ungrouped, unsigned } from "./syntax.js"

/** The first stage: text to tokens. Pass one `ledger` through all the stages to share a budget and collect notes. */
export const tokenize = (text: string, dialect: DialectName, ledger?: Ledger): Effect.Effect<Tokens, TokenizeError> =>
  stage(tokenizeErrors, ledger, () => withSoundRewrites(() => lex(text, dialect), dialect))

/** The second stage: tokens to a tree. */
export const parse = (tokens: Tokens, ledger?: Ledger): Effect.Effect<Expression, ParseError> =>
  stage(parseErrors, ledger, () => withSoundRewrites(() => buildTree(tokens), tokens.dialect))

/** Both stages, for code that is already inside one. Throws their errors. */
export const readExpression = (text: string, dialect: DialectName, usage?: Usage, notation?: Notation): Expression =>
  withSoundRewrites(() => buildTree(lex(text, dialect, usage, notation), usage), dialect, usage)
