/**
 * Full-text search. The index only proposes pads and ranks them: each is confirmed against its text. A pad whose entry
 * is out of date is listed in `unindexed`, in the transaction that wrote it, and is always proposed.
 */
import type { Found, Match, Search } from "../ScratchpadStore.js"
import { padMatcher } from "../text/matches.js"
import { fold, tokens, wordsOf } from "../text/words.js"
import type { Session } from "./Database.js"
import type { Sql } from "./Sql.js"
import * as Workflows from "./workflows.js"

/** A pad up to this size is indexed as it is written. A larger one would slow every edit, so it waits for a search. */
const SMALL_BYTES = 32_768
/** One search indexes pads until it has done this much. It reads the rest directly, which is far quicker. */
const CATCH_UP_BYTES = 524_288
/** The index is asked for no more tokens than this, because it walks every occurrence of each. */
const MOST_TOKENS = 16

const NUMBER = "(SELECT number FROM scratchpads WHERE id = ?1)"

export const forget = (sql: Sql, id: string): void => {
  sql.run(`DELETE FROM search WHERE rowid = ${NUMBER}`, id)
  sql.run(`DELETE FROM unindexed WHERE number = ${NUMBER}`, id)
}

const reindex = (sql: Sql, id: string): void => {
  forget(sql, id)
  for (const pad of sql.all<{ title: string; content: string }>(
    "SELECT title, content FROM scratchpads WHERE id = ?",
    id,
  )) {
    const values = [id, tokens(fold(pad.title)), tokens(fold(pad.content))]
    sql.run(`INSERT INTO search (rowid, title, content) VALUES (${NUMBER}, ?2, ?3)`, ...values)
  }
}

/** Keeps the index true after a write to a pad of this size. */
export const noteWrite = (sql: Sql, id: string, bytes: number): void => {
  if (bytes <= SMALL_BYTES) reindex(sql, id)
  else sql.run(`INSERT OR IGNORE INTO unindexed VALUES (${NUMBER})`, id)
}

const behind = (sql: Sql): Array<{ id: string; size_bytes: number }> =>
  sql.all("SELECT id, size_bytes FROM unindexed CROSS JOIN scratchpads USING (number) ORDER BY recency")

const catchUp = (sql: Sql): void => {
  let done = 0
  for (const { id, size_bytes } of behind(sql)) {
    reindex(sql, id)
    if ((done += size_bytes) >= CATCH_UP_BYTES) return
  }
}

/** Each word as a quoted phrase, in which nothing is FTS5 syntax. Long words come first, as they narrow it most. */
const expression = (words: ReadonlyArray<string>): string => {
  const asked = words.toSorted((a, b) => b.length - a.length).slice(0, MOST_TOKENS / 2)
  const phrases = asked.map((word) => tokens(word).split(" ", Math.floor(MOST_TOKENS / asked.length)))
  return [...new Set(phrases.map((phrase) => `"${phrase.join(" ").replaceAll('"', '""')}"`))].join(" ")
}

const inScope = (column: string): string =>
  `(?1 IS NULL AND ?2 IS NULL OR ${column} IN (
    SELECT number FROM workflows CROSS JOIN scratchpads ON workflow_id = workflows.id
    WHERE (?1 IS NULL OR workflows.id = ?1) AND (?2 IS NULL OR project_scope = ?2)))`

/** The pads that may match: those in the index by BM25, with a title worth five times the text, and then the others. */
function* candidates(sql: Sql, words: ReadonlyArray<string>, search: Search): Generator<{ number: number }> {
  const scope = [search.workflow_id ?? null, search.project_scope ?? null]
  for (let offset = 0, size = search.limit * 2 + 50; ; offset += size, size *= 16) {
    const page = sql.all<{ number: number }>(
      `SELECT rowid AS number FROM search
      WHERE search MATCH ?3 AND +rowid NOT IN unindexed AND ${inScope("+rowid")}
      ORDER BY bm25(search, 5, 1), rowid DESC LIMIT ?4 OFFSET ?5`,
      ...[...scope, expression(words), size, offset],
    )
    yield* page
    if (page.length < size) break
  }
  yield* sql.all<{ number: number }>(
    `SELECT number FROM unindexed WHERE ${inScope("+number")} ORDER BY 1 DESC`,
    ...scope,
  )
}

const confirmed = (sql: Sql, words: ReadonlyArray<string>, search: Search): Found => {
  if (search.workflow_id !== undefined) Workflows.get(sql, search.workflow_id)
  const matchIn = padMatcher(words)
  const matches: Match[] = []
  for (const { number } of candidates(sql, words, search)) {
    const rows = sql.all<{ id: string; workflow_id: string; title: string; content: string }>(
      "SELECT id, workflow_id, title, content FROM scratchpads WHERE number = ?",
      number,
    )
    for (const { content, ...pad } of rows) {
      const match = matchIn(pad.title, content)
      if (match === undefined) continue
      if (matches.length >= search.limit) return { matches, has_more: true }
      matches.push({ ...pad, ...match })
    }
  }
  return { matches, has_more: false }
}

export const search = (session: Session, request: Search): Found => {
  const words = wordsOf(request.query)
  if (session.read(behind).length > 0) session.writeIfAble(catchUp)
  return session.read((sql) => confirmed(sql, words, request))
}
