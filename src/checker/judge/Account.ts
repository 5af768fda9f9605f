import type { Span } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import type { Figure } from "../find/Figure.js"
import { Derivation, type Operand } from "../relations/Derivation.js"

/** A claim, its result, and what should stand there or why it could not be checked. */
export type Remark = { readonly position: Span; readonly stated: Span; readonly text: string }

/** What is known so far of each figure and claim. */
export class Account {
  readonly states = new Map<Figure, "confirmed" | "wrong">()
  readonly wrong: Remark[] = []
  readonly unchecked: Remark[] = []
  /** How many claims were found to be right. */
  right = 0
  /** The first figure that the search did not reach. */
  unreached: Figure | undefined
  /** The figures that another was worked out from, and those of them that went into a sum. */
  readonly used = new Set<Figure>()
  readonly summed = new Set<Figure>()
  /** The totals of columns, and the figures above them that they stand for. */
  readonly totals = new Set<Figure>()
  readonly absorbed = new Set<Figure>()
  /** The figures of equations, which only their equation can call wrong. */
  readonly inEquations = new Set<Figure>()
  /** For each figure of a table's relation that holds in its row, as far as they were rounded: all of those figures. */
  readonly agreeing = new Map<Figure, ReadonlyArray<Figure>>()
  /** What the other rows or columns of its table say that a figure is. */
  readonly expected = new Map<Figure, Derivation>()
  /** What a figure that is wrong, or is suspected of it, should be. */
  readonly corrections = new Map<Figure, Pick<Derivation, "value" | "exact" | "figures">>()
  /** The odds that a figure with a correction is wrong. */
  readonly suspicions = new Map<Figure, number>()
  /** The figures that each result was worked out from, and by kind the relation that gave the last result. */
  readonly sources = new Map<Figure, ReadonlyArray<Figure>>()
  readonly habits = new Map<string, string>()
  /** How far a confirmed figure is from the value that it was rounded from. */
  private readonly roundings = new Map<Figure, number>()

  suspicionOf(figure: Figure): number {
    return this.states.get(figure) === "wrong" ? 99 : (this.suspicions.get(figure) ?? 0)
  }

  confirm(figure: Figure, from: Derivation): void {
    this.states.set(figure, "confirmed")
    if (!this.inEquations.has(figure)) this.right++
    // It may as well be a given, and the figures after it the results.
    if (from.figures.some(({ index }) => index > figure.index)) return
    this.roundings.set(figure, Math.min(Math.abs(from.value - figure.value) + from.slack, figure.roughStep))
    this.use(figure, from)
  }

  /** By default the claim runs over those of its figures that are in the same sentence. */
  flag(figure: Figure, from: Derivation, row?: Span, text: string = figure.format(from.exact)): void {
    const near = [figure, ...from.figures.filter(({ sentence }) => sentence === figure.sentence)]
    const [start, end] = [Math.min(...near.map(({ start }) => start)), Math.max(...near.map(({ end }) => end))]
    this.states.set(figure, "wrong")
    this.wrong.push({ position: row ?? { start, end }, stated: figure, text })
    this.corrections.set(figure, from)
    this.use(figure, from)
  }

  use(result: Figure, { figures, isSum, kind }: Derivation): void {
    this.sources.set(result, figures)
    for (const figure of figures) this.used.add(figure)
    for (const figure of figures) if (isSum && figure.kind === kind) this.summed.add(figure)
  }

  /** A figure to work from: as the text has it, or with `isCorrection` as it should be. */
  operand(figure: Figure, isCorrection = false): Operand {
    const { value, step, roughStep, isRounded, cues, kind, size } = figure
    const right = isCorrection ? this.corrections.get(figure) : undefined
    const leaf = { exact: () => right?.exact ?? Real.from(figure.exact), figure, isCorrection: right !== undefined }
    const shown = cues.has("about") ? Math.min(roughStep / 2, Math.abs(value) / 20) : isRounded ? step / 2 : 0
    const slack = right
      ? Math.abs(right.value - Math.round(right.value / step) * step)
      : Math.max(shown, this.roundings.get(figure) ?? 0)
    return new Derivation(right?.value ?? value, slack, kind, size, leaf) as Operand
  }

  /** Figures to work from as the text has them, and then as they should be if that differs. */
  versionsOf(figures: ReadonlyArray<Figure>): Operand[][] {
    const ways = figures.some((x) => this.corrections.has(x)) ? [false, true] : [false]
    return ways.map((isCorrection) => figures.map((x) => this.operand(x, isCorrection)))
  }
}
