/** The pages in headless Chromium, with Gnumeric as the spreadsheet. */
import { execFileSync } from "node:child_process"
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { text } from "node:stream/consumers"
import { beforeAll, expect, it, onTestFinished } from "vitest"
import { calculators } from "../../src/tools/catalogue.js"
import { asText } from "../../src/tools/links.js"
import { clients, startCommand } from "../http/servers.js"
import { faultsIn, launch } from "./support.js"

let server, browser

beforeAll(async () => {
  browser = await launch()
  server = await startCommand()
  return () => Promise.all([browser.close(), server.stop()])
})

/**
 * A page in a context of its own, with no script. It fails its test if the browser complains, as it does of whatever the
 * Content-Security-Policy blocks.
 */
const open = async (address, options = {}) => {
  const page = await browser.newPage({ javaScriptEnabled: false, ...options })
  const complaints = []
  page.on("console", (message) => complaints.push(message.text()))
  onTestFinished(async () => {
    await page.close()
    expect(complaints.filter((complaint) => !complaint.includes("status of 404"))).toEqual([])
  })
  await page.goto(new URL(address, server.url).href)
  return page
}

/** Does something that leads to another page, and waits for that. */
const go = (page, action) => Promise.all([page.waitForEvent("load"), action()])

const follow = (page, name, role = "link") =>
  go(page, () => page.getByRole(role, { name, exact: true }).first().click())

const send = async (page, fields) => {
  for (const [name, value] of Object.entries(fields)) await page.locator(`#field-${name}`).fill(value)
  await go(page, () => page.locator("#ask > button").click())
}

const shown = (page) => page.getByRole("status").textContent()

const phone = { viewport: { width: 320, height: 640 } }

// Gnumeric: PMT(0.065/12, 360, -350000) is 2212.24, and over 180 months 3048.88.
const loan = { principal: "350000", annual_rate_percent: "6.5", years: "30" }

it("shows the answer at an MCP reply's answer_url", async () => {
  const client = await clients["2025-11-25"](server.url)
  const { structuredContent } = await client.callTool({
    name: "run_calculator",
    arguments: { name: "loan_payment", arguments: JSON.stringify(loan) },
  })
  const page = await open(`${structuredContent.answer_url}&fbclid=IwAR0`, phone)
  expect(await shown(page)).toBe("2,212.24")
  expect((await page.getByRole("status").boundingBox()).y).toBeLessThan(320)
  await follow(page, "Deutsch")
  expect(await shown(page)).toBe("2.212,24")
  await follow(page, "Tilgungsplan")
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("CSV herunterladen").click()])
  expect((await text(await file.createReadStream())).trim().split("\r\n")).toHaveLength(361)
})

it.each([
  ["en-GB", "mortgage", "Loan payment", ["$350,000", "6.5"], "2,212.24"],
  ["de-DE", "Kredit", "Kreditrate", ["350.000", "6,5"], "2.212,24"],
  ["zh-CN", "房贷", "贷款还款额", ["35万", "6.5"], "2,212.24"],
])("a visitor in %s finds a loan's payment, and can pass it on", async (locale, query, title, typed, payment) => {
  const [principal, annual_rate_percent] = typed
  const page = await open("/", { locale })
  await page.getByRole("searchbox").fill(query)
  await go(page, () => page.keyboard.press("Enter"))
  await follow(page, title)
  await send(page, { principal, annual_rate_percent, years: "30" })
  expect(await shown(page)).toBe(payment)
  expect(await page.locator("#field-principal").inputValue()).toBe(principal)
  if (locale !== "en-GB") expect(await page.locator("#hint-principal .reading").textContent()).toMatch(/350\D?000/)
  expect(await shown(await open(page.url()))).toBe(payment)
})

it.each([
  ["/de/convert_units", { value: "26,2", from: "Meilen", to: "km" }, "42,1648128"],
  ["/de/date_add", { date: "02.07.2025", duration: "2 Wochen" }, "16. Juli 2025"],
  ["/de/calculate", { sheet: "Miete = 1.200,50\nMiete * 12" }, "14.406"],
  ["/zh/sales_tax", { amount: "350000元", rate_percent: "13" }, "395,500.00"],
  ["/zh/date_add", { date: "2025年3月14日", duration: "两周" }, "2025年3月28日"],
])("%s reads %j, and its address reopens it as typed", async (address, fields, answer) => {
  const page = await open(address)
  await send(page, fields)
  const reopened = await open(page.url())
  expect(await shown(reopened)).toBe(answer)
  for (const [name, typed] of Object.entries(fields))
    expect(await reopened.locator(`#field-${name}`).inputValue()).toBe(typed)
})

