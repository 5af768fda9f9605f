// Input with two readings is refused, and the fix that the refusal names gives each. The readings are model-labelled.
import { describe, expect, test } from "vitest"
import { answer, refuses, result } from "../support/call.js"

const sumOf = async (values, column?) => (await answer("describe", { values, column })).details.sum

describe("the headings' separator cuts the rows", () => {
  test.each([
    ["item, v, actual\nRent, 1850, 1900\nMarketing, 2000, 2400", "3850"],
    ["name, dept, v, bonus\nMonica, Marketing, 5000, 100\nSun, Mar, 4000, 200", "9000"],
    ["day, v, cost\nJan 5, 1850, 5\nFeb 6, 2010, 6", "3860"],
    ["day, v\nTue, Jan 2, 2024, 5\nFeb 6, 2010, 6", "11"],
    ["id,v,note\n1,10,paid; thanks\n2,20,late | ok", "30"],
    ["id,v,note\n1,10,paid\tthanks\n2,20,late\tok", "30"],
    ["name,v\n北京，朝阳,2\n上海；浦东,4", "6"],
    ["name;v\n北京；朝阳;2\n上海;4", "6"],
    ["名称（市，区）,v\n北京,2\n＂上海,4", "6"],
    ["name,v\n北京，2\n上海,4", "6"],
  ])("%j", async (data, sum) => expect(await result("calculate", { sheet: "sum(v)", data })).toBe(sum))
})

test.each([
  ['code,v\n0010,1\n"0100",2\n10,3', "len(unique(code))", "3"],
  ["no,v\n(1),5\n(2),6", 'sumif(no, "(2)", v)', "6"],
])("codes and labels stay text in %j", async (data, sheet, value) =>
  expect(await result("calculate", { sheet, data })).toBe(value),
)

// Each row has the text, the place of the doubt, and then the text corrected in each way with its sum.
describe.each([
  ["a,v\nx,-3.000\ny,-45", [6, 12], ["a,v\nx,-3000\ny,-45", "-3045"], ["a,v\nx,-3.0000\ny,-45", "-48"]],
  ["d,v\n01.02.2024,1.250\n13.02.2024,2.125", [15, 20], ["d,v\n01.02.2024,1.2500\n13.02.2024,2.125", "3.375"]],
  ["Costs, May\na;1,5\nb;2,5", [11, 16], ["a;1,5\nb;2,5", "4"]],
  ["- 4\n- 10", [0, 1], ["4\n10", "14"], ["-4\n-10", "-14"]],
  ["70,175\n82,180", [0, 6], ["Pay\n70,175\n82,180", "152355"]],
  ["100 200\n300 400", [0, 7], ["Pay\n100 200\n300 400", "400600"], ["100\u00A0200\n300\u00A0400", "400600"]],
  ["950,1,200,2,350", [3, 4], ["950;1,200;2,350", "4500"]],
  ["1\t2\n3\t4", undefined, ["1\n2\n3\n4", "10"]],
  ["Firm,v\nShell,380\nBP,240\nTotal,400", [24, 29], ["Firm,v\nShell,380\nBP,240\nTotalEnergies,400", "1020"]],
  ["Shop,v\na,1\nTotal Wine,20\nb,2", [11, 21], ["Shop,v\na,1\nWine,20\nb,2", "23"]],
  ["Item,v\na,1\nb,2\n,3", [16, 17], ["Item,v\na,1\nb,2\nc,3", "6"]],
  ["Area,Item,v\nN,a,1\nN,b,2\nN,Total,3\nS,a,4", [26, 31], ["Area,Item,v\nN,a,1\nN,b,2\nS,a,4", "7"]],
  ["No\n(1)\n(2)", [3, 6], ["No\n-1\n-2", "-3"]],
  ["Day\n3/1\n3/2", [4, 7], [["3/1", "3/2"], "4.5"]],
])("%j", (values, at, ...fixes) => {
  test("is refused", () => refuses("describe", { values }, { type: "AmbiguousInput", at }))
  test.each(fixes)("and %j is read", async (fixed, sum) => expect(await sumOf(fixed)).toBe(sum))
})

test.each([
  ["Item,v\na,33.3\nb,33.3\nc,33.3\nTotal,100.0", "99.9"],
  ["Item;v\na;1.250,50\nb;1.100\nSumme;2.350,50", "2350.5"],
  ["Item,v\nNorth total,3\na,1\nb,2\nSouth total,9\nc,4\nd,5", "12"],
  ["Date,Shop,v\n2026-01-05,a,1\n2026-01-06,Total Wine,20\n2026-01-07,b,2", "23"],
  ["Item,v\nlabour,120\nparts,80\nAmount due,200", "200"],
  ["(1) 10\n(2) 20", "30"],
  ["- Rent: 900\n- Food: 100", "1000"],
  [`1${"\n".repeat(2 ** 20 - 2)}2`, "3"],
  [`a,v\r\nx,1${"\r\n".repeat(2 ** 18)}${",\n".repeat(2 ** 17)}y,2`, "3"],
])("list %# is in no doubt", async (values, sum) => expect(await sumOf(values)).toBe(sum))

