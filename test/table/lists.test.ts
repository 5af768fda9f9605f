// Tables as people paste them. The readings are model-labelled; each sum can be checked by eye.
import { describe, expect, test } from "vitest"
import { answer, call, refuses, result } from "../support/call.js"

const summed = async (values, column?) => {
  const { details } = await answer("describe", { values, column })
  return { sum: details.sum, notes: (details.notes ?? []).join(" ") }
}

describe("a list is read from", () => {
  test.each([
    ["CSV with quotes", 'Item,Amount\n"Rent, flat","1,200.50"\n"A ""B""\nC", "300"', "1500.5", '"Amount"'],
    ["Markdown", "| Item | Cost |\n|:--|--:|\n| a \\| b | **$1,200** |\n| c | `$5` |", "1205", '"Cost"'],
    ["Markdown with no outer bars", "Item | Cost\n--- | ---\na | 1\nb | 2", "3", '"Cost"'],
    [
      "titles",
      "Expenses, November\nAccount,991\n\nDate,Vendor,Amount\n2026-11-02,Air,4\n2026-11-03,Inn,5",
      "9",
      "title",
    ],
    ["a title with a comma", "Expenses, November\nItem,Amount\nAir,4\nInn,5", "9", "title"],
    ["a title over a column", "Report\nAmount\n3\n4", "7", "title"],
    ["a margin", "\t\t\n\tItem\tAmount\n\ta\t1\n\tb\t2", "3", '"Amount"'],
    ["headings in Chinese", "项目，金额\n房租，1200\n水电，300\n合计，1500", "1500", "合计"],
    ["a row of units", "Part,Mass\n-,(kg)\na,1\nb,2", "3", "units"],
    ["repeated headings", "Item,Cost\na,1\nItem,Cost\nb,2", "3", '"Cost"'],
    ["subtotals", "Item,Cost\na,1\nb,2\nSubtotal,3\nc,4\nd,5\nQ2 total,9\nGrand Total,12\nAverage,3", "12", "Q2 total"],
    ["a total under a column", "1\n2\nTotal: 3", "3", "total"],
    ["a total on top", "Item,Cost\nTotal,3\na,1\nb,2", "3", "left out as a total"],
    ["labels on the right", "Cost,Item\n1,a\n2,b\n3,Total", "3", "left out as a total"],
    ["a net row", "Item,Cost\na,1\nb,2\nNet,3", "3", "left out as a total"],
    ["months, the last a sum by chance", "Month,Cost\nJan,100\nFeb,200\nMar,300\nApr,600", "1200", "kept as data"],
    ["a series of three", "25\n50\n75", "150", ""],
    ["a sum that was swapped", "1\n2\n6\n3", "12", ""],
    ["a sum in square brackets", "[100, 200, 300, 600]", "1200", ""],
    ["names with digits", "Firm,Cost\n3M,1\nAcme,2", "3", '"Cost"'],
    ["a footnote", "Item,Cost\na,1\nb,2\n\nAll figures are unaudited", "3", "below the table"],
    ["a source line", "1\n2\nSource: survey 2024", "3", "below the table"],
    ["dates with commas", "Date,Cost\nMar 5, 2024,10\nTue, Mar 12, 2024,20", "30", '"Cost"'],
    ["dates with no headings", "2026-01-05,100\n2026-01-06,200", "300", "column 2"],
    ["a blank cell", "Item,Cost\na,1\nb,\nc,2", "3", "Blank"],
    ["decimal commas", "Posten;Betrag\nMiete;1.250,50\nStrom;84,25\nWasser;1.100", "2434.75", "decimal comma"],
    ["decimal commas under a heading", "Betrag\n12,5\n13,7", "26.2", "decimal comma"],
    ["decimal commas that show themselves", "12,5\n9\n1 000,25 €\n5,-", "1026.75", "decimal comma"],
    ["decimal commas in an array", ["1,5", "2,25"], "3.75", "decimal comma"],
    ["currency codes", "USD 100\n$5\n(20.00) USD\n10-\n$ -", "75", "negative"],
    ["one minus sign", "- 4\n10", "6", ""],
    ["bullets", "• 4\n• -10", "-6", ""],
    ["a numbered list", "1. 40\n2. 10", "50", ""],
    ["labels", "* Rent: 1,200\n* Food and drink: 300", "1500", "column 2"],
    ["aligned columns", "Item name    Cost\nRed wine     1,200\nTea             30", "1230", '"Cost"'],
    ["a wrapped line", "1, 2,\n3, 4", "10", ""],
    ["a labelled row", "Sales\t1\t2", "3", "label"],
    ["a row of months", "Jan,Feb,Total\n1,2,3", "3", "row under them"],
    ["NumPy's array", "array([1.5, 2.5,\n       3. ])", "7", ""],
    ["R's vector", "c(1,200,3)", "204", ""],
    ["a database's footer", "+----+\n| v  |\n+----+\n| 10 |\n| 20 |\n+----+\n2 rows in set (0.00 sec)", "30", "below"],
    ["a pupil called Max", "Name,Score\nAnn,80\nBo,70\nMax,95", "245", '"Score"'],
    ["arithmetic", "1 + 2\n3 * 4", "15", ""],
    ["a column that starts like a year", "2024\n1990\n30", "4044", ""],
  ])("%s", async (_, values, sum, note) =>
    expect(await summed(values)).toEqual({ sum, notes: note ? expect.stringContaining(note) : "" }),
  )
})

