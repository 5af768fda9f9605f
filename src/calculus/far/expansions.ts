/** The rules for asymptotic expansions. Where a step has no value from the start on, they throw a `DomainError`. */
import { DomainError } from "../../errors/index.js"
import * as B from "../../numeric/Ball.js"
import { Rational, Real, Reals } from "../../numeric/index.js"
import { balls, ifNarrow } from "../arithmetic/balls.js"
import * as I from "../arithmetic/Interval.js"
import { intervals } from "../arithmetic/intervals.js"
import { reals } from "../arithmetic/reals.js"
import { type Scalars, series } from "../arithmetic/series.js"
import type { Arithmetic, Sign, Unary } from "../Program.js"
import { decided } from "../signs.js"
import { ifDefined, ifEvident, UNPROVEN } from "../task.js"
import { type Beyond, intervalOf, MOST_PARTS, sizeIn } from "./Beyond.js"
import { ballOf, BITS, type Size, type Sum } from "./Scale.js"

/** A function of one value, in any arithmetic. */
type Rule = <T>(arithmetic: Arithmetic<T>, x: T) => T

const applying =
  (name: Unary): Rule =>
  (arithmetic, x) =>
    arithmetic.apply(name, x)

const SHARE = B.make(1n, 1n, -1, BITS)
const SWING = B.make(0n, 1n, 0, BITS)
const MINUS_ONE = Rational.from(-1)
/** Doubles hold a ball whose magnitude is no further from 0 than this. */
const ROOMY = 200

const outside = (): DomainError =>
  new DomainError({
    message: "The body has no real value towards one end of the range.",
    suggestion: "Choose limits between which the body is defined: no root or logarithm of a negative number.",
  })

const known = <A>(value: A | undefined): A => {
  if (value === undefined) throw UNPROVEN
  return value
}

/** Intervals are tighter on a wide ball, and balls reach further. */
const ofSize = (rule: Rule, size: Size): Size => {
  if (size instanceof Real) return known(ifEvident(() => rule(reals, size)))
  const range = Math.abs(size.magnitude) < ROOMY ? rule(intervals, intervalOf(size)) : I.ENTIRE
  return I.size(range) < 1e300 && I.size(range) > 1e-250
    ? sizeIn(range)
    : known(ifNarrow(() => rule(balls(BITS), size)))
}

