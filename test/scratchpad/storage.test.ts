import { Effect } from "effect"
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { dirname, join } from "node:path"
import { afterEach, expect, test, vi } from "vitest"
import { defaultPath, ScratchpadStore } from "../../src/scratchpad/index.js"
import { Database } from "../../src/scratchpad/sqlite/Database.js"
import { locate } from "../../src/scratchpad/sqlite/location.js"
import * as Scratchpads from "../../src/scratchpad/sqlite/scratchpads.js"
import { expectIntact, open, SEPARATOR, sqlite, temporary } from "./support.js"

afterEach(() => vi.unstubAllEnvs())

/** A copy of the version 1 fixture. It holds one workflow of each status, and a pad that is not yet indexed. */
const version1 = () => {
  const path = temporary()
  copyFileSync(new URL("fixtures/version-1.db", import.meta.url), path)
  return path
}

/** The fixture with some bytes changed. https://sqlite.org/fileformat2.html gives the offsets. */
const patched = (change) => {
  const path = version1()
  const bytes = readFileSync(path)
  change(bytes)
  writeFileSync(path, bytes)
  return path
}

test("a version 1 file opens, and is read, searched and written", async () => {
  const store = open(version1())
  expect((await store.ok("list-workflows", {})).details.workflows).toMatchObject([
    { name: "Archive", is_active: false, scratchpad_count: 1, project_scope: null },
    { name: "Release", is_active: true, scratchpad_count: 2, project_scope: "reckoner", description: "Ship it" },
  ])
  const [[plan], [notes], [log]] = [await store.found("c++"), await store.found("数据"), await store.found("needle")]
  expect(await store.read(plan)).toBe(`# Plan\n- port to C++${SEPARATOR}Done.`)
  expect(await store.read(notes)).toBe("数据库\r\nカタカナ 한국어\r\n")
  expect(await store.read(log)).toBe(`${"entry\n".repeat(6_000)}needle`)
  await store.ok("update-scratchpad", { id: plan, mode: "replace", content: "rust", expected_version: 2 })
  expect([await store.found("c++"), await store.found("rust")]).toEqual([[], [plan]])
  expectIntact(store.path)
})

test("the file is made on first use, for its owner alone, and is whole once closed", async () => {
  const store = open(temporary("new/folder/pads.db"))
  await store.runtime.runPromise(ScratchpadStore)
  expect(existsSync(dirname(store.path))).toBe(false)
  const id = await store.pad("kept")
  const modes = [dirname(store.path), store.path, `${store.path}-wal`].map((path) => statSync(path).mode & 0o777)
  expect(modes).toEqual([0o700, 0o600, 0o600])
  const service = await store.runtime.runPromise(ScratchpadStore)
  await store.runtime.dispose()
  expect((await Effect.runPromise(Effect.flip(service.get(id)))).message).toContain("closed")
  copyFileSync(store.path, `${store.path}.copy`)
  expect(await open(`${store.path}.copy`).read(id)).toBe("kept")
})

test("the default file is in the user's data directory", () => {
  vi.stubEnv("XDG_DATA_HOME", "relative")
  vi.stubEnv("LOCALAPPDATA", "/local")
  expect(defaultPath("linux")).toBe(join(homedir(), ".local/share/reckoner/scratchpad.db"))
  expect(defaultPath("darwin")).toBe(join(homedir(), "Library/Application Support/reckoner/scratchpad.db"))
  expect(defaultPath("win32")).toBe("/local/reckoner/scratchpad.db")
  vi.stubEnv("XDG_DATA_HOME", "/data")
  expect(defaultPath("linux")).toBe("/data/reckoner/scratchpad.db")
  expect(locate("~/notes.db")).toBe(join(homedir(), "notes.db"))
})

const holding = (text) => () => {
  const path = temporary()
  writeFileSync(path, text)
  return path
}

const foreign = () => {
  const path = temporary()
  sqlite(path).exec("CREATE TABLE workflows (id); PRAGMA user_version = 1")
  return path
}

