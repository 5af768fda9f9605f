/** A name such as ΔT says that its value is a difference of temperatures, which `10 °C` and `10 K` do not. */
import { Dimension } from "../../units/index.js"
import { ambiguous } from "../../errors/raise.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Node, Pattern } from "../../syntax/tree.js"
import { Measure } from "../../units/algebra/Measure.js"
import { quantity, type Value } from "../../values/Value.js"

const DIFFERENCE =
  /^(?:Δ|d_?T(?:$|[_\d])|[dD]elta_?[tT](?:emp)?(?:$|[_\d])|(?:T_|temp_)?(?:rise|diff|change|drop|delta)$)/
const KELVIN = Dimension.of("K")

/** The value to keep under `pattern`. A reading under such a name would be 273 K out wherever it was converted. */
export const asNamed = (text: string, pattern: Pattern, node: Node, value: Value): Value => {
  if (value.kind !== "quantity" || !("text" in pattern) || !value.measure.dimension.equals(KELVIN)) return value
  if (!DIFFERENCE.test(pattern.text)) return value
  const { amount, measure } = value
  if (measure.temperature !== "reading") {
    return measure.temperature === "difference" ? value : quantity(amount, new Measure(measure.factors, "gap"))
  }
  const unit = node.kind === "amount" ? node.phrase : node.kind === "convert" ? node.target : undefined
  const step = measure.step.text
  throw ambiguous(
    `${pattern.text} is named as a difference, but a value in ${measure.text} is a point on a scale.`,
    `For a difference, write ${unit ? rewrittenLine(text, unit, step) : `it as \`5 ${step}\``}. For a temperature, use another name.`,
    unit ?? node,
  )
}
