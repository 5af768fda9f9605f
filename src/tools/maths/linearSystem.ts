import { entry, freeColumns, type Matrix, reduce, widthOf } from "../../formulas/maths/matrices.js"
import { note } from "../../budget/index.js"
import { amend, invalid, noSolution, say, tooMuch } from "../../errors/index.js"
import { print, Rational } from "../../numeric/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { mayBeProduct, readEquation } from "./reading/equations.js"
import type { Sum } from "./reading/sums.js"
import { unlessLong, Writer } from "./Writer.js"

const MOST = 50

/** Each row holds the coefficients and then the constant. */
interface System {
  readonly unknowns: ReadonlyArray<string>
  readonly augmented: Matrix
}

const checkSize = (argument: string, equations: number, unknowns: number): void => {
  if (Math.max(equations, unknowns) <= MOST) return
  throw tooMuch(`There can be at most ${MOST} equations and ${MOST} unknowns.`, "Send a smaller system.", argument)
}

const readOne = ({ value }: Arg.Cell): Sum => {
  const text = Arg.readText(value, "an equation")
  if (/[=＝]/.test(text)) return readEquation(text, 1)
  throw Arg.expected("an equation", text, "Give it an = sign, as in 2x + y = 5, and write its numbers without commas.")
}

const input = {
  coefficients: Arg.optional(Arg.matrix("The matrix A of A·x = b: a row for each equation.", MOST + 1)),
  constants: Arg.optional(Arg.numbers("The right-hand sides b. Default: the last column of coefficients.")),
  equations: Arg.optional(
    Arg.list<Sum, string>("In place of the two: 2x + y = 5; x - y = 1.", { settle: () => readOne }, { most: MOST }),
  ),
  precision: Arg.precision,
}

type Details = {
  readonly exact: boolean
  readonly solutions: "one" | "infinitely many"
  readonly rank: string
  readonly unknowns: ReadonlyArray<string>
  /** The unknowns that can take any value. */
  readonly free?: ReadonlyArray<string>
  /** The value of each unknown, with the free ones at 0. */
  readonly solution?: ReadonlyArray<string>
  /** `solution` rounded, when it holds a fraction. */
  readonly decimals?: ReadonlyArray<string>
}

const fromEquations = (equations: ReadonlyArray<Sum>): System => {
  const unknowns = [...new Set(equations.flat().map(({ unknown }) => unknown))].filter((unknown) => unknown !== "")
  if (unknowns.length === 0)
    throw invalid("The equations have no unknown.", "Write a letter for each unknown, as in 2x + y = 5.", "equations")
  checkSize("equations", equations.length, unknowns.length)
  const product = unknowns.find(
    (name) => name.length > 1 && Array.from(name).every((letter) => unknowns.includes(letter)),
  )
  if (product !== undefined) throw amend(mayBeProduct(product), { argument: "equations" })
  const of = (terms: Sum, name: string): Rational =>
    terms.find(({ unknown }) => unknown === name)?.coefficient ?? Rational.ZERO
  return {
    unknowns,
    augmented: equations.map((terms) => [...unknowns.map((name) => of(terms, name)), of(terms, "").neg()]),
  }
}

const fromMatrix = (coefficients: Matrix, constants: ReadonlyArray<Rational> | undefined): System => {
  if (widthOf(coefficients) === coefficients.length + 1 && constants === undefined) note(say("lastAsConstants"))
  else if (Arg.needed("constants", constants, "with these coefficients").length !== coefficients.length) {
    throw invalid(
      `There must be one constant for each of the ${coefficients.length} rows of coefficients.`,
      "Give each equation one row and one constant.",
      "constants",
    )
  }
  const augmented = coefficients.map((row, i) => row.concat(constants?.[i] ?? []))
  checkSize("coefficients", augmented.length, widthOf(augmented) - 1)
  return { unknowns: Array.from({ length: widthOf(augmented) - 1 }, (_, j) => `x${j + 1}`), augmented }
}

export const linearSystem: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "linear_system",
  toolset: "maths",
  description:
    "Solves simultaneous linear equations exactly, from a matrix or as written. Infinitely many solutions are given in terms of the free unknowns.",
  title: { en: "Linear equations", de: "Lineare Gleichungssysteme", zh: "线性方程组" },
  summary: {
    en: "Solves a system of linear equations exactly, and says when it has no solution or infinitely many.",
    de: "Löst ein lineares Gleichungssystem exakt und meldet, wenn es keine oder unendlich viele Lösungen hat.",
    zh: "精确求解线性方程组，并指出无解或有无穷多解的情形。",
  },
  formula:
    "A·x = b, by Gauss–Jordan elimination in exact fractions\nno solution: rank A < rank [A | b]\ninfinitely many: rank A = rank [A | b] < number of unknowns",
  conventions: [
    "An unknown is a name such as x, x1, Ra or F_b, and its case counts. Those of a matrix are x1, x2 and so on.",
    "Equations that contradict each other are a NoSolution error. With infinitely many solutions, the last unknowns are the free ones.",
    "A value that is no terminating decimal is written as a fraction, unless precision is set or it has more than 1,000 digits.",
    "There are at most 50 equations and 50 unknowns, and the two counts need not match.",
  ],
  input,
  examples: [
    {
      args: { equations: ["2x + y - z = 8", "-3x - y + 2z = -11", "-2x + y + 2z = -3"] },
      result: "x = 2, y = 3, z = -1",
      source: "mpmath's lu_solve",
    },
    {
      args: {
        coefficients: [
          ["3", "2"],
          ["1", "-4"],
        ],
        constants: ["1", "2"],
      },
      result: "x1 = 4/7, x2 = -5/14",
      details: { solution: ["4/7", "-5/14"] },
      source: "Cramer's rule in Python's fractions",
    },
  ],
  run: ({ coefficients, constants, equations, precision }) => {
    const given = Arg.exactlyOne({ coefficients, equations })
    if (equations) Arg.unused({ constants }, "with equations")
    const { unknowns, augmented } =
      given.name === "equations" ? fromEquations(given.value) : fromMatrix(given.value, constants)
    const reduction = reduce(augmented)
    const { pivots } = reduction
    if (pivots.includes(unknowns.length)) {
      throw noSolution(
        say("contradiction", pivots.length - 1, pivots.length),
        "Check the equations for a wrong sign or constant, or drop one of them.",
        given.name,
      )
    }
    const free = freeColumns(reduction, unknowns.length)
    const at = (unknown: number, column: number): Rational => entry(reduction.rows, pivots.indexOf(unknown), column)
    const nameOf = (j: number): string => unknowns[j] ?? ""
    const write = new Writer(precision)
    const general = (j: number): string =>
      write.sum([[at(j, unknowns.length), ""], ...free.map((k) => [at(j, k).neg(), nameOf(k)] as const)])
    const result = unknowns
      .map((name, j) => (free.includes(j) ? `${name} is free` : `${name} = ${general(j)}`))
      .join(", ")
    if (free.length > 0) note(say("manySolutions"))
    const values = unknowns.map((_, j) => at(j, unknowns.length))
    return {
      result,
      details: {
        exact: write.exact,
        solutions: free.length === 0 ? "one" : "infinitely many",
        rank: String(pivots.length),
        unknowns,
        ...(free.length > 0 && { free: free.map(nameOf) }),
        ...unlessLong(result, () => ({ solution: values.map(write.value) })),
        ...(result.includes("/") && { decimals: values.map((value) => print(value)) }),
      },
    }
  },
})
