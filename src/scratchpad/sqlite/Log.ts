/**
 * The write-ahead log of an open file, and its checkpoints, which copy it into the database.
 *
 * SQLite before 3.51.3 can lose pages if one connection commits, and so resets the log, just as another starts a
 * checkpoint: https://sqlite.org/wal.html#walresetbug. Its automatic checkpoints leave writers free, and even a FULL one
 * goes ahead when it cannot get the write lock. So they are off, and a second connection checkpoints while this one holds
 * that lock.
 */
import { realpathSync, statSync } from "node:fs"
import { storageError } from "./failures.js"
import { identityOf } from "./location.js"
import type { Sql } from "./Sql.js"

/** Half the size at which another program would start an automatic checkpoint, so that it seldom has cause to. */
const LONGEST_BYTES = 2_097_152

export class Log {
  /** The `-wal` and `-shm` files that SQLite has open. A read-only file may have neither. */
  private readonly identities: ReadonlyArray<readonly [suffix: string, identity: bigint | undefined]>
  /** SQLite puts them beside the file that a link points to. */
  private readonly path: string

  constructor(
    private readonly sql: Sql,
    path: string,
    private readonly connect: () => Sql,
  ) {
    // The size limit shortens the file when the log is reset, so a longer file means that a checkpoint is due.
    sql.exec(`PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${LONGEST_BYTES}`)
    this.path = realpathSync(path)
    this.identities = ["-wal", "-shm"].map((suffix) => [suffix, identityOf(this.path + suffix)])
  }

  get isLong(): boolean {
    return (statSync(`${this.path}-wal`, { throwIfNoEntry: false })?.size ?? 0) > LONGEST_BYTES
  }

  checkpoint(): void {
    this.sql.transaction("IMMEDIATE", () => {
      const other = this.connect()
      try {
        other.exec("PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(PASSIVE)")
      } finally {
        other.close()
      }
    })
  }

  /** Throws if the `-wal` or `-shm` file was deleted or replaced: no other process would see what is written to it. */
  check(): void {
    const { path } = this
    const [lost] = this.identities.find(([suffix, was]) => was !== undefined && was !== identityOf(path + suffix)) ?? []
    if (lost === undefined) return
    // This connection can still read a deleted log, so copy it into the database, unless a new log has replaced it.
    if (identityOf(`${path}-wal`) === undefined) this.sql.exec("PRAGMA wal_checkpoint(TRUNCATE)")
    throw storageError(
      path,
      `had its ${lost} file deleted or replaced while in use`,
      "Restart every server that uses it, and check the latest writes. Leave the -wal and -shm files in place.",
    )
  }
}
