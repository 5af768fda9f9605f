/** The three dialects of expression, as tables. Nothing else in their lexer or parser asks which it is reading. */
import { type Span, spanOf, UnsupportedOperation } from "../../errors/index.js"
import { levels, type Operators, ROOTS, SIGNS } from "../operators.js"
import type { Token } from "../tokens.js"
import type { Node } from "../tree.js"
import { type Named, programmerFunctions, scientificNames } from "./names.js"

export type DialectName = "basic" | "programmer" | "scientific"

export interface Dialect extends Operators {
  readonly tool: string
  readonly functions: ReadonlyMap<string, Named<string>>
  readonly constants: ReadonlyMap<string, Named<string>>
  /** Whether values are integers, as in C: no fractions, literals may have suffixes, and a comparison is a number. */
  readonly integers: boolean
}

/** What an argument is known to hold. It settles some spellings that are ambiguous in a bare expression. */
export type Usage = "money" | "rate"

/** A tokenized expression. The last token is the end. */
export interface Tokens {
  readonly text: string
  readonly dialect: DialectName
  readonly tokens: ReadonlyArray<Token>
}

/** A parsed expression. */
export interface Expression {
  readonly text: string
  readonly dialect: DialectName
  readonly root: Node
}

const PRODUCTS = "* ×:* / ÷:/ // % mod:%"

const basic: Dialect = {
  tool: "basic_calculate",
  infix: levels("< <= > >= == !=", "+ -", `${PRODUCTS} of:*`),
  powers: new Set(["^", "**"]),
  prefix: SIGNS,
  postfix: new Map([["%", "%"]]),
  functions: new Map(),
  constants: new Map(),
  integers: false,
}

export const dialects: Readonly<Record<DialectName, Dialect>> = {
  basic,
  scientific: {
    ...basic,
    ...scientificNames,
    tool: "scientific_calculator",
    prefix: new Map([...SIGNS, ...ROOTS]),
    postfix: new Map([
      ...basic.postfix,
      ["!", "!"],
      ...["°", "deg", "degree", "degrees"].map((word) => [word, "°"] as const),
      ...["rad", "radian", "radians"].map((word) => [word, "rad"] as const),
    ]),
  },
  programmer: {
    tool: "programmer_calculate",
    infix: levels("||", "&&", "|", "^:xor xor", "&", "== !=", "< <= > >=", "<< >> >>>", "+ -", PRODUCTS),
    powers: new Set(["**"]),
    prefix: new Map([...SIGNS, ["~", "~"], ["!", "not"]]),
    postfix: new Map(),
    functions: programmerFunctions,
    constants: new Map(),
    integers: true,
  },
}

/** The first dialect, simplest first, of which `has` holds. */
export const dialectWith = (has: (dialect: Dialect) => boolean): Dialect | undefined =>
  Object.values(dialects).find(has)

/** The error for something that `owner` has and `dialect` does not. */
export const belongsTo = (owner: Dialect, dialect: Dialect, what: string, at: Span): UnsupportedOperation =>
  new UnsupportedOperation({
    message: `${what} is not part of ${dialect.tool}.`,
    suggestion: `Send the same expression to ${owner.tool}.`,
    fix: { tool: owner.tool },
    position: spanOf(at),
  })
