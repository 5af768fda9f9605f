/** The LaTeX commands that take arguments, read into the same tree as plain text. */
import { note } from "../budget/index.js"
import { ambiguous } from "../errors/index.js"
import { isWhole, numeral } from "./amounts.js"
import type { Cursor } from "./Cursor.js"
import { binary, builtIn, chained, grouped, wholeNumber } from "./nodes.js"
import type { Link, Node } from "./tree.js"

/** The parts of the expression parser that a command's arguments are read with. */
export interface Reader {
  readonly cursor: Cursor
  /** A number, a name or a bracket. */
  primary(): Node
  /** A signed power, with its unit. */
  factor(): Node
  expression(): Node
}

/** `\sin 2x` takes the product after it, but `\sin \pi/2` could end before the slash or after it. */
const bareArgument = (reader: Reader): Node => {
  const { cursor } = reader
  const first = reader.factor()
  const links: Link[] = []
  while (cursor.peek().kind === "name" && cursor.peek().upright !== true) {
    links.push({ operator: "*", operand: reader.factor(), implied: true })
  }
  const argument = chained(first, links)
  if (cursor.spelling() !== "/" || !cursor.isTight()) return argument
  throw ambiguous(
    "The function's argument could end before this slash or after it.",
    "Put the argument in brackets.",
    cursor.peek(),
  )
}

const applied = (reader: Reader, name: string, start: number): Node => {
  const { cursor } = reader
  const base = cursor.accept("_") ? [reader.primary()] : []
  const superscript = cursor.peek().kind === "superscript" ? cursor.take() : undefined
  const raised = superscript
    ? wholeNumber(BigInt(superscript.text), superscript)
    : cursor.accept("^")
      ? reader.primary()
      : undefined
  const argument = "([{".includes(cursor.spelling() || " ") ? bracketed(reader) : bareArgument(reader)
  const span = cursor.since(start)
  const isInverse = raised !== undefined && /^(?:[({]\s*-\s*1\s*[)}]|⁻¹)$/.test(cursor.source(raised))
  if (isInverse && /^(sin|cos|tan)h?$/.test(name)) return builtIn(`a${name}`, [argument], span)
  const value = builtIn(name === "lg" ? "log10" : name, [argument, ...base], span)
  return raised ? { ...grouped(binary(value, "^", raised)), ...span } : value
}

/** LaTeX has no lists, so square brackets group. */
const bracketed = (reader: Reader): Node => {
  const node = reader.primary()
  return (node.kind === "list" && node.items.length === 1 && node.items[0]) || node
}

/** Whether `cos^2(x)` or `tan⁻¹(x)` starts here, which is read as with a backslash. */
export const atRaisedFunction = (cursor: Cursor): boolean => {
  const isCaret = cursor.spelling(1) === "^" && isWhole(cursor.peek(2))
  if (!isCaret && cursor.peek(1).kind !== "superscript") return false
  return /^(sin|cos|tan)h?$/.test(cursor.spelling()) && cursor.spelling(isCaret ? 3 : 2) === "("
}

export const command = (reader: Reader): Node => {
  const { cursor } = reader
  const { text: name, start } = cursor.take()
  if (name === "frac") {
    const inner = binary(reader.primary(), "/", reader.primary())
    return { kind: "group", inner, start, end: cursor.end }
  }
  if (name === "binom") return builtIn("comb", [reader.primary(), reader.primary()], cursor.since(start))
  if (name !== "sqrt") return applied(reader, name, start)
  const degree = cursor.spelling() === "[" ? [bracketed(reader)] : []
  return builtIn(degree.length > 0 ? "root" : "sqrt", [reader.primary(), ...degree], cursor.since(start))
}

const SIMPLE_FRACTION = /^\\[dt]?frac\s*(?:\{\s*(\d+)\s*\}|(\d))\s*(?:\{\s*(\d+)\s*\}|(\d))/
const LONGEST_SIMPLE_FRACTION = 60

/** Takes `2\frac{1}{2}`, a whole number and then a proper fraction, which is their sum. */
export const mixedNumber = (reader: Reader): Node | undefined => {
  const { cursor } = reader
  const { kind, start } = cursor.peek(1)
  if (kind !== "command" || !isWhole(cursor.peek())) return undefined
  const [, ...digits] = SIMPLE_FRACTION.exec(cursor.text.slice(start, start + LONGEST_SIMPLE_FRACTION)) ?? []
  const [above = 0n, below = 0n] = digits.filter(Boolean).map(BigInt)
  if (above >= below) return undefined
  const mixed = grouped(binary(numeral(cursor), "+", command(reader)))
  note("A whole number before a fraction was read as a mixed number. For a product, write \\cdot.", mixed)
  return mixed
}
