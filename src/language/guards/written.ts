/** What a sheet may have been meant to say, where its text says something else. */
import { note } from "../../budget/index.js"
import { ambiguous, quote, type Span } from "../../errors/index.js"
import { isWholeNumber } from "../../syntax/nodes.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Node, NodeOf } from "../../syntax/tree.js"
import { mentions, operandBefore, ungrouped, unsigned } from "../../syntax/walk.js"
import {
  checkAccountant,
  checkBelowLine,
  checkChain,
  checkExponent,
  DIVISIONS,
  eitherOf,
  inBrackets,
  type Written,
} from "./arithmetic.js"
import type { Names } from "../resolve/Program.js"

export const bracketed = (text: string, span: Span): string =>
  rewrittenLine(text, span, `(${text.slice(span.start, span.end)})`)

export const writtenIn = (text: string): Written => ({
  text,
  rewrite: (span, replacement) => `write ${rewrittenLine(text, span, replacement)}`,
})

/** Whether it is a number with a variable in a unit's place, which binds tighter than other variables do. */
const hasCoefficient = (node: Node | undefined, { labels }: Names): node is NodeOf<"amount"> =>
  node?.kind === "amount" && !labels.has(node.phrase)

const checkRoot = ({ args: [operand], start }: NodeOf<"call">, names: Names, written: Written): void => {
  if (!"√∛".includes(names.text.charAt(start)) || !hasCoefficient(operand, names)) return
  throw eitherOf(written, "It is not clear how much of this is under the root.", operand, {
    "For all of it": inBrackets(written, operand),
    "For the number alone": [{ start: operand.operand.end, end: operand.phrase.start }, " * "],
  })
}

const checkFactors = (node: NodeOf<"chain">, names: Names, written: Written): void => {
  // Python has one reading of its own, and no implied multiplication.
  if (!names.isPython || node.links.some(({ implied }) => implied)) checkChain(written, node)
  node.links.forEach(({ operator, operand, implied }, place) => {
    if (DIVISIONS.has(operator) && hasCoefficient(operand, names))
      checkBelowLine(written, operand, operand.operand, operand.phrase)
    if (!implied) return
    const before = operandBefore(node, place)
    if (operand.kind === "name") {
      checkImaginary(names, before, operand)
      const meaning = names.meanings.get(operand)
      if (meaning?.kind !== "known" || meaning.isUnit !== true)
        checkExponent(unsigned(before), operand, meaning?.kind === "variable", written)
    } else if (hasCoefficient(before, names) && operand.start === before.end && names.text.charAt(before.end) === "[") {
      throw eitherOf(written, "These brackets could be an index or a factor.", operand, {
        "For an index": [{ start: before.operand.end, end: before.phrase.start }, " * "],
        "For a factor": ` * (${names.text.slice(operand.start + 1, operand.end - 1)})`,
      })
    }
  })
}

const checkImaginary = (names: Names, before: Node, word: NodeOf<"name">): void => {
  if (
    word.text !== "i" ||
    before.kind !== "number" ||
    word.start !== before.end ||
    !names.isDefined("i") ||
    names.isBound("i")
  )
    return
  note("i is the sheet's variable here, and not the imaginary unit, for which j or sqrt(-1) will do.", word)
}

const isHundred = (text: string, node: Node): boolean => /^100(\.0*)?$/.test(text.slice(node.start, node.end))

/** `a / b * 100` is already a number of percent, which `to %` would multiply by 100 again. */
const checkNotHundredfold = (text: string, { operand, target }: NodeOf<"convert">): void => {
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

/** `sum(p * 0.08, p, 5, 10)` adds four values if p has one, but is written just as a sum over an index is. */
const checkNotIndexed = (node: NodeOf<"call">, names: Names): void => {
  if (node.args.length !== 4) return
  const [body, index, from] = node.args
  const callee = names.callees.get(node)
  const name = callee?.kind === "builtIn" || callee?.kind === "value" ? callee.entry?.name : undefined
  if ((name !== "sum" && name !== "product") || !body || index?.kind !== "name") return
  if (!mentions(body, index.text) && !(/^[i-nt]$/.test(index.text) && from?.kind === "number")) return
  const values = { start: body.start, end: node.args[3]?.end ?? node.end }
  throw ambiguous(
    `${quote(index.text)} has a value already, so it could be an index or the second of four values.`,
    `For four values, write ${rewrittenLine(names.text, values, `[${names.text.slice(values.start, values.end)}]`)}. For an index, give it another name.`,
    index,
  )
}

/** `(-b ± sqrt(d)) / (2a)` means two roots. An uncertainty is the root of the count itself, or of a sum of squares. */
const checkNotTwoRoots = ({ target, callee, args, start, end }: NodeOf<"call">, { text }: Names): void => {
  const [value, spread] = args
  if (target || callee.text !== "uncertain" || !value || !spread) return
  const factors =
    spread.kind === "chain"
      ? [spread.first, ...spread.links.slice(0, 1).flatMap((link) => (link.operator === "*" ? link.operand : []))]
      : [spread]
  const [radicand] = factors.flatMap((one) => (one.kind === "call" && one.callee.text === "sqrt" ? one.args : []))
  const source = (node: Node): string => text.slice(ungrouped(node).start, ungrouped(node).end)
  if (!radicand || source(radicand) === source(value)) return
  if (radicand.kind === "chain" && radicand.links.every(({ operator }) => operator === "+" || operator === "/")) return
  const [a, b] = [value, spread].map((node) => text.slice(node.start, node.end))
  throw ambiguous(
    "This ± could give an uncertainty, or the two roots of an equation.",
    `For an uncertainty, write ${rewrittenLine(text, { start, end }, `uncertain(${a}, ${b})`)}. ` +
      `For both roots, write ${rewrittenLine(text, { start, end }, `${a} + [1, -1] * ${b}`)}.`,
    { start, end },
  )
}

/** The function `value` gives a number back as it is, so `value(1 + r)` would silently lose a variable of that name. */
const checkNotProduct = (node: NodeOf<"call">, { callees }: Names): void => {
  const callee = callees.get(node)
  if (callee?.kind !== "value" || callee.entry?.name !== "value" || callee.variables.length === 0) return
  throw ambiguous(
    "value is a variable here, and also the function that reads a text.",
    "For a product, put * before the bracket. For the function, write VALUE(…).",
    node,
  )
}

export const checkWritten = (node: Node, names: Names, written: Written): void => {
  if (node.kind === "chain") checkFactors(node, names, written)
  else if (node.kind === "convert") checkNotHundredfold(names.text, node)
  else if (node.kind === "amount") {
    checkAccountant(written, node)
    if (!names.labels.has(node.phrase)) checkExponent(unsigned(node.operand), node.phrase, true, written)
  } else if (node.kind === "list") for (const item of node.items) checkAccountant(written, item)
  else if (node.kind === "call") {
    checkNotIndexed(node, names)
    checkRoot(node, names, written)
    checkNotTwoRoots(node, names)
    checkNotProduct(node, names)
    for (const argument of node.args) checkAccountant(written, argument)
  } else if (node.kind === "unary" && node.operator === "-" && !names.isPython) {
    const { operand } = node
    if (operand.kind === "chain" && operand.first.kind === "number" && isWholeNumber(operand.links[0]?.operand, 2))
      note("A power comes before a minus sign, as in maths: -2^2 is -4. A spreadsheet makes it 4.", node)
  }
}
