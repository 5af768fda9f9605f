/** What the imports of a sheet have bound, and what dotted names such as `np.linalg.det` mean. */
import { didYouMean, quote, type Span } from "../../errors/index.js"
import { unsupported } from "../../errors/raise.js"
import { borrowedNames, USUAL_NAMES } from "../../functions/borrowed/modules.js"
import { findFunction } from "../../functions/registry.js"
import type { Import } from "../../syntax/tree.js"
import type { Meaning } from "./Program.js"

const namesUnder = (path: string): string[] =>
  [...borrowedNames().keys()].flatMap((name) => (name.startsWith(`${path}.`) ? name.slice(path.length + 1) : []))

const notBorrowed = (path: string, at: Span): Error => {
  const dot = path.lastIndexOf(".")
  const [module, name] = [path.slice(0, dot), path.slice(dot + 1)]
  const own = findFunction(name)
  const advice = own
    ? `The sheet has its own ${own.name}(${own.parameters}): ${own.meaning}.`
    : "Write it with other functions. find_calculator searches them."
  return unsupported(`A worksheet has no ${quote(path)}.`, didYouMean(name, namesUnder(module)) + advice, at)
}

export class Imports {
  private readonly paths = new Map<string, string>()
  private readonly starred: string[] = []

  add(one: Import): void {
    const [module = ""] = one.path.split(".")
    if (namesUnder(module).length === 0) {
      throw unsupported(
        `A worksheet has no module ${quote(module)}.`,
        "Leave this line out, and use the sheet's own functions.",
        one,
      )
    }
    if (one.text === "*") this.starred.unshift(one.path)
    else this.paths.set(one.text, one.path)
  }

  /** The meaning of a name or a dotted name, if its first word is a module's or was imported. */
  meaningOf([first, ...rest]: readonly [string, ...string[]], at: Span): Meaning | undefined {
    const start =
      this.paths.get(first) ??
      (rest.length > 0 ? USUAL_NAMES.get(first) : undefined) ??
      this.starred.map((module) => `${module}.${first}`).find((path) => borrowedNames().has(path))
    if (start === undefined) return undefined
    const path = [start, ...rest].join(".")
    const found = borrowedNames().get(path)
    if (found === undefined) return { kind: "unknown", error: () => notBorrowed(path, at) }
    return typeof found === "function" ? { kind: "known", value: found() } : { kind: "builtIn", entry: found }
  }
}
