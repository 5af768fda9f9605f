/** The stages of a worksheet, each an Effect with its own errors, and the pipeline through them. */
import * as Effect from "effect/Effect"
import { after, drive, Ledger, stage, withModules } from "../budget/index.js"
import { amend, calculatorErrors, isOneOf, limits, type Span, spanOf } from "../errors/index.js"
import { findFunction } from "../functions/registry.js"
import { lexSheet } from "../syntax/lexer.js"
import { withSoundGuess } from "./soundRewrites.js"
import { parseSheet, type Vocabulary } from "../syntax/statements.js"
import type { SheetTokens } from "../syntax/tokens.js"
import type { Sheet } from "../syntax/tree.js"
import { Layouts } from "./encode/Layouts.js"
import { Report } from "./encode/Report.js"
import * as Errors from "./errors.js"
import { type Guards, guardsFor } from "./guards/index.js"
import { sheetLimits } from "./limits.js"
import type { Program } from "./resolve/Program.js"
import { resolveSheet } from "./resolve/resolve.js"
import { type Onlooker, type Outcome, runSheet } from "./run/evaluate.js"
import { type Given, Machine } from "./run/Machine.js"
import type { SheetAnswer, SheetOptions } from "./Worksheet.js"

export const vocabulary: Vocabulary = {
  isFunction: (name) => findFunction(name) !== undefined,
  takesEquations: (name) => findFunction(name)?.takesEquations === true,
}

const reread = (text: string): Sheet => parseSheet(lexSheet(text), vocabulary)

const tokenize = (text: string, ledger?: Ledger): Effect.Effect<SheetTokens, Errors.SheetTokenizeError> =>
  stage(Errors.tokenizeErrors, ledger, () => withSoundGuess(() => lexSheet(text), reread))

const parse = (
  tokens: SheetTokens,
  given: Iterable<string> = [],
  ledger?: Ledger,
): Effect.Effect<Sheet, Errors.SheetParseError> =>
  stage(Errors.parseErrors, ledger, () => withSoundGuess(() => parseSheet(tokens, vocabulary, given), reread))

/** A resolved sheet, and the guards that have seen it. */
interface Guarded {
  readonly program: Program
  readonly guards: Guards
}

/** What one call works with. */
interface Job {
  readonly call: Ledger
  readonly given: Given
  readonly guardsFor: (sheet: Sheet) => Guards
  readonly onlooker: Onlooker | undefined
}

const resolve = (sheet: Sheet, job: Job, ledger: Ledger): Effect.Effect<Guarded, Errors.SheetResolveError> =>
  stage(Errors.resolveErrors, ledger, () => {
    const guards = job.guardsFor(sheet)
    return { program: resolveSheet(sheet, [...job.given.keys()], guards), guards }
  })

/**
 * A ledger for one part of a call that cannot pause. It has the usual allowance, and all the work that the call's
 * tables add.
 */
const stretchOf = (call: Ledger): Ledger => call.child(sheetLimits.stretch + call.allowance - sheetLimits.work)

/** Adds an outcome for each statement, so that those before a failure are there when it fails. */
const evaluate = (
  { program, guards }: Guarded,
  { call, given, onlooker }: Job,
  outcomes: Outcome[],
): Effect.Effect<Machine, Errors.WorksheetError> =>
  Effect.suspend(() => {
    const ledger = stretchOf(call)
    const machine = new Machine(program, given, guards, ledger)
    return after(
      drive(calculatorErrors, ledger, runSheet(program, machine, outcomes, onlooker)),
      () => Effect.succeed(machine),
      (error) =>
        Effect.fail(
          error.position || error.argument !== undefined
            ? error
            : amend(error, { position: machine.at && spanOf(machine.at) }),
        ),
    )
  })

const encode = (report: Report, call: Ledger): Effect.Effect<SheetAnswer, Errors.SheetEncodeError> =>
  stage(Errors.encodeErrors, call, () => report.answer())

const read = (text: string, job: Job, ledger: Ledger): Effect.Effect<Guarded, Errors.WorksheetError> =>
  after(tokenize(text, ledger), (tokens) =>
    after(parse(tokens, job.given.keys(), ledger), (sheet) => resolve(sheet, job, ledger)),
  )

