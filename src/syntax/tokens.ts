/** What the lexer gives the parser. Plain text and LaTeX give the same tokens, with spans in the text as sent. */
import type { Span } from "../errors/index.js"
import type { Literal } from "../text/index.js"

export type TokenKind =
  | "number"
  | "name"
  /** A word that is an operator where it stands, such as `mod` after a value. */
  | "keyword"
  /** A name in an equation, in its own case. */
  | "unknown"
  | "symbol"
  | "string"
  | "date"
  | "currency"
  | "superscript"
  /** A LaTeX command that takes arguments. */
  | "command"
  /** A line break or a semicolon between two statements. */
  | "break"
  | "end"

export interface Token extends Span {
  readonly kind: TokenKind
  /** Its plain spelling. For a line break, the indentation of the next line after "\n". */
  readonly text: string
  /** What stands before it. A line break counts only inside brackets, where it ends nothing. */
  readonly gap: "none" | "space" | "line"
  readonly literal?: Literal | undefined
  /** Set in LaTeX's \text and \mathrm, where a name is a unit and never a variable. */
  readonly upright?: boolean | undefined
}

export interface SheetTokens {
  readonly text: string
  /** The last is the end. */
  readonly tokens: ReadonlyArray<Token>
  /** Whether the text has `def` or `import`. */
  readonly isPython: boolean
}

/** Words that are never names. */
export const RESERVED: ReadonlySet<string> = new Set(["for", "if", "elif", "else", "not", "NOT"])

/** Words that are operators after a value, and names anywhere else. */
// prettier-ignore
export const INFIX_WORDS: ReadonlySet<string> = new Set([
  "to", "and", "or", "mod", "of", "off", "per", "xor", "is", "AND", "OR", "MOD", "XOR",
])

const CLOSING = new Set([")", "]", "}", "%", "!", "°", "⌋", "⌉", '"'])

/** Whether a value can end with this token. */
export const endsValue = (token: Token | undefined): boolean => {
  if (token === undefined || token.kind === "break" || token.kind === "command") return false
  return token.kind === "symbol" ? CLOSING.has(token.text) : token.kind !== "keyword"
}
