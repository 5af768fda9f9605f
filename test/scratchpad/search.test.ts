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
  "cafe",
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

// The foldings are those of Unicode's CaseFolding.txt and UnicodeData.txt.
const ALIKE = [
  ["Straße", "STRASSE"],
  ["GROẞ", "gross"],
  ["İstanbul", "istanbul"],
  ["ılık", "ILIK"],
  ["5\u00B5m", "5\u03BCM"],
  ["résumé".normalize("NFD"), "Resume"],
  ["Việt", "viet"],
  ["Łódź", "lodz"],
  ["Søren", "soren"],
  ["œuvre", "oeuvre"],
  ["ΟΔΌΣ", "οδοσ"],
  ["ёж", "еж"],
  ["שָׁלוֹם", "שלום"],
  ["كَتَبَ", "كتب"],
]
const INSIDE = ["52.5", "mm", "d=52.5", "52.5mm", "sha", "256"].map((word) => ["D=52.5mm sha256", word])
const UNLIKE = [
  ["D=152.5mm 52.55", "52.5"],
  ["52.5mm", "m"],
  ["が ü", "か"],
  ["कुल ü", "कल"],
  ["a≠b ü", "a=b"],
  ["한 ü", "하"],
]

test.each(["in the index", "not yet indexed"])(
  "accents, case and a number's unit do not hide a pad %s",
  async (state) => {
    const store = open()
    const pairs = [...ALIKE, ...ALIKE.map((pair) => pair.toReversed()), ...INSIDE]
    const ids = []
    for (const [text] of [...pairs, ...UNLIKE]) ids.push(await store.pad(`first\nthe ${text}.`))
    if (state === "not yet indexed")
      sqlite(store.path).exec("INSERT INTO unindexed SELECT number FROM scratchpads; BEGIN IMMEDIATE")
    const hits = []
    for (const [index, [text, query]] of [...pairs, ...UNLIKE].entries()) {
      const { matches } = (await store.ok("search-scratchpads", { query })).details
      if (matches.some(({ id, line_number }) => id === ids[index] && line_number === 2)) hits.push([text, query])
    }
    expect(hits).toEqual(pairs)
  },
)

test("lines and workflows are found without their accents too", async () => {
  const store = open()
  const workflow_id = await store.workflow({ name: "Große Prüfung" })
  const id = await store.pad(`a\n${"ß ".repeat(500)}Hauptstraße`, { workflow_id })
  expect((await store.ok("search-scratchpad-content", { id, query: "STRASSE" })).result).toMatch(
    /^2: …[ß ]+Hauptstraße$/,
  )
  expect((await store.ok("list-workflows", { query: "grosse prufung" })).details.total).toBe(1)
})

test("the exact spelling ranks first, however often the others occur", async () => {
  const store = open()
  const plain = await store.pad("a resume of 52.5 among a good many other words")
  const accented = await store.pad("résumé résumé 52.5mm 52.5mm", { title: "Résumé" })
  expect(await store.found("resume")).toEqual([plain, accented])
  expect(await store.found("RÉSUMÉ")).toEqual([accented, plain])
  expect((await store.ok("search-scratchpads", { query: "52.5", limit: 1 })).details).toMatchObject({
    matches: [{ id: plain }],
    has_more: true,
  })
})

test("when no pad has every word, those with the most are listed apart", async () => {
  const store = open()
  const workflow_id = await store.workflow()
  const rare = await store.pad("x\nred grün", { workflow_id })
  const common = await store.pad("red", { title: "blue" })
  await store.pad("blue")
  await store.pad("blue 数\n据")
  const details = async (query, args) => (await store.ok("search-scratchpads", { query, ...args })).details
  expect(await details("red grun blue 数据")).toMatchObject({
    matches: [],
    partial_matches: [
      { id: rare, line_number: 2, snippet: "red grün", missing: ["blue", "数据"] },
      { id: common, missing: ["grun", "数据"] },
    ],
    notes: [expect.stringContaining("partial_matches")],
  })
  expect((await details("red blue", { workflow_id })).partial_matches).toMatchObject([{ id: rare, missing: ["blue"] }])
  expect(await details("red blue")).not.toHaveProperty("partial_matches")
  expect(await details("pink mauve")).not.toHaveProperty("partial_matches")
})

test("large pads never wait in such numbers that a search is cut short, and one that is says so", async () => {
  const store = open()
  const words = Array.from({ length: 32 }, (_, at) => `w${at}`).join(" ")
  const oldest = await store.pad(words)
  for (let count = 0; count < 7; count++) await store.pad("x".repeat(1_000_000))
  const other = sqlite(store.path)
  expect(other.prepare("SELECT * FROM unindexed").all()).toHaveLength(5)
  other.exec("DELETE FROM search; INSERT OR IGNORE INTO unindexed SELECT number FROM scratchpads; BEGIN IMMEDIATE")
  expect((await store.ok("search-scratchpads", { query: words })).details).toMatchObject({
    matches: [],
    cut_short: true,
    notes: [expect.stringContaining("that was read"), expect.stringContaining("cut short")],
  })
  other.exec("ROLLBACK")
  const { details } = await store.ok("search-scratchpads", { query: words })
  expect(details).toEqual({ matches: [expect.objectContaining({ id: oldest })], has_more: false })
})
