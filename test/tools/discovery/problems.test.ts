import * as Effect from "effect/Effect"
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { calculators, search } from "../../../src/tools/catalogue.js"
import { exampleSheets } from "../../../src/tools/discovery/sheets/index.js"
import { questions, topics } from "../../../src/tools/discovery/uses/index.js"
import { locales } from "../../../src/tools/Tool.js"
import { answer } from "../../support/call.js"

/** The problems of a file whose first match is not one that is wanted. */
const missesIn = async (file) => {
  const misses = []
  for (const line of readFileSync(new URL(file, import.meta.url), "utf8").match(/^[^#\n].*/gm)) {
    const [query, wanted] = line.split("\t")
    const [first] = (await answer("find_calculator", { query })).details.matches
    if (!wanted.split(" ").includes(first?.name ?? "-")) misses.push(line)
  }
  return misses
}

test.each([
  ["problems.tsv", 15],
  ["unseen.tsv", 17],
  ["sentences-a.tsv", 8],
  ["sentences-b.tsv", 8],
])("all of %s but %i lead with the right calculator", async (file, most) => {
  const misses = await missesIn(file)
  expect(misses.length, misses.join("\n")).toBeLessThanOrEqual(most)
})

test.each(locales)("every calculator has topics in %s, and is found first by its title there", async (locale) => {
  expect(Object.keys(topics[locale]).sort()).toEqual([...calculators.keys()].sort())
  expect(Object.keys(questions[locale]).filter((name) => !calculators.has(name))).toEqual([])
  const misses = []
  for (const { name, guide } of calculators.values()) {
    const [first] = await Effect.runPromise(search(guide.title[locale]))
    if (first?.tool.name !== name) misses.push([guide.title[locale], first?.tool.name])
  }
  expect(misses).toEqual([])
})

// Model-labelled.
test.each([
  ["Hypothekenrechner", "loan_payment"],
  ["Umrechner", "convert_units"],
  ["Zeitzone", "timezone_convert"],
  ["平均值", "describe"],
  ["一件衣服原价300元打七折是多少", "discount"],
  ["stats", "describe"],
  ["write a poem about autumn", undefined],
])("%s leads with %s", async (query, name) => expect((await Effect.runPromise(search(query)))[0]?.tool.name).toBe(name))

test.each(exampleSheets)("the sheet about $about gives its result, and each keyword finds it", async (example) => {
  expect((await answer("calculate", { sheet: example.sheet })).result).toBe(example.result)
  for (const keyword of example.about.split(/,\s+/))
    expect(
      (await Effect.runPromise(search(keyword))).map(({ tool }) => tool.name),
      keyword,
    ).toContain("calculate")
})

test.each([
  ["prorate rent", "eomonth"],
  ["ideal gas law", "const.R"],
  ["CUMIPMT", "CUMIPMT("],
])("%s gets calculate alone, with a sheet that has %s", async (query, part) => {
  const envelope = await answer("find_calculator", { query })
  const [{ example }] = envelope.details.matches
  expect([envelope.result, envelope.details.also]).toEqual(["calculate", []])
  expect(example.arguments.sheet).toContain(part)
  expect((await answer("calculate", example.arguments)).result).toBe(example.result)
  expect(JSON.stringify(envelope).length).toBeLessThan(1_200)
})
