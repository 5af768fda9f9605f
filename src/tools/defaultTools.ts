/** The `core` toolset. The rest of the catalogue is half of the program, so it loads when it is first reached. */
import type { Calculator } from "../Calculator.js"
import * as core from "./core/index.js"
import { findCalculator } from "./discovery/findCalculator.js"
import { runCalculator } from "./discovery/runCalculator.js"
import type { Catalogue } from "./discovery/search.js"
import { type Tool, toolsIn } from "./Tool.js"

let loading: Promise<Catalogue<Calculator>> | undefined

export const loadCatalogue = (): Promise<Catalogue<Calculator>> => (loading ??= import("./catalogue.js"))

export const defaultTools: ReadonlyArray<Tool<Calculator>> = [
  ...toolsIn<Tool<Calculator>>(core),
  findCalculator(loadCatalogue),
  runCalculator(loadCatalogue),
]
