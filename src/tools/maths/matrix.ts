import * as M from "../../formulas/maths/matrices.js"
import type { Matrix } from "../../formulas/maths/matrices.js"
import { complexRoots } from "../../formulas/polynomials/index.js"
import { note } from "../../budget/index.js"
import { invalid, outside, say } from "../../errors/index.js"
import { DEFAULT_DIGITS, Int, Rational } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { type RootDetails, unlessLong, Writer, writeRoots } from "./Writer.js"

const MOST = 50

const input = {
  op: Arg.choice(
    "add, subtract and multiply also take b; scale takes scalar; power takes exponent.",
    [
      "determinant",
      "inverse",
      "transpose",
      "rank",
      "trace",
      "rref",
      "null_space",
      "eigenvalues",
      "characteristic_polynomial",
      "add",
      "subtract",
      "multiply",
      "scale",
      "power",
    ],
    {
      determinant: ["det"],
      inverse: ["inv", "invert"],
      rref: ["row_reduce", "reduced_row_echelon_form"],
      null_space: ["kernel"],
      eigenvalues: ["eig", "eigenvalue"],
      characteristic_polynomial: ["charpoly"],
      add: ["sum"],
      subtract: ["sub"],
      multiply: ["mul", "product", "matmul"],
      scale: ["scalar_multiply"],
      power: ["pow"],
    },
  ),
  a: Arg.matrix("The matrix: an array of rows, or text such as 1 2; 3 4.", MOST),
  b: Arg.optional(Arg.matrix("The second matrix. For multiply, a flat list is a vector.", MOST)),
  scalar: Arg.optional(Arg.number("The factor.")),
  exponent: Arg.optional(Arg.integer("A whole power. A negative one is a power of the inverse.")),
  precision: Arg.precision,
}

type Details = NumberDetails & {
  /** Rows by columns of a result that is a matrix: "2x3". */
  readonly size?: string
  readonly rows?: ReadonlyArray<ReadonlyArray<string>>
  readonly rank?: string
  readonly singular?: boolean
  readonly coefficients?: ReadonlyArray<string>
  readonly eigenvalues?: ReadonlyArray<RootDetails>
}

type Answer = { readonly result: string; readonly details: Details }

const sizeOf = (a: Matrix): string => `${a.length}x${M.widthOf(a)}`

const square = (a: Matrix): Matrix => {
  if (a.length === M.widthOf(a)) return a
  throw invalid(say("notSquare", sizeOf(a)), "Give a as many rows as columns.", "a")
}

const inverseOf = (a: Matrix): Matrix => {
  const inverse = M.inverse(a)
  if (inverse !== undefined) return inverse
  throw outside(
    say("singular"),
    'op "null_space" shows how its columns depend on each other, and linear_system solves singular systems.',
    "a",
  )
}

const combined = (op: "add" | "subtract" | "multiply", a: Matrix, b: Matrix): Matrix => {
  const sizes = `a is ${sizeOf(a)} and b is ${sizeOf(b)}`
  if (op !== "multiply") {
    if (sizeOf(a) !== sizeOf(b)) throw invalid(`The sizes differ: ${sizes}.`, `Send a b that is ${sizeOf(a)}.`, "b")
    return M.add(a, op === "add" ? b : M.scale(b, Rational.from(-1)))
  }
  if (b.length === M.widthOf(a)) return M.multiply(a, b)
  if (b.length > 1 || M.widthOf(b) !== M.widthOf(a)) {
    throw invalid(say("sizesDiffer", sizeOf(a), sizeOf(b)), `Send a b with ${M.widthOf(a)} rows, or swap a and b.`, "b")
  }
  note(say("rowAsColumn"))
  return M.multiply(a, M.transpose(b))
}

const matrixAnswer = (value: Matrix, precision?: number, more: Partial<Details> = {}): Answer => {
  const write = new Writer(precision)
  const texts = value.map((row) => row.map(write.value))
  const result = `[${texts.map((row) => `[${row.join(", ")}]`).join(", ")}]`
  return {
    result,
    details: { exact: write.exact, size: sizeOf(value), ...more, ...unlessLong(result, () => ({ rows: texts })) },
  }
}

