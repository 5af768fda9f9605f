import { Effect, Either } from "effect"
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs"
import { homedir } from "node:os"
import { dirname, join } from "node:path"
import { afterEach, expect, test, vi } from "vitest"
import { defaultPath, ScratchpadStore } from "../../src/scratchpad/index.js"
import { Database } from "../../src/scratchpad/sqlite/Database.js"
import { locate } from "../../src/scratchpad/sqlite/location.js"
import * as Scratchpads from "../../src/scratchpad/sqlite/scratchpads.js"
import { writePad } from "../../src/scratchpad/sqlite/searchIndex.js"
import { Sql } from "../../src/scratchpad/sqlite/Sql.js"
import { expectIntact, fixture, open, SEPARATOR, sqlite, temporary } from "./support.js"

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

/** The fixture with some bytes changed. https://sqlite.org/fileformat2.html gives the offsets. */
const patched = (change) => {
  const path = fixture("version-1")
  const bytes = readFileSync(path)
  change(bytes)
  writeFileSync(path, bytes)
  return path
}

// Both hold one workflow of each status. In the first a pad is not yet indexed, and the second has the table `unloosened`.
test.each(["version-1", "version-1-unloosened"])("%s opens, and is read, searched and written", async (name) => {
  const store = open(fixture(name))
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
  ["a newer format", () => patched((bytes) => bytes.writeUInt32BE(3, 60)), "newer format version 3"],
  ["a damaged file", () => patched((bytes) => bytes.fill(0xff, 100, 4_096)), "damaged"],
  // Root ignores a file's mode, but SQLite also treats a file with an unknown write version as read-only.
  [
    "a read-only file",
    () => patched((bytes) => bytes.writeUInt8(3, 18)),
    "its -wal and -shm files and their folder writable",
  ],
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
  sqlite(store.path).exec("PRAGMA user_version = 3")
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
    database.use((session) =>
      writePad(session, (sql, indexer) => Scratchpads.edit(sql, indexer, id, { mode: "append", content })),
    )
  await expect(append("x".repeat(500_000))).rejects.toMatchObject({
    _tag: "StorageError",
    message: expect.stringContaining("the disk is full"),
  })
  await append("small")
  await database.close()
  expect(await store.read(id)).toBe(`kept${SEPARATOR}small`)
  expectIntact(store.path)
})

test("a read-only file is read and searched", async () => {
  const store = open(patched((bytes) => bytes.writeUInt8(3, 18)))
  expect(await store.found("needle")).toHaveLength(1)
  expect(await store.read((await store.found("port"))[0])).toContain("port to C++")
})

test.each([[["-wal"]], [["-shm"]], [["-wal", "-shm"]]])(
  "deleting %j under a server stops its writes, and loses none that it acknowledged",
  async (suffixes) => {
    const path = temporary()
    writeFileSync(path, "")
    symlinkSync(path, `${path}.link`)
    const store = open(`${path}.link`)
    const id = await store.pad("kept")
    for (const suffix of suffixes) rmSync(path + suffix)
    await store.fails(
      "append-scratchpad",
      { id, content: "b" },
      { type: "StorageError", mentions: `${suffixes[0]} file deleted` },
    )
    const copy = temporary()
    for (const suffix of ["", "-wal"]) if (existsSync(path + suffix)) copyFileSync(path + suffix, copy + suffix)
    expect(await open(copy).read(id)).toBe("kept")
    expectIntact(copy)
  },
)

test("the log is copied into the file only under the write lock, and stays short", async () => {
  const store = open()
  const id = await store.pad("")
  const rival = sqlite(store.path)
  const couldWrite = []
  const { exec } = Sql.prototype
  vi.spyOn(Sql.prototype, "exec").mockImplementation(function (script) {
    if (script.includes("wal_checkpoint"))
      couldWrite.push(Either.isRight(Either.try(() => rival.exec("BEGIN IMMEDIATE; ROLLBACK"))))
    return exec.call(this, script)
  })
  for (const letter of "abcdefghijkl")
    await store.ok("update-scratchpad", { id, mode: "replace", content: letter.repeat(900_000) })
  expect(statSync(`${store.path}-wal`).size).toBeLessThan(4_000_000)
  await store.runtime.dispose()
  expect(couldWrite.length).toBeGreaterThan(2)
  expect(couldWrite).not.toContain(true)
})

test("SQLite starts no checkpoint of its own, however long one write makes the log", async () => {
  const database = new Database(temporary(), 0)
  await database.use(({ write }) => write((sql) => sql.exec("CREATE TABLE bulk AS SELECT zeroblob(6000000)")))
  expect(statSync(database.path).size).toBeLessThan(100_000)
  await database.close()
  expect(statSync(database.path).size).toBeGreaterThan(6_000_000)
})
