import fc from "fast-check"
import { expect, test } from "vitest"
import { call } from "../support/call.js"
import { fuzzing } from "../support/fuzzing.js"

const run = (sheet) => call("calculate", { sheet })
const outcome = ({ result, details, error }) => error?.type ?? `${result} ${details.unit ?? ""}`

const amount = fc.integer({ min: 1, max: 9_999 }).map((n) => String(n / 100))

/** An expression over the first `count` names, which are written `<0>`, `<1>` and so on. */
const expression = (count, literal, calls) =>
  fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 3 },
      count === 0
        ? literal
        : fc.oneof(
            literal,
            fc.nat(count - 1).map((index) => `<${index}>`),
          ),
      fc
        .tuple(tie("any"), fc.constantFrom(" + ", " - ", " * ", " / ", "*", "/"), tie("any"))
        .map((parts) => parts.join("")),
      fc.tuple(fc.constantFrom(...calls), tie("any")).map(([name, inner]) => `${name}(${inner})`),
      tie("any").map((inner) => `(${inner})^2`),
    ),
  })).any

const lines = (literal, calls) => fc.tuple(...[0, 1, 2, 3].map((count) => expression(count, literal, calls)))

const named = (parts, names) =>
  parts.map((part, index) => `${names[index]} = ${part.replace(/<(\d)>/g, (_, n) => names[n])}`).join("\n")

const SAFE = ["first", "second_", "third", "fourth"]

test("a sheet equals the one expression made by substituting its names", () =>
  fc.assert(
    fc.asyncProperty(lines(amount, ["", "abs", "atan", "sin", "cbrt"]), async (parts) => {
      const whole = await run(named(parts, SAFE))
      fc.pre(whole.success)
      const inlined = (part) => part.replace(/<(\d)>/g, (_, n) => `(${inlined(parts[n])})`)
      const single = await run(inlined(parts[3]))
      // `a / 1/2` is refused as written, though its names are not.
      if (single.error?.type !== "AmbiguousInput") expect(outcome(single)).toBe(outcome(whole))
    }),
    fuzzing(200),
  ))

// The factors are from NIST SP 811.
const RESTATED = {
  m: ["(# / 0.3048) ft", "(# * 100) cm", "(# / 1609.344) mi"],
  kg: ["(# / 0.45359237) lb", "(# * 1000) g"],
  s: ["(# / 60) min", "(# * 1000) ms"],
  "m/s": ["(# * 3.6) km/h", "(# / 0.44704) mph"],
  "m^3": ["(# * 1000) L", "(# / 0.003785411784) gal"],
  J: ["(# / 3600000) kWh", "(#) N*m"],
  W: ["(# / 1000) kW", "(#) J/s"],
}
const BASE = {
  m: [0, 1, 0],
  kg: [1, 0, 0],
  s: [0, 0, 1],
  "m/s": [0, 1, -1],
  "m^3": [0, 3, 0],
  J: [1, 2, -2],
  W: [1, 2, -3],
}

test("restating the inputs in other units does not change the answer", () => {
  const input = fc.tuple(
    amount,
    amount,
    fc.constantFrom(...Object.keys(RESTATED)),
    fc.nat(5),
    fc.constantFrom(1, -1, 2, 0.5),
  )
  return fc.assert(
    fc.asyncProperty(fc.array(input, { minLength: 1, maxLength: 5 }), async (inputs) => {
      const powers = [0, 1, 2].map((base) =>
        inputs.reduce((sum, [, , unit, , power]) => sum + BASE[unit][base] * power, 0),
      )
      const target = ["kg", "m", "s"].map((base, i) => `${base}^${powers[i]}`).join("*")
      const sheet = (write) => {
        const factors = inputs.map(([a, b, unit, pick, power]) => {
          const sum = `(${write(a, unit, pick)} + ${write(b, unit, pick + 1)})`
          return power === 1 ? ` * ${sum}` : power === -1 ? ` / ${sum}` : ` * ${sum}^${power}`
        })
        return `1${factors.join("")} to ${target}`
      }
      const plain = await run(sheet((value, unit) => `${value} ${unit}`))
      const restated = await run(
        sheet((value, unit, pick) => RESTATED[unit][pick % RESTATED[unit].length].replace("#", value)),
      )
      expect([plain.success, outcome(restated)]).toEqual([true, outcome(plain)])
    }),
    fuzzing(200),
  )
})

test("renaming variables, even to units, gives the same answer or an AmbiguousInput", () => {
  const unit = fc.constantFrom("", "", " m", " s", " kg", " m/s", " N/m", " h", " g", "k", " J/(g*K)")
  const literal = fc.tuple(amount, unit).map((parts) => parts.join(""))
  const names = fc.uniqueArray(fc.constantFrom(..."m s g h t k K N J L V A e i kg km min dT mol days".split(" ")), {
    minLength: 4,
    maxLength: 4,
  })
  return fc.assert(
    fc.asyncProperty(lines(literal, ["", "abs"]), names, async (parts, others) => {
      // A customary compound is the unit, so `2 m/s` with no spaces is left out of the claim.
      const spaced = parts.map((part) => part.replace(/(?<=[a-zK)])([*/])(?=\(*<)/g, " $1 "))
      const [safe, renamed] = [await run(named(spaced, SAFE)), await run(named(spaced, others))]
      fc.pre(safe.success)
      if (renamed.error?.type !== "AmbiguousInput") expect(outcome(renamed)).toBe(outcome(safe))
    }),
    fuzzing(200),
  )
})
