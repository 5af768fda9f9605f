/** What clients send for an optional argument when they mean nothing by it. Those in a strict mode fill in every field. */
import type { GuidedTool, InputSchema } from "../Tool.js"
import { decimalAsText, isDecimal } from "./decimalJs.js"

/** An empty value of these is data. For any other optional argument, clients send "" to mean none. */
const MAY_BE_EMPTY = new Set(["text", "content", "old_text"])

export const isEmpty = (name: string, value: unknown): boolean =>
  value === ""
    ? !MAY_BE_EMPTY.has(name)
    : Array.isArray(value)
      ? value.length === 0
      : value === "[]" && !MAY_BE_EMPTY.has(name)

const spelling = (value: string | number | boolean): string =>
  String(value).slice(0, 100).trim().toLowerCase().replace(/\.0+$/, "")

/** The names of the optional arguments that were sent at their stated defaults. A flag that states none is off. */
export const atDefaults = (
  sent: object,
  { properties, required = [] }: InputSchema,
  defaultOf: GuidedTool["defaultOf"],
): string[] =>
  Object.entries(sent).flatMap(([name, given]: [string, unknown]) => {
    const usual = defaultOf(name) ?? (properties[name]?.type === "boolean" ? false : undefined)
    const value = isDecimal(given) ? decimalAsText(given) : given
    const isScalar = typeof value === "string" || typeof value === "number" || typeof value === "boolean"
    return isScalar && usual !== undefined && !required.includes(name) && spelling(value) === spelling(usual)
      ? name
      : []
  })
