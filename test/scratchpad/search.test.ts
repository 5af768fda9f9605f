import { describe, expect, test } from "vitest"
import { expectIntact, open, sqlite } from "./support.js"

const TEXT = `Use C++ and .env; don’t re-run main() NEAR "the" user_id, or a-b -> 🚀
我们用SQLite数据库。東京タワー 한국어를 ภาษาไทย 𠮷野家
Cafe\u0301 ΟΔΟΣ Привет ＡＢＣ ﬁle soft\u00ADware`
const BULK = " filler".repeat(5_000)

const PRESENT = [
  "c++",
  '"C++"',
  ".env",
  "don't",
  "re-run",
  "run",
  "main()",
  "NEAR",
  '"the',
  "user",
  "user_id",
  "OR",
  "->",
  "🚀",
  '"',
  "use, and?",
  "use & and",
  "数",
  "数据",
  "数据库",
  "sqlite",
  "用sqlite数",
  "我们，数据",
  "タ",
  "ﾀﾜｰ",
  "국",
  "한국어".normalize("NFD"),
  "ไทย",
  "𠮷",
  "café",
  "οδοσ",
  "ПРИВЕТ",
  "abc",
  "file",
  "software",
  "notes 数据",
]
const ABSENT = [
  "c#",
  "rerun",
  "us",
  "use*d",
  "use NOT and",
  "title:notes",
  "b-a",
  "user-id",
  "^use",
  "据数",
  "库東",
  "ー한",
  "cafe",
  "𠮟",
  "*",
  "use missing",
]

describe.each(["in the index", "not yet indexed"])("a pad that is %s", (state) => {
  test("is found by its words and no others", async () => {
    const store = open()
    const id = await store.pad(TEXT + BULK, { title: "Notes" })
    // While another program holds the lock, a search cannot bring the index up to date.
    if (state === "not yet indexed") sqlite(store.path).exec("BEGIN IMMEDIATE")
    const found = []
    for (const query of [...PRESENT, ...ABSENT]) if ((await store.found(query)).includes(id)) found.push(query)
    expect(found).toEqual(PRESENT)
    expect(sqlite(store.path).prepare("SELECT * FROM unindexed").all()).toHaveLength(state === "in the index" ? 0 : 1)
  })
})

test.each(["", BULK])("replaced, chopped and deleted words are gone (%#)", async (bulk) => {
  const store = open()
  const id = await store.pad(`old 旧的\n${bulk}\nlast`)
  expect(await store.found("old 旧 last")).toEqual([id])
  await store.ok("update-scratchpad", { id, mode: "replace_lines", start_line: 1, end_line: 1, content: "new" })
  await store.ok("chop-scratchpad", { id })
  expect(await Promise.all(["old", "旧", "last", "new"].map((word) => store.found(word)))).toEqual([[], [], [], [id]])
  await store.ok("append-scratchpad", { id, content: "new" })
  await store.ok("delete-scratchpad", { id })
  expect(await store.found("new")).toEqual([])
  expectIntact(store.path)
})

test("more large pads than one search indexes are all found", async () => {
  const store = open()
  const ids = []
  for (let count = 0; count < 4; count++) ids.push(await store.pad(`${BULK.repeat(16)} needle`))
  for (let count = 0; count < 4; count++) expect((await store.found("needle")).sort()).toEqual(ids.sort())
  expect(sqlite(store.path).prepare("SELECT * FROM unindexed").all()).toEqual([])
})

test("a true match is found behind many that only the index would accept", async () => {
  const store = open()
  const workflow_id = await store.workflow()
  const id = await store.pad("数据 and a good many other words", { workflow_id })
  for (let count = 0; count < 60; count++) await store.pad("数\n据", { workflow_id })
  expect(await store.found("数据", { limit: 1 })).toEqual([id])
})

test("matches are ranked, filtered and limited", async () => {
  const store = open()
  const [web, db] = [await store.workflow({ project_scope: "web" }), await store.workflow({ project_scope: "db" })]
  const titled = await store.pad("one two three four", { workflow_id: web, title: "Cache" })
  const often = await store.pad("cache cache cache two", { workflow_id: db })
  const once = await store.pad("one two three cache", { workflow_id: web })
  expect(await store.found("cache")).toEqual([titled, often, once])
  expect(await store.found("cache", { workflow_id: db })).toEqual([often])
  expect(await store.found("cache", { project_scope: "web" })).toEqual([titled, once])
  expect(await store.found("cache", { project_scope: "web", workflow_id: db })).toEqual([])
  expect((await store.ok("search-scratchpads", { query: "cache", limit: 2 })).details).toMatchObject({
    matches: [{}, {}],
    has_more: true,
  })
  await store.fails(
    "search-scratchpads",
    { query: "cache", workflow_id: "none" },
    { type: "NotFound", argument: "workflow_id" },
  )
})

test("a match shows the line with the words, around the place in a long one", async () => {
  const store = open()
  await store.pad(`red\nblue\r\nBlue and red\r\n${"e\u0301😀 ".repeat(9_000)}needle${" y".repeat(9_000)}`, {
    title: "Colours",
  })
  const first = async (query) => (await store.ok("search-scratchpads", { query })).details.matches[0]
  expect(await first("red blue")).toMatchObject({ line_number: 3, snippet: "Blue and red", title: "Colours" })
  expect(await first("needle blue")).toMatchObject({ line_number: 2, snippet: "blue" })
  expect(await first("colours")).toMatchObject({ line_number: 1, snippet: "red" })
  expect(await first("needle")).toMatchObject({
    line_number: 4,
    snippet: expect.stringMatching(/^…\P{Cs}{9,60}needle[ y]{50,150}…$/u),
  })
})

test.each(["a".repeat(1_001), Array.from({ length: 33 }, (_, at) => at).join(" ")])(
  "a long query is refused (%#)",
  (query) => open().fails("search-scratchpads", { query }, { type: "LimitExceeded", argument: "query" }),
)
