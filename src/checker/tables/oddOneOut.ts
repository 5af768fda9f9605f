/** A relation that holds in the other rows of a table is expected of the odd one out. The same goes for its columns. */
import { groupBy } from "effect/Array"
import { spend } from "../../budget/index.js"
import type { Figure } from "../find/Figure.js"
import type { Table } from "../find/tables.js"
import type { Account } from "../judge/Account.js"
import { constant, type Derivation, ZERO } from "../relations/Derivation.js"
import { type Fit, fitOf, isMoment, likenessOf } from "../relations/evidence.js"
import { isSummary, playOf } from "./columns.js"
import { type Formula, formulasFor, type Line, LONGEST_RUN } from "./formulas.js"

type Result = {
  readonly index: number
  readonly figure: Figure
  readonly derivation: Derivation
  readonly scale: string
  readonly fit?: Fit | undefined
}

/** What a line that fails takes from a formula's bits, and how many it needs to confirm a line and to flag one. */
const [FAILURE, CONFIRMS, FLAGS] = [2, 3, 6]

/** What must be alike in two lines for one formula to hold in both: their units, and a sign that changes the sense. */
const scaleOf = (figure: Figure, figures: ReadonlyArray<Figure>, { step, value }: Derivation): string => {
  const markOf = ({ unit, size, kind, currency = "" }: Figure): string => {
    if (unit) return ` ${size / figure.size}`
    if (kind === "%") return step?.[0] === "div" ? kind : ""
    return figure.currency && currency !== figure.currency ? currency : ""
  }
  // A change from a loss is written with either sign, and a refund among sales with a minus.
  const isTurned = step?.[0] === "div" ? step[2].value < 0 : step?.[0] === "mul" && figure.value < 0 && value > 0
  return figures.reduce((all, x) => all + markOf(x), isTurned ? "-" : "")
}

/** The formula's result in each line, and its bits. It is dropped as soon as it fails in most. */
const tested = (
  [apply, cost, places, fitted]: Formula,
  place: number,
  lines: ReadonlyArray<Line>,
  account: Account,
) => {
  const [results, values] = [[] as Result[], [] as number[]]
  let [bits, failures] = [-cost, 0]
  for (let index = 0, line; (line = lines[index]); index++) {
    spend(1_000 + 500 * places.length)
    const figure = line[place]
    const last = results.at(-1)
    const cells = places.map((other) => (other < 0 ? lines[index - 1]?.[-1 - other] : line[other]))
    const figures = cells.filter((cell) => cell !== undefined)
    // In a running balance an empty cell is nothing, and a line may go on from what the one before should have been.
    const isRunning = cells.length === 3 && (places[0] ?? 0) < 0 && cells[0] !== undefined && figures.length === 2
    if (!figure || isMoment(figure) || figures.some(isMoment) || (figures.length < cells.length && !isRunning)) continue
    const outcome = (isCorrection: boolean): Result => {
      const termOf = (x: Figure): Derivation =>
        isCorrection && x === last?.figure && !last.fit ? last.derivation : account.operand(x, isCorrection)
      const plain = apply(...cells.map((cell) => (cell ? termOf(cell) : ZERO)))
      // A heading may hold the percent sign.
      const isPercent = figure.kind === "" && plain.step?.[0] === "div" && Math.abs(figure.value / plain.value) > 30
      const derivation = isPercent ? plain.times(constant(100)) : plain
      // A small number with decimals is no count, and its rounding moves a quotient most.
      const loose = figures.reduce(
        (all, x) => all + (x.step < 1 ? x.step / 2 : playOf([x])) / Math.abs(x.value || 1),
        0,
      )
      const play = plain.isSum
        ? playOf(figures)
        : plain.step?.[0] === "div"
          ? Math.min(loose, 0.01) * Math.abs(figure.value)
          : 0
      const scale = scaleOf(figure, figures, plain) + (isPercent ? "%" : "")
      return { index, figure, derivation, scale, fit: fitOf(figure, derivation.value, derivation.slack, { play }) }
    }
    const shown = outcome(false)
    const mended =
      !shown.fit && figures.some((x) => account.corrections.has(x) || x === last?.figure) ? outcome(true) : shown
    const { fit, derivation } = mended.fit ? mended : shown
    if (!Number.isFinite(derivation.value)) continue
    results.push(mended.fit ? mended : shown)
    if (fit) {
      // A figure that is much like all its operands, or like that of another line, is easy to hit by chance.
      const apart = (x: number): number => Math.abs(x / figure.value - 1)
      const nearest = Math.min(...values.slice(-8).map(apart), Math.max(...figures.map(({ value }) => apart(value))))
      if (line !== fitted) bits += Math.max(0, fit.bits - 2 + Math.min(0, Math.log2(4 * nearest))) || 0
      values.push(figure.value)
    } else if (!isSummary(figure) && !figure.cues.has("remarked")) [bits, failures] = [bits - FAILURE, failures + 1]
    if (failures >= 3 && 2 * failures > results.length) return { results, bits: -Infinity, failures }
  }
  return { results, bits, failures }
}

