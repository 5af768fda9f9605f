/** Integers typed as in C17 on LP64: literals (6.4.4.1), promotions (6.3.1.1) and the usual conversions (6.3.1.8). */
import { note } from "../budget/index.js"
import { DomainError, OverflowError } from "../errors/index.js"
import { type AnyOperator, isComparison } from "../syntax/operators.js"
import type { IntType } from "../syntax/dialects/names.js"
import type { Node, NodeOf } from "../syntax/tree.js"
import { showInStep } from "./encode.js"
import { castOf, decidedBy, operate, reinterpret, takesCount, widthOf, wrap } from "./integers.js"
import { exactValue } from "../text/index.js"
import { foreign, type Semantics, Walk } from "./walk.js"

export interface Typed {
  readonly value: bigint
  readonly type: IntType
}

export const isUnsigned = (type: IntType): boolean => type.startsWith("u")

const promoted = (type: IntType): IntType => (widthOf(type) < 32 ? "i32" : type)

const common = (left: IntType, right: IntType): IntType => {
  const [a, b] = [promoted(left), promoted(right)]
  if (widthOf(a) === widthOf(b)) return isUnsigned(a) ? a : b
  return widthOf(a) > widthOf(b) ? a : b
}

const givesTruth = (operator: AnyOperator): boolean => isComparison(operator) || operator === "&&" || operator === "||"

const resultType = (operator: AnyOperator, left: IntType, right: IntType): IntType => {
  if (givesTruth(operator)) return "i32"
  return takesCount(operator) ? promoted(left) : common(left, right)
}

/** A literal's suffix, in lower case. */
export const suffixOf = (text: string, { start, end }: NodeOf<"number">): string => {
  const tail = text.slice(Math.max(start, end - "ull".length), end)
  return /[ul]*$/.exec(tail.normalize("NFKC").toLowerCase())?.[0] ?? ""
}

const literal = (text: string, node: NodeOf<"number">): Typed => {
  const value = exactValue(node.literal).numerator
  const suffix = suffixOf(text, node)
  const allows = (type: IntType): boolean =>
    (widthOf(type) === 64 || !suffix.includes("l")) &&
    (suffix.includes("u") ? isUnsigned(type) : !isUnsigned(type) || node.literal.notation === "prefixed")
  const type = (["i32", "u32", "i64", "u64"] as const).find(
    (type) => allows(type) && reinterpret(value, type) === value,
  )
  if (type) return { value, type }
  throw new OverflowError({
    message: "No integer type of C holds this literal.",
    suggestion: "Add the suffix U if it fits 64 bits. For any size, leave out int_type and C casts.",
  })
}

/** The type of an expression that is not evaluated. */
const types = (text: string): Semantics<IntType> => ({
  number: (node) => literal(text, node).type,
  prefix: ({ operator }, type) => (operator === "not" ? "i32" : promoted(type)),
  binary: ({ operator }, left, right) => resultType(operator, left, right),
  chosen: (taken, other) => common(taken, typeOf(text, other)),
  call: ({ callee }, [operand = foreign()]) => castOf(callee.text) ?? operand,
  show: String,
  power: "**",
})

const typeOf = (text: string, node: Node): IntType => new Walk(types(text), {}).evaluate(node).value

const fitted = (exact: bigint, type: IntType): Typed => {
  const value = wrap(exact, type)
  if (value !== exact && !isUnsigned(type)) note("Signed overflow is undefined in C. This is what gcc -fwrapv gives.")
  return { value, type }
}

const binary = (operator: AnyOperator, left: Typed, right: Typed): Typed => {
  const type = resultType(operator, left.type, right.type)
  if (!takesCount(operator)) {
    const shared = common(left.type, right.type)
    const [a, b] = [reinterpret(left.value, shared), reinterpret(right.value, shared)]
    if (a !== left.value || b !== right.value) note(`A negative value was converted to ${shared}, as in C.`)
    return fitted(operate(operator, a, b, undefined), type)
  }
  if (operator !== "^" && right.value >= widthOf(type)) {
    throw new DomainError({
      message: `In C, shifting a ${widthOf(type)}-bit value by ${widthOf(type)} or more is undefined.`,
      suggestion: "Widen the left side first, with the suffix ULL or a cast, or shift by less.",
    })
  }
  if (operator === "<<") return fitted(operate(operator, left.value, right.value, undefined), type)
  return { value: operate(operator, left.value, right.value, type), type }
}

export const cIntegers = (text: string): Semantics<Typed> => ({
  number: (node) => literal(text, node),
  prefix: ({ operator }, { value, type }) => {
    if (operator === "not") return { value: BigInt(value === 0n), type: "i32" }
    return fitted(operator === "-" ? -value : reinterpret(~value, promoted(type)), promoted(type))
  },
  shortCircuit: ({ operator }, left) => {
    const value = decidedBy(operator, left.value)
    return value === undefined ? undefined : { value, type: "i32" }
  },
  binary: ({ operator }, left, right) => binary(operator, left, right),
  isTrue: ({ value }) => value !== 0n,
  chosen: (taken, other) => {
    const type = common(taken.type, typeOf(text, other))
    return { value: wrap(taken.value, type), type }
  },
  call: ({ callee }, [operand = foreign()]) => {
    const type = castOf(callee.text)
    return type ? { value: wrap(operand.value, type), type } : operand
  },
  show: ({ value }) => showInStep(value),
  power: "**",
})
