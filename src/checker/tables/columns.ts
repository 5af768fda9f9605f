/** What the figures above one in a table or a list come to. */
import { spend } from "../../budget/index.js"
import type { Figure } from "../find/Figure.js"
import type { Row } from "../find/tables.js"
import { type Derivation, mean, ONE, product, sum } from "../relations/Derivation.js"
import { cluesWhere } from "../relations/clues.js"
import { fitOf } from "../relations/evidence.js"
import type { Trial } from "../relations/Trial.js"

export type Place = { readonly rows: ReadonlyArray<Row>; readonly row: number; readonly column: number }

/** How far above a total its rows are looked for, and among how many its parts and its deductions are. */
const [MOST_ROWS, FEW_ROWS] = [2_000, 14]

export const isSummary = ({ cues }: Figure): boolean => cues.has("sum") || cues.has("rest") || cues.has("mean")

/** A whole number in a table may be rounded, as sales in thousands are, unless it is as small as a count. */
export const playOf = (figures: ReadonlyArray<Figure>): number =>
  figures.reduce(
    (play, { step, value, kind }) => play + (Math.abs(value) >= 20 * step ? step / 2 : kind ? step / 4 : 0),
    0,
  )

const isDeduction = ({ value, cues }: Figure): boolean => value > 0 && (cues.has("deducted") || cues.has("down"))

export const proposeTotals = (trial: Trial, { rows, row: index, column }: Place): void => {
  const [{ figure: target, account }, row] = [trial, rows[index] as Row]
  const [{ cues, kind }, isLast] = [target, index === rows.length - 1]
  // A total may also stand above its rows.
  const others =
    index === 0 && cues.has("sum")
      ? rows.slice(1, MOST_ROWS)
      : rows.slice(Math.max(0, index - (isSummary(target) || isLast ? MOST_ROWS : FEW_ROWS)), index)
  const isOpen = (x: Figure): boolean => !account.absorbed.has(x) && (!x.cues.has("within") || !isSummary(target))
  /** The figures of a column that no total in between stands for. */
  const openIn = (place: number): Figure[] => {
    spend(100 * others.length)
    return others.flatMap(({ entries }) => entries[place] ?? []).filter(isOpen)
  }
  const inUnit = (x: Derivation): Derivation =>
    x.leaf?.figure?.unit && x.kind !== kind && x.dimension.equals(target.dimension) ? x.scaled(x.size / target.size) : x
  const figures = openIn(column).filter((x) => x.kind !== "%" || kind === "%" || !account.used.has(x))
  // A row that names a percentage, as a tax does, is of the last total above it.
  const rate = [...trial.near.keys()].find(
    (x) => x.kind === "%" && x.sentence === target.sentence && x.role === "prose",
  )
  const base = figures.findLast((x) => account.totals.has(x))
  if (rate && base && target.role === "cell" && kind !== "%")
    trial.offer("partOfTotal", account.operand(base).times(account.operand(rate)), {
      isSpeltOut: true,
      isBlameless: figures.slice(figures.indexOf(base)).some((x) => x.value < 0 || isDeduction(x)),
    })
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
  // A last row that nothing calls a total is one more row of data, unless another of its columns adds up.
  const isData = !isSummary(target) && !isBorneOut && beside.some(([, total]) => total)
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
    const isBarePair = run.length === 2 && kind === "" && (!row.isPlainTotal || target.value < 100)
    const [{ isPlainTotal }, isRemarked] = [row, run.some((x) => x.cues.has("remarked"))]
    const clues = cluesWhere({ isSection, isBorneOut, isPlainTotal, isLast, isBarePair, isRemarked })
    for (const terms of account.versionsOf(run).map((version) => version.map(inUnit))) {
      const plain = { isFinal: true, play: playOf(run), row, clues, isBlameless: true }
      const claim = { ...plain, isBlameless: !(isSure && isSection && run.every(isAlike)) }
      const named = { ...claim, isSpeltOut: cues.has("sum") && !claim.isBlameless }
      /** A percentage among amounts is of what stands above it. */
      const total = (isTakenOff: (figure: Figure) => boolean): Derivation =>
        terms.reduce((all, term, place) => {
          const amount = term.kind === "%" && kind !== "%" ? all.times(term) : term
          return isTakenOff(run[place] as Figure) && term.value > 0 ? all.minus(amount) : all.plus(amount)
        })
      const added = total(() => false)
      // Shares that are each rounded still make up the whole.
      const isGuess = cues.has("mean") && !cues.has("sum")
      trial.offer("column", kind === "%" ? added.with({ slack: plain.play }) : added, { ...named, whole: run, isGuess })
      if (run.slice(1).some(isDeduction)) trial.offer("netColumn", total(isDeduction), named)
      trial.offer("restOfColumn", total(Boolean), claim)
      if (cues.has("mean")) trial.offer("meanOfColumn", mean(terms), claim)
      // Any row may be one that is taken off, or all from it on, and a price may stand above its count.
      const odd = { ...plain, isGuess: isPlainTotal && !cues.has("rest") }
      for (const one of run.length <= FEW_ROWS && (isSummary(target) || isLast) ? run.slice(1) : []) {
        for (const x of [total((x) => x === one || isDeduction(x)), total((x) => x.index >= one.index)])
          trial.offer("oddColumn", x, odd)
      }
      if (run.length <= 3) trial.offer("oddColumn", product(terms), plain)
    }
  }
  const open = others.filter(({ entries }) => entries[column] && isOpen(entries[column]))
  // The rows may be weighted by another column, as prices are by quantities.
  for (const [place] of beside) {
    const weights = open.flatMap(({ entries }) => entries[place] ?? []).map((x) => account.operand(x))
    if (weights.length !== figures.length) continue
    const weighted = sum(figures.map((x, place) => account.operand(x).times(weights[place] ?? ONE)))
    for (const x of [weighted, weighted.over(sum(weights))])
      trial.offer("oddColumn", x, { isFinal: true, isBlameless: true })
  }
}
