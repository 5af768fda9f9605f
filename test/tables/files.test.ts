import { strToU8, zipSync } from "fflate"
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest"
import { post, send, startCommand, submit, toolCall } from "../http/servers.js"
import { connect, reckoner } from "../support/command.js"

const root = mkdtempSync(join(tmpdir(), "reckoner-files-"))
const folder = join(root, "shared")
const ORDERS = "Region,Qty\nEast,2\nWest,5\n"

/** A cell is a text, a number, or its own attributes and content. The style 1 is a date, and 2 a time. */
const workbook = (sheets, more = {}) => {
  const cellOf = (cell, r) => {
    if (typeof cell === "string") return `<c r="${r}" t="inlineStr"><is><t>${cell}</t></is></c>`
    return typeof cell === "number" ? `<c r="${r}"><v>${cell}</v></c>` : `<c r="${r}"${cell[0]}>${cell[1]}</c>`
  }
  const rowOf = (row, i) =>
    `<row r="${i + 1}">${row.map((cell, j) => cellOf(cell, "ABCD"[j] + (i + 1))).join("")}</row>`
  const names = Object.keys(sheets)
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${names.map((name, k) => `<sheet name="${name}" r:id="r${k}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, k) => `<Relationship Id="r${k}" Type="${type}/worksheet" Target="worksheets/s${k}.xml"/>`).join("")}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="20"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, k) => [
        `xl/worksheets/s${k}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowOf).join("")}</sheetData></worksheet>`,
      ]),
    ),
    ...more,
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])))
}

const sales = [
  ["Day", "Amount", "Took"],
  [[' s="1"', "<v>46023</v>"], 0.1 + 0.2, [' s="2"', "<v>0.0625</v>"]],
  [[' s="1"', "<v>46024</v>"], 1.125, [' s="2"', `<v>${1 / 72}</v>`]],
]
const faults = [
  ["a", "b"],
  [1, 1],
  [
    [' t="e"', "<f>1/0</f><v>#DIV/0!</v>"],
    ["", "<f>1+1</f><v/>"],
  ],
  [2, 2],
]
const far = '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>'

const files = {
  "shared/Orders 2026.csv": ORDERS,
  "shared/deep/rates.tsv": "Region\tRate\nEast\t1.5\nWest\t2",
  "shared/deep/orders_2026.csv": ORDERS,
  "shared/events.json":
    '{"count": 2, "items": [{"n": 12345678901234567891, "at": {"x": 1.125}}, {"n": 1, "at": {"x": null}}]}',
  "shared/log.jsonl": '{"n": 1}\n\n{"n": "oops"}\n{"n": 2}\n',
  "shared/book.xlsx": workbook({ "Sales 26": sales, Faults: faults, Empty: [] }),
  "shared/one.xlsx": workbook({ Sheet1: sales }),
  "shared/far.xlsx": workbook({ Sheet1: [] }, { "xl/worksheets/s0.xml": far }),
  "shared/cut.xlsx": workbook({ Sheet1: sales }).slice(0, 300),
  "shared/stray.csv": "Title\n\nRegion,Qty\nEast,2\nWest,TBD\nWest,3",
  "shared/wide.csv": "a,b\n1,2\n3,4,5",
  "shared/latin.csv": Buffer.from("Ort,n\nKöln,1", "latin1"),
  "shared/empty.csv": "",
  "shared/huge.csv": "",
  "shared/notes.md": ORDERS,
  "shared/.hidden.csv": ORDERS,
  "shared/.cache/kept.csv": ORDERS,
  "outside.csv": ORDERS,
  "shared-too/beside.csv": ORDERS,
}
for (const [path, content] of Object.entries(files)) {
  mkdirSync(dirname(join(root, path)), { recursive: true })
  writeFileSync(join(root, path), content)
}
truncateSync(join(folder, "huge.csv"), 100_000_001)
mkdirSync(join(folder, "folder.csv"))
const links = { "out.csv": "../outside.csv", up: "..", "unhidden.csv": ".hidden.csv", "alias.csv": "Orders 2026.csv" }
for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name))

let client
beforeAll(async () => void (client = await connect(["--files", folder])))
afterAll(async () => {
  await client.close()
  rmSync(root, { recursive: true })
})

const ask = async (sheet, files, through = client) =>
  (await through.callTool({ name: "calculate", arguments: { sheet, files } })).structuredContent

test.each([
  [["Orders 2026.csv", "deep/rates.tsv"], "j = join(orders_2026, rates, region)\nsum(j.qty * j.rate)", "13"],
  [["alias.csv"], "sum(alias.qty)", "7"],
  [[join(folder, "deep/rates.tsv")], "len(rates)", "2"],
  [["events.json"], "[sum(events.n), sum(events.at_x)]", "[12345678901234567892, 1.125]"],
  [["book.xlsx"], "book.sales_26", "Day,Amount,Took\n2026-01-01,0.3,01:30:00\n2026-01-02,1.125,00:20:00"],
  [["book.xlsx"], "book", "a workbook with the sheets book.sales_26, book.faults"],
  [["one.xlsx"], "sum(one.amount) + sum(one.sheet1.amount)", "2.85"],
])("%j: %s", async (paths, sheet, expected) => {
  const { result, error } = await ask(sheet, paths)
  expect(result ?? error).toBe(expected)
})

test.each([
  ["stray.csv", "sum(stray.qty)", "InvalidArgument", 'Row 5 of stray.csv, in the column qty, holds "TBD"'],
  ["log.jsonl", "sum(log.n)", "InvalidArgument", 'Record 2 of log.jsonl, in the column n, holds "oops"'],
  [
    "book.xlsx",
    "sum(book.faults.a)",
    "InvalidArgument",
    'Row 3 of the sheet "Faults" in book.xlsx, in the column a, holds "#DIV/0!"',
  ],
  ["book.xlsx", "sum(book.faults.b)", "InvalidArgument", "#UNCALCULATED"],
  ["wide.csv", "wide", "InvalidArgument", "Row 3 of wide.csv"],
  ["latin.csv", "latin", "InvalidArgument", "UTF-8"],
  ["empty.csv", "empty", "InvalidArgument", "empty.csv cannot be read. It is empty"],
  ["cut.xlsx", "cut", "InvalidArgument", "not a whole .xlsx"],
  ["far.xlsx", "far", "LimitExceeded", "cells"],
  ["huge.csv", "huge", "LimitExceeded", "100 MB"],
])("%s: %s is refused", async (path, sheet, type, mentions) =>
  expect((await ask(sheet, [path])).error).toMatchObject({ type, message: expect.stringContaining(mentions) }),
)

test("two files cannot have one name", async () =>
  expect((await ask("1", ["Orders 2026.csv", "deep/orders_2026.csv"])).error.message).toContain("orders_2026"))

describe("the folder's boundary", () => {
  test.each([
    "../outside.csv",
    "deep/../../outside.csv",
    join(root, "outside.csv"),
    "../shared-too/beside.csv",
    "out.csv",
    "up/outside.csv",
    ".hidden.csv",
    ".cache/kept.csv",
    "unhidden.csv",
    "notes.md",
    "folder.csv",
    "nul\0.csv",
    "",
  ])("%j is not read", async (path) => {
    const { error } = await ask("1", [path])
    expect(error).toMatchObject({
      type: "InvalidArgument",
      argument: "files",
      message: expect.stringContaining("may read"),
    })
    expect(error.suggestion).not.toMatch(/outside|beside|hidden|kept|notes/)
  })

  test("a wrong name gets the real ones", async () =>
    expect((await ask("1", ["Orders 2025.csv"])).error.suggestion).toMatch(/: Orders 2026.csv, .*deep\/rates.tsv/))

  test("with no flag, there is no such argument", async () => {
    const bare = await connect([], { RECKONER_FILES: "${user_config.files}" })
    onTestFinished(() => bare.close())
    const schemaOf = async (one) => (await one.listTools()).tools.find(({ name }) => name === "calculate").inputSchema
    expect((await schemaOf(client)).properties.files).toMatchObject({ type: "array", items: { type: "string" } })
    expect((await schemaOf(bare)).properties.files).toBeUndefined()
    expect((await ask("len(rates)", [join(folder, "deep/rates.tsv")], bare)).error.type).toBe("InvalidArgument")
  })

  test("over HTTP it needs the token, and a page reads no file", async () => {
    const refused = reckoner(["http", "--port", "0", "--files", folder], { timeout: 20_000 })
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("RECKONER_TOKEN")])
    const { url, stop } = await startCommand(["--files", folder], { RECKONER_TOKEN: "t" })
    onTestFinished(() => stop())
    const request = toolCall("calculate", { sheet: "sum(alias.qty) * 1001", files: ["alias.csv"] })
    expect((await post(url, request)).status).toBe(401)
    const { structuredContent } = (await post(url, request, { authorization: "Bearer t" })).json.result
    expect([structuredContent.result, structuredContent.answer_url]).toEqual(["7007", undefined])
    const fields = { sheet: "sum(alias.qty) * 1001", files: "alias.csv" }
    const page = await send(`${structuredContent.source_url}?${new URLSearchParams(fields)}`, { method: "GET" })
    expect([page.status, /7,?007/.test(page.body)]).toEqual([200, false])
    expect((await submit(structuredContent.source_url, fields, { authorization: "Bearer t" })).status).toBe(405)
  })
})

test.each([
  ["one.xlsx", "sum(amount)", "1.425"],
  ["book.xlsx", "len(data.sales_26)", "2"],
  ["events.json", "len(data)", "2"],
])("reckoner run --data %s", (name, input, expected) => {
  const { stdout, stderr } = reckoner(["run", "--json", "--data", join(folder, name)], { input })
  expect([JSON.parse(stdout).result, stderr]).toEqual([expected, ""])
})
