/** The names that the dialects know. The scientific ones come from the registry, of which only signatures are read. */
import { byName, type Named, type ScientificFunction, type Signature } from "../functions/scalar/index.js"

export { type ConstantName, constants, type Named, scientificFunctions } from "../functions/scalar/index.js"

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

export type ProgrammerFunction = keyof typeof programmerTable
export type FunctionName = ScientificFunction | ProgrammerFunction

export const programmerFunctions: ReadonlyMap<string, Named<ProgrammerFunction>> = byName(programmerTable)