test("a season is no division", async () => {
  await refuses("describe", { values: "2024/25\n10\n20" }, { type: "InvalidNumber", at: [0, 7] })
  await refuses("round_number", { value: "2024/25" }, { type: "AmbiguousInput", at: [0, 7] })
  await refuses("regression", { x: "Season\tGoals\n2020/21\t12\n2021/22\t25" }, { type: "InvalidArgument" })
})

test("a table's cell is no expression", () =>
  refuses("describe", { values: "Size\n3 * 4\n5" }, { type: "InvalidNumber", at: [5, 10] }))

test.each([
  ["Month,Flow\nJan,-100\nFeb,0\nApr,110", [26, 29]],
  ["Month,Flow\n2024-01,-100\n2024-02,0\n2025-03,110", [34, 41]],
  ["When,Flow\nQ3 2024,-100\nQ4 2024,0\nQ2 2025,110", [33, 40]],
  ["When,Flow\nOutlay,-100\nNov-24,0\nDec-24,0\nFeb-25,110", [40, 46]],
])("cash flows that skip a month or a quarter are refused: %j", (cash_flows, at) =>
  refuses("irr", { cash_flows }, { type: "AmbiguousInput", at, mentions: "does not follow" }),
)

test.each(["M,Flow\nNov,-100\nDec,0\nJan,121", "M,Flow\nSep 2024,-100\nDec 2024,0\nMar 2025,121"])(
  "cash flows in even steps are read: %j",
  async (cash_flows) => expect(await result("irr", { cash_flows })).toBe("10"),
)

const anova = (groups) => ({ test: "anova", groups })
const interest = (annual_rate_percent) => ({ principal: "100", years: "1", annual_rate_percent })
const bond = { coupon_rate_percent: "5", years: "10" }

test.each([
  ["hypothesis_test", anova("1\t2\t3\n2\t3\t4\n6\t7\t8"), undefined, "rows or the columns"],
  ["hypothesis_test", anova("1,2,3\n2,3,4\n6,7,8"), undefined, "rows or the columns"],
  ["hypothesis_test", anova("Group,Value\n1,5\n1,6\n2,7\n2,9"), [12, 13], "label the rows"],
  ["hypothesis_test", anova("Day,A,B\n1,5,6\n2,6,7\n3,7,9\n4,1,1"), [8, 9], "label the rows"],
  ["regression", { x: "Sales,Year\n2,2021\n4,2022" }, undefined, "heading of y"],
  ["linear_system", { equations: ["(1) x + y = 6", "x - y = 0"] }, undefined, "label"],
  ["linear_system", { equations: ["x + y = 6", "x - y = 4  (2)"] }, undefined, "label"],
  ["linear_system", { equations: ["x + y = 6", "2. x - y = 4"] }, undefined, "label"],
  ["duration", { duration: "22:00 - 06:00" }, [6, 7], "22:00 to 06:00"],
  ["duration", { duration: "10:30 - 2:15" }, [6, 7], "minus"],
  ["duration", { duration: "8:30 - 0:30\n8:00 - 0:45" }, [5, 6], "minus"],
  ["simple_interest", interest("4.25 + 1.5%"), [0, 11], "% sign on every rate"],
  ["simple_interest", interest("4/80%"), [0, 5], "(4/80)%"],
  ["scientific_calculator", { expression: "50%π" }, [2, 3], "remainder"],
  ["basic_calculate", { expression: "10% -3" }, [2, 5], "modulo"],
  ["bit_field", { value: "10110100", bits: "7:4" }, [0, 8], "0b10110100"],
  ["unix_timestamp", { timestamp: "1700000000123" }, undefined, "milliseconds"],
  ["bmi", { weight: "70 kg", height: "1.75" }, undefined, "1.75 m"],
  ["bond", { ...bond, price: "950" }, undefined, "per 100"],
  ["bond", { ...bond, price: "95", face_value: "1000" }, undefined, "per 100"],
])("%s %j is refused", (tool, args, at, mentions) => refuses(tool, args, { type: "AmbiguousInput", at, mentions }))

test.each([
  ["regression", { x: "Sales,Year\n2,2021\n4,2022", column: "Sales" }, "2"],
  ["linear_system", { equations: "(1) x + y = 6\n(2) x - y = 4" }, "x = 5, y = 1"],
  ["linear_system", { equations: ["(2)*x = 6"] }, "x = 3"],
  ["duration", { duration: "10:30 minus 2:15" }, "8:15:00"],
  ["duration", { duration: "40:00 - 8:00" }, "32:00:00"],
  ["simple_interest", interest("4%/(80%)"), "5.00"],
])("%s %j is %s", async (tool, args, value) => expect(await result(tool, args)).toBe(value))
