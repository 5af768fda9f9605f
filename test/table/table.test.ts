import { expect, test } from "vitest"
import { readNumbers, readTable } from "../../src/table/index.js"

const shown = (numbers) => numbers && { ...numbers, values: numbers.values.map((value) => value?.toString()) }

test("a table gives its headings, cells and numbers", () => {
  const text = 'Item,Share,Unit price\r\nPaper,12.5%,4.35\r\n\r\nToner,,"$1,089"\r\nTotal,12.5%,1093.35\r\n'
  const { columns } = readTable(text)
  const numbersOf = (column) => {
    const { texts, codes } = column.texts()
    return shown(readNumbers(Array.from(codes, (code) => texts[code])))
  }
  expect(columns.map((column) => [column.heading, numbersOf(column)])).toEqual([
    ["Item", undefined],
    ["Share", { values: ["1/8", undefined], decimals: [1, undefined], mark: "%", decimalMark: "." }],
    ["Unit price", { values: ["87/20", "1089"], decimals: [2, 0], mark: "USD", decimalMark: "." }],
  ])
  const places = [0, 1].map((row) => columns[2].positionOf(row))
  expect(places.map(({ start, end }) => text.slice(start, end))).toEqual(["4.35", '"$1,089"'])
})

test("one cell's decimal comma settles the others", () =>
  expect(shown(readNumbers(["1.100", "", "2,50 €"]))).toEqual({
    values: ["1100", undefined, "5/2"],
    decimals: [0, undefined, 2],
    mark: "EUR",
    decimalMark: ",",
  }))

test.each([[["1", "n/a"]], [[""]], [["(5"]], [["--5"]], [["1,2,3"]], [["ABC 5"]], [["$5%"]]])(
  "%j is no column of numbers",
  (texts) => expect(readNumbers(texts)).toBeUndefined(),
)
