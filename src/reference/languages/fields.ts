/** Between a form's fields, as a language writes them, and the notation that the calculators and links use. */
import { clip, limits, type Span } from "../../errors/index.js"
import type { Failure } from "../../tools/envelope.js"
import type { GuidedTool, Locale } from "../../tools/Tool.js"
import { fitsBoth } from "./notation/decimalComma.js"
import { Doubt, Draft, type Edit, FIXED, spanOf } from "./notation/Draft.js"
import { readTerm, refuseOpenDates, WhichDay } from "./notation/everyday.js"
import { notations } from "./notation/index.js"
import { type Field, fieldOf } from "./notation/kinds.js"
import { refuseOddUnits, spellOddUnits } from "./notation/oddUnits.js"
import { inNeutral, listAsTyped, withCommas } from "./notation/writing.js"
import { showDate } from "./show.js"
import { fill, vocabularies } from "./words/index.js"

export interface FieldReading {
  readonly typed: string
  /** In the calculators' notation. */
  readonly text: string
  readonly edits: ReadonlyArray<Edit>
  /** A sentence that says how the field was read, if anything was rewritten. */
  readonly readAs?: string
  /** Why it cannot be read, in the page's language. Its position is in `typed`. */
  readonly error?: Failure["error"]
  /** Each reading that the error offers, with the whole field as it would then be. */
  readonly choices?: ReadonlyArray<readonly [reading: string, typed: string]>
}

export interface FormReading {
  /** For the calculator, and for the answer's address. */
  readonly args: Readonly<Record<string, string>>
  readonly fields: ReadonlyMap<string, FieldReading>
  /** The first field's refusal. If there is one, the calculator must not run. */
  readonly failure?: Failure
}

const MOST_TOLD = 6

