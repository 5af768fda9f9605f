/** The last stage: what the statements gave, as the lines, notes and result of a reply. */
import type { Mutable } from "effect/Types"
import { charging, Ledger, type Note } from "../../budget/index.js"
import { REPLY_BYTES } from "../../budget/replySize.js"
import {
  amending,
  asNotes,
  calculatorErrors,
  clip,
  grouped,
  isOneOf,
  say,
  type Sentence,
  type Span,
  spanOf,
  syntax,
} from "../../errors/index.js"
import { shortFraction } from "../../numeric/index.js"
import type { Node, Statement } from "../../syntax/tree.js"
import { childrenOf } from "../../syntax/walk.js"
import { Doubt, Printer, type Value, withUnit } from "../../values/index.js"
import { sheetLimits } from "../limits.js"
import type { Held, Outcome } from "../run/evaluate.js"
import type { SheetAnswer, SheetDetails } from "../Worksheet.js"
import { hidesItsKind, inOneUnit } from "./baseUnit.js"
import { fitLines } from "./fit.js"
import type { Layouts } from "./Layouts.js"
import type { Row } from "./Row.js"

const LONGEST_SOURCE = 40
const LONGEST_VALUE = 1_500
/** The lines have whatever the result leaves of a reply. */
const RESULT_BYTES = REPLY_BYTES / 2
const RESULT_VALUES = 1_000
const MOST_NOTES = 12
/** A fraction with more than 12 digits above or below the line tells a reader nothing. */
const FRACTION_BITS = 41
/** The work of printing one line. A line that needs more is no reason to refuse the sheet. */
const LINE_WORK = 40_000_000

const cutFrom = (count: number, { values }: Printer): string =>
  count > Math.max(1, values) ? ` (the first ${grouped(values)} of ${grouped(count)} values)` : ""

/** The place of the value in `rate = 6.5%`. */
const inputOf = (statement: Statement): Span | undefined => {
  if (statement.kind !== "assign" || statement.targets.length > 1 || statement.targets[0]?.kind !== "name")
    return undefined
  const isStated = (node: Node): boolean =>
    node.kind !== "name" && node.kind !== "call" && childrenOf(node).every(isStated)
  return isStated(statement.value) ? spanOf(statement.value) : undefined
}

export class Report {
  private readonly wholeLines: string[] = []
  /** The parts of each line: its values, and what it printed. */
  private readonly parts: Array<readonly [values: string[], output: string[]]> = []
  private readonly notes: Note[] = []
  /** Notes that say why a value is not exact or not proven, which no others may crowd out. */
  private readonly warnings: Note[] = []
  private last: { readonly held: Held; readonly statement: Span } | undefined
  /** Lines are printed on an allowance of their own, so that they leave most of the call's work to the statements. */
  private readonly printing = new Ledger(sheetLimits.stretch)

  constructor(
    private readonly text: string,
    private readonly precision: number | undefined,
    private readonly call: Ledger,
    private readonly outcomes: ReadonlyArray<Outcome>,
  ) {}

  /** The lines so far, for an error. */
  lines(): ReadonlyArray<string> {
    this.addAll()
    return fitLines(this.wholeLines)
  }

  /** The same lines as data. */
  rows(layouts: Layouts): Row[] {
    this.addAll()
    return this.outcomes.map(({ statement, shown, printCount }, index) => {
      const [texts, printed] = this.parts[index] ?? [[], []]
      return {
        span: spanOf(statement),
        input: inputOf(statement),
        isBlock: "otherwise" in statement,
        values: shown
          .slice(0, texts.length)
          .map((one, place) => ({ name: one.name, text: texts[place] ?? "", layout: layouts.of(one) })),
        hasMore: shown.length > texts.length,
        plot: layouts.plotOf(statement),
        printed,
        printCount,
      }
    })
  }

  keepNotes(placedNotes: ReadonlyArray<Note>, fallback?: Span, areWarnings = false): void {
    const notes = areWarnings ? this.warnings : this.notes
    for (const { sentence, said, span } of placedNotes) {
      const isNew = ![...this.notes, ...this.warnings].some((other) => other.sentence === sentence)
      if (isNew && notes.length < MOST_NOTES) notes.push({ sentence, said, span: span ?? fallback })
    }
  }

  private addAll(): void {
    for (const outcome of this.outcomes.slice(this.wholeLines.length)) this.add(outcome)
  }

  private add({ statement, shown, printed, printCount, last, doubt, notes }: Outcome): void {
    this.keepNotes(notes, statement, doubt !== Doubt.none)
    if (last) this.last = { held: { value: last, doubt }, statement }
    const texts: string[] = []
    let line = ""
    for (const one of shown) {
      const hasRoom = texts.length < sheetLimits.lineNames
      if (hasRoom) texts.push(this.shown(one, one.count, statement))
      line += (line && ", ") + (hasRoom ? `${one.name ?? this.label(statement)} = ${texts.at(-1) ?? ""}` : "…")
    }
    const output = printed.map((values) => values.map((value) => this.said({ value, doubt }, statement)).join(" "))
    this.parts.push([texts, output])
    if (printCount > 0) {
      const more = printCount > printed.length ? [`… (${grouped(printCount)} in all)`] : []
      line += `${line && ", "}printed: ${[...output, ...more].join(" | ")}`
    }
    this.wholeLines.push(line || this.idle(statement))
  }

