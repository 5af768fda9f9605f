/** Every calculator, by toolset. A toolset's list is the exports of its folder's index. */
import * as Effect from "effect/Effect"
import type { Calculator } from "../Calculator.js"
import * as core from "./core/index.js"
import * as dates from "./dates/index.js"
import type { Catalogue, Search } from "./discovery/reach.js"
import * as finance from "./finance/index.js"
import * as maths from "./maths/index.js"
import * as programmer from "./programmer/index.js"
import * as science from "./science/index.js"
import * as statistics from "./statistics/index.js"
import * as text from "./text/index.js"
import { type CalculatorToolset, type GuidedTool, toolsIn } from "./Tool.js"

export type AnyCalculator = GuidedTool<Calculator>

const folders: Record<CalculatorToolset, Readonly<Record<string, AnyCalculator>>> = {
  core,
  finance,
  dates,
  maths,
  statistics,
  programmer,
  text,
  science,
}

/** All calculators, by name. They are in toolset order, and alphabetical within one. */
export const calculators: ReadonlyMap<string, AnyCalculator> = new Map(
  Object.values(folders)
    .flatMap(toolsIn)
    .map((calculator) => [calculator.name, calculator]),
)

let indexing: Promise<Search<Calculator>> | undefined

export const search: Catalogue<Calculator>["search"] = (query) =>
  Effect.map(
    Effect.promise(
      () => (indexing ??= import("./discovery/search.js").then(({ makeSearch }) => makeSearch(calculators))),
    ),
    (find) => find(query),
  )
