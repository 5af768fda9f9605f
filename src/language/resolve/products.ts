/** Where a name in a product may be a unit though no number stands before it. */
import { note } from "../../budget/index.js"
import { ambiguous } from "../../errors/raise.js"
import { findFunction } from "../../functions/registry.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import { childrenOf, type Link, type Node, type NodeOf, ungrouped } from "../../syntax/tree.js"
import { unitNamed } from "../../units/algebra/unitNames.js"
import { builtInValue } from "./constants.js"
import { type Names, notAUnit } from "./units.js"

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

const namesIn = (node: Node): Node[] => (node.kind === "name" ? [node] : childrenOf(node).flatMap(namesIn))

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
  if (
    text === "i" &&
    word.start === before.end &&
    before.kind === "number" &&
    names.isDefined(text) &&
    !names.isBound(text)
  ) {
    note("i is the sheet's variable here, and not the imaginary unit, for which j or sqrt(-1) will do.", word)
  }
  if (!isLiteral(before) || word.called || text.length === 1 || names.isDefined(text) || text.includes(".")) return
  if (builtInValue(word) || unitNamed(text) || findFunction(text)) return
  throw notAUnit(
    word,
    "If it only says what is counted, leave it out or put it in a comment after #. If it is a variable, define it first.",
  )
}

/** A unit binds tighter than a division and a variable does not, so `d / t hours` and `x / km/h` have two readings. */
export const checkUnitInProduct = (
  text: string,
  word: NodeOf<"name">,
  link: Link,
  previous: Link | undefined,
): void => {
  const whole = word.compound?.start === word.start ? word.compound : undefined
  const isAfterDivisor = link.implied && previous?.operator === "/"
  if (!isAfterDivisor && !(whole && link.operator === "/" && text.charAt(word.start - 1) === " ")) return
  throw ambiguous(
    "It is not clear how much of this is below the line.",
    whole && !isAfterDivisor
      ? `Write ${rewrittenLine(text, whole, `(${text.slice(whole.start, whole.end)})`)}.`
      : "Put brackets around the divisor with its unit, or around the quotient.",
    word,
  )
}

const isHundred = (text: string, node: Node): boolean => /^100(\.0*)?$/.test(text.slice(node.start, node.end))

/** `a / b * 100` is already a number of percent, which `to %` would multiply by 100 again. */
export const checkNotHundredfold = (text: string, { operand, target }: NodeOf<"convert">): void => {
  const chain = ungrouped(operand)
  if (!/^(%|percent)$/.test(target.text) || chain.kind !== "chain") return
  const isRatio = chain.links.some(({ operator }) => operator === "/") || chain.first.kind === "group"
  const last = chain.links.at(-1)
  const isLast = last?.operator === "*" && isHundred(text, last.operand)
  const isFirst = chain.links[0]?.operator === "*" && isHundred(text, chain.first)
  if (!isRatio || !(isLast || isFirst)) return
  const hundred = isLast ? last.operand : chain.first
  throw ambiguous(
    "`to %` multiplies by 100 itself, so this 100 may count it twice.",
    `For the ratio as a percentage, write ${rewrittenLine(text, hundred, "100%")}. If the 100 is meant, write ${rewrittenLine(text, hundred, "1e2")}.`,
    hundred,
  )
}
