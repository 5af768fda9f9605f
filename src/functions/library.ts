import type { NodeOf } from "../syntax/tree.js"

/** A name apart from the `math.` or `np.` that programmers put before it. */
export const withoutLibrary = (spelling: string): { readonly name: string; readonly library: string | undefined } => {
  const [, library, name = spelling] = /^(math|cmath|numpy|np)\.(.+)/i.exec(spelling) ?? []
  return { name, library }
}

/** Written as np.std, np.unique and so on, a function has NumPy's meaning. */
export const isNumpy = ({ callee }: NodeOf<"call">): boolean => /^n/i.test(withoutLibrary(callee.text).library ?? "")
