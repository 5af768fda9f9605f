/**
 * What each variable and function of a sheet was worked out from. After `q = 1000 - 20*p`, q is a number, so it does not
 * follow p in `argmax(p*q, p, 0, 50)`. People often expect it to.
 */
import { note, spend } from "../../budget/index.js"
import { ambiguous, quote } from "../../errors/index.js"
import type { Binding } from "../../functions/entry.js"
import type { Node, Statement, Word } from "../../syntax/tree.js"
import { boundIn, mentions } from "../../syntax/walk.js"
import type { Names } from "../resolve/Program.js"

/** One assignment of a name. */
interface Origin {
  readonly name: string
  /** What it was worked out from. A function has only names, since it reads their values when it is called. */
  readonly from: ReadonlyArray<Origin | string>
}

export class Origins {
  private readonly latest = new Map<string, Origin>()
  /** The sheet's own names that have been read, in order. */
  private readonly read: Word[] = []

  saw(node: Node, { meanings, callees }: Names): void {
    const meaning = node.kind === "name" ? meanings.get(node) : undefined
    if (node.kind === "name" && meaning?.kind === "variable" && !meaning.variable.isBound) this.read.push(node)
    else if (node.kind === "call" && callees.get(node)?.kind === "value") this.read.push(node.callee)
  }

  /** The names that a statement assigns now rest on all that it has read. */
  ended(statement: Statement): void {
    const isFunction = statement.kind === "formula" || statement.kind === "def"
    const words = isFunction ? [statement.name] : statement.kind === "for" ? [] : boundIn(statement)
    if (words.length === 0) return
    const read = this.read.slice(this.read.findLastIndex(({ start }) => start < statement.start) + 1)
    const from = read.map(({ text }) => (isFunction ? text : (this.latest.get(text) ?? { name: text, from: [] })))
    for (const { text } of words) this.latest.set(text, { name: text, from })
  }

  private restsOn(origin: Origin, name: string, seen: Set<Origin>): boolean {
    const pending = [...origin.from]
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      spend(20)
      const earlier = typeof next === "string" ? this.latest.get(next) : next
      if (earlier?.name === name) return true
      if (earlier === undefined || seen.has(earlier)) continue
      seen.add(earlier)
      for (const one of earlier.from) pending.push(one)
    }
    return false
  }

  /** Checks the names that a body has read. */
  checkBody(body: Node, { names, takesTargets }: Binding): void {
    for (const { text: variable } of names) {
      if (!this.latest.has(variable)) continue
      const seen = new Set<Origin>()
      const fixed = this.read.slice(this.read.findLastIndex(({ start }) => start < body.start) + 1).find(({ text }) => {
        const origin = this.latest.get(text)
        return origin !== undefined && this.restsOn(origin, variable, seen)
      })
      if (fixed === undefined) continue
      const message = `${quote(fixed.text)} rests on the sheet's own ${variable}, and stays fixed while this call varies ${variable}.`
      if (takesTargets === true && mentions(body, variable)) note(message, fixed)
      else {
        throw ambiguous(
          message,
          `If it should vary, define it as a function with ${variable} as a parameter, and call that. If not, give this call's variable another name.`,
          fixed,
        )
      }
    }
  }
}
