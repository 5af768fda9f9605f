/** The Chinese form. Values are the definitions of the words and units, or Python's fractions and datetime. */
import fc from "fast-check"
import Nzh from "nzh"
import { expect, it } from "vitest"
import { readField } from "../../src/reference/languages/index.js"
import { calculators } from "../../src/tools/catalogue.js"
import { choicesFor, typedAs } from "./forms.js"

it.each([
  ...["35万", "35 万", "350000元", "35万元", "三十五万", "叁拾伍万元整", "￥350,000", "３５万", "0.0035亿"].map(
    (text) => ["amount", text, "350000.00"],
  ),
  ["amount", "1亿2000万", "120000000.00"],
  ["amount", "3,500万", "35000000.00"],
  ["amount", "1万5", "15000.00"],
  ["amount", "1万零5", "10005.00"],
  ["amount", "两千五", "2500.00"],
  ["amount", "3。5万", "35000.00"],
  ["amount", "十二点五万", "125000.00"],
  ["amount", "5千欧元", "5000.00"],
  ["rate", "百分之六点五", "6.5"],
  ["expression", "1万-3千", "7000"],
  ["sheet", "房价 = 350万元\n房价 * 30%", "1050000"],
  ["sheet", "一月 = 3\n一月 * 2", "6"],
  ["sheet", "sum([1万，2万])", "30000"],
  ["sheet", "2025年3月14日 + 30天", "2025-04-13"],
  ["data", "名称,wert\n三百公司,1万\n一,2.5万", "35000"],
  ["metres", "十英里", "16093.44"],
  ["metres", "一千五百米", "1500"],
  ["metres", "一百二十五千米", "125000"],
  ["kilograms", "三斤二两", "1.6"],
  ["kilograms", "两千克", "2"],
  ...["1万，2万", "1万、2万", "1万,2万", "1万 2万", "一万\n两万", "10000元\n20000元"].map((text) => [
    "mean",
    text,
    "15000",
  ]),
  ...["2025年3月14日", "二〇二五年三月十四日", "2025年3月14号（周五）", "2025/3/14"].map((text) => [
    "date",
    text,
    "2025-03-14",
  ]),
  ["date", "2025年3月14日 晚上8点半", "2025-03-14T20:30:00"],
  ["afterNewYear", "两周", "2025-01-15"],
  ["afterNewYear", "一个半小时", "2025-01-01T01:30:00"],
])("reads the %s %j as %s", async (kind, text, result) => {
  expect(await typedAs("zh", kind, text)).toMatchObject({ result })
})

it("reads every whole number as nzh spells it", () => {
  const loan = calculators.get("loan_payment")
  const digits = fc.array(fc.constantFrom(0, 0, 0, 1, 2, 5, 9), { minLength: 1, maxLength: 12 })
  fc.assert(
    fc.property(digits, fc.constantFrom("encodeS", "encodeB"), (list, spell) => {
      const number = String(Number(list.join("")))
      expect(readField(loan, "principal", Nzh.cn[spell](number), "zh").text).toBe(number)
    }),
    { numRuns: 1_000, seed: 1 },
  )
})

it.each([
  ["amount", "1亿5千", "1亿5千", "150000000.00", "100005000.00"],
  ["expression", "3-5万", "3-5万", "-20000", "-49997"],
  ["expression", "1/2万", "1/2万", "5000", "0.00005"],
  ["sheet", "sum([1,200万])", "1,200万", "12000000", "2000001"],
  ["mean", "100,200万", "100,200万", "1002000000", "1000050"],
  ["metres", "1万5千米", "1万5千米", "15000", "15000000"],
])("refuses the %s %j, and offers both readings of %s", async (kind, text, ...choices) => {
  expect(await choicesFor("zh", kind, text)).toEqual(choices)
})

it.each([
  ["amount", "三四万", "UnknownName", 0, 3],
  ["amount", "1万50", "UnknownName", 1, 4],
  ["amount", "1.5万5", "UnknownName", 3, 5],
  ["amount", "100元+5美元", "UnknownName", 3, 4],
])("makes no guess at the %s %j", async (kind, text, type, start, end) => {
  expect((await typedAs("zh", kind, text)).error).toMatchObject({ type, position: { start, end } })
})

it("does not take one at night for one in the afternoon", async () => {
  const { error } = await typedAs("zh", "date", "2025年3月14日 晚上1点")
  expect(error).toMatchObject({
    type: "InvalidArgument",
    argument: "date",
    message: expect.stringContaining("晚上1点"),
  })
})

it("refuses 寸, which is also said for an inch, unless it follows 尺", async () => {
  expect(await choicesFor("zh", "metres", "27寸")).toEqual(["寸", "0.6858", "0.9"])
  expect(await choicesFor("zh", "sheet", "三 = 27寸 to m")).toEqual(["寸", "0.6858", "0.9"])
  expect(await typedAs("zh", "metres", "一尺五寸")).toMatchObject({ result: "0.5" })
  expect(await choicesFor("zh", "kilograms", "2 Tg")).toEqual(["Tg", "2000000000"])
})
