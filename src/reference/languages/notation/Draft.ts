/** A field's text while it is being rewritten, piece by piece. Every position stays one in the text as typed. */
import type { Span } from "../../../errors/index.js"
import { fold } from "../../../text/index.js"

/** A piece of the typed text, and what the calculator gets in its place. */
export interface Edit extends Span {
  readonly text: string
  /** What to tell the person about it. A `tidying` changes no meaning, and is not worth telling. */
  readonly reason?: "decimalComma" | "decimalPoint" | "thousands" | "separator" | "date" | "tidying"
}

/** A piece with two sensible readings, each spelled so that it has only that one, or with one that is unlikely. */
export class Doubt extends Error {
  constructor(
    readonly span: Span,
    readonly readings: readonly [string, string?],
  ) {
    super(`Readings: ${readings.join(" or ")}`)
  }
}

export const spanOf = ({ 0: text, index }: RegExpExecArray): Span => ({ start: index, end: index + text.length })

/** Stands in for each character that has been dealt with, so that no later rule matches it. */
const DONE = "\0"

export class Draft {
  private readonly made: Edit[] = []
  /** The text in plain characters, less what has been dealt with. */
  plain: string

  constructor(readonly typed: string) {
    this.plain = fold(typed)
  }

  /** Records an edit of a piece that no later rule can match. */
  edit(span: Span, text: string, reason?: Edit["reason"]): void {
    this.made.push({ ...span, text, ...(reason && { reason }) })
  }

  /** Leaves every match as it was typed. */
  keep(pattern: RegExp): void {
    this.plain = this.plain.replace(pattern, (match) => DONE.repeat(match.length))
  }

  /** Rewrites each match for which `by` gives a text. Later rules see zeros where that is a number. */
  rewrite(pattern: RegExp, by: (match: RegExpExecArray) => string | undefined, reason?: Edit["reason"]): void {
    let [plain, from] = ["", 0]
    for (const match of this.plain.matchAll(pattern)) {
      const text = by(match)
      if (text === undefined) continue
      const span = spanOf(match)
      this.edit(span, text, reason)
      plain += this.plain.slice(from, span.start) + (/^[\d.]+$/.test(text) ? "0" : DONE).repeat(match[0].length)
      from = span.end
    }
    this.plain = plain + this.plain.slice(from)
  }

  /** The few characters before a place, and after one. */
  before(index: number): string {
    return this.plain.slice(Math.max(0, index - 40), index)
  }

  after(index: number): string {
    return this.plain.slice(index, index + 40)
  }

  get edits(): ReadonlyArray<Edit> {
    return this.made.sort((a, b) => a.start - b.start)
  }

  get text(): string {
    let from = 0
    const pieces = this.edits.map(({ start, end, text }) => {
      const kept = this.typed.slice(from, start)
      from = end
      return kept + text
    })
    return pieces.join("") + this.typed.slice(from)
  }
}

/** Each of the spellings, which are split by spaces and have _ for a space, with what it means. */
export const glossary = (meanings: Readonly<Record<string, string>>): ReadonlyMap<string, string> =>
  new Map(
    Object.entries(meanings).flatMap(([meaning, spellings]) =>
      spellings.split(/\s+/).map((spelling) => [spelling.replaceAll("_", " ").toLowerCase(), meaning] as const),
    ),
  )

/** The source of a pattern for any of these spellings, the longest first. */
export const anyOf = (spellings: Iterable<string>): string =>
  `(?:${[...spellings]
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replaceAll(".", "\\."))
    .join("|")})`

/** Comments, strings, hex, LaTeX's spacing and times with seconds: their points and commas have no language. */
export const FIXED: RegExp =
  /#.*|\/\*[^]{0,500}?\*\/|(?<=^|\n) *\/\/.*|(?<![\d\p{L}])(?:["“„][^"“”\n]{0,500}["“”]|'[^'\n]{0,500}')|\b0[xob]\w+|\\[,;]|\d\d?:\d\d:\d\d\.\d+/giu
