/** Where a person goes next from a calculator, and which values go along. */
import { type AnyCalculator, calculators } from "../tools/catalogue.js"
import type { Fields } from "./question.js"

const PRESENTATION = ["precision", "decimals", "offset", "limit", "steps"]

export interface Related {
  readonly tool: AnyCalculator
  readonly args: Fields
  /** Whether `args` are enough for an answer. */
  readonly isComplete: boolean
}

export const relatedTo = ({ guide }: AnyCalculator, args: Fields): ReadonlyArray<Related> =>
  (guide.related ?? []).flatMap(({ to, drops = [], renames = {}, asksMore = false }) => {
    const tool = calculators.get(to)
    if (tool === undefined) return []
    const { properties, required = [] } = tool.inputSchema()
    const kept = Object.entries(args)
      .filter(([key]) => !drops.includes(key) && !PRESENTATION.includes(key))
      .map(([key, text]) => [renames[key] ?? key, text] as const)
    const moved = Object.fromEntries(kept.every(([key]) => key in properties) ? kept : [])
    const decimals = args["decimals"]
    if (decimals !== undefined && "decimals" in properties && Object.keys(moved).length > 0)
      moved["decimals"] = decimals
    return { tool, args: moved, isComplete: !asksMore && required.every((key) => key in moved) }
  })
