import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import type { Claim } from "../Claim.js"
import type { Draft } from "./Draft.js"
import { formulasIn } from "./formulas.js"
import { BREAK, type Edit, markupIn } from "./markup.js"

/** The work of making a passage and of searching it for every kind of claim. */
const PASSAGE_COST = 4_000
const CHARACTER_COST = 120

/** A paragraph or a table's cell as a reader sees it, with the way back to the text as sent. */
export class Passage implements Span {
  /** Without Markdown's marks and LaTeX's delimiters. */
  readonly text: string
  /** The parts of `text` that are LaTeX, in order. */
  readonly formulas: ReadonlyArray<Span>
  /** For each character of `text`, where it starts in the passage as sent. None if the two are the same. */
  private readonly origins: Int32Array | undefined
  private asProse: string | undefined

  constructor(
    readonly draft: Draft,
    readonly start: number,
    readonly end: number,
    /** Whether it is set as code. Its figures are accounted for, but none is called wrong. */
    readonly isCode = false,
  ) {
    spend(PASSAGE_COST + CHARACTER_COST * (end - start))
    const source = draft.text.slice(start, end)
    const formulas = formulasIn(source)
    const delimiters: Edit[] = []
    let prose = ""
    for (const { start, end, delimiter, isDisplayed } of formulas) {
      const text = isDisplayed ? BREAK : ""
      delimiters.push({ start, end: start + delimiter, text }, { start: end - delimiter, end, text })
      prose += source.slice(prose.length, start) + "…".repeat(end - start)
    }
    const edits = [...delimiters, ...(isCode ? [] : markupIn(prose + source.slice(prose.length)))].sort(
      (a, b) => a.start - b.start,
    )
    const origins = edits.length === 0 ? undefined : new Int32Array(source.length + edits.length)
    const placed = new Map<Edit | undefined, number>()
    let [text, read] = ["", 0]
    const append = (part: string, origin: number): void => {
      for (let index = 0; origins && index < part.length; index++) origins[text.length + index] = origin + index
      text += part
    }
    for (const edit of edits) {
      if (edit.start < read) continue
      append(source.slice(read, edit.start), read)
      placed.set(edit, text.length)
      append(edit.text, edit.start)
      read = edit.end
    }
    append(source.slice(read), read)
    this.text = text
    this.origins = origins
    this.formulas = formulas.map((_, index) => ({
      start: placed.get(delimiters[2 * index]) ?? 0,
      end: placed.get(delimiters[2 * index + 1]) ?? 0,
    }))
  }

  /** `text`, with a plain space for each hard space and for each line break inside a sentence. */
  get prose(): string {
    return (this.asProse ??= this.text.replace(
      /[\u00A0\u2009\u202F]|(?=[\r\n])(?<=[^\n]{50}[a-z,%])\r?\n(?=[a-z\d$(])|(?=[\r\n])(?<=[^\n]{50}\d)\r?\n(?=[a-z(])/g,
      (found) => " ".repeat(found.length),
    ))
  }

  /** A span of `text`, which is not empty, as a span of the text as sent. */
  inSource({ start, end }: Span): Span {
    const { origins } = this
    return { start: this.start + (origins?.[start] ?? start), end: this.start + (origins?.[end - 1] ?? end - 1) + 1 }
  }

  /** A claim whose spans are in `text`. */
  claim(position: Span, stated: Span, settle: Claim["settle"]): Claim {
    return { position: this.inSource(position), stated: this.inSource(stated), settle, isCode: this.isCode }
  }

  /** Up to `length` characters that stand before this place. */
  before(index: number, length = 60): string {
    return this.text.slice(Math.max(0, index - length), index)
  }

  after(index: number, length = 60): string {
    return this.text.slice(index, index + length)
  }
}
