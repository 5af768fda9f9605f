/**
 * Keeps the search index true. It is derived from the pads, so it may lag and can be made again, as long as every pad that
 * it does not cover is listed in `unindexed`.
 */
import { entryOf } from "./entries.js"
import { isDamage } from "./failures.js"
import { SEARCH_TABLE, waitingList } from "./format.js"
import { ifAble, type Session } from "./Session.js"
import type { Sql } from "./Sql.js"
import { type StoredPad, storedPad } from "./storedPad.js"

/** A pad up to this size is indexed as it is written. A larger one would slow every edit, so it waits. */
const SMALL_BYTES = 32_768
/** Large pads wait until they hold this much between them, which a search can read directly. */
const BACKLOG_BYTES = 4_194_304
/** A search indexes this many bytes of waiting pads, or more if the backlog is too long. */
const STEP_BYTES = 524_288
/** What it costs to fetch a pad, as bytes of text. */
export const PAD_BYTES = 500

/** Thrown for damage in the index, and not in a pad. */
class DamagedIndex extends Error {}

/** Runs statements on the FTS5 table, and reports any damage that they meet as `DamagedIndex`. */
export const onIndex = <A>(work: () => A): A => {
  try {
    return work()
  } catch (thrown) {
    throw isDamage(thrown) ? new DamagedIndex() : thrown
  }
}

const startAgain = (sql: Sql): void =>
  sql.exec(`DROP TABLE search; ${SEARCH_TABLE} INSERT OR IGNORE INTO unindexed SELECT number FROM scratchpads`)

/** Runs `work` with the index. If that proves damaged, it is emptied for later calls to fill, and `work` runs without it. */
export const withIndex = <A>(session: Session, work: (isUsable: boolean) => A): A => {
  try {
    return work(true)
  } catch (thrown) {
    if (!(thrown instanceof DamagedIndex)) throw thrown
    ifAble(() => session.write(startAgain))
    return work(false)
  }
}

const store = (sql: Sql, { number, title, content }: StoredPad): void => {
  const entry = [number, entryOf(title), entryOf(content)]
  onIndex(() => {
    if (
      sql.select({ rowid: "integer" }, "FROM search WHERE rowid = ? AND title = ? AND content = ?", ...entry).length > 0
    )
      return
    sql.run("INSERT OR REPLACE INTO search (rowid, title, content) VALUES (?, ?, ?)", ...entry)
  })
  sql.run("DELETE FROM unindexed WHERE number = ?", number)
}

/** What a write to a pad tells the index, in its own transaction. */
export interface Indexer {
  /** `bytes` is the larger of the pad's sizes before and after. */
  readonly written: (pad: StoredPad, bytes: number) => void
  readonly deleting: (number: number) => void
}

const indexerOn = (sql: Sql, isUsable: boolean): Indexer => ({
  written: (pad, bytes) => {
    if (isUsable && bytes <= SMALL_BYTES) store(sql, pad)
    else sql.run("INSERT OR IGNORE INTO unindexed VALUES (?)", pad.number)
  },
  deleting: (number) => {
    if (isUsable) onIndex(() => sql.run("DELETE FROM search WHERE rowid = ?", number))
    sql.run("DELETE FROM unindexed WHERE number = ?", number)
  },
})

type Waiting = { readonly number: number; readonly size_bytes: number }

/** Pads that wait to be indexed: enough of them to tell whether they pass `BACKLOG_BYTES`. */
const waiting = (sql: Sql): Waiting[] =>
  sql.select(
    { number: "integer", size_bytes: "integer" },
    `FROM (SELECT number FROM ${waitingList(sql)} LIMIT ?) CROSS JOIN scratchpads USING (number) ORDER BY recency`,
    Math.ceil(BACKLOG_BYTES / PAD_BYTES),
  )

const bytesOf = (pads: ReadonlyArray<Waiting>): number => pads.reduce((sum, pad) => sum + pad.size_bytes + PAD_BYTES, 0)

/**
 * The first undamaged pads, up to about `bytes`. A damaged one stays on the waiting list, so each search reports it.
 */
const readable = (sql: Sql, pads: ReadonlyArray<Waiting>, bytes: number): Waiting[] => {
  const taken: Waiting[] = []
  let left = bytes
  for (const pad of pads) {
    if (left <= 0) break
    if (storedPad(sql, pad.number)?.damage !== undefined) continue
    taken.push(pad)
    left -= bytesOf([pad])
  }
  return taken
}

/**
 * Indexes up to about `bytes` of pads. A read looks for damage first, because SQLite lets no transaction write once it
 * has met some.
 */
const index = (session: Session, pads: ReadonlyArray<Waiting>, bytes: number): void => {
  const chosen = session.read((sql) => readable(sql, pads, bytes))
  if (chosen.length === 0) return
  session.write((sql) => {
    for (const { number } of chosen) {
      const pad = storedPad(sql, number)
      if (pad !== undefined) store(sql, pad)
    }
  })
}

/** Indexes some of the pads that wait, if the file can be written. */
export const catchUp = (session: Session): void =>
  ifAble(() => {
    const pads = session.read(waiting)
    const excess = Math.min(bytesOf(pads) - BACKLOG_BYTES, BACKLOG_BYTES)
    if (pads.length > 0) index(session, pads, Math.max(excess, STEP_BYTES))
  })

/** Indexes the large pads that have waited longest, if too many wait. */
const shortenBacklog = (session: Session): void => {
  const pads = session.read(waiting)
  const excess = bytesOf(pads) - BACKLOG_BYTES
  if (excess > 0) index(session, pads, Math.min(excess, 2 * STEP_BYTES))
}

/** A transaction that writes a pad. */
export const writePad = <A>(session: Session, work: (sql: Sql, indexer: Indexer) => A): A =>
  withIndex(session, (isUsable) => {
    if (isUsable) ifAble(() => shortenBacklog(session))
    return session.write((sql) => work(sql, indexerOn(sql, isUsable)))
  })
