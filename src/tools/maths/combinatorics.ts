import { derangements, integerPartitions, stirlingRow } from "../../formulas/maths/counting.js"
import { grouped, tooMuch } from "../../errors/index.js"
import { Real, type RealLike, Reals } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  op: Arg.choice(
    "combinations takes n and k. permutations and set_partitions take n, and k if wanted. multinomial takes groups. The rest take n.",
    [
      "combinations",
      "permutations",
      "factorial",
      "multinomial",
      "derangements",
      "catalan",
      "partitions",
      "set_partitions",
    ],
    {
      combinations: ["combination", "choose", "ncr", "binomial"],
      permutations: ["permutation", "npr", "arrangements"],
      derangements: ["derangement", "subfactorial"],
      partitions: ["integer_partitions"],
      set_partitions: ["bell", "stirling2"],
    },
  ),
  n: Arg.optional(Arg.integer("How many items there are.", { min: 0 })),
  k: Arg.optional(Arg.integer("How many are chosen; for set_partitions, how many groups.", { min: 0 })),
  repetition: Arg.optional(Arg.flag("Whether combinations or permutations may use an item again."), false),
  groups: Arg.optional(
    Arg.integers("The size of each group of alike items: 1, 4, 4, 2 for MISSISSIPPI.", { min: 0, anyOrder: true }),
  ),
  precision: Arg.precision,
}

/** n, for a count whose recurrence is affordable up to `most`. */
const upTo = (n: bigint, most: number): number => {
  if (n <= most) return Number(n)
  throw tooMuch(`For this op, n can be at most ${grouped(most)}.`, "Send a smaller n.", "n")
}

const multinomial = (groups: ReadonlyArray<bigint>): Real => {
  let total = 0n
  let ways = Real.from(1)
  for (const size of groups) {
    total += size
    ways = ways.mul(Reals.combinations(total, size))
  }
  return ways
}

export const combinatorics: CalculatorTool<typeof input, NumberDetails> = defineCalculator({
  name: "combinatorics",
  toolset: "maths",
  description:
    "Counts combinations (nCr) and permutations (nPr), with or without repetition; also factorials, multinomials, derangements, Catalan numbers and partitions.",
  title: { en: "Combinatorics", de: "Kombinatorik", zh: "排列组合" },
  summary: {
    en: "Counts the ways to choose, order or group items.",
    de: "Zählt die Möglichkeiten, Dinge auszuwählen, anzuordnen oder zu gruppieren.",
    zh: "计算选取、排列或分组的方法数。",
  },
  formula: [
    "combinations = n!/(k! × (n − k)!); with repetition, (n + k − 1)!/(k! × (n − 1)!)",
    "permutations = n!/(n − k)!; with repetition, n^k",
    "multinomial = (g₁ + g₂ + …)!/(g₁! × g₂! × …)",
    "derangements: D(n) = n × D(n − 1) + (−1)^n",
    "catalan = (2n)!/(n! × (n + 1)!)",
    "partitions: the ways to write n as a sum, in any order",
    "set_partitions: the Stirling number S(n, k), or with no k the Bell number",
  ].join("\n"),
  conventions: [
    "Choosing more items than there are gives 0, unless they may repeat. permutations with no k orders all n.",
    "A count of up to 4,000 digits is given whole. A longer one is correctly rounded, and details.exact is false.",
    "n is at most 5,000 for derangements, 10,000 for partitions and 500 for set_partitions.",
  ],
  input,
  examples: [
    { args: { op: "combinations", n: "52", k: "5" }, result: "2598960", source: "Python: math.comb(52, 5)" },
    { args: { op: "multinomial", groups: ["1", "4", "4", "2"] }, result: "34650", source: "Python's math.factorial" },
  ],
  run: ({ op, precision, repetition = false, ...args }) => {
    const take = Arg.operands(args, `for op "${op}"`)
    if (op !== "combinations" && op !== "permutations") Arg.unused({ repetition }, `for op "${op}"`)
    const count = (): RealLike => {
      switch (op) {
        case "combinations": {
          const { n, k } = take("n", "k")
          return Reals.combinations(repetition && k > 0n ? n + k - 1n : n, k)
        }
        case "permutations": {
          const { n, k } = args.k === undefined ? { ...take("n"), k: take("n").n } : take("n", "k")
          return repetition ? Reals.pow(n, k) : Reals.permutations(n, k)
        }
        case "factorial":
          return Reals.factorial(take("n").n)
        case "multinomial":
          return multinomial(take("groups").groups)
        case "derangements":
          return derangements(upTo(take("n").n, 5_000))
        case "catalan": {
          const { n } = take("n")
          return Reals.combinations(2n * n, n).div(n + 1n)
        }
        case "partitions":
          return integerPartitions(upTo(take("n").n, 10_000))
        case "set_partitions": {
          const row = stirlingRow(upTo((args.k === undefined ? take("n") : take("n", "k")).n, 500))
          return args.k === undefined ? Real.sum(row) : (row[Number(args.k)] ?? 0n)
        }
      }
    }
    return numberAnswer(count(), precision)
  },
})
