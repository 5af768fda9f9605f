// The builds of 7a3cf11 and 3da2d43 each wrote one of these files, and took turns at the third. All got the same calls.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { Database } from "../../src/scratchpad/sqlite/Database.js"
import { expectIntact, fixture, open, serve, sqlite, temporary } from "./support.js"

/** Each pad's title, its text, and a query that finds it only without accents or units. */
const PADS = [
  ["Résumé", "Café in Łódź\r\n数据库\r\n", "resume lodz 数据"],
  ["Pipe", "D=52.5mm", "52.5"],
  ["Street", "Hauptstraße 5", "hauptstrasse"],
  ["Log", `${"entry\n".repeat(6_000)}naïve`, "naive"],
  ["Dump", `${"row\n".repeat(9_000)}façade`, "facade"],
  ["Late", "Smørrebrød", "smorrebrod"],
]

const expectWhole = async (store) => {
  for (const [title, content, query] of PADS) {
    const { matches } = (await store.ok("search-scratchpads", { query })).details
    expect(matches.map((match) => match.title)).toEqual([title])
    expect(await store.read(matches[0].id)).toBe(content)
  }
  for (const replaced of ["obsolete", "provisional", "superseded"]) expect(await store.found(replaced)).toEqual([])
}

const rows = (path, query) => sqlite(path).prepare(query).raw().all()
const version = (path) => rows(path, "PRAGMA user_version")[0][0]
const schema = (path) => rows(path, "SELECT sql FROM sqlite_schema ORDER BY name")
const stored = (path) => ["workflows", "scratchpads"].map((table) => rows(path, `SELECT * FROM ${table}`))

describe.each(["version-1-by-7a3cf11", "version-1-by-3da2d43", "version-1-by-both"])("%s", (name) => {
  test("becomes what a new file is, with every row as it was and every pad in the index", async () => {
    const [store, fresh] = [open(fixture(name)), open()]
    const before = stored(store.path)
    await expectWhole(store)
    await fresh.workflow()
    expect([version(store.path), schema(store.path)]).toEqual([2, schema(fresh.path)])
    expect(stored(store.path)).toEqual(before)
    expect(rows(store.path, "SELECT * FROM unindexed")).toEqual([])
    expectIntact(store.path)
  })

  test("is searched while another program holds its lock, and is migrated by the next write", async () => {
    const store = open(fixture(name))
    const other = sqlite(store.path)
    other.exec("BEGIN IMMEDIATE")
    await expectWhole(store)
    other.exec("ROLLBACK")
    expect(version(store.path)).toBe(1)
    await store.workflow()
    expect(version(store.path)).toBe(2)
    await expectWhole(store)
  })

  test("is as it was after a crash in the middle of its migration", async () => {
    const [path, crashed] = [fixture(name), temporary()]
    const before = [schema(path), stored(path)]
    const database = new Database(path, 0)
    await database.use(({ write }) =>
      write((sql) => {
        // More than the cache holds, so that the migrated pages reach the log. A kill would leave these two files.
        sql.exec("CREATE TABLE bulk AS SELECT zeroblob(6000000)")
        for (const suffix of ["", "-wal"]) copyFileSync(path + suffix, crashed + suffix)
      }),
    )
    await database.close()
    expect(readFileSync(`${crashed}-wal`).length).toBeGreaterThan(1_000_000)
    expect([version(crashed), schema(crashed), stored(crashed)]).toEqual([1, ...before])
    await expectWhole(open(crashed))
  })
})

test("four servers that meet an old file at once all write to it", async () => {
  const path = fixture("version-1-by-both")
  const servers = await Promise.all([1, 2, 3, 4].map(() => serve(path)))
  const ids = await Promise.all(servers.map((server) => server.pad("newcomer")))
  expect((await servers[0].found("newcomer")).sort()).toEqual(ids.sort())
  await expectWhole(servers[1])
  expectIntact(path)
})

test("the old index still finds a pad in a file too large to read through", async () => {
  const store = open(fixture("version-1-by-7a3cf11"))
  const other = sqlite(store.path)
  other.exec(`WITH RECURSIVE copies (n) AS (SELECT 1 UNION SELECT n + 1 FROM copies WHERE n < 24)
    INSERT INTO scratchpads SELECT 100 + n, n, workflow_id, '', 1, 1000000, 1, created_at, updated_at, 0, hex(zeroblob(500000))
    FROM copies, scratchpads WHERE title = 'Late'`)
  await store.workflow()
  other.exec("BEGIN IMMEDIATE")
  expect((await store.ok("search-scratchpads", { query: "café" })).details).toMatchObject({
    matches: [{ title: "Résumé" }],
    cut_short: true,
  })
})

test("a damaged page of pads does not stop the migration", async () => {
  const path = fixture("version-1-by-7a3cf11")
  const bytes = readFileSync(path)
  const start = Math.floor(bytes.indexOf("Café in Łódź") / 4_096) * 4_096
  writeFileSync(path, bytes.fill(0xff, start, start + 4_096))
  await open(path).workflow()
  expect(version(path)).toBe(2)
})
