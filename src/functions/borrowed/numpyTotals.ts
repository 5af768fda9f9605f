/** NumPy's functions that go along an axis, or through all the items of an array. */
import { outside } from "../../errors/index.js"
import { mapped, shapeOf } from "../../values/arrays.js"
import {
  asCount,
  asList,
  isTrue,
  itemByItem,
  type List,
  NONE,
  number,
  operate,
  order,
  truth,
  type Value,
} from "../../values/index.js"
import type { Args } from "../Args.js"
import type { Family, SheetFunction } from "../entry.js"
import { ordering } from "../lists.js"
import { arrayOf, axisIn, flat, transposed } from "./numpyArrays.js"
import { polyfit } from "../fits.js"
import { callOwn, declared, giving, lacking } from "./table.js"

const [ZERO, ONE, LAST] = [number(0), number(1), number(-1)]

/** `work` on all the items, or on each line along an axis. */
export const along = (a: Value, axis: Value | undefined, args: Args, work: (line: List) => Value): Value => {
  if (axis === undefined) return work(flat(a))
  const isDown = axisIn(a, axis, args) === 0
  if (shapeOf(a).length === 1) return work(flat(a))
  const results = arrayOf(asList(isDown ? transposed(a, args) : a, args.name).items.map((line) => work(flat(line))))
  return isDown ? transposed(results, args) : results
}

const overLines = (work: (line: List, args: Args) => Value, usualAxis?: Value): SheetFunction =>
  declared("a, axis?", ([a, axis], args) => {
    const isWhole = (args.values[1] ?? args.keywords?.get("axis"))?.kind === "none"
    return along(a, axis ?? (isWhole ? undefined : usualAxis), args, (line) => work(line, args))
  })

const total = (name: string): SheetFunction => overLines((line, args) => callOwn(name, args, [line]))

/** The squared deviations over n − ddof. */
const variance = (line: List, ddof: Value, args: Args): Value => {
  const count = operate(number(line.length), "-", ddof)
  if (order(count, ZERO) > 0) return operate(callOwn("devsq", args, [line]), "/", count)
  throw outside(`${args.name} needs more values than ddof.`, "Give it more values.")
}

const spread = (isRoot: boolean): SheetFunction =>
  declared("a, axis?; ddof", ([a, axis, ddof = ZERO], args) =>
    along(a, axis, args, (line) => {
      const lost = asCount(ddof, "ddof")
      if (lost === 0 || lost === 1) return callOwn((isRoot ? "stdev" : "var") + (lost === 0 ? ".p" : ""), args, [line])
      return isRoot ? callOwn("sqrt", args, [variance(line, ddof, args)]) : variance(line, ddof, args)
    }),
  )

const placeOfExtreme = (direction: 1 | -1): SheetFunction =>
  overLines(({ items }, { name }) => {
    if (items.length === 0) throw outside(`${name} needs at least 1 value.`, "Give it more values.")
    return number(items.reduce((best, x, place) => (order(x, items[best] ?? x) * direction > 0 ? place : best), 0))
  })

const quantile = (whole: number): SheetFunction =>
  declared("a, q, axis?", ([a, q = ZERO, axis], args) =>
    mapped(q, (one) => {
      const share = one.asQuantity("q").percent ? one : operate(one, "/", number(whole))
      return along(a, axis, args, (line) => callOwn("percentile", args, [line, share]))
    }),
  )

const average = declared("a, axis?, weights?", ([a, axis, weights], args) => {
  if (weights && !axis && shapeOf(a).join() !== shapeOf(weights).join())
    throw lacking(args, "weights of another shape", "Give one weight for each item, or an axis.")
  return along(a, axis, args, (line) =>
    weights
      ? operate(callOwn("sumproduct", args, [line, flat(weights)]), "/", callOwn("sum", args, [weights]))
      : callOwn("mean", args, [line]),
  )
})

const vector = (value: Value, args: Args): List => {
  if (value.kind === "list" && shapeOf(value).length === 1) return value
  throw lacking(args, "anything but a flat list here", "Take one row at a time.")
}

const trapezoid = declared("y, x?, dx?", ([y, x, dx = ONE], args) => {
  const { items } = vector(y, args)
  const heights = items.slice(1).map((next, place) => operate(operate(next, "+", items[place] ?? next), "/", number(2)))
  return callOwn("sumproduct", args, [arrayOf(heights), x ? callOwn("diff", args, [vector(x, args)]) : dx])
})

