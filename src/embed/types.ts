/**
 * The types of reckoner-embed that come from the rest of the source. That package has no Effect 3 for a declaration to
 * import, so packing writes each of these out in full, and its other public files import types only from here.
 */
import type * as Effect from "effect/Effect"
import type * as Service from "../Calculator.js"
import type * as Engines from "../engines/index.js"
import type * as Errors from "../errors/index.js"
import type * as Library from "../index.js"
import type * as Envelopes from "../tools/envelope.js"
import type * as Tools from "../tools/Tool.js"
import type * as Sheets from "../language/Worksheet.js"

/** A decimal.js `Decimal`, from any copy or clone of the library. */
export type DecimalLike = Library.DecimalLike
export type DecimalContext = Engines.DecimalContext

export type BasicOptions = Service.BasicOptions
export type ScientificOptions = Service.ScientificOptions
export type ProgrammerOptions = Service.ProgrammerOptions
export type SheetOptions = Omit<Sheets.SheetOptions, "onRows">

export type NumberCalculation = Service.Calculation<Engines.NumberDetails>
export type IntegerCalculation = Service.Calculation<Engines.IntegerDetails>
export type SheetAnswer = Sheets.SheetAnswer
export type CheckAnswer = Library.CheckAnswer
export type CheckOptions = Library.CheckOptions
export type Answer = { readonly result: string; readonly details: Readonly<Record<string, unknown>> }

export type Span = Errors.Span
export type Fault = Errors.Fault
export type ExpressionErrorType = Errors.ExpressionError["_tag"]
export type ErrorType = Errors.CalculatorError["_tag"]

export type Property = Tools.Property
export type InputSchema = Tools.InputSchema
export type Toolset = Tools.Toolset
/** What an MCP client gets for a call. */
export type Envelope = (Omit<Envelopes.Success, "details"> & Answer) | Envelopes.Failure

type Calculators = {
  [
    Name in keyof typeof Library as (typeof Library)[Name] extends { guide: object } ? Name : never
  ]: (typeof Library)[Name]
}

/** The arguments and the answer of each calculator, by the name of its export. */
export type Signatures = {
  [Name in keyof Calculators]: Calculators[Name] extends (
    args: infer Args,
  ) => Effect.Effect<infer Result, unknown, unknown>
    ? { args: Args; answer: Result }
    : never
}