/**
 * How often to drop one more statement when looking for the readable start of a sheet. An open bracket or a loop's
 * first line can make the text before a mistake unreadable too.
 */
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
  job: Job,
  retreats = MOST_RETREATS,
): Effect.Effect<Guarded | undefined> => {
  const end = endBefore(text, at)
  if (end <= 0 || retreats === 0) return Effect.succeed(undefined)
  const before = text.slice(0, end)
  const whole = Effect.map(read(before, job, job.call.child(sheetLimits.stretch)), ({ program, guards }) => {
    // A loop that the mistake is in has lost the rest of its body, and would give other values.
    const last = program.statements.at(-1)
    const isCut =
      last !== undefined &&
      "body" in last &&
      last.kind !== "formula" &&
      /^(;|\n[ \t]|\nel)/.test(text.slice(end, end + 3))
    return { program: isCut ? { ...program, statements: program.statements.slice(0, -1) } : program, guards }
  })
  return Effect.catchAll(whole, ({ position }) => readBefore(before, position, job, retreats - 1))
}

/** The tables of a call: how many characters they have, and a way to read them. */
interface Input {
  readonly size: number
  readonly given: () => Given
}

const NOTHING: Given = new Map()
const NO_INPUT: Input = { size: 0, given: () => NOTHING }

/** `undefined` for a call with no tables. */
const open = ({ data: sent, files = [] }: SheetOptions): Effect.Effect<Input, Errors.WorksheetError> | undefined => {
  const data = typeof sent === "string" && sent.trim() === "" ? undefined : sent
  if (data === undefined && files.length === 0) return undefined
  const opening = Effect.promise(async () => {
    const { openSources, givenBy } = await import("./data.js")
    const sources = await openSources(data, files)
    const size = sources.flatMap(({ tables }) => tables).reduce((total, { text }) => total + text.length, 0)
    return { size, given: () => givenBy(sources) }
  })
  return Effect.catchAllDefect(opening, (thrown) =>
    isOneOf(calculatorErrors, thrown) ? Effect.fail(thrown) : Effect.die(thrown),
  )
}

/** A sheet that has run. */
export interface Finished {
  readonly answer: SheetAnswer
  readonly program: Program
  readonly outcomes: ReadonlyArray<Outcome>
  readonly machine: Machine
}

const workOn = (
  text: string,
  input: Input,
  { precision, onRows }: SheetOptions,
  guards: Job["guardsFor"],
): Effect.Effect<Finished, Errors.WorksheetError> =>
  withModules(
    Effect.suspend(() => {
      const call = new Ledger(sheetLimits.work + sheetLimits.workPerCharacter * input.size)
      call.mostHeld += sheetLimits.bytesPerCharacter * Math.max(0, input.size - limits.textBytes)
      const reading = call.child(sheetLimits.stretch)
      const pasted = stretchOf(call)
      const outcomes: Outcome[] = []
      const report = new Report(text, precision, call, outcomes)
      const layouts = onRows && new Layouts(precision)
      const finished = after(stage(calculatorErrors, pasted, input.given), (given) => {
        const job = { call, given, guardsFor: guards, onlooker: layouts }
        return after(
          read(text, job, reading),
          (guarded) => {
            report.keepNotes(pasted.placedNotes)
            report.keepNotes(reading.placedNotes)
            return Effect.flatMap(evaluate(guarded, job, outcomes), (machine) =>
              after(encode(report, call), (answer) =>
                Effect.succeed({ answer, program: guarded.program, outcomes, machine }),
              ),
            )
          },
          (error) =>
            Effect.flatMap(readBefore(text, error.position, job), (guarded) =>
              Effect.zipRight(
                guarded ? Effect.ignore(evaluate(guarded, job, outcomes)) : Effect.void,
                Effect.fail(error),
              ),
            ),
        )
      })
      const told = layouts ? Effect.tap(Effect.either(finished), () => onRows(report.rows(layouts))) : undefined
      return Effect.mapError(told ? Effect.flatten(told) : finished, (error) => amend(error, { lines: report.lines() }))
    }),
  )

/** `guards` is for tests, which show that no value depends on them. */
export const work = (
  text: string,
  options: SheetOptions = {},
  guards: Job["guardsFor"] = guardsFor,
): Effect.Effect<Finished, Errors.WorksheetError> => {
  const opening = open(options)
  const on = (input: Input): Effect.Effect<Finished, Errors.WorksheetError> => workOn(text, input, options, guards)
  return opening ? Effect.flatMap(opening, on) : on(NO_INPUT)
}

export const calculate = (text: string, options?: SheetOptions): Effect.Effect<SheetAnswer, Errors.WorksheetError> =>
  Effect.map(work(text, options), ({ answer }) => answer)
