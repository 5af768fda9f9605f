/** Every language has words for everything that the tool definitions name. */
import { readdirSync, readFileSync } from "node:fs"
import { describe, expect, it, vi } from "vitest"
import { messages, notesIn } from "../../src/errors/index.js"
import { listedArguments } from "../../src/reference/arguments.js"
import { explainError, explainNote, showResult, showUnits, showValue } from "../../src/reference/languages/index.js"
import { knownChoice, knownDetail, knownLabel } from "../../src/reference/languages/names.js"
import { vocabularies } from "../../src/reference/languages/words/index.js"
import { calculators } from "../../src/tools/catalogue.js"
import { locales } from "../../src/tools/Tool.js"
import { call } from "../support/call.js"
import { sent } from "./forms.js"

const keysIn = (value) => {
  if (Array.isArray(value)) return value.flatMap(keysIn)
  return Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, part]) => [key, ...keysIn(part)])
}

const entriesIn = (value, path = "") =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, part]) => entriesIn(part, `${path}/${key}`))
    : [[path, value]]

describe.each(locales)("%s", (locale) => {
  it("names every argument, option and example's detail", async () => {
    const missing = new Set()
    for (const tool of calculators.values()) {
      for (const { name, enum: options = [] } of listedArguments(tool)) {
        if (!knownLabel(tool.name, name, locale)) missing.add(`labels: ${tool.name}.${name}`)
        for (const option of options)
          if (!knownChoice(tool.name, name, option, locale)) missing.add(`choices: ${tool.name}.${option}`)
      }
      for (const { args } of tool.guide.examples) {
        for (const key of keysIn((await call(tool.name, args)).details))
          if (!knownDetail(tool.name, key, locale)) missing.add(`details: ${tool.name}.${key}`)
      }
    }
    expect([...missing]).toEqual([])
  })

  it("has the entries and hints that English has, and fills only places that exist", () => {
    const [own, english] = [locale, "en"].map(
      (one) => new Map(entriesIn({ ...vocabularies[one], units: {}, sentences: {} })),
    )
    if (locale !== "en") expect(Object.keys(vocabularies[locale].units)).toEqual(Object.keys(vocabularies.de.units))
    expect([...own.keys()].sort()).toEqual([...english.keys()].sort())
    const keys = Object.keys(vocabularies[locale].sentences)
    const needed = Object.keys(messages).filter(
      (key) => locale !== "en" || typeof messages[key] !== "string" || keys.includes(key),
    )
    expect(keys.sort()).toEqual(needed.sort())
    for (const [key, sentence] of Object.entries(vocabularies[locale].sentences)) {
      const values = typeof messages[key] === "string" ? 0 : messages[key].length
      for (const [slot, place] of sentence.matchAll(
        /\{(?:(\d)(?::(?:field|code|number|sentence|unit|options|english))?\})?/g,
      ))
        expect(Number(place), `${key}: ${slot}`).toBeLessThan(values)
    }
  })

  it("has no words for a calculator that does not exist", () => {
    const { labels, details } = vocabularies[locale]
    const owners = Object.keys({ ...labels, ...details }).flatMap((key) => (key.includes(".") ? key.split(".")[0] : []))
    expect(owners.filter((name) => !calculators.has(name))).toEqual([])
  })

  it.each([
    ["loan_payment", { principal: "1000", annual_rate_percent: "5" }],
    ["loan_payment", { principal: "", annual_rate_percent: "5", years: "1" }],
    ["loan_payment", { principal: "-5", annual_rate_percent: "5", years: "1" }],
    ["loan_payment", { principal: "qqq", annual_rate_percent: "5", years: "1" }],
    ["basic_calculate", { expression: "1 / 0" }],
    ["basic_calculate", { expression: "(1 + 2" }],
    ["basic_calculate", { expression: "1 +" }],
    ["calculate", { sheet: "a = 1\nqqq * 2" }],
    ["calculate", { sheet: "1 m + 1 kg" }],
    ["convert_units", { value: "1", from: "kg", to: "m" }],
    ["convert_units", { value: "1", from: "qqq", to: "m" }],
    ["date_info", { date: "2025-02-31" }],
    ["date_info", { date: "soon" }],
    ["unix_timestamp", { time: "2024-03-10 25:00" }],
    ["triangle", { a: "-1", b: "2", c: "2" }],
    ["loan_payment", { principal: "3.50.000", annual_rate_percent: "5", years: "1" }],
    ["date_add", { date: "2025-02-01", duration: "qqq" }],
    ["describe", { values: "1\n2\n3z\n4" }],
    ["regression", { x: "1; 2; 3", y: "1; 2" }],
    ["timezone_convert", { time: "2025-02-01 10:00", from: "Qqq", to: "UTC" }],
  ])("says in words what is wrong with %s of %j", async (name, fields) => {
    const { error } = await sent(locale, name, fields)
    const [{ text, lang }] = explainError(calculators.get(name), error, locale).sentences
    expect(lang).toBe(locale)
    expect(text).not.toMatch(/[a-z]_[a-z]/)
    // This advice stands in where a message has no translation.
    expect(text, error.message).not.toBe(vocabularies[locale].errors[error.type][1])
  })
})

