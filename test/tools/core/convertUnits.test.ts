import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { along, findUnit, Measure, REAL_AMOUNTS, routeBetween } from "../../../src/units/index.js"
import { lookUp, nameOf } from "../../../src/units/names.js"
import { groups } from "../../../src/units/table/index.js"
import { doubtful, usual } from "../../../src/units/table/usual.js"
import { Rational, Real } from "../../../src/numeric/index.js"
import { convertUnits } from "../../../src/tools/core/convertUnits.js"
import { answer, call, refuses } from "../../support/call.js"

const rows = groups.flatMap((group) => group.rows).filter((row) => nameOf(row) !== "pi")
const spellingsOf = ([names, symbols]) =>
  [...names.split(", "), ...symbols.split(" ").map((symbol) => symbol.replace("-", ""))].filter(Boolean)

describe("the table", () => {
  test("has at least 400 units of different sizes", () => {
    const units = rows.map((row) => findUnit(nameOf(row)))
    expect(new Set(units.map(({ size, dimension }) => `${size.rational} ${dimension}`)).size).toBeGreaterThanOrEqual(
      400,
    )
  })

  test("gives every spelling to one unit only", () => {
    const lost = (row, name) => spellingsOf(row).filter((spelling) => lookUp(spelling).name !== name)
    expect(rows.flatMap((row) => lost(row, nameOf(row)))).toEqual([])
    expect([...usual, ...doubtful].flatMap((row) => lost(row, row[2]))).toEqual([])
  })

  test("has no definition that rests on an assumption or a measurement", () => {
    const words = rows.flatMap(([, , definition]) => definition.split(/[ /()^]/).filter((word) => /^\D/.test(word)))
    const units = words.filter((word) => word !== "pi").map((word) => findUnit(word.replaceAll("_", " ")))
    expect(units.filter(({ assumed, meanings, measured }) => assumed ?? meanings ?? measured)).toEqual([])
    expect(findUnit("gallon").assumed.text).toContain("US gallon")
  })

  test("has no spelling that the grammar cannot read", async () => {
    const unread = []
    for (const row of rows) {
      for (const from of spellingsOf(row).filter((spelling) => !"′″".includes(spelling))) {
        const { result, error } = await call("convert_units", { value: "7", from, to: nameOf(row) })
        if (result !== "7") unread.push([from, result ?? error.message])
      }
    }
    expect(unread).toEqual([])
  })
})

/** A sheet gives the same number and notes for the same text, unless that text could mean something else there. */
const expectSameInSheet = async (value, from, to, { result, details }) => {
  const sheet = `${value}${from === undefined ? "" : ` ${from}`} to ${to}`
  const reply = await call("calculate", { sheet, precision: 34 })
  if (UNCLEAR_IN_SHEETS.has(from ?? value)) return expect(reply.error?.type, sheet).toMatch(/^(Ambig|Syntax)/)
  const notes = (reply.details?.notes ?? []).map((sentence) => sentence.replace(/^Line 1: /, ""))
  expect([reply.error ?? Rational.decimal(reply.result).toString(), notes.toSorted()], sheet).toEqual([
    Rational.decimal(result).toString(),
    (details.notes ?? []).toSorted(),
  ])
}

const UNCLEAR_IN_SHEETS = new Set(["-5 feet and 6 inches", "12 ft by 10 ft 6 in", "J/kg·K"])

