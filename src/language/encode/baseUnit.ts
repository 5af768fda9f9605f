import { inBaseUnits } from "../../units/algebra/products.js"
import { amountIn, type Quantity, quantity, type Value } from "../../values/index.js"

/** A unit such as GB/Mbps or V/kohm hides what it measures, so a line gives such a value in its one base unit too. */
export const hidesItsKind = (value: Value): value is Quantity => {
  const measure = value.kind === "quantity" ? value.measure : undefined
  return !!measure && measure.factors.length > 1 && measure.dimension.powers.length === 1 && measure.turns.isZero()
}

export const inOneUnit = (value: Value): Value | undefined => {
  if (!hidesItsKind(value)) return undefined
  const base = inBaseUnits(value.measure)
  return base?.lone && quantity(amountIn(value, base), base)
}
