/** Arithmetic that has one meaning in the grammar, but that its writer may well have meant another way. */
import { note } from "../../budget/index.js"
import { quote, type Span } from "../../errors/index.js"
import { ambiguous } from "../../errors/raise.js"
import { isWholeNumber } from "../../syntax/amounts.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Link, Node, NodeOf } from "../../syntax/tree.js"
import { mentions, ungrouped } from "../../syntax/walk.js"
import type { Names } from "../resolve/Program.js"

export const bracketed = (text: string, span: Span): string =>
  rewrittenLine(text, span, `(${text.slice(span.start, span.end)})`)

const BRACKETED_MONEY = /^(?:\p{Sc}\([\d,.]+\)|\(\p{Sc}[\d,.]+\))$/u

/** Checks a value that may be a negative amount as accountants write it: `$(300)` or `($300)`. */
export const checkAccountant = (term: Node, { text }: Names): void => {
  if (term.kind !== "group" && (term.kind !== "amount" || term.operand.kind !== "group")) return
  const written = text.slice(term.start, term.end)
  if (!BRACKETED_MONEY.test(written)) return
  const amount = written.replace(/[()]/g, "")
  throw ambiguous(
    "An amount in brackets could be negative, as accountants write it.",
    `If it is negative, write ${rewrittenLine(text, term, `(-${amount})`)}. If not, write ${rewrittenLine(text, term, amount)}.`,
    term,
  )
}

/** `15%x` is a remainder by the grammar. */
const checkRemainder = ({ text, isPython }: Names, before: Node, { operand }: Link): void => {
  const at = { start: before.end, end: operand.start }
  if (
    isPython ||
    before.kind !== "number" ||
    operand.kind === "number" ||
    !/^[%％][\p{L}\\√]/u.test(text.slice(at.start, at.end + 1))
  )
    return
  throw ambiguous(
    "This % could be a percentage or a remainder.",
    `For a percentage, write ${rewrittenLine(text, at, "% * ")}. For a remainder, write ${rewrittenLine(text, at, " mod ")}.`,
    at,
  )
}

/** `1/2 x` is half of x, but in `6 / 2x` and `a/b c` the second factor may be meant below the line. */
const checkBelowLine = (text: string, dividend: Node, divisor: Node, factor: Span): void => {
  const isFraction = dividend.kind === "number" && divisor.kind === "number" && divisor.start === dividend.end + 1
  if (isFraction && factor.start > divisor.end) {
    note("Implied multiplication after a division went left to right: a/b c is (a/b)*c.", factor)
    return
  }
  const below = { start: divisor.start, end: factor.end }
  throw ambiguous(
    "It is not clear how much of this is below the line.",
    `For all of it, write ${bracketed(text, below)}. For the first part alone, write ${rewrittenLine(text, { start: divisor.end, end: factor.start }, " * ")}.`,
    below,
  )
}

const checkChain = ({ first, links }: NodeOf<"chain">, names: Names): void => {
  for (const [place, link] of links.entries()) {
    const { operator, operand, implied } = link
    const previous = links[place - 1]
    const before = previous?.operand ?? first
    if (operator === "+" || operator === "-") {
      if (place === 0) checkAccountant(first, names)
      checkAccountant(operand, names)
    } else if (operator === "%") checkRemainder(names, before, link)
    else if (operator === "/" && operand.kind === "amount" && !names.labels.has(operand.phrase))
      checkBelowLine(names.text, operand, operand.operand, operand.phrase)
    else if (implied && previous?.operator === "/")
      checkBelowLine(names.text, links[place - 2]?.operand ?? first, before, operand)
    if (implied && operand.kind === "name" && before.kind === "number") checkImaginary(names, before, operand)
  }
}

const checkImaginary = (names: Names, before: Node, word: NodeOf<"name">): void => {
  if (word.text !== "i" || word.start !== before.end || !names.isDefined("i") || names.isBound("i")) return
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
  const [body, index, from] = node.args
  const callee = names.callees.get(node)
  const name = callee?.kind === "builtIn" || callee?.kind === "value" ? callee.entry?.name : undefined
  if ((name !== "sum" && name !== "product") || node.args.length !== 4 || !body || index?.kind !== "name") return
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

export const checkWritten = (node: Node, names: Names): void => {
  if (node.kind === "chain") checkChain(node, names)
  else if (node.kind === "convert") checkNotHundredfold(names.text, node)
  else if (node.kind === "amount") checkAccountant(node, names)
  else if (node.kind === "list") for (const item of node.items) checkAccountant(item, names)
  else if (node.kind === "call") {
    checkNotIndexed(node, names)
    checkNotTwoRoots(node, names)
    for (const argument of node.args) checkAccountant(argument, names)
  } else if (node.kind === "unary" && node.operator === "-" && !names.isPython) {
    const { operand } = node
    if (operand.kind === "chain" && operand.first.kind === "number" && isWholeNumber(operand.links[0]?.operand, 2))
      note("A power comes before a minus sign, as in maths: -2^2 is -4. A spreadsheet makes it 4.", node)
  }
}
