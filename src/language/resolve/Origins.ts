/**
 * What each variable and function of a sheet was worked out from. After `q = 1000 - 20*p`, q is a number, so it does not
 * follow p in `argmax(p*q, p, 0, 50)`. People often expect it to.
 */
import { note, spend } from "../../budget/index.js"
import { quote } from "../../errors/index.js"
import { ambiguous } from "../../errors/raise.js"
import type { Binding } from "../../functions/entry.js"
import type { Word } from "../../syntax/tree.js"

/** One assignment of a name. */
interface Origin {
  readonly name: string
  readonly from: ReadonlyArray<Origin>
}

const restsOn = (origin: Origin, name: string, seen: Set<Origin>): boolean => {
  const pending = [...origin.from]
  for (let next = pending.pop(); next; next = pending.pop()) {
    spend(20)
    if (next.name === name) return true
    if (seen.has(next)) continue
    seen.add(next)
    for (const earlier of next.from) pending.push(earlier)
  }
  return false
}

export class Origins {
  private readonly latest = new Map<string, Origin>()
  /** The sheet's own names that the current statement has read. */
  private read: Word[] = []

  get count(): number {
    return this.read.length
  }

  startStatement(): void {
    this.read = []
  }

  saw(word: Word): void {
    this.read.push(word)
  }

  /** These names now rest on all that the statement has read. */
  assign(words: ReadonlyArray<Word>): void {
    const from = this.read.map(({ text }) => this.latest.get(text) ?? { name: text, from: [] })
    for (const { text } of words) this.latest.set(text, { name: text, from })
  }

  /** Checks the names that a body has read, which are those past `count`. `mentions` says if it has a variable itself. */
  checkBody({ names, takesTargets }: Binding, count: number, mentions: (name: string) => boolean): void {
    for (const { text: variable } of names) {
      if (!this.latest.has(variable)) continue
      const seen = new Set<Origin>()
      const fixed = this.read.slice(count).find(({ text }) => {
        const origin = this.latest.get(text)
        return origin !== undefined && restsOn(origin, variable, seen)
      })
      if (fixed === undefined) continue
      const message = `${quote(fixed.text)} rests on the sheet's own ${variable}, and stays fixed while this call varies ${variable}.`
      if (takesTargets === true && mentions(variable)) note(message, fixed)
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
