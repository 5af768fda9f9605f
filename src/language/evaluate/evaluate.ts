/** The stage that runs a resolved sheet. */
import * as Effect from "effect/Effect"
import type { Ledger } from "../../budget/index.js"
import { amend } from "../../errors/index.js"
import { spanOf } from "../../errors/raise.js"
import type { WorksheetError } from "../errors.js"
import type { Program } from "../resolve/resolve.js"
import { drive } from "./drive.js"
import type { Column } from "./Expressions.js"
import { type Outcome, Statements } from "./Statements.js"

/**
 * Runs the statements in order, each on a child of `call`, and gives each outcome to `take` with that ledger. What
 * came before a failure has been taken by then.
 */
export const evaluateSheet = (
  program: Program,
  columns: ReadonlyMap<string, Column>,
  call: Ledger,
  take: (outcome: Outcome, ledger: Ledger) => void,
): Effect.Effect<void, WorksheetError> =>
  Effect.suspend(() => {
    const statements = new Statements(program, columns, call)
    return Effect.mapError(
      drive(statements.all(take), call, () => statements.ledger),
      (error) =>
        error.position || error.argument !== undefined
          ? error
          : amend(error, { position: statements.at && spanOf(statements.at) }),
    )
  })
