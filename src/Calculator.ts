import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Engines from "./engines/index.js"
import { DecimalEngine, ProgrammerEngine, ScientificEngine } from "./engines/index.js"
import {
  amend,
  asNotes,
  clip,
  type EncodeError,
  type EvaluateError,
  type ExpressionError,
  spanOf,
} from "./errors/index.js"
import { after, Ledger } from "./budget/index.js"
import { DEFAULT_DIGITS, type RealLike } from "./numeric/index.js"
import type { DialectName, Expression } from "./syntax/dialects/dialects.js"
import type { IntType } from "./syntax/dialects/names.js"
import { parse, tokenize } from "./language/expression.js"

export interface BasicOptions {
  /** Significant digits. Without it, a result is whole where that is short, and has 34 digits otherwise. */
  readonly precision?: number | undefined
  /** Whether to list the operations in `details.steps`. */
  readonly steps?: boolean | undefined
}

export interface ScientificOptions extends BasicOptions {
  readonly angle?: Engines.AngleUnit | undefined
}

export interface ProgrammerOptions {
  readonly intType?: IntType | "c" | undefined
  readonly steps?: boolean | undefined
}

export type ExpressionDetails = {
  /** The input, cut if it is long. */
  readonly expression: string
  readonly steps?: ReadonlyArray<string>
  /** Each convention that changed this answer. */
  readonly notes?: ReadonlyArray<string>
}

/** The answer to an expression. */
export type Calculation<Details> = Engines.Encoded<ExpressionDetails & Details>

type Method<Options, Details> = (
  expression: string,
  options?: Options,
) => Effect.Effect<Calculation<Details>, ExpressionError>

const ECHO_LENGTH = 400

const calculation = <Details>(
  text: string,
  encoded: Engines.Encoded<Details>,
  steps: ReadonlyArray<string> | undefined,
  ledger: Ledger,
): Calculation<Details> => {
  const notes = ledger.placedNotes.map(({ said }) => said)
  if (text.length > ECHO_LENGTH) notes.push(`details.expression is cut to its first ${ECHO_LENGTH} characters.`)
  const details = { expression: clip(text, ECHO_LENGTH), ...encoded.details }
  if (steps) Object.assign(details, { steps })
  if (notes.length > 0) Object.assign(details, { notes: asNotes(notes) })
  return { result: encoded.result, details }
}

/** The four stages, on one ledger. */
const pipeline = <Value, Details>(
  text: string,
  dialect: DialectName,
  evaluate: (expression: Expression, ledger: Ledger) => Effect.Effect<Engines.Evaluation<Value>, EvaluateError>,
  encode: (
    evaluation: Engines.Evaluation<Value>,
    ledger: Ledger,
  ) => Effect.Effect<Engines.Encoded<Details>, EncodeError>,
): Effect.Effect<Calculation<Details>, ExpressionError> =>
  Effect.suspend(() => {
    const ledger = new Ledger()
    return after(tokenize(text, dialect, ledger), (tokens) =>
      after(parse(tokens, ledger), (expression) =>
        after(evaluate(expression, ledger), (evaluation) =>
          after(
            encode(evaluation, ledger),
            (encoded) => Effect.succeed(calculation(text, encoded, evaluation.steps, ledger)),
            // Printing works on the whole expression, so that is the place of an error which blames no argument.
            (error) => Effect.fail(error.argument ? error : amend(error, { position: spanOf(expression.root) })),
          ),
        ),
      ),
    )
  })

/** A value from an engine that rounds keeps all its digits, and is not called exact if rounding changed anything. */
const encodeEvaluation = (
  { value, roundings = 0, digits = 0 }: Engines.Evaluation<RealLike | boolean>,
  precision: number | undefined,
  ledger: Ledger,
): Effect.Effect<Engines.Encoded<Engines.NumberDetails>, EncodeError> => {
  const encoded = Engines.encode(value, precision ?? (digits > DEFAULT_DIGITS ? digits : undefined), ledger)
  return roundings === 0 ? encoded : Effect.map(encoded, ({ result }) => ({ result, details: { exact: false } }))
}

const numberMethod =
  (
    dialect: DialectName,
    engine: DecimalEngine["Type"] | ScientificEngine["Type"],
  ): Method<ScientificOptions, Engines.NumberDetails> =>
  (text, { precision, steps, angle } = {}) => {
    const refusal = Engines.badPrecision(precision)
    if (refusal) return Effect.fail(refusal)
    return pipeline<RealLike | boolean, Engines.NumberDetails>(
      text,
      dialect,
      (expression, ledger) => engine.evaluate(expression, { steps, ledger, angle }),
      (evaluation, ledger) => encodeEvaluation(evaluation, precision, ledger),
    )
  }

const integerMethod =
  (engine: ProgrammerEngine["Type"]): Method<ProgrammerOptions, Engines.IntegerDetails> =>
  (text, { intType, steps } = {}) =>
    pipeline(
      text,
      "programmer",
      (expression, ledger) => engine.evaluate(expression, { intType, steps, ledger }),
      ({ value }, ledger) => Engines.encodeInteger(value, ledger),
    )

const make = Effect.gen(function* () {
  return Calculator.of({
    basic: numberMethod("basic", yield* DecimalEngine),
    scientific: numberMethod("scientific", yield* ScientificEngine),
    programmer: integerMethod(yield* ProgrammerEngine),
  })
})

/** Evaluates expressions: exactly, or correctly rounded, or with a typed error. */
export class Calculator extends Context.Tag("reckoner/Calculator")<
  Calculator,
  {
    /** Arithmetic in exact fractions. */
    readonly basic: Method<BasicOptions, Engines.NumberDetails>
    /** Integer and bit arithmetic, as in C. */
    readonly programmer: Method<ProgrammerOptions, Engines.IntegerDetails>
    /** Real numbers and functions. */
    readonly scientific: Method<ScientificOptions, Engines.NumberDetails>
  }
>() {
  /** The service over engines that the host provides. */
  static readonly layerWithoutEngines: Layer.Layer<
    Calculator,
    never,
    DecimalEngine | ProgrammerEngine | ScientificEngine
  > = Layer.effect(this, make)

  /** The service with the standard engines. */
  static readonly layer: Layer.Layer<Calculator> = Layer.provide(
    Layer.fresh(this.layerWithoutEngines),
    Layer.mergeAll(DecimalEngine.layer, ProgrammerEngine.layer, ScientificEngine.layer),
  )
}
