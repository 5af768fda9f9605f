/** Functions in terms of the few that every arithmetic has, so that calculus can bound and differentiate them. */
import type { Term } from "../calculus/Term.js"
import { outside } from "../numeric/domains.js"
import { add, apply, bySign, div, mul, neg, sub, within } from "../numeric/generic.js"
import { type Any, Rational, Real, Reals } from "../numeric/index.js"

/** A real number, or one that depends on the variable of a calculus function or on an uncertain number. */
export type Numeral = Any<Term>

type Formula = (x: Numeral) => Numeral

export const sin: Formula = (x) => apply("sin", x)
export const cos: Formula = (x) => apply("cos", x)
export const floor: Formula = (x) => apply("floor", x)
const ln: Formula = (x) => apply("ln", x)

export const sum = (parts: ReadonlyArray<Numeral>): Numeral => parts.reduce((a, b) => add(a, b))

export const length = (parts: ReadonlyArray<Numeral>): Numeral => apply("sqrt", sum(parts.map((x) => mul(x, x))))

/** One formula below zero, and another from there up. */
export const fromZero = (test: Numeral, below: () => Numeral | number, above: () => Numeral | number): Numeral =>
  bySign(test, below, above, above)

/** The odd function that is `f` from zero up. */
export const odd = (f: Formula, x: Numeral): Numeral =>
  fromZero(
    x,
    () => neg(f(neg(x))),
    () => f(x),
  )

export const nearest: Formula = (x) => odd((size) => floor(add(size, Rational.HALF)), x)

export const acosh: Formula = (value) => {
  const x = within(value, { least: 1 }, () => outside("acosh", "from 1 upward"))
  return ln(add(x, mul(apply("sqrt", sub(x, 1)), apply("sqrt", add(x, 1)))))
}

/** π/sin(πx), which is Γ(x)·Γ(1 − x). */
const reflection: Formula = (x) => div(Reals.PI, sin(mul(x, Reals.PI)))

/** ln |Γ(x)|. */
export const lgamma: Formula = (x) =>
  fromZero(
    x,
    () => sub(ln(apply("abs", reflection(x))), apply("lgamma", sub(1, x))),
    () => apply("lgamma", x),
  )

export const gamma: Formula = (x) => {
  const above: Formula = (y) => apply("exp", apply("lgamma", y))
  return fromZero(
    x,
    () => div(reflection(x), above(sub(1, x))),
    () => above(x),
  )
}

const MOST_FACTORS = 100n

/** n!/(n − k)!, over k! if the order does not count, for whole n and k from 0 up. For a small known k it is a polynomial. */
export const arrangements = (n: Numeral, k: Numeral, isOrdered: boolean): Numeral => {
  const count = k instanceof Real ? Reals.floor(k) : undefined
  if (n instanceof Real && count !== undefined)
    return (isOrdered ? Reals.permutations : Reals.combinations)(Reals.floor(n), count)
  if (count !== undefined && count <= MOST_FACTORS) {
    let ways = add(mul(n, 0), 1)
    for (let i = 0n; i < count; i++) ways = div(mul(ways, sub(n, i)), isOrdered ? 1 : i + 1n)
    return ways
  }
  const lnFactorial: Formula = (x) => apply("lgamma", add(x, 1))
  const ordered = (): Numeral => sub(lnFactorial(n), lnFactorial(sub(n, k)))
  return fromZero(
    sub(n, k),
    () => 0,
    () => apply("exp", isOrdered ? ordered() : sub(ordered(), lnFactorial(k))),
  )
}

/** The half-angle formula, which is smooth across x = 0. */
export const atan2 = (y: Numeral, x: Numeral): Numeral => {
  const right = (run: Numeral): Numeral => mul(apply("atan", div(y, add(length([x, y]), run))), 2)
  const left = (): Numeral =>
    sub(
      fromZero(
        y,
        () => Reals.PI.neg(),
        () => Reals.PI,
      ),
      right(neg(x)),
    )
  return fromZero(x, left, () => right(x))
}

export const least = (a: Numeral, b: Numeral): Numeral =>
  fromZero(
    sub(a, b),
    () => a,
    () => b,
  )
export const greatest = (a: Numeral, b: Numeral): Numeral =>
  fromZero(
    sub(a, b),
    () => b,
    () => a,
  )
