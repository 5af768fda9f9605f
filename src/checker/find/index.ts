/** The first stage: what a text holds. Nothing is worked out here. */
import type { Claim } from "../Claim.js"
import { equations } from "../equations/claims.js"
import { blocksOf } from "./blocks.js"
import { Draft } from "./Draft.js"
import type { Figure } from "./Figure.js"
import { addFigures, type Cell } from "./figures.js"
import { weekdays } from "./moments.js"
import { Passage } from "./Passage.js"
import { listsAmong, type Table, tableOf } from "./tables.js"

/** Figures are in the order of the text. Claims are its equations and weekdays, and its lists are among the tables. */
export type Findings = Readonly<{ draft: Draft; figures: Figure[]; claims: Claim[]; tables: Table[] }>

/** It yields how far it has come wherever it may pause. */
export function* find(text: string): Generator<number, Findings> {
  const { draft, figures, claims, tables }: Findings = { draft: new Draft(text), figures: [], claims: [], tables: [] }
  const read = (passage: Passage, cell?: Cell): Figure[] => {
    for (const kind of /\d/.test(passage.text) ? [equations, weekdays] : [])
      for (const x of kind(passage)) claims.push(x)
    return addFigures(figures, passage, cell)
  }
  const inProse: Figure[][] = []
  for (const block of blocksOf(text)) {
    yield typeof block === "number" ? block : block.start
    if (typeof block === "number" || !/\p{Nd}/u.test(text.slice(block.start, block.end))) continue
    if ("rows" in block) tables.push(yield* tableOf(block, draft, read))
    else inProse.push(read(new Passage(draft, block.start, block.end, block.isCode)))
  }
  return { draft, figures, claims, tables: [...tables, ...listsAmong(inProse.flat(), draft)] }
}
