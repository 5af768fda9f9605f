import { FastCheck as fc } from "effect"
import { describe, expect, test } from "vitest"
import { charging, Ledger } from "../../../src/budget/index.js"
import { calculatorErrors, isOneOf } from "../../../src/errors/index.js"
import * as Arg from "../../../src/tools/arguments/index.js"
import { makeInput } from "../../../src/tools/arguments/input.js"

/** The values as fractions and the notes, or the typed error. Anything else that is thrown fails the test. */
const read = (list, argument = Arg.numbers("A list.")) => {
  const ledger = new Ledger()
  try {
    const decoded = charging(ledger, () => makeInput({ list: argument }).decode({ list }))
    return { values: decoded.list.map(String), notes: ledger.notes }
  } catch (error) {
    if (!isOneOf(calculatorErrors, error)) throw error
    return { error }
  }
}

describe("reads", () => {
  test.each([
    [["1", 2, "1/3"], "1 2 1/3"],
    ["10, 9, 100", "10 9 100"],
    ["1,2,3\n", "1 2 3"],
    ["1 2 -3.5", "1 2 -7/2"],
    ["1\r\n2\r3\u20284\n", "1 2 3 4"],
    ["\t1,200\t3,400\t\n", "1200 3400"],
    ["1,200; 5;", "1200 5"],
    ["$1,200.50\n-$3\n$ 4", "2401/2 -3 4"],
    ["1,\n2,\n3", "1 2 3"],
    ['"1,200","3"', "1200 3"],
    ['"1,200",\n"3",', "1200 3"],
    ["1000,200, 1.5,300", "1000 200 3/2 300"],
    ["[100,200]", "100 200"],
    ["[\n\t1,\n\t2\n]", "1 2"],
    ["[1,200\n3,400]", "1200 3400"],
    ["[100 200]", "100 200"],
    ["[1. 2. 3.]", "1 2 3"],
    ["['1', '2']", "1 2"],
    ["(1, 2)", "1 2"],
    ["{1, 2}", "1 2"],
    ['\uFEFF["1,200", 0.10000000000000000001]', "1200 10000000000000000001/100000000000000000000"],
    ["\uFEFF１，２、−3", "1 2 -3"],
    ["1\u00A0200\n1e-2\n1 1/2", "1200 1/100 3/2"],
    ["0xFF\n1E+2", "255 100"],
    ["```csv\r\n1\r\n2\r\n```\r\n", "1 2"],
    [7, "7"],
  ])("%j with no note", (sent, values) => {
    expect(read(sent)).toEqual({ values: values.split(" "), notes: [] })
  })

  test.each([
    ["Cash flow\r\n-1,000.00\r\n1,100.00\r\n", "-1000 1100", '"Cash flow"'],
    ["2024 sales\n1\n2", "1 2", "heading"],
    ["Q1\n1", "1", "heading"],
    ["金额\n1", "1", "heading"],
    ["(1,000.00)\n5", "-1000 5", "negative"],
    ["($5), (6)", "-5 -6", "negative"],
    ["100,200,300", "100 200 300", "separating"],
    ["100 200\n5", "100200 5", "grouping"],
  ])("%j with a note", (sent, values, note) => {
    expect(read(sent)).toEqual({ values: values.split(" "), notes: [expect.stringContaining(note)] })
  })

  test("percentages and whole numbers", () => {
    expect(read("5%\n6.5", Arg.percents("Rates.")).values).toEqual(["5", "13/2"])
    expect(read("1,000;2", Arg.integers("Counts.")).values).toEqual(["1000", "2"])
  })

  test("a column of 100,000 amounts", () => {
    expect(read("$1,234.5\n".repeat(100_000)).values).toHaveLength(100_000)
  })
})

