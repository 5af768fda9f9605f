/** Finds the text that `replace_text` names. A writer sends it as it looks, which may not be how it is stored. */
import { AmbiguousInput, grouped, InvalidArgument, NotFound, quote, type Span } from "../../errors/index.js"
import { checkCharacters } from "./checks.js"
import { listed } from "./excerpts.js"
import { finder } from "./finder.js"
import type { Lines } from "./Lines.js"
import { likelyCause, nearestLines } from "./nearest.js"

const argument = "old_text"

/** What can be stored in more than one way: a CRLF, a character with its marks or Hangul jamo, or an unusual character. */
const VARIABLE = /\r\n|\P{Cc}?[\p{M}\u1160-\u11FF]{1,30}|(?![A-Z])\p{Changes_When_NFKC_Casefolded}/gu

/** A line's end with the spaces before it. The look-behind keeps a long run of spaces from being tried at each one. */
const PADDED_END = /(?<![\p{Zs}\t])[\p{Zs}\t]+\r?\n/u

/** A way to normalise text: each match of `pieces` is replaced by its `form`. */
interface Reading {
  readonly pieces: RegExp
  readonly form: (piece: string) => string
}

const composed = (piece: string): string => (piece.endsWith("\n") ? "\n" : piece.normalize("NFC"))

const asWritten: Reading = { pieces: VARIABLE, form: composed }
const asSeen: Reading = {
  pieces: new RegExp(`${PADDED_END.source}|${VARIABLE.source}`, "gu"),
  form: (piece) => composed(piece.replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/\p{Zs}/gu, " ")),
}

const read = (text: string, { pieces, form }: Reading): string => text.replace(pieces, form)

/**
 * The normalised text, with the offsets in the stored text at which each of its units starts and ends, or -1 where none
 * does.
 */
const viewOf = (text: string, reading: Reading) => {
  // Composing can lengthen a text, at most threefold: https://unicode.org/faq/normalization.html
  const [starts, ends] = [new Int32Array(text.length * 3).fill(-1), new Int32Array(text.length * 3).fill(-1)]
  let [stored, length] = [0, 0]
  const copyTo = (offset: number): void => {
    for (; stored < offset; stored++, length++) {
      starts[length] = stored
      ends[length] = stored + 1
    }
  }
  const view = text.replace(reading.pieces, (piece: string, offset: number) => {
    copyTo(offset)
    const form = reading.form(piece)
    stored += piece.length
    if (form === "") return form
    starts[length] = offset
    length += form.length
    ends[length - 1] = stored
    return form
  })
  copyTo(text.length)
  return { view, starts, ends }
}

/** Every place where `wanted` is, overlapping ones too. None parts a letter from its accent, or a CR from its LF. */
const spansOf = (text: string, wanted: string, reading: Reading): Span[] => {
  const needle = read(wanted, reading)
  if (needle === "") return []
  const { view, starts, ends } = viewOf(text, reading)
  const spans: Span[] = []
  const collect = (_: string, from: number, to: number): boolean => {
    const [start = -1, end = -1] = [starts[from], ends[to - 1]]
    if (start >= 0 && end >= 0) spans.push({ start, end })
    return false
  }
  finder(needle, collect)(view)
  return spans
}

const withoutOverlaps = (spans: ReadonlyArray<Span>): Span[] => {
  const kept: Span[] = []
  for (const span of spans) if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span)
  return kept
}

const notFound = (lines: Lines, wanted: string): NotFound => {
  const nearest = nearestLines(lines, wanted)
  return new NotFound({
    message:
      `${quote(wanted)} is not in the scratchpad. ${likelyCause(lines.text, wanted)}` +
      (nearest.length === 0 ? "No line is like it." : `The nearest lines are:\n${nearest.join("\n")}`),
    suggestion: "Send old_text as the pad has it, without line numbers. get-scratchpad gives the text.",
    argument,
  })
}

const ambiguous = (lines: Lines, wanted: string, spans: ReadonlyArray<Span>): AmbiguousInput => {
  const numbers = [...new Set(spans.map(({ start }) => lines.lineOf(start)))]
  return new AmbiguousInput({
    message: `${quote(wanted)} occurs ${grouped(spans.length)} times, in ${listed(lines, numbers)}.`,
    suggestion: "Add the text around it to old_text and content, so that it occurs once, or set replace_all to true.",
    argument,
  })
}

/** The places to replace, in order. Throws if there is none, or if there are several and not all were asked for. */
export const occurrences = (
  lines: Lines,
  wanted: string,
  isAll: boolean,
): { readonly spans: ReadonlyArray<Span>; readonly notes: ReadonlyArray<string> } => {
  checkCharacters(argument, wanted)
  if (wanted === "") {
    throw new InvalidArgument({ message: `${argument} is empty.`, suggestion: "Send the text to replace.", argument })
  }
  const written = spansOf(lines.text, wanted, asWritten)
  // The looser search makes all spaces alike, so it is skipped when `wanted` is nothing but spaces.
  const seen = /\S/.test(read(wanted, asSeen)) ? spansOf(lines.text, wanted, asSeen) : []
  const spans = written.length > 0 ? written : seen
  if (spans.length === 0) throw notFound(lines, wanted)
  if (spans.length > 1 && !isAll) throw ambiguous(lines, wanted, spans)
  const notes: string[] = []
  if (written.length === 0) notes.push("old_text differed from the pad in invisible characters or odd spaces.")
  else if (seen.length > written.length) {
    notes.push("Text that differs from old_text only in invisible characters or odd spaces was left as it is.")
  }
  return { spans: withoutOverlaps(spans), notes }
}
