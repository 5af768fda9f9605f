/** What an expression of decimal arithmetic comes to when nothing is rounded. */
import { Real, Reals } from "../../numeric/index.js"
import type { Expression } from "../../syntax/dialects/dialects.js"
import { reals } from "../ScientificEngine.js"
import { type Semantics, Walk } from "../walk.js"

const standard = reals(undefined)

/** Reals and not fractions, because a rounded power can stand for one with millions of digits. */
const truncating: Semantics<Real> = {
  ...standard,
  binary: (node, left, right) => {
    if (node.operator !== "//" && node.operator !== "%") return standard.binary(node, left, right)
    const quotient = Real.from(Reals.trunc(left.div(right)))
    return node.operator === "//" ? quotient : left.sub(right.mul(quotient))
  },
}

/** Throws an `EvaluateError`. */
export const evaluateUnrounded = ({ root }: Expression): Real | boolean =>
  new Walk(truncating, {}).evaluateOrCompare(root, (left, right) => left.compare(right)).value
