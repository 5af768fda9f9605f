/** The bare names of `data`'s columns stay as they were sent, though people expect them to follow a change to `data`. */
import { ambiguous, quote } from "../../errors/index.js"
import type { Node, Statement } from "../../syntax/tree.js"
import { assignedIn, boundBy, targetsOf } from "../../syntax/walk.js"
import type { Names } from "../resolve/Program.js"
import { columnsAmong } from "../resolve/unknown.js"

/** Whether a name is the sheet's own variable, and no function's or verb's. */
const isOfSheet = (word: object, { meanings }: Names): boolean => {
  const meaning = meanings.get(word)
  return meaning?.kind === "variable" && !meaning.variable.isBound && !meaning.variable.scope.outer
}

export class Stale {
  private readonly stale = new Set<string>()

  saw(node: Node, names: Names): void {
    if (this.stale.size === 0 || node.kind !== "name" || !this.stale.has(node.text)) return
    if (!isOfSheet(node, names) || assignedIn(names.sheet.statements).has(node.text)) return
    throw ambiguous(
      `data has changed, and ${quote(node.text)} alone could be its column as it is now, or as it was sent.`,
      `For the first, write data.${node.text}. For the second, give the changed table another name.`,
      node,
    )
  }

  ended(statement: Statement, names: Names): void {
    if (names.columns.length === 0) return
    const columns = columnsAmong(names.columns)
    for (const target of targetsOf(statement)) {
      if (boundBy(target).some((word) => word.text === "data" && isOfSheet(word, names)))
        for (const column of columns) this.stale.add(column)
      if (
        target.kind === "member" &&
        target.of.kind === "name" &&
        target.of.text === "data" &&
        columns.includes(target.name.text)
      )
        this.stale.add(target.name.text)
    }
  }
}
