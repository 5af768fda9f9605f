/** The tests import `src`, and get a copy of it in JavaScript, which Node loads itself. This is where that copy is. */
import { join, relative, sep } from "node:path"
import { fileURLToPath } from "node:url"

export const SOURCE = fileURLToPath(new URL("../../../src", import.meta.url))
export const COMPILED = fileURLToPath(new URL("../../../.compiled", import.meta.url))
/** The workers leave their counts of coverage here, so compiling again clears them. */
export const COUNTS = join(COMPILED, ".counts")

const moved = (from, to, ending) => (path) =>
  path.startsWith(from + sep) ? join(to, relative(from, path)).replace(/\.[jt]s$/, ending) : undefined

/** Each gives `undefined` for a path that is in another folder. */
export const compiledOf = moved(SOURCE, COMPILED, ".js")
export const sourceOf = moved(COMPILED, SOURCE, ".ts")