// The expected values are those of GNU units, or follow at sight from a definition.
test.each([
  ["1", "sq ft", "in²", "144"],
  ["1", "sqft", "square inches", "144"],
  ["1", "cu. yd.", "feet cubed", "27"],
  ["1", "m3", "Litres", "1000"],
  ["1", "kg m s-2", "N", "1"],
  ["1", "kg·m·s⁻²", "newtons", "1"],
  ["1", "feet per second squared", "m/s**2", "0.3048"],
  ["1", "kilowatt-hours", "MJ", "3.6"],
  ["60", "per minute", "Hz", "1"],
  ["1", "µm", "um", "1"],
  ["1", "k\u2126", "ohms", "1000"],
  ["1", "ｋｍ／ｈ", "m/h", "1000"],
  ["1", "gallon (UK)", "L", "4.54609"],
  ["1", "U.S. gallons", "cubic inches", "231"],
  ["1", "mebibytes", "KiB", "1024"],
  ["8", "Kbps", "kB/s", "1"],
  ["1", "cmH₂O", "Pa", "98.0665"],
  ["3", "亩", "平方米", "2000"],
  ["36", "公里每小时", "m/s", "10"],
  ["1", "pi rad", "degrees", "180"],
  ["1", "degree", "arcsec", "3600"],
  ["-40", "degrees Celsius", "℉", "-40"],
  ["-459.67", "°F", "K", "0"],
  ["80", "Réaumur", "deg C", "100"],
  ["0", "degC", "mK", "273150"],
  ["10", "delta_degC", "delta_degF", "18"],
  ["1", "F", "uF", "1000000"],
  ["3600", "C", "Ah", "1"],
  ["1", "m^100", "m^100", "1"],
  ["1", "km^100", "m^100", "1e+300"],
  ["1", "J/kg·K", "J/(kg*K)", "1"],
  ["1", "ft-lb", "J", "1.3558179483314004"],
  ["1025", "kg m-3", "g/mL", "1.025"],
  ["8.314", "J mol-1 K-1", "J/(kmol*K)", "8314"],
  ["1", "W/m2K", "W/(cm^2*K)", "0.0001"],
  ["9.81", "m/s2", "cm/s^2", "981"],
  ["1", "in4", "cm^4", "41.62314256"],
  ["2", "inverse seconds", "Hz", "2"],
  ["1", "light-year", "km", "9460730472580.8"],
  ["5", "per cent", "ppm", "50000"],
  ["100", "Hz^0.5", "MHz^0.5", "0.1"],
  ["1", "in Hg", "mm Hg", "25.4"],
  ["1h 30m", undefined, "min", "90"],
  ["1h30m15s", undefined, "s", "5415"],
  ["12°30'36\"", undefined, "deg", "12.51"],
  ["12 deg 30 min", undefined, "deg", "12.5"],
  ["5 ft. 6 in.", undefined, "in", "66"],
  ["1-1/2 in", undefined, "mm", "38.1"],
  ["100 mi/1 h 15 min", undefined, "mph", "80"],
  ["50 L / 5 L/100km", undefined, "km", "1000"],
  ["1", "sq.ft.", "in^2", "144"],
  ["1", "Miles Per Hour", "km/h", "1.609344"],
  ["5ft11in", undefined, "in", "71"],
  ["-5 feet and 6 inches", undefined, "ft", "-5.5"],
  ["-5 ft + 6 in", undefined, "ft", "-4.5"],
  ["1½ km", undefined, "m", "1500"],
  ["1,000 m2", undefined, "ha", "0.1"],
  ["3斤2两", undefined, "g", "1600"],
  ["8 L per 100 km", undefined, "mL/km", "80"],
  ["100°C", undefined, "°F", "212"],
  ["45000 millicelsius", undefined, "°F", "113"],
  ["1", "°C", "millicelsius", "1000"],
  ["20", "Grad Celsius", "Grad Fahrenheit", "68"],
  ["1-1/2", "in", "mm", "38.1"],
  ["11ft6-7/8in", undefined, "in", "138.875"],
  ["5 ft 6 in * 2", undefined, "in", "132"],
  ["5 ft 6 in/2", undefined, "in", "33"],
  ["2 * (5 ft + 6 in)", undefined, "in", "132"],
  ["5 ft + 6 in * 2", undefined, "in", "72"],
  ["12 ft by 10 ft 6 in", undefined, "sq ft", "126"],
  ["2 ft * 1 1/2 ft", undefined, "sq ft", "3"],
  ["3 * 8 g * 2", undefined, "g", "48"],
  ["90 mi / 1 h 30 min", undefined, "mph", "60"],
  ["100 km / 50 km/h", undefined, "h", "2"],
  ["100 mi / 2 / 5 h", undefined, "mph", "10"],
  ["48 m / 2 s / dozen", undefined, "m/s", "2"],
  ["48 m / 2 / dozen", undefined, "m", "2"],
  ["60 per minute", undefined, "Hz", "1"],
  ["5 min 30 s/km", undefined, "s/km", "330"],
  ["500 mg / 1,000 mL", undefined, "mg/mL", "0.5"],
  ["66 kDa", undefined, "Da", "66000"],
  ["1 teraflops", undefined, "GFLOP/s", "1000"],
  ["40 mEq / (2 mEq/mmol)", undefined, "mmol", "20"],
])("%s (%s) in %s is %s", async (value, from, to, expected) => {
  const { result, details } = await answer("convert_units", { value, from, to })
  expect([Rational.decimal(result).toString(), details.exact]).toEqual([Rational.decimal(expected).toString(), true])
  expect(details.notes).toBeUndefined()
  await expectSameInSheet(value, from, to, { result, details })
})

