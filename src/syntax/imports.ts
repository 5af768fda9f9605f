/** Python's two forms of `import`. */
import type { Cursor } from "./Cursor.js"
import type { Token } from "./tokens.js"
import type { Import } from "./tree.js"

const nameAt = (cursor: Cursor): Token => {
  if (cursor.peek().kind === "name" || cursor.spelling() === "*") return cursor.take()
  throw cursor.unexpected("A name", "Write `import math`, or `from math import sqrt, pi`.")
}

/** Takes `import a.b as c, d` or `from a import b as c, d`. */
export const readImport = (cursor: Cursor): Import[] => {
  const module = cursor.accept("from") ? nameAt(cursor) : undefined
  if (!cursor.accept("import")) throw cursor.unexpected("`import`", "Write it as `from math import sqrt`.")
  const isBracketed = cursor.accept("(")
  const names: Import[] = []
  do {
    const { text, start } = nameAt(cursor)
    const alias = cursor.accept("as") ? nameAt(cursor).text : undefined
    // `import scipy.stats` binds scipy.
    const [bound = text] = alias === undefined ? text.split(".") : [text]
    const path = module === undefined ? bound : text === "*" ? module.text : `${module.text}.${text}`
    names.push({ text: alias ?? bound, path, ...cursor.since(start) })
  } while (cursor.accept(",") && cursor.spelling() !== ")")
  if (isBracketed) cursor.accept(")")
  return names
}
