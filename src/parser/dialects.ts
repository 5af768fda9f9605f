/** The three dialects, as tables. Nothing else in the parser asks which dialect it is reading. */
import { type Span, UnsupportedOperation } from "../errors/index.js"
import * as Names from "./names.js"
import { type BinaryOperator, type DialectName, spanOf } from "./syntax.js"

export interface Infix {
  readonly operator: BinaryOperator
  /** Higher binds tighter. */
  readonly level: number
}

export interface Dialect {
  readonly tool: string
  /** Left-associative operators, by spelling. Power binds tighter than them all, and is in `powers`. */
  readonly infix: ReadonlyMap<string, Infix>
  readonly powers: ReadonlySet<string>
  readonly prefix: ReadonlySet<string>
  readonly postfix: ReadonlySet<string>
  readonly functions: ReadonlyMap<string, Names.Named<Names.FunctionName>>
  readonly constants: ReadonlyMap<string, Names.Named<Names.ConstantName>>
  /** Whether values are integers, as in C: no fractions, literals may have suffixes, and a comparison is a number. */
  readonly integers: boolean
}

/** What an argument is known to hold. It settles some spellings that are ambiguous in a bare expression. */
export type Usage = "money" | "rate"

/** The prefixes that stand for a function. */
export const ROOTS: ReadonlyMap<string, Names.FunctionName> = new Map([
  ["√", "sqrt"],
  ["∛", "cbrt"],
])

const WORDS = new Map<string, BinaryOperator>([
  ["mod", "%"],
  ["of", "*"],
  ["xor", "^"],
])

/** Levels of operators, loosest first. */
const levels = (...rows: string[]): ReadonlyMap<string, Infix> =>
  new Map(
    rows.flatMap((row, level) =>
      row.split(" ").map((text) => [text, { operator: WORDS.get(text) ?? (text as BinaryOperator), level }] as const),
    ),
  )

const basic: Dialect = {
  tool: "basic_calculate",
  infix: levels("< <= > >= == !=", "+ -", "* / // % mod of"),
  powers: new Set(["^", "**"]),
  prefix: new Set(["-", "+"]),
  postfix: new Set(["%"]),
  functions: new Map(),
  constants: new Map(),
  integers: false,
}

export const dialects: Readonly<Record<DialectName, Dialect>> = {
  basic,
  scientific: {
    ...basic,
    tool: "scientific_calculator",
    prefix: new Set(["-", "+", "√", "∛"]),
    postfix: new Set(["%", "!", "°", "deg", "degree", "degrees", "rad", "radian", "radians"]),
    functions: Names.scientificFunctions,
    constants: Names.constants,
  },
  programmer: {
    tool: "programmer_calculate",
    infix: levels("||", "&&", "|", "^ xor", "&", "== !=", "< <= > >=", "<< >> >>>", "+ -", "* / // % mod"),
    powers: new Set(["**"]),
    prefix: new Set(["-", "+", "~", "!"]),
    postfix: new Set(),
    functions: Names.programmerFunctions,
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
