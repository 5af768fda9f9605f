import { describe, expect, test } from "vitest"
import { families, findFunction, functionNames } from "../../src/functions/registry.js"
import { call } from "../support/call.js"
import { sheets } from "./support.js"

const examples = Object.values(import.meta.glob("./examples/*.ts", { eager: true, import: "default" })).flat()
const entries = [...new Set(Array.from(functionNames(), findFunction))]

describe("known answers", () => sheets(examples))

test("every function has a known answer", () => {
  const called = examples.flatMap(([sheet]) =>
    Array.from(sheet.matchAll(/([\w.]+)\(/g), ([, name]) => findFunction(name)),
  )
  expect(entries.filter((entry) => !called.includes(entry)).map(({ name }) => name)).toEqual([])
})

test("no two functions share a spelling", () => {
  const spellings = Object.values(families).flatMap((family) =>
    Object.entries(family).flatMap(([name, { aliases }]) => [name, ...aliases]),
  )
  expect(spellings.filter((spelling, place) => spellings.indexOf(spelling) < place)).toEqual([])
})

// prettier-ignore
const awkward = ["0", "-1", "0.5", "3", "1e30", "2 m", "20 degC", "$5", "1 + 2i", "true", '"a"', "[]", "[1]", "[2, 2]", "[[1, 2], [3]]", "2026-02-28"]

test.each(entries.map((entry) => [entry.name, entry]))(
  "%s gives a result or a placed error for anything",
  async (name, { fewest, most }) => {
    const calls = [fewest, Math.min(most, fewest + 2)].flatMap((count) =>
      awkward.flatMap((odd, place) => [
        Array(count).fill(odd),
        Array.from({ length: count }, (_, i) => (i === place % count ? odd : "2")),
      ]),
    )
    const faults = []
    for (const sheet of new Set(calls.map((args) => `${name}(${args.join(", ")})`))) {
      const { success, result, error } = await call("calculate", { sheet })
      const isSound = success
        ? !/NaN|Infinity|undefined/.test(result)
        : error.type !== "InternalError" && error.position?.end <= sheet.length
      if (!isSound) faults.push({ sheet, result, error })
    }
    expect(faults).toEqual([])
  },
)
