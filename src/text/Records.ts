/**
 * Where the cells of delimited text begin and end, as RFC 4180 has them. It makes no strings, so a column that is never
 * used costs nothing more, and rows of any width keep their own cells.
 */
import { hold, spend } from "../budget/index.js"
import { invalid, InvalidArgument } from "../errors/index.js"

const [LINE_FEED, RETURN, SPACE, QUOTE] = [10, 13, 32, 34]

const unclosed = (start: number): InvalidArgument =>
  invalid(
    "This quote does not close at the end of its cell.",
    'Put quotes around a whole cell or not at all, and write a quote inside one as "".',
    { start, end: start + 1 },
  )

const larger = (numbers: Int32Array): Int32Array => {
  hold(numbers.byteLength)
  const more = new Int32Array(2 * numbers.length)
  more.set(numbers)
  return more
}

/** The place of the quote that closes the one at `start`. */
const closing = (text: string, start: number): number => {
  let end = text.indexOf('"', start + 1)
  while (end >= 0 && text.charCodeAt(end + 1) === QUOTE) end = text.indexOf('"', end + 2)
  if (end < 0) throw unclosed(start)
  return end
}

export class Records {
  readonly length: number
  /** Cell k lies between `bounds[k]` and `bounds[k + 1]`, which are the places of separators and line breaks. */
  private readonly bounds: Int32Array
  /** The first cell of each record. */
  private readonly firsts: Int32Array

  /** Markdown's bars know no quoting. */
  constructor(
    readonly text: string,
    readonly delimiter: string,
  ) {
    spend(4 * text.length)
    const [separator, quote, size] = [delimiter.charCodeAt(0), delimiter === "|" ? -1 : QUOTE, text.length]
    let bounds: Int32Array = new Int32Array(16 + (size >> 3))
    let firsts: Int32Array = new Int32Array(16 + (size >> 5))
    let [cells, records] = [0, 0]
    bounds[0] = -1
    for (let at = 0; at <= size; at++) {
      let code = at < size ? text.charCodeAt(at) : LINE_FEED
      while (code === SPACE) code = ++at < size ? text.charCodeAt(at) : LINE_FEED
      const opening = code === quote ? at : -1
      if (opening >= 0) code = (at = closing(text, at) + 1) < size ? text.charCodeAt(at) : LINE_FEED
      while (code !== separator && code !== LINE_FEED && code !== RETURN) {
        if (opening >= 0 && code > SPACE) throw unclosed(opening)
        code = ++at < size ? text.charCodeAt(at) : LINE_FEED
      }
      if (code === RETURN && text.charCodeAt(at + 1) === LINE_FEED) at++
      if (++cells === bounds.length) bounds = larger(bounds)
      bounds[cells] = at
      if (code === separator) continue
      if (++records === firsts.length) firsts = larger(firsts)
      firsts[records] = cells
    }
    this.length = records
    this.bounds = bounds
    this.firsts = firsts
  }

  widthOf(record: number): number {
    return (this.firsts[record + 1] as number) - (this.firsts[record] as number)
  }

  /** Where a cell ends, with any spaces after it. One that its record is too short for is empty, at that record's end. */
  endOf(record: number, column: number): number {
    const { firsts } = this
    return this.bounds[Math.min((firsts[record] as number) + column + 1, firsts[record + 1] as number)] as number
  }

  startOf(record: number, column: number): number {
    const { firsts, bounds } = this
    const [cell, next] = [(firsts[record] as number) + column, firsts[record + 1] as number]
    return cell < next ? (bounds[cell] as number) + 1 : (bounds[next] as number)
  }

  /** A cell as it was written. */
  sliceOf(record: number, column: number): string {
    return this.text.slice(this.startOf(record, column), this.endOf(record, column))
  }
}