  /** A value that was handed to `print`. */
  private said(held: Held, statement: Span): string {
    const { value } = held
    if (value.kind === "text") return clip(value.text, LONGEST_VALUE)
    return this.shown(held, 1, statement) + ((value.count?.() ?? 1) > sheetLimits.lineValues ? "…" : "")
  }

  /** A statement's own text, on one line. */
  private label({ start, end }: Span): string {
    const source = this.text.slice(start, end).replace(/#.*|^=/g, "")
    return clip(source.replace(/\s{2,}|[^\S ]/g, " ").trim(), LONGEST_SOURCE)
  }

  private idle(statement: Statement): string {
    if (statement.kind === "import") return `${this.label(statement)} is done`
    if (statement.kind !== "formula" && statement.kind !== "def") return `${this.label(statement)} gave no value`
    return `${statement.name.text}(${statement.parameters.map(({ text }) => text).join(", ")}) is defined`
  }

  private written(value: Value, doubt: number, count: number): string {
    const { precision } = this
    const printer = new Printer({
      precision,
      doubt,
      isResult: false,
      values: sheetLimits.lineValues,
      bytes: LONGEST_VALUE,
    })
    const shown = value.show(printer)
    return (shown.exact ? "" : "≈") + clip(withUnit(shown), LONGEST_VALUE) + cutFrom(count, printer)
  }

  private shown({ value, doubt }: Held, count: number, statement: Span): string {
    const ledger = this.printing.child(LINE_WORK)
    const before = this.printing.work
    try {
      const line = charging(ledger, () => this.written(value, doubt, count))
      this.keepNotes(ledger.placedNotes, statement, ledger.guessed)
      if (!hidesItsKind(value)) return line
      return charging(this.printing.child(LINE_WORK), () => {
        const simpler = inOneUnit(value)
        return simpler ? `${line} (${this.written(simpler, doubt, count)})` : line
      })
    } catch (thrown) {
      if (isOneOf(calculatorErrors, thrown)) return "(too hard to print here)"
      throw thrown
    } finally {
      this.call.work -= Math.max(0, before) - Math.max(0, this.printing.work)
    }
  }

  /** The notes in the order of the text, each with its line. */
  private sentences(): Sentence[] {
    return [...this.notes, ...this.warnings]
      .sort((a, b) => (a.span?.start ?? -1) - (b.span?.start ?? -1))
      .map(({ said, span }) =>
        span ? say("onLine", this.text.slice(0, span.start).split(/\r\n?|\n/).length, said) : said,
      )
  }

  /** Throws if the last value cannot be printed. */
  answer(): SheetAnswer {
    this.addAll()
    if (this.last === undefined) {
      throw syntax("The sheet works out no value.", "End it with an expression, such as a call of its function.", {
        start: 0,
        end: this.text.length,
      })
    }
    const { held, statement } = this.last
    const { value, doubt } = held
    const ledger = this.call.child(sheetLimits.stretch)
    const printer = new Printer({
      precision: this.precision,
      doubt,
      isResult: true,
      values: RESULT_VALUES,
      bytes: RESULT_BYTES,
    })
    const { shown, count } = amending(
      ({ argument }) => (argument === undefined ? { position: spanOf(statement) } : {}),
      () => charging(ledger, () => ({ shown: value.show(printer), count: value.count?.() ?? 1 })),
    )
    const { isTextCut } = printer
    const { apart, unit, within } = shown
    const text = apart?.value ?? shown.text
    const exact = shown.exact && !isTextCut
    this.keepNotes(ledger.placedNotes, statement, true)
    const cut = (sentence: string, span?: Span): number => this.warnings.push({ sentence, said: sentence, span })
    if (cutFrom(count, printer) !== "")
      cut(`The result is cut${cutFrom(count, printer)}. For the others, end with a slice.`, statement)
    if (isTextCut) cut("The result's text is too long for a reply, and is cut at the ellipsis.", statement)
    const lines = fitLines(this.wholeLines, text)
    if (lines !== this.wholeLines)
      cut(`A reply holds ${REPLY_BYTES / 1000} KB, so the longest lines are left out. To see one, end with its name.`)
    const isFraction = !exact && doubt === Doubt.none && value.kind === "quantity" && value.marks?.split === undefined
    const rational = isFraction ? value.fraction : undefined
    const fraction = rational && rational.bits < FRACTION_BITS ? shortFraction(rational) : undefined
    const proven = (doubt & (Doubt.estimated | Doubt.unproven)) === 0 && !ledger.guessed
    const details: Mutable<SheetDetails> = unit === "" ? { exact, proven, lines } : { unit, exact, proven, lines }
    if (apart) details.uncertainty = apart.uncertainty
    if (fraction !== undefined) details.fraction = fraction
    if (within !== undefined) details.within = within
    if (this.notes.length + this.warnings.length > 0) details.notes = asNotes(this.sentences())
    return { result: text, details }
  }
}
