/** A tool's arguments as a whole: what is listed, and how a call's arguments are decoded. */
import * as Either from "effect/Either"
import type * as ParseResult from "effect/ParseResult"
import { isRecord } from "effect/Predicate"
import * as Schema from "effect/Schema"
import type * as AST from "effect/SchemaAST"
import { note } from "../../budget/index.js"
import {
  amend,
  type CalculatorError,
  clip,
  invalid,
  InvalidArgument,
  say,
  type Sentence,
  slipOf,
} from "../../errors/index.js"
import type { InputSchema, Property } from "../Tool.js"
import { defaultOf, expected, propertyOf, Refusal } from "./argument.js"
import type { OrDecimal } from "./decimalJs.js"
import { isEmpty } from "./leftOut.js"
import { clashOf, isInUnit, meaningsOf } from "./synonyms.js"
import { COLUMN, pasteTables, tableUseOf } from "./tabled.js"

export type Fields = Schema.Struct.Fields
/** The arguments as a handler gets them. */
export type Decoded<F extends Fields> = Schema.Simplify<Schema.Struct.Type<F>>
/** The arguments as a typed caller gives them. */
export type Sent<F extends Fields> = Schema.Simplify<
  WithDecimals<Schema.Struct.Encoded<F>> & ColumnFor<Schema.Struct.Encoded<F>>
>

type WithDecimals<Args> = { [Name in keyof Args]: OrDecimal<Args[Name]> }

/** A tool with a list takes `column`, for a list that is pasted as a table. */
type ColumnFor<Args> = [Extract<Args[keyof Args], ReadonlyArray<unknown>>] extends [never]
  ? unknown
  : { readonly column?: string }

export interface Input<F extends Fields> {
  readonly schema: InputSchema
  readonly defaultOf: (name: string) => string | undefined
  /** Throws a `CalculatorError` that names the argument. */
  readonly decode: (sent: unknown) => Decoded<F>
}

const refusalIn = (issue: ParseResult.ParseIssue): CalculatorError => {
  if (issue instanceof Refusal) return issue.error
  if (issue._tag === "Pointer") return amend(refusalIn(issue.issue), { argument: String(issue.path) })
  if (issue._tag === "Transformation") return refusalIn(issue.issue)
  if (issue._tag === "Composite") return refusalIn([issue.issues].flat()[0] as ParseResult.ParseIssue)
  throw new TypeError(`An argument's Schema was not made by Arg.make: ${issue._tag}`)
}

/** The declaration that a field reads with, and whether it may be left out. */
const partsOf = (field: Fields[string]): { readonly ast: AST.AST; readonly isOptional: boolean } => {
  const { ast } = field
  if (ast._tag === "PropertySignatureDeclaration") return { ast: ast.type, isOptional: ast.isOptional }
  if (ast._tag === "PropertySignatureTransformation") return { ast: ast.from.type, isOptional: ast.from.isOptional }
  return { ast, isOptional: false }
}

export const makeInput = <F extends Fields>(fields: F): Input<F> => {
  const parts = Object.entries(fields).map(([name, field]) => ({ name, ...partsOf(field) }))
  const properties = new Map<string, Property>(parts.map(({ name, ast }) => [name, propertyOf(ast)]))
  const defaults = new Map(parts.map(({ name, ast }) => [name, defaultOf(ast)]))
  const lists = new Map(
    parts.flatMap(({ name, ast }) => {
      const use = tableUseOf(ast)
      return use ? [[name, use] as const] : []
    }),
  )
  if (lists.size > 0) properties.set("column", COLUMN)
  const required = parts.filter(({ isOptional }) => !isOptional).map(({ name }) => name)
  const usage = `The arguments are ${[...properties.keys()].map((name) => name + (required.includes(name) ? "" : "?")).join(", ")}.`
  const struct = Schema.Struct(fields) as unknown as Schema.Schema<Decoded<F>, unknown>
  const decodeStruct = Schema.decodeUnknownEither(struct)

  const listed: InputSchema = { type: "object", properties: Object.fromEntries(properties) }
  const schema = required.length > 0 ? { ...listed, required } : listed

  /** The argument that an unlisted name stands for. */
  const argumentFor = (name: string, value: unknown, sent: object): string => {
    const meanings = name.length > 60 ? [] : meaningsOf(name, schema)
    const [meant, other] = meanings
    const refusal = (advice: Sentence): InvalidArgument => invalid(say("notAnArgument", name), advice, clip(name, 60))
    if (meant === undefined) {
      const absent = (names: Iterable<string>): string[] => [...names].filter((one) => !(one in sent))
      const match = slipOf(name, absent(required)) ?? slipOf(name, absent(properties.keys()))
      throw refusal(match === undefined ? usage : say("didYouMean", match, usage))
    }
    if (other !== undefined)
      throw refusal(`Send it as ${meanings.map((one) => `\`${one}\``).join(" or ")}, whichever it is. ${usage}`)
    if (!isInUnit(meant, name, value))
      throw refusal(say("didYouMean", meant, `It is in percent: 6.5 for 6.5%. ${usage}`))
    note(`The argument ${name} was read as ${meant}.`)
    return meant
  }

  const decode = (sent: unknown = {}): Decoded<F> => {
    if (!isRecord(sent)) throw expected("an object of arguments", sent, usage)
    const given: Record<string, unknown> = {}
    const sentAs = new Map<string, string>()
    for (const [key, value] of Object.entries(sent)) {
      const name = properties.has(key) ? key : argumentFor(key, value, sent)
      if (value === null || value === undefined || (!required.includes(name) && isEmpty(name, value))) continue
      const earlier = sentAs.get(name)
      if (earlier !== undefined)
        throw invalid(`${earlier} and ${key} are the same argument.`, `Send only ${name}.`, name)
      sentAs.set(name, key)
      given[name] = value
    }
    for (const [name, key] of sentAs) {
      const clash = key === name ? undefined : clashOf(key, Object.keys(given))
      if (clash === undefined) continue
      const advice = `Send ${name} itself. ${properties.get(name)?.description ?? ""}`
      throw invalid(`Beside ${clash}, ${key} may not be the same rate as ${name}.`, advice, key)
    }
    const missing = required.find((name) => !(name in given))
    if (missing !== undefined) {
      throw invalid(
        say("missing", missing),
        `Add ${missing}. ${properties.get(missing)?.description ?? ""} ${usage}`,
        missing,
      )
    }
    const picker = lists.size > 0 ? pasteTables(given, lists) : undefined
    const decoded = Either.getOrThrowWith(decodeStruct(given), ({ issue }) => refusalIn(issue))
    picker?.checkUsed()
    return decoded
  }

  return { schema, defaultOf: (name) => defaults.get(name), decode }
}
