/** What a page shows of an answer. */
import { describe, expect, it } from "vitest"
import { figure } from "../../src/reference/html/figure.js"
import { relatedTo } from "../../src/reference/related.js"
import { calculators } from "../../src/tools/catalogue.js"
import { linkNamed, resultOf, send, serve, submit, textOf } from "./servers.js"

const loan = { principal: "350000", annual_rate_percent: "6.5", years: "30" }

/** A page, and a way to follow its links. */
const at = async (url) => {
  const reply = await send(url)
  return { ...reply, follow: (text) => at(new URL(linkNamed(reply.body, text), url)) }
}

const open = async (name, args, locale = "en") => at(`${await serve()}/${locale}/${name}?${new URLSearchParams(args)}`)

const rowsOf = (html) =>
  [...html.matchAll(/<tr>(<td.*?)<\/tr>/gs)].map(([row]) =>
    row.match(/<td.*?<\/td>/gs).map((cell) => textOf(cell.replace(/<\/?i>/g, ""), "td")),
  )

const plain = (html = "") =>
  textOf(`<p>${html.replace(/<[^>]*>/g, "")}</p>`, "p")
    .replaceAll("\u00A0", " ")
    .trim()

/** A sheet's comments, and its statements with their values. */
const stepsOf = (html) =>
  [
    ...html.matchAll(
      /<div class="comment">(.*?)<\/div>|<div class="source">(.*?)<\/div>(.*?)<\/div>\n(?=<div class="(?:step|comment)|<\/div>)/gs,
    ),
  ].map(([, comment, source, value]) =>
    comment ? [plain(comment)] : [plain(source), plain(value.replace(/<figure.*/s, ""))],
  )

const attribute = (html, tag, name) =>
  [...html.matchAll(new RegExp(`<${tag}[^>]* ${name}="([-\\d.]+)%"`, "g"))].map(([, value]) => Number(value))

it.each([
  ["basic_calculate", { expression: "1/4" }, "Exact"],
  ["basic_calculate", { expression: "1/3" }, "Rounded"],
  ["loan_payment", loan, "Rounded"],
  ["loan_payment", { principal: "1200", annual_rate_percent: "0", years: "1" }, "Exact"],
  ["sales_tax", { amount: "10.50", rate_percent: "10" }, "Exact"],
  ["sales_tax", { amount: "10.55", rate_percent: "10" }, "Rounded"],
  ["calculate", { sheet: "sum(floor(log2(k))/k^4, k, 1, inf)" }, "Not proven"],
  ["date_info", { date: "2024-12-30" }, undefined],
])("%s of %j is marked %s", async (name, args, badge) => {
  expect(/class="badge[^>]*>([^<]*)/.exec((await open(name, args)).body)?.[1]).toBe(badge)
})

it("does not put a long list into a German form with its decimal points", async () => {
  const { body } = await submit(`${await serve()}/de/describe?as=link`, { values: "1.125, ".repeat(15_000) + "1.125" })
  expect([textOf(body, "output"), textOf(body, "textarea")]).toEqual(["1,125", "\n"])
})

it("names a worked example's options, and leaves its codes alone", async () => {
  const exampleOf = async (name) => textOf((await open(name, {}, "de")).body, "dl")
  expect(await exampleOf("hypothesis_test")).toContain("<dd>Einstichproben-t-Test</dd>")
  expect(await exampleOf("ascii_encode")).toContain("<strong>72 101 108 108 111</strong>")
})

it("shows a matrix as a grid", async () => {
  const page = await open("matrix", { op: "inverse", a: "1 2; 3 4" })
  expect(rowsOf(page.body).join(";")).toBe("-2,1;1.5,-0.5")
  expect((await page.follow("Download CSV")).body).toBe("-2,1\r\n1.5,-0.5\r\n")
  expect(rowsOf((await open("calculate", { sheet: "transpose([[1, 2], [3, 4]])" })).body)[0]).toEqual(["1", "3"])
})

describe("a worksheet", () => {
  it("has each statement beside its value, with its comments", async () => {
    const sheet =
      "# Box\nw = 2 m; h = 3 m  # tall\nf(x) = 2x\n\nfor k in 1..3:\n  fo = f(k)\nw * h\nsolve(2x = 1, x, 0, 5)"
    expect(stepsOf((await open("calculate", { sheet })).body)).toEqual([
      ["# Box"],
      ["w = 2 m", "2 m"],
      ["h = 3 m  # tall", "3 m"],
      ["f(x) = 2x", ""],
      ["for k in 1..3:\n  fo = f(k)", "fo = 6"],
      ["w * h", expect.stringMatching(/^6 m(\^2|²)$/)],
      ["solve(2x = 1, x, 0, 5)", "0.5"],
    ])
  })

  it("keeps the lines before an error", async () => {
    const { body } = await open("calculate", { sheet: "a = 2\nb = a / 0\nc = 1" })
    expect(body).toMatch(/line 2<\/p>\n<pre>\na = 2\nb = a \/ <mark>0<\/mark>/)
    expect(stepsOf(body)).toEqual([["a = 2", "2"]])
  })

  // Gnumeric: PMT(0.065/12, 360, -350000) is 2212.238082.
  it.each([
    ["3 * $19.90", "59.70 USD", "59,70 USD"],
    ["-pmt(6.5%/12, 360, $350000)", "≈ 2,212.24 USD", "≈ 2.212,24 USD"],
    ["1.8590 EUR", "1.859 EUR", "1,859 EUR"],
    ["1500 JPY", "1,500 JPY", "1.500 JPY"],
    ["10% + 5%", "15%", "15%"],
    ["year(2026-03-05)", "2026", "2026"],
    ["2026 m", "2,026 m", "2.026 m"],
    ["[1999, 20000]", "1,999 20,000", "1.999 20.000"],
    ["2026-03-05", "5 March 2026", "5. März 2026"],
    ["1.99409 ± 0.07376", "≈ 1.994 ± 0.074", "≈ 1,994 ± 0,074"],
    ["(1.5 ± 0.25) m", "(1.5 ± 0.25) m", "(1,5 ± 0,25) m"],
    ['"1.5 is defined"', "1.5 is defined", "1.5 is defined"],
  ])("shows %s as %s", async (expression, english, german) => {
    const valueIn = async (locale) =>
      stepsOf((await open("calculate", { sheet: `x = ${expression}` }, locale)).body)[0][1]
    expect([await valueIn("en"), await valueIn("de")]).toEqual([english, german])
  })

  it("is headed by its last value, under that value's name", async () => {
    const { body } = await open("calculate", { sheet: "each = $19.90\ntotal = 3 * each\nf(x) = x" })
    expect([textOf(body, "h2"), textOf(body, "output")]).toEqual(["total", "59.70"])
    expect((await open("calculate", { sheet: "$100 / 3" })).body).not.toContain("As a fraction")
  })

  it("shows a list as it was at its line, whatever changes it later", async () => {
    const { body } = await open("calculate", { sheet: "xs = [1, 2]\nys = xs\nys.append(3)" })
    expect(stepsOf(body).map(([, value]) => value)).toEqual(["1 2", "1 2", "1 2 3"])
  })

  it("shows the pasted table, and a list of dicts as a table", async () => {
    const sheet = '[{"item": n, "cost": 3 * c} for n, c in zip(item, price)]'
    const { body } = await open("calculate", { sheet, data: "Item,Price\n<b>Tea,$3.50\nRye,$12" })
    expect(rowsOf(body).join(";")).toBe("<b>Tea,$3.50;Rye,$12;<b>Tea,10.50;Rye,36.00")
    expect(body).toContain(">cost (USD)</th>")
    expect(body).not.toContain("<b>Tea")
  })
})

describe("a checked draft", () => {
  // GNU date: 25 December 2026 is a Friday.
  const claim = "Thursday, 25 December 2026"
  const checked = async (text) => (await submit(`${await serve()}/en/check_math`, { text })).body

  it("has its mistakes in place", async () => {
    const body = await checked(`😀 <i>\r\nOn ${claim}, we **ship** 2*3*4.`)
    expect(body).toContain('<a href="#wrong-1">Friday, not Thursday</a>')
    expect(body).toContain('😀 &#60;i&#62;\nOn <mark id="wrong-1" title="Wrong">Thursday</mark> <ins>Friday</ins>, ')
    expect(plain(/<div class="draft".*?<\/div>/s.exec(body)[0])).toMatch(/we ship 2\*3\*4\.$/)
  })

  it("takes a sheet of several lines", async () => expect(await checked("1")).toContain('<textarea id="field-sheet"'))

  it("has its tables set as tables", async () => {
    const body = await checked(
      "| Item | Note | Cost |\n|---|---|--:|\n| Rent | | $1,465 |\n| Food | x | $512 |\n| **Total** | | **$1,877** |",
    )
    expect(rowsOf(body).map((row) => row.map(plain).join("|"))).toEqual([
      "Rent||$1,465",
      "Food|x|$512",
      "Total||$1,877 $1,977",
    ])
  })

  it("has only the list of them if it is long", async () => {
    const filler = "Nothing to see.\n".repeat(2_000)
    const shown = await checked(`${filler}On ${claim}.\n${filler}By ${claim}.\n${filler}`)
    expect(shown.match(/\w\w <mark>/g)).toEqual(["On <mark>", "By <mark>"])
    expect(shown).not.toContain('class="draft"')
  })
})

describe("a table", () => {
  it("turns its pages, and shows all", async () => {
    const first = await open("amortization", loan)
    expect(first.body).toContain("Rows 1–24 of 360")
    expect(first.body).not.toContain(`class="notes"`)
    const second = await first.follow("Next")
    expect(rowsOf(second.body)[0][0]).toBe("25")
    expect(rowsOf((await second.follow("Previous")).body)).toEqual(rowsOf(first.body))
    const all = await second.follow("All")
    expect(rowsOf(all.body)).toHaveLength(360)
    expect(linkNamed(all.body, "Next")).toBeUndefined()
  })

  it.each([...calculators.values()].filter((tool) => "limit" in tool.inputSchema().properties))(
    "of $name has a next page",
    async ({ name, guide }) => {
      const args = name === "subnet" ? { cidr: "10.0.0.0/8", split_prefix: 9 } : guide.examples[0].args
      const { body } = await submit(`${await serve()}/en/${name}`, { ...args, limit: 1 })
      expect(body).toMatch(/Rows 1–1 of .*offset=1[&#][^>]*>Next</)
    },
  )

  it("downloads whole, from any page and past one call's limit", async () => {
    const page = await open("amortization", { ...loan, periods_per_year: "52", offset: "48" })
    const { headers, body } = await page.follow("Download CSV")
    expect(headers["content-disposition"]).toBe('attachment; filename="amortization-schedule.csv"')
    const rows = body.trimEnd().split("\r\n").slice(1)
    expect(rows.map((row) => Number(row.split(",")[0]))).toEqual(Array.from({ length: 30 * 52 }, (_, row) => row + 1))
    // 350,000 × 0.065 / 52
    expect(rows[0].split(",")[2]).toBe("437.50")
  })

  it("downloads for a German spreadsheet", async () => {
    const { body } = await open("amortization", { ...loan, csv: "schedule" }, "de")
    // Gnumeric: PMT, IPMT and PPMT of (0.065/12, 360, -350000), to the cent
    expect(body.split("\r\n")[1]).toBe("1;2212,24;1895,83;316,41;349683,59")
  })

  it("keeps text as text in a download", async () => {
    const { body } = await open("unicode_inspect", { text: '=é,"@', csv: "characters" })
    const rows = body.split("\r\n").slice(1, -1)
    expect(rows.map((row) => row.split(/,\d,U/)[0])).toEqual(["'=", "é", '","', '""""', "'@"])
    expect(rows[1]).toMatch(/,'00E9$/)
  })

  it("says so where a download would be cut", async () => {
    const { body } = await open("subnet", { cidr: "10.0.0.0/8", split_prefix: "24" })
    expect(body).toMatch(/>Download the first 12,?000 as CSV</)
  })

  it("is turned by a post where its input fits in no address", async () => {
    const [url, fields] = [await serve(), { amount: "1200", weights: `1${" ".repeat(30)}\n`.repeat(1_200) }]
    const { body } = await submit(`${url}/en/split_amount`, fields)
    const [, action] = /formaction="([^"]*)#[^>]*>Next</.exec(body)
    expect((await submit(`${url}/en/${action.replaceAll("&#38;", "&")}`, fields)).body).toContain("Rows 25–48 of 1")
  })
})

describe("a related calculator", () => {
  it("gets the values", async () => {
    const schedule = await (await open("loan_payment", loan)).follow("Amortization schedule")
    expect([textOf(schedule.body, "h1"), resultOf(schedule.body)]).toEqual(["Amortization schedule", "2212.24"])
  })

  it("gets none if one that matters would be lost", async () => {
    const { body } = await open("loan_payment", { ...loan, balloon: "1000" })
    expect(linkNamed(body, "Amortization schedule")).toBe("amortization")
  })

  it("is only filled in if it needs more", async () => {
    const [{ tool }] = relatedTo(calculators.get("irr"), {})
    const { body } = await (await open("irr", { cash_flows: "-100\n110" })).follow(tool.guide.title.en)
    expect(body).toContain("\n-100\n110</textarea>")
    expect(body).not.toContain('id="answer"')
  })
})

describe("a picture", () => {
  const pictureOf = async (name, args) => textOf((await open(name, args)).body, "figure")
  const ratios = (heights) => heights.map((height) => Math.round((100 * height) / heights[0]) / 100)
  const vertices = (svg, kind) =>
    [...svg.matchAll(new RegExp(`class="${kind}" d="M([^"Z]*)`, "g"))].map(([, path]) =>
      path.split("L").map((point) => point.split(",").map(Number)),
    )

  it("of a schedule has all of its rows, and ends with nothing owed", async () => {
    const [balance, interest] = vertices(await pictureOf("amortization", loan), "line")
    expect([balance.length, interest.length, balance.at(-1)[1]]).toEqual([360, 360, 100])
    expect(interest.at(-1)[1]).toBeLessThan(balance[0][1])
  })

  it("of a regression has the pasted points, and the line through them", async () => {
    const svg = await pictureOf("regression", { x: "x\ty\n0\t0\n1\t4\n2\t8" })
    expect(attribute(svg, "circle", "cy")).toEqual([100, 50, 0])
    expect(vertices(svg, "line")[0].map(([, y]) => y)).toEqual([100, 0])
  })

  it.each([
    ["exponential", "1; 2; 3", "2; 4; 8"],
    ["power", "1; 2; 3", "1; 4; 9"],
    ["logarithmic", "1; 4; 7", "0; 1.38629436; 1.94591015"],
  ])("of a %s fit bends through its points", async (model, x, y) => {
    const svg = await pictureOf("regression", { x, y, model })
    const [curve] = vertices(svg, "line")
    expect([curve[0][1], curve[30][1], curve[60][1]]).toEqual(attribute(svg, "circle", "cy"))
  })

  it("of a list counts its values", async () => {
    const svg = await pictureOf("describe", { values: "1\n11\n12\n13\n21\n29" })
    expect(ratios(attribute(svg, "rect", "height"))).toEqual([1, 3, 2])
  })

  it.each([
    ["cdf", "0", [1, 50]],
    ["sf", "0", [50, 99]],
    ["quantile", "0.5", [1, 50]],
  ])("of a normal %s at %s shades one half", async (wanted, x, span) => {
    const [shade] = vertices(await pictureOf("distribution", { name: "normal", function: wanted, x }), "shade")
    const across = shade.map(([at]) => at)
    expect([Math.min(...across), Math.max(...across)]).toEqual(span)
  })

  it("of a count's upper tail leaves x out", async () => {
    const svg = await pictureOf("distribution", { name: "binomial", function: "sf", x: "2", n: "4", p: "0.5" })
    const [, rest, tail] = svg.split("<g ").map((bars) => ratios(attribute(bars, "rect", "height")))
    expect(rest.map(Math.round)).toEqual([1, 4, 6])
    expect(tail).toEqual([1, 0.25])
  })

  it.each(["a, b = fit(ys = a + b * xs, [a, b])", "polyfit(xs, ys, 1)"])(
    "of %s has its points and its line",
    async (line) => {
      // By hand: the least-squares line is y = 1 + x.
      const svg = await pictureOf("calculate", { sheet: `xs = [0, 2, 2, 4]\nys = [1, 2, 4, 5]\n${line}` })
      const [curve, heights] = [vertices(svg, "line")[0], attribute(svg, "circle", "cy")]
      expect([heights.length, curve[0][1], curve.at(-1)[1]]).toEqual([4, heights[0], heights[3]])
      expect(svg).toMatch(/<figcaption>ys<.*class="axis">xs</s)
    },
  )

  it("of a grouped table has its totals over all of its keys", async () => {
    const data = "Region,Quarter,Qty\nNorth,1,1\nNorth,2,2\nSouth,1,3\nSouth,1,1"
    const svg = await pictureOf("calculate", { sheet: "group(data, region, quarter, total = sum(qty))", data })
    expect([...svg.matchAll(/<span>(.*?)</g)].map(([, label]) => label)).toEqual([
      "North · 1",
      "North · 2",
      "South · 1",
    ])
    expect([textOf(svg, "figcaption"), attribute(svg, "rect", "width")]).toEqual(["total", [25, 50, 100]])
  })

  it("of a fit to pasted columns has its points", async () => {
    const args = { sheet: "fit(v = a * t, a)", data: "t,v\n1,2\n2,5\n3,6" }
    expect(attribute(await pictureOf("calculate", args), "circle", "cy")).toHaveLength(3)
  })

  it("of an ODE runs as far as the sheet has used it", async () => {
    const svg = await pictureOf("calculate", { sheet: "y = ode(y' = -y, y(0) = 20, t)\ny(2)" })
    const heights = vertices(svg, "line")[0].map(([, down]) => down)
    const [top, middle, end] = [heights[0], heights[200], heights[400]]
    // Of 20 exp(-t), the second fall is 1/e of the first.
    expect((end - middle) / (middle - top)).toBeCloseTo(Math.exp(-1), 2)
  })

  it("of a worksheet is its last list, and says if that is cut", async () => {
    const svg = await pictureOf("calculate", { sheet: "xs = [1, 2, 4] m\nsum(xs)" })
    expect([textOf(svg, "figcaption"), ratios(attribute(svg, "rect", "height"))]).toEqual(["xs (m)", [1, 2, 4]])
    expect(await pictureOf("calculate", { sheet: "xs = 1..2000\n1" })).toContain("xs: the first 1200 values")
    const years = await pictureOf("calculate", { sheet: "years = 2020..2024\nsales = [3, 5, 4, 8, 9]" })
    expect(years).toMatch(/>2020<\/text>.*<p class="axis">years</s)
    expect(vertices(await pictureOf("calculate", { sheet: "xs = 1..100" }), "line")[0]).toHaveLength(100)
  })

  it.each([
    ["describe", { values: "5\n5\n5" }],
    ["describe", { values: "1e400\n2e400\n3e400" }],
    ["regression", { x: "1e400\n2e400", y: "1\n2" }],
    ["regression", { predictors: "1 2 3 4 5\n2 1 4 3 5", y: "6 7 13 13 18" }],
    ["calculate", { sheet: "[1e999, 1, 2]" }],
  ])("of %s is left out for %j", async (name, args) => {
    const { body } = await open(name, args)
    expect(resultOf(body)).toBeDefined()
    expect(body).not.toContain("<figure")
  })

  it("draws points that cover one another once", () => {
    const points = Array.from({ length: 10_000 }, (_, index) => [index % 2, index % 2])
    const { html } = figure({ caption: "", series: [{ mark: "dots", tone: "main", points }] }, "en")
    expect(html.match(/<circle/g)).toHaveLength(2)
  })
})
