/** Tables that are long enough to be read from an excerpt. What is odd about each lies in its middle. */
import { expect, test } from "vitest"
import { call } from "../support/call.js"

const [ROWS, MIDDLE] = [3_000, 2_000]
const rows = Array.from({ length: ROWS }, (_, k) => [["East", "West"][k % 2], `${k}`, `${k % 7}.25`])
const totalTo = (count) => (count * (count - 1)) / 2
const TOTAL = totalTo(ROWS)

const textOf = (change = (all) => all, separator = ",", end = "\n") =>
  [["Region", "Qty", "Price"], ...change(rows)].map((row) => row.join(separator)).join(end)

const inserting = (...more) => textOf((all) => all.toSpliced(MIDDLE, 0, ...more))

test.each([
  ["plain", textOf()],
  ["CRLF and tabs", textOf(undefined, "\t", "\r\n")],
  ["CR alone", textOf(undefined, ",", "\r")],
  ["a blank line after each", textOf(undefined, ",", "\r\r\n")],
  ["quotes", textOf((all) => all.map((row) => row.map((cell) => `"${cell}"`)))],
  ["a comma after each", textOf((all) => all.map((row) => [...row, ""]))],
  ["decimal commas", textOf((all) => all.map((row) => row.map((cell) => cell.replace(".", ","))), ";")],
  ["a title and a footnote", `Sales by region\n\n${textOf()}\n\nSource: our books`],
  ["empty rows", inserting([], ["", "", ""])],
  ["the headings again", inserting(["Region", "Qty", "Price"])],
  ["a subtotal", inserting(["Subtotal", `${totalTo(MIDDLE)}`, ""])],
  ["a total", textOf((all) => [...all, ["Total", `${TOTAL}`, ""]])],
  ["Markdown", `|${textOf((all) => [["---", "---", "---"], ...all], "|", "|\n|")}|`],
])("%s", async (_, data) => {
  const sheet = "[len(data), sum(qty), max(price), group(data, region, s = sum(qty)).s[1]]"
  const { result, error } = await call("calculate", { sheet, data })
  expect(result ?? error).toBe(`[${ROWS}, ${TOTAL}, 6.25, ${(ROWS / 2) ** 2}]`)
})

test.each([
  ["a short row", ["East", "5"], "[sum(qty), count(price)]", `[${TOTAL + 5}, ${ROWS}]`],
  ["a line break in quotes", ['"Far\nEast"', "5", "1"], "[sum(qty), len(unique(region))]", `[${TOTAL + 5}, 3]`],
  ["N/A", ["East", "N/A", "1"], "[sum(qty), count(qty)]", `[${TOTAL}, ${ROWS}]`],
  ["a grouped number", ["East", '"1,000,000"', "1"], "sum(qty)", `${TOTAL + 1e6}`],
  ["a code", ["East", "007", "1"], `qty[${MIDDLE}]`, "007"],
  ["many places", ["East", "0.1234567890123456789", "1"], "sum(qty)", `${TOTAL}.1234567890123456789`],
])("%s", async (_, row, sheet, expected) =>
  expect((await call("calculate", { sheet, data: inserting(row) })).result).toBe(expected),
)

test.each([
  [["East", "TBD", "1"], "InvalidArgument", `Row 2,002, in the column qty, holds "TBD"`],
  [["East", "1", "2", "3"], "InvalidArgument", "4 cells"],
  [["Total", "5", ""], "AmbiguousInput", "not the sum"],
])("%j is refused", async (row, type, mentions) => {
  const { error } = await call("calculate", { sheet: "sum(qty)", data: inserting(row) })
  expect(error).toMatchObject({ type, message: expect.stringContaining(mentions) })
})

test("one cell's decimal comma settles those in every batch", async () => {
  const cells = Array.from(
    { length: 12_000 },
    (_, k) => `${1 + Math.floor(k / 1000)}.${String(k % 1000).padStart(3, "0")}`,
  )
  const data = `k;x\n${cells.map((cell) => `a;${cell}`).join("\n")}\na;0,5`
  expect((await call("calculate", { sheet: "sum(x)", data })).result).toBe(`${totalTo(13_000) - totalTo(1_000)}.5`)
})