it("asks in German which of two numbers is meant", async () => {
  const page = await open("/de/loan_payment")
  await send(page, { principal: "350,000", annual_rate_percent: "6,5", years: "30" })
  expect(await page.getByRole("alert").textContent()).toContain("Schreiben Sie 350000 oder 350,")
  expect(await page.locator("[aria-invalid=true]").inputValue()).toBe("350,000")
})

it("goes Back to the answer before", async () => {
  const page = await open("/en/loan_payment")
  await send(page, loan)
  await send(page, { years: "15" })
  expect(await shown(page)).toBe("3,048.88")
  await page.goBack()
  expect([await shown(page), await page.locator("#field-years").inputValue()]).toEqual(["2,212.24", "30"])
})

it("says that an answer is out of date once its input is changed, without moving the form", async () => {
  const page = await open("/en/calculate?sheet=2*3", phone)
  const [notice, top] = [
    page.getByText("The input was changed."),
    () => page.locator("#ask").evaluate((form) => form.offsetTop),
  ]
  const before = [await notice.isVisible(), await top()]
  await page.locator("#field-sheet").pressSequentially("1")
  await page.keyboard.press("Tab")
  expect([before[0], await notice.isVisible(), await top()]).toEqual([false, true, before[1]])
})

it("takes a date from the calendar", async () => {
  const page = await open("/de/date_info")
  await page.locator("[type=date]").fill("2025-03-14")
  await send(page, {})
  expect([await shown(page), await page.locator("#field-date").inputValue()]).toEqual(["Freitag", "14.03.2025"])
})

const SALES = [
  ["Item", "Qty", "Price"],
  ["Desk, oak", "2", "$1,250.50"],
  ["Lamp", "10", "$19.99"],
  ["Rug", "1", "$300.00"],
]

/** Pastes the clipboard as a worksheet's table. 2 × 1250.50 + 10 × 19.99 + 300 is 3000.90. */
const expectPasted = async (page) => {
  await page.goto(`${server.url}/en/calculate`)
  await page.locator("#ask summary").click()
  await page.locator("#field-data").focus()
  await page.keyboard.press("Control+V")
  await send(page, { sheet: "sum(qty * price)" })
  expect(await shown(page)).toBe("3,000.90")
  expect(await page.locator("#answer .data").locator("th, td").allTextContents()).toEqual(SALES.flat())
}

it("reads a table that was copied from a page", async () => {
  const page = await open("/en/", { javaScriptEnabled: true })
  const rows = SALES.map((row) => `<tr>${row.map((cell) => `<td>\n  <b>${cell}</b> </td>`).join("")}</tr>`)
  await page.setContent(`<table>${rows.join("\n")}</table>`)
  await page.keyboard.press("Control+A")
  await page.keyboard.press("Control+C")
  await expectPasted(page)
})

/** What Gnumeric makes of a file, saved in another format. */
const throughGnumeric = (name, content, ...options) => {
  const folder = mkdtempSync(join(tmpdir(), "reckoner-gnumeric-"))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, name), content)
  const env = { ...process.env, LC_ALL: "C.UTF-8" }
  execFileSync("ssconvert", ["--recalc", ...options, name, "saved"], { cwd: folder, env, stdio: "pipe" })
  return readFileSync(join(folder, "saved"), "utf8")
}

it("reads a table as a spreadsheet puts it on the clipboard: cells as shown, between tabs", async () => {
  const cells = SALES.flatMap((row, down) =>
    row.map((cell, across) => {
      const kind = /^\d/.test(cell) ? '"40"' : cell.startsWith("$") ? '"40" ValueFormat="$#,##0.00"' : '"60"'
      return `<Cell Row="${down}" Col="${across}" ValueType=${kind}>${cell.replace(/^\$|(?<=\d),/g, "")}</Cell>`
    }),
  )
  const book = `<?xml version="1.0"?><Workbook xmlns="http://www.gnumeric.org/v10.dtd"><SheetNameIndex><SheetName>S</SheetName></SheetNameIndex>
<Sheets><Sheet><Name>S</Name><Cells>${cells.join("")}</Cells></Sheet></Sheets></Workbook>`
  const format = "separator='\t' eol=windows format=preserve quoting-mode=never"
  const copied = throughGnumeric("sales.gnumeric", book, "-T", "Gnumeric_stf:stf_assistant", "-O", format)
  const page = await open("/en/", { javaScriptEnabled: true, permissions: ["clipboard-write"] })
  await page.evaluate((text) => navigator.clipboard.writeText(text), copied)
  await expectPasted(page)
})

