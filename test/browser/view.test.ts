/** The view in a sandboxed frame of a host that is built on the MCP Apps package's bridge, with the command behind it. */
import { beforeAll, expect, it, onTestFinished } from "vitest"
import { connectHost, faultsIn, launch, showView } from "./support.js"

let browser, client

beforeAll(async () => {
  ;[browser, client] = await Promise.all([launch(), connectHost()])
  return () => Promise.all([browser.close(), client.close()])
})

/** It fails its test if the view throws, is blocked by the host's policy, or asks the network for anything. */
const open = async (name, input, options = {}) => {
  const page = await browser.newPage({ viewport: { width: options.width ?? 720, height: 800 } })
  const complaints = []
  page.on("console", (message) => message.type() !== "debug" && complaints.push(message.text()))
  page.on("pageerror", ({ message }) => complaints.push(message))
  page.on("request", (request) => complaints.push(request.url()))
  onTestFinished(async () => {
    await page.close()
    expect(complaints).toEqual([])
  })
  return { page, view: await showView(page, client, name, input, options) }
}

const shows = (view, text) => expect.poll(() => view.locator("output").textContent(), { timeout: 20_000 }).toBe(text)

// Gnumeric: PMT(0.065/12, 360, -350000) is 2212.24, and at 5% over 180 months 2767.78.
const sheet = "loan = $350,000\r\nrate = 6.5%  # a year\r\nmonths = 360\r\npayment = -pmt(rate / 12, months, loan)"

const draft = `## Costs\n\nSeats are 3 × $19.99 = $59.97.\n\n| Item | Cost |\n|---|--:|\n| Rent | $1,465 |\n| Food | $512 |\n| **Total** | **$1,877** |`

it("works a sheet out again with other inputs, and tells the model only when asked", async () => {
  const { page, view } = await open("calculate", { sheet })
  await shows(view, "2,212.24")
  const tell = view.getByRole("button", { name: "Tell the assistant" })
  expect(await tell.isVisible()).toBe(false)
  await view.getByLabel("rate").fill("5%")
  expect(await view.locator("output").isVisible()).toBe(false)
  await view.getByLabel("months").fill("15 * 12")
  await view.getByLabel("months").press("Enter")
  await shows(view, "2,767.78")
  expect(await page.evaluate("messages")).toEqual([])
  await tell.click()
  await view.getByText("The assistant has your change.").waitFor()
  const [{ role, content }, another] = await page.evaluate("messages")
  expect([role, another]).toEqual(["user", undefined])
  expect(content[0].text).toMatch(/rate = 5% {2}# a year\nmonths = 15 \* 12\n[^]*"result":"2767\.77/)
})

it("marks a bad input, and takes the correction, with the table that was sent", async () => {
  const { view } = await open("calculate", { sheet: "k = 2\nk * sum(qty)", data: "Qty\n3\n4" })
  await view.getByLabel("k", { exact: true }).fill("1 / 0")
  await view.getByRole("button", { name: "Calculate" }).click()
  expect(await view.getByRole("alert").locator("mark").textContent()).toBe("0")
  await view.locator("textarea").fill("k = 10\nk * sum(qty)")
  await view.getByRole("button", { name: "Calculate" }).click()
  await shows(view, "70")
})

it("keeps markup as text, wherever a sheet or a draft has it", async () => {
  const tag = "</textarea></script><img src=x onerror=alert(1)>"
  const marked = `# ${tag}\ns = "${tag}"\nq = '" autofocus x="'\nprint(s)\n[{s: s, "n": 1}, {s: "b", "n": 2}]\n{s: 1, "b": 2}\ns`
  const { view } = await open("calculate", { sheet: marked, data: `${tag},n\n${tag},1` })
  await shows(view, tag)
  expect(await view.getByLabel("q", { exact: true }).inputValue()).toBe(`'" autofocus x="'`)
  expect(await view.locator("textarea").inputValue()).toBe(marked)
  expect(await view.locator("main :is(img, script, [autofocus])").count()).toBe(0)

  const checked = await open("check_math", { text: `${tag} [a](https://example.com)\n\n<div>\n2 + 2 = 5 ${tag}` })
  expect(await checked.view.locator(".draft").textContent()).toContain(`${tag} [a](https://example.com)`)
  expect(await checked.view.locator("main :is(img, script), .draft a").count()).toBe(0)
})

it("goes from a draft's findings to their places", async () => {
  const { view } = await open("check_math", { text: `${"A line.\n\n".repeat(40)}${draft}` })
  await view.getByRole("link", { name: "$1,977, not $1,877" }).click()
  expect(await view.locator("td mark.found").textContent()).toBe("$1,877")
  expect(await view.locator(".draft .confirmed").allTextContents()).toContain("$59.97")
  expect(await view.locator(".draft .unconfirmed").allTextContents()).toContain("$1,465")
  expect(await view.locator(".draft").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(500)
})

it("follows the host's theme and colours", async () => {
  const { page, view } = await open("calculate", { sheet })
  const paper = () => view.evaluate("getComputedStyle(document.body).backgroundColor")
  expect(await paper()).toBe("rgb(255, 255, 255)")
  await page.evaluate(`bridge.setHostContext({ theme: "dark" })`)
  await expect.poll(paper).toBe("rgb(25, 31, 39)")
  await page.evaluate(
    `bridge.setHostContext({ theme: "dark", styles: { variables: { "--color-background-primary": "#123" } } })`,
  )
  await expect.poll(paper).toBe("rgb(17, 34, 51)")
})

it("offers nothing that the host cannot do, and shows a reply that has lost its _meta", async () => {
  const { view } = await open("calculate", { sheet }, { capabilities: {} })
  await shows(view, "2,212.24")
  expect(await view.locator("input, textarea, button:visible").count()).toBe(0)
  const bare = await open("calculate", { sheet }, { alter: (result) => ({ ...result, _meta: undefined }) })
  expect(await bare.view.locator("main").textContent()).toContain('"result":"2212.238')
})

it.each([
  ["light", 720, "en"],
  ["dark", 320, "de"],
])("has nothing that axe-core faults, and fits, in %s at %i px", async (theme, width, locale) => {
  const wide = `${sheet}\nxs = [k^2 for k in 1..30]\nA = [[k / 7 for k in 1..9], 1..9]\n{"a": 1, "b": 2}\nprint(1)\nloan`
  for (const [name, input] of [
    ["calculate", { sheet: wide, data: "Item,Qty\nTea,3" }],
    ["calculate", { sheet: "a = 1\na / 0" }],
    ["check_math", { text: draft }],
  ]) {
    const { view } = await open(name, { ...input, locale }, { width, context: { theme } })
    expect(await faultsIn(view)).toEqual([])
    expect(await view.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width)
  }
})