test.each([
  ["a text file", holding("some notes\n".repeat(100)), "not a Reckoner database"],
  ["a file of one byte", holding("\n"), "not a Reckoner database"],
  ["another program's database", foreign, "not a Reckoner database"],
  ["a newer format", () => patched((bytes) => bytes.writeUInt32BE(2, 60)), "newer format version 2"],
  ["a damaged file", () => patched((bytes) => bytes.fill(0xff, 100, 4_096)), "damaged"],
  // Root ignores a file's mode, but SQLite also treats a file with an unknown write version as read-only.
  ["a read-only file", () => patched((bytes) => bytes.writeUInt8(3, 18)), "read-only"],
])("%s is refused and left as it is", async (_, make, mentions) => {
  const store = open(make())
  const before = readFileSync(store.path)
  await store.fails("create-workflow", { name: "w" }, { type: "StorageError", mentions })
  await store.runtime.dispose()
  expect(readFileSync(store.path).equals(before)).toBe(true)
})

test("a path that cannot be a file is refused, until it can", async () => {
  const path = holding("not ours")()
  await open(join(path, "pads.db")).fails("list-workflows", {}, { type: "StorageError", mentions: "cannot be opened" })
  const store = open(foreign())
  await store.fails("list-workflows", {}, { type: "StorageError", mentions: "Move it away" })
  rmSync(store.path)
  mkdirSync(store.path)
  await store.fails("list-workflows", {}, { type: "StorageError", mentions: "is a folder" })
  rmSync(store.path, { recursive: true })
  expect(await store.read(await store.pad("works"))).toBe("works")
})

test("a file that is upgraded or deleted while in use takes no more writes", async () => {
  const store = open()
  const append = { id: await store.pad("a"), content: "b" }
  sqlite(store.path).exec("PRAGMA user_version = 2")
  await store.fails("append-scratchpad", append, { type: "StorageError", mentions: "newer format" })
  rmSync(store.path)
  await store.fails("append-scratchpad", append, { type: "StorageError", mentions: "deleted" })
})

test("a lock that is held too long fails a write, but no read", async () => {
  const store = open(temporary(), { lockTimeout: 30 })
  const id = await store.pad("a")
  const other = sqlite(store.path)
  other.exec("BEGIN IMMEDIATE")
  await store.fails("append-scratchpad", { id, content: "b" }, { type: "StorageError", mentions: "locked" })
  expect(await store.read(id)).toBe("a")
  other.exec("ROLLBACK")
  await store.ok("append-scratchpad", { id, content: "c" })
  expect(await store.read(id)).toBe(`a${SEPARATOR}c`)
})

test("calls that wait for a lock keep their order, and one that is interrupted is dropped", async () => {
  const store = open()
  const id = await store.pad("a")
  const other = sqlite(store.path)
  other.exec("BEGIN IMMEDIATE")
  const first = store.ok("append-scratchpad", { id, content: "b" })
  const dropped = Effect.flatMap(ScratchpadStore, (pads) => pads.delete(id))
  await store.runtime.runPromise(Effect.ignore(Effect.timeout(dropped, 20)))
  const after = store.read(id)
  other.exec("ROLLBACK")
  await first
  expect(await after).toBe(`a${SEPARATOR}b`)
})

test("a full disk fails the write and leaves the pad as it was", async () => {
  const store = open()
  const id = await store.pad("kept")
  const database = new Database(store.path, 0)
  // SQLite reports its cap on pages exactly as it does a full disk.
  await database.use(({ read }) => read((sql) => sql.exec("PRAGMA max_page_count = 1")))
  const append = (content) =>
    database.use(({ write }) => write((sql) => Scratchpads.edit(sql, id, { mode: "append", content })))
  await expect(append("x".repeat(500_000))).rejects.toMatchObject({
    _tag: "StorageError",
    message: expect.stringContaining("the disk is full"),
  })
  await append("small")
  await database.close()
  expect(await store.read(id)).toBe(`kept${SEPARATOR}small`)
  expectIntact(store.path)
})