it("gives a schedule's CSV that Gnumeric opens as numbers and dates", async () => {
  const page = await open(`/en/amortization?${new URLSearchParams({ ...loan, first_payment_date: "2025-01-31" })}`)
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").click()])
  const csv = readFileSync(await file.path(), "utf8")
  const headings = csv.slice(1).split("\r\n")[0].split(",")
  const column = (heading) => "ABCDEFG"[headings.indexOf(heading)]
  const [principal, date] = [column("Principal"), column("Date")]
  const checks = [
    `=ROUND(SUM(${principal}2:${principal}361),2)`,
    "=CONCATENATE(COUNT(A2:G361))",
    `=YEAR(${date}361)`,
    "=A1",
  ]
  const saved = throughGnumeric(
    "schedule.csv",
    csv + checks.map((formula) => `"${formula}"`).join(),
    "-T",
    "Gnumeric_stf:stf_csv",
  )
  expect(saved.trim().split("\n").at(-1).split(",").slice(0, 4)).toEqual([
    "350000",
    String(360 * headings.length),
    "2054",
    "No.",
  ])
})

it("keeps a text out of the address, through a change of language and Back", async () => {
  const page = await open("/en/ascii_encode")
  await send(page, { text: "\n<b>\n" })
  await follow(page, "中文", "button")
  expect([await shown(page), page.url()]).toEqual(["10 60 98 62 10", `${server.url}/zh/ascii_encode?as=link`])
  expect(await page.locator("#field-text").inputValue()).toBe("\n<b>\n")
  await page.goBack()
  expect([await shown(page), page.url()]).toEqual(["10 60 98 62 10", `${server.url}/en/ascii_encode`])
})

it("marks an error's place, and takes the correction", async () => {
  const page = await open("/en/basic_calculate")
  await send(page, { expression: "7 / (3 - 3)" })
  expect(await page.getByRole("alert").locator("mark").textContent()).toBe("(3 - 3)")
  const expression = page.locator("[aria-invalid=true]")
  await expression.fill("7 / (3 - 1)")
  await go(page, () => expression.press("Enter"))
  expect(await shown(page)).toBe("3.5")
})

it("has an error in a long paste on a phone's screen", async () => {
  const page = await open("/en/describe", phone)
  // `fill` types the lines one by one, which takes Chromium half a minute.
  const paste = `${"12\n".repeat(3_000)}1z\n${"34\n".repeat(3_000)}`
  await page.locator("#field-values").evaluate((field, value) => (field.value = value), paste)
  await send(page, {})
  expect(await page.locator("mark").textContent()).toBe("1z")
  for (const part of ["mark", "#fault p"]) {
    const { y, height } = await page.locator(part).first().boundingBox()
    expect(y > 0 && y + height < 640).toBe(true)
  }
})

const exampleOf = ({ name, guide }, locale) =>
  `/${locale}/${name}?${new URLSearchParams(Object.entries(guide.examples[0].args).map(([key, value]) => [key, asText(value)]))}`

it("fits every calculator and its example's answer on a phone", async () => {
  const page = await open("/de/", { ...phone, javaScriptEnabled: true })
  const tooWide = []
  for (const address of ["/de/", ...[...calculators.values()].map((tool) => exampleOf(tool, "de"))]) {
    await page.goto(server.url + address)
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > 320) tooWide.push(address)
  }
  expect(tooWide).toEqual([])
})

it.each([
  ["light", "en", { width: 1200, height: 800 }],
  ["dark", "de", phone.viewport],
  ["light", "zh", phone.viewport],
])("has nothing that axe-core faults, in %s and %s", async (colorScheme, locale, viewport) => {
  const page = await open("/en/", { colorScheme, viewport, javaScriptEnabled: true })
  const answers = ["amortization", "calculate", "check_math", "matrix", "distribution", "hash"]
  const addresses = [
    ...[
      "",
      "?q=tip",
      "nowhere",
      "percentage",
      "calculate?sheet=a%3D1;a/0",
      "date_info?date=3/4/2025",
      "basic_calculate?expression=sqrt(2)",
      "calculate?sheet=xs%3D1..9;{1:2,2:3};[[1,2]]&data=a,b%0Ax,1",
    ].map((path) => `/${locale}/${path}`),
    ...answers.map((name) => exampleOf(calculators.get(name), locale)),
  ]
  const faults = []
  for (const address of addresses) {
    await page.goto(server.url + address)
    faults.push(...(await faultsIn(page)).map((fault) => `${address}: ${fault}`))
  }
  expect(faults).toEqual([])
})
