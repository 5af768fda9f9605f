import { Dict, list, setOf, type Value } from "../../values/index.js"

/** What brackets make of their items. Those of a dict are pairs. */
export const collected = (makes: "list" | "tuple" | "set" | "dict", items: Value[], isPython: boolean): Value => {
  if (makes === "set") return setOf(items, isPython)
  if (makes !== "dict") return list(items, makes)
  const dict = new Dict()
  for (const pair of items) if (pair.kind === "list") dict.setItem(pair.at(0), pair.at(1))
  return dict
}
