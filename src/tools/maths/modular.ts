import { type Congruence, intersect, solveCongruence } from "../../formulas/maths/congruences.js"
import { note } from "../../budget/index.js"
import { noSolution } from "../../errors/index.js"
import { Int, print, printInteger } from "../../numeric/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  op: Arg.choice(
    "power, add, subtract, multiply and divide take a, b and modulus. inverse and reduce take a and modulus. crt takes remainders and moduli.",
    ["power", "inverse", "crt", "reduce", "add", "subtract", "multiply", "divide"],
    {
      power: ["pow", "modpow", "exp"],
      inverse: ["inv", "modinv"],
      crt: ["chinese_remainder", "chinese_remainder_theorem"],
      reduce: ["mod", "modulo", "remainder"],
      subtract: ["sub"],
      multiply: ["mul"],
      divide: ["div"],
    },
  ),
  a: Arg.optional(Arg.integer("The first operand: the base of a power.")),
  b: Arg.optional(Arg.integer("The second operand: the exponent of a power.")),
  modulus: Arg.optional(Arg.integer("The modulus.", { min: 1 })),
  remainders: Arg.optional(Arg.integers("The remainder for each modulus.")),
  moduli: Arg.optional(Arg.integers("The moduli. They need not be coprime.", { min: 1 })),
}

type Details = {
  readonly exact: true
  /** The answers are the result plus any multiple of this. */
  readonly modulus: string
}

const inverseOf = (a: bigint, modulus: bigint): bigint => {
  const inverse = Int.modInverse(a, modulus)
  if (inverse !== undefined) return inverse
  throw noSolution(
    `a has no inverse: it shares the factor ${print(Int.gcd(a, modulus), 40)} with the modulus.`,
    "Use an a that is coprime to the modulus.",
    "a",
  )
}

const quotient = (a: bigint, b: bigint, modulus: bigint): Congruence => {
  const solution = solveCongruence(b, a, modulus)
  if (solution === undefined) {
    throw noSolution(
      `No x has b·x ≡ a: b and the modulus share the factor ${print(Int.gcd(b, modulus), 40)}, which does not divide a.`,
      "Use a b that is coprime to the modulus.",
      "b",
    )
  }
  if (solution.modulus !== modulus) note("There are several answers: the result plus any multiple of details.modulus.")
  return solution
}

const chineseRemainder = (remainders: ReadonlyArray<bigint>, moduli: ReadonlyArray<bigint>): Congruence => {
  Arg.checkPaired({ remainders, moduli })
  return moduli.reduce<Congruence>(
    (all, modulus, i) => {
      const both = intersect(all, { remainder: remainders[i] ?? 0n, modulus })
      if (both !== undefined) return both
      throw noSolution(
        `Congruence ${i + 1} contradicts those before it.`,
        "Where two moduli share a factor, give remainders that agree modulo that factor.",
        "remainders",
      )
    },
    { remainder: 0n, modulus: 1n },
  )
}

const answer = ({ remainder, modulus }: Congruence): { result: string; details: Details } => ({
  result: printInteger(Int.floorMod(remainder, modulus)),
  details: { exact: true, modulus: printInteger(modulus) },
})

export const modular: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "modular",
  toolset: "maths",
  description:
    "Modular arithmetic on integers of any size: powers, inverses, division, and the Chinese remainder theorem.",
  title: { en: "Modular arithmetic", de: "Modulare Arithmetik", zh: "模运算" },
  summary: {
    en: "Powers, inverses and systems of congruences modulo a whole number.",
    de: "Potenzen, Inverse und Systeme von Kongruenzen modulo einer ganzen Zahl.",
    zh: "计算模幂、模逆元，并求解同余方程组。",
  },
  formula:
    "power: a^b mod m\ninverse: x with a × x ≡ 1 (mod m)\ndivide: x with b × x ≡ a (mod m)\ncrt: x with x ≡ rᵢ (mod mᵢ) for every i",
  conventions: [
    "The result is the least answer that is not negative. The others differ from it by multiples of details.modulus.",
    "A negative exponent is a power of the inverse, and 0^0 is 1. A power with a 4,096-bit modulus and exponent fits in one call.",
  ],
  input,
  examples: [
    { args: { op: "power", a: "4", b: "13", modulus: "497" }, result: "445", source: "Python: pow(4, 13, 497)" },
    { args: { op: "inverse", a: "17", modulus: "3120" }, result: "2753", source: "Python: pow(17, -1, 3120)" },
    {
      args: { op: "crt", remainders: ["2", "3", "2"], moduli: ["3", "5", "7"] },
      result: "23",
      details: { modulus: "105" },
      source: "A search in Python",
    },
  ],
  run: ({ op, ...args }) => {
    const take = Arg.operands(args, `for op "${op}"`)
    if (op === "crt") {
      const { remainders, moduli } = take("remainders", "moduli")
      return answer(chineseRemainder(remainders, moduli))
    }
    if (op === "inverse" || op === "reduce") {
      const { a, modulus } = take("a", "modulus")
      return answer({ remainder: op === "inverse" ? inverseOf(a, modulus) : a, modulus })
    }
    const { a, b, modulus } = take("a", "b", "modulus")
    switch (op) {
      case "power":
        return answer({ remainder: Int.modPow(b < 0n ? inverseOf(a, modulus) : a, Int.abs(b), modulus), modulus })
      case "divide":
        return answer(quotient(a, b, modulus))
      case "multiply":
        return answer({ remainder: Int.multiply(Int.floorMod(a, modulus), Int.floorMod(b, modulus)), modulus })
      default:
        return answer({ remainder: op === "add" ? a + b : a - b, modulus })
    }
  },
})
