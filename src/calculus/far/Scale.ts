/**
 * Rates of growth as t → ∞, such as t², 1/ln t and e^(−t²)·t, and sums of their multiples. Any two rates can be ranked, by
 * the leading part of the logarithm of their ratio (Hardy, Orders of Infinity).
 */
import { spend } from "../../budget/index.js"
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Real } from "../../numeric/index.js"
import type { Sign } from "../Program.js"
import { decided } from "../signs.js"
import { UNPROVEN } from "../task.js"

/** The precision of a coefficient that is only bounded. */
export const BITS = 64
const COMPARISON_COST = 150

/** A coefficient: a constant, or else a ball around some function of t. */
export type Size = Real | Ball

export interface Part<S extends Size = Size> {
  readonly size: S
  readonly scale: Scale
}

/** Parts in falling order of growth. The first is not zero, so zero is the empty sum. */
export type Sum<S extends Size = Size> = ReadonlyArray<Part<S>>

export const ballOf = (size: Size): Ball => {
  const ball = size instanceof Real ? size.at(BITS) : size
  if (ball === undefined) throw UNPROVEN
  return ball
}

const isNegation = (a: Real, b: Real): boolean => a.operation === "neg" && a.operands[0] === b

/** A value cancels its own negative here without the help of algebra, whose allowance may have run out. */
export const combined = (operation: "add" | "mul", a: Size, b: Size): Size => {
  if (!(a instanceof Real && b instanceof Real)) return B[operation](ballOf(a), ballOf(b), BITS)
  if (operation === "add") return isNegation(a, b) || isNegation(b, a) ? Real.from(0) : a.add(b)
  const [unit, other] = a.rational ? [a.rational, b] : [b.rational, a]
  if (unit?.equals(-1) === true) return other.operation === "neg" ? (other.operands[0] as Real) : other.neg()
  return unit?.equals(1) === true ? other : a.mul(b)
}

export const isNothing = (size: Size): boolean => (size instanceof Real ? decided(size) : B.sign(size)) === 0

/** The sum of two sums, with nothing left out. */
export const merged = <S extends Size>(x: Sum<S>, y: Sum<S>): Sum<S> => {
  const parts: Array<Part<S>> = []
  let [i, j] = [0, 0]
  for (let [a, b] = [x[0], y[0]]; a && b; [a, b] = [x[i], y[j]]) {
    const side = a.scale.compare(b.scale)
    const part = side > 0 ? a : side < 0 ? b : { size: combined("add", a.size, b.size) as S, scale: a.scale }
    if (!(part.size instanceof Real && part.size.rational?.isZero() === true)) parts.push(part)
    if (side >= 0) i++
    if (side <= 0) j++
  }
  const all = [...parts, ...x.slice(i), ...y.slice(j)]
  while (all[0] && isNothing(all[0].size)) all.shift()
  return all
}

/** The function e^exponent · (ln t)^logs. Each part of the exponent grows without bound. So t is e^(ln t). */
export class Scale {
  private readonly products = new Map<Scale, Scale>()
  private reciprocal: Scale | undefined
  private trend: Sign | undefined

  constructor(
    private readonly scales: Scales,
    readonly exponent: Sum<Real>,
    readonly logs: Real,
    readonly id: number,
  ) {}

  /** 1 if it grows without bound, −1 if it dies away, and 0 if it is 1. */
  get direction(): Sign {
    return (this.trend ??= decided(this.exponent[0]?.size ?? this.logs))
  }

  times(other: Scale): Scale {
    spend(COMPARISON_COST)
    const product =
      this.products.get(other) ?? this.scales.of(merged(this.exponent, other.exponent), this.logs.add(other.logs))
    this.products.set(other, product)
    return product
  }

  toThe(n: Real): Scale {
    const exponent = this.exponent.map(({ size, scale }) => ({ size: combined("mul", size, n) as Real, scale }))
    return this.scales.of(isNothing(n) ? [] : exponent, this.logs.mul(n))
  }

  over(other: Scale): Scale {
    return this.times((other.reciprocal ??= other.toThe(Real.from(-1))))
  }

  compare(other: Scale): Sign {
    return other === this ? 0 : this.over(other).direction
  }
}

/** The scales of one calculation. Each is made once, so that it remembers its products. */
export class Scales {
  private readonly known = new Map<string, Scale>()
  private readonly names = new Map<Real, string>()
  readonly one: Scale = this.of([], Real.from(0))
  /** ln t. */
  readonly log: Scale = this.of([], Real.from(1))
  readonly t: Scale = this.of([{ size: Real.from(1), scale: this.log }], Real.from(0))

  of(exponent: Sum<Real>, logs: Real): Scale {
    spend(10 * COMPARISON_COST)
    const nameOf = (x: Real): string => {
      if (!x.rational && !this.names.has(x)) this.names.set(x, `#${this.names.size}`)
      return this.names.get(x) ?? String(x.rational?.toString())
    }
    const key = [nameOf(logs), ...exponent.map(({ size, scale }) => `${nameOf(size)}*${scale.id}`)].join()
    const scale = this.known.get(key) ?? new Scale(this, exponent, logs, this.known.size)
    this.known.set(key, scale)
    return scale
  }
}
