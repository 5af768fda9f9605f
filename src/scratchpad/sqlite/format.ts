/** The file's format. docs/scratchpad.md describes it. */
import { notOurs, storageError } from "./failures.js"
import type { Sql } from "./Sql.js"

/** "RKNR". */
const APPLICATION_ID = 0x524b4e52

/** The index is given tokens with spaces between them, and must split nowhere else. */
const TOKENIZER = `ascii tokenchars '!"#$%&''()*+,-./:;<=>?@[\\]^_\`{|}~'`

/** Step n takes a file from version n to n + 1. A step that has been released never changes. */
const MIGRATIONS = [
  `PRAGMA application_id = ${APPLICATION_ID};
  CREATE TABLE workflows (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    description TEXT,
    project_scope TEXT,
    is_active INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    recency INTEGER NOT NULL UNIQUE -- orders writes, which a clock cannot
  );
  CREATE TABLE scratchpads (
    number INTEGER PRIMARY KEY, -- its rowid in the index
    id TEXT NOT NULL UNIQUE,
    workflow_id TEXT NOT NULL REFERENCES workflows,
    title TEXT NOT NULL,
    version INTEGER NOT NULL,
    size_bytes INTEGER NOT NULL,
    total_lines INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    recency INTEGER NOT NULL,
    content TEXT NOT NULL -- last, so that the other columns are read without it
  );
  CREATE INDEX scratchpads_by_workflow ON scratchpads (workflow_id, recency);
  CREATE TABLE unindexed (number INTEGER PRIMARY KEY REFERENCES scratchpads);
  CREATE VIRTUAL TABLE search USING fts5(title, content, tokenize = '${TOKENIZER.replaceAll("'", "''")}');`,
]

const FORMAT_VERSION = MIGRATIONS.length

const pragma = (sql: Sql, name: string): number => sql.all<Record<string, number>>(`PRAGMA ${name}`)[0]?.[name] ?? 0

/** The file's version, which is 0 for an empty one. Throws for a newer release's file, or another program's. */
export const checkedVersion = (sql: Sql, path: string): number => {
  const [owner, version] = [pragma(sql, "application_id"), pragma(sql, "user_version")]
  if (owner === 0 && version === 0 && sql.all("SELECT 1 FROM sqlite_schema LIMIT 1").length === 0) return 0
  if (owner !== APPLICATION_ID || version < 1) throw notOurs(path)
  if (version <= FORMAT_VERSION) return version
  throw storageError(
    path,
    `has the newer format version ${version}, and was left as it is. This release reads up to version ${FORMAT_VERSION}`,
    "Upgrade Reckoner, or start the server with another --db.",
  )
}

/** Sets up a connection and brings the file to the current version. Nothing is written until it is known to be ours. */
export const prepareFile = (sql: Sql, path: string): void => {
  const version = sql.transaction("DEFERRED", () => checkedVersion(sql, path))
  sql.exec("PRAGMA journal_mode = WAL")
  sql.exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
  if (version === FORMAT_VERSION) return
  sql.transaction("IMMEDIATE", () => {
    // Another process may have migrated it in the meantime.
    for (const step of MIGRATIONS.slice(checkedVersion(sql, path))) sql.exec(step)
    sql.exec(`PRAGMA user_version = ${FORMAT_VERSION}`)
  })
}
