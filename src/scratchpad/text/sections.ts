/** Finds the section that a marker names. */
import { AmbiguousInput, clip, didYouMean, grouped, InvalidArgument, NotFound, quote } from "../../errors/index.js"
import { listed } from "./excerpts.js"
import { finder } from "./finder.js"
import { Lines } from "./Lines.js"
import { type Heading, headingOf, type Structure, structureOf } from "./structure.js"
import { fold } from "./folding.js"

const argument = "section_marker"

/** The headings with this text in any case. A marker that has its own `#`s names the level too. */
const headingsNamed = (headings: ReadonlyArray<Heading>, marker: string): number[] => {
  const asHeading = headingOf(marker, 0)
  const wanted = fold(asHeading?.text ?? marker)
  const texts = fold(headings.map(({ text }) => text).join("\n")).split("\n")
  return headings
    .filter(({ level }, index) => texts[index] === wanted && level === (asHeading?.level ?? level))
    .map(({ line }) => line)
}

/** The lines that a marker names: those equal to it, or else headings with its text, or else lines that contain it. */
const marked = (lines: Lines, { headings, prose }: Structure, marker: string): number[] => {
  const trimmed = marker.trim()
  const find = finder(trimmed)
  const holding = prose.filter((line) => find(lines.whole(line)) >= 0)
  const exact = holding.filter((line) => lines.at(line) === marker)
  if (exact.length > 0) return exact
  const whole = holding.filter((line) => lines.at(line).trim() === trimmed)
  if (whole.length > 0) return whole
  const named = headingsNamed(headings, trimmed)
  return named.length > 0 ? named : holding
}

const notFound = (lines: Lines, headings: ReadonlyArray<Heading>, marker: string): NotFound => {
  const numbers = headings.map(({ line }) => line)
  const near = headings.slice(0, 1_000).map(({ text }) => clip(text, 80))
  const guess = didYouMean(headingOf(marker, 0)?.text ?? marker, near)
  const bareCr = /\r(?!\n)/.test(lines.text) ? "The pad has CRs without an LF, which do not end a line. " : ""
  return new NotFound({
    message:
      `No line outside code fences matches ${quote(marker)}. ${bareCr}` +
      (numbers.length === 0 ? "The scratchpad has no headings." : `The headings are ${listed(lines, numbers)}.`),
    suggestion: `${guess}Send a heading or a line that is in the pad, or add the section with append-scratchpad.`,
    argument,
  })
}

/** The last non-blank line of the marker's section. Throws unless the marker names exactly one line. */
export const sectionEnd = (lines: Lines, marker: string): number => {
  if (marker.trim() === "") {
    throw new InvalidArgument({ message: `${argument} is blank.`, suggestion: "Send a heading or a line.", argument })
  }
  const structure = structureOf(lines)
  const { headings, rules } = structure
  const found = marked(lines, structure, marker)
  const [start] = found
  if (start === undefined) throw notFound(lines, headings, marker)
  if (found.length > 1) {
    throw new AmbiguousInput({
      message: `${quote(marker)} matches ${grouped(found.length)} lines: ${listed(lines, found)}.`,
      suggestion: "Send a whole line that occurs once, or use the mode insert_at_line with a line_number.",
      argument,
    })
  }
  const depth = headings.find(({ line }) => line === start)?.level ?? Infinity
  const nextHeading = headings.find(({ line, level }) => line > start && level <= depth)?.line ?? Infinity
  const next = Math.min(nextHeading, rules.find((line) => line > start) ?? Infinity)
  return lines.lineOf(lines.text.slice(0, lines.start(next)).trimEnd().length - 1)
}

/** A note if `content` has a heading that the pad has already, since a marker can then name neither. */
export const repeatedHeading = (lines: Lines, content: string): string[] => {
  const added = structureOf(new Lines(content)).headings
  if (added.length === 0) return []
  const existing = new Set(structureOf(lines).headings.map(({ text }) => fold(text)))
  const repeated = added.find(({ text }) => existing.has(fold(text)))
  if (repeated === undefined) return []
  return [
    `The pad already had the heading ${quote(repeated.text)}, and content repeats it. ` +
      "To add to a section, send its new text without the heading.",
  ]
}
