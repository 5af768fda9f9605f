/** Scratchpads in SQL. Each function runs inside a transaction, and throws typed errors. */
import * as Either from "effect/Either"
import { randomUUID } from "node:crypto"
import { Conflict, NotFound, quote, StorageError } from "../../errors/index.js"
import type { Contents, Edited, Listing, NewScratchpad, Scratchpad } from "../ScratchpadStore.js"
import { checkCharacters, checkName, checkSize } from "../text/checks.js"
import { applyEdit, type Edit } from "../text/edit.js"
import { Lines } from "../text/Lines.js"
import type { Page } from "../text/matches.js"
import type { Indexer } from "./searchIndex.js"
import type { Sql } from "./Sql.js"
import { type StoredPad, storedPad } from "./storedPad.js"
import * as Workflows from "./workflows.js"

const COLUMNS = {
  id: "text",
  workflow_id: "text",
  title: "text",
  version: "integer",
  size_bytes: "integer",
  total_lines: "integer",
  created_at: "text",
  updated_at: "text",
} as const

const damaged = (id: string, damage: NonNullable<StoredPad["damage"]>): StorageError =>
  new StorageError({
    message: `The scratchpad ${id} is damaged: ${damage === "text" ? "its stored text is not valid" : "SQLite cannot read it"}.`,
    suggestion:
      damage === "text"
        ? "Overwrite it with the mode replace, or call delete-scratchpad, whose include_content gives what can be read."
        : "Put its text in a new scratchpad, or restore the file from a backup.",
    argument: "id",
  })

const numberOf = (sql: Sql, id: string): number => {
  const [row] = sql.select({ number: "integer" }, "FROM scratchpads WHERE id = ?", id)
  if (row !== undefined) return row.number
  throw new NotFound({
    message: `There is no scratchpad with the id ${quote(id)}.`,
    suggestion: "list-scratchpads and search-scratchpads give the ids.",
    argument: "id",
  })
}

type Numbered = Contents & { readonly number: number }

/** A pad whose text is damaged is an error, unless that text is to be `discarded`. */
const load = (sql: Sql, id: string, text: "needed" | "discarded"): Numbered => {
  const number = numberOf(sql, id)
  const stored = storedPad(sql, number)
  if (stored === undefined || stored.damage === "pages") throw damaged(id, "pages")
  if (stored.damage === "text" && text === "needed") throw damaged(id, "text")
  const [scratchpad] = sql.select(COLUMNS, "FROM scratchpads WHERE number = ?", number)
  if (scratchpad === undefined) throw damaged(id, "pages")
  return { number, scratchpad, content: stored.content }
}

export const get = (sql: Sql, id: string): Contents => {
  const { scratchpad, content } = load(sql, id, "needed")
  return { scratchpad, content }
}

export const list = (sql: Sql, workflowId: string, { limit, offset }: Page): Listing<Scratchpad> => ({
  total: Workflows.get(sql, workflowId).scratchpad_count,
  items: sql.select(
    COLUMNS,
    "FROM scratchpads WHERE workflow_id = ? ORDER BY recency DESC LIMIT ? OFFSET ?",
    workflowId,
    limit,
    offset,
  ),
})

export const create = (sql: Sql, indexer: Indexer, { workflow_id, title, content }: NewScratchpad): Scratchpad => {
  checkName("title", title)
  checkCharacters("content", content)
  const { updated_at, recency } = Workflows.stampWrite(sql, workflow_id)
  const [id, size_bytes, total_lines] = [randomUUID(), Buffer.byteLength(content), new Lines(content).count]
  checkSize(size_bytes)
  sql.run(
    `INSERT INTO scratchpads (id, workflow_id, title, version, size_bytes, total_lines, created_at, updated_at, recency, content)
    VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?6, ?7, ?8)`,
    ...[id, workflow_id, title, size_bytes, total_lines, updated_at, recency, content],
  )
  indexer.written({ number: numberOf(sql, id), title, content }, size_bytes)
  return { id, workflow_id, title, version: 1, size_bytes, total_lines, created_at: updated_at, updated_at }
}

/** Records a write in the pad's workflow. Throws if that is inactive, or the pad is not at the `expected` version. */
const claim = (sql: Sql, { version, workflow_id }: Scratchpad, expected: number | undefined): Workflows.Stamp => {
  const stamp = Workflows.stampWrite(sql, workflow_id)
  if (expected === undefined || expected === version) return stamp
  throw new Conflict({
    message: `The scratchpad is at version ${version}, not ${expected}.`,
    suggestion: `Read it again, since its lines may have moved, then send your edit with expected_version ${version}.`,
    argument: "expected_version",
  })
}

export const edit = (
  sql: Sql,
  indexer: Indexer,
  id: string,
  operation: Edit,
  expectedVersion: number | undefined,
): Edited => {
  const { number, scratchpad: old, content } = load(sql, id, operation.mode === "replace" ? "discarded" : "needed")
  const { updated_at, recency } = claim(sql, old, expectedVersion)
  const change = Either.getOrThrowWith(applyEdit(content, operation), (error) => error)
  const size_bytes = Buffer.byteLength(change.content)
  const [version, total_lines] = [old.version + 1, new Lines(change.content).count]
  sql.run(
    "UPDATE scratchpads SET version = ?, size_bytes = ?, total_lines = ?, updated_at = ?, recency = ?, content = ? WHERE number = ?",
    ...[version, size_bytes, total_lines, updated_at, recency, change.content, number],
  )
  indexer.written({ number, title: old.title, content: change.content }, Math.max(size_bytes, old.size_bytes))
  const scratchpad = { ...old, version, size_bytes, total_lines, updated_at }
  return { ...change, scratchpad, size_change_bytes: size_bytes - old.size_bytes }
}

export const remove = (sql: Sql, indexer: Indexer, id: string, expectedVersion: number | undefined): Contents => {
  const { number, scratchpad, content } = load(sql, id, "discarded")
  claim(sql, scratchpad, expectedVersion)
  indexer.deleting(number)
  sql.run("DELETE FROM scratchpads WHERE number = ?", number)
  return { scratchpad, content }
}
