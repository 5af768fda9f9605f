import { Effect } from "effect"
import { describe, expect, test } from "vitest"
import { calculators } from "../../src/tools/catalogue.js"
import { toolsOf } from "../../src/tools/toolsets.js"
import { calculatorToolsets } from "../../src/tools/Tool.js"
import { answer, call } from "../support/call.js"

const leaves = (value) => (typeof value === "object" && value !== null ? Object.values(value).flatMap(leaves) : [value])
const keys = (schema) => [...Object.keys(schema), ...(schema.items ? keys(schema.items) : [])]
const isTyped = ({ type, suggestion = "" }) => type !== "InternalError" && /\w/.test(suggestion)

/** The argument that a tool refuses before it calculates anything, if there is one. */
const refusedOnSight = (tool, sent) =>
  Effect.runPromise(
    Effect.match(tool.decode(sent), { onFailure: ({ argument }) => argument, onSuccess: () => undefined }),
  )

const awkward = {
  empty: ["", " ", []],
  zero: ["0", ["0"], ["0", "0", "0"]],
  negative: ["-1", "-0.5", "-100", ["-1", "-2", "-3"]],
  huge: ["1e15", "1e400", "1e99999", "1e-99999", "9".repeat(5000), 1e300, ["1e99999", "1", "1e-99999"]],
  "wrongly typed": [true, {}, { a: 1 }, [[]], [null], [{}], "abc", "constructor", "NaN", "\ud800", "<b>", 1.5],
}

describe.each([...calculators.values()].map((tool) => [tool.name, tool]))("%s", (name, tool) => {
  const { examples, title, summary, formula, conventions } = tool.guide

  test.each(examples)("example: $source", async ({ args, result, details = {} }) => {
    const envelope = await answer(name, args)
    expect(envelope).toMatchObject({ result, details, source_url: `reckoner://en/${name}` })
    // A place in the text is no calculated value.
    const calculated = JSON.parse(
      JSON.stringify(envelope.details, (key, value) => (key === "position" || key === "line" ? undefined : value)),
    )
    expect(leaves(calculated).filter((leaf) => typeof leaf === "number")).toEqual([])
    expect(JSON.stringify(envelope).length).toBeLessThan(8192)
  })

  test("has a whole page in three languages", () => {
    for (const text of [title, summary]) {
      expect(text.zh).toMatch(/\p{sc=Han}/u)
      expect(text.de).not.toBe("")
    }
    expect(summary.de).not.toBe(summary.en)
    expect([formula.length, conventions.length]).not.toContain(0)
  })

  test.each(Object.entries(awkward))("gives a result or a typed error for %s arguments", async (_, values) => {
    const faults = []
    for (const argument of Object.keys(tool.inputSchema().properties)) {
      for (const value of values) {
        for (const [place, { args }] of examples.entries()) {
          const sent = { ...args, [argument]: value }
          const { success, error, ...reply } = await call(name, sent)
          const echoes = (leaf) => JSON.stringify([args, value]).includes(leaf)
          const isBroken = (leaf) => /^-?(NaN|Infinity|undefined)$/.test(leaf) && !echoes(leaf)
          // IEEE 754 is the one place where Infinity is a right answer.
          const isSound = success ? name === "number_encoding" || !leaves(reply).some(isBroken) : isTyped(error)
          if (!isSound) faults.push({ args, [argument]: JSON.stringify(value).slice(0, 40), error, reply })
          // A value that its argument's Schema refuses never reaches the calculator, whatever the other arguments are.
          const mayBeAlike = place === 0 && examples.length > 2 && error?.argument === argument
          if (mayBeAlike && (await refusedOnSight(tool, sent)) === argument) break
        }
      }
    }
    expect(faults).toEqual([])
  })
})

test.each(toolsOf(calculatorToolsets).map((tool) => [tool.name, tool]))(
  "%s has a schema that every client accepts",
  (name, tool) => {
    const { properties } = tool.inputSchema()
    const allowed = ["type", "description", "enum", "items", "minimum", "maximum"]
    expect(name).toMatch(/^[a-z_]{1,30}$/)
    for (const property of Object.values(properties)) {
      expect(allowed).toEqual(expect.arrayContaining(keys(property)))
      expect(property.description).toMatch(/\w/)
      expect(property.type === "array").toBe("items" in property)
    }
  },
)
