/**
 * Truncated Taylor series over any other arithmetic, by the usual recurrences (Griewank and Walther, Evaluating
 * Derivatives, ch. 13). Over intervals, coefficient k holds f⁽ᵏ⁾(x)/k! for every x in the range.
 */
import { spend } from "../../budget/index.js"
import { Rational, Real, Reals } from "../../numeric/index.js"
import type { Arithmetic, Sign, Unary } from "../Program.js"
import { UNPROVEN } from "../task.js"
import type { Inner, Series } from "../Term.js"

export type { Series }

/** An arithmetic that coefficients can be in. */
export interface Scalars<T> extends Arithmetic<T> {
  readonly whole: (n: number) => T
  /** A quicker Σ x[j]·y[k − j], which may decline. */
  readonly convolve?: (x: Series<T>, y: Series<T>, k: number, first: number, last: number) => T | undefined
}

const PRODUCT_COST = 14
const COEFFICIENT_COST = 110
const MOST_BINOMIAL = 1n << 50n
const MINUS_HALF = Rational.of(-1, 2)
const TWO = Rational.from(2)

export const head = <T>(u: Series<T>): T => u[0] as T

export interface Options<T> {
  /** The series of an inner result whose arguments vary. */
  readonly inner?: (inner: Inner, values: ReadonlyArray<Series<T>>) => Series<T>
  /** For a series on one side of a point: the sign of a test on that side, if it can be told. */
  readonly side?: (test: Series<T>) => Sign | undefined
  /** For the same: how many leading zeros to strike from both parts of a quotient. As many of its last coefficients are then wrong. */
  readonly sharedZeros?: (above: Series<T>, below: Series<T>) => number
  /** Where a test is zero, differentiates the branch that is taken there. The caller answers for the corners. */
  readonly ignoresCorners?: boolean
}

