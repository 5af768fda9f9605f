import { expect, test } from "vitest"
import { exactValue, marksThatFit, readLiteral } from "../../src/text/index.js"

test.each([
  ["0xFF + 1", false, "255", 4],
  ["1,200.5)", false, "2401/2", 7],
  ["1,200.5)", true, "1", 1],
  ["5uL", false, "5", 1],
  ["5'11", false, "5", 1],
])("the literal that starts %j, where commas separate: %s", (text, commasSeparate, value, end) => {
  const read = readLiteral({ text, plain: text }, 0, commasSeparate)
  expect([exactValue(read.literal).toString(), read.end]).toEqual([value, end])
})

test.each([
  ["1.200", [".", ","]],
  ["1.200,5", [","]],
  ["1,00,000", ["."]],
  ["1,2,3", []],
])("%s fits the decimal marks %j", (run, marks) => expect(marksThatFit(run)).toEqual(marks))
