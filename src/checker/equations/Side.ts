/** One side of an equation, as the worksheet's parser reads its tokens. */
import { spend } from "../../budget/index.js"
import { type Span, syntax } from "../../errors/index.js"
import { vocabulary } from "../../language/index.js"
import type { Real } from "../../numeric/index.js"
import { Cursor } from "../../syntax/Cursor.js"
import { Expressions } from "../../syntax/expressions.js"
import type { Node } from "../../syntax/tree.js"
import type { DecimalMark } from "../../text/index.js"
import type { Passage } from "../find/Passage.js"
import { type Custom, type Measure, sizeOf } from "../read/Measure.js"
import { readShown, type Shown } from "../read/Shown.js"
import { evaluate, type Reading } from "./evaluate.js"
import { type Amount, exactly } from "./precision.js"
import { labelOf, loneFigure, type Run, termsIn } from "./runs.js"
import { tokensOf } from "./tokens.js"

/** Without `sizes`, units are only labels. */
export type Way = Partial<Pick<Reading, "percent" | "isSchool">> & { readonly sizes?: Custom }

const unreadable = (at: Span): never => {
  throw syntax("This is not one expression.", "Work it out with calculate.", at)
}

export class Side {
  /** The one number that it is, if it is no calculation. */
  readonly lone: Shown | undefined
  readonly figures: ReadonlyArray<Shown>
  readonly hasMoney: boolean
  /** Its signs and names, with 0 for each number: "0*(0+0%)". */
  readonly shape: string
  /** The words after the last operand. */
  readonly label: string
  /** The units after its operands, by where those end. */
  readonly measures: ReadonlyMap<number, Measure | undefined>
  /** Its value, with `amountOf` to say how exact each figure is. */
  readonly value: (amountOf: (figure: Shown) => Amount, way?: Way) => Amount

  constructor(
    readonly run: Run,
    { text, draft }: Passage,
    mark: DecimalMark = draft.mark,
  ) {
    spend(4_000)
    const shown = (span: Span): Shown => readShown(text.slice(span.start, span.end), mark) ?? unreadable(span)
    const placed = new Map<number, Shown>()
    const tokens = tokensOf(run, (piece) => placed.set(piece.start, shown(piece)).get(piece.start)?.isPercent === true)
    const cursor = new Cursor({ text, tokens, isPython: false }, vocabulary.isFunction)
    const tree = new Expressions(cursor).expression()
    if (!cursor.atEnd()) unreadable(run)
    const [lone, labelled] = [loneFigure(run), termsIn(run).filter(({ label }) => label.length > 0)]
    const last = labelled.at(-1)
    this.lone = lone && shown(lone)
    this.figures = [...placed.values()]
    this.hasMoney = this.figures.some(({ isMoney }) => isMoney)
    this.shape = tokens
      .map(({ kind, text }) => (kind === "number" ? "0" : kind === "superscript" ? "^0" : text))
      .join("")
    this.label = last && (lone || last === run.terms.at(-1)) ? labelOf(last) : ""
    this.measures = new Map(labelled.map((term) => [term.atoms.at(-1)?.end ?? 0, draft.measure(labelOf(term))]))
    this.value = (amountOf, { percent = "hundredths", isSchool = true, sizes } = {}) => {
      const number = ({ start, end }: Node): Amount | undefined => {
        const figure = end > start ? placed.get(start) : undefined
        return figure && amountOf(figure)
      }
      const unit = (end: number): Real | undefined => sizes && sizeOf(this.measures.get(end), sizes)
      return evaluate(tree, text, { percent, isSchool, number, unit })
    }
  }

  /** Its value with every figure as it stands. */
  get plain(): Amount {
    return this.value(({ value }) => exactly(value))
  }
}
