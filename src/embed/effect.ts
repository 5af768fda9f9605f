/** `reckoner-embed/effect`: the services for Effect 4. Packing turns `effect4` into the host's `effect`. */
import * as Effect3 from "effect/Effect"
import * as Layer3 from "effect/Layer"
import * as Context from "effect4/Context"
import * as Effect from "effect4/Effect"
import * as Layer from "effect4/Layer"
import { Calculator as Calculator3 } from "../Calculator.js"
import { Checker as Checker3 } from "../checker/Checker.js"
import { DecimalEngine, ProgrammerEngine, ScientificEngine } from "../engines/index.js"
import { faultOf } from "../errors/index.js"
import * as Decimals from "../tools/toDecimal.js"
import { Worksheet as Worksheet3 } from "../language/Worksheet.js"
import * as Errors from "./errors.js"
import { settle } from "./settle.js"
import type * as T from "./types.js"

export * from "./errors.js"
export type * from "./types.js"

type ErrorOf<Type extends T.ErrorType> = InstanceType<(typeof Errors)[Type]>

/** Any way in which an expression can fail. */
export type ExpressionError = ErrorOf<T.ExpressionErrorType>
/** Any way in which a worksheet can fail. */
export type WorksheetError = ErrorOf<T.ErrorType>

/** The same work in Effect 4. Interrupting the outer fiber interrupts the inner one. */
const adapt = <A, E extends T.Fault & { readonly _tag: T.ErrorType }>(
  work: () => Effect3.Effect<A, E>,
): Effect.Effect<A, ErrorOf<E["_tag"]>> =>
  Effect.flatMap(
    Effect.promise((signal) => settle(work(), signal)),
    (settled) => {
      if (settled.ok) return Effect.succeed(settled.value)
      const type: T.ErrorType = settled.error._tag
      return Effect.fail(new Errors[type](faultOf(settled.error)) as ErrorOf<E["_tag"]>)
    },
  )

const adaptCalculator = ({ basic, programmer, scientific }: Calculator3["Type"]): Calculator["Service"] => ({
  basic: (expression, options) => adapt(() => basic(expression, options)),
  programmer: (expression, options) => adapt(() => programmer(expression, options)),
  scientific: (expression, options) => adapt(() => scientific(expression, options)),
})

const roundedCalculator = (context: T.DecimalContext) => {
  const engines = Layer3.mergeAll(DecimalEngine.layerRounded(context), ProgrammerEngine.layer, ScientificEngine.layer)
  return Effect3.provide(Calculator3, Layer3.provide(Calculator3.layerWithoutEngines, engines))
}

type Method<Options, Answer> = (expression: string, options?: Options) => Effect.Effect<Answer, ExpressionError>

/** Evaluates expressions: exactly, or correctly rounded, or with a typed error. */
export class Calculator extends Context.Service<
  Calculator,
  {
    /** Arithmetic in exact fractions. */
    readonly basic: Method<T.BasicOptions, T.NumberCalculation>
    /** Integer and bit arithmetic, as in C. */
    readonly programmer: Method<T.ProgrammerOptions, T.IntegerCalculation>
    /** Real numbers and functions. */
    readonly scientific: Method<T.ScientificOptions, T.NumberCalculation>
  }
>()("reckoner/Calculator") {
  static readonly layer: Layer.Layer<Calculator> = Layer.sync(this, () =>
    adaptCalculator(Effect3.runSync(Effect3.provide(Calculator3, Calculator3.layer))),
  )

  /** The service whose `basic` rounds to `context` after every operation. */
  static readonly layerRounded = (context: T.DecimalContext): Layer.Layer<Calculator, Errors.InvalidArgument> =>
    Layer.effect(
      this,
      adapt(() => Effect3.map(roundedCalculator(context), adaptCalculator)),
    )
}

/** Works out a sheet of statements. A long one pauses, so it can be interrupted. */
export class Worksheet extends Context.Service<
  Worksheet,
  { readonly calculate: (sheet: string, options?: T.SheetOptions) => Effect.Effect<T.SheetAnswer, WorksheetError> }
>()("reckoner/Worksheet") {
  static readonly layer: Layer.Layer<Worksheet> = Layer.succeed(this, {
    calculate: (sheet, options) => adapt(() => Worksheet3.standard.calculate(sheet, options)),
  })
}

/** Accounts for every figure in a text. A long check pauses, so it can be interrupted. */
export class Checker extends Context.Service<
  Checker,
  { readonly check: (text: string, options?: T.CheckOptions) => Effect.Effect<T.CheckAnswer, WorksheetError> }
>()("reckoner/Checker") {
  static readonly layer: Layer.Layer<Checker> = Layer.succeed(this, {
    check: (text, options) => adapt(() => Checker3.standard.check(text, options)),
  })
}

/** All three services. */
export const layer: Layer.Layer<Calculator | Worksheet | Checker> = Layer.mergeAll(
  Calculator.layer,
  Worksheet.layer,
  Checker.layer,
)

/** The answer's number, made with your own `Decimal`. It fails for a result that is not one number in base ten. */
export const toDecimal = <D>(
  answer: { readonly result: string; readonly details: object },
  Decimal: new (digits: string) => D,
): Effect.Effect<D, Errors.InvalidNumber> => adapt(() => Decimals.toDecimal(answer, Decimal))