test.each([
  ["100\n200\n300\n600", "600"],
  ["Cost\n120.50\n80.25\n200.75", "200.75"],
  ["150\n200\n350", "350"],
  ["Team,Cost\nNorth,100\nSouth,200\nWest,300\nAll,600", "600"],
])("a last row that may be a total is refused with both readings: %j", async (values, sum) => {
  const { error } = await call("describe", { values })
  expect([error.type, values.slice(error.position.start, error.position.end)]).toEqual(["AmbiguousInput", sum])
  expect(error.suggestion).toMatch(/If it is a total, .* If it is data, /)
})

test("a last row is data if another of its numbers is no sum", async () =>
  expect(await summed("Dose,Effect\n1,4\n2,5\n3,7\n6,9", "Dose")).toEqual({
    sum: "12",
    notes: expect.stringContaining("kept as data"),
  }))

describe("column picks", () => {
  const people = "Weight (kg),Height (cm)\n70,175\n82,180"
  test.each([
    [people, "Weight (kg)", "152"],
    [people, "height", "355"],
    [people, 2, "355"],
    ["Region,2024,2025\nNorth,1,2\nSouth,3,4", "2025", "6"],
    ["Region,2024,2025\nNorth,1,2\nSouth,3,4", "South", "7"],
    ['"Cost, net",Tax\n1,2\n3,4', "Cost, net", "4"],
    ["a;b\n1,5;1.100\n2;900", "b", "2000"],
  ])("%j %j", async (values, column, sum) => expect((await summed(values, column)).sum).toBe(sum))

  test("one for each list", async () => {
    const table = "Qty,Price\n1,10\n3,20"
    expect(await result("weighted_mean", { values: table, weights: table, column: "Price, Qty" })).toBe("17.5")
    await refuses(
      "weighted_mean",
      { values: table, weights: table, column: "Price" },
      { type: "AmbiguousInput", argument: "weights" },
    )
  })
})

