import { describe, expect, test } from "vitest"
import { answer } from "../support/call.js"
import { refusals, sheets, valueOf } from "../worksheet/support.js"

describe("what holds for any seed", () =>
  sheets([
    ["random.seed(1)\na = random()\nb = random()\nrandom.seed(1)\n[a == b, a == random()]", "[false, true]"],
    ["a, b = [random.Random(1), random.Random(1)]\na.gauss() == b.gauss()", "true"],
    ["np.random.default_rng().random() == np.random.default_rng().random()", "false"],
    ["f(k) = random()\ng(k) = f(k) + 0\ng(1) == g(1)", "false"],
    ["sort(random.sample(range(5), 5))", "[0, 1, 2, 3, 4]"],
    ["sort(np.random.choice(4, 4, replace = False))", "[0, 1, 2, 3]"],
    ["np.random.normal([1, 2], 0, size = (2, 2))", "[[1, 2], [1, 2]]"],
    ["random.choices([1, 2, 3], [0, 1, 0], k = 3)", "[2, 2, 2]"],
    ["round(random.gauss(5 m, 2 mm))", "5 m"],
  ]))

test("a sheet repeats its draws, and only what rests on one is unproven", async () => {
  expect(await valueOf("random()")).toBe(await valueOf("random()"))
  const isProven = async (sheet) => (await answer("calculate", { sheet })).details.proven
  const sheets = ["x = random()\nx + 1", "xs = [1, 2]\nrandom.shuffle(xs)\nxs", "xs = [1, 2]\nx = random()\nxs"]
  expect(await Promise.all(sheets.map(isProven))).toEqual([false, false, true])
})

test.each(["1 + random.gauss(0.07, 0.15)", "exp(random.gauss(0.0564, 0.15))"])(
  "1,000 runs of 30 years' savings that grow by %s fit in one call",
  async (growth) => {
    const sheet = `ends = []
for run in range(1000):
    b = 0
    for year in range(30):
        b = b * (${growth}) + 6000
    ends.append(b)
mean(ends)`
    // Both grow by 7% on average, so the mean is that of an annuity, and its standard error is about 2%.
    expect(Number(await valueOf(sheet)) / ((6000 * (1.07 ** 30 - 1)) / 0.07)).toSatisfy((x) => x > 0.9 && x < 1.1)
  },
  30_000,
)

describe("refusals", () =>
  refusals([
    ["«random.gauss(0, -1)»", "DomainError", "sigma"],
    ["«random.gauss(100, 15%)»", "AmbiguousInput", "share"],
    ["«random.gauss(5 m, 2 s)»", "IncompatibleUnits"],
    ["«random.gauss(0, 1, mu = 2)»", "InvalidArgument", "twice"],
    ["«random.randint(6, 1)»", "DomainError", "no whole number"],
    ["«random.sample([1, 2], 3)»", "DomainError", "More items"],
    ["«random.choice([])»", "DomainError", "nothing"],
    ["«np.random.choice(2, p = [0.5, 0.6])»", "DomainError", "add up"],
    ["«np.random.triangular(0, 5, 1)»", "DomainError", "mode"],
    ["«np.random.rand(10^5, 10^5)»", "LimitExceeded"],
  ]))
