/** What the figures above one in a table or a list come to. */
import { spend } from "../../budget/index.js"
import type { Figure } from "../find/Figure.js"
import type { Row } from "../find/tables.js"
import { type Derivation, mean, ONE, sum } from "../relations/Derivation.js"
import { fitOf } from "../relations/evidence.js"
import type { Trial } from "../relations/Trial.js"

export type Place = { readonly rows: ReadonlyArray<Row>; readonly row: number; readonly column: number }

/** How far above a total its rows are looked for, and among how many its parts and its deductions are. */
const [MOST_ROWS, FEW_ROWS] = [2_000, 14]

export const isSummary = ({ cues }: Figure): boolean => cues.has("sum") || cues.has("rest") || cues.has("mean")

/** A whole number in a table may be rounded, as sales in thousands are, unless it is as small as a count. */
export const playOf = (figures: ReadonlyArray<Figure>): number =>
  figures.reduce((play, { step, value, kind }) => play + (kind === "" && Math.abs(value) < 20 ? 0 : step / 2), 0)

const isDeduction = ({ value, cues }: Figure): boolean => value > 0 && (cues.has("deducted") || cues.has("down"))

export const proposeTotals = (trial: Trial, { rows, row: index, column }: Place): void => {
  const [{ figure: target, account }, row] = [trial, rows[index] as Row]
  const [{ cues, kind }, isLast] = [target, index === rows.length - 1]
  // A total may also stand above its rows.
  const others =
    index === 0 && cues.has("sum")
      ? rows.slice(1, MOST_ROWS)
      : rows.slice(Math.max(0, index - (isSummary(target) || isLast ? MOST_ROWS : FEW_ROWS)), index)
  /** The figures of a column that no total in between stands for. */
  const openIn = (place: number): Figure[] => {
    spend(100 * others.length)
    return others.flatMap(({ entries }) => entries[place] ?? []).filter((figure) => !account.absorbed.has(figure))
  }
  const termOf = (x: Figure, isCorrection = false): Derivation => {
    const term = account.operand(x, 0, isCorrection)
    return x.unit && x.kind !== kind && x.dimension.equals(target.dimension) ? term.scaled(x.size / target.size) : term
  }
  const figures = openIn(column)
  if (figures.length < 2) return
  const beside =
    isSummary(target) || isLast
      ? [...row.entries.slice(0, FEW_ROWS).entries()].filter(([place]) => place !== column)
      : []
  // That another column adds up shows that no row is missing. The total of rates or balances is of the size of its rows.
  const addsUp = (total: Figure, parts: Figure[]): boolean =>
    account.totals.has(total) ||
    (parts.length > 1 && !!fitOf(total, sum(parts.map((x) => account.operand(x))).value, playOf(parts)))
  const isAmongRows =
    cues.has("sum") &&
    figures.every((x) => x.value > 0 && !isDeduction(x)) &&
    figures.some((x) => x.value >= target.value && !account.totals.has(x))
  const isBorneOut = beside.some(([place, total]) => total && addsUp(total, openIn(place)))
  const support = isBorneOut && isSummary(target) ? 3 : 0
  // A last row that nothing calls a total is one more row of data, unless another of its columns adds up.
  const isData = !isSummary(target) && !isBorneOut && beside.filter(([, total]) => total).length > 1
  const named = isSummary(target)
    ? kind === "" && figures.length < 3
      ? 0.5
      : 2.5
    : cues.has("result") && isLast
      ? 2
      : -2
  const isSure =
    !isAmongRows &&
    !isData &&
    index > 0 &&
    index <= MOST_ROWS &&
    !others.some(({ unread }) => unread.has(column)) &&
    !cues.has("adjusted")
  const isAlike = (x: Figure): boolean =>
    (!x.cues.has("sum") || account.totals.has(x)) &&
    (x.kind === kind
      ? !x.period || x.period === target.period
      : x.kind + kind !== "%" && (!x.kind || !kind || x.dimension.equals(target.dimension)))
  for (const [start, head] of figures.slice(0, -1).entries()) {
    if (start > 0 && start < figures.length - FEW_ROWS) continue
    const run = figures.slice(start)
    spend(3_000 * run.length)
    const isSection = start === 0 || account.totals.has(figures[start - 1] as Figure) || account.totals.has(head)
    const [cost, plain] = [isSection ? 0 : 2.5, { isFinal: true, play: playOf(run), row }]
    const told = isSure && isSection && run.every(isAlike) ? (row.isPlainTotal ? 3.2 : named) + support : undefined
    for (const isCorrection of run.some((x) => account.corrections.has(x)) ? [false, true] : [false]) {
      const [terms, claim] = [run.map((x) => termOf(x, isCorrection)), isCorrection ? plain : { ...plain, told }]
      /** A percentage among amounts is of what stands above it. */
      const total = (isTakenOff: (figure: Figure) => boolean): Derivation =>
        terms.reduce((all, term, place) => {
          const amount = term.kind === "%" && kind !== "%" ? all.times(term) : term
          return isTakenOff(run[place] as Figure) && term.value > 0 ? all.minus(amount) : all.plus(amount)
        })
      const isSigned = cues.has("rest") && run.some(({ value }) => value < 0)
      const [added, summing] = [
        total(() => false),
        cues.has("sum") || isSigned ? 0 : cues.has("mean") ? 4 : isLast ? 0.5 : 3,
      ]
      // Shares that are each rounded still make up the whole.
      trial.offer(kind === "%" ? added.with({ slack: plain.play }) : added, cost + summing, { ...claim, isWhole: true })
      if (run.slice(1).some(isDeduction)) trial.offer(total(isDeduction), cost + Math.min(summing, 1), claim)
      trial.offer(total(Boolean), cost + (cues.has("rest") ? 0.5 : 3.5), claim)
      trial.offer(mean(terms), cost + (cues.has("mean") ? 0 : 7), claim)
      // Any row may be one that is taken off, or all from it on, and a price may stand above its count.
      for (const one of run.length <= FEW_ROWS && (isSummary(target) || isLast) ? run.slice(1) : []) {
        spend(400 * run.length)
        for (const x of [total((x) => x === one || isDeduction(x)), total((x) => x.index >= one.index)])
          trial.offer(x, cost + 4, plain)
      }
      if (run.length <= 3)
        trial.offer(
          terms.reduce((all, term) => all.times(term)),
          cost + 3,
          plain,
        )
    }
  }
  const open = others.filter(({ entries }) => entries[column] && !account.absorbed.has(entries[column]))
  // The rows may be weighted by another column, as prices are by quantities.
  for (const weights of beside.map(([place]) =>
    open.flatMap(({ entries }) => entries[place] ?? []).map((x) => account.operand(x)),
  )) {
    if (weights.length !== figures.length) continue
    const weighted = sum(figures.map((x, place) => termOf(x).times(weights[place] ?? ONE)))
    for (const x of [weighted, weighted.over(sum(weights))]) trial.offer(x, 3, { isFinal: true })
  }
}
