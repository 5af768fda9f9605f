/** `reckoner-embed`: the tools as plain async functions. Packing adds a named export for each of `tools`. */
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { Calculator } from "../Calculator.js"
import { faultOf, type ReckonerError as Refusal } from "../errors/index.js"
import * as Envelopes from "../tools/envelope.js"
import * as Decimals from "../tools/toDecimal.js"
import * as Tools from "../tools/Tool.js"
import { toolsOf } from "../tools/toolsets.js"
import { settle } from "./settle.js"
import type { Answer, Envelope, ErrorType, Fault, InputSchema, Signatures, Span, Toolset } from "./types.js"

export type * from "./types.js"

/** A call that was refused. */
export class ReckonerError extends Error implements Fault {
  override readonly name = "ReckonerError"
  /** What to send instead. */
  declare readonly suggestion: string
  /** The place in the text as sent. */
  declare readonly position?: Span
  /** The argument at fault. */
  declare readonly argument?: string
  /** From `runCalculator`, the JSON Schema of the calculator's arguments. */
  declare readonly input_schema?: object
  /** In a worksheet, the lines that came before the error. */
  declare readonly lines?: ReadonlyArray<string>

  constructor(
    readonly type: ErrorType,
    fault: Fault,
  ) {
    super(fault.message)
    Object.assign(this, faultOf(fault))
  }
}

export interface CallOptions {
  /** Stops the call at its next pause. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined
}

/** A tool: a function that rejects with a `ReckonerError`, and what a model needs to know to call it. */
export interface Tool<Args = unknown, Result = Answer> {
  (args: Args, options?: CallOptions): Promise<Result>
  /** As in MCP, such as loan_payment. */
  readonly name: string
  readonly title: string
  readonly description: string
  /** The tools of "core" reach all the rest. */
  readonly toolset: Toolset
  /** The JSON Schema of the arguments. */
  readonly inputSchema: InputSchema
  /** The same call for a model's loop: a refusal is a reply too, and tells the model what to send instead. */
  readonly reply: (args: unknown, options?: CallOptions) => Promise<Envelope>
}

/** The type of the tool that is exported as `Name`. One that is not a calculator has only its JSON Schema to go by. */
export type ToolNamed<Name> = Name extends keyof Signatures
  ? Tool<Signatures[Name]["args"], Signatures[Name]["answer"]>
  : Tool<Readonly<Record<string, unknown>>>

const services = Effect.runSync(Effect.provide(Effect.context<Calculator>(), Calculator.layer))

const run = async <A>(call: Effect.Effect<A, Refusal, Calculator>, options?: CallOptions): Promise<A> => {
  const settled = await settle(Effect.provide(call, services), options?.signal)
  if (settled.ok) return settled.value
  // The other errors are the scratchpad's, and it is not in this package.
  throw new ReckonerError(settled.error._tag as ErrorType, settled.error)
}

const asFunction = (tool: Tools.Tool<Calculator>): Tool => {
  const call = async (args: unknown, options?: CallOptions): Promise<Answer> => {
    const { result, details } = await run(tool.handle(args), options)
    return { result, details }
  }
  let inputSchema: InputSchema | undefined
  Object.defineProperties(call, {
    name: { value: tool.name, enumerable: true },
    // A copy, since frameworks edit the schemas that they are given, and the tool reads its own.
    inputSchema: { get: () => (inputSchema ??= structuredClone(tool.inputSchema())), enumerable: true },
  })
  return Object.assign(call as typeof call & Pick<Tool, "inputSchema">, {
    title: Tools.titleOf(tool),
    description: tool.description,
    toolset: tool.toolset,
    reply: (args: unknown, options?: CallOptions) => run(Envelopes.callTool(tool, args), options),
  })
}

/** Every tool that the MCP server has, but for the scratchpad's. */
export const tools: ReadonlyArray<Tool> = toolsOf(["all"]).map(asFunction)

/**
 * The answer's number, made with your own `Decimal`. No digit is lost. A result that is not one number in base ten, such
 * as a date, a list or a fraction, throws a `ReckonerError`.
 */
export const toDecimal = <D>(
  answer: { readonly result: string; readonly details: object },
  Decimal: new (digits: string) => D,
): D => Either.getOrThrowWith(Decimals.toDecimal(answer, Decimal), (error) => new ReckonerError(error._tag, error))