describe("refuses", () => {
  test.each([
    ["1\n2\nn/a\n4", "InvalidNumber", [4, 7], 'Item 3: "n/a"'],
    ["N/A\n2", "InvalidNumber", [0, 3], "N/A"],
    ["#DIV/0!\n2", "InvalidNumber", [0, 7], "#DIV/0!"],
    ["null\n3", "InvalidNumber", [0, 4], "null"],
    ["abs(-x)\n2", "InvalidNumber", [0, 7], "abs"],
    ["12 kg\n3", "InvalidNumber", [0, 5], "12 kg"],
    ["1,,2", "InvalidNumber", [2, 2], "Item 2"],
    ["1\t\t2", "InvalidNumber", [2, 2], "Item 2"],
    ["1\n10-20", "InvalidNumber", [2, 7], "10-20"],
    ["1\n$10 − $20", "InvalidNumber", [2, 11], "$10"],
    ["1\n5   -3", "InvalidNumber", [2, 8], "-3"],
    ["1\n12 (3)", "InvalidNumber", [2, 8], "12 (3)"],
    ["1,5\n2,5", "AmbiguousInput", [0, 3], "decimal comma"],
    ["1,5, 2,5", "AmbiguousInput", [1, 2], "comma"],
    ["1,200, 3,400, 5", "AmbiguousInput", [1, 2], "comma"],
    ["1,000", "AmbiguousInput", [1, 2], "comma"],
    ["$1,200,$3,400", "AmbiguousInput", [2, 3], "comma"],
    ["1,200.50\r\n", "AmbiguousInput", [1, 2], "comma"],
    ["x,y\n1,200\n2,300", "AmbiguousInput", undefined, '"x", "y"'],
    ["100 200", "AmbiguousInput", [3, 4], "space"],
    ["$1\n€2", "AmbiguousInput", [3, 5], "currencies"],
    [" \n ", "InvalidArgument", undefined, "at least 1 value"],
    ['["1", 2', "InvalidArgument", undefined, "a list"],
    [{}, "InvalidArgument", undefined, "a list"],
    [["1", null], "InvalidArgument", undefined, "Item 2"],
    [[2 ** 53], "InvalidNumber", undefined, "lost digits"],
  ])("%j", (sent, type, at, mentions) => {
    const { error } = read(sent)
    expect([error?._tag, error?.position && [error.position.start, error.position.end]]).toEqual([type, at])
    expect(error.message).toContain(mentions)
  })

  test("a value out of range, by its place", () => {
    const { error } = read("1;-2", Arg.numbers("Weights.", { min: 0 }))
    expect(error).toMatchObject({ _tag: "InvalidArgument", argument: "list", position: { start: 2, end: 4 } })
  })

  test.each([
    ["an array", Array(100_001).fill("1")],
    ["lines", "1\n".repeat(100_001)],
    ["a row", "1,".repeat(100_001)],
    ["text", "1".repeat(2 ** 20 + 1)],
  ])("%s past the limit", (_, sent) => {
    expect(read(sent).error._tag).toBe("LimitExceeded")
  })
})

describe("a limit of its own", () => {
  const short = Arg.numbers("A list.", { most: 3 })

  test.each([["1;2;3"], ["Total\n1\n2\n3\n"], [[1, 2, 3]]])("takes %j", (sent) => {
    expect(read(sent, short).values).toEqual(["1", "2", "3"])
  })

  test.each([["x;2;3;4"], ["1\nx\n3\n4"], ["1\nx\n3\n4\n5"], [["x", 2, 3, 4]]])("refuses %j unread", (sent) => {
    const { _tag, position, argument, message } = read(sent, short).error
    expect([_tag, position, argument]).toEqual(["LimitExceeded", undefined, "list"])
    expect(message).toContain("more than 3 items")
  })
})

test("whole numbers come back from every layout", () => {
  const layouts = fc.constantFrom("\n", "\r\n", "\t", ";", "; ", ", ")
  const holds = (numbers, separator) => {
    const cells = numbers.map((n) => (separator === ", " ? String(n) : n.toLocaleString("en-US")))
    expect(read((separator.endsWith("\n") ? "Amount\n" : "") + cells.join(separator)).values).toEqual(
      numbers.map(String),
    )
  }
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -99_999_999, max: 99_999_999 }), { minLength: 2 }), layouts, holds),
    { seed: 7, numRuns: 300 },
  )
})

// A quadratic step would take over a minute on these.
test.each([",", " ", "\t", '"', "(", "1", "1 ", "1,1, ", "-", "$", ".", "a", '\\"', ")", "\n"])(
  "a quarter of a mebibyte of %j ends in a typed error",
  (piece) => {
    const run = piece.repeat(2 ** 18 / piece.length)
    for (const text of [`1${run}?`, `1\n1${run}?\n?`, `a${run}?\n?`, `["${run}?`, `(${run}?)`]) {
      expect(read(text).error.suggestion).not.toBe("")
    }
  },
  30_000,
)