const isJson = (text: string): boolean => /^\s*\[[\s[]*"/.test(text)

const drafted = (typed: string, field: Field, locale: Locale): Draft => {
  const [draft, notation] = [new Draft(typed), notations[locale]]
  const { read, decimalMark } = notation
  refuseOpenDates(draft, field, notation, (iso) => showDate(iso, locale))
  if (!isJson(typed)) read?.(draft, field)
  else if (decimalMark === ",") {
    // A JSON list is a program's notation, but a person may have typed 1.250 into it.
    const open = [...typed.matchAll(/[\d.,]+/g)].find(([run]) => fitsBoth(run))
    if (open) throw new Doubt(spanOf(open), [open[0].replace(/[.,]/, ""), `${open[0].replace(",", ".")}0`])
  }
  readTerm(draft, field, notation)
  if (read) refuseOddUnits(draft, field)
  return draft
}

const code = (text: string): string => `\`${clip(text.trim(), 60)}\``

/** A date in words, or in ISO 8601 if it was typed in those words. */
const otherSpelling = (typed: string, read: string, locale: Locale): string => {
  const [iso = read] = /\d{4}-\d\d-\d\d/.exec(read) ?? []
  const inWords = showDate(iso, locale)
  return typed.includes(inWords) ? iso : inWords
}

/** The sentence that tells how the first few pieces were read. */
const told = ({ typed, edits }: Draft, locale: Locale): string | undefined => {
  const { reading } = vocabularies[locale]
  const pieces = new Set<string>()
  for (const { start, end, text, reason } of edits) {
    if (reason === "tidying") continue
    if (pieces.size === MOST_TOLD) return fill(reading.sentence, [[...pieces, "…"].join(reading.between)])
    const piece = typed.slice(start, end)
    const meant = reason === "date" ? otherSpelling(piece, text, locale) : text
    const phrase = reading[reason === undefined || reason === "date" ? "piece" : reason]
    pieces.add(fill(phrase, [code(piece), clip(meant.trim(), 60)]))
  }
  return pieces.size === 0 ? undefined : fill(reading.sentence, [[...pieces].join(reading.between)])
}

export const readField = <R>(tool: GuidedTool<R>, name: string, typed: string, locale: Locale): FieldReading => {
  const field = fieldOf(tool, name)
  const asTyped = { typed, text: typed, edits: [] }
  // The calculator refuses what is too long.
  if (field.kind === "verbatim" || typed.length > limits.textBytes) return asTyped
  try {
    const draft = drafted(typed, field, locale)
    const readAs = told(draft, locale)
    return { typed, text: draft.text, edits: draft.edits, ...(readAs !== undefined && { readAs }) }
  } catch (thrown) {
    if (!(thrown instanceof Doubt)) throw thrown
    const { span, readings } = thrown
    const { reading } = vocabularies[locale]
    const [doubt, choice] = readings.length > 1 ? [reading.doubt, reading.choice] : [reading.oddUnit, reading.spellOut]
    const error = {
      type: "AmbiguousInput",
      message: fill(thrown instanceof WhichDay ? reading.today : doubt, [code(typed.slice(span.start, span.end))]),
      suggestion: fill(
        choice,
        readings.map((one = "") => code(one)),
      ),
      position: span,
      argument: name,
      lang: locale,
    } as const
    const choices = readings.map((one = "") => [one, typed.slice(0, span.start) + one + typed.slice(span.end)] as const)
    return { ...asTyped, error, choices }
  }
}

export const readForm = <R>(
  tool: GuidedTool<R>,
  typed: Readonly<Record<string, string>>,
  locale: Locale,
): FormReading => {
  const fields = Object.entries(typed).map(([name, text]) => [name, readField(tool, name, text, locale)] as const)
  const error = fields.find(([, field]) => field.error)?.[1].error
  return {
    args: Object.fromEntries(fields.map(([name, { text }]) => [name, text])),
    fields: new Map(fields),
    ...(error && { failure: { success: false, error } }),
  }
}

/** What two texts in the calculators' notation have in common if they differ only in separators and final zeros. */
const gist = (text: string): string => text.replace(/(?<=\.\d{3})0(?!\d)|\s/g, "").replaceAll(";", ",")

/** An argument from a link or an example, as it goes into the form: `readField` gives its meaning back. */
export const writeField = <R>(tool: GuidedTool<R>, name: string, sent: string, locale: Locale): string => {
  const [field, notation] = [fieldOf(tool, name), notations[locale]]
  const { kind } = field
  if (kind === "verbatim" || kind === "zone" || sent.length > limits.expressionLength) return sent
  const spelled = new Draft(sent)
  spelled.keep(FIXED)
  if (notation.read) spellOddUnits(spelled, field)
  const text = listAsTyped(spelled.text, field)
  if (isJson(text)) return text
  if (kind === "date")
    return text.replace(/(?<!\S)(\d{4})-(\d\d)-(\d\d)(?![^\s,;])/g, (_, ...[year, month, day]: string[]) =>
      notation.writeDate(year ?? "", month ?? "", day ?? ""),
    )
  if (notation.decimalMark === ".") return text
  if (kind === "coordinate") return text.replace(/(?<=\d)\.(?=\d)/g, ",")
  // Where the local spelling would be read another way, or refused, the neutral one is used.
  const [local, neutral] = [withCommas(text, field, notation), inNeutral(text, field, notation)]
  const [back, meant] = [local, neutral].map((typed) => readField(tool, name, typed, locale))
  return back && meant && !back.error && gist(back.text) === gist(meant.text) ? local : neutral
}

/** Where a span of the text that the calculator got is in the text as typed. It takes in all of a rewritten piece. */
export const typedSpan = ({ edits }: FieldReading, { start, end }: Span): Span => {
  const place = (index: number, side: keyof Span): number => {
    let shift = 0
    for (const edit of edits) {
      if (index + shift <= edit.start) break
      if (index + shift < edit.start + edit.text.length) return edit[side]
      shift += edit.end - edit.start - edit.text.length
    }
    return index + shift
  }
  return { start: place(start, "start"), end: place(end, "end") }
}
