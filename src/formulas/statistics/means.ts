/** The geometric and harmonic means, of values above zero. */
import { type Any, apply, div, type Kind, mul, sum } from "../../numeric/generic.js"
import { Real, type RealLike } from "../../numeric/index.js"

export type Weighted<T extends Kind = Real> = ReadonlyArray<readonly [value: Any<T>, weight: RealLike]>

const totalWeight = (terms: Weighted<Kind>): Real => Real.sum(terms.map(([, weight]) => weight))

export const geometricMean = <T extends Kind = Real>(terms: Weighted<T>): Any<T> =>
  apply("exp", div(sum(terms.map(([value, weight]) => mul(apply("ln", value), weight))), totalWeight(terms)))

export const harmonicMean = <T extends Kind = Real>(terms: Weighted<T>): Any<T> =>
  div(totalWeight(terms), sum(terms.map(([value, weight]) => div(weight, value))))