/** A quick look, which most formulas fail: whether it comes near the figure of one line, or a hundredth of it. */
const comesNear = (formula: Formula, place: number, lines: Array<Derivation | undefined>[], index: number): boolean => {
  spend(200 * formula[2].length)
  const terms = formula[2].map((other) => (other < 0 ? lines[index - 1]?.[-1 - other] : lines[index]?.[other]) ?? ZERO)
  const ratio = formula[0](...terms).value / (lines[index]?.[place]?.value ?? NaN)
  return Math.abs(ratio - 1) < 0.1 || Math.abs(ratio - 0.01) < 0.001
}

function* judgeLines(lines: ReadonlyArray<Line>, table: Table | undefined, account: Account): Generator<number> {
  const [found, first] = [[] as Array<readonly [number, Formula]>, lines.slice(0, 12)]
  const operands = first.map((line) => line.map((figure) => figure && account.operand(figure)))
  for (const place of new Set(lines.flatMap((line) => line.flatMap((figure, place) => (figure ? place : []))))) {
    let [best, most]: [Formula | undefined, number] = [undefined, -5]
    const samples = first.flatMap((line, index) => (line[place] ? index : [])).slice(0, 4)
    for (const formula of formulasFor(place, lines, account)) {
      if (!samples.some((index) => comesNear(formula, place, operands, index))) continue
      const { bits, failures } = tested(formula, place, first, account)
      if (bits - FAILURE * failures > most) [best, most] = [formula, bits - FAILURE * failures]
    }
    if (best) found.push([place, best])
    yield lines[0]?.[place]?.start ?? 0
  }
  // a × b = c is also found as c ÷ b = a. The likelier of the two stands.
  const taken = new Set<string>()
  for (const [place, formula] of found.sort(([, a], [, b]) => a[1] - b[1])) {
    const key = [...new Set([place, ...formula[2].map((other) => (other < 0 ? -1 - other : other))])].sort().join()
    const { results, bits, failures } = tested(formula, place, lines, account)
    const weight = bits + (!table ? -4 : table.isNamed[place] ? 2 : 0)
    if (taken.has(key) || weight < CONFIRMS - FAILURE) continue
    taken.add(key)
    // The formulas work on bare numbers, so they say nothing of a line in kilograms among lines in grams.
    const [usual = []] = Object.values(groupBy(results, ({ scale }) => scale)).sort((a, b) => b.length - a.length)
    for (const { figure, derivation, fit, index } of usual.filter(({ figure }) => !account.states.has(figure))) {
      const row = table?.rows[index]
      // A relation that runs backwards would blame an input for a wrong result.
      const mayBlame =
        !figure.cues.has("remarked") &&
        (figure.role === "cell" || index < lines.length - 1) &&
        (formula[2].every((other) => other < place) || (row && derivation.step?.[0] === "div")) &&
        (row || !figure.cues.has("sum"))
      const isOdd =
        !fit &&
        mayBlame &&
        failures <= Math.max(1, results.length / 4) &&
        weight + Math.max(-2, likenessOf(figure, derivation)) >= FLAGS
      // A total is judged with the column above it, where this is one more relation.
      if (isSummary(figure) && (isOdd || (fit && weight >= CONFIRMS))) account.expected.set(figure, derivation)
      else if (fit?.confirms && weight >= CONFIRMS) account.confirm(figure, derivation)
      else if (isOdd) account.flag(figure, derivation, row)
      const all = fit ? [figure, ...derivation.figures] : []
      for (const one of all) account.agreeing.set(one, all)
    }
  }
}

/** It yields how far it has come wherever it may pause. */
export function* judgeTable(table: Table, account: Account): Generator<number> {
  const rows = table.rows.map(({ entries }) => entries)
  if (rows.length > 1) yield* judgeLines(rows, table, account)
  if (rows.length > LONGEST_RUN) return
  const columns = table.isNamed.map((_, column) => rows.map((row) => row[column])).filter((line) => line.some(Boolean))
  if (columns.length > 1) yield* judgeLines(columns, undefined, account)
}
