/** What a form makes of everyday input, and what a page says of input that it cannot take. */
import { afterEach, expect, it, vi } from "vitest"
import { linkNamed, post, resultOf, send, serve, submit, textOf, toolCall } from "./servers.js"

/** A form's page, and a way to follow its links. */
const filled = async (page, fields) => {
  const url = `${await serve()}/${page}`
  const { body } = await submit(url, fields)
  return { body, follow: async (text) => (await send(new URL(linkNamed(body, text), url))).body }
}

const plain = (html) => textOf(`<p>${html.replace(/<[^>]*>/g, "")}</p>`, "p")
const adviceIn = ({ body }) => plain(/<div id="fault">.*?<\/div>/s.exec(body)[0])

afterEach(() => vi.useRealTimers())

const free = { principal: "3600", annual_rate_percent: "0" }

it.each([
  ["en/loan_payment", { ...free, years: "30 years" }, "10.00"],
  ["en/loan_payment", { ...free, years: "18 months" }, "200.00"],
  ["de/loan_payment", { ...free, months: "1,5 Jahre" }, "200.00"],
  ["zh/loan_payment", { ...free, years: "十八个月" }, "200.00"],
  ["en/convert_units", { value: "212 F", from: "°F", to: "C" }, "100"],
  ["de/convert_units", { value: "5 Meilen", from: "mi", to: "km" }, "8.04672"],
  ["de/date_diff", { start: "01.01.2000", "picked.start": "2025-01-01", end: "", "picked.end": "2025-02-01" }, "31"],
  ["en/regression", { x: "1, 2, 3", y: "2, 4, 6", predict: "10" }, "20"],
])("%s reads %j", async (page, fields, result) => expect(resultOf((await filled(page, fields)).body)).toBe(result))

it.each([
  [
    "en/convert_units",
    { value: "5 miles", from: "km", to: "m" },
    "The value is in mile, but “From unit” says kilometer.",
  ],
  ["en/loan_payment", { ...free, years: "2 + 18 months" }, "months is not a number"],
  ["en/matrix", { op: "inverse", a: "1 2 3; 4 5 6" }, "needs as many rows as columns, and the matrix is 2x3."],
  ["de/matrix", { op: "inverse", a: "1 2; 2 4" }, "Die Matrix ist singulär"],
  ["zh/triangle", { a: "1", b: "2", c: "9" }, "不存在这样的三角形"],
  ["de/calculate", { sheet: "2 + 3 m" }, "Eine reine Zahl lässt sich nicht zu m addieren."],
  ["en/calculate", { sheet: "a = 2\nb = (a * 3\nc = 4" }, "group ends: b = (a * 3)."],
])("%s says of %j: %s", async (page, fields, advice) => expect(adviceIn(await filled(page, fields))).toContain(advice))

it("leads to the calculator that takes the input, with the input", async () => {
  const page = await filled("de/basic_calculate", { expression: "Wurzel(2,25)" })
  expect(adviceIn(page)).not.toContain("_")
  expect(resultOf(await page.follow("In „Wissenschaftlicher Rechner“ versuchen"))).toBe("1.5")
  const units = await filled("en/scientific_calculator", { expression: "5 km * 2" })
  expect(resultOf(await units.follow("Try it in “Worksheet”"))).toBe("10")
})

// GNU date gives the weekdays.
it.each([
  ["en", "3/4/2025", "3 April 2025", "Thursday", "4 March 2025", "Tuesday"],
  ["de", "3/4/2025", "3. April 2025", "Thursday", "4. März 2025", "Tuesday"],
  ["en", "today", "13 March 2025", "Thursday", "14 March 2025", "Friday"],
  ["zh", "明天", "2025年3月14日", "Friday", "2025年3月15日", "Saturday"],
])("offers in %s both readings of %s", async (locale, date, first, firstDay, second, secondDay) => {
  vi.useFakeTimers({ now: new Date("2025-03-14T03:00Z"), toFake: ["Date"] })
  const page = await filled(`${locale}/date_info`, { date })
  expect([resultOf(await page.follow(first)), resultOf(await page.follow(second))]).toEqual([firstDay, secondDay])
})

it("names units, and the first of unequal payments, in the page's language", async () => {
  expect(
    textOf((await filled("de/convert_units", { value: "180,34", from: "cm", to: "Fuß Zoll" })).body, "output"),
  ).toBe("5 Fuß 11 Zoll")
  const { body } = await filled("de/convert_units", { value: "1", from: "Jahr", to: "Tage" })
  expect(body).toContain("Gerechnet wurde mit: Jahr zu 365,25 Tagen.")
  expect(textOf((await filled("zh/amortization", { ...free, years: "1", method: "equal_principal" })).body, "h2")).toBe(
    "首期还款额",
  )
})

it("has one ≈ before a factor, and shows a median that equals the mean", async () => {
  expect((await filled("en/convert_units", { value: "5", from: "km", to: "mi" })).body).toContain(
    "<dd>≈ 0.6213711922</dd>",
  )
  expect((await filled("en/describe", { values: "1, 2, 3" })).body.split("<details")[0]).toContain("<dt>Median</dt>")
})

it("does not keep the rows to skip for the next question", async () => {
  const { body } = await send(
    `${await serve()}/en/amortization?principal=1000&annual_rate_percent=5&years=30&offset=336`,
  )
  expect(body).toContain("Rows 337–360 of 360")
  expect(/id="field-offset"[^>]* value="(.*?)"/.exec(body)[1]).toBe("")
})

it("packs a long sheet into its link, and says so if that was cut", async () => {
  const url = await serve()
  const lines = Array.from({ length: 100 }, (_, n) => `cost_of_part_${n} = ${n} * (1 + 19%)  # größer`)
  const sheet = `${lines.join("\n")}\ncost_of_part_99`
  const { answer_url } = (await post(url, toolCall("calculate", { sheet }))).json.result.structuredContent
  expect(answer_url.length).toBeLessThanOrEqual(2_000)
  const { body } = await send(`${answer_url}&utm_source=chat`)
  expect([resultOf(body), textOf(body, "textarea")]).toEqual(["117.81", `\n${sheet}`])
  expect(linkNamed(body, "Link to this answer")).toMatch(/^calculate\?packed=/)
  for (const damaged of [answer_url.slice(0, -40), `${url}/en/calculate?packed=%00`, `${url}/en/calculate?packed=`])
    expect(adviceIn(await send(damaged))).toContain("This link is cut short or damaged.")
})

it("names a chart's axes by the pasted headings, and labels the edges of its bins", async () => {
  const fitted = (await filled("en/regression", { x: "Year\tSales\n2020\t5\n2021\t9\n2022\t10\n2023\t14" })).body
  expect(fitted).toMatch(/class="axis up">Sales<.*>2020<\/text>.*class="axis">Year</s)
  const { body } = await filled("en/describe", { values: "Age\n21\n25\n33\n38\n39\n47\n52\n58" })
  expect([...body.matchAll(/"middle">(\d+)</g)].map(([, edge]) => edge).join()).toBe("20,30,40,50,60")
  expect(body).toContain('class="axis">Age<')
})
