import { describe, expect, test } from "vitest"
import { charging, Ledger } from "../../src/budget/index.js"
import { print, Rational } from "../../src/numeric/index.js"
import {
  describeDimension,
  Dimension,
  findUnit,
  Measure,
  powerOf,
  productOf,
  unitNamed,
  unitSpellings,
} from "../../src/units/index.js"
import { nameOf } from "../../src/units/names.js"
import { EVERYDAY, USUAL_PREFIXES } from "../../src/units/table/common.js"
import { groups } from "../../src/units/table/index.js"

describe("Dimension", () => {
  const [kg, m, s, usd] = ["kg", "m", "s", "USD"].map((base) => Dimension.of(base))
  const energy = m.div(s).pow(2).mul(kg)

  test.each([
    [energy, "kg*m^2/s^2"],
    [usd.div(energy), "s^2*USD/(kg*m^2)"],
    [usd.mul(Dimension.of("EUR")), "EUR*USD"],
    [energy.pow(Rational.HALF), "kg^(1/2)*m/s"],
    [energy.without("kg").without("A"), "m^2/s^2"],
    [energy.div(energy), "1"],
    [energy.pow(0), "1"],
  ])("%s is written %s", (dimension, text) => expect(dimension.toString()).toBe(text))

  test("compares by its powers", () => {
    expect(energy.pow(Rational.of(1, 3)).pow(3).equals(energy)).toBe(true)
    expect([energy.equals(energy.mul(m)), m.equals(s), m.equals(Dimension.NONE)]).toEqual([false, false, false])
    expect([energy.powerOf("s"), energy.powerOf("A")].map(String)).toEqual(["-2", "0"])
  })

  test("has a name where there is one", () => expect([m, usd].map(describeDimension)).toEqual(["length", undefined]))
})

// GNU units.
test.each([
  ["fl oz", 2.95735295625e-5, "m^3"],
  ["sq ft", 0.09290304, "m^2"],
  ["square feet", 0.09290304, "m^2"],
  ["cu in", 1.6387064e-5, "m^3"],
  ["cubic meters", 1, "m^3"],
  ["µA", 1e-6, "A"],
  ["mAh", 3.6, "s*A"],
  ["hours", 3600, "s"],
  ["rpm", 0.10471975511966, "rad/s"],
  ["TiB", 8796093022208, "bit"],
  ["kvar", 1000, "kg*m^2/s^3"],
  ["klf", 14593.9029372064, "kg/s^2"],
  ["mEq", 0.001, "Eq"],
  ["PFLOPS", 1e15, "FLOP/s"],
  ["TFLOPs", 1e12, "FLOP"],
])("%s is %d %s", (spelling, size, dimension) => {
  const unit = findUnit(spelling)
  expect([Number(print(unit.size, 15)), unit.dimension.toString(), unit.common]).toEqual([size, dimension, true])
})

test.each(["dT", "dS", "Ym", "span", "mu", "u", "f"])("%s is a unit, but not a common one", (spelling) =>
  expect(findUnit(spelling).common).toBe(false),
)

test.each(["x", "pi", "cut", "sq kg", "km/h", "constructor", "", "m".repeat(99)])("%j is no unit", (spelling) =>
  expect(findUnit(spelling)).toBeUndefined(),
)

test("temperatures say where their zero is", () => {
  const zeros = ["°C", "degF", "millicelsius", "K", "°R", "delta degC"].map((name) => findUnit(name).absoluteZero)
  expect(zeros.map((zero) => zero && print(zero))).toEqual([
    "-273.15",
    "-459.67",
    "-273150",
    undefined,
    undefined,
    undefined,
  ])
  expect([findUnit("delta degC").difference, findUnit("K").difference]).toEqual([true, undefined])
})

test("a look-up costs the same the first time, and survives a call that runs out of work", () => {
  const cost = (spelling) => {
    const ledger = new Ledger(1e9)
    charging(ledger, () => unitNamed(spelling))
    return 1e9 - ledger.work
  }
  expect(cost("stathenry")).toBe(cost("stathenry"))
  expect(() => charging(new Ledger(1), () => unitNamed("furlong"))).toThrow()
  expect(print(findUnit("furlong").size)).toBe("201.168")
})

test.each([
  ["cubit", "fortnight", "month"],
  ["gon", "sextant", "ton"],
])("work on %s, %s and %s costs and notes the same in a later call", (...symbols) => {
  const work = () => {
    const ledger = new Ledger(1e9)
    const size = charging(ledger, () => {
      const [a, b, c] = symbols.map((symbol) =>
        Measure.written([{ symbol, unit: unitNamed(symbol), power: Rational.ONE }]),
      )
      const { measure } = productOf(productOf(a, b, -1).measure, productOf(c, Measure.of("kg"), -1).measure, 1)
      return print(powerOf(measure, Rational.from(2)).measure.size)
    })
    return { size, spent: 1e9 - ledger.work, notes: ledger.notes }
  }
  const first = work()
  expect(first.notes).toHaveLength(1)
  expect(work()).toEqual(first)
})

test("the lists of common units name only units of the table", () => {
  const names = new Set(groups.flatMap(({ rows }) => rows.map(nameOf)))
  expect([...EVERYDAY, ...USUAL_PREFIXES.keys()].filter((name) => !names.has(name))).toEqual([])
})

test("only usual prefixes are offered", () => {
  const spellings = unitSpellings()
  expect(["kWh", "kilometer", "dT"].map((spelling) => spellings.includes(spelling))).toEqual([true, true, false])
})
