/** A percentage that is added to a plain number is hundredths, but people also write it for a share of that number. */
import { ambiguous } from "../../errors/index.js"
import { evidentSign } from "../../numeric/decisions.js"
import { Real, Reals } from "../../numeric/index.js"
import { isWholeNumber } from "../../syntax/nodes.js"
import type { Node } from "../../syntax/tree.js"
import type { Quantity } from "../../values/index.js"
import type { Operation } from "../run/operations.js"

const isBelowOne = ({ fraction, amount }: Quantity): boolean =>
  fraction ? fraction.abs().compare(1) < 0 : amount instanceof Real && evidentSign(Reals.abs(amount).sub(1)) === -1

const isPartOf = (node: Node): boolean =>
  node.kind === "chain" && node.first.kind === "unary" && node.first.operator === "%" && node.links[0]?.operator === "*"

/** Whether percentages in a sum are plainly hundredths: it starts at 1, or it is like `4% * a + 6.5% * b`. */
const addsPlainly = (node: Node): boolean =>
  node.kind === "chain" &&
  (isWholeNumber(node.first, 1) || (isPartOf(node.first) && node.links.every(({ operand }) => isPartOf(operand))))

export const checkPercentSum = ({ operator, whole }: Operation, left: Quantity, right: Quantity): void => {
  if ((operator !== "+" && operator !== "-") || !left.measure.isNumber || !left.measure.turns.isZero()) return
  // A multiple of a percentage counts as a rate only if it is below 1, and is not added to the number that it was taken
  // of.
  const isRate =
    right.percent === "stated" ||
    (right.percent === "scaled" && right.marks?.partOf !== left.number && isBelowOne(right))
  if (!isRate || left.fraction?.isZero() === true || addsPlainly(whole)) return
  if (left.percent === "scaled" ? right.percent === "scaled" || isBelowOne(left) : left.percent !== undefined) return
  throw ambiguous(
    "This percentage could be a share of the value before it, or just hundredths.",
    `For a share, write \`x * (1 ${operator} p)\`. For hundredths, write the percentage as a decimal, such as 0.05, or put it first in the sum.`,
  )
}

/** `6%/year * 6 month` is a plain number, which money would take for cents, though it was made from a percentage. */
export const checkRateOnMoney = ({ operator }: Operation, left: Quantity, right: Quantity): void => {
  if ((operator !== "+" && operator !== "-") || !left.measure.isMoney || !right.measure.isPlain) return
  if (right.marks?.hasRate !== true) return
  throw ambiguous(
    "This number was made from a percentage, so it could be an amount of money, or a share of the money before it.",
    `For an amount, give it its currency. For a share, write \`x * (1 ${operator} p)\`.`,
  )
}
