import { describe, expect, test } from "vitest"
import { answer, call } from "../support/call.js"
import { gives, refuses } from "./support.js"

const data = `Date,Region,Product,Qty,Unit price,Note
2026-01-05,North,Desk Lamp,2,10.50,rush
2026-01-20,South,Chair,1,80,
2026-02-03,North,Chair,3,75,"late, again"
2026-02-03,West,Floor Lamp,,40,@desk`

const notesOf = async (sheet) => (await answer("calculate", { sheet, data })).details.notes.join(" ")

describe("a table is a value", () => {
  gives(data, [
    ['[len(data), data.qty[0], data["Unit price"][1], data[-1].unit_price]', "[4, 2, 80, 40]"],
    ['data[1:3][["region", "qty"]]', "Region,Qty\nSouth,1\nNorth,3"],
    ["data[qty > 1].product", "[Desk Lamp, Chair]"],
    ["sum(row.unit_price for row in data)", "205.5"],
    ["data = filter(data, qty > 1)\nlen(filter(data, qty > 2))", "1"],
    ["t = sort(data, -qty)\nt.p = list(unit_price)\nt.p[0]", "10.5"],
    ['len(table("Region,Qty"))', "0"],
    ["t = data\nt.one = 1\nsum(data.one)", "4"],
    ["t = data[:2]\nt.qty[0] = 9\n[sum(t.qty), sum(data.qty), sum(sort(t, -qty)[:1].qty)]", "[10, 6, 9]"],
    ["t = data[:2]\ndata.qty[0] = 9\nsum(t.qty)", "3"],
    ["xs = [1, 2]\nt = table(x = xs)\nxs[0] = 5\nt.x", "[1, 2]"],
    ['table([{"a": 1}, {"a": 2, "b": "x"}])', "a,b\n1,\n2,x"],
    ['data[["note"]][2:]', 'Note\n"late, again"\n\'@desk'],
  ])
  refuses(data, [
    ["«data.qtty»", "UnknownName", "qty"],
    ["«data.x» = [1, 2]", "InvalidArgument", "4 rows"],
    ["«qty * unit_price»", "InvalidArgument", "fill(qty, 0)"],
    ["t = sort(data, -qty)\n«t.sofar» = cumsum(2 * unit_price)", "AmbiguousInput", "two orders"],
    ["t = sort(data, -qty)\n«t[qty > 1]»", "AmbiguousInput", "two orders"],
    ['t = sort(data, -qty)\n«sumif(region, "North", t.qty)»', "AmbiguousInput", "two orders"],
    ["data = filter(data, qty > 1)\nsum(«qty»)", "AmbiguousInput", "data.qty"],
    ["data.qty = fill(qty, 0)\nmean(«qty»)", "AmbiguousInput", "data.qty"],
    ['region = "West"\nfilter(data, «region == region»)', "AmbiguousInput", "both sides"],
    ["«sum(data)»", "InvalidArgument", "Pick a column"],
    ["t = data[:2]\n«t.qty.append(1)»", "InvalidArgument", "one item for each row"],
  ])
  test("a long one prints its size, its kinds and its first rows", async () => {
    const [short, long] = await Promise.all([200, 201].map((n) => answer("calculate", { sheet: `table(x = 1..${n})` })))
    expect(short.result.split("\n")).toHaveLength(201)
    expect(short.details.lines[0]).toMatch(/200 rows.*x \(number\).*\nx\n1\n[^]*\n12$/)
    expect(long.result).toMatch(/^A table of 201 rows[^]*\n12$/)
  })
})

describe("filter and sort see one row at a time", () => {
  gives(data, [
    ['filter(data, "Lamp" in product and qty > 1).region', "[North]"],
    ['len(filter(data, "rush" in note))', "1"],
    ["len(filter(data, qty != 1))", "2"],
    ["filter(data, unit_price > mean(data.unit_price)).qty", "[1, 3]"],
    ["filter(data, max(qty, unit_price) > 75).qty", "[1]"],
    ["len(filter(data, data.qty > 1))", "2"],
    ["sort(data, -region, -date).unit_price", "[40, 80, 75, 10.5]"],
    ["sort(data, -qty).unit_price", "[75, 10.5, 80, 40]"],
    ['sort(data, "Unit price", reverse = true).unit_price', "[80, 75, 40, 10.5]"],
    ["filter(lambda x: x > 1, [1, 2, 3])", "[2, 3]"],
    ['FILTER(qty, region = "North")', "[2, 3]"],
    ["t = table(x = [1] * 200)\n0 < len(filter(t, x * random() < 0.5)) < 200", "true"],
  ])
  refuses(data, [
    ["filter(data, qty > «mean(qty)»)", "AmbiguousInput", "mean(t."],
    ["filter(data, «note»)", "InvalidArgument", "text"],
    ["filter(data, «qtty» > 1)", "UnknownName", "unit_price"],
    ['filter(data, «data.qty > 1 and region == "North"»)', "InvalidArgument", "names alone"],
    ["sort(data, «false»)", "InvalidArgument", "names no column"],
    ["sort([2, 1], «1»)", "AmbiguousInput", "reverse"],
  ])
})

