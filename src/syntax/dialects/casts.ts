/** C's casts. */
import type { Cursor } from "../Cursor.js"
import { type IntType, intTypes } from "./names.js"

/** Type names on LP64, where char is signed. The words of a name are in alphabetical order. */
const TYPES = new Map<string, IntType>([
  ...intTypes.flatMap((type) => {
    const name = `${type.startsWith("u") ? "uint" : "int"}${type.slice(1)}`
    return [type, name, `${name}_t`].map((spelling) => [spelling, type] as const)
  }),
  ...(["size_t", "uintptr_t", "uintmax_t"] as const).map((name) => [name, "u64"] as const),
  ...(["ssize_t", "intptr_t", "intmax_t", "ptrdiff_t"] as const).map((name) => [name, "i64"] as const),
  ...Object.entries({
    char: 8,
    short: 16,
    "int short": 16,
    "": 32,
    int: 32,
    long: 64,
    "int long": 64,
    "long long": 64,
    "int long long": 64,
    __int128: 128,
  }).flatMap(([name, width]) =>
    ["", "signed", "unsigned"].map(
      (sign) => [`${name} ${sign}`.trim(), `${sign === "unsigned" ? "u" : "i"}${width}` as IntType] as const,
    ),
  ),
])

interface Cast {
  readonly type: IntType
  readonly tokenCount: number
}

/** The cast whose bracket is at the cursor, if there is one. */
export const castAt = (cursor: Cursor): Cast | undefined => {
  const words: string[] = []
  while (cursor.peek(1 + words.length).kind === "name" && words.length < 4)
    words.push(cursor.spelling(1 + words.length))
  if (words.length === 0 || cursor.spelling(1 + words.length) !== ")") return undefined
  const type = TYPES.get(words.sort().join(" "))
  return type && { type, tokenCount: words.length + 2 }
}