const spectrum = (op: "eigenvalues" | "characteristic_polynomial", a: Matrix, precision?: number): Answer => {
  const coefficients = M.characteristicPolynomial(a)
  if (op === "eigenvalues") {
    const { result, roots } = writeRoots(complexRoots(coefficients, precision ?? DEFAULT_DIGITS), precision)
    return {
      result,
      details: { exact: roots.every(({ exact }) => exact), ...unlessLong(result, () => ({ eigenvalues: roots })) },
    }
  }
  const write = new Writer(precision)
  const result = write.polynomial(coefficients.toReversed())
  return {
    result,
    details: {
      exact: write.exact,
      ...unlessLong(result, () => ({ coefficients: coefficients.toReversed().map(write.value) })),
    },
  }
}

export const matrix: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "matrix",
  toolset: "maths",
  description:
    "Exact matrix arithmetic: determinant, inverse, product, power, rank, reduced row echelon form, null space and eigenvalues.",
  title: { en: "Matrices", de: "Matrizen", zh: "矩阵" },
  summary: {
    en: "Determinants, inverses, products, ranks and eigenvalues of matrices, in exact fractions.",
    de: "Determinanten, Inverse, Produkte, Ränge und Eigenwerte von Matrizen, mit exakten Brüchen.",
    zh: "用精确分数计算矩阵的行列式、逆、乘积、秩和特征值。",
  },
  formula:
    "(A·B)ᵢⱼ = Σₖ Aᵢₖ × Bₖⱼ\ndeterminant, inverse, rank, rref, null_space: exact elimination\neigenvalues: the roots of det(x·I − A), as polynomial_roots finds them",
  conventions: [
    "A matrix is an array of rows, the same as text, or a pasted block: rows on lines or between semicolons, entries between tabs, commas or spaces.",
    "Entries are exact, so a matrix is singular only if its determinant is exactly 0. Its inverse is then a DomainError.",
    "An entry that is no terminating decimal is written as a fraction, unless precision is set or it has more than 1,000 digits. Each row of null_space is one vector of a basis.",
    "A matrix is at most 50 by 50; long entries can pass the work limit sooner. A result is never cut, and has at most 100,000 characters.",
  ],
  input,
  examples: [
    {
      args: {
        op: "inverse",
        a: [
          ["1", "2"],
          ["3", "4"],
        ],
      },
      result: "[[-2, 1], [1.5, -0.5]]",
      source: "mpmath's inverse",
    },
    {
      args: { op: "determinant", a: "6 1 1; 4 -2 5; 2 8 7" },
      result: "-306",
      details: { singular: false },
      source: "mpmath's det",
    },
    { args: { op: "eigenvalues", a: "[[2, 1], [1, 2]]" }, result: "1, 3", source: "mpmath's eig" },
  ],
  run: ({ op, precision, ...args }): Answer => {
    const take = Arg.operands(args, `for op "${op}"`)
    switch (op) {
      case "add":
      case "subtract":
      case "multiply":
        return matrixAnswer(combined(op, args.a, take("a", "b").b), precision)
      case "scale":
        return matrixAnswer(M.scale(args.a, take("a", "scalar").scalar), precision)
      case "power": {
        const { a, exponent } = take("a", "exponent")
        return matrixAnswer(M.power(exponent < 0n ? inverseOf(square(a)) : square(a), Int.abs(exponent)), precision)
      }
      case "inverse":
        return matrixAnswer(inverseOf(square(take("a").a)), precision)
      case "transpose":
        return matrixAnswer(M.transpose(take("a").a), precision)
      case "trace":
        return numberAnswer(M.trace(square(take("a").a)), precision)
      case "determinant": {
        const a = square(take("a").a)
        const determinant = M.solve(a)?.determinant
        const rank = determinant ? a.length : M.reduce(a).pivots.length
        return numberAnswer(determinant ?? Rational.ZERO, precision, { singular: !determinant, rank: String(rank) })
      }
      case "rank":
        return numberAnswer(M.reduce(take("a").a).pivots.length)
      case "rref":
      case "null_space": {
        const reduction = M.reduce(take("a").a)
        const value = op === "rref" ? reduction.rows : M.nullSpace(reduction, M.widthOf(args.a))
        if (value.length === 0) note(say("onlyZeroVector"))
        return matrixAnswer(value, precision, { rank: String(reduction.pivots.length) })
      }
      default:
        return spectrum(op, square(take("a").a), precision)
    }
  },
})
