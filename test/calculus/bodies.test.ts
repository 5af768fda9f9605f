/** An expression means the same in a body as outside. A derivative of order 0 is the body's value at a point. */
import fc from "fast-check"
import { isDeepStrictEqual } from "node:util"
import { expect, test } from "vitest"
import { findFunction, functionNames } from "../../src/functions/registry.js"
import { call } from "../support/call.js"

const outcomeOf = async (sheet) => {
  const { result, details, error } = await call("calculate", { sheet, precision: 20 })
  if (error?.type === "InternalError") throw new Error(`${sheet}: ${error.message}`)
  return { error, value: error ? undefined : [{ true: "1", false: "0" }[result] ?? result, details.unit] }
}

/** A body may refuse what it has no rule for, or what a guard cannot check in it. */
const mayRefuse = ({ type, message, suggestion }) =>
  type === "AmbiguousInput" || /calculus function|a fixed, simple|\bin solve/i.test(message + suggestion)

const check = async (expression, point) => {
  const inBody = `derivative(${expression}, v_, ${point}, 0)`
  const inside = await outcomeOf(inBody)
  if (inside.error && mayRefuse(inside.error)) return false
  const outside = await outcomeOf(`v_ = ${point}\n${expression}`)
  // A body's value must be one real number.
  const expected = inside.error && !/^-?[\d.]+(e.\d+)?$/.test(outside.value?.[0]) ? undefined : outside.value
  if (!isDeepStrictEqual(inside.value, expected))
    expect.soft(inside.value, `${inBody}: ${(inside.error ?? outside.error)?.message}`).toEqual(expected)
  return inside.value !== undefined
}

const checked = new Map()

/** Checks an expression in v at a point, once however many tests come to it, and says whether both gave a value. */
const agrees = (expression, point) => {
  const key = `${expression} at ${point}`
  if (!checked.has(key)) checked.set(key, check(expression, point))
  return checked.get(key)
}

const PLAIN = ["0", "1", "2", "7", "-1", "-3", "0.5", "0.25", "-0.5", "2.5", "-2.5"]
const MARKED = [
  "5%",
  "150%",
  "3 m",
  "-20 cm",
  "$40",
  "30 deg",
  "2 rad",
  "20 °C",
  "5 Δ°C",
  "300 K",
  "60 rpm",
  "2 Hz",
  "2*pi",
]
const operands = fc.constantFrom(...PLAIN, ...MARKED)

const OPERATORS = ["+", "-", "*", "/", "^", "//", "mod", "<", "<=", "==", "!=", ">", ">=", "and", "or"]

test.each(OPERATORS)("the operator %s", async (operator) => {
  let values = 0
  // `and` and `or` give an operand outside a body, so they are tried as conditions.
  const joined = (a, b) => (/and|or/.test(operator) ? `if(${a} ${operator} ${b}, 1, 0)` : `(${a} ${operator} ${b})`)
  await fc.assert(
    fc.asyncProperty(operands, operands, fc.boolean(), async (point, other, isFirst) => {
      values += Number(await agrees(isFirst ? joined("v_", `(${other})`) : joined(`(${other})`, "v_"), point))
    }),
    { numRuns: 120, seed: 1 },
  )
  expect(values).toBeGreaterThan(10)
})

test.each([
  "-v_",
  "v_!",
  "v_%",
  "not v_",
  "$100 + v_/2",
  "if(v_ > 0, v_, 2*v_)",
  "abs(sqrt(v_) + 1)",
  "im(ln(v_))",
  "arg(v_^0.25)",
])("the expression %s", async (expression) => {
  let values = 0
  for (const point of [...PLAIN, ...MARKED]) values += Number(await agrees(expression, point))
  expect(values).toBeGreaterThan(0)
})

const examples = import.meta.glob("../worksheet/examples/*.ts", { eager: true, import: "default" })

