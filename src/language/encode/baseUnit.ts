import { inBaseUnits } from "../../units/algebra/products.js"
import { amountIn, quantity, type Value } from "../../values/index.js"

/** A unit such as GB/Mbps or V/kohm hides what it measures, so a line gives such a value in its one base unit too. */
export const inOneUnit = (value: Value): Value | undefined => {
  if (value.kind !== "quantity") return undefined
  const { measure } = value
  const hidesItsKind = measure.factors.length > 1 && measure.dimension.powers.length === 1
  const base = hidesItsKind && measure.turns.isZero() ? inBaseUnits(measure) : undefined
  return base?.lone && quantity(amountIn(value, base), base)
}
