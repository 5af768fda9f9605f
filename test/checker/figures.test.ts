import { Effect } from "effect"
import { readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { Checker } from "../../src/checker/Checker.js"
import { slipsOf } from "../oracles/slips.js"
import { answer, refuses } from "../support/call.js"
import { check, versionsOf } from "./support.js"

/** Each figure as its text and its state. */
const statesIn = async (text, options?) => {
  const { figures } = await Effect.runPromise(Checker.standard.check(text, options))
  return figures.map(({ position, state }) => [text.slice(position.start, position.end), state])
}

const ROWS = [
  ["Team", "Cost"],
  ["Sales", "13100"],
  ["Marketing", "9400"],
  ["Support", "4350"],
  ["Total", "«25850|26850»"],
]

const WEIGHTS = "Item\tEach\tCount\tAll\nA\t250 g\t3\t750 g\nB\t120 g\t4\t480 g\nC\t310 g\t2\t620 g\nD\t450 g\t4\t"

// The right values are from Python's fractions and datetime.
test.each([
  ...["\t", ",", ";", " | ", "     "].map((mark) => ROWS.map((row) => row.join(mark)).join("\n")),
  "Team\tCost\r\nSales\t$13,100\r\nSupport\t$4,350\r\nTotal\t«$18,450|$17,450»",
  'item,cost\n"Desks, oak","1,310"\nLamps,435\nTotal,"«1,845|1,745»"',
  "```\nTea        2.40\nSoup       6.95\nCake       3.85\n-----------------\nTotal     «14.20|13.20»\n```",
  "- Rent: $1,465\n- Food: $512\n- Fuel: $238\n\nThat adds up to «$2,125|$2,215» a month.",
  "We closed a funding round.\n\n| Item | This year |\n|-|-|\n| Coffee | $13,100 |\n| Taxi | $9,400 |\n| Total | «$22,000|$22,500» |",
  "Region\tQ1\tQ2\tChange\nNorth\t620\t790\t+27.4%\nSouth\t480\t545\t«+15.5%|+13.5%»\nWest\t740\t975\t+31.8%",
  "With 1,240 customers paying $49 a month, MRR is «$62,760|$60,760».",
  "The three deals ($120K, $85K and $64K) total «$279K|$269K».",
  "Design: 14 hours at $85 = «$1,390|$1,190»",
  "We sold 420 seats at $35 and 80 boxes at $90. Seats made $14,700 and boxes $7,200. The total was «$21,090|$21,900».",
  "She ran 14 km + then walked 6 km + swam 3 km = «32|23» km.",
  "The average of 12, 15 and 21 is «18|16».",
  "We started with $48,000 and spent $27,450, which leaves «$21,550|$20,550».",
  "The price including 20% VAT is £546, so the price before VAT is «£436.80|£455.00».",
  "At 5% a year, $12,000 grows in 10 years to about «$19,457|$19,547».",
  "From March 3, 2025 to August 18, 2025, which is «158|168» days.",
])("text %# is confirmed when right, and flagged when wrong", async (marked) => {
  const { clean, planted } = versionsOf(marked)
  const [{ text, stated, computed }] = planted
  expect((await check(clean)).wrong).toEqual([])
  expect(await statesIn(clean)).toContainEqual([computed, "confirmed"])
  expect((await check(text)).wrong).toMatchObject([{ stated, computed }])
  expect(await statesIn(text)).toContainEqual([stated, "wrong"])
})

test("a later figure that follows from the right value counts against a figure", async () => {
  // 1,250 − 175 is 1,075, and 1,075 × $8.40 is $9,030.
  const start = "We made 1,250 parts and rejected 175. Stores took 1,210 parts."
  expect((await check(start)).wrong).toEqual([])
  expect((await check(`${start} At $8.40 each, that comes to $9,030.`)).wrong).toMatchObject([{ computed: "1,075" }])
})

test.each([
  ["Revenue fell 25% from $80M to $100M.", "up 25%"],
  ["Sales went from 100 to 80, a change of +20%.", "-20%"],
])("the direction in %s is flagged", async (text, computed) =>
  expect((await check(text)).wrong).toMatchObject([{ computed }]),
)

test.each([
  "| Item | Cost |\n|-|-|\n| Tuition | $12,000 |\n| Housing | $8,000 |\n| Scholarship | $3,000 |\n| Total | $17,000 |",
  "3 nights × $120 = $396 with tax",
  "100 shares at $50 come to $5,010 including commission.",
  "4 tickets at $30 come to $108 (group discount).",
  "10 nights at $100 come to €920.",
  "It cost $120 and €80, for a total of $207.",
  "The temperature rose by 70°C (126°F).",
  "Heat the oven to 200°C (400°F), or 180°C fan.",
  "The flight leaves at 10:00 EST and lands at 13:30 PST, so it takes 6.5 hours.",
  // Python: 10000 * 1.0125**40 and 10000 * exp(0.5)
  "$10,000 at 5% for 10 years, compounded quarterly, grows to $16,436.19.",
  "$10,000 at 5% for 10 years, compounded continuously, grows to $16,487.21.",
  `${WEIGHTS}1.8 kg`,
  "Prices rose 10% from $200 to $220, then fell 10% to $198.",
  // Python: 20000 * 0.015 / (1 - 1.015**-20), 12000 * 1.01**24 and 10000 * (1 + 0.06 * 90 / 365)
  "On a loan of $20,000 at 6% over 5 years, the quarterly payment is $1,164.91.",
  "At 1% a month, $12,000 grows in 2 years to $15,236.82.",
  "At 6% a year, $10,000 grows in 90 days to $10,147.95.",
  "Scores of 80, 90 and 70 give a weighted average of 83.",
  "We sold 20 at $10 and 80 at $20, so the average price is $18.",
  "Item\tCost\nA\t$120\nB\t$340\nof which C\t$75\nD\t$210\nTotal\t$670",
  "Item\tCost\nA\t$120\nB\t$340\n...\t...\nD\t$210\nTotal\t$770",
  ...["D\t-200\t150\t+175.0%", "Margin\t22.6%\t31.0%\t+8.4 pts"].map(
    (row) => `Of\tOld\tNew\tChange\nA\t620\t790\t+27.4%\nB\t480\t545\t+13.5%\nC\t740\t975\t+31.8%\n${row}`,
  ),
  `\`\`\`\n${"1234 ".repeat(5_000)}\n\`\`\``,
])("text %# has no flag", async (text) => expect((await check(text)).wrong).toEqual([]))

test("years, versions and numbering are no figures, and givens are unconfirmed", async () =>
  expect(await statesIn("1. In 2024, v2.1.3 shipped to Suite 410 with 37 fixes for $1,250.")).toEqual([
    ["37", "unconfirmed"],
    ["$1,250", "unconfirmed"],
  ]))

test("a short figure is not confirmed by a coincidence", async () =>
  expect(await statesIn("We have 3 cats. There are 4 rooms upstairs. The bus takes 7 minutes.")).toContainEqual([
    "7",
    "unconfirmed",
  ]))

// The first four should be $71,060, 54, 570 and 3.3.
test.each([
  ["a rate that was worked out from it", "Your salary will rise by 4.5% from $68,000 to $73,060.", "$73,060"],
  ["a count that the text does not give", "The bundle is now 318 kB, down 45 kB from 372 kB.", "45"],
  ["a rounding that no word admits to", "The drive is 354 miles (550 km).", "550"],
  ["the furthest that its operands may be off", "Scores rose from 84.7 to 88, a gain of 3.4 points.", "3.4"],
  ["leaving out the factor of its unit", "We drove 120 km in 2 hours, an average of 60 mph.", "60"],
  ["rows in another unit", `${WEIGHTS}1,800 kg`, "1,800"],
  ["adding two currencies", "It cost $120 and €80, for a total of $200.", "$200"],
  ["adding a discount", "The price is $84. With 15% off, you pay $96.60.", "$96.60"],
  ["its size alone", "Sales went from $400 to $520, a change of -$120.", "-$120"],
  ["a year's rate for each month", "$10,000 at 6% a year for 18 months grows to $28,543.39.", "$28,543.39"],
  ["taking a reading for a difference", "It is 20°C (36°F) outside.", "36"],
  ["counting back to an earlier date", "From December 20 to January 5 is 349 days.", "349"],
  ["taking off any row", "Item\tCost\nA\t$120\nB\t$340\nC\t$75\nTotal\t$385", "$385"],
  ["a sum that is called a mean", "Team\tScore\nA\t82\nB\t74\nC\t91\nAverage\t247", "247"],
])("a wrong figure is not confirmed by %s", async (_, text, figure) =>
  expect(new Map(await statesIn(text)).get(figure)).toMatch(/^(?:wrong|unconfirmed)$/),
)

test("the tool sends the counts and the unconfirmed figures, and not every figure", async () => {
  const reply = await answer("check_math", { text: "42 chairs at $85 each come to $3,570." })
  expect(reply).not.toHaveProperty("figures")
  expect(reply.result).toBe("0 wrong, 1 confirmed, 2 unconfirmed")
  expect(reply.details.unconfirmed).toEqual([
    { position: { start: 0, end: 2 }, figure: "42" },
    { position: { start: 13, end: 16 }, figure: "$85" },
  ])
})

describe("with a sheet", () => {
  test("its inputs and values are confirmed, rounded as shown", async () => {
    // Python: 1000 / 1.08 + 2000 / 1.08**2 = 2640.6036
    const sheet = "npv(8%, [1000, 2000])\ndistance = 5 km"
    expect(await statesIn("At 8% it is worth $2,640.60. Not $2,460.60. Walk 3.1 miles.", { sheet })).toEqual([
      ["8%", "confirmed"],
      ["$2,640.60", "confirmed"],
      ["$2,460.60", "unconfirmed"],
      ["3.1", "confirmed"],
    ])
  })

  test("a value does not confirm the same number of another unit", async () =>
    expect(await statesIn("It is 12.5 km.", { sheet: "12.5 miles" })).toEqual([["12.5", "unconfirmed"]]))

  test("its data is read", async () => {
    const { result } = await answer("check_math", { text: "It is 1,745.", sheet: "sum(cost)", data: "cost\n1310\n435" })
    expect(result).toBe("0 wrong, 1 confirmed, 0 unconfirmed")
  })

  test("one of many values does not confirm a short figure", async () =>
    expect(await statesIn("It is 37.", { sheet: "xs = [k / 7 + 0.01 for k in 1..500]" })).toEqual([
      ["37", "unconfirmed"],
    ]))

  test("an error in it is the call's", () =>
    refuses("check_math", { text: "5", sheet: "x = 1 / 0" }, { type: "DivisionByZero", at: [8, 9] }))
})

test.each([
  ["figures.md", 0.7],
  ["reports.md", 0.7],
])(
  "the drafts of %s have no flag, and most of their figures are settled",
  async (file, flagged) => {
    const drafts = readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8").split("\n%%%%%\n")
    const plain = (text) => text.replace(/[«»]/g, "")
    const [right, changed] = [[], []]
    for (const marked of drafts.slice(1)) {
      expect((await check(plain(marked))).wrong).toEqual([])
      for (const { 0: all, 1: figure, index } of marked.matchAll(/«([^»]*)»/g)) {
        const [before, after] = [plain(marked.slice(0, index)), plain(marked.slice(index + all.length))]
        const stateOf = async (stated) => {
          const { figures } = await Effect.runPromise(Checker.standard.check(before + stated + after))
          return figures.find(({ position }) => position.end > before.length)?.state
        }
        right.push(await stateOf(figure))
        for (const slip of slipsOf(figure)) changed.push(await stateOf(slip))
      }
    }
    const share = (states, state) => states.filter((one) => one === state).length / states.length
    expect(share(right, "confirmed")).toBeGreaterThan(0.85)
    expect(share(changed, "wrong")).toBeGreaterThan(flagged)
    expect(share(changed, "confirmed")).toBeLessThan(0.03)
  },
  120_000,
)

const reports = readFileSync(new URL("fixtures/reports.md", import.meta.url), "utf8").replace(/[«»]|%%%%%/g, "")

test.each([
  ["text that is full of figures", reports.repeat(Math.ceil(100_000 / reports.length))],
  ["table", "Desk\t12\t$4.25\t$51.00\nLamp\t7\t$9.10\t$63.70\n".repeat(1_200)],
])("a long %s is checked to the last sentence after it", async (_, long) => {
  const text = `${long}\n\nSo 12 × 34 = 418. Revenue rose from $64,000 to $80,000, up 27%.`
  const { figures } = await Effect.runPromise(Checker.standard.check(text))
  const wrong = figures.filter(({ state, position }) => state === "wrong" && position.start > long.length)
  expect(wrong.map(({ position }) => text.slice(position.start, position.end))).toEqual(["418", "27%"])
})

test("a text too long to search says so, and its equations are still checked", async () => {
  const { wrong, notes } = await check(`${reports.repeat(Math.ceil(400_000 / reports.length))}\n\nSo 12 × 34 = 418.`)
  expect(wrong.at(-1)).toMatchObject({ stated: "418", computed: "408" })
  expect(notes.join()).toMatch(/stopped in line \d+/)
}, 60_000)

test.each([
  [
    "ratios of rounded times",
    "Work\tOurs\tPeer\tRatio\na\t25.7\t12.7\t2.03\nb\t70.4\t13.5\t5.23\nc\t33.6\t9.20\t3.65\nd\t37.0\t15.9\t2.33\ne\t46.7\t22.9\t2.04\nf\t28.6\t17.5\t1.64",
  ],
  [
    "a last row that is near the sum of one column by chance",
    "Rows\tMB\tms\tPeer\n100,000\t4.06\t133\t56.7\n500,000\t20.8\t386\t255\n1,000,000\t41.6\t701\t488\n2,000,000\t84.3\t1228\t1026",
  ],
])("a table with %s has no flag", async (_, text) => expect((await check(text)).wrong).toEqual([]))
