import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { note, stage } from "../budget/index.js"
import { type EvaluateError, evaluateErrors } from "../errors/index.js"
import { childrenOf, ungrouped } from "../syntax/walk.js"
import type { Expression } from "../syntax/dialects/dialects.js"
import type { IntType } from "../syntax/dialects/names.js"
import type { Node } from "../syntax/tree.js"
import { cIntegers } from "./cIntegers.js"
import type { IntegerValue } from "./encodeInteger.js"
import { noteC } from "./noteC.js"
import { NOTATIONS, uniformIntegers } from "./uniformIntegers.js"
import { type EvaluateOptions, type Evaluation, Walk } from "./walk.js"

export interface ProgrammerOptions extends EvaluateOptions {
  /** The type that every step wraps to. Without one, integers have any size. With "c", each has its type in C. */
  readonly intType?: IntType | "c" | undefined
}

/** A cast is a call with no name written. */
const hasCast = (node: Node): boolean =>
  (node.kind === "call" && node.target === undefined) || childrenOf(node).some(hasCast)

/** The engine's work, for code that is already inside a stage. Throws an `EvaluateError`. */
export const evaluateProgrammer = (
  expression: Expression,
  options: ProgrammerOptions = {},
): Evaluation<IntegerValue> => {
  const { intType } = options
  const { root, text } = expression
  const outermost = ungrouped(root)
  const notation = (outermost.kind === "call" ? NOTATIONS.get(outermost.callee.text) : undefined) ?? "decimal"
  if (intType === "c" || (intType === undefined && hasCast(root))) {
    if (intType === undefined) note("A C cast switched on the types of C: int has 32 bits, and long 64.")
    const { value, steps } = new Walk(cIntegers(text), options).evaluate(root)
    return { value: { integer: value.value, notation, intType: value.type }, steps }
  }
  const { value, steps } = new Walk(uniformIntegers(text, intType), options).evaluate(root)
  if (intType === undefined) noteC(expression, value)
  return { value: { integer: value, notation, intType }, steps }
}

/** Evaluates the programmer dialect in integers. */
export class ProgrammerEngine extends Context.Tag("reckoner/ProgrammerEngine")<
  ProgrammerEngine,
  {
    readonly evaluate: (
      expression: Expression,
      options?: ProgrammerOptions,
    ) => Effect.Effect<Evaluation<IntegerValue>, EvaluateError>
  }
>() {
  static readonly layer: Layer.Layer<ProgrammerEngine> = Layer.succeed(this, {
    evaluate: (expression, options) =>
      stage(evaluateErrors, options?.ledger, () => evaluateProgrammer(expression, options)),
  })
}
