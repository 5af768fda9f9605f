/**
 * Fisher's exact test of a table larger than 2×2, by Mehta and Patel's network (1983), in whole numbers.
 *
 * A table is filled one column at a time. Its weight is the number of ways to draw each column's cells from what is left
 * of the rows, so its chance is in proportion to that. Partial tables that leave the same row totals share a node.
 */
import { attempt, spend, workLeft } from "../../budget/index.js"
import { tooMuch } from "../../errors/index.js"
import { Int, Rational, Real } from "../../numeric/index.js"

type Counts = ReadonlyArray<number>

/** The least, the greatest and the total weight of the ways to finish a table. */
interface Weights {
  readonly least: bigint
  readonly most: bigint
  readonly total: bigint
}

interface Node extends Weights {
  readonly edges: ReadonlyArray<Edge>
}

/** One way to fill the next column. Its `Weights` are those of the finishes that start with it. */
interface Edge extends Weights {
  readonly ways: bigint
  readonly next: Node
}

/** The last column takes what is left, in one way. */
const END: Node = { least: 1n, most: 1n, total: 1n, edges: [] }

const MOST_OBSERVATIONS = 10_000
const MOST_CELLS = 100
/** The rest of the work is for reducing and printing the fraction. */
const WORK_SHARE = 0.9

const sum = (counts: Counts): number => counts.reduce((total, count) => total + count, 0)
const ascending = (counts: Counts): Counts => counts.toSorted((a, b) => a - b)
const transposed = (table: ReadonlyArray<Counts>): Counts[] =>
  (table[0] ?? []).map((_, j) => table.map((row) => row[j] ?? 0))

class Network {
  private readonly binomials = new Map<number, bigint[]>()
  private readonly nodes = new Map<string, Node>()
  /** The work in one product of weights. */
  private readonly productCost: number

  /** `columns` are the column totals, in the order that they are filled. */
  constructor(private readonly columns: Counts) {
    // No weight exceeds the total, a multinomial coefficient, which has at most this many bits.
    const bits = sum(columns.map((count) => count * Math.log2(sum(columns) / count)))
    this.productCost = Int.productCost(bits / 2, bits / 2)
  }

  private choose(n: number, k: number): bigint {
    const row = this.binomials.get(n) ?? [1n]
    this.binomials.set(n, row)
    for (let i = row.length; i <= k; i++) {
      spend(300 + n / 2)
      row.push(((row[i - 1] as bigint) * BigInt(n - i + 1)) / BigInt(i))
    }
    return row[k] as bigint
  }

  /** The weight of the table with these columns and row totals. */
  weightOf(columns: ReadonlyArray<Counts>, rows: Counts): bigint {
    let [weight, left] = [1n, rows]
    for (const column of columns.slice(0, -1)) {
      weight = left.reduce((product, n, i) => Int.multiply(product, this.choose(n, column[i] ?? 0)), weight)
      left = left.map((n, i) => n - (column[i] ?? 0))
    }
    return weight
  }

  private edgesFrom(rows: Counts, column: number): Edge[] {
    const edges: Edge[] = []
    const isLastChoice = column === this.columns.length - 2
    const left = [...rows]
    const fill = (row: number, wanted: number, room: number, ways: bigint): void => {
      const size = rows[row]
      if (size === undefined) {
        edges.push(isLastChoice ? this.lastEdge(ways) : this.edgeTo(this.nodeOf(left, column + 1), ways))
        return
      }
      for (let taken = Math.max(0, wanted - (room - size)); taken <= Math.min(size, wanted); taken++) {
        spend(this.productCost)
        left[row] = size - taken
        fill(row + 1, wanted - taken, room - size, ways * this.choose(size, taken))
      }
    }
    fill(0, this.columns[column] ?? 0, sum(rows), 1n)
    return edges
  }

  private lastEdge(ways: bigint): Edge {
    spend(150)
    return { ways, next: END, least: ways, most: ways, total: ways }
  }

  private edgeTo(next: Node, ways: bigint): Edge {
    spend(1_000 + 3 * this.productCost)
    return { ways, next, least: ways * next.least, most: ways * next.most, total: ways * next.total }
  }

  /** The node with these row totals left for the columns from `column` on. */
  nodeOf(left: Counts, column: number): Node {
    const rows = ascending(left)
    const key = rows.join()
    const known = this.nodes.get(key)
    if (known) return known
    const edges = this.edgesFrom(rows, column)
    let [least, most, total] = [(edges[0] as Edge).least, 0n, 0n]
    for (const edge of edges) {
      if (edge.least < least) least = edge.least
      if (edge.most > most) most = edge.most
      total += edge.total
    }
    const node = { edges, least, most, total }
    this.nodes.set(key, node)
    return node
  }

  /** The total weight of the tables that weigh at most `limit`. */
  weightUpTo(root: Node, limit: bigint): bigint {
    let found = 0n
    // For each node, how many undecided partial tables reach it with each weight.
    let stage = new Map([[root, new Map([[1n, 1n]])]])
    while (stage.size > 0) {
      const following = new Map<Node, Map<bigint, bigint>>()
      for (const [{ edges }, arrivals] of stage) {
        for (const [weight, count] of arrivals) {
          spend(5 * this.productCost + edges.length * (30 + this.productCost / 4))
          const allowed = limit / weight
          let within = 0n
          for (const { least, most, total, ways, next } of edges) {
            if (most <= allowed) within += total
            else if (least <= allowed) {
              spend(400 + this.productCost)
              const [onward, heavier] = [following.get(next) ?? new Map<bigint, bigint>(), weight * ways]
              following.set(next, onward.set(heavier, (onward.get(heavier) ?? 0n) + count))
            }
          }
          found += within * weight * count
        }
      }
      stage = following
    }
    return found
  }
}

interface Chances {
  /** The chance of this table, among those with its totals. */
  readonly statistic: Rational
  /** The chance of a table that is no likelier. */
  readonly p: Real
}

const chancesOf = (table: ReadonlyArray<Counts>): Chances => {
  // Few rows make few nodes, and the largest column goes last, where there is no choice.
  const lines = table.length > (table[0]?.length ?? 0) ? table : transposed(table)
  const columns = lines.filter((column) => sum(column) > 0).toSorted((a, b) => sum(a) - sum(b))
  if (columns.length < 2) return { statistic: Rational.ONE, p: Real.from(1) }
  const rows = transposed(columns).map(sum)
  const network = new Network(columns.map(sum))
  const root = network.nodeOf(rows, 0)
  const own = network.weightOf(columns, rows)
  return {
    statistic: Rational.of(own, root.total),
    p: Real.from(Rational.of(network.weightUpTo(root, own), root.total)),
  }
}

export const freemanHalton = (cells: ReadonlyArray<ReadonlyArray<bigint>>): Chances => {
  const table = cells.map((row) => row.map(Number))
  const mayFit = table.flat().length <= MOST_CELLS && sum(table.flat()) <= MOST_OBSERVATIONS
  const chances = mayFit ? attempt(workLeft() * WORK_SHARE, () => chancesOf(table)) : undefined
  if (chances) return chances
  throw tooMuch(
    "There are too many tables with these totals for Fisher's exact test to add up.",
    'Set test to "chi_square_independence", or merge rows or columns.',
    "table",
  )
}
