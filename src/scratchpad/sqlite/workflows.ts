/** Workflows in SQL. Each function runs inside a transaction, and throws typed errors. */
import { randomUUID } from "node:crypto"
import { NotFound, quote, WorkflowInactive } from "../../errors/index.js"
import type { Listing, NewWorkflow, Workflow, WorkflowFilter } from "../ScratchpadStore.js"
import { checkLabel, checkName } from "../text/checks.js"
import { fold, loosen } from "../text/folding.js"
import { wordsOf } from "../text/query.js"
import type { Sql } from "./Sql.js"

const NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM workflows)"
const IN_SCOPE = "(?1 IS NULL OR project_scope = ?1)"

const COLUMNS = {
  id: "text",
  name: "text",
  description: "text or null",
  project_scope: "text or null",
  is_active: "integer",
  scratchpad_count: "integer",
  created_at: "text",
  updated_at: "text",
} as const

const missing = (id: string): NotFound =>
  new NotFound({
    message: `There is no workflow with the id ${quote(id)}.`,
    suggestion: "list-workflows gives the ids, and create-workflow makes a new one.",
    argument: "workflow_id",
  })

/** The workflows that a condition selects. */
const where = (sql: Sql, condition: string, ...values: Array<string | number | null>): Workflow[] =>
  sql
    .select(
      COLUMNS,
      `FROM (SELECT *, (SELECT count(*) FROM scratchpads WHERE workflow_id = workflows.id) AS scratchpad_count
      FROM workflows WHERE ${condition})`,
      ...values,
    )
    .map((row) => ({ ...row, is_active: row.is_active === 1 }))

export const get = (sql: Sql, id: string): Workflow => {
  const [workflow] = where(sql, "id = ?", id)
  if (workflow === undefined) throw missing(id)
  return workflow
}

export const create = (sql: Sql, { name, description, project_scope }: NewWorkflow): Workflow => {
  checkName("name", name)
  checkLabel("description", description, 4_000)
  checkLabel("project_scope", project_scope)
  const id = randomUUID()
  const values = [id, name, description ?? null, project_scope ?? null, new Date().toISOString()]
  sql.run(`INSERT INTO workflows VALUES (?1, ?2, ?3, ?4, 1, ?5, ?5, ${NEXT_RECENCY})`, ...values)
  return get(sql, id)
}

export const list = (sql: Sql, { project_scope, query = "", limit, offset }: WorkflowFilter): Listing<Workflow> => {
  const words = query.trim() === "" ? [] : wordsOf(query).map(loosen)
  const holdsWords = (text: string): boolean => words.every((word) => text.includes(word))
  const rows = sql
    .select(
      { number: "integer", about: "text" },
      `FROM (SELECT *, rowid AS number, concat_ws(' ', name, description, project_scope) AS about FROM workflows)
      WHERE ${IN_SCOPE} ORDER BY recency DESC`,
      project_scope ?? null,
    )
    .filter(({ about }) => words.length === 0 || holdsWords(loosen(fold(about))))
  return {
    items: rows.slice(offset, offset + limit).flatMap(({ number }) => where(sql, "rowid = ?", number)),
    total: rows.length,
  }
}

export const latestActive = (sql: Sql, scope: string | undefined): Workflow => {
  const [latest] = where(sql, `is_active AND ${IN_SCOPE} ORDER BY recency DESC LIMIT 1`, scope ?? null)
  if (latest !== undefined) return latest
  throw new NotFound({
    message: `There is no active workflow${scope === undefined ? "" : ` with the project_scope ${quote(scope)}`}.`,
    suggestion: "Start one with create-workflow. list-workflows shows the inactive ones too.",
  })
}

export interface Stamp {
  readonly updated_at: string
  readonly recency: number
}

/** Marks a workflow as the most recently updated. */
const touch = (sql: Sql, id: string): Stamp & { readonly is_active: number } => {
  sql.run(`UPDATE workflows SET updated_at = ?, recency = ${NEXT_RECENCY} WHERE id = ?`, new Date().toISOString(), id)
  const [row] = sql.select(
    { updated_at: "text", recency: "integer", is_active: "integer" },
    "FROM workflows WHERE id = ?",
    id,
  )
  if (row === undefined) throw missing(id)
  return row
}

export const setActive = (sql: Sql, id: string, isActive: boolean): Workflow => {
  if (get(sql, id).is_active !== isActive) {
    touch(sql, id)
    sql.run("UPDATE workflows SET is_active = ? WHERE id = ?", Number(isActive), id)
  }
  return get(sql, id)
}

/** Records a write to one of a workflow's pads, or refuses it. */
export const stampWrite = (sql: Sql, id: string): Stamp => {
  const stamp = touch(sql, id)
  if (stamp.is_active === 1) return stamp
  throw new WorkflowInactive({
    message: `The workflow ${id} is inactive, so its scratchpads are read-only.`,
    suggestion: `Call update-workflow-status with workflow_id "${id}" and is_active true, then send this call again.`,
  })
}