const interp = declared("x, xp, fp", ([x, xp = x, fp = x], args) => {
  const [xs, ys] = [vector(xp, args), vector(fp, args)]
  if (xs.length !== ys.length || xs.length === 0 || xs.items.some((one, i) => i > 0 && order(xs.at(i - 1), one) >= 0))
    throw outside("interp needs rising xp, and one fp for each.", "Sort the points by x.")
  return mapped(x, (at) => {
    const next = xs.items.findIndex((one) => order(one, at) > 0)
    if (next <= 0) return ys.at(next === 0 ? 0 : ys.length - 1)
    return callOwn("forecast", args, [at, ...[ys, xs].map((all) => arrayOf(all.items.slice(next - 1, next + 1)))])
  })
})

/** The matrix of one statistic for each pair of variables, which are rows. */
const pairwise = (x: Value, y: Value | undefined, args: Args, statistic: (a: Value, b: Value) => Value): Value => {
  const rows = [x, ...(y ? [y] : [])].flatMap((one) => (shapeOf(one).length > 1 ? asList(one, args.name).items : one))
  if (rows.length === 1) return statistic(flat(x), flat(x))
  return arrayOf(rows.map((a) => arrayOf(rows.map((b) => statistic(vector(a, args), vector(b, args))))))
}

const cov = declared("m, y?; bias, ddof", ([m, y, bias, ddof], args) => {
  const lost = ddof ? asCount(ddof, "ddof") : Number(!bias || !isTrue(bias))
  if (lost !== 0 && lost !== 1) throw lacking(args, "this ddof", "Use 0 or 1.")
  return pairwise(m, y, args, (a, b) => callOwn(lost === 0 ? "covariance.p" : "covariance.s", args, [a, b]))
})

const sorted = (line: List): List => arrayOf(ordering(line.items).map((place) => line.at(place)))

export const totalFunctions: Family = {
  ...giving("widest", {
    sum: total("sum"),
    prod: total("prod"),
    cumsum: overLines((line, args) => callOwn("cumsum", args, [mapped(line, (x) => x.asQuantity(args.name))])),
    cumprod: overLines((line, args) => callOwn("cumprod", args, [mapped(line, (x) => x.asQuantity(args.name))])),
    ptp: {
      ...overLines((line, args) => operate(callOwn("max", args, [line]), "-", callOwn("min", args, [line]))),
      aggregates: "first",
    },
    diff: declared("a, n?, axis?", ([a, n = ONE, axis = LAST], args) =>
      along(a, axis, args, (line) => {
        if (line.isMask) throw lacking(args, "conditions", "Multiply them by 1 first.")
        let result: Value = line
        for (let left = Math.min(asCount(n, "n"), line.length); left > 0; left--)
          result = callOwn("diff", args, [result])
        return flat(result)
      }),
    ),
    polyval: declared("p, x", ([p, x = p], args) =>
      itemByItem([x], ([at = NONE]) =>
        vector(p, args).items.reduce((all, next) => operate(operate(all, "*", at), "+", next), ZERO),
      ),
    ),
    min: { ...total("min"), aliases: ["amin"] },
    max: { ...total("max"), aliases: ["amax"] },
  }),
  ...giving("float", {
    polyfit: declared("x, y, deg", (_, args) => polyfit(args, false)),
    mean: total("mean"),
    median: total("median"),
    average,
    std: { ...spread(true), aggregates: "first" },
    var: spread(false),
    percentile: quantile(100),
    quantile: quantile(1),
    trapezoid: { ...trapezoid, aliases: ["trapz"] },
    interp,
    cov,
    corrcoef: declared("x, y?", ([x, y], args) => pairwise(x, y, args, (a, b) => callOwn("correl", args, [a, b]))),
  }),
  all: overLines(({ items }) => truth(items.every(isTrue))),
  any: overLines(({ items }) => truth(items.some(isTrue))),
  count_nonzero: overLines(({ items }) => number(items.filter(isTrue).length)),
  argmin: placeOfExtreme(-1),
  argmax: placeOfExtreme(1),
  sort: overLines(sorted, LAST),
  argsort: overLines((line, args) => {
    const places = ordering(line.items)
    if (places.some((place, i) => i > 0 && order(line.at(place), line.at(places[i - 1] ?? 0)) === 0))
      throw lacking(
        args,
        "equal items, whose order NumPy leaves open",
        "Write sorted(range(len(a)), key=lambda k: a[k]).",
      )
    return arrayOf(places.map(number))
  }, LAST),
  unique: declared("a", ([a]) => {
    const { items } = sorted(flat(a))
    return arrayOf(items.filter((item, place) => place === 0 || order(item, items[place - 1] ?? item) !== 0))
  }),
}