test.each([
  [{ values: "Weight,Height\n70,175\n82,180" }, { type: "AmbiguousInput", mentions: '"Weight", "Height"' }],
  [{ values: "Item,Qty,Price\nPen,2,3" }, { type: "AmbiguousInput", mentions: '"Qty", "Price"' }],
  [{ values: "a,1,2\nb,3,4" }, { type: "AmbiguousInput", mentions: "2, 3" }],
  [{ values: "Id,Mass\n1,12 kg\n2,13 kg" }, { type: "AmbiguousInput", mentions: '"Mass"' }],
  [
    { values: "Height\n1\n2", column: "Weight" },
    { type: "InvalidArgument", argument: "column", mentions: '"Height"' },
  ],
  [
    { values: [1, 2], column: "Weight" },
    { type: "InvalidArgument", argument: "column", mentions: "Leave column out" },
  ],
  [
    { values: "a,a\n1,2\n3,4", column: "a" },
    { type: "InvalidArgument", mentions: "More than one" },
  ],
  [{ values: "Item,Cost\nRent,1,200\nTea,3" }, { type: "InvalidArgument", at: [10, 20], mentions: "3 cells" }],
  [{ values: 'Item,Cost\n"Rent,1\nTea,3' }, { type: "InvalidArgument", at: [10, 11], mentions: "quote" }],
  [{ values: "Item,Cost\na,soon\nb,3" }, { type: "InvalidNumber", at: [12, 16] }],
  [{ values: "1,200 kg\n1,300 kg" }, { type: "InvalidNumber", at: [0, 8] }],
  [{ values: "2024/3/5\n2024/3/6" }, { type: "InvalidNumber", at: [0, 8] }],
  [{ values: "2024\n10\n20" }, { type: "AmbiguousInput", at: [0, 4] }],
  [{ values: "2020,100\n2021,150" }, { type: "AmbiguousInput", at: [0, 8] }],
  [{ values: "100,200,300\n400,500,600" }, { type: "AmbiguousInput", at: [0, 11] }],
  [{ values: "Cost, net\n1,200\n3,400" }, { type: "AmbiguousInput", at: [10, 15] }],
  [{ values: "x\n1.5\n2,5" }, { type: "AmbiguousInput", at: [6, 9], mentions: "decimal comma" }],
  [{ values: "a;1.250\nb;1.100" }, { type: "AmbiguousInput", at: [2, 7], mentions: "1250 or 1.250" }],
  [{ values: "1.200\n950" }, { type: "AmbiguousInput", at: [0, 5] }],
  [{ values: "3,125%\n4%" }, { type: "AmbiguousInput", at: [0, 6] }],
  [{ values: "EUR 5\n$6" }, { type: "AmbiguousInput", at: [6, 8], mentions: "two currencies" }],
  [{ values: "5\tEUR\n6\tUSD" }, { type: "AmbiguousInput", at: [8, 11], mentions: "two currencies" }],
  [{ values: "a,1\nb,2\nTotal costs,4" }, { type: "AmbiguousInput", at: [8, 19] }],
  [{ values: "412.30\n1289\n23.75\n1725.05" }, { type: "AmbiguousInput", at: [18, 25] }],
  [{ values: "10\n20\nTotal\n30" }, { type: "InvalidNumber", at: [6, 11] }],
  [{ values: "10\n20\n---\n30" }, { type: "InvalidNumber", at: [6, 9] }],
  [{ values: "Room 101,5\nRoom 102,6" }, { type: "AmbiguousInput", at: [0, 10] }],
  [{ values: "2021: 100\n2022: 200" }, { type: "AmbiguousInput", mentions: "1, 2" }],
  [{ values: "1\t10.5\n2\t20.5\n3\t30.5" }, { type: "AmbiguousInput", mentions: "1, 2" }],
  [
    { values: "2023\t2024\n100\t200\n300\t400", column: "2" },
    { type: "AmbiguousInput", at: [0, 9] },
  ],
  [{ values: "1,200,1,350,12,500" }, { type: "AmbiguousInput", at: [1, 2] }],
  [{ values: "a,8\nb,9\nc,7\nMin,7\nMax,9" }, { type: "AmbiguousInput", at: [18, 21] }],
  [{ values: "a,8\nb,9\nStd dev,0.7" }, { type: "AmbiguousInput", at: [8, 15] }],
  [{ values: "a,8\nb,9\nClass average,8.5" }, { type: "AmbiguousInput", at: [8, 21] }],
  [{ values: "Shell,380\nTotal,260\nBP,240" }, { type: "AmbiguousInput", at: [10, 15] }],
  [{ values: "10\n20\n=30" }, { type: "AmbiguousInput", at: [6, 9] }],
  [{ values: "01.03.\n02.03." }, { type: "InvalidNumber", at: [0, 6] }],
])("describe refuses %j", (args, error) => refuses("describe", args, error))

