import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { call } from "../support/call.js"
import { valueOf } from "../worksheet/support.js"
import { gives, refuses } from "./support.js"

const column = (...cells) => `id\tx\n${cells.map((cell, row) => `r${row}\t${cell}`).join("\n")}`

test.each([
  [["$1.2M", "$850K", "($500)"], "sum(x)", "2049500 USD"],
  [["5 kg", "700 g", "-"], "sum(x)", "5.7 kg"],
  [["1,5 km/h", "2 km/h"], "sum(x)", "3.5 km/h"],
  [["8%", "2.5%"], "sum($200 * x)", "21 USD"],
  [["5.00 DR", "20.00 CR"], "sum(x)", "15"],
  [["1:30", "2:45"], "[sum(x) to min, x[0] + x[1] to min, max(x) to min]", "[255, 255, 165] min"],
  [
    ["8:30", "17:00"],
    "[x[1] - x[0] - x[0] == 0 h, x[0] < 9:00, x[1] > 2 h, hour(x[1]) == 17]",
    "[true, true, true, true]",
  ],
  [["8:30"], "2026-03-05 + x[0] + 15 min", "2026-03-05T08:45:00"],
  [["36:15", "0:45"], "sum(x)", "37 h"],
  [["02134", "10027"], "x", "[02134, 10027]"],
  [["5A", "12B"], "x", "[5A, 12B]"],
  [["TRUE", "false"], "len(filter(data, x))", "1"],
  [["31/12/29", "01/02/30"], "x", "[2029-12-31, 1930-02-01]"],
  [["2-May-26"], "x", "[2026-05-02]"],
  [["03/04/2026", "05/04/2026"], 'datevalue(x, "dmy")', "[2026-04-03, 2026-04-05]"],
  [["10", "TBD", "20"], "sum(filter(data, not istext(x)).x)", "30"],
  [["10", "TBD", "20"], "sum(iferror(value(x), 0))", "30"],
  [["East", "EAST", "west"], "len(group(data, lower(trim(x))))", "2"],
  [["East", "EAST", "west"], "len(group(data, exact(x)))", "3"],
  [["9007199254740991", "9007199254740991", "0.5"], "sum(x * 3)", "54043195528445947.5"],
  [
    ["900719925474099", "900719925474099"],
    "[sum(x * 10), sum(x * x)]",
    `[18014398509481980, ${2n * 900719925474099n ** 2n}]`,
  ],
])("%j: %s", async (cells, sheet, expected) => expect(await valueOf(sheet, { data: column(...cells) })).toBe(expected))

test.each([
  [["03/04/2026", "05/04/2026"], "datevalue"],
  [["26-03-05", "26-03-06"], "ymd"],
  [["$5", "€6"], "two currencies"],
  [["1.5", "2,5"], "decimal comma"],
])("%j is in doubt, wherever its value matters", async (cells, mentions) => {
  const data = column(...cells)
  for (const sheet of [
    "x[0] > x[1]",
    "month(x)",
    "COUNT(x)",
    'countif(x, "5")',
    "isnumber(x)",
    "x[0] in [5]",
    "sort(data, x)",
  ]) {
    const { error } = await call("calculate", { sheet, data })
    expect([sheet, error?.type, error?.argument]).toEqual([sheet, "AmbiguousInput", "data"])
    expect(cells).toContain(data.slice(error.position.start, error.position.end))
    expect(error.message + error.suggestion).toContain(mentions)
  }
})

describe("a time is not compared with its own day", () => {
  const data = column("2026-01-30 09:00", "2026-01-31 14:00")
  refuses(data, [
    ["«x <= 2026-01-31»", "AmbiguousInput", "+ 1 day"],
    ["filter(data, «2026-01-31 < x»)", "AmbiguousInput"],
    ['countif(x, «"2026-01-31"»)', "AmbiguousInput"],
  ])
  gives(data, [["[sum(x < 2026-01-31 + 1 day), sum(x >= 2026-01-31), sum(x <= 2026-02-01)]", "[2, 1, 2]"]])
})

test("a column gives what a plain list of its numbers does", async () => {
  const number = fc
    .tuple(fc.oneof(fc.integer(), fc.maxSafeInteger()), fc.nat(4))
    .map(([digits, places]) => `${digits}e-${places}`)
  const operator = fc.constantFrom("+", "-", "*", "<", "<=", "==", "!=")
  const unit = fc.constantFrom("", " USD", " EUR", " m", "%")
  const rows = fc.array(fc.tuple(number, number), { minLength: 2, maxLength: 4 })
  await fc.assert(
    fc.asyncProperty(rows, operator, unit, unit, async (pairs, sign, first, second) => {
      const [a, b] = [first, second].map((own, side) => `[${pairs.map((pair) => pair[side] + own).join(", ")}]`)
      const [plain, compact] = await Promise.all(
        ["a = A\nb = B", "t = table(a = A, b = B)\na = t.a\nb = t.b"].map(async (start) => {
          const sheet = `${start.replace("A", a).replace("B", b)}\nc = a ${sign} b\n[c, a ${sign} b[0], sum(c), mean(a), max(b)]`
          const { result, error } = await call("calculate", { sheet, precision: 60 })
          return result ?? error.type
        }),
      )
      expect(compact).toBe(plain)
    }),
    { numRuns: 200 },
  )
})
