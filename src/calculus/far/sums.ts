/** Infinite sums and products. */
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Int, Rational, Real, Reals } from "../../numeric/index.js"
import { FIRST_BITS } from "../../numeric/Real.js"
import { tangentNumber } from "../../numeric/specialSeries.js"
import { asFractions, polynomialOf } from "../algebra.js"
import { ifNarrow } from "../arithmetic/balls.js"
import { terms } from "../arithmetic/terms.js"
import type { Curve } from "../Curve.js"
import { integrate } from "../integrate.js"
import { kindOf, Program, type Step } from "../Program.js"
import { signOf } from "../signs.js"
import { finish, type Task, UNPROVEN } from "../task.js"
import { Term } from "../Term.js"
import { atMost, byParts, coefficientsAt, type Cut, given, joined, roughnessOf, type Tail, totalOf } from "./tails.js"
import { type Wave, wavesOf } from "./waves.js"

/** At least 2 to this power of the terms are taken one by one. */
const FEWEST = 7
const LONGEST_PERIOD = 12n
const TURN = (): Real => Reals.PI.mul(2)

/** The sum or product of the terms from `from` up to, but not including, `to`. */
function* folded(f: Curve, from: bigint, to: bigint, operation: "add" | "mul"): Task<Real> {
  function* enclose(bits: number): Task<Ball> {
    let total = operation === "add" ? B.ZERO : B.ONE
    for (let k = from; k < to; k++, yield)
      total = B[operation](
        total,
        ifNarrow(() => f.around(B.integer(k), bits)) ?? f.at(Real.from(k)).settle((ball) => ball, B.known, bits),
        bits,
      )
    return total
  }
  const first = yield* enclose(FIRST_BITS)
  return Real.constant((bits) => (bits <= FIRST_BITS ? first : finish(enclose(bits))))
}

/**
 * The body at k = period·j + r, for each r below the period, as functions of j. The period is chosen so that floors of k, and
 * powers of a negative number, become smooth: (−1)^k/k is 1/(2j) and −1/(2j + 1).
 */
const byRemainder = (f: Curve, first: bigint, period = 1n): readonly [period: bigint, classes: Term[]] => {
  let needed = 1n
  const made: Term[] = []
  const smoothed = (step: Step, term: Term): Term => {
    const [x, y] = step.operands.map(({ slot }) => made[slot])
    const isSwinging = kindOf(step) === "pow" && x?.constant !== undefined && signOf(x.constant) === -1
    const argument = isSwinging ? y : kindOf(step) === "floor" ? x : undefined
    const [start, slope] = (argument && asFractions(polynomialOf(new Program(argument), f.variable, 1))) ?? []
    if (!x || !argument || !start || !slope) return term
    const { denominator } = slope.div(isSwinging ? 2 : 1).inLowestTerms()
    needed = Int.lcm(needed, denominator)
    if (denominator > 1n || (isSwinging && !start.isInteger())) return term
    if (!isSwinging) return f.variable.mul(slope).add(start.floor())
    return terms.mul(Term.from(start.numerator & 1n ? -1 : 1), terms.pow(terms.neg(x), argument))
  }
  const classes = Array.from({ length: Number(period) }, (_, r) => {
    const k = terms.add(terms.mul(f.variable, Term.from(period)), Term.from(Int.floorMod(first, period) + BigInt(r)))
    return f.program.run(
      terms,
      () => k,
      (step, term) => (made[step.slot] = smoothed(step, term)),
    )
  })
  return needed > 1n && period * needed <= LONGEST_PERIOD ? byRemainder(f, first, period * needed) : [period, classes]
}

/** Euler–Maclaurin. After m derivatives, the remainder is below 4/(2π)^m times the integral of |f⁽ᵐ⁾| (DLMF 2.10(i)). */
const steadyTail = (f: Curve, cut: Cut): Tail => ({
  error: atMost(roughnessOf(f, cut), Reals.pow(TURN(), -cut.order).mul(4)),
  *value() {
    const corrections = coefficientsAt(f, cut).map((coefficient, k) => {
      if (k % 2 === 0) return k === 0 ? coefficient.div(2) : Real.from(0)
      const fours = 1n << BigInt(k + 1)
      return coefficient.mul(Rational.of(tangentNumber((k + 1) / 2), fours * (fours - 1n))).mul(k % 4 === 1 ? -1 : 1)
    })
    return Real.sum(corrections).add(yield* integrate(f, Real.from(cut.at), Infinity))
  },
})

const swingingTail = (wave: Wave, g: Curve, cut: Cut): Tail => {
  const half = wave.frequency.div(2)
  return byParts(wave, g, cut, [Reals.sin(half).mul(2), half.add(Reals.PI.div(2))], (amplitude) => {
    let row = Array.from({ length: cut.order }, (_, i) => amplitude.at(Real.from(cut.at + BigInt(i))))
    return row.map(() => {
      const previous = row
      row = previous.slice(1).map((value, i) => value.sub(previous[i] as Real))
      return previous[0] as Real
    })
  })
}

export function* infiniteSum(f: Curve, first: bigint): Task<Real> {
  const [period, classes] = byRemainder(f, first)
  const g = f.with(classes.reduce(terms.add))
  const start = Int.floorMod(first, period)
  /** Gives up unless the terms tend to 0. Otherwise 1 − 1 + 1 − … would get the sum of its pairs, which is 0. */
  const checkTerms = ({ outlook }: Cut): void => {
    if (classes.length > 1 && classes.some((term) => (outlook.expansion(f.with(term))[0]?.scale.direction ?? -1) >= 0))
      throw UNPROVEN
  }
  /** Terms below c/k² from n on add up to less than 2c/n. */
  const bySize = (cut: Cut): Tail => {
    checkTerms(cut)
    const { one, t } = cut.outlook.scales
    const most = cut.outlook.range(cut.outlook.expansion(g), one.over(t).over(t))
    return given(Real.from(0), atMost(most, Real.from(Rational.of(2n, cut.at))))
  }
  const byWaves = (cut: Cut): Tail => {
    checkTerms(cut)
    return joined(
      wavesOf(g, cut.outlook, TURN()).map((wave) =>
        wave.frequency.rational?.isZero() === true
          ? steadyTail(g.with(wave.amplitude), cut)
          : swingingTail(wave, g, cut),
      ),
    )
  }
  return yield* totalOf({
    g,
    offset: first > 0n ? first / period : 0n,
    least: FEWEST,
    between: (from, to) => folded(f, from === undefined ? first : from * period + start, to * period + start, "add"),
    ways: [
      [bySize, 10],
      [byWaves, 15],
      [bySize, 14],
    ],
  })
}

/** The early factors may be negative or zero. The rest go by their logarithms. */
export function* infiniteProduct(f: Curve, first: bigint): Task<Real> {
  const later = (first > 0n ? first : 0n) + (1n << BigInt(FEWEST))
  const early = yield* folded(f, first, later, "mul")
  if (B.sign(early.at(FIRST_BITS) ?? B.ONE) === 0) return Real.from(0)
  return early.mul(Reals.exp(yield* infiniteSum(f.with(f.term.apply("ln")), later)))
}
