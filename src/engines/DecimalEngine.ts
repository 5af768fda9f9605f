import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { note, stage } from "../budget/index.js"
import { type EvaluateError, evaluateErrors, type InvalidArgument, UnsupportedOperation } from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import type { Expression } from "../syntax/dialects/dialects.js"
import { showInStep } from "./encode.js"
import { exactValue } from "../text/index.js"
import { badContext, type DecimalContext, describeContext } from "./rounded/context.js"
import { type EvaluateOptions, type Evaluation, foreign, type Semantics, Walk } from "./walk.js"

const power = (base: Rational, exponent: Rational): Rational => {
  if (exponent.isInteger()) return base.pow(exponent.numerator)
  throw new UnsupportedOperation({
    message: "basic_calculate takes whole exponents only, because other powers are seldom fractions.",
    suggestion: "Send the same expression to scientific_calculator.",
    fix: { tool: "scientific_calculator" },
  })
}

export const fractions: Semantics<Rational> = {
  number: ({ literal }) => exactValue(literal),
  prefix: ({ operator }, operand) => (operator === "-" ? operand.neg() : foreign()),
  postfix: ({ operator }, operand) => (operator === "%" ? operand.div(100) : foreign()),
  binary: ({ operator }, left, right) => {
    switch (operator) {
      case "+":
        return left.add(right)
      case "-":
        return left.sub(right)
      case "*":
        return left.mul(right)
      case "/":
        return left.div(right)
      case "//":
        return Rational.from(left.floorDiv(right))
      case "%":
        return left.mod(right)
      case "^":
        return power(left, right)
      default:
        return foreign()
    }
  },
  show: showInStep,
  power: "^",
}

/** The engine's work, for code that is already inside a stage. Throws an `EvaluateError`. */
export const evaluateDecimal = ({ root }: Expression, options: EvaluateOptions = {}): Evaluation<Rational | boolean> =>
  new Walk(fractions, options).evaluateOrCompare(root, (left, right) => left.compare(right))

/** Evaluates the basic dialect. */
export class DecimalEngine extends Context.Tag("reckoner/DecimalEngine")<
  DecimalEngine,
  {
    readonly evaluate: (
      expression: Expression,
      options?: EvaluateOptions,
    ) => Effect.Effect<Evaluation<Rational | boolean>, EvaluateError>
  }
>() {
  /** In exact fractions. */
  static readonly layer: Layer.Layer<DecimalEngine> = Layer.succeed(this, {
    evaluate: (expression, options) =>
      stage(evaluateErrors, options?.ledger, () => evaluateDecimal(expression, options)),
  })

  /** In decimal.js, rounded to `context` after every operation. The library loads when the Layer is built. */
  static readonly layerRounded = (context: DecimalContext): Layer.Layer<DecimalEngine, InvalidArgument> =>
    Layer.effect(this, roundedEngine(context))
}

const roundedEngine = (context: DecimalContext): Effect.Effect<DecimalEngine["Type"], InvalidArgument> =>
  Effect.gen(function* () {
    const refusal = badContext(context)
    if (refusal) return yield* refusal
    const { evaluateRounded } = yield* Effect.promise(() => import("./rounded/evaluate.js"))
    return DecimalEngine.of({
      evaluate: (expression, options) =>
        stage(evaluateErrors, options?.ledger, () => {
          const evaluation = evaluateRounded(expression, context, options)
          if (evaluation.roundings > 0) note(`Each operation was rounded: ${describeContext(context)}.`)
          return evaluation
        }),
    })
  })