describe("group and pivot", () => {
  gives(data, [
    ["group(data, month(date), n = count(), sum(unit_price))", "month,sum_unit_price,n\n1,90.5,2\n2,115,2"],
    ['group(data, "Region", s = sum(qty), n = count(), avg = s / n).avg', "[2.5, 1, 0]"],
    ["group(data, region, share = sum(qty) / sum(data.qty) * 6).share", "[5, 1, 0]"],
    ["group(table(k = [1, 1], f = [121, 1331]), k, v = npv(10%, 11, f)).v", "[1110]"],
    ["group(table(k = [1, 1], x = [1, 2], y = [3, 5]), k, v = forecast(3, y, x)).v", "[7]"],
    [
      "group(table(k = [1, 1], x = [1, 5]), k, a = np.ptp(x), b = x.std(), c = statistics.fmean(x))",
      "k,a,b,c\n1,4,2,3",
    ],
    ["filter(table(x = [1, 2, 3]), AND(x > 1, x < 3)).x", "[2]"],
    ["group(data, qty, n = count())", "Qty,n\n1,1\n2,1\n3,1\n,1"],
    ["group(data, n = len(unique(region)))", "n\n3"],
    ["group(data[:0], region, n = count())", "Region,n"],
    ['group(data, month(date), n = sum(isnumber(find("Lamp", product)))).n', "[1, 1]"],
    ["pivot(data, month(date), region, count())", "month,North,South,West\n1,1,1,\n2,1,,1"],
    ["group(table(w = [1 kg, 1000 g, 2 kg]), w, n = count()).n", "[2, 1]"],
  ])
  refuses(data, [
    ["v = [1, 2, 3, 4]\ngroup(data, region, s = «sum(v)»)", "InvalidArgument", "same in every group"],
    ["group(data, region, s = «sum(data.qty)»)", "InvalidArgument", "same in every group"],
    ["group(data, region, s = «unit_price / sum(unit_price)»)", "InvalidArgument", "one value for each group"],
    ['group(data, region, s = sum(«"Lamp" in product»))', "AmbiguousInput", "find("],
    ["group(data, region, n = «len(product)»)", "AmbiguousInput", "count()"],
    ["group(data, region, m = «mean(qty)»)", "DomainError", '"West"'],
    ["«count()»", "InvalidArgument", "len(t)"],
  ])
  test("one note counts the blanks of all groups", async () =>
    expect(await notesOf("t = join(data, data, date)\ngroup(t, region_2, sum(qty))")).toContain(
      "sum left out 2 blank cells",
    ))
})

describe("join", () => {
  const b = 'b = table(area = ["North", "North", "East"], qty = [1, 2, 3])\n'
  gives(data, [
    [`${b}join(data, b, b.area == data.region).qty_2`, "[1, 2, 1, 2]"],
    [`${b}join(data, b, data.region == b.area and data.qty == b.qty).unit_price`, "[10.5]"],
    [`${b}join(data, b, region == area, how = "left").unit_price`, "[10.5, 10.5, 80, 75, 75, 40]"],
    [`${b}join(data[:1], b, on = "qty", how = "outer").qty`, "[2, 1, 3]"],
    ["len(join(data, data, qty))", "3"],
  ])
  refuses(data, [
    ['join(data, table(qty = ["1"]), «qty»)', "InvalidArgument", "a number", "text"],
    ['join(data, table(region = ["north"]), «region»)', "AmbiguousInput", '"north"', '"North"'],
    ["«join(data, data)»", "InvalidArgument", "join(a, b, date)"],
    ["join(data, data, «qty > unit_price»)", "InvalidArgument", "equal"],
  ])
  test("notes count the rows that were dropped or repeated", async () =>
    expect(await notesOf(`${b}join(data, b, region == area)`)).toMatch(
      /dropped 2 rows of the first table and dropped 1 row of the second.*repeated 2 rows of the first/,
    ))
})

