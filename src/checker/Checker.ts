import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { WorksheetError } from "../language/errors.js"

/** In UTF-16 units of the text as sent. */
type Position = { readonly start: number; readonly end: number }

type Placed = {
  /** The whole claim, stated result included. */
  readonly position: Position
  /** The line on which it starts, from 1. */
  readonly line: number
  readonly claim: string
}

export type WrongClaim = Placed & {
  readonly stated: string
  /** What should stand in the place of `stated`, in the writer's own format. */
  readonly computed: string
}

export type UncheckedClaim = Placed & { readonly reason: string }

export type UnconfirmedFigure = { readonly position: Position; readonly figure: string }

export type FigureState = { readonly position: Position; readonly state: "confirmed" | "wrong" | "unconfirmed" }

export type CheckDetails = {
  /** In the order of the text. */
  readonly wrong: ReadonlyArray<WrongClaim>
  /** How many figures follow from others, or are values of the sheet. */
  readonly confirmed: string
  /** The givens, and any mistakes that could not be pinned down, in the order of the text. */
  readonly unconfirmed: ReadonlyArray<UnconfirmedFigure>
  /** How many claims were found to be right or wrong. */
  readonly checked: string
  /** The first few things that looked like arithmetic but could not be settled. */
  readonly unchecked: ReadonlyArray<UncheckedClaim>
  readonly notes?: ReadonlyArray<string>
}

export interface CheckAnswer {
  /** The three counts, as in "1 wrong, 6 confirmed, 4 unconfirmed". */
  readonly result: string
  readonly details: CheckDetails
  /** Every figure in the order of the text, for marking them. The tool does not send these. */
  readonly figures: ReadonlyArray<FigureState>
}

/** The worksheet behind the text, and the table that it reads. */
export type CheckOptions = { readonly sheet?: string | undefined; readonly data?: string | undefined }

/** A text alone fails only with `LimitExceeded`. An error in the worksheet has the `argument` that it is in. */
export type CheckError = WorksheetError

/** Accounts for every figure in a text. A long check pauses, so it can be interrupted. */
export class Checker extends Context.Tag("reckoner/Checker")<
  Checker,
  { readonly check: (text: string, options?: CheckOptions) => Effect.Effect<CheckAnswer, CheckError> }
>() {
  /** The service as Reckoner has it, which `check_math` uses unless the host provides another. It loads on first use. */
  static readonly standard: Checker["Type"] = {
    check: (text, options) =>
      Effect.flatMap(
        Effect.promise(() => import("./stages.js")),
        ({ check }) => check(text, options),
      ),
  }

  static readonly layer: Layer.Layer<Checker> = Layer.succeed(this, this.standard)
}