export const series = <T>(base: Scalars<T>, order: number, options: Options<T> = {}): Arithmetic<Series<T>> => {
  type S = Series<T>
  const [zero, one] = [base.whole(0), base.whole(1)]
  const withHead = (u: S, value: T): S => u.with(0, value)
  const times = (x: T, n: number): T => (n === 1 ? x : base.mul(x, base.whole(n)))
  const over = (x: T, n: number): T => (n === 1 ? x : base.div(x, base.whole(n)))

  /** Σ u[j]·v[k − j] over j ≥ from. */
  const convolve = (u: S, v: S, k: number, from = 0): T => {
    const [first, last] = [Math.max(from, k - v.length + 1), Math.min(k, u.length - 1)]
    if (first > last) return zero
    spend(COEFFICIENT_COST + PRODUCT_COST * (last - first))
    const quick = last - first > 1 ? base.convolve?.(u, v, k, first, last) : undefined
    if (quick !== undefined) return quick
    let sum = base.mul(u[first] as T, v[k - first] as T)
    for (let j = first + 1; j <= last; j++) sum = base.add(sum, base.mul(u[j] as T, v[k - j] as T))
    return sum
  }

  /** A series from its first coefficient and a rule for each later one. */
  const unfold = (first: T, length: number, next: (k: number, known: S) => T): S => {
    const w = [first]
    spend(COEFFICIENT_COST * Math.min(length, order + 1))
    for (let k = 1; k < length && k <= order; k++) w.push(next(k, w))
    return w
  }

  const neg = (u: S): S => u.map(base.neg)
  const add = (u: S, v: S): S =>
    u.length < v.length ? add(v, u) : u.map((x, k) => (k < v.length ? base.add(x, v[k] as T) : x))
  const sub = (u: S, v: S): S => add(u, neg(v))
  const mul = (u: S, v: S): S => unfold(base.mul(head(u), head(v)), u.length + v.length - 1, (k) => convolve(u, v, k))

  const div = (u: S, v: S): S => {
    const zeros = options.sharedZeros?.(u, v) ?? 0
    if (zeros > 0) return div(u.length > zeros ? u.slice(zeros) : [zero], v.slice(zeros))
    if (v.length === 1) return u.map((x) => base.div(x, head(v)))
    return unfold(base.div(head(u), head(v)), Infinity, (k, w) =>
      base.div(base.sub(u[k] ?? zero, convolve(v, w, k, 1)), head(v)),
    )
  }

  /** k·u[k], which are the coefficients of t·u′. */
  const weighted = (u: S): S => u.map((x, k) => (k === 0 ? zero : times(x, k)))

  /** The w that starts at `first` and has w′ = slope·u′. */
  const chain = (first: T, u: S, slope: S): S => {
    const du = weighted(u)
    return unfold(first, Infinity, (k) => over(convolve(du, slope, k, 1), k))
  }

  const exp = (u: S): S => {
    const du = weighted(u)
    return unfold(base.apply("exp", head(u)), Infinity, (k, w) => over(convolve(du, w, k, 1), k))
  }

  const wave = (name: "sin" | "cos", u: S): S => {
    const du = weighted(u)
    const slope = [name === "sin" ? base.apply("cos", head(u)) : base.neg(base.apply("sin", head(u)))]
    return unfold(base.apply(name, head(u)), Infinity, (k, w) => {
      if (k > 1) slope.push(over(convolve(du, w, k - 1, 1), 1 - k))
      return over(convolve(du, slope, k, 1), k)
    })
  }

  /** tanh′ = 1 − tanh², which starts as 4e/(1 + e)² with e = exp(−2|u|), where nothing cancels. */
  const tanh = (u: S): S => {
    const du = weighted(u)
    const e = base.apply("exp", times(base.apply("abs", head(u)), -2))
    const slope = [base.div(times(e, 4), base.power(base.add(one, e), TWO))]
    return unfold(base.apply("tanh", head(u)), Infinity, (k, w) => {
      if (k > 1) slope.push(base.neg(convolve(w, w, k - 1)))
      return over(convolve(du, slope, k, 1), k)
    })
  }

  const wholePower = (u: S, n: bigint): S => {
    if (n === 1n) return u
    const half = wholePower(u, n >> 1n)
    const square = withHead(mul(half, half), base.power(head(half), TWO))
    return n & 1n ? mul(square, u) : square
  }

  /** The binomial theorem, for a u of two coefficients. */
  const linearPower = (u: S, exponent: Rational, first: T): S => {
    const n = Number(exponent.numerator)
    let weight = one
    return unfold(first, n + 1, (k) => {
      weight = base.mul(over(times(weight, n - k + 1), k), u[1] as T)
      return k === n ? weight : base.mul(weight, base.power(head(u), exponent.sub(k)))
    })
  }

  /** From u·w′ = r·w·u′. */
  const power = (u: S, exponent: Rational): S => {
    const first = base.power(head(u), exponent)
    if (u.length === 1 || exponent.isZero()) return [first]
    const { numerator: n } = exponent
    const isProduct = exponent.isInteger() && (order > 1 || n === 1n)
    if (isProduct && u.length === 2 && n > 4n && n < MOST_BINOMIAL) return linearPower(u, exponent, first)
    if (isProduct) return withHead(n > 0n ? wholePower(u, n) : wholePower(div([one], u), -n), first)
    const r = base.constant(Real.from(exponent))
    const [du, dw] = [weighted(u), [zero]]
    return unfold(first, Infinity, (k, w) => {
      const next =
        k === 1
          ? base.mul(base.mul(r, base.power(head(u), exponent.sub(1))), u[1] as T)
          : base.div(base.sub(base.mul(r, convolve(du, w, k, 1)), convolve(u, dw, k, 1)), head(u))
      dw.push(next)
      return over(next, k)
    })
  }

  /** Horner's rule on the Taylor series of the coefficient of ln Γ of order n, which for n = 0 is ln Γ itself. */
  const polygamma = (n: number, u: S): S => {
    const at = (k: number): T => (k === 0 ? base.apply("lgamma", head(u)) : base.polygamma(k, head(u)))
    let w: S = [zero]
    for (let k = u.length === 1 ? 0 : order; k >= 0; k--) {
      const rest = w
      w = unfold(at(n + k), order + 1 - k, (j) => over(times(convolve(u, rest, j, 1), n + k + 1), k + 1))
    }
    return u.length === 1 ? [head(w)] : w
  }

  /** Where a test that varies is zero, there is no derivative. */
  const choose = (test: S, branch: (sign: Sign) => S): S => {
    const side = options.side?.(test)
    if (side !== undefined) return branch(side)
    const isCorner = (sign: Sign): boolean => sign === 0 && test.length > 1 && options.ignoresCorners !== true
    let length = 1
    const first = base.choose(head(test), (sign) => {
      length = Math.max(length, isCorner(sign) ? order + 1 : branch(sign).length)
      return head(branch(sign))
    })
    return unfold(first, length, (k) =>
      base.choose(head(test), (sign) => (isCorner(sign) ? base.div(one, zero) : (branch(sign)[k] ?? zero))),
    )
  }

  const square = (u: S): S => power(u, TWO)
  const bell = (u: S): S => mul(exp(neg(square(u))), [times(base.power(base.constant(Reals.PI), MINUS_HALF), 2)])

  const apply = (name: Unary, u: S): S => {
    if (u.length === 1) return [base.apply(name, head(u))]
    const withSlope = (slope: S): S => chain(base.apply(name, head(u)), u, slope)
    switch (name) {
      case "exp":
        return exp(u)
      case "expm1":
        return withHead(exp(u), base.apply(name, head(u)))
      case "ln":
        return withSlope(div([one], u))
      case "log1p":
        return withSlope(div([one], add(u, [one])))
      case "sin":
      case "cos":
        return wave(name, u)
      case "asin":
        return withSlope(power(sub([one], square(u)), MINUS_HALF))
      case "asinh":
        return withSlope(power(add([one], square(u)), MINUS_HALF))
      case "atan":
        return withSlope(div([one], add([one], square(u))))
      case "tanh":
        return tanh(u)
      case "erf":
        return withSlope(bell(u))
      case "erfc":
        return withSlope(neg(bell(u)))
      case "lgamma":
        return polygamma(0, u)
      case "abs":
        return withHead(
          choose(u, (sign) => (sign < 0 ? neg(u) : u)),
          base.apply(name, head(u)),
        )
      case "floor": {
        const whole = [base.apply(name, head(u))]
        const side = options.side?.(sub(u, whole))
        if (side !== undefined) return side < 0 ? sub(whole, [one]) : whole
        return withHead(
          choose(sub(u, whole), () => whole),
          head(whole),
        )
      }
    }
  }

  const pow = (u: S, v: S): S => {
    const first = base.pow(head(u), head(v))
    return u.length === 1 && v.length === 1 ? [first] : withHead(exp(mul(apply("ln", u), v)), first)
  }

  const inner = (nested: Inner, values: ReadonlyArray<S>): S => {
    if (values.every((u) => u.length === 1)) return [base.inner(nested, values.map(head))]
    if (options.inner) return options.inner(nested, values)
    throw UNPROVEN
  }

  return {
    constant: (value) => [base.constant(value)],
    none: (error) => [base.none(error)],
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
    inner,
  }
}
