/** The pads that a search should read, by their numbers. The index only proposes and ranks them. */
import type { Search } from "../ScratchpadStore.js"
import type { Spelling } from "../text/tokens.js"
import { expressions } from "./entries.js"
import { onIndex } from "./searchIndex.js"
import type { Sql } from "./Sql.js"

const inScope = (column: string): string =>
  `(?1 IS NULL AND ?2 IS NULL OR ${column} IN (
    SELECT number FROM workflows CROSS JOIN scratchpads ON workflow_id = workflows.id
    WHERE (?1 IS NULL OR workflows.id = ?1) AND (?2 IS NULL OR project_scope = ?2)))`

const scopeOf = (search: Search): Array<string | null> => [search.workflow_id ?? null, search.project_scope ?? null]

/** An entry that is out of date still proposes its pad, which keeps a large file searchable while many pads wait. */
const MATCHING = `FROM search WHERE search MATCH ?3 AND ${inScope("+rowid")}`

/** Numbers cross from SQLite far faster as one text than as rows. */
const numbers = (sql: Sql, query: string, ...values: Array<string | number | null>): number[] => {
  const [row] = sql.select(
    { list: "text" },
    `FROM (SELECT json_group_array(number) AS list FROM (${query}))`,
    ...values,
  )
  return JSON.parse(row?.list ?? "[]") as number[]
}

/** The pads that may have every word, by BM25, with a title worth five times the text. */
export const ranked = (sql: Sql, search: Search, words: ReadonlyArray<string>, spelling: Spelling): number[] =>
  onIndex(() =>
    numbers(
      sql,
      `SELECT rowid AS number ${MATCHING} ORDER BY bm25(search, 5, 1), rowid DESC`,
      ...scopeOf(search),
      expressions(words, spelling).join(" AND "),
    ),
  )

/** The pads of a table, newest first. */
export const listedIn = (sql: Sql, search: Search, table: string): number[] =>
  numbers(sql, `SELECT number FROM ${table} WHERE ${inScope("+number")} ORDER BY 1 DESC`, ...scopeOf(search))

export interface Tally {
  readonly number: number
  /** The most words that the pad can have. */
  count: number
  /** The sum, over its words, of the logarithm of how many pads have each. It is lower for rarer words. */
  commonness: number
}

/** The pads that may have any word: those with the most first, and of those the ones with the rarest. */
export const byWordCount = (sql: Sql, search: Search, words: ReadonlyArray<string>): Tally[] => {
  const tallies = new Map<number, Tally>()
  for (const expression of expressions(words, "loose")) {
    const holders = onIndex(() => numbers(sql, `SELECT rowid AS number ${MATCHING}`, ...scopeOf(search), expression))
    for (const number of holders) {
      const tally = tallies.get(number) ?? { number, count: 0, commonness: 0 }
      tally.count++
      tally.commonness += Math.log(holders.length)
      tallies.set(number, tally)
    }
  }
  return [...tallies.values()].sort((a, b) => b.count - a.count || a.commonness - b.commonness || b.number - a.number)
}
