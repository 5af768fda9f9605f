import { isStorageFailure } from "./failures.js"
import { checkedVersion, migrate } from "./format.js"
import type { Log } from "./Log.js"
import type { Sql } from "./Sql.js"

/** Runs optional work, and skips it if the file is locked, full, read-only or damaged. */
export const ifAble = (work: () => void): void => {
  try {
    work()
  } catch (thrown) {
    if (!isStorageFailure(thrown)) throw thrown
  }
}

/** Transactions on the open file. Each sees, and checks, the file as it is now. */
export interface Session {
  readonly read: <A>(work: (sql: Sql) => A) => A
  readonly write: <A>(work: (sql: Sql) => A) => A
}

export const sessionOn = (sql: Sql, log: Log, path: string): Session => {
  const within = <A>(kind: "IMMEDIATE" | "DEFERRED", work: (sql: Sql) => A): A =>
    sql.transaction(kind, () => {
      if (kind === "IMMEDIATE") migrate(sql, path)
      else checkedVersion(sql, path)
      return work(sql)
    })
  return {
    read: (work) => within("DEFERRED", work),
    write: (work) => {
      // The checkpoint comes before the write, so that nothing can fail once the write is committed.
      if (log.isLong) ifAble(() => log.checkpoint())
      return within("IMMEDIATE", work)
    },
  }
}
