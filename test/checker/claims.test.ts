import { describe, expect, test } from "vitest"
import { answer, refuses } from "../support/call.js"
import { check, versionsOf } from "./support.js"

// The right values are from Python's fractions and math, and from GNU units.
test.each([
  "37 × 43 = «1,581|1,591»",
  "3 × $19.99 = **«$59.98|$59.97»**",
  "123456789 × 987654321 = «121932631112635268|121932631112635269»",
  "730 hrs × $0.356/hr ≈ «$280|$260»",
  "16 eggs - 3 eggs = «12|13» eggs",
  "3 + 4 × 2 = «14|11»",
  "12 times 12 is «154|144».",
  "«64|63» = 3^2 × 7",
  "5,000 ÷ 3 = «1,667 R 1|1,666 R 2»",
  "25,500 ÷ 1,200 = «21 remainder 200|21 remainder 300»",
  "$17 ÷ $5 = «3 R $3|3 R $2»",
  "$17.00 ÷ 5 = «3 R 4|3 R 2»",
  "1 million ÷ 7 = «142857 R 2|142857 R 1»",
  "15% of 240 = «38|36»",
  "«63|36» is 15% of 240.",
  "45/180 = «35%|25%»",
  "0.25 × 100 = «52%|25%»",
  "90/60 = 1.5 hours = «80|90» minutes",
  "2 hours + 30 minutes = «140|150» minutes",
  "$\\frac{1}{2} + \\frac{1}{3} = «\\frac{2}{5}|\\frac{5}{6}»$",
  "\\[ 7 \\cdot 8 = \\boxed{«54|56»} \\]",
  "\\begin{align}\nx &= 3 \\cdot 4 + 5 \\\\\n&= «18|17»\n\\end{align}",
  "Total = 12 + 30\n= «44|42»",
  "It rose «20%|25%» to 100 from 80.",
  "From 80 to 100, up «20%|25%».",
  "Margin went from 68.2% to 70.1%, up «290|190» basis points.",
  "45 of 180 («35%|25%»)",
  "1,092 minutes is «19.2|18.2» hours.",
  "5 km («8.0|3.1» miles)",
  "Roast at 425°F («250|218»°C).",
  "86.4 GB * 30 = «2.78|2.59» TB",
  "500 GB * 4 = «20.00|2.00» TB",
  "So sinh(1) = «2.175|1.175».",
  "gcd(12, 18) = «4|6»",
  "norm.cdf(1.96) = «0.875|0.975»",
  "This puzzle is fun. So 37 * 43 = «1581|1591».",
  "«Thursday|Friday», 25 December 2026",
  "| 项目 | 金额 |\n|---|---|\n| 甲 | ５,１９６ |\n| 乙 | １,８９０ |\n| 合计 | «７,１８６|7,086» |",
])("%j", async (marked) => {
  const { clean, planted } = versionsOf(marked)
  const right = await check(clean)
  expect(right).toMatchObject({ wrong: [], unchecked: [] })
  expect(right.checked).not.toBe("0")
  for (const { text, stated, computed } of planted)
    expect((await check(text)).wrong).toMatchObject([{ stated, computed }])
})

test.each([
  ["rounded", "2/3 = 0.67"],
  ["cut", "2/3 = 0.66"],
  ["rough after a hedge", "12 × 876 = about 10,500"],
  ["from rounded figures", "2.4 × 3.1 = 7.6"],
  ["from an earlier rounding", "100/3 ≈ 33, and 33 × 3 = 100"],
  ["with a remainder", "17 ÷ 5 = 3 R 2"],
  ["run on", "5 + 3 = 8 × 2 = 16"],
  ["as rough as its digits", "375°F (190°C)"],
])("a result is right when %s", async (_, text) => {
  const { wrong, unchecked, checked } = await check(text)
  expect([wrong, unchecked]).toEqual([[], []])
  expect(checked).not.toBe("0")
})

test.each([
  "x + 3 = 5",
  "3x + 2 = 11",
  "$2 \\cdot 3 + x = 10$",
  "v1.2.3 = 4",
  "3:2 = 6:4",
  "1 = on",
  "11 ÷ 2.5 = 4 R 1",
  "```\n2 + 2 = 5\n```",
])("%j is no claim", async (text) =>
  expect(await check(text)).toMatchObject({ wrong: [], unchecked: [], checked: "0" }),
)

describe("a chain", () => {
  test.each([
    ["A = (7 - -7 * 4) = (7 - 28) = -21", "(7 - -7 * 4) = (7 - 28)", "35"],
    ["x = 2(3 + 4) = 2 × 7 = 15", "2 × 7 = 15", "14"],
    ["3 × 4 + 5 = 13 + 5 = 17", "3 × 4 + 5 = 13 + 5", "17"],
    ["17 ÷ 5 = 3 R 4", "17 ÷ 5 = 3 R 4", "3 R 2"],
  ])("%j is flagged at the link that breaks", async (text, claim, computed) =>
    expect((await check(text)).wrong).toMatchObject([{ claim, computed }]),
  )
})

test("a wrong result is no rounding, so the same figure stays exact further on", async () =>
  expect((await check("40 + 39 = 80.\n\nThen 80 × 10 = 803.")).wrong).toMatchObject([
    { computed: "79" },
    { computed: "800" },
  ]))

describe("the reply", () => {
  test("places a claim in UTF-16 units of the text as sent", async () => {
    const { result, details } = await answer("check_math", { text: "😀 1 + 1 = 2\r\n\r\n> So **6 × 7** = **43**." })
    expect(result).toBe("1 wrong, 1 confirmed, 4 unconfirmed")
    expect(details.wrong).toEqual([
      { position: { start: 21, end: 39 }, line: 3, claim: "**6 × 7** = **43**", stated: "43", computed: "42" },
    ])
  })

  test.each([
    ["9^9^9^9 = 5", "It is too large to work out."],
    ["5 / 0 = 1", "It has no real value."],
    ["It is false that 6 × 7 = 48", "The text may be quoting it, or calling it false."],
  ])("lists %j as unchecked, and goes on", async (claim, reason) =>
    expect(await check(`${claim}.\n\nThen 2 + 2 = 5.`)).toMatchObject({
      unchecked: [{ reason }],
      wrong: [{ computed: "4" }],
    }),
  )

  test("lists the first 100 mistakes and 200 unconfirmed figures", async () => {
    const { result, details } = await answer("check_math", { text: "2 + 2 = 5\n\n".repeat(120) })
    expect(result).toBe("120 wrong, 0 confirmed, 240 unconfirmed")
    expect([details.wrong.length, details.unconfirmed.length]).toEqual([100, 200])
  })

  test("is a refusal if the text is too long", () =>
    refuses("check_math", { text: "a".repeat(2 ** 20 + 1) }, { type: "LimitExceeded" }))
})
