import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { badPrecision } from "../engines/index.js"
import type { TableFile } from "../table/files.js"
import type { Row } from "./encode/Row.js"
import type { WorksheetError } from "./errors.js"

export interface SheetOptions {
  /** A table, pasted or in a file. It is named `data`, and each column is a list named after its heading. */
  readonly data?: string | TableFile | undefined
  /** Tables that are named after their files. */
  readonly files?: ReadonlyArray<TableFile> | undefined
  /** Significant digits. Without it, a value is whole where that is short, and has 15 digits otherwise. */
  readonly precision?: number | undefined
  /** Is handed the lines as data when the sheet has ended, or has failed. */
  readonly onRows?: ((rows: ReadonlyArray<Row>) => void) | undefined
}

export type SheetDetails = {
  /** The unit of `result`. */
  readonly unit?: string
  /** The standard uncertainty of `result`, in the same unit. */
  readonly uncertainty?: string
  /** Whether `result` is the whole value. */
  readonly exact: boolean
  /** False if `result` rests on an estimate. */
  readonly proven: boolean
  /** The exact value of a rounded fraction, when it is short. */
  readonly fraction?: string
  /** For a result of 0 that could not be told from zero: a bound on its size. */
  readonly within?: string
  /** One for each statement. */
  readonly lines: ReadonlyArray<string>
  readonly notes?: ReadonlyArray<string>
}

export interface SheetAnswer {
  /** The last statement's value, without its unit. */
  readonly result: string
  readonly details: SheetDetails
}

let stages: typeof import("./stages.js") | undefined

/** The language loads with the first sheet. */
const loadStages = Effect.promise(async () => (stages = await import("./stages.js")))

/** Works out a sheet of statements. A long one pauses, so it can be interrupted. */
export class Worksheet extends Context.Tag("reckoner/Worksheet")<
  Worksheet,
  { readonly calculate: (sheet: string, options?: SheetOptions) => Effect.Effect<SheetAnswer, WorksheetError> }
>() {
  /** The service as Reckoner has it, which the `calculate` tool uses unless the host provides another. */
  static readonly standard: Worksheet["Type"] = {
    calculate: (sheet, options) => {
      const refusal = badPrecision(options?.precision)
      if (refusal) return Effect.fail(refusal)
      return Effect.suspend(
        () =>
          stages?.calculate(sheet, options) ?? Effect.flatMap(loadStages, ({ calculate }) => calculate(sheet, options)),
      )
    },
  }

  static readonly layer: Layer.Layer<Worksheet> = Layer.succeed(this, this.standard)
}
