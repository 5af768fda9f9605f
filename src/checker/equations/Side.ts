/** A run of arithmetic, read by the worksheet's parser once its words are taken out. */
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import { exactValue } from "../../text/index.js"
import type { DecimalMark } from "../../text/index.js"
import { syntax } from "../../errors/raise.js"
import { Cursor } from "../../syntax/Cursor.js"
import { Expressions } from "../../syntax/expressions.js"
import { lexSheet } from "../../syntax/lexer.js"
import type { Node } from "../../syntax/tree.js"
import type { Passage } from "../find/Passage.js"
import { type Amount, exactly } from "../judge/Amount.js"
import { evaluate, isFunction, type Reading } from "../judge/evaluate.js"
import { type Custom, type Measure, measureOf, sizeOf } from "../read/Measure.js"
import { readShown, type Shown } from "../read/Shown.js"
import type { Piece } from "./pieces.js"
import { labelOf, loneFigure, type Run, type Term, termsIn } from "./runs.js"

export interface Way extends Pick<Reading, "percent" | "isSchool"> {
  /** The sizes of units. Without them, units are only labels. */
  readonly sizes?: Custom | undefined
}

const SIDE_COST = 4_000

const unreadable = (at: Span): Error => syntax("This is not one expression.", "Work it out with calculate.", at)

const isWhole = (term: Term | undefined): boolean => term?.atoms.length === 1 && /^\d+$/.test(term.atoms[0]?.text ?? "")

/** Whether the term at `index` is the 3 of a 3/4 that is one number, as in `6 ÷ 3/4` and `3/4 cup`. */
const startsFraction = (terms: ReadonlyArray<Term>, index: number): boolean => {
  const [above, below, next] = terms.slice(index, index + 3)
  const isTight = (term: Term | undefined, signs: string): boolean =>
    term?.operator?.isSpaced === false && signs.includes(term.operator.text) && term.atoms[0]?.isSpaced === false
  const isRaised = above?.operator?.text === "^" || next?.operator?.text === "^"
  return (
    isWhole(above) &&
    isWhole(below) &&
    above?.label.length === 0 &&
    isTight(below, "/") &&
    !isTight(above, "/") &&
    !isRaised
  )
}

export class Side {
  /** The one number that it is, if it is no calculation. */
  readonly lone: Shown | undefined
  readonly figures: Shown[] = []
  /** Its expression in the worksheet's language. */
  source = ""
  /** Figures by where they start in `source`, and labels by where their operands end. */
  private readonly placed = new Map<number, Shown>()
  private readonly labels = new Map<number, string>()
  private units: Map<number, Measure | undefined> | undefined
  private readonly tree: Node

  constructor(
    readonly run: Run,
    private readonly passage: Passage,
    private readonly mark: DecimalMark,
  ) {
    spend(SIDE_COST)
    const lone = loneFigure(run)
    this.lone = lone && this.shown(lone)
    this.write(run)
    const cursor = new Cursor(lexSheet(this.source), isFunction)
    cursor.index++
    this.tree = new Expressions(cursor).expression()
    if (cursor.peek().kind !== "end") throw unreadable(run)
  }

  private shown(span: Span): Shown {
    const figure = readShown(this.passage.text.slice(span.start, span.end), this.mark)
    if (figure === undefined) throw unreadable(span)
    return figure
  }

  private write({ terms }: Run): void {
    let closes = -1
    for (const [index, term] of terms.entries()) {
      spend(300)
      if (term.operator) this.source += ` ${term.operator.text} `
      if (index > closes && startsFraction(terms, index)) [this.source, closes] = [`${this.source}(`, index + 1]
      for (const [place, atom] of term.atoms.entries()) this.writeAtom(atom, term, term.atoms[place - 1])
      if (index === closes) this.source += ")"
      if (term.label.length > 0) this.labels.set(this.source.length, labelOf(term))
    }
  }

  private writeAtom(atom: Piece, { groups }: Term, previous: Piece | undefined): void {
    const inner = groups.get(atom)
    if (inner) {
      const brackets = atom.text === "[]" && previous?.text !== "\\sqrt" ? "()" : atom.text
      this.source += brackets.charAt(0)
      this.write(inner)
      this.source += brackets.charAt(1)
    } else if (atom.kind === "figure") {
      const figure = this.shown(atom)
      // The parser needs the digits of \frac12 and 2\frac{1}{2}. Of any other number it needs only the place.
      const isPlain = /^\d{1,9}$/.test(atom.text)
      if (!isPlain || !previous?.text.endsWith("frac")) this.placed.set(this.source.length, figure)
      this.figures.push(figure)
      this.source += (isPlain ? atom.text : "0.5") + (figure.isPercent ? "%" : "")
    } else if (atom.kind === "constant") this.source += atom.text === "e" ? "{e}" : "{π}"
    else this.source += atom.text + (atom.text.startsWith("\\") ? " " : "")
  }

  /** The units after its operands. They are read on first use. */
  get measures(): ReadonlyMap<number, Measure | undefined> {
    return (this.units ??= new Map(Array.from(this.labels, ([end, label]) => [end, measureOf(label)])))
  }

  /** The words after the last operand. */
  get label(): string {
    const last = termsIn(this.run).findLast(({ label }) => label.length > 0)
    return last && (this.lone !== undefined || last === this.run.terms.at(-1)) ? labelOf(last) : ""
  }

  /** `amountOf` says how exact each figure is. */
  value(amountOf: (figure: Shown) => Amount, { percent, isSchool, sizes }: Way): Amount {
    return evaluate(this.tree, {
      percent,
      isSchool,
      number: ({ start, literal }) => {
        const figure = this.placed.get(start)
        return figure ? amountOf(figure) : exactly(exactValue(literal))
      },
      unit:
        sizes &&
        ((end) => {
          const measure = this.measures.get(end)
          return measure && sizeOf(measure, sizes)
        }),
    })
  }
}

export const hasPercent = ({ source }: Side): boolean => source.includes("%")
