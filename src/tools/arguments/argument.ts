/** How an argument's Schema is made: from what it advertises, and a reader that is lenient about what arrives. */
import * as Either from "effect/Either"
import * as ParseResult from "effect/ParseResult"
import * as Schema from "effect/Schema"
import * as AST from "effect/SchemaAST"
import {
  type CalculatorError,
  calculatorErrors,
  clip,
  invalid,
  InvalidArgument,
  isOneOf,
  type Phrase,
  quote,
  say,
} from "../../errors/index.js"
import type { Property } from "../Tool.js"
import { decimalAsText, isDecimal } from "./decimalJs.js"

/** A Schema that reads an `A` from what callers send, which typed callers give as an `I`. */
export type Argument<A, I> = Schema.Schema<A, I>

/** A Schema issue that carries one of our typed errors. */
export class Refusal extends ParseResult.Type {
  constructor(
    ast: AST.AST,
    actual: unknown,
    readonly error: CalculatorError,
  ) {
    super(ast, actual, error.message)
  }
}

/** `read` runs inside the call's stage: it may add notes, and it throws a `CalculatorError` to refuse. */
export const make = <A, I>(property: Property, read: (sent: unknown) => A): Argument<A, I> =>
  // Both sides accept anything, because `read` is the check.
  Schema.transformOrFail(Schema.Unknown as Schema.Schema<unknown, I>, Schema.Unknown as Schema.Schema<A>, {
    decode: (sent, _, ast) => {
      try {
        return Either.right(read(sent))
      } catch (thrown) {
        if (isOneOf(calculatorErrors, thrown)) return Either.left(new Refusal(ast, sent, thrown))
        throw thrown
      }
    },
    encode: (value, _, ast) => Either.left(new ParseResult.Forbidden(ast, value, "Arguments are only read")),
  }).annotations({ jsonSchema: property })

/** What an argument advertises. */
export const propertyOf = (ast: AST.AST): Property => ast.annotations[AST.JSONSchemaAnnotationId] as Property

export type Optional<A, I> = Schema.optionalWith<Argument<A, I>, { exact: true }>
export type Defaulted<A, I> = Schema.optionalWith<Argument<A, I>, { exact: true; default: () => A }>

type Scalar = string | number | boolean

const DEFAULT = Symbol("Default")

/** The default that an argument states, as a caller would send it. */
export const defaultOf = (ast: AST.AST): string | undefined => ast.annotations[DEFAULT] as string | undefined

const stating = <A, I>(argument: Argument<A, I>, usual: Scalar, remark?: string): Argument<A, I> => {
  const property = propertyOf(argument.ast)
  const description = `${property.description ?? ""} Default: ${String(usual)}${remark ? `, ${remark}` : ""}.`.trim()
  return argument.annotations({ jsonSchema: { ...property, description }, [DEFAULT]: String(usual) })
}

/**
 * An argument that the handler gets only if it was sent. `usual` is what leaving it out comes to, and is added to its
 * description. A default that depends on other arguments is no one value, so the description tells of it in words.
 */
export const optional = <A, I>(argument: Argument<A, I>, usual?: Scalar, remark?: string): Optional<A, I> =>
  Schema.optionalWith(usual === undefined ? argument : stating(argument, usual, remark), { exact: true })

/** An optional argument whose handler gets `fallback` if it is left out. That is given as a caller would send it. */
export const withDefault = <A, I>(argument: Argument<A, I>, fallback: I & Scalar): Defaulted<A, I> =>
  Schema.optionalWith(stating(argument, fallback), {
    exact: true,
    default: () => Schema.decodeSync(argument)(fallback),
  })

/** A sent value as it appears in a message. */
export const shown = (sent: unknown): string => {
  if (typeof sent === "string") return quote(sent)
  if (typeof sent === "number" || typeof sent === "boolean" || typeof sent === "bigint") return String(sent)
  if (isDecimal(sent)) return clip(decimalAsText(sent), 60)
  return sent === null ? "null" : Array.isArray(sent) ? "a list" : "an object"
}

/** The error for a value of the wrong kind. `wanted` completes "Expected …". */
export const expected = (wanted: string, sent: unknown, suggestion = `Send ${wanted}.`): InvalidArgument =>
  invalid(`Expected ${wanted}, not ${shown(sent)}.`, suggestion)

/** The error for a value outside `range`. `kind` completes "Expected …", as in "a number". */
export const outOfRange = (kind: string, range: Phrase, sent: unknown): InvalidArgument =>
  invalid(say("outOfRange", kind, range, shown(sent)), `Send ${kind} ${range.text}.`)
