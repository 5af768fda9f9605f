/** The names that the dialects know. The scientific ones come from the registry, of which only signatures are read. */
import { byName, constants, type Named, scientificFunctions, type Signature } from "../../scalar/index.js"

export type { Named }

const takes = (parameters: string, meaning: string): Signature => ({ parameters, meaning, aliases: [] })

const INT_TYPES = ["u8", "u16", "u32", "u64", "u128", "i8", "i16", "i32", "i64", "i128"] as const

export type IntType = (typeof INT_TYPES)[number]
export const intTypes: ReadonlyArray<IntType> = INT_TYPES

const casts = Object.fromEntries(INT_TYPES.map((type) => [type, takes("n", `n wrapped to ${type}`)]))

const programmerTable = {
  hex: takes("n", "n; outermost, it gives the result in hexadecimal"),
  bin: takes("n", "n; outermost, it gives the result in binary"),
  oct: takes("n", "n; outermost, it gives the result in octal"),
  dec: takes("n", "n, in decimal"),
  ...(casts as Record<IntType, Signature>),
}

export const programmerFunctions: ReadonlyMap<string, Named<string>> = byName(programmerTable)

const EVERYWHERE = "sqrt cbrt exp expm1 log log2 log10 log1p sin cos tan sinh cosh tanh floor ceil trunc pi e"
const INVERSES = "asin acos atan atan2 asinh acosh atanh"

/** The names that mean in Python's math, NumPy and JavaScript's Math what they do here. `log` is natural in all three. */
const LIBRARIES = {
  math: `${EVERYWHERE} ${INVERSES} tau pow hypot fabs radians degrees factorial gcd lcm comb perm gamma lgamma erf erfc fsum`,
  numpy: `${EVERYWHERE} ${INVERSES} arcsin arccos arctan arctan2 arcsinh arccosh arctanh power hypot abs fabs sign round radians degrees deg2rad rad2deg gcd lcm mod min max sum mean average median`,
  Math: `${EVERYWHERE} ${INVERSES} pow hypot abs sign round min max`,
}

const withBorrowed = <Entry extends Named<string>>(own: ReadonlyMap<string, Entry>): ReadonlyMap<string, Entry> => {
  const all = new Map(own)
  for (const [library, names] of Object.entries(LIBRARIES)) {
    for (const name of names.split(" ")) {
      const entry = own.get(name)
      const hasNoBase = name === "log" && library !== "math"
      if (entry) all.set(`${library}.${name}`, hasNoBase ? { ...entry, parameters: "x", most: 1 } : entry)
    }
  }
  return all
}

export const scientificNames: Readonly<Record<"functions" | "constants", ReadonlyMap<string, Named<string>>>> = {
  functions: withBorrowed(scientificFunctions),
  constants: withBorrowed(constants),
}