test.each([
  ["1", "ton", "lb", "2000", "US ton"],
  ["1", "KB", "B", "1000", "KiB"],
  ["1", "month", "days", "30.4375", "365.25"],
  ["1", "kcal", "J", "4184", "thermochemical"],
  ["100", "c", "f", "212", "degC"],
  ["1", "C/s", "F/s", "1.8", "difference"],
  ["1", "lb*ft", "J", "1.3558179483314004", "lbf"],
  ["30", "lb/in^2", "psi", "30", "lbf"],
  ["5'11\"", undefined, "in", "71", "feet and inches"],
  ["5’-11”", undefined, "in", "71", "feet and inches"],
  ["2 x 5'6\"", undefined, "in", "132", "feet and inches"],
  ["98.6 F", undefined, "C", "37", "degF"],
  ["5 L/100km", undefined, "km/L", "20", "reciprocal"],
  ["3000", "rpm", "Hz", "50", "revolution"],
  ["1", "Hz", "deg/s", "360", "revolution"],
  ["2", "N*m*rad/s", "W", "2", "radian"],
  ["1", "Gy", "Sv", "1", "weighting"],
  ["5", "L/100km", "km/L", "20", "reciprocal"],
  ["20", "kWh/100 km", "km/kWh", "5", "reciprocal"],
  ["4.18", "J/g°C", "J/(kg*K)", "4180", "difference"],
  ["1", "W/mK", "W/(cm*K)", "0.01", "meterkelvin"],
  ["5", "dam", "m", "50", "seldom"],
  ["2", "Gi", "MiB", "2048", "Kubernetes"],
  ["150", "pcf", "lb/ft^3", "150", "mass pcf"],
])("%s (%s) in %s is %s, with a note", async (value, from, to, result, remark) => {
  const envelope = await answer("convert_units", { value, from, to })
  expect(envelope).toMatchObject({ result, details: { exact: true } })
  expect(envelope.details.notes.join()).toContain(remark)
  await expectSameInSheet(value, from, to, envelope)
})

test("the details show how the units were read", async () => {
  const { details } = await answer("convert_units", { value: "2", from: "Mb/s", to: "kB/min" })
  expect(details).toEqual({ exact: true, from: "megabit/second", to: "kilobyte/minute", factor: "7500" })
})

