/** Python's statistics module. */
import { invalid, outside } from "../../errors/index.js"
import { Rational } from "../../numeric/index.js"
import { Fields } from "../../values/Fields.js"
import { asCount, Dict, list, listOf, number, operate, type Value } from "../../values/index.js"
import { widestType, withType } from "../../values/numberTypes.js"
import type { Args } from "../Args.js"
import type { SheetFunction } from "../entry.js"
import { sorted } from "../lists.js"
import { frozen, normal } from "./scipyStats.js"
import { type Given, callOwn, declared, giving, lacking, type Module, same } from "./table.js"

const ordered = (args: Args): Value[] => {
  const items = sorted(args.list(0).items, args)
  if (items.length > 0) return items
  throw outside(`${args.name} needs at least 1 value.`, "Give it more values.")
}

const middle = (place: (count: number) => number): SheetFunction =>
  declared("data", (_, args) => {
    const items = ordered(args)
    return items[place(items.length)] as Value
  })

/** The commonest items, in the order in which they first come. */
const modes = (args: Args): Value[] => {
  const counts = new Dict()
  for (const item of args.list(0).items) counts.setItem(item, operate(counts.get(item) ?? number(0), "+", number(1)))
  const members = Array.from(counts.members.values(), ({ key, value }) => ({ key, count: asCount(value, "A count") }))
  const most = members.reduce((best, { count }) => Math.max(best, count), 0)
  return members.flatMap(({ key, count }) => (count === most ? [key] : []))
}

const quantiles = declared("data; n, method", ([data, n = number(4), method], args) => {
  const [count, name] = [asCount(n, "n"), method?.kind === "text" ? method.text : "exclusive"]
  if (count < 1 || (name !== "exclusive" && name !== "inclusive"))
    throw invalid("quantiles needs an n of 1 or more, and a known method.", 'Use "exclusive" or "inclusive".')
  const own = name === "exclusive" ? "percentile.exc" : "percentile"
  return listOf(count - 1, (k) => withType(callOwn(own, args, [data, number(Rational.of(k + 1, count))]), "float"))
})

export const statistics: Module = [
  {
    ...giving("widest", same("data", "mean variance pvariance")),
    ...giving("float", {
      ...same("data", "stdev pstdev geometric_mean harmonic_mean"),
      ...same("x, y", "covariance correlation"),
      fmean: declared(
        "data, weights?",
        ([data, weights], args) =>
          weights
            ? operate(callOwn("sumproduct", args, [data, weights]), "/", callOwn("sum", args, [weights]))
            : callOwn("mean", args, [data]),
        { aggregates: "first" },
      ),
    }),
    median: declared("data", (_, args) => {
      const items = ordered(args)
      const pair = items.slice((items.length - 1) >> 1, (items.length >> 1) + 1)
      if (pair.length === 1) return pair[0] as Value
      const type = widestType(pair)
      return withType(callOwn("mean", args, pair), type === "int" ? "float" : type)
    }),
    median_low: middle((count) => (count - 1) >> 1),
    median_high: middle((count) => count >> 1),
    mode: declared("data", (_, args) => modes(args)[0] ?? (ordered(args)[0] as Value)),
    multimode: declared("data", (_, args) => list(modes(args))),
    quantiles,
    linear_regression: declared("x, y", ([x, y = x], args) => {
      const names = ["slope", "intercept"]
      const parts = names.map((name) => withType(callOwn(name, args, [y, x]), "float"))
      return new Fields(names, parts, "LinearRegression")
    }),
    NormalDist: declared("mu?, sigma?", ([mu = number(0), sigma = number(1)]: Partial<Given>, args) => {
      if (mu.kind === "list" || sigma.kind === "list") throw lacking(args, "a list", "Give one mean and one deviation.")
      return frozen(normal, { cdf: "cdf", pdf: "pdf", inv_cdf: "ppf" }, [mu, sigma], args)
    }),
  },
  {},
]
