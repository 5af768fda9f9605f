/** Names from other systems. Each has its home's meaning, and one that is not listed is refused. */
import { Reals } from "../../numeric/index.js"
import {
  infinite,
  itemByItem,
  leaves,
  list,
  type Quantity,
  marked,
  NONE,
  number,
  operate,
  type Value,
} from "../../values/index.js"
import { Measure } from "../../units/algebra/Measure.js"
import { each, type Family, whole } from "../entry.js"
import { byName } from "../scalar/index.js"
import type { Borrowed } from "./modules.js"
import { callOwn, same } from "./table.js"

const pi = (): Value => marked(Reals.PI, Measure.PLAIN, { pi: 1 })
const constants = { pi, e: () => number(Reals.E), inf: () => infinite(1) }

const SMOOTH = "sqrt exp log10 sin cos tan sinh cosh tanh"

const math: Family = {
  ...same(
    "x",
    `${SMOOTH} cbrt expm1 log2 log1p asin acos atan asinh acosh atanh floor ceil trunc fabs radians degrees factorial isqrt gamma lgamma erf erfc`,
  ),
  ...same("x, y", "pow atan2 comb"),
  ...same("x…", "gcd lcm hypot"),
  ...same("n, k?", "perm"),
  ...same("xs", "fsum prod"),
  log: each("x, base?", "the natural logarithm, unless a base is given", (args) =>
    callOwn(args.has(1) ? "log" : "ln", args),
  ),
}

const numpy: Family = {
  ...same(
    "x",
    `${SMOOTH} log:ln cbrt expm1 log2 log1p arcsin arccos arctan floor ceil trunc abs sign radians degrees deg2rad rad2deg`,
  ),
  ...same("a", "sum mean median min max prod std:stdev.p var:var.p linalg.det linalg.inv linalg.norm"),
  ...same("a, b", "dot matmul cross arctan2 linalg.solve power"),
  ...same("start, stop?, step?", "arange"),
  ...same("start, stop, num", "linspace"),
  array: whole("items", "an array", (args) => itemByItem([args.list(0)], ([item = NONE]) => item)),
  hypot: each("a, b", "the hypotenuse", (args) => callOwn("hypot", args)),
  unique: whole("a", "the distinct values, in rising order", (args) =>
    callOwn("sort", args, [callOwn("unique", args, [list(leaves(args.values))])]),
  ),
  percentile: whole("a, q", "the value at q percent", (args) => {
    const share = (q: Quantity): Value => (q.percent ? q : operate(q, "/", number(100)))
    return callOwn("percentile", args, [
      args.value(0),
      itemByItem([args.value(1)], ([q = NONE]) => share(q.asQuantity("q"))),
    ])
  }),
  ...same("a, q", "quantile"),
  multiply: each("a, b", "the product, item by item", (args) => operate(args.value(0), "*", args.value(1))),
}

const modules: Readonly<Record<string, readonly [Family, Readonly<Record<string, () => Value>>]>> = {
  math: [math, { ...constants, tau: () => marked(Reals.PI.mul(2), Measure.PLAIN, { pi: 1 }) }],
  cmath: [same("z", `${SMOOTH} log:ln phase`), constants],
  Math: [
    {
      ...same("x", `${SMOOTH} log:ln log2 cbrt asin acos atan floor ceil trunc abs sign`),
      ...same("x, y", "pow atan2"),
      ...same("x…", "min max hypot"),
    },
    { PI: pi, E: constants.e },
  ],
  numpy: [numpy, constants],
}

export const borrowed: ReadonlyMap<string, Borrowed> = new Map(
  Object.entries(modules).flatMap(([module, [functions, values]]) =>
    [...byName(functions), ...Object.entries(values)].map(([name, meaning]) => [`${module}.${name}`, meaning] as const),
  ),
)
