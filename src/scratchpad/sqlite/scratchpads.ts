/** Scratchpads in SQL. Each function runs inside a transaction, and throws typed errors. */
import * as Either from "effect/Either"
import { randomUUID } from "node:crypto"
import { Conflict, NotFound, quote } from "../../errors/index.js"
import type { Contents, Edited, Listing, NewScratchpad, Scratchpad } from "../ScratchpadStore.js"
import { checkCharacters, checkedSize, checkName } from "../text/checks.js"
import { applyEdit, type Edit } from "../text/edit.js"
import { Lines } from "../text/Lines.js"
import type { Page } from "../text/matches.js"
import * as Index from "./searchIndex.js"
import type { Sql } from "./Sql.js"
import * as Workflows from "./workflows.js"

const COLUMNS = "id, workflow_id, title, version, size_bytes, total_lines, created_at, updated_at"

export const get = (sql: Sql, id: string): Contents => {
  const [row] = sql.all<Scratchpad & { content: string }>(
    `SELECT ${COLUMNS}, content FROM scratchpads WHERE id = ?`,
    id,
  )
  if (row === undefined) {
    throw new NotFound({
      message: `There is no scratchpad with the id ${quote(id)}.`,
      suggestion: "list-scratchpads and search-scratchpads give the ids.",
      argument: "id",
    })
  }
  const { content, ...scratchpad } = row
  return { scratchpad, content }
}

export const list = (sql: Sql, workflowId: string, { limit, offset }: Page): Listing<Scratchpad> => ({
  total: Workflows.get(sql, workflowId).scratchpad_count,
  items: sql.all(
    `SELECT ${COLUMNS} FROM scratchpads WHERE workflow_id = ? ORDER BY recency DESC LIMIT ? OFFSET ?`,
    workflowId,
    limit,
    offset,
  ),
})

export const create = (sql: Sql, { workflow_id, title, content }: NewScratchpad): Scratchpad => {
  checkName("title", title)
  checkCharacters("content", content)
  const { updated_at, recency } = Workflows.stampWrite(sql, workflow_id)
  const [id, size_bytes, total_lines] = [randomUUID(), checkedSize(content), new Lines(content).count]
  sql.run(
    `INSERT INTO scratchpads (${COLUMNS}, recency, content) VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?6, ?7, ?8)`,
    ...[id, workflow_id, title, size_bytes, total_lines, updated_at, recency, content],
  )
  Index.noteWrite(sql, id, size_bytes)
  return { id, workflow_id, title, version: 1, size_bytes, total_lines, created_at: updated_at, updated_at }
}

/** A pad that may be written, and the stamp of that write. */
const claim = (sql: Sql, id: string, expected: number | undefined): Contents & Workflows.Stamp => {
  const contents = get(sql, id)
  const { version, workflow_id } = contents.scratchpad
  const stamp = Workflows.stampWrite(sql, workflow_id)
  if (expected === undefined || expected === version) return { ...contents, ...stamp }
  throw new Conflict({
    message: `The scratchpad is at version ${version}, not ${expected}.`,
    suggestion: `Read it again, since its lines may have moved, then send your edit with expected_version ${version}.`,
    argument: "expected_version",
  })
}

export const edit = (sql: Sql, id: string, operation: Edit, expectedVersion: number | undefined): Edited => {
  const { scratchpad: old, content, updated_at, recency } = claim(sql, id, expectedVersion)
  const change = Either.getOrThrowWith(applyEdit(content, operation), (error) => error)
  const size_bytes = Buffer.byteLength(change.content)
  const [version, total_lines] = [old.version + 1, new Lines(change.content).count]
  sql.run(
    "UPDATE scratchpads SET version = ?, size_bytes = ?, total_lines = ?, updated_at = ?, recency = ?, content = ? WHERE id = ?",
    ...[version, size_bytes, total_lines, updated_at, recency, change.content, id],
  )
  Index.noteWrite(sql, id, Math.max(size_bytes, old.size_bytes))
  const scratchpad = { ...old, version, size_bytes, total_lines, updated_at }
  return { ...change, scratchpad, size_change_bytes: size_bytes - old.size_bytes }
}

export const remove = (sql: Sql, id: string, expectedVersion: number | undefined): Contents => {
  const { scratchpad, content } = claim(sql, id, expectedVersion)
  Index.forget(sql, id)
  sql.run("DELETE FROM scratchpads WHERE id = ?", id)
  return { scratchpad, content }
}
