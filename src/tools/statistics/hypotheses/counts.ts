/** The tests of counts in categories. */
import { fisherExact } from "../../../formulas/statistics/fisher.js"
import { freemanHalton } from "../../../formulas/statistics/freemanHalton.js"
import type { Cells } from "../../../formulas/statistics/hypergeometric.js"
import { sumOf, wholeMultiples } from "../../../formulas/statistics/sample.js"
import { pearsonTest } from "../../../formulas/statistics/significance.js"
import { note } from "../../../budget/index.js"
import { invalid, say } from "../../../errors/index.js"
import { Rational } from "../../../numeric/index.js"
import * as Arg from "../../arguments/index.js"
import { type Data, type Hypothesis, type Tested, WHEN } from "./data.js"

const totalOf = (values: ReadonlyArray<Rational>): Rational => sumOf(wholeMultiples(values))

const countsIn = (sent: Arg.Rows | undefined): Arg.Rows => {
  const table = Arg.needed("table", sent, WHEN)
  const width = table[0]?.length ?? 0
  const isCounts = table.every(
    (row) => row.length === width && row.every((cell) => cell.isInteger() && cell.sign() >= 0),
  )
  if (isCounts && width > 1) return table
  throw invalid(
    "The table needs rows of one length, each with at least 2 counts.",
    'Send whole numbers of 0 or more, with no totals, as in ["10, 20", "30, 40"].',
    "table",
  )
}

const chiSquareTest = (
  cells: Parameters<typeof pearsonTest>[0],
  df: number,
  { continuity_correction }: Data,
): Tested => {
  if (df > 1) Arg.unused({ continuity_correction }, "with more than one degree of freedom")
  const correction = continuity_correction ? Rational.HALF : Rational.ZERO
  return { ...pearsonTest(cells, df, correction), choices: { continuity_correction } }
}

export const countTests = {
  chi_square_fit: {
    takes: ["observed", "expected", "continuity_correction"],
    run: (data) => {
      const observed = Arg.needed("observed", data.observed, WHEN)
      const { expected = observed.map(() => Rational.ONE) } = data
      Arg.checkPaired({ observed, expected })
      const scale = totalOf(observed).div(totalOf(expected))
      if (scale.isZero() || !observed.every((count) => count.isInteger())) {
        throw invalid("observed must be whole counts that are not all zero.", "Send counts, not shares.", "observed")
      }
      if (data.expected && !scale.equals(1)) note("expected was scaled to the total of observed.")
      return chiSquareTest(
        observed.map((count, i) => [count, scale.mul(expected[i] ?? 1)]),
        observed.length - 1,
        data,
      )
    },
  },
  chi_square_independence: {
    takes: ["table", "continuity_correction"],
    run: (data) => {
      const table = countsIn(data.table)
      const across = table.map(totalOf)
      const down = (table[0] ?? []).map((_, j) => totalOf(table.map((row) => row[j] ?? Rational.ZERO)))
      if ([...across, ...down].some((total) => total.isZero())) {
        throw invalid("A row or column of the table is all zeros.", "Remove that row or column.", "table")
      }
      const [total, df] = [totalOf(across), (across.length - 1) * (down.length - 1)]
      if (df === 1 && data.continuity_correction === undefined) note(say("noYates"))
      const cells = table.flatMap((row, i) => {
        const share = (across[i] ?? total).div(total)
        return row.map((count, j) => [count, share.mul(down[j] ?? total)] as const)
      })
      return chiSquareTest(cells, df, data)
    },
  },
  fisher_exact: {
    takes: ["table", "alternative"],
    run: (data, alternative) => {
      const table = countsIn(data.table).map((row) => row.map(({ numerator }) => numerator))
      const cells: ReadonlyArray<bigint> = table.flat()
      if (cells.length === 4) return fisherExact(cells as Cells, alternative)
      if (alternative === "two_sided") return { name: "table_probability", ...freemanHalton(table) }
      throw invalid("Only a 2×2 table has a one-sided test.", "Leave alternative out.", "alternative")
    },
  },
} satisfies Record<string, Hypothesis>