describe("criteria and lookups", () => {
  gives(data, [
    ['countif(product, "*lamp")', "2"],
    ['countif(product, "Ch?ir") + countif(["a*", "ab"], "a~*")', "3"],
    ['sumifs(qty, date, ">=" & date(2026, 1, 20), date, "<2026-03-01")', "4"],
    ['countif([1/3, 1], ">" & 1/3)', "1"],
    ['[countif(note, ""), countif(note, "<>"), countif(qty, "<>1")]', "[1, 3, 3]"],
    ['sumif(region, ["North", "South"], qty)', "[5, 1]"],
    ['iferror(xlookup(region, ["north"], [7]) * 2, 0)', "[14, 0, 14, 0]"],
    ["iferror(iferror(1 / [0, 1, 2], 1 / [0, 1, 1]), 9)", "[9, 1, 0.5]"],
    ["vlookup(2026-01-20, data, 2, false)", "South"],
    ["rank(unit_price, unit_price)", "[4, 1, 2, 3]"],
  ])
  refuses(data, [
    ['countif(date, «"Jan"»)', "InvalidArgument", "cannot compare"],
    ['«maxifs(qty, region, "East")»', "DomainError", "at least 1"],
    ['xlookup(«"East"», region, qty)', "DomainError", "iferror"],
    ["«match(75, unit_price)»", "AmbiguousInput", "rising order"],
    ["value = 3\n«value(1 + 1)»", "AmbiguousInput", "put *"],
    ["«index(qty, 0)»", "DomainError", "count from 1"],
    ["iferror(«1 m + 1 s», 0)", "IncompatibleUnits"],
  ])
})

describe("a call whose inputs have not changed is made once", () =>
  gives("", [
    ["price = list(1..20000)\nlen([p for p in price if p > mean(price)])", "10000"],
    ["xs = list(1..20000)\nsum(1 for x in xs if x > sum(2 * y for y in xs) / 40000)", "10000"],
    [
      "xs = list(1..500)\nout = []\nfor k in 1..3:\n  out.append(sum(xs))\n  xs[0] += 1\nout",
      "[125250, 125251, 125252]",
    ],
    [
      "xs = [list(1..500)]\nout = []\nfor k in 1..3:\n  out.append(sum(xs))\n  xs[0][0] += 1\nout",
      "[125250, 125251, 125252]",
    ],
    [
      "t = table(x = 1..5000)\nout = []\nfor k in 1..3:\n  out.append(max(t.x))\n  t.x = t.x + 1\nout",
      "[5000, 5001, 5002]",
    ],
    ["xs = list(1..500)\n[sum(x * k for x in xs) for k in [1, 1, 2]]", "[125250, 125250, 250500]"],
    ["xs = list(1..500)\nlen(unique([sum(x * random() for x in xs) for k in 1..3]))", "3"],
  ]))

test.each([
  ["filter(data, amout > 1)", "Its columns are date, region"],
  ["filter(data, qty * rate > 1)", "Its columns are date, region"],
  ["filter(data, len(filter(table(z = [1]), zz > 1)) > qty)", "Its columns are z."],
  ["def f(x): return x * share\nfilter(data, f(qty) > 1)", "Define it on an earlier line"],
])("an unknown name is taken for a column only in a verb's own argument: %j", async (sheet, advice) => {
  const { error } = await call("calculate", { sheet, data })
  const name = sheet.slice(error.position.start, error.position.end)
  expect(error).toMatchObject({ type: "UnknownName", suggestion: expect.stringContaining(advice) })
  expect(name).toMatch(/^(amout|rate|zz|share)$/)
})

describe("a number or a date in quotes is refused, and matches once they are gone", () => {
  refuses(data, [
    ['filter(data, «year(date) in ["2026"]»)', "InvalidArgument", "without them"],
    ['filter(data, «date not in ["2026-01-05"]»)', "InvalidArgument", "without them"],
    ['«"2" in qty[:3]»', "InvalidArgument", "without them"],
    ['filter(data, «date > "2026-01-10"»)', "InvalidArgument", "without quotes"],
  ])
  gives(data, [
    ["len(filter(data, year(date) in [2026]))", "4"],
    ["len(filter(data, date not in [2026-01-05]))", "3"],
    ["len(filter(data, date > 2026-01-10))", "3"],
    ['2 in ["a", 2]', "true"],
    ['import math\n2 in ["2"]', "false"],
  ])
})

describe("a method of texts is a function under str", () => {
  gives(data, [
    ['import math\nsorted(["b", "A", "a", "B"], key=str.lower)', "[A, a, b, B]"],
    ["list(map(str.upper, region))", "[NORTH, SOUTH, NORTH, WEST]"],
    ['str.split("a,b,c", ",", maxsplit=1)', "[a, b,c]"],
  ])
  refuses(data, [["str.count(«[1]», 1)", "InvalidArgument"]])
})
