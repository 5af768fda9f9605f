/** A value in kelvins converts as a temperature, and is added to a reading as a difference. It may be meant as the other. */
import { ambiguous } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Node, NodeOf } from "../../syntax/tree.js"
import { ungrouped } from "../../syntax/walk.js"
import type { Measure } from "../../units/algebra/Measure.js"
import type { Quantity, Value } from "../../values/index.js"
import type { Operation } from "../run/operations.js"

const DIFFERENCE =
  /^(?:Δ|d_?T(?:$|[_\d])|[dD]elta_?[tT](?:emp)?(?:$|[_\d])|(?:T_|temp_)?(?:rise|diff|change|drop|delta)$)/

const isNamedDifference = (node: Node): boolean => {
  const inner = ungrouped(node)
  return inner.kind === "name" && DIFFERENCE.test(inner.text)
}

/** Few temperatures that people work out are below this many kelvins, and most differences are. */
const VERY_COLD = 200

const mayBeVeryCold = ({ amount, measure }: Quantity): boolean =>
  !(amount instanceof Real) || amount.toNumber() * measure.size.toNumber() < VERY_COLD

export const checkReading = ({ operand }: NodeOf<"convert">, value: Quantity, target: Measure): void => {
  const { temperature, text } = value.measure
  // The C of `20 C to K` was written as a reading, though it was a coulomb until it met the other unit.
  if (
    target.temperature !== "reading" ||
    temperature === "reading" ||
    !value.measure.dimension.equals(target.dimension)
  )
    return
  if (temperature !== "gap" && !isNamedDifference(operand) && (temperature === "kelvins" || !mayBeVeryCold(value)))
    return
  throw ambiguous(
    `This value in ${text} could be a temperature or a difference.`,
    `For a difference, write \`to ${target.step.text}\`. For a temperature, convert it \`to K\` first.`,
  )
}

/** Refuses kelvins beside the reading `left`, where they could be a temperature or a difference. */
export const checkKelvins = ({ operator, operand }: Operation, left: Quantity, right: Quantity): void => {
  const { temperature, text } = right.measure
  if (operator === "+" || temperature === "reading" || temperature === "difference") return
  if (operator === "-") {
    if (temperature === "gap" || isNamedDifference(operand) || (temperature === undefined && mayBeVeryCold(right)))
      return
  } else if (temperature === "kelvins" || (temperature === undefined && !mayBeVeryCold(right))) return
  throw ambiguous(
    `A value in ${text} ${operator === "-" ? "taken from" : "beside"} a reading could be a temperature or a difference.`,
    `For a temperature, convert it: \`(T to K to ${left.measure.text})\`. For a difference, write it as \`5 ΔK\`.`,
  )
}

/** A reading under a name such as ΔT would be 273 K out wherever it was converted. */
export const checkNamedDifference = (
  text: string,
  name: NodeOf<"name">,
  node: Node,
): ((value: Value) => Value) | undefined => {
  if (!DIFFERENCE.test(name.text)) return undefined
  return (value) => {
    if (value.kind !== "quantity" || value.measure.temperature !== "reading") return value
    const unit = node.kind === "amount" ? node.phrase : node.kind === "convert" ? node.target : undefined
    const step = value.measure.step.text
    throw ambiguous(
      `${name.text} is named as a difference, but a value in ${value.measure.text} is a point on a scale.`,
      `For a difference, write ${unit ? rewrittenLine(text, unit, step) : `it as \`5 ${step}\``}. For a temperature, use another name.`,
      unit ?? node,
    )
  }
}
