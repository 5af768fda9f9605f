/** The ways to make a tool. */
import * as Effect from "effect/Effect"
import { Ledger, stage } from "../budget/index.js"
import {
  asNotes,
  type CalculatorError,
  calculatorErrors,
  isOneOf,
  notesIn,
  type ReckonerError,
} from "../errors/index.js"
import * as Arg from "./arguments/core.js"
import { type Decoded, type Fields, type Input, makeInput, type Sent } from "./arguments/input.js"
import { atDefaults } from "./arguments/leftOut.js"
import type * as T from "./Tool.js"
import { locales } from "./Tool.js"

export const READ_ONLY: T.Annotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
}

interface Head<F extends Fields> {
  readonly name: string
  readonly toolset: T.Toolset
  readonly description: string
  readonly input: F
}

/** A handler that is an Effect of its own. Stages that it runs should be given `ledger`. */
type Handler<F extends Fields, A, E, R> = (args: Decoded<F>, ledger: Ledger) => Effect.Effect<A, E, R>

/** The answer with the ledger's notes. One that rests on a guess is not exact. */
const withNotes = <A extends T.Answer>(answer: A, { placedNotes, guessed }: Ledger): A => {
  const details = guessed && "exact" in answer.details ? { ...answer.details, exact: false } : answer.details
  if (placedNotes.length === 0) return details === answer.details ? answer : { ...answer, details }
  const notes = asNotes([...placedNotes.map(({ said }) => said), ...notesIn(details)])
  return { ...answer, details: { ...details, notes } }
}

/** Decoding, then the handler, on one ledger. Nothing is built until the tool is first listed or called. */
const assemble = <F extends Fields, A extends T.Answer, E, R>(
  fields: F,
  handler: (args: Decoded<F>, ledger: Ledger, sent: unknown) => Effect.Effect<A, E, R>,
) => {
  let built: Input<F> | undefined
  const input = (): Input<F> => (built ??= makeInput(fields))
  const decode = (sent: unknown, ledger?: Ledger): Effect.Effect<Decoded<F>, CalculatorError> =>
    stage(calculatorErrors, ledger, () => input().decode(sent))
  const attempt = (sent: unknown): Effect.Effect<A, E | CalculatorError, R> =>
    Effect.suspend(() => {
      const ledger = new Ledger()
      const answered = Effect.flatMap(decode(sent, ledger), (args) => handler(args, ledger, sent))
      return Effect.map(answered, (answer) => withNotes(answer, ledger))
    })
  /** An option at its default is never an error, so a call whose arguments do not fit is tried again without those. */
  const withoutDefaults = (sent: unknown, error: E | CalculatorError): Effect.Effect<A, E | CalculatorError, R> => {
    if (!isOneOf(calculatorErrors, error) || typeof sent !== "object" || sent === null) return Effect.fail(error)
    const idle = atDefaults(sent, input().schema, input().defaultOf)
    const mayHelp =
      error._tag === "InvalidArgument"
        ? idle.length > 0
        : error._tag !== "LimitExceeded" && idle.includes(error.argument ?? "")
    if (!mayHelp) return Effect.fail(error)
    return attempt(Object.fromEntries(Object.entries(sent).filter(([name]) => !idle.includes(name))))
  }
  return {
    inputSchema: (): T.InputSchema => input().schema,
    defaultOf: (name: string): string | undefined => input().defaultOf(name),
    decode,
    handle: (sent: unknown): Effect.Effect<A, E | CalculatorError, R> =>
      Effect.catchAll(attempt(sent), (error) => withoutDefaults(sent, error)),
  }
}

/** A tool that is not a calculator: it has no page, and takes no `locale`. */
export const defineTool = <F extends Fields, R = never>(
  definition: Head<F> & {
    readonly annotations: T.Annotations
    readonly handler: Handler<F, T.Outcome, ReckonerError, R>
  },
): T.Tool<R> => {
  const { name, toolset, description, annotations, input, handler } = definition
  return { name, toolset, description, annotations, ...assemble(input, handler) }
}

/** A calculator. It is a tool, and also a function from typed arguments to an Effect of its answer. */
export interface CalculatorTool<F extends Fields, D extends T.AnyDetails, R = never> extends T.GuidedTool<R> {
  (args: Sent<F>): Effect.Effect<T.Answer<D>, CalculatorError, R>
  /** The arguments as the calculator reads them, without running it. */
  readonly decode: (sent: unknown) => Effect.Effect<Decoded<F>, CalculatorError>
}

type Result<D> = { readonly result: string; readonly details: D }

type Body<F extends Fields, D, R, Library> =
  | {
      /** Plain synchronous code inside one stage: it throws typed errors, and calls `note` and `spend`. */
      readonly run: (args: Decoded<F>, library: Library) => Result<D>
      /** Imports a library that is too heavy to load at start-up, on first use. */
      readonly load?: () => Promise<Library>
    }
  | { readonly handler: Handler<F, Result<D>, CalculatorError, R> }

const handlerOf = <F extends Fields, D, R, Library>(
  body: Body<F, D, R, Library>,
): Handler<F, Result<D>, CalculatorError, R> => {
  if ("handler" in body) return body.handler
  const { load, run } = body
  let loading: Promise<Library> | undefined
  const loaded = load ? Effect.promise(() => (loading ??= load())) : Effect.succeed(undefined as Library)
  return (args, ledger) =>
    Effect.flatMap(loaded, (library) => stage(calculatorErrors, ledger, () => run(args, library)))
}

const locale = Arg.optional(Arg.choice("Language of the source_url page.", locales))

export const defineCalculator = <F extends Fields, D extends T.AnyDetails, R = never, Library = never>(
  definition: Head<F> &
    T.Guide<Sent<NoInfer<F>>> &
    Body<F, D, R, Library> & {
      /** By default, whether it has an argument named `text`. */
      readonly isConfidential?: boolean
    },
): CalculatorTool<F, D, R> => {
  const { name, toolset, description, input, title, summary, formula, conventions, examples } = definition
  const { related, isConfidential = "text" in input } = definition
  const handler = handlerOf<F, D, R, Library>(definition)
  const assembled = assemble<Fields, T.Answer<D> & T.Outcome, CalculatorError, R>(
    { ...input, locale },
    ({ locale = "en", ...args }: { readonly locale?: T.Locale }, ledger, sent) =>
      Effect.map(handler(args as Decoded<F>, ledger), ({ result, details }) => ({
        result,
        details,
        page: { name, locale, args: isConfidential ? undefined : (sent as object | undefined) },
      })),
  )
  const guide = { title, summary, formula, conventions, examples, related } as T.Guide
  const call = (args: Sent<F>) => Effect.map(assembled.handle(args), ({ result, details }) => ({ result, details }))
  const named = Object.defineProperty(call, "name", { value: name })
  return Object.assign(named, {
    toolset,
    description,
    annotations: READ_ONLY,
    guide,
    isConfidential,
    ...assembled,
    decode: assembled.decode as CalculatorTool<F, D, R>["decode"],
  })
}
