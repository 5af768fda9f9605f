import type { YieldableError } from "effect/Cause"
import * as Data from "effect/Data"
import { type Sentence, textOf } from "./sentences.js"

/** A half-open range of UTF-16 units in the text as sent. */
export interface Span {
  readonly start: number
  readonly end: number
}

/** What every error carries. */
export interface Fault {
  readonly message: string
  /** What to send instead. */
  readonly suggestion: string
  readonly position?: Span | undefined
  /** The tool argument at fault. */
  readonly argument?: string | undefined
  /** The JSON Schema of the arguments, for a caller who has not seen it. */
  readonly input_schema?: object | undefined
  /** In a worksheet, the lines that came before the error. */
  readonly lines?: ReadonlyArray<string> | undefined
}

/** What a suggestion advises, for code to act on. Code never reads the suggestion's words. */
export interface Fix {
  /** The tool that takes what was refused here. */
  readonly tool: string
}

/** A fault as it is raised. Its sentences are plain text, or have keys from `say`. */
export interface Raised extends Omit<Fault, "message" | "suggestion"> {
  readonly message: Sentence
  readonly suggestion: Sentence
  readonly fix?: Fix | undefined
}

type Tagged<Tag> = new (raised: Raised) => YieldableError & Fault & { readonly _tag: Tag; readonly raised: Raised }

const tagged = <Tag extends string>(tag: Tag): Tagged<Tag> =>
  class extends Data.TaggedError<string>(tag)<Fault> {
    constructor(raised: Raised) {
      super({ ...raised, message: textOf(raised.message), suggestion: textOf(raised.suggestion) })
      // It is not enumerable, so that an error does not print its sentences twice.
      Object.defineProperty(this, "raised", { value: raised })
    }
  } as Tagged<Tag>

/** The text does not parse. */
export class SyntaxError extends tagged("SyntaxError") {}
/** A bracket has no partner. The span is that bracket. */
export class UnmatchedParen extends tagged("UnmatchedParen") {}
/** A malformed number. The span is the whole literal. */
export class InvalidNumber extends tagged("InvalidNumber") {}
/** A base outside 2 to 36. */
export class InvalidBase extends tagged("InvalidBase") {}
/** The span is the divisor. */
export class DivisionByZero extends tagged("DivisionByZero") {}
/** Too large to compute, to print, or for its integer type. */
export class OverflowError extends tagged("OverflowError") {}
/** No such function, constant or calculator. */
export class UnknownName extends tagged("UnknownName") {}
/** The operation belongs to another tool, which the suggestion names. */
export class UnsupportedOperation extends tagged("UnsupportedOperation") {}
/** Two readings give different answers. The suggestion spells out both. */
export class AmbiguousInput extends tagged("AmbiguousInput") {}
/** The function has no real value there. */
export class DomainError extends tagged("DomainError") {}
/** The equation has no root. */
export class NoSolution extends tagged("NoSolution") {}
/** A value is too close to a boundary to tell which side it is on. */
export class Undecidable extends tagged("Undecidable") {}
/** No such unit. */
export class UnknownUnit extends tagged("UnknownUnit") {}
/** The units measure different things. */
export class IncompatibleUnits extends tagged("IncompatibleUnits") {}
/** A missing, unknown or malformed argument. */
export class InvalidArgument extends tagged("InvalidArgument") {}
/** Input or work past a stated limit. */
export class LimitExceeded extends tagged("LimitExceeded") {}
/** No such workflow, scratchpad or section. */
export class NotFound extends tagged("NotFound") {}
/** The scratchpad has changed since `expected_version`. */
export class Conflict extends tagged("Conflict") {}
/** The workflow is read-only. */
export class WorkflowInactive extends tagged("WorkflowInactive") {}
/** The scratchpad file cannot be read or written. */
export class StorageError extends tagged("StorageError") {}
/** A defect in Reckoner. It appears only in a reply: in an Effect, a defect stays a defect. */
export class InternalError extends tagged("InternalError") {}
