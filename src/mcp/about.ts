import { extensions } from "./view/extension.js"

/** Set by the build, from package.json. */
declare const RECKONER_VERSION: string

export const serverInfo: { readonly name: string; readonly version: string } = {
  name: "reckoner",
  version: RECKONER_VERSION,
}

export const instructions: string =
  "Use these tools for any calculation instead of working it out yourself. Send a task with several steps, names or units to calculate, in one call. Send numbers as strings. " +
  "A result is exact, or correctly rounded with details.exact false; read details.notes. If a reply has answer_url, cite it, so that the user can check the answer. " +
  "An error's suggestion fixes the call. For finance, dates, statistics and more, use find_calculator, then run_calculator."

export const capabilities: Readonly<Record<"tools" | "resources", Record<string, never>>> = { tools: {}, resources: {} }

export const capabilitiesFor = (hasViews: boolean): object =>
  hasViews ? { ...capabilities, extensions } : capabilities
