/** Integers that are all alike: of any size, or all wrapped to one type. */
import { note, spend } from "../budget/index.js"
import { OverflowError } from "../errors/index.js"
import { Int } from "../numeric/index.js"
import { type IntType, intTypes } from "../syntax/dialects/names.js"
import type { Node } from "../syntax/tree.js"
import { ungrouped } from "../syntax/walk.js"
import { suffixOf } from "./cIntegers.js"
import { showInStep } from "./encode.js"
import type { Notation } from "./encodeInteger.js"
import { castOf, decidedBy, operate, reinterpret, takesCount, widthOf, wrap } from "./integers.js"
import { exactValue } from "../text/index.js"
import { foreign, type Semantics } from "./walk.js"

/** The functions that choose how the result is written. */
export const NOTATIONS: ReadonlyMap<string, Notation> = new Map([
  ["hex", "hex"],
  ["oct", "octal"],
  ["bin", "binary"],
  ["dec", "decimal"],
])

/** The value of a number as written, with or without a minus sign, before any wrapping. */
const written = (node: Node): bigint | undefined => {
  const inner = ungrouped(node)
  if (inner.kind === "number") {
    const value = exactValue(inner.literal)
    return value.isInteger() ? value.numerator : foreign()
  }
  const isNegated = inner.kind === "unary" && inner.operator === "-" && inner.operand.kind === "number"
  return isNegated ? -(written(inner.operand) ?? 0n) : undefined
}

const tooWide = (bits: number, type: IntType): OverflowError => {
  const wider = intTypes.find((other) => other[0] === type[0] && widthOf(other) >= bits)
  return new OverflowError({
    message: `This number needs ${bits} bits, and ${type} has ${widthOf(type)}.`,
    suggestion: wider ? `Set int_type to ${wider}, or leave it out.` : "Leave int_type out for integers of any size.",
  })
}

export const uniformIntegers = (text: string, type: IntType | undefined): Semantics<bigint> => ({
  number: (node) => {
    const value = written(node) ?? 0n
    if (suffixOf(text, node).includes("u"))
      note('An unsigned suffix was ignored. For the types of C, set int_type to "c".')
    if (type === undefined) return value
    if (Int.bitLength(value) > widthOf(type)) throw tooWide(Int.bitLength(value), type)
    // In i8, the 128 of -128 gets no note of a wrap, since the value with its minus sign fits.
    const isLeast = value === 1n << BigInt(widthOf(type) - 1) && text.charAt(node.start - 1) === "-"
    return isLeast ? reinterpret(value, type) : wrap(value, type)
  },
  prefix: (node, operand) => {
    spend(Int.roughBits(operand))
    if (node.operator === "~") return reinterpret(~operand, type)
    if (node.operator === "not") return BigInt(operand === 0n)
    // A negative number wraps once, as a whole.
    const asWritten = type === undefined ? undefined : written(node)
    return wrap(asWritten ?? -operand, type)
  },
  shortCircuit: ({ operator }, left) => decidedBy(operator, left),
  binary: ({ operator, right: count }, left, right) => {
    // A count is not a value of the type: -1 is negative even in u8, and 200 positive even in i8.
    const asWritten = type !== undefined && takesCount(operator) ? written(count) : undefined
    return operate(operator, left, asWritten ?? right, type)
  },
  isTrue: (condition) => condition !== 0n,
  call: ({ callee: { text: name } }, [value = 0n]) => {
    const cast = castOf(name)
    if (cast) return wrap(wrap(value, cast), type)
    return NOTATIONS.has(name) ? value : foreign()
  },
  show: showInStep,
  power: "**",
})
