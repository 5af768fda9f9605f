/** Optional arguments that many calculators share. */
import { limits } from "../../errors/index.js"
import { type IntType, intTypes } from "../../syntax/dialects/names.js"
import { type Defaulted, type Optional, optional, withDefault } from "./argument.js"
import { count } from "./numbers.js"
import { choice, flag } from "./text.js"

/** Significant digits, for `print` and `numberAnswer`. */
export const precision: Optional<number, number | string> = optional(
  count("Significant digits. Default: whole if short, else 34.", 1, limits.precision),
)

/** The decimals of money, for `moneyAnswer` and `printFixed`. */
export const decimals: Defaulted<number, number | string> = withDefault(count("Decimal places of money.", 0, 18), 2)

const C_NAMES = Object.fromEntries(
  intTypes.map((type) => {
    const name = `${type.startsWith("u") ? "uint" : "int"}${type.slice(1)}`
    return [type, [name, `${name}_t`]]
  }),
)

export const intType: Optional<IntType, IntType> = optional(
  choice("Wrap every step to this type.", intTypes, C_NAMES),
  "any size",
)

export const intTypeOrC: Optional<IntType | "c", IntType | "c"> = optional(
  choice("Wrap every step to this type; c follows C's types.", [...intTypes, "c"], C_NAMES),
  "any size",
)

export const steps: Optional<boolean, boolean> = optional(flag("List the operations in details.steps."))

export const encoding: Defaulted<"ascii" | "utf-8", "ascii" | "utf-8"> = withDefault(
  choice("", ["ascii", "utf-8"], { ascii: ["us-ascii"] }),
  "ascii",
)