test.each([
  ["m/secnod", "m/s", "UnknownUnit", [2, 8], "`m/second`"],
  ["KM", "m", "UnknownUnit", [0, 2], "`km`"],
  ["imperial galon", "L", "UnknownUnit", [0, 14], "imperial gallon"],
  ["constructor", "m", "UnknownUnit", [0, 11], "not a known unit"],
  ["US dollars", "EUR", "UnknownUnit", [0, 10], "no live rates"],
  ["Grad", "rad", "UnknownUnit", [0, 4], "gon"],
  ["J/kgK", "J/(g*K)", "UnknownUnit", [2, 5], "`J/(kg*K)`"],
  ["inhces", "m", "UnknownUnit", [0, 6], "`inches`"],
  ["mol * (8.314 J/(mol*K)) * (25 °C)", "J", "AmbiguousInput", [0, 33], "Δ°C"],
  ["°F * J/K", "J", "AmbiguousInput", [0, 8], "Δ°F"],
  ["dBm", "W", "UnknownUnit", [0, 3], "Decibels"],
  ["millibytes", "B", "UnknownUnit", [0, 10], "not a known unit"],
  ["Kim", "m", "UnknownUnit", [0, 3], "not a known unit"],
  ["gb/s", "MB/s", "AmbiguousInput", [0, 2], "For bytes, write `GB/s`. For bits, write `Gb/s`"],
  ["BTU/lb*degF", "J/(kg*K)", "AmbiguousInput", [7, 11], "`BTU/(lb*degF)`"],
  ["calories", "kJ", "AmbiguousInput", [0, 8], "thermochemical calorie or food calorie"],
  ["ML", "L", "AmbiguousInput", [0, 2], "megaliter or milliliter"],
  ["gr", "oz", "AmbiguousInput", [0, 2], "grain or gram"],
  ["MT", "kg", "AmbiguousInput", [0, 2], "tonne or megatonne"],
  ["cwt", "kg", "AmbiguousInput", [0, 3], "long hundredweight"],
  ["′", "″", "AmbiguousInput", [0, 1], "arcmin"],
  ["rad/s", "1/s", "AmbiguousInput", [0, 5], "2π"],
  ["1/min", "rpm", "AmbiguousInput", [0, 5], "2π"],
  ["Hz/V", "rpm/V", "AmbiguousInput", [0, 4], "2π"],
  ["W/(m*K", "W/(cm*K)", "UnmatchedParen", [2, 3], ""],
  ["m)", "m", "UnmatchedParen", [1, 2], ""],
  ["m/", "m", "SyntaxError", [2, 2], ""],
  ["m+s", "m", "SyntaxError", [1, 2], ""],
  ["L/0km", "mpg", "SyntaxError", [2, 3], ""],
  ["km^999999999", "m", "LimitExceeded", undefined, "power"],
  ["m*".repeat(101), "m", "LimitExceeded", undefined, "200"],
])("from %s is refused", (from, to, type, at, mentions) =>
  refuses("convert_units", { value: "1", from, to }, { type, at, mentions, argument: "from" }),
)

test.each([
  ["oz", "mL", "mean fl oz"],
  ["N", "lb", "mean lbf"],
  ["cups", "g", "`cups * (1 g/mL)`"],
  ["g", "cups", "`g / (1 g/mL)`"],
  ["min/km", "km/h", "`1/(5 min/km)`"],
  ["acre", "mpg", "reciprocal"],
  ["degC", "delta_degF", "Δ°C"],
  ["Mi", "ft", "mean mi"],
  ["mm/rev", "mm", "angle"],
  ["cd", "lm", "angle"],
  ["deg", "%", "angle"],
  ["kg", "m", "(mass)"],
  ["gtt", "mL", "size of a drop"],
  ["IU", "mg", "potency"],
  ["mEq", "mmol", "valence"],
  ["kDa", "g/mol", "`kDa * (1 Avogadro constant)`"],
])("%s does not convert to %s", (from, to, mentions) =>
  refuses("convert_units", { value: "1", from, to }, { type: "IncompatibleUnits", at: [0, to.length], mentions }),
)

test.each([
  ["-0.001", "K", "degC", "DomainError", undefined],
  ["0", "mpg", "L/100km", "DivisionByZero", undefined],
  ["-1", "mpg", "L/100km", "DomainError", undefined],
  ["(5 ft", undefined, "m", "UnmatchedParen", [0, 1]],
  ["5 ft)", undefined, "m", "UnmatchedParen", [4, 5]],
  ["5 ft *", undefined, "m", "SyntaxError", [6, 6]],
  ["5' - 6\"", undefined, "m", "AmbiguousInput", [3, 4]],
  ["5 ft-6 in", undefined, "m", "AmbiguousInput", [4, 5]],
  ["2 ft * 1-1/2 ft", undefined, "ft^2", "AmbiguousInput", [8, 9]],
  ["sqrt(4) m", undefined, "m", "UnsupportedOperation", [0, 7]],
  ["x = 5 m", undefined, "m", "SyntaxError", [0, 7]],
  ["5 ft", "yd", "m", "UnknownName", [2, 4]],
  ["5", undefined, "m", "InvalidArgument", [0, 1]],
  ["5 ft 11", undefined, "m", "SyntaxError", [5, 7]],
  ["5 ft 11 inhces", undefined, "m", "SyntaxError", [8, 14]],
  ["1,5 m", undefined, "m", "AmbiguousInput", [0, 3]],
  ["tall", undefined, "m", "UnknownName", [0, 4]],
  ["1 m ".repeat(51), undefined, "m", "LimitExceeded", undefined],
])("the value %s is refused", (value, from, to, type, at) =>
  refuses("convert_units", { value, from, to }, { type, at, argument: "value" }),
)

