/** Calls of `calculate` that would exhaust a heap or flood a reply, if nothing bounded them. */
export const largeSheets = {
  "100,000 huge integers": { sheet: "b = 10^90000; x = [b] * 100000; len(-x)" },
  "endless recursion, 60 brackets deep": { sheet: `f(n) = ${"abs(".repeat(60)}f(n + 1)${")".repeat(60)}\nf(1)` },
  "a long text, 1,000 times": { sheet: `["${"a".repeat(90_000)}"] * 1000` },
  "1,000 long integers": { sheet: "[10^3990 + k for k in 1..1000]" },
  "a megabyte of blank lines": { sheet: "sum(a)", data: `a\n1${"\n".repeat(1_000_000)}` },
}

/** Calls that would hold a thread. */
export const longSheets = {
  "the integral of a long sum": { sheet: "integrate(sum(sin(k*x)/k, k, 1, 20000), x, 0, 1)" },
  "branching recursion": { sheet: "f(n, a) = a if n < 1 else f(n - 1, 2*a) + f(n - 1, 2*a + 1)\nf(60, 1)" },
  "an integral of fast waves": { sheet: "integrate(sin(1e6*x)^2, x, 0, 100)" },
}

export const hardSheets = { ...largeSheets, ...longSheets }

const rows = Array.from({ length: 100_000 }, (_, row) => [1 + (row % 9), 100 + (row % 899)])

/** An ordinary call on a table of the greatest length. */
export const longTable = {
  sheet: "sum(qty * price)",
  data: `qty,price\n${rows.map(([qty, cents]) => `${qty},${(cents / 100).toFixed(2)}`).join("\n")}`,
}

export const longTableTotal = String(rows.reduce((sum, [qty, cents]) => sum + qty * cents, 0) / 100)
