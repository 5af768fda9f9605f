/** The charts of fits: the observations, and the model through them. */
import { Rational, Real } from "../numeric/index.js"
import type * as V from "../values/index.js"
import type { Scalar } from "../values/Scalar.js"
import { Uncertain } from "../models/Uncertain.js"

const MOST_POINTS = 1_200
const CURVE_STEPS = 80

export const roughly = (x: Scalar): number =>
  x instanceof Uncertain ? x.value.toNumber() : x instanceof Real ? x.toNumber() : NaN

/** A list's items, if they are real numbers of one unit and not too many to draw. */
export const samplesOf = (name: string, value: V.Value): V.Samples | undefined => {
  if (value.kind !== "list" || value.length > MOST_POINTS) return undefined
  const items = value.items.filter((item) => item.kind === "quantity")
  const unit = items[0]?.measure.text ?? ""
  const values = items.map(({ amount, measure }) => (measure.text === unit ? roughly(amount) : NaN))
  return values.length === value.length && values.every(Number.isFinite) ? { name, unit, values } : undefined
}

/** The model is known only at the points, so its curve is straight between them. */
export const throughPoints = (x: V.Samples, y: V.Samples, fitted: ReadonlyArray<number>): V.Plot => {
  const order = x.values.map((across, place) => [across, fitted[place] ?? NaN] as const).sort(([a], [b]) => a - b)
  return {
    points: [x, y],
    x: { ...x, values: order.map(([across]) => across) },
    curves: [{ ...y, values: order.map(([, up]) => up) }],
  }
}

/** The coefficients have the constant first. They are summed exactly, since their terms may cancel far beyond a double. */
export const polynomialPlot = (x: V.Samples, y: V.Samples, coefficients: ReadonlyArray<Real>): V.Plot => {
  const [low, high] = [Math.min(...x.values), Math.max(...x.values)]
  const places = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => low + ((high - low) * step) / CURVE_STEPS)
  const values = places.map((place) => {
    const at = Rational.decimal(String(place))
    return coefficients.reduceRight((total, next) => total.mul(at).add(next)).toNumber()
  })
  return {
    points: [x, y],
    x: { ...x, values: places },
    curves: [{ ...y, values }],
  }
}
