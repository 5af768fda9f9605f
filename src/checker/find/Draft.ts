import { spend } from "../../budget/index.js"
import { grouped, LimitExceeded, limits, type Span } from "../../errors/index.js"
import type { DecimalMark } from "../../text/index.js"
import { type Measure, measureOf } from "../read/Measure.js"
import { HEDGE } from "./cues.js"

const HEDGED_FIGURE = new RegExp(String.raw`${HEDGE}[*\\\p{Sc}]{0,4}(\d[\d.,]{1,24})`, "gu")

/** The first index at which `holds` is true, in items that are in its order. */
export const firstWhere = <A>(items: ReadonlyArray<A>, holds: (item: A) => boolean): number => {
  let [low, high] = [0, items.length]
  for (let middle = high >> 1; low < high; middle = (low + high) >> 1)
    [low, high] = holds(items[middle] as A) ? [low, middle] : [middle + 1, high]
  return low
}

/** A text that is being checked, and what is known of it as a whole. It lasts for one call. */
export class Draft {
  /** The decimal mark that most of its numbers show. */
  readonly mark: DecimalMark
  /** The digits of each result that is rounded. Where it is used again, it is not exact. */
  readonly rounded = new Set<bigint>()
  /** The last year that was named, which is that of a date with none. */
  year = 2001
  /** How many sentences with figures have been read. */
  sentence = 0
  private readonly lineStarts: number[]
  private readonly measures = new Map<string, Measure | undefined>()

  constructor(readonly text: string) {
    const message = `The text has ${grouped(text.length)} characters; the limit is ${grouped(limits.textBytes)}.`
    if (text.length > limits.textBytes)
      throw new LimitExceeded({ message, suggestion: "Send it in parts of at most 1 MiB." })
    spend(20 * text.length)
    const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0
    const commas = count(/(?<![\d,([{])\d{1,3}(?:,|\{,\})\d\d?(?![\d,)\]}])|\d\.\d{3} ?€/g)
    this.mark = commas > count(/\d\.\d\d?(?![\d.])|\d,\d{3}[,.]\d/g) ? "," : "."
    for (const [, digits = ""] of text.matchAll(HEDGED_FIGURE)) this.rounded.add(BigInt(digits.replace(/\D/g, "")))
    this.lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]
  }

  /** The line that holds a place, from 1. */
  lineAt(index: number): number {
    return firstWhere(this.lineStarts, (start) => start > index)
  }

  spanOfLine(line: number): Span {
    return { start: this.lineStarts[line - 1] ?? 0, end: (this.lineStarts[line] ?? this.text.length + 1) - 1 }
  }

  /** The unit that some words start with. */
  measure(words = ""): Measure | undefined {
    if (!this.measures.has(words)) this.measures.set(words, measureOf(words))
    return this.measures.get(words)
  }
}
