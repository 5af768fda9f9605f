/** The file's format. docs/scratchpad.md describes it. */
import { notOurs, storageError } from "./failures.js"
import type { Sql } from "./Sql.js"

/** "RKNR". */
const APPLICATION_ID = 0x524b4e52

/** The index is given tokens with spaces between them, and must split nowhere else. */
const TOKENIZER = `ascii tokenchars '!"#$%&''()*+,-./:;<=>?@[\\]^_\`{|}~'`

export const SEARCH_TABLE: string = `CREATE VIRTUAL TABLE search USING fts5(title, content, tokenize = '${TOKENIZER.replaceAll("'", "''")}');`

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
  ${SEARCH_TABLE}`,

  // Version 1 has entries without loose tokens. Some files list those in `unloosened`, and in the rest any entry may be one.
  // The new list has no foreign key, whose check would fail the whole step at a damaged pad.
  `CREATE TABLE IF NOT EXISTS unloosened AS SELECT number FROM scratchpads;
  INSERT OR IGNORE INTO unloosened SELECT number FROM unindexed;
  DROP TABLE unindexed;
  CREATE TABLE unindexed (number INTEGER PRIMARY KEY);
  INSERT OR IGNORE INTO unindexed SELECT number FROM unloosened;
  DROP TRIGGER IF EXISTS pad_created;
  DROP TRIGGER IF EXISTS pad_updated;
  DROP TRIGGER IF EXISTS pad_deleted;
  DROP TABLE unloosened;`,
]

const FORMAT_VERSION = MIGRATIONS.length

/** The table of the pads whose entries may be out of date. Until a file is migrated, they all may be. */
export const waitingList = (sql: Sql): string =>
  sql.header("user_version") === FORMAT_VERSION ? "unindexed" : "scratchpads"

/** The file's version, which is 0 for an empty one. Throws for a newer release's file, or another program's. */
export const checkedVersion = (sql: Sql, path: string): number => {
  const [owner, version] = [sql.header("application_id"), sql.header("user_version")]
  if (owner === 0 && version === 0 && sql.select({ rowid: "integer" }, "FROM sqlite_schema LIMIT 1").length === 0)
    return 0
  if (owner !== APPLICATION_ID || version < 1) throw notOurs(path)
  if (version <= FORMAT_VERSION) return version
  throw storageError(
    path,
    `has the newer format version ${version}, and was left as it is. This release reads up to version ${FORMAT_VERSION}`,
    "Upgrade Reckoner, or start the server with another --db.",
  )
}

/**
 * Brings the file to the current version, inside a transaction that writes. Reads do not call it, so that an older file
 * which is locked or read-only can still be read.
 */
export const migrate = (sql: Sql, path: string): void => {
  const steps = MIGRATIONS.slice(checkedVersion(sql, path))
  if (steps.length > 0) sql.exec(`${steps.join("\n")} PRAGMA user_version = ${FORMAT_VERSION}`)
}

/** Sets up a connection, and the tables of an empty file. Nothing is written until the file is known to be ours. */
export const prepareFile = (sql: Sql, path: string): void => {
  sql.transaction("DEFERRED", () => checkedVersion(sql, path))
  sql.exec("PRAGMA journal_mode = WAL")
  sql.exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
  // A file that was in another journal mode, as a backup may be, gets its log at the next read.
  if (sql.transaction("DEFERRED", () => checkedVersion(sql, path)) === 0)
    sql.transaction("IMMEDIATE", () => migrate(sql, path))
}
