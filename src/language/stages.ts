/** The stages of a worksheet, each an Effect with its own errors, and the pipeline through them. */
import * as Effect from "effect/Effect"
import { Ledger, stage } from "../budget/index.js"
import { amend, calculatorErrors, limits, type Span } from "../errors/index.js"
import { spanOf } from "../errors/raise.js"
import { Report } from "./encode/Report.js"
import * as Errors from "./errors.js"
import { evaluateSheet } from "./evaluate/evaluate.js"
import type { Column } from "./evaluate/Expressions.js"
import { findFunction } from "../functions/registry.js"
import { sheetLimits } from "./limits.js"
import { type Program, resolveSheet } from "./resolve/resolve.js"
import { lexSheet } from "../syntax/lexer.js"
import { withSoundGuess } from "../syntax/rewrites.js"
import { parseSheet } from "../syntax/statements.js"
import type { SheetTokens } from "../syntax/tokens.js"
import type { Sheet } from "../syntax/tree.js"
import type { SheetAnswer, SheetOptions } from "./Worksheet.js"

type Columns = ReadonlyMap<string, Column>

export const isBuiltIn = (name: string): boolean => findFunction(name) !== undefined

const reread = (text: string): Sheet => parseSheet(lexSheet(text), isBuiltIn)

export const tokenize = (text: string, ledger?: Ledger): Effect.Effect<SheetTokens, Errors.SheetTokenizeError> =>
  stage(Errors.tokenizeErrors, ledger, () => withSoundGuess(() => lexSheet(text), reread))

export const parse = (tokens: SheetTokens, ledger?: Ledger): Effect.Effect<Sheet, Errors.SheetParseError> =>
  stage(Errors.parseErrors, ledger, () => withSoundGuess(() => parseSheet(tokens, isBuiltIn), reread))

export const resolve = (
  sheet: Sheet,
  names: ReadonlyArray<string>,
  ledger?: Ledger,
): Effect.Effect<Program, Errors.SheetResolveError> =>
  stage(Errors.resolveErrors, ledger, () => resolveSheet(sheet, names))

const read = (text: string, columns: Columns, ledger: Ledger): Effect.Effect<Program, Errors.WorksheetError> =>
  Effect.flatMap(
    Effect.flatMap(tokenize(text, ledger), (tokens) => parse(tokens, ledger)),
    (sheet) => resolve(sheet, [...columns.keys()], ledger),
  )

/** An open bracket or a loop's first line can make the text before a mistake unreadable too. */
const MOST_RETREATS = 3

/** Where the statement before the one at `at` ends, or -1. */
const endBefore = (text: string, at: Span | undefined): number => {
  const start = Math.min(at?.start ?? 0, text.trimEnd().length - 1)
  if (start <= 0 || text.length > limits.expressionLength) return -1
  return Math.max(text.lastIndexOf("\n", start - 1), text.lastIndexOf(";", start - 1))
}

/** The statements before the one that cannot be read, so that an error can still show their values. */
const readBefore = (
  text: string,
  at: Span | undefined,
  columns: Columns,
  call: Ledger,
  retreats = MOST_RETREATS,
): Effect.Effect<Program | undefined> => {
  const end = endBefore(text, at)
  if (end <= 0 || retreats === 0) return Effect.succeed(undefined)
  const before = text.slice(0, end)
  const whole = Effect.map(read(before, columns, call.child(sheetLimits.stretch)), (program) => {
    // A loop that the mistake is in has lost the rest of its body, and would give other values.
    const last = program.statements.at(-1)
    const isCut = (last?.kind === "for" || last?.kind === "if") && /^(;|\n[ \t]|\nel)/.test(text.slice(end, end + 3))
    return isCut ? { ...program, statements: program.statements.slice(0, -1) } : program
  })
  return Effect.catchAll(whole, ({ position }) => readBefore(before, position, columns, call, retreats - 1))
}

/** The place of each statement that a reply, or an error, has a line for. There may be more places than lines. */
export const statementSpans = (text: string): Effect.Effect<ReadonlyArray<Span>> => {
  const spans = (part: string, retreats: number): Effect.Effect<ReadonlyArray<Span>> =>
    Effect.matchEffect(
      Effect.flatMap(tokenize(part), (tokens) => parse(tokens)),
      {
        onSuccess: ({ statements }) => Effect.succeed(statements.map(spanOf)),
        onFailure: ({ position }) => {
          const end = endBefore(part, position)
          return end <= 0 || retreats === 0 ? Effect.succeed([]) : spans(part.slice(0, end), retreats - 1)
        },
      },
    )
  return spans(text, MOST_RETREATS)
}

const columnsOf = (data: string | undefined, ledger: Ledger): Effect.Effect<Columns, Errors.WorksheetError> =>
  data === undefined || data.trim() === ""
    ? Effect.succeed(new Map())
    : Effect.flatMap(
        Effect.promise(() => import("./data.js")),
        ({ readData }) => stage(calculatorErrors, ledger, () => readData(data)),
      )

export const calculate = (
  text: string,
  { data, precision }: SheetOptions = {},
): Effect.Effect<SheetAnswer, Errors.WorksheetError> =>
  Effect.suspend(() => {
    const call = new Ledger(sheetLimits.work)
    const [reading, pasted] = [call.child(sheetLimits.stretch), call.child(sheetLimits.stretch)]
    const report = new Report(text, precision, call)
    const evaluate = (program: Program, columns: Columns) =>
      evaluateSheet(program, columns, call, (outcome, ledger) => report.add(outcome, ledger))
    const evaluated = Effect.flatMap(columnsOf(data, pasted), (columns) =>
      Effect.matchEffect(read(text, columns, reading), {
        onSuccess: (program) => {
          report.keepNotes(pasted)
          report.keepNotes(reading)
          return evaluate(program, columns)
        },
        onFailure: (error) =>
          Effect.flatMap(readBefore(text, error.position, columns, call), (program) =>
            Effect.zipRight(program ? Effect.ignore(evaluate(program, columns)) : Effect.void, Effect.fail(error)),
          ),
      }),
    )
    return Effect.mapError(
      Effect.flatMap(evaluated, () => stage(calculatorErrors, call, () => report.answer())),
      (error) => amend(error, { lines: report.lines }),
    )
  })
