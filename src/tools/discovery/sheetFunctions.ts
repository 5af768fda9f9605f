/** A worksheet's functions, found by their names and meanings. They are ranked apart, so that they crowd out no calculator. */
import MiniSearch from "minisearch"
import { findFunction, functionNames } from "../../functions/registry.js"
import { termsOf, wordsOf } from "./terms.js"

const MOST = 4
const LONGEST_QUERY = 300

const entries = [...new Set(Array.from(functionNames(), findFunction))].filter((entry) => !!entry)

const index = new MiniSearch({
  fields: ["names", "meaning"],
  tokenize: (text) => termsOf(wordsOf(text), "en").filter((term) => !term.includes(" ")),
})
index.addAll(entries.map(({ name, aliases, meaning }, id) => ({ id, names: [name, ...aliases].join(" "), meaning })))

/** The functions that the query is the name of or calls, and then those that have all of its words, each with its arguments. */
export const functionsFor = (whole: string): string[] => {
  const query = whole.slice(0, LONGEST_QUERY).trim()
  const named = [query, ...(query.match(/[\w.]+(?=\(| function)|\b[A-Z][A-Z.]{2,}\b/g) ?? [])].map(findFunction)
  const found = index.search(query, { combineWith: "AND", boost: { names: 3 } }).map(({ id }) => entries[Number(id)])
  const usages = [...named, ...found].flatMap((entry) =>
    entry ? `${entry.name}(${entry.parameters}): ${entry.meaning}` : [],
  )
  return [...new Set(usages)].slice(0, MOST)
}
