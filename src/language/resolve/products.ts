/** Where a name in a product may be a unit though no number stands before it. */
import { findFunction } from "../../functions/registry.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Link, Node, NodeOf } from "../../syntax/tree.js"
import { namesIn, ungrouped } from "../../syntax/walk.js"
import { notAUnit, unitNamed } from "../../units/index.js"
import type { Names } from "./Program.js"

/** Whether this is a number as written, perhaps with a unit. */
const isLiteral = (node: Node): boolean =>
  node.kind === "number" || ((node.kind === "amount" || node.kind === "unary") && isLiteral(node.operand))

/** Whether this is made of units alone, none of which is a variable: `s` or `(m^2 * s)`. */
const isUnits = (names: Names, node: Node): boolean => {
  const inner = ungrouped(node)
  if (inner.kind === "name") return !names.isDefined(inner.text) && unitNamed(inner.text) !== undefined
  const isPart = ({ operator, operand }: Link): boolean =>
    operator === "^" ? isLiteral(operand) : (operator === "*" || operator === "/") && isUnits(names, operand)
  return inner.kind === "chain" && isUnits(names, inner.first) && inner.links.every(isPart)
}

/** The names that stand under a literal amount, as in `42000 / s`. There, even one letter is a unit. */
export const unitsUnderLiterals = (names: Names, { first, links }: NodeOf<"chain">): Node[] => {
  let isAfterLiteral = isLiteral(first)
  const under: Node[] = []
  for (const { operator, operand } of links) {
    const isUnder: boolean = isAfterLiteral && operator === "/" && isUnits(names, operand)
    isAfterLiteral = isUnder || isLiteral(operand)
    if (isUnder) for (const name of namesIn(operand)) under.push(name)
  }
  return under
}

/** A word after a number that means nothing was meant for a unit. */
export const checkAfterNumber = (names: Names, before: Node, word: NodeOf<"name">): void => {
  const { text } = word
  if (!isLiteral(before) || text.length === 1 || names.isDefined(text)) return
  if (names.builtInValue(word) || unitNamed(text) || findFunction(text)) return
  throw notAUnit(
    word,
    (unit) => rewrittenLine(names.text, word, unit),
    "If it only says what is counted, leave it out or put it in a comment after #. If it is a variable, define it first.",
  )
}
