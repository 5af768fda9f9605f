/** The file as the store uses it: opened on first use, and worked on by one call at a time, in order. */
import { setTimeout as sleep } from "node:timers/promises"
import { StorageError } from "../../errors/index.js"
import { explained, isLocked, noDriver, storageError } from "./failures.js"
import { checkedVersion, prepareFile } from "./format.js"
import { ensureFile, identityOf } from "./location.js"
import { Sql } from "./Sql.js"

/** Transactions on the open file. Each sees, and checks, the file as it is now. */
export interface Session {
  readonly read: <A>(work: (sql: Sql) => A) => A
  readonly write: <A>(work: (sql: Sql) => A) => A
  /** A write that can as well be left out, and is if the file is locked, full or read-only. */
  readonly writeIfAble: (work: (sql: Sql) => void) => void
}

const sessionOn = (sql: Sql, path: string): Session => {
  const within =
    (kind: "IMMEDIATE" | "DEFERRED") =>
    <A>(work: (sql: Sql) => A): A =>
      sql.transaction(kind, () => {
        checkedVersion(sql, path)
        return work(sql)
      })
  const write = within("IMMEDIATE")
  const writeIfAble = (work: (sql: Sql) => void): void => {
    try {
      write(work)
    } catch (thrown) {
      if (!(explained(path, thrown) instanceof StorageError)) throw thrown
    }
  }
  return { read: within("DEFERRED"), write, writeIfAble }
}

export class Database {
  private file: { readonly sql: Sql; readonly identity: bigint | undefined; isPrepared: boolean } | undefined
  private queue: Promise<unknown> = Promise.resolve()
  private lastSuccess = 0
  private isClosed = false

  constructor(
    private readonly path: string,
    private readonly lockTimeout: number,
  ) {}

  /**
   * Runs `work` after every earlier call, and again for as long as the file is locked. SQLite's own busy timeout would
   * stop the event loop, and backs off so far that a busy writer can starve the others.
   */
  use<A>(work: (session: Session) => A, signal?: AbortSignal): Promise<A> {
    const arrived = performance.now()
    return this.enqueue(async () => {
      while (true) {
        try {
          const session = await this.open()
          signal?.throwIfAborted()
          const result = work(session)
          this.lastSuccess = performance.now()
          return result
        } catch (thrown) {
          // Calls queued behind one lock share their wait, and time spent behind calls that worked is not waiting.
          const waited = performance.now() - Math.max(arrived, this.lastSuccess)
          if (!isLocked(thrown) || waited >= this.lockTimeout) throw explained(this.path, thrown)
        }
        await sleep(1 + Math.random() * 4)
      }
    })
  }

  close(): Promise<void> {
    return this.enqueue(() => {
      this.isClosed = true
      try {
        // libsql keeps the file open until its statements are collected, so the checkpoint of closing may never come.
        if (this.file?.isPrepared && this.file.identity === identityOf(this.path)) {
          this.file.sql.exec("PRAGMA wal_checkpoint(TRUNCATE)")
        }
      } catch {
        // Every write is safe in the log, which the next process reads.
      }
      this.file?.sql.close()
    })
  }

  private enqueue<A>(task: () => A | Promise<A>): Promise<A> {
    const result = this.queue.then(task)
    this.queue = result.catch(() => undefined)
    return result
  }

  private async open(): Promise<Session> {
    const { path } = this
    if (this.isClosed) throw storageError(path, "has been closed", "Use the store inside the scope of its Layer.")
    if (this.file !== undefined && this.file.identity !== identityOf(path)) {
      // A write to a file that has lost its name would be acknowledged, and then lost.
      if (this.file.isPrepared) throw storageError(path, "was deleted or replaced while in use", "Restart the server.")
      this.file.sql.close()
      this.file = undefined
    }
    if (this.file === undefined) {
      const { default: Libsql } = await import("libsql").catch((thrown: unknown) => Promise.reject(noDriver(thrown)))
      ensureFile(path)
      this.file = { sql: new Sql(new Libsql(path)), identity: identityOf(path), isPrepared: false }
    }
    if (!this.file.isPrepared) prepareFile(this.file.sql, path)
    this.file.isPrepared = true
    return sessionOn(this.file.sql, path)
  }
}