test.each([
  ["25 °C * 2", "K", "AmbiguousInput", "value", [0, 9], "Δ°C"],
  ["10 °C / 5 min", "K/h", "AmbiguousInput", "value", [0, 13], "Δ°C"],
  ["350 K - 300 K", "°C", "AmbiguousInput", "value", [0, 13], "Δ°C"],
  // Worked out in coulombs, this is no reading.
  ["30 C - 20 C", "F", "IncompatibleUnits", "to", [0, 1], "degC"],
])("%s in %s may be a temperature or a change", (value, to, type, argument, at, mentions) =>
  refuses("convert_units", { value, to }, { type, at, argument, mentions }),
)

test("a comma may stand between the parts of a value", async () =>
  expect((await answer("convert_units", { value: "5 ft, 11 1/2 in", to: "in" })).result).toBe("71.5"))

test.each(["tablet", "token", "pill", "piece", "share", "core", "dose", "cut"])("%s is no slip for a unit", (from) =>
  refuses(
    "convert_units",
    { value: "1", from, to: "g" },
    { type: "UnknownUnit", at: [0, from.length], mentions: "full English name" },
  ),
)

test("a formula with variables is sent to calculate", () =>
  refuses(
    "convert_units",
    { value: "m*g*h", from: "J", to: "kJ" },
    { type: "UnknownName", at: [0, 1], mentions: "use calculate" },
  ))

test.each([
  ["167.64 cm", "ft in", undefined, "5 ft 6 in", true],
  ["-167.64 cm", "feet and inches", undefined, "-5 feet 6 inches", true],
  ["182.879 cm", "ft, in", 3, "6 ft 0 in", false],
  ["170 cm", "′ ″", 4, "5′ 6.929″", false],
  ["12.51 deg", "° ' \"", undefined, "12° 30' 36\"", true],
  ["1 rad", "deg min sec", 6, "57 deg 17 min 44.8062 sec", false],
  ["5000 s", "h:m:s", undefined, "1 h 23 m 20 s", true],
  ["3599.9999 s", "h min s", 4, "1 h 0 min 0 s", false],
])("%s in %s, to %s digits, is %s", async (value, to, precision, result, exact) =>
  expect(await answer("convert_units", { value, to, precision })).toMatchObject({ result, details: { exact } }),
)

test("a measured unit gives no exact result", async () => {
  const { result, details } = await answer("convert_units", { value: "1 Da", to: "kg" })
  expect([result, details.exact, details.notes.join()]).toEqual([
    "1.66053906892e-27",
    false,
    expect.stringContaining("CODATA"),
  ])
})

test("a conversion there and back is exact", () => {
  const measures = rows
    .map((row) => Measure.written([{ symbol: nameOf(row), unit: findUnit(nameOf(row)), power: Rational.ONE }]))
    .filter(({ lone }) => !lone.difference)
  const kinds = measures.map(({ lone }) => String(lone.dimension))
  const pairs = fc
    .nat(measures.length - 1)
    .chain((i) =>
      fc.tuple(fc.constant(measures[i]), fc.constantFrom(...measures.filter((_, j) => kinds[j] === kinds[i]))),
    )
  const positive = fc.bigInt(1n, 10n ** 20n)
  const property = fc.property(pairs, positive, positive, ([from, to], above, below) => {
    const value = Rational.of(above, below)
    const there = along(routeBetween(from, to, true), Real.from(value), REAL_AMOUNTS)
    expect(along(routeBetween(to, from, true), there, REAL_AMOUNTS).rational?.toString()).toBe(value.toString())
  })
  fc.assert(property, { seed: 1, numRuns: 2000 })
})

test("its descriptions stay short, since every conversation pays for them", () => {
  const { properties } = convertUnits.inputSchema()
  expect([convertUnits, ...Object.values(properties)].map((part) => part.description).join("").length).toBeLessThan(550)
})