describe("where places matter", () => {
  test.each([
    ["-100\n\n\n150", [5, 5]],
    ["Month,Flow\nJan,-100\nFeb,\nMar,150", [24, 24]],
    ["-100\t5\n6\t150", undefined],
  ])("%j is refused", (cash_flows, at) => refuses("irr", { cash_flows }, { type: "AmbiguousInput", at }))

  test("double spacing is skipped, with a note", async () => {
    const { result, details } = await answer("npv", { rate_percent: "100", cash_flows: "-1\n\n2\n\n4" })
    expect([result, details.notes[0]]).toEqual(["1.00", expect.stringContaining("empty lines")])
  })

  test.each([
    ["Date,Flow\n2024-01-01,-100\n2026-07-01,150", undefined, [10, 20], "as dates too"],
    ["Year\tFlow\n0\t-100\n2\t150", "Flow", [17, 18], "does not follow"],
    ["Year 0: -100\nYear 1: 50\nYear 3: 90", undefined, [24, 30], "does not follow"],
    ["Year,Flow\n2025,150\n2024,-100", "Flow", [19, 23], "does not follow"],
    ["Y0\tY1\tY3\n-100\t50\t90", undefined, [17, 19], "does not follow"],
    ["Year\t0\t1\t3\nFlow\t-100\t50\t90", "Flow", [9, 10], "does not follow"],
    ["Today: -100\nYear 1: 50\nYear 3: 90", undefined, [23, 29], "does not follow"],
    ["Year 0\t-100\nYears 1-3\t50", undefined, [12, 21], "does not follow"],
    ["Year 1: 500\nYear 2: 900", undefined, [0, 6], "period 0"],
  ])("flows whose table says when they fall are refused: %j", (cash_flows, column, at, mentions) =>
    refuses("npv", { rate_percent: "10", cash_flows, column }, { type: "AmbiguousInput", at, mentions }),
  )

  test.each([
    ["Year 1: -100\nYear 2: 110", undefined],
    ["Year,Month,Flow\n2024,12,-100\n2025,1,110", "Flow"],
    ["Year,Date,Flow\n0,2024-01-01,-100\n1,2025-01-01,110", "Flow"],
    ["Outlay\t-100\nYear 1\t110", undefined],
    ["Month,Flow\n2024-01,-100\n2024-02,110", undefined],
  ])("flows one period apart are read: %j", async (cash_flows, column) =>
    expect(await result("irr", { cash_flows, column })).toBe("10"),
  )

  test("one block gives the cash flows and their dates", async () => {
    const block = "Date,Flow\n01/02/2021,-100\n13/03/2021,0\n01/02/2022,110"
    expect(await result("npv", { rate_percent: "10", cash_flows: block, dates: block })).toBe("0.00")
  })

  test.each([
    [{ x: "Ads,Sales\n1,2\n2,4\n3,6" }, "2"],
    [{ x: "1,2\r2,4\r3,6" }, "2"],
    [{ x: "y\tx\n2\t1\n4\t2" }, "2"],
    [{ x: "Sales,Ads\n2,1\n4,2", column: "Sales" }, "2"],
    [{ x: "Id,Sales,Ads\n7,2,1\n9,4,2", column: "Ads, Sales" }, "2"],
  ])("regression takes %j", async (args, slope) => expect(await result("regression", args)).toBe(slope))

  test.each([
    [{ x: "a,b,c\n1,2,3\n4,5,7" }, { type: "AmbiguousInput", mentions: "two" }],
    [{ x: "1\n2\n3" }, { type: "InvalidArgument", mentions: "y is missing" }],
    [{ x: [1, 2, 3] }, { type: "InvalidArgument", argument: "y" }],
    [
      { x: "1\n2\n\n4\n5", y: "10\n\n30\n40\n50" },
      { type: "AmbiguousInput", at: [4, 4], argument: "x" },
    ],
  ])("regression refuses %j", (args, error) => refuses("regression", args, error))
})

// The groups 1 2 3, 2 3 4 and 6 7 8 have squares of 42 between and 6 within, so F = (42/2) / (6/6).
test.each([
  "A\tB\tC\n1\t2\t6\n2\t3\t7\n3\t4\t8",
  "Subject,A,B,C\n1,1,2,6\n2,2,3,7\n3,3,4,8",
  "A: 1, 2, 3\nB: 2, 3, 4\nC: 6, 7, 8",
  "Group,Value\nA,1\nB,2\nC,6\nA,2\nB,3\nC,7\nA,3\nB,4\nC,8",
  "1, 2, 3; 2, 3, 4; 6, 7, 8",
])("groups are read from %j", async (groups) =>
  expect((await answer("hypothesis_test", { test: "anova", groups })).details.statistic).toBe("21"),
)

test("a table of counts loses its labels and totals", async () => {
  const table = ",Yes,No,Total\nMen,20,30,50\nWomen,30,20,50\nTotal,50,50,100"
  expect((await answer("hypothesis_test", { test: "independence", table })).details.statistic).toBe("4")
})

test.each([
  ["4.9e-04", "49"],
  ["50.23%", "50230"],
  ["$1,234.5", "123450000"],
])("100,000 of %s fit in a call", async (item, sum) => {
  const { details, error } = await call("describe", { values: `${item}\n`.repeat(100_000) })
  expect(error ?? details.sum).toBe(sum)
})