/** Calls with plain numbers, for the functions whose known answers have none that could vary. */
const more = `hypot(3, -5); abs(-2.5); sign(-2.5); mod(-7.5, 2); round(-2.678, 2); ceil(-2.5); trunc(-2.5); min(3, -1, 2)
max(3, -1, 2); if(not(0), 2, 3); if(all([1, 2]), 2, 3); if(any([0, 2]), 2, 3); sum(cumsum([1, 2, 4])); sum(cumprod([3, 2, 4]))
re(2); im(2); conj(2); arg(-2); dot([1, 2], [3, 4]); sum(cross([1, 2, 3], [4, 5, 7])); norm([3, -5]); trace([[1, 2], [3, 4]])
det(matrix_power([[1, 2], [3, 4]], 2)); sum(mmult([[1, 2], [3, 4]], [5, 6])); det(transpose([[1, 2], [3, 4]])); forecast(4, [1, 5], [2, 3]); norm.dist(1, 0.5, 2, true)
norm.s.dist(-1.5, false); norm.cdf(1, 0.5, 2); norm.sf(1, 0.5, 2); norm.pdf(1, 0.5, 2); lognorm.dist(2, 0.5, 3, true)
expon.dist(2, 0.5, true); t.dist(-1.5, 4.5, false); t.cdf(-1.5, 1); t.cdf(1.5, 2); t.cdf(2.5, 9); t.dist.rt(1.5, 12)
chisq.dist(2.5, 3, false); chi2.cdf(2.5, 1); chi2.cdf(-1, 3); chi2.cdf(2.5, 2); chisq.dist.rt(2.5, 7); f.dist(1.5, 3, 8, false)
binom.dist(3, 10, 0.2, true); binom.pmf(3, 10, 0.2); binom.cdf(3, 10, 0.2); binom.sf(3, 10, 0.2); poisson.dist(3, 2.5, false)
poisson.pmf(3, 2.5); poisson.cdf(3, 2.5); poisson.sf(3, 2.5); pmt(0.05, 12, 1000); pv(0.05, 12, -100); fv(0.05, 12, -100)
nper(0.05, -100, 1000); npv(0.05, [10, 20]); xnpv(0.05, [-10, 20], [2026-01-01, 2026-07-01]); effect(0.05, 4); nominal(0.05, 4)
polyval([1, 2, 3], 2); integer(2); norm.inv(0.9, 1, 2); norm.s.inv(0.2); lognorm.inv(0.9, 1, 2); weibull.dist(3, 1.5, 2, false)
t.dist.2t(1.5, 7); tdist(1.5, 7, 1); stdev(1, 2, 4); stdev.p(1, 2, 4); var(1, 2, 4); var.p(1, 2, 4); devsq(1, 2, 4)
if(and(1, 2), 2, 3); if(or(0, 2), 2, 3)
geomean(1, 2, 4); harmean(1, 2, 4); covariance.s([1, 2], [3, 7]); covariance.p([1, 2], [3, 7])`

const sheets = [...Object.values(examples).flatMap((rows) => rows.map(([sheet]) => sheet)), ...more.split(/; |\n/)]
const entries = [...new Set(Array.from(functionNames(), findFunction))].filter(({ form }) => !form)

/** The sheets that are one call with no variable, and the functions that each of them uses. */
const plainCalls = sheets
  .filter((sheet) => /^[\w.]+\([^\n;=]*\)$/.test(sheet) && !/\bx\b/.test(sheet))
  .map((sheet) => [sheet, Array.from(sheet.matchAll(/([\w.]+)\(/g), ([, name]) => findFunction(name))])

/** The sheet with each of its first few plain arguments in turn as the variable, and that argument. */
const opened = (sheet) =>
  Array.from(sheet.matchAll(/(?<=[([]|, )-?\d+(\.\d+)?(?=[,)\]])/g), ({ 0: number, index }) => [
    `${sheet.slice(0, index)}v_${sheet.slice(index + number.length)}`,
    number,
  ]).slice(0, 4)

test.each(entries.map((entry) => [entry.name, entry]))("the function %s", async (_, entry) => {
  let values = 0
  const own = plainCalls.filter(([, used]) => used.includes(entry)).map(([sheet]) => sheet)
  for (const [expression, number] of own.slice(entry.traces ? -3 : -1).flatMap(opened))
    for (const point of entry.traces ? [number, "0", "1", "-1", "-2.5", "0.5", "2", "5%", "3 m", "30 deg"] : [number])
      values += Number(await agrees(expression, point))
  expect(values > 0 || !entry.traces, "a function that is marked for calculus is tried in it").toBe(true)
})
