/** What the functions that are called for one group need to know of it. */
import { note } from "../../budget/index.js"
import { grouped } from "../../errors/index.js"
import type { Host } from "../Args.js"

interface Grouping {
  /** The rows of the group that is being worked on, if one is. */
  size: number | undefined
  /** The blanks that each function has left out of the groups so far. One note gives them all. */
  blanks: Map<string, number> | undefined
}

const fresh = (): Grouping => ({ size: undefined, blanks: undefined })

export const groupingOf = (host: Host): Grouping => host.stateOf(fresh)

export const noteBlanks = (host: Host, name: string, count: number): void => {
  if (count === 0) return
  const { blanks } = groupingOf(host)
  if (blanks) blanks.set(name, (blanks.get(name) ?? 0) + count)
  else note(`${name} left out ${grouped(count)} blank cell${count === 1 ? "" : "s"}.`)
}
