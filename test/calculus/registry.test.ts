import { expect, test } from "vitest"
import { findFunction, functionNames } from "../../src/functions/registry.js"
import { call } from "../support/call.js"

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
nper(0.05, -100, 1000); npv(0.05, [10, 20]); xnpv(0.05, [-10, 20], [2026-01-01, 2026-07-01]); effect(0.05, 4); nominal(0.05, 4)`

const sheets = [...Object.values(examples).flatMap((rows) => rows.map(([sheet]) => sheet)), ...more.split(/; |\n/)]
const entries = [...new Set(Array.from(functionNames(), findFunction))].filter(({ form }) => !form)

const calls = (sheet, entry) =>
  Array.from(sheet.matchAll(/([\w.]+)\(/g)).some(([, name]) => findFunction(name) === entry)

/** The sheet with each of its first few plain arguments in turn as the variable. A derivative of order 0 is the value. */
const traced = (sheet) =>
  Array.from(
    sheet.matchAll(/(?<=[([]|, )-?\d+(\.\d+)?(?=[,)\]])/g),
    ({ 0: number, index }) =>
      `derivative(${sheet.slice(0, index)}v_${sheet.slice(index + number.length)}, v_, ${number}, 0)`,
  ).slice(0, 4)

const outcomeOf = (sheet) => call("calculate", { sheet, precision: 20 })

test.each(entries.map((entry) => [entry.name, entry]))(
  "%s has a rule that gives its own values, or says that it has none",
  async (_, entry) => {
    let agreements = 0
    for (const sheet of sheets
      .filter((one) => /^[\w.]+\([^\n;=]*\)$/.test(one) && !/\bx\b/.test(one) && calls(one, entry))
      .slice(-5)) {
      const { result: expected } = await outcomeOf(sheet)
      for (const variant of /^-?[\d.]+(e.\d+)?$/.test(expected) ? traced(sheet) : []) {
        const { result, error } = await outcomeOf(variant)
        if (error) expect(`${error.message} ${error.suggestion}`, variant).toMatch(/calculus function|no derivative/)
        else expect(result, variant).toBe(expected)
        agreements += error ? 0 : 1
      }
    }
    expect(agreements > 0 || !entry.traces, "a function that is marked for calculus is tried in it").toBe(true)
  },
)
