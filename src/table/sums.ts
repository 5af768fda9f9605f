/** Finding a total that no label gives away, by its being the sum of the rows next to it. It serves only to refuse. */
import { spend } from "../budget/index.js"
import { type Cell, type DecimalMark, isFigure, roughly, type Row, type Run, valueIn } from "../text/index.js"
import { isFilled } from "./cells.js"

/** The rows from which the kinds of the columns are told. */
export const SAMPLED = 40
/**
 * A match is suspect only if the number's significant digits, as a whole number, are this many times the count of
 * chances to match.
 */
const ODDS = 100

/** The sum of a run's numbers, that of their sizes, and how many are not 0. */
export const sumOfRun = ({ records, column, rest }: Run, mark: DecimalMark): [number, number, number] => {
  let [sum, size, count] = [0, 0, 0]
  for (const record of rest) {
    spend(300)
    const [part = 0] = roughly(valueIn(records, record, column), mark) ?? []
    ;[sum, size, count] = [sum + part, size + Math.abs(part), count + Number(part !== 0)]
  }
  return [sum, size, count]
}

/** A cell's significant digits as a whole number: 19375 for 193.75, and 12 for 1,200. */
const digitsIn = ({ value }: Cell): number => Number(value.replace(/\D/g, "").slice(0, 15).replace(/0+$/, ""))

/**
 * How many chances a number had to match a sum by accident. A sum of mixed signs stays near its parts' values, and so
 * has many.
 */
const triesFor = (own: number, largest: number, count: number): number => (own > largest ? 1 : 10 * count)

const isSame = (sum: number, stated: number, size: number): boolean => Math.abs(sum - stated) <= 1e-12 * size

/** A row's number in one column. */
interface Entry {
  readonly row: Row
  readonly cell: Cell
  readonly amount: number
  /** Whether the row lacks a label that most rows have. */
  readonly isBare: boolean
  /** How many totals were left out above it. */
  readonly section: number
}

/**
 * One in how many numbers would match a sum as this one does. That goes by its digits, unless it repeats a part or is a
 * multiple of one, as 59.97 is of the price 19.99.
 */
const rarityOf = (
  { cell, amount }: Pick<Entry, "cell" | "amount">,
  parts: ReadonlyArray<Pick<Entry, "amount">>,
): number => {
  spend(20 * parts.length)
  return parts.reduce((least, part) => {
    const times = Math.abs(amount / part.amount)
    return times > 0 && isSame(Math.round(times), times, times) ? Math.min(least, Math.round(times)) : least
  }, digitsIn(cell))
}

/** Whether fewer than one number in ten would match these parts as their sum does. */
export const isRareSum = (sum: Cell, parts: ReadonlyArray<Cell>): boolean => {
  const entryOf = (cell: Cell) => ({ cell, amount: (roughly(cell.value, ".") ?? roughly(cell.value, ","))?.[0] ?? 0 })
  return rarityOf(entryOf(sum), parts.map(entryOf)) >= 10
}

/** The first entry that is the sum of all those before it in its section. With `only`, no other is tried. */
const sumFromStart = (entries: ReadonlyArray<Entry>, mark: DecimalMark, only?: Entry): Entry | undefined => {
  let [sum, size, count, largest, sections, isLong] = [0, 0, 0, 0, 0, false]
  let runs: Run[] = []
  let start = 0
  return entries.find((entry, i) => {
    const { cell, amount, isBare, section } = entry
    if (section !== entries[i - 1]?.section) {
      ;[sum, size, count, largest, isLong, runs] = [0, 0, 0, 0, false, []]
      sections++
      start = i
    }
    const own = Math.abs(amount)
    // Runs are long, so they are added up only for a number that stands out from those around it.
    if (
      (only ? entry === only : amount !== 0) &&
      (!isLong || own > 2 * Math.max(largest, Math.abs(entries[i + 1]?.amount ?? 0)))
    ) {
      for (const run of runs.splice(0)) {
        const [total, extent, more] = sumOfRun(run, mark)
        ;[sum, size, count] = [sum + total, size + extent, count + more]
      }
      const isLast = i === entries.length - 1 && !only
      if (count >= (isBare || isLast ? 2 : 3) && isSame(sum, amount, size)) {
        const tries = sections * triesFor(own, largest, count)
        // The last row is where a total is expected.
        const odds = isLast && count > 2 ? ODDS / 10 : ODDS
        if (isBare && own > largest) return true
        if (digitsIn(cell) >= odds * tries && rarityOf(entry, entries.slice(start, i)) >= odds * tries) return true
      }
    }
    ;[sum, size, count, largest] = [sum + amount, size + own, count + Number(own > 0), Math.max(largest, own)]
    if (cell.run) isLong = runs.push(cell.run) > 0
    return false
  })
}

/** The first entry without a label that is the sum of two or more just before it. */
const bareSum = (entries: ReadonlyArray<Entry>): Entry | undefined => {
  const tries = entries.filter(({ isBare }) => isBare).length
  return entries.find(({ cell, amount, isBare }, i) => {
    if (!isBare || digitsIn(cell) < ODDS * tries) return false
    let [sum, size, count, largest] = [0, 0, 0, 0]
    for (let k = i - 1, part = entries[k]; part && !part.isBare && !part.cell.run; part = entries[--k]) {
      ;[sum, size, count] = [sum + part.amount, size + Math.abs(part.amount), count + Number(part.amount !== 0)]
      largest = Math.max(largest, Math.abs(part.amount))
      if (count >= 2 && isSame(sum, amount, size))
        return digitsIn(cell) >= ODDS * tries * triesFor(Math.abs(amount), largest, count)
    }
    return false
  })
}

/**
 * A row of a table with labels that is a sum of other rows, where chance would seldom make it one, and its cell that
 * shows it. `starts` has the places in `rows` that follow a total which was left out.
 */
export const hiddenTotalIn = (
  rows: ReadonlyArray<Row>,
  starts: ReadonlySet<number>,
): Pick<Entry, "row" | "cell"> | undefined => {
  const sample = rows.slice(0, SAMPLED).filter((row) => row.some(isFilled))
  if (sample.length < 3) return undefined
  const columns = Array.from({ length: Math.max(...sample.map(({ length }) => length)) }, (_, j) => j)
  const figures = columns.filter((j) => sample.some((row) => isFigure(row[j]?.value ?? "")))
  const labels = columns.filter(
    (j) => 2 * sample.filter((row) => row[j]?.value && !isFigure(row[j].value)).length > sample.length,
  )
  if (labels.length === 0) return undefined
  const areBare = rows.map((row) => labels.some((j) => !row[j]?.value))
  for (const j of figures.filter((column) => !labels.includes(column))) {
    const hasComma = rows.some((row) => row[j]?.value.includes(","))
    for (const mark of hasComma ? ([".", ","] as const) : (["."] as const)) {
      spend(200 * rows.length)
      let section = 0
      const entries = rows.flatMap((row, i): Entry[] => {
        if (starts.has(i)) section++
        const cell = row[j]
        const [amount = 0] = roughly(cell?.value ?? "", mark) ?? []
        return cell ? [{ row, cell, amount, isBare: areBare[i] === true, section }] : []
      })
      const top = entries.find(({ amount }) => amount !== 0)
      const found =
        sumFromStart(entries, mark) ?? bareSum(entries) ?? (top && sumFromStart(entries.toReversed(), mark, top))
      if (found) return found
    }
  }
  return undefined
}