it("raises every message that has a key", () => {
  const root = new URL("../../src/", import.meta.url)
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith(".ts"))
  const source = files.map((file) => readFileSync(new URL(file, root), "utf8")).join("\n")
  expect(Object.keys(messages).filter((key) => !source.includes(`"${key}"`))).toEqual([])
})

it.each([
  ["basic_calculate", { expression: "(2 + 3" }, "`(2 + 3)`"],
  ["scientific_calculator", { expression: "sqrtt(4)" }, "`sqrt(4)`"],
  ["loan_payment", { principal: "qqq", annual_rate_percent: "5", years: "1" }, undefined],
])("an English page of %s adds only the advice that mends the text", async (name, fields, mended) => {
  const { error } = await sent("en", name, fields)
  const [, advice] = explainError(calculators.get(name), error, "en").sentences
  expect(advice?.text).toEqual(mended && expect.stringContaining(mended))
})

it("translates a message whatever its English says", async () => {
  const wording = vi.spyOn(messages, "notDefined").mockImplementation((name) => `Never heard of ${name}.`)
  const { error } = await sent("de", "calculate", { sheet: "laenge = 1\nlaegne * 2" })
  wording.mockRestore()
  expect(error.message).toBe("Never heard of laegne.")
  expect(explainError(calculators.get("calculate"), error, "de").sentences.map(({ text }) => text)).toEqual([
    "`laegne` ist nicht definiert. Geben Sie dem Namen in einer früheren Zeile einen Wert.",
    "Meinten Sie `laenge`?",
  ])
})

it.each([
  ["basic_calculate", { expression: "200 * 5%" }, "% wurde als Prozent gelesen"],
  ["bmi", { weight: "70", height: "175 cm" }, "Das Gewicht wurde in Kilogramm gelesen."],
  [
    "calculate",
    { sheet: "1\n2 gallon to L" },
    "Zeile 2: Gerechnet wurde mit: US-Gallone. Für eine andere Einheit schreiben Sie `imperial gallon` oder `dry gallon`.",
  ],
  ["check_math", { text: "1 + 1 = 2" }, "Eine unbestätigte Zahl ist eine Vorgabe"],
])("translates the note of %s on %j", async (name, fields, start) => {
  const [note] = notesIn((await sent("de", name, fields)).details)
  expect(explainNote(calculators.get(name), note, "de").text.slice(0, start.length)).toBe(start)
})

it("counts the wrong claims that a reply does not list", async () => {
  const text = Array.from({ length: 120 }, (_, n) => `${n + 10} + 7 = ${n + 20}`).join("\n\n")
  const answer = await sent("de", "check_math", { text })
  expect(answer.details.wrong).toHaveLength(100)
  expect(showResult(calculators.get("check_math"), { text }, answer, "de").text).toMatch(
    /^120 falsch, \d+ bestätigt, \d+ unbestätigt$/,
  )
})

it.each([
  ["de", "Nothing here.", "0 falsch, 0 bestätigt, 0 unbestätigt"],
  ["de", "Thursday, 25 December 2026", "1 falsch, 0 bestätigt, 1 unbestätigt"],
  ["zh", "Thursday, 25 December 2026\n\nMonday, 2026-03-09", "1 处有误，0 处已确认，2 处未确认"],
])("gives the checker's verdict in %s on %j", async (locale, text, verdict) => {
  const answer = await call("check_math", { text })
  expect(showResult(calculators.get("check_math"), { text }, answer, locale).text).toBe(verdict)
})

it.each([
  ["de", "1234567.5", "1.234.567,5"],
  ["de", "[1.5, 2000]", "[1,5; 2.000]"],
  ["zh", "[1.5, 2000]", "[1.5, 2000]"],
  ["de", "2025-03-14", "14. März 2025"],
  ["zh", "2025-03-14", "2025年3月14日"],
  ["de", "0.666666666666666", "0,6666666667"],
  ["de", "1 year 1001 days", "1 Jahr 1.001 Tage"],
  ["zh", "26.2 mile", "26.2 英里"],
  ["de", "3 mile/h", "3 mile/h"],
  ["de", '"1.5 days"', '"1.5 days"'],
])("shows in %s the value %s as %s", (locale, value, shown) => {
  expect(showUnits(showValue(value, locale, 10).text, locale)).toBe(shown)
})
