/** The file as the store uses it: opened on first use, and worked on by one call at a time, in order. */
import { setTimeout as sleep } from "node:timers/promises"
import { explained, isLocked, noDriver, storageError } from "./failures.js"
import { prepareFile } from "./format.js"
import { ensureFile, identityOf } from "./location.js"
import { Log } from "./Log.js"
import { ifAble, type Session, sessionOn } from "./Session.js"
import { Sql } from "./Sql.js"

interface OpenFile {
  readonly sql: Sql
  readonly connect: () => Sql
  readonly identity: bigint | undefined
  /** Set once the file is known to be ours. */
  log?: Log
}

export class Database {
  private file: OpenFile | undefined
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
          // The timeout runs from this call's arrival or from the last call that succeeded, whichever is later.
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
      const { log, identity } = this.file ?? {}
      // libsql keeps the file open until its statements are garbage-collected, so closing may never checkpoint.
      ifAble(() => {
        if (identity !== identityOf(this.path)) return
        log?.check()
        log?.checkpoint()
      })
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
      // A write to a file that was deleted or replaced would be acknowledged, and then lost.
      if (this.file.log !== undefined)
        throw storageError(path, "was deleted or replaced while in use", "Restart the server.")
      this.file.sql.close()
      this.file = undefined
    }
    if (this.file === undefined) {
      const { default: Libsql } = await import("libsql").catch((thrown: unknown) => Promise.reject(noDriver(thrown)))
      ensureFile(path)
      const connect = (): Sql => new Sql(new Libsql(path))
      this.file = { sql: connect(), connect, identity: identityOf(path) }
    }
    const { sql, connect } = this.file
    if (this.file.log === undefined) {
      prepareFile(sql, path)
      this.file.log = new Log(sql, path, connect)
    }
    this.file.log.check()
    return sessionOn(sql, this.file.log, path)
  }
}
