import { createHash } from "node:crypto"
import { describe, expect, it } from "vitest"
import { words, writeField } from "../../src/reference/languages/index.js"
import { calculators } from "../../src/tools/catalogue.js"
import { asText } from "../../src/tools/links.js"
import { locales } from "../../src/tools/Tool.js"
import { linkNamed, resultOf, send, serve, submit, textOf } from "./servers.js"

const loan = { principal: "350000", annual_rate_percent: "6.5", years: "30" }
const loanQuery = new URLSearchParams(loan).toString()
const browser = { accept: "text/html" }
const linked = (html) => [...html.matchAll(/<li><a href="([^"]+)"/g)].map(([, name]) => name)

describe("the index", () => {
  it.each([
    [undefined, "en"],
    ["de-CH, en;q=0.8", "de"],
    ["fr, en;q=0.5, ZH-cn ; q=0.9", "zh"],
    ["de;q=0, fr", "en"],
    ["de;q=high", "en"],
  ])("is chosen by Accept-Language: %s", async (language, locale) => {
    const reply = await send(await serve(), { headers: language ? { "accept-language": language } : {} })
    expect(reply).toMatchObject({ status: 302, headers: { location: `/${locale}/`, vary: "Origin, Accept-Language" } })
  })

  it.each(locales)("in %s leads to a page for every calculator, listed or not", async (locale) => {
    const index = `${await serve()}/${locale}/`
    const links = linked((await send(index)).body)
    expect(links.slice(0, 3)).toEqual(["calculate", "check_math", "percentage"])
    expect(links.slice(-calculators.size)).toEqual([...calculators.keys()])
    for (const tool of calculators.values()) {
      const { body } = await send(index + tool.name)
      expect(body).toContain(`<html lang="${locale}">`)
      expect(textOf(body, "h1")).toBe(tool.guide.title[locale])
      expect(textOf(body, "pre")).toBe(tool.guide.formula)
      expect(body).not.toMatch(/<script|\[object /)
    }
  })

  it.each([
    ["en", "Mortgage", "loan_payment"],
    ["en", "VAT", "sales_tax"],
    ["en", "days between dates", "date_diff"],
    ["de", "Kredit", "loan_payment"],
    ["de", "Mehrwertsteuer", "sales_tax"],
    ["de", "Arbeitstage", "business_days"],
    ["zh", "房贷", "loan_payment"],
    ["zh", "增值税", "sales_tax"],
    ["zh", "工作日", "business_days"],
  ])("in %s finds %s, as its search box suggests", async (locale, q, name) => {
    expect(words[locale].searchHint).toContain(q)
    const { body } = await send(`${await serve()}/${locale}/?${new URLSearchParams({ q })}`)
    expect(linked(body).slice(0, 2)).toContain(name)
  })

  it("offers a worksheet when a search is a sum, or finds nothing", async () => {
    const { body } = await send(`${await serve()}/en/?q=12*13`)
    expect(linkNamed(body, "Put this in a worksheet")).toBe("calculate?sheet=12%2A13&run=no")
    expect(linked((await send(`${await serve()}/en/?q=zzzz`)).body)).toContain("calculate")
  })
})

describe("an address", () => {
  it.each([
    ["/de", "/de/"],
    ["/en?q=tip", "/en/?q=tip"],
    [`/en/loan_payment/?${loanQuery}`, `/en/loan_payment?${loanQuery}`],
    [`/loan_payment?${loanQuery}`, `/zh/loan_payment?${loanQuery}`],
    ["/loan_payment/", "/zh/loan_payment"],
  ])("%s redirects", async (path, location) => {
    const reply = await send((await serve()) + path, { headers: { "accept-language": "zh" } })
    expect(reply).toMatchObject({ status: 302, headers: { location } })
  })

  it.each(["/en/find_calculator", "/en/constructor", "/en/%zz", "/a/b/c"])("%s has a way on", async (path) => {
    const { status, body } = await send((await serve()) + path)
    expect([status, linkNamed(body, "All calculators")]).toEqual([404, "/en/"])
  })

  it.each(["/fr/loan_payment", "/en/loan_paymnet", "/loan-payment"])("%s suggests the calculator", async (path) => {
    const { status, body } = await send(`${await serve({ basePath: "/calc" })}/calc${path}`)
    expect([status, linked(body)[0]]).toEqual([404, "/calc/en/loan_payment"])
  })

  it.each(["utm_source=chat", "fbclid=IwAR0", "gclid=1&_ga=2", "from=singlemessage"])("ignores %s", async (tag) => {
    const page = `${await serve()}/en/loan_payment`
    expect((await send(`${page}?${loanQuery}&${tag}`)).body).toBe((await send(`${page}?${loanQuery}`)).body)
    expect((await send(`${page}?${tag}`)).body).toBe((await send(page)).body)
  })

  it("with a misspelt argument is refused", async () => {
    const { body } = await send(`${await serve()}/en/basic_calculate?expression=1/3&precison=2`)
    expect(body).toMatch(/role="alert".*precison/s)
    expect(resultOf(body)).toBeUndefined()
  })

  it("fills the form from another name for an argument", async () => {
    const { body } = await send(`${await serve()}/en/loan_payment?amount=900&rate=5%25&years=1`)
    expect(body).toMatch(/name="principal"[^>]* value="900"/)
  })

  it("shows a field as it was typed only if that means the same", async () => {
    const { body } = await send(`${await serve()}/en/loan_payment?${loanQuery}&typed.years=15`)
    expect(body).toMatch(/name="years"[^>]* value="30"/)
  })

  it("has no parameter that a calculator has too", () => {
    const names = [...calculators.values()].flatMap((tool) => Object.keys(tool.inputSchema().properties))
    expect(names.filter((name) => /^(csv|run|as|si|ref|spm|trk)$/.test(name))).toEqual([])
  })
})

describe("the translations", () => {
  it("leave no word in English but those that German shares", () => {
    const same = (locale) => Object.keys(words.en).filter((key) => [words.en[key], ""].includes(words[locale][key]))
    expect({ de: same("de"), zh: same("zh") }).toEqual({ de: ["name", "optional"], zh: [] })
    for (const zh of Object.values(words.zh.toolsets)) expect(zh).toMatch(/\p{sc=Han}/u)
  })

  it.each([
    ["de", "Von einem Sprachmodell übersetzt"],
    ["zh", "本页由模型翻译"],
  ])("say in %s that a model made them", async (locale, notice) => {
    expect(textOf((await send(`${await serve()}/${locale}/`)).body, "footer")).toContain(notice)
  })
})

describe("a form", () => {
  const run = async (name, fields) => (await submit(`${await serve()}/en/${name}`, fields)).body

  it.each([...calculators.values()])("of $name gives each example's result, untouched fields and all", async (tool) => {
    const page = `${await serve()}/en/${tool.name}`
    const { body } = await send(page)
    const names = [...body.matchAll(/ id="field-\w+" name="(\w+)"/g)].map(([, name]) => name)
    expect([...names, "locale"].sort()).toEqual(Object.keys(tool.inputSchema().properties).sort())
    for (const { args, result } of tool.guide.examples) {
      const typed = names.map((name) => [name, name in args ? writeField(tool, name, asText(args[name]), "en") : ""])
      expect(resultOf((await submit(page, typed)).body)).toBe(result)
    }
    const example = await send(new URL(linkNamed(body, "Run this example"), page))
    expect(resultOf(example.body)).toBe(tool.guide.examples[0].result)
  })

  it("sends a browser on to the answer's address", async () => {
    const reply = await submit(`${await serve()}/en/loan_payment`, { ...loan, balloon: "" }, browser)
    expect(reply.status).toBe(303)
    expect(reply.headers.location.split("&typed.")[0]).toBe(`/en/loan_payment?${loanQuery}`)
  })

  it("puts a secret into no address unasked", async () => {
    const page = `${await serve()}/en/hash`
    const { status, body } = await submit(page, { text: "swordfish" }, browser)
    const link = linkNamed(body, "Link to this answer (it holds your input)")
    expect([status, link]).toEqual([200, "hash?text=swordfish"])
    expect(body.match(/(href|action)="[^"]*swordfish/g)).toHaveLength(1)
  })

  it("has a textarea for every list and text", async () => {
    const url = await serve()
    for (const { name, inputSchema } of calculators.values()) {
      const { body } = await send(`${url}/en/${name}`)
      for (const [field, { type }] of Object.entries(inputSchema().properties))
        if (type === "array" || field === "text") expect(body).toContain(`<textarea id="field-${field}"`)
    }
  })

  it("reads a browser's CR LF as one line break", async () => {
    expect(resultOf(await run("ascii_encode", { text: "a\r\nb" }))).toBe("97 10 98")
  })

  it("keeps what was typed", async () => {
    const page = await run("scientific_calculator", { expression: "sin(1)", angle: "degrees", steps: "true" })
    expect(page).toContain('value="sin(1)"')
    expect(page).toContain('<option value="degrees" selected>')
    expect(page).toContain('<option value="true" selected>')
  })

  it.each([
    ["basic_calculate", { expression: "1 / (2 - 2)" }, "expression", "1 / <mark>(2 - 2)</mark>"],
    ["basic_calculate", { expression: "1 +" }, "expression", "1 +<mark></mark>"],
    ["loan_payment", { principal: "1", annual_rate_percent: "5", years: "3/0" }, "years", "3/<mark>0</mark>"],
  ])("of %s marks the place of the error in %j", async (name, fields, field, excerpt) => {
    const page = await run(name, fields)
    expect(page).toContain(`<pre>\n${excerpt}</pre>`)
    expect([...page.matchAll(/name="(\w+)" aria-invalid/g)].map(([, invalid]) => invalid)).toEqual([field])
  })

  it("shows only the surroundings of an error in a long text", async () => {
    const page = await run("basic_calculate", { expression: `${"1+".repeat(5000)}1/0${"+1".repeat(5000)}` })
    expect(page).toMatch(/<pre>\n….{80}<mark>0<\/mark>.{80}…<\/pre>/)
  })

  it.each([
    ["basic_calculate", { expression: "<".repeat(600_000) }],
    ["basic_calculate", { expression: "1", steps: "x".repeat(2_000_000) }],
    ["basic_calculate", { ["x".repeat(2_000_000)]: "1" }],
    ["ascii_encode", { text: "a".repeat(1_000_000) }],
    ["text_codec", { codec: "hex", op: "encode", text: "a".repeat(1_000_000) }],
    ["calculate", { sheet: `# ${"x".repeat(1_000_000)}` }],
  ])("of %s does not repeat an over-long value (%#)", async (name, fields) => {
    const page = await run(name, fields)
    expect(page).toContain('id="answer"')
    expect(page.length).toBeLessThan(250_000)
  })

  it("says that it left a value out, and asks for it again", async () => {
    const page = await run("hash", { text: "a".repeat(300_000) })
    expect(page).toMatch(
      /name="text"[^>]* required[^>]*>\n<\/textarea>\n<small[^>]*><span class="reading">This value is too long/,
    )
  })

  it("keeps what is typed as text, wherever it is shown", async () => {
    const typed = `"'></textarea></pre><b>&amp;`
    for (const [name, fields] of [
      ["basic_calculate", { expression: typed }],
      ["basic_calculate", { expression: "1", steps: typed }],
      ["basic_calculate", { [typed]: "1" }],
      ["ascii_encode", { text: typed }],
      ["calculate", { sheet: `# ${typed}\n1 # ${typed}` }],
      ["ascii_decode", { code: [...Buffer.from(typed)].join(" ") }],
    ]) {
      const page = await run(name, fields)
      expect(page).toContain("&#60;b&#62;&#38;amp;")
      expect(page).not.toContain("<b>")
    }
  })
})

it("sends a Content-Security-Policy that admits the stylesheet and nothing else", async () => {
  const { headers, body } = await send(`${await serve()}/en/loan_payment`)
  const hash = createHash("sha256").update(textOf(body, "style")).digest("base64")
  expect(headers["content-security-policy"]).toBe(
    `default-src 'none'; style-src 'sha256-${hash}'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'`,
  )
})
