import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { Rational } from "../../../src/numeric/index.js"
import { answer, refuses, result } from "../../support/call.js"

/** mpmath's answers, from test/oracles/distributions.py. */
const grid = new Map()
for (const line of readFileSync(new URL("distributions.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")) {
  const [name, parameters, wanted, x, expected] = line.split("\t")
  const args = {
    name,
    function: wanted,
    x,
    ...Object.fromEntries(new URLSearchParams(parameters.replaceAll(" ", "&"))),
  }
  const key = `${name} ${parameters}`
  grid.set(key, [...(grid.get(key) ?? []), [args, expected]])
}

test.each([...grid])(
  "%s agrees with mpmath in all 34 digits",
  async (_, rows) => {
    for (const [args, expected] of rows) {
      const got = await result("distribution", { ...args, precision: 34 })
      expect(Rational.decimal(got).equals(Rational.decimal(expected)), `${JSON.stringify(args)}: ${got}`).toBe(true)
    }
  },
  30_000,
)

// From closed forms, and from mpmath.
test.each([
  [{ name: "Gaussian", function: "cdf", x: "130", mean: "100", sd: "15" }, "0.9772498680518207927997173628334666"],
  [{ name: "normal", function: "pdf", x: "100", mean: "100", sd: "15" }, "0.02659615202676217852932973732895879"],
  [{ name: "normal", function: "ppf", x: "50%", mean: "100", sd: "15" }, "100"],
  [{ name: "normal", function: "sf", x: "1000" }, "2.290646146545498410643109081138181e-217151"],
  [
    { name: "normal", function: "quantile", x: "0.975", precision: 60 },
    "1.95996398454005423552459443052055152795555007786954839847695",
  ],
  [{ name: "t", function: "pdf", x: "0", df: "1" }, "0.3183098861837906715377675267450287"],
  [{ name: "t", function: "cdf", x: "0", df: "3" }, "0.5"],
  [{ name: "t", function: "quantile", x: "0.75", df: "1" }, "1"],
  [{ name: "t", function: "sf", x: "2", df: "1e15" }, "0.02275013194817934217769892013672743"],
  [{ name: "chi2", function: "pdf", x: "0", df: "2" }, "0.5"],
  [{ name: "chi2", function: "pdf", x: "0", df: "3" }, "0"],
  [{ name: "chi2", function: "sf", x: "-1", df: "3" }, "1"],
  [{ name: "chi2", function: "quantile", x: "0", df: "3" }, "0"],
  [{ name: "f", function: "cdf", x: "3", df: "2", df2: "2" }, "0.75"],
  [{ name: "f", function: "cdf", x: "1", df1: "1e7", df2: "1e7" }, "0.5"],
  [{ name: "binomial", function: "pmf", x: "2.5", n: "5", p: "0.5" }, "0"],
  [{ name: "binomial", function: "pmf", x: "6", n: "5", p: "0.5" }, "0"],
  [{ name: "binomial", function: "cdf", x: "1.9", n: "2", p: "0.5" }, "0.75"],
  [{ name: "binomial", function: "quantile", x: "0.75", n: "2", p: "0.5" }, "1"],
  [{ name: "binomial", function: "quantile", x: "0.5", n: "100001", p: "0.5" }, "50000"],
  [{ name: "binomial", function: "quantile", x: "1", n: "9", p: "0.5" }, "9"],
  [{ name: "binomial", function: "pmf", x: "4", n: "4", p: "1" }, "1"],
  [{ name: "binomial", function: "cdf", x: "3", n: "4", p: "1" }, "0"],
  [{ name: "poisson", function: "quantile", x: "0.3", lambda: "0" }, "0"],
  [{ name: "poisson", function: "cdf", x: "0", mean: "1" }, "0.3678794411714423215955237701614609"],
])("%j", async (args, expected) => {
  expect(await result("distribution", args)).toBe(expected)
})

test("a tail that rounds to 1 is not called exact, and the other tail keeps its digits", async () => {
  expect(await answer("distribution", { name: "normal", function: "cdf", x: "30" })).toMatchObject({
    result: "1",
    details: { exact: false, sf: "4.90671392714818705953380925658019e-198" },
  })
})

test.each([
  [{ name: "t", function: "cdf", x: "1" }, "InvalidArgument", "df"],
  [{ name: "t", function: "cdf", x: "1", df: "3", sd: "2" }, "InvalidArgument", "sd"],
  [{ name: "f", function: "cdf", x: "1", df: "3", df1: "3", df2: "2" }, "InvalidArgument", "df"],
  [{ name: "poisson", function: "cdf", x: "1", mean: "-1" }, "InvalidArgument", "mean"],
  [{ name: "poisson", function: "cdf", x: "1e30", lambda: "1" }, "LimitExceeded", "x"],
  [{ name: "poisson", function: "quantile", x: "1", lambda: "1" }, "DomainError", "x"],
  [{ name: "normal", function: "quantile", x: "0" }, "DomainError", "x"],
  [{ name: "normal", function: "quantile", x: "95" }, "DomainError", "x"],
  [{ name: "chi_square", function: "quantile", x: "1", df: "1" }, "DomainError", "x"],
  [{ name: "chi_square", function: "pdf", x: "0", df: "1" }, "DomainError", "x"],
  [{ name: "t", function: "quantile", x: "1e-100", df: "0.001" }, "OverflowError", undefined],
  [{ name: "chi_square", function: "cdf", x: "1e18", df: "1e18" }, "LimitExceeded", undefined],
])("refuses %j", (args, type, argument) => refuses("distribution", args, { type, argument }))
