import type Libsql from "libsql"

/** libsql binds no booleans. */
type Value = string | number | null

/** One connection. Each statement is prepared once, and always run to its end so that it holds no lock afterwards. */
export class Sql {
  private readonly statements = new Map<string, Libsql.Statement<[Value[]]>>()

  constructor(private readonly database: Libsql.Database) {}

  all<Row>(source: string, ...values: Value[]): Row[] {
    return this.prepared(source).all(values) as Row[]
  }

  run(source: string, ...values: Value[]): void {
    this.prepared(source).run(values)
  }

  exec(script: string): void {
    this.database.exec(script)
  }

  /** IMMEDIATE takes the write lock before `work` reads anything. DEFERRED reads one snapshot. */
  transaction<A>(kind: "IMMEDIATE" | "DEFERRED", work: () => A): A {
    this.exec(`BEGIN ${kind}`)
    try {
      const result = work()
      this.exec("COMMIT")
      return result
    } finally {
      // After some failures, a full disk among them, SQLite has rolled back already.
      if (this.database.inTransaction) this.exec("ROLLBACK")
    }
  }

  close(): void {
    this.statements.clear()
    this.database.close()
  }

  private prepared(source: string): Libsql.Statement<[Value[]]> {
    const statement = this.statements.get(source) ?? this.database.prepare<[Value[]]>(source)
    this.statements.set(source, statement)
    return statement
  }
}
