/** The pages in headless Chromium: the one on PATH, or the one that CHROMIUM names. */
import { execSync } from "node:child_process"
import { chromium } from "playwright-core"
import { beforeAll, expect, it, onTestFinished } from "vitest"
import { calculators } from "../../src/tools/catalogue.js"
import { startCommand } from "../http/servers.js"

let server, browser

beforeAll(async () => {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim()
  browser = await chromium.launch({ executablePath })
  server = await startCommand()
  return () => Promise.all([browser.close(), server.stop()])
})

/** A page that fails its test if the browser complains, as it does of whatever the Content-Security-Policy blocks. */
const open = async (path, options = {}) => {
  const page = await browser.newPage(options)
  const complaints = []
  page.on("console", (message) => complaints.push(message.text()))
  onTestFinished(async () => {
    await page.close()
    expect(complaints).toEqual([])
  })
  await page.goto(server.url + path)
  return page
}

it.each([
  ["en-GB", "Loan payment", "Calculate"],
  ["de-DE", "Kreditrate", "Berechnen"],
  ["zh-CN", "贷款还款额", "计算"],
])("a visitor in %s goes from / to a loan's payment, with no script", async (locale, title, button) => {
  const page = await open("/", { locale, javaScriptEnabled: false })
  await page.getByRole("link", { name: title, exact: true }).click()
  await page.getByLabel("principal").fill("$350,000")
  await page.getByLabel("annual_rate_percent").fill("6.5")
  await page.getByLabel(/^years/).fill("30")
  await page.getByRole("button", { name: button }).click()
  // Gnumeric: PMT(0.065/12, 360, -350000)
  expect(await page.getByRole("status").textContent()).toBe("2212.24")
})

it("marks an error's place, and takes the correction", async () => {
  const page = await open("/en/basic_calculate")
  const expression = page.getByLabel("expression")
  await expression.fill("7 / (3 - 3)")
  await expression.press("Enter")
  expect(await page.getByRole("alert").locator("mark").textContent()).toBe("(3 - 3)")
  expect(await expression.getAttribute("aria-invalid")).toBe("true")
  await expression.fill("7 / (3 - 1)")
  await expression.press("Enter")
  expect(await page.getByRole("status").textContent()).toBe("3.5")
})

it("keeps a text's line breaks and markup through a round trip", async () => {
  const page = await open("/en/ascii_encode")
  await page.getByLabel(/^text/).fill("\n<b>\n")
  await page.getByRole("button").click()
  expect(await page.getByRole("status").textContent()).toBe("10 60 98 62 10")
  expect(await page.getByLabel(/^text/).inputValue()).toBe("\n<b>\n")
})

it("fits every calculator and its example's answer on a phone", async () => {
  const page = await open("/de/", { viewport: { width: 320, height: 640 } })
  const tooWide = []
  for (const name of calculators.keys()) {
    await page.goto(`${server.url}/de/${name}`)
    await page.getByRole("link", { name: "Dieses Beispiel ausführen" }).click()
    await page.waitForURL(/#answer$/)
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > 320) tooWide.push(name)
  }
  expect(tooWide).toEqual([])
})