export const expansions = (far: Beyond): Scalars<Sum> => {
  const { scales } = far
  const number = (n: Rational | Real | number): Sum => far.of(Real.from(n))
  const one = number(1)
  const [add, mul] = [(x: Sum, y: Sum): Sum => far.add(x, y), (x: Sum, y: Sum): Sum => far.mul(x, y)]
  const neg = (x: Sum): Sum =>
    x.map(({ size, scale }) => ({ size: size instanceof Real ? size.neg() : B.neg(size), scale }))
  const sub = (x: Sum, y: Sum): Sum => add(x, neg(y))
  const times = (x: Sum, size: Size | Rational): Sum => mul(x, size instanceof Rational ? number(size) : far.of(size))
  const grows = (x: Sum): boolean => x[0]?.scale.direction === 1
  const signOf = (x: Sum): Sign => known(far.sign(x))
  /** The constant that a sum with no growing part tends to. */
  const limitOf = (x: Sum): Size => (x[0]?.scale.direction === 0 ? x[0].size : Real.from(0))
  const tendsTo = (x: Sum, n: number): boolean => {
    const limit = limitOf(x)
    return limit instanceof Real && decided(limit.sub(n)) === 0
  }

  /** Taylor's theorem about the limit of a bounded sum, with Lagrange's remainder. */
  const taylor = (rule: Rule, x: Sum): Sum => {
    const [limit, small] = [limitOf(x), x.filter(({ scale }) => scale.direction < 0)]
    if (!(limit instanceof Real) || small.length === 0) return far.of(ofSize(rule, limit))
    const order = small[0]?.size instanceof Real ? MOST_PARTS : 1
    const exact = known(ifEvident(() => rule(series(reals, order - 1), [limit, Real.from(1)]))).slice(0, order)
    const bounds = rule(series(intervals, order), [intervalOf(far.range(x)), I.ONE])
    if (!bounds.every(({ total }) => total)) throw UNPROVEN
    const last = far.of(sizeIn(bounds[order] ?? I.ZERO))
    return Array.from({ length: order }, (_, k) => far.of(exact[k] ?? Real.from(0))).reduceRight(
      (sum, coefficient) => add(coefficient, mul(sum, small)),
      last,
    )
  }

  /** A sum as its leading part, times something that tends to 1. */
  const factored = ([first, ...rest]: Sum): readonly [Sum[number], Sum] => {
    const { size, scale } = known(first)
    const unit = rest.length > 0 ? [{ size: Real.from(1).div(size as Real), scale: scales.one.over(scale) }] : []
    return [{ size, scale }, add(one, mul(rest, unit))]
  }

  const power = (x: Sum, exponent: Rational): Sum => {
    if (exponent.isZero()) return one
    if (x.length === 0 && exponent.sign() > 0) return x
    if (exponent.equals(2)) return mul(x, x)
    if (x.length === 0 || ((exponent.denominator & 1n) === 0n && far.sign(x) === -1)) throw outside()
    if (!exponent.isInteger() && far.sign(x) === -1)
      return exponent.numerator & 1n ? neg(power(neg(x), exponent)) : power(neg(x), exponent)
    const [{ size, scale }, rest] = factored(x)
    const rule: Rule = (arithmetic, u) => arithmetic.power(u, exponent)
    return mul(far.of(ofSize(rule, size), scale.toThe(Real.from(exponent))), taylor(rule, rest))
  }

  /** A series divides by the same sum again and again. */
  const inverses = new WeakMap<Sum, Sum>()
  const div = (x: Sum, y: Sum): Sum => {
    const inverse = inverses.get(y) ?? power(y, MINUS_ONE)
    inverses.set(y, inverse)
    return mul(x, inverse)
  }

  const ln = (x: Sum): Sum => {
    if (signOf(x) <= 0) throw outside()
    const [{ size, scale }, rest] = factored(x)
    const slow = times(far.of(sizeIn(far.slowLogs), scales.log), scale.logs)
    return [far.of(ofSize(applying("ln"), size)), slow, taylor(applying("ln"), rest)].reduce(add, scale.exponent)
  }

  /** A growing part that is only bounded is taken at its largest, times some share. */
  const exp = (x: Sum): Sum => {
    const growing = x.filter(({ scale }) => scale.direction > 0)
    const exponent = growing
      .map(({ size, scale }) => {
        if (size instanceof Real) return { size, scale }
        const most = intervalOf(size).hi
        return {
          size: Real.from(Rational.of(BigInt(Math.ceil(known(most < 1e200 ? most : undefined) * 2 ** 30)), 1n << 30n)),
          scale,
        }
      })
      .filter(({ size }) => decided(size) !== 0)
    const share = growing.every(({ size }) => size instanceof Real) ? Real.from(1) : SHARE
    const bounded = x.slice(growing.length)
    const limit = limitOf(bounded)
    const rest = taylor(applying("exp"), limit instanceof Real ? sub(bounded, far.of(limit)) : bounded)
    const front = far.of(share, scales.of(exponent, Real.from(0)))
    return mul(limit instanceof Real ? times(front, Reals.exp(limit)) : front, rest)
  }

  /** A negative base has a power only at scattered exponents, with either sign. */
  const pow = (x: Sum, y: Sum): Sum => {
    if (x.length === 0) return signOf(y) > 0 ? x : known<Sum>(undefined)
    return signOf(x) > 0 ? exp(mul(y, ln(x))) : times(pow(neg(x), y), SWING)
  }

  const choose = (test: Sum, branch: (sign: Sign) => Sum): Sum => {
    const sign = far.sign(test)
    if (sign !== undefined) return branch(sign)
    const either = (a: Sum, b: Sum): Sum => (a === b ? a : add(a, times(sub(b, a), SHARE)))
    return known(ifDefined(() => either(either(branch(-1), branch(0)), branch(1))))
  }

  const floor = (x: Sum): Sum => {
    const limit = grows(x) ? undefined : limitOf(x)
    const near = limit && B.toNumber(ballOf(limit))
    for (const n of near !== undefined && Math.abs(near) < 1e15
      ? [Math.floor(near) + 1, Math.floor(near), Math.floor(near) - 1]
      : [])
      if ((far.sign(sub(x, number(n))) ?? -1) >= 0 && far.sign(sub(x, number(n + 1))) === -1) return number(n)
    return sub(x, far.of(SHARE))
  }

  /** The series of erfc and of ln Γ envelop them (DLMF 7.12(i) and 5.11(ii)), so the last term counts from none to all. */
  const enveloping = (x: Sum, weights: ReadonlyArray<Rational>): Sum => {
    const step = power(x, Rational.from(-2))
    return weights
      .map(number)
      .reduceRight((sum, weight, i) => add(weight, mul(i === weights.length - 2 ? times(sum, SHARE) : sum, step)))
  }

  /** For a sum that is positive and grows without bound. */
  const large: Partial<Record<Unary, (x: Sum) => Sum>> = {
    atan: (x) => sub(number(Reals.PI.div(2)), apply("atan", div(one, x))),
    asinh: (x) => ln(add(x, power(add(mul(x, x), one), Rational.HALF))),
    tanh: (x) => sub(div(number(2), add(one, exp(times(x, Rational.from(-2))))), one),
    erf: (x) => sub(one, apply("erfc", x)),
    erfc: (x) =>
      mul(
        div(exp(neg(mul(x, x))), times(x, Reals.sqrt(Reals.PI))),
        enveloping(x, [Rational.ONE, Rational.of(-1, 2), Rational.of(3, 4)]),
      ),
    lgamma: (x) => {
      const weights = [12, -360, 1_260, -1_680].map((n) => Rational.of(1, n))
      const leading = sub(mul(sub(x, number(Rational.HALF)), ln(x)), x)
      return [number(Reals.ln(Reals.PI.mul(2)).div(2)), div(enveloping(x, weights), x)].reduce(add, leading)
    },
  }

  const apply = (name: Unary, x: Sum): Sum => {
    if (name === "exp") return exp(x)
    if (name === "ln") return ln(x)
    if (name === "floor") return floor(x)
    if (name === "abs") return choose(x, (sign) => (sign < 0 ? neg(x) : x))
    if (name === "log1p" && (grows(x) || !tendsTo(x, 0))) return ln(add(one, x))
    if (!grows(x)) {
      if (name === "lgamma" && tendsTo(x, 0)) return sub(apply(name, add(x, one)), ln(x))
      if (name !== "asin" || !(tendsTo(x, 1) || tendsTo(x, -1))) return taylor(applying(name), x)
    }
    if (name === "expm1") return sub(exp(x), one)
    if (name === "sin" || name === "cos") return far.of(SWING)
    if (name === "asin") {
      const cosine = power(sub(one, mul(x, x)), Rational.HALF)
      return times(apply("atan", div(x, add(one, cosine))), Rational.from(2))
    }
    const rule = known(large[name])
    if (signOf(x) > 0) return rule(x)
    if (name === "lgamma") throw UNPROVEN
    return sub(number(name === "erfc" ? 2 : 0), rule(neg(x)))
  }

  /** ζ(n, x) is its integral from x, plus a share of its first term. So is −ψ(x), with −ln x for the integral. */
  const polygamma = (order: number, x: Sum): Sum => {
    if (!grows(x)) return taylor((arithmetic, u) => arithmetic.polygamma(order, u), x)
    if (signOf(x) < 0) throw UNPROVEN
    const integral = order === 1 ? neg(ln(x)) : times(power(x, Rational.from(1 - order)), Rational.of(1, order - 1))
    return times(
      add(integral, times(power(x, Rational.from(-order)), SHARE)),
      Rational.of(order % 2 === 0 ? 1 : -1, order),
    )
  }

  return {
    constant: number,
    whole: number,
    none: (error) => {
      throw error()
    },
    add,
    sub,
    mul,
    div,
    neg,
    power,
    pow,
    apply,
    polygamma,
    choose,
    inner: (inner, operands) =>
      far.of(
        sizeIn(
          intervals.inner(
            inner,
            operands.map((x) => far.values(x)),
          ),
        ),
      ),
  }
}
