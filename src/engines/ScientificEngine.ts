import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { note, stage } from "../budget/index.js"
import { type EvaluateError, evaluateErrors } from "../errors/index.js"
import { type AngleUnit, constants, integer, scientificFunctions } from "../scalar/index.js"
import { Real, Reals } from "../numeric/index.js"
import type { AnyOperator } from "../syntax/operators.js"
import type { Expression } from "../syntax/dialects/dialects.js"
import { showInStep } from "./encode.js"
import { realValue } from "../text/index.js"
import { type EvaluateOptions, type Evaluation, foreign, type Semantics, Walk } from "./walk.js"

export interface ScientificOptions extends EvaluateOptions {
  /** The unit of angles, into and out of functions. Radians unless given. */
  readonly angle?: AngleUnit | undefined
}

const operations = new Map<AnyOperator, (left: Real, right: Real) => Real>([
  ["+", (left, right) => left.add(right)],
  ["-", (left, right) => left.sub(right)],
  ["*", (left, right) => left.mul(right)],
  ["/", (left, right) => left.div(right)],
  ["//", (left, right) => Real.from(Reals.floorDiv(left, right))],
  ["%", Reals.mod],
  ["^", Reals.pow],
])

export const reals = (angle: AngleUnit | undefined): Semantics<Real> => ({
  number: ({ literal }) => realValue(literal),
  name: ({ text }) => (constants.get(text) ?? foreign()).value(),
  prefix: ({ operator }, operand) => (operator === "-" ? operand.neg() : foreign()),
  binary: ({ operator }, left, right) => (operations.get(operator) ?? foreign)(left, right),
  postfix: ({ operator }, operand) => {
    switch (operator) {
      case "%":
        return operand.div(100)
      case "!":
        return Reals.factorial(operand)
      case "!!":
        note("!! is the double factorial: n(n - 2)(n - 4)….")
        return Reals.doubleFactorial(integer(operand, "The double factorial", -1n))
      case "°":
        return angle === "deg" ? operand : Reals.radians(operand)
      case "rad":
        return angle === "deg" ? Reals.degrees(operand) : operand
      default:
        return foreign()
    }
  },
  call: ({ callee: { text: name }, target }, args) => {
    const library = target?.kind === "name" && target.text.includes(".") ? target.text.split(".")[0] : undefined
    const [x = foreign(), y = x] = args
    return (scientificFunctions.get(name) ?? foreign()).real({ x, y, args, name, library, angle })
  },
  show: showInStep,
  power: "^",
})

/** The engine's work, for code that is already inside a stage. Throws an `EvaluateError`. */
export const evaluateScientific = ({ root }: Expression, options: ScientificOptions = {}): Evaluation<Real | boolean> =>
  new Walk(reals(options.angle), options).evaluateOrCompare(root, (left, right) => left.compare(right))

/** Evaluates the scientific dialect in real numbers. Their digits are worked out when they are encoded. */
export class ScientificEngine extends Context.Tag("reckoner/ScientificEngine")<
  ScientificEngine,
  {
    readonly evaluate: (
      expression: Expression,
      options?: ScientificOptions,
    ) => Effect.Effect<Evaluation<Real | boolean>, EvaluateError>
  }
>() {
  static readonly layer: Layer.Layer<ScientificEngine> = Layer.succeed(this, {
    evaluate: (expression, options) =>
      stage(evaluateErrors, options?.ledger, () => evaluateScientific(expression, options)),
  })
}
