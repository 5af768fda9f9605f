/** The first two stages of an expression in one of the three dialects. */
import type * as Effect from "effect/Effect"
import { type Ledger, stage } from "../budget/index.js"
import { type ParseError, parseErrors, type TokenizeError, tokenizeErrors } from "../errors/index.js"
import { lex, type Notation } from "../syntax/dialects/DialectLexer.js"
import { buildTree } from "../syntax/dialects/DialectParser.js"
import type { DialectName, Expression, Tokens, Usage } from "../syntax/dialects/dialects.js"
import { guarded } from "./guards/dialects.js"
import { withSoundRewrites } from "./soundRewrites.js"

/** Tokens to a tree that has passed the guards. Throws a `ParseError`. */
export const treeOf = (tokens: Tokens, usage?: Usage): Expression => guarded(buildTree(tokens, usage), usage)

const rereading = (usage?: Usage) => (text: string, dialect: DialectName) => treeOf(lex(text, dialect, usage), usage)

/** The first stage: text to tokens. Pass one `ledger` through all the stages to share a budget and collect notes. */
export const tokenize = (text: string, dialect: DialectName, ledger?: Ledger): Effect.Effect<Tokens, TokenizeError> =>
  stage(tokenizeErrors, ledger, () => withSoundRewrites(() => lex(text, dialect), dialect, rereading()))

/** The second stage: tokens to a tree. */
export const parse = (tokens: Tokens, ledger?: Ledger): Effect.Effect<Expression, ParseError> =>
  stage(parseErrors, ledger, () => withSoundRewrites(() => treeOf(tokens), tokens.dialect, rereading()))

/** Both stages, for code that is already inside one. Throws their errors. */
export const readExpression = (text: string, dialect: DialectName, usage?: Usage, notation?: Notation): Expression =>
  withSoundRewrites(() => treeOf(lex(text, dialect, usage, notation), usage), dialect, rereading(usage))
