/** The common names of NumPy, and of numpy_financial. */
import { Rational } from "../../numeric/index.js"
import { mapped, shapeOf } from "../../values/arrays.js"
import {
  asCount,
  asList,
  chosen,
  equal,
  isTrue,
  itemByItem,
  leaves,
  list,
  NONE,
  not,
  number,
  operate,
  order,
  quantity,
  truth,
  tuple,
  type Value,
} from "../../values/index.js"
import { asReal } from "../../values/Scalar.js"
import type { Operator } from "../../syntax/operators.js"
import type { Args } from "../Args.js"
import { whole, each, type Family, type SheetFunction } from "../entry.js"
import { constants, copysign, exp2, finiteness, fmod, gapBetween, realPower, SMOOTH } from "./math.js"
import { reshaped, arrayFunctions, arrayOf, asArray, flat, transposed } from "./numpyArrays.js"
import { along, totalFunctions } from "./numpyTotals.js"
import { under, callOwn, declared, giving, lacking, type Module, same, staysReal } from "./table.js"
import { halfEven } from "../rounding.js"
import { inside } from "../../values/nesting.js"

const ZERO = number(0)

const operator = (sign: Operator): SheetFunction =>
  each("a, b", `a ${sign} b, item by item`, (args) => operate(args.value(0), sign, args.value(1)))

const ofTwo = (name: string): SheetFunction => each("a, b", `${name}, item by item`, (args) => callOwn(name, args))

const round = each("a, decimals?", "round to the nearest; ties go to the even digit", (args) => {
  const { amount, measure, percent } = args.quantity(0)
  const step = Rational.from(10).pow(-args.integer(1, undefined, 0n))
  return quantity(halfEven(asReal(amount, args.name), step), measure, percent)
})

const isclose = declared("a, b, rtol?, atol?", ([a, b = a, rtol, atol], args) =>
  itemByItem([a, b], ([x = a, y = b]) => {
    const share = operate(rtol ?? number(Rational.scaled(1, -5)), "*", callOwn("abs", args, [y]))
    return operate(gapBetween(x, y, args), "<=", operate(atol ?? number(Rational.scaled(1, -8)), "+", share))
  }),
)

const logical = (join: (a: boolean, b: boolean) => boolean): SheetFunction =>
  each("a, b", "item by item", (args) => truth(join(args.flag(0), args.flag(1))))

const where = declared("condition, x?, y?", ([condition, x, y], args) => {
  if (x && y)
    return asArray(
      itemByItem([condition, x, y], ([test = NONE, a = x, b = y]) => chosen(test, a, b)),
      args,
    )
  if (x ?? y ?? shapeOf(condition).length !== 1)
    throw lacking(args, "these arguments", "Write np.where(condition, a, b).")
  return tuple([arrayOf(leaves([condition]).flatMap((one, place) => (isTrue(one) ? number(place) : [])))])
})

const norm = declared("x, ord?, axis?", ([x, ord, axis], args) => {
  if (ord && !axis && shapeOf(x).length > 1)
    throw lacking(args, "ord for a matrix", "Leave it out for Frobenius's norm.")
  return along(x, axis, args, (line) =>
    ord?.kind === "infinite"
      ? callOwn(ord.sign > 0 ? "max" : "min", args, [callOwn("abs", args, [line])])
      : callOwn("norm", args, ord ? [line, ord] : [line]),
  )
})

/** NumPy reads only the lower triangle. */
const eigvalsh = declared("a", ([a], args) => {
  if (equal(asArray(a, args), transposed(a, args))) return callOwn("eigenvalues", args)
  throw lacking(args, "a matrix that is not symmetric", "Write eigenvalues(a).")
})

const dot = declared("a, b", ([a, b = a], args) =>
  a.kind === "list" && b.kind === "list"
    ? callOwn("dot", args)
    : itemByItem([a, b], ([x = a, y = b]) => operate(x, "*", y)),
)

const clip = declared("a, a_min?, a_max?", ([a, least, most], args) =>
  itemByItem([a, least ?? a], (row) => {
    const raised = callOwn("max", args, row)
    if (most?.kind === "list")
      throw lacking(args, "a list as its upper limit", "Write np.minimum(np.maximum(a, low), high).")
    return most ? callOwn("min", args, [raised, most]) : raised
  }),
)

const functions: Family = {
  ...arrayFunctions,
  ...totalFunctions,
  ...finiteness,
  ...giving("float", {
    ...staysReal(
      same(
        "x",
        `${SMOOTH} log:ln cbrt expm1 log2 log1p arcsin arccos arctan arcsinh arccosh arctanh fabs radians degrees deg2rad rad2deg angle`,
      ),
    ),
    ...same("y, x", "arctan2 atan2"),
    ...same("a", "linalg.det linalg.inv"),
    ...same("a, b", "linalg.solve"),
    exp2,
    hypot: ofTwo("hypot"),
    divide: { ...operator("/"), aliases: ["true_divide"] },
    copysign: each("x, y", "x with the sign of y", copysign),
    rint: { ...round, parameters: "a" },
    "linalg.norm": norm,
    "linalg.eigvalsh": eigvalsh,
  }),
  ...giving("widest", {
    ...same("x", "floor ceil trunc fix:trunc abs absolute:abs sign real imag conj conjugate"),
    ...same("a, b", "matmul cross mod remainder:mod"),
    ...same("a", "trace"),
    ...same("a, n", "linalg.matrix_power:matrix_power"),
    ...staysReal({ power: each("a, b", "a to the power b", realPower, { aliases: ["pow"] }) }),
    dot,
    round: { ...round, aliases: ["around"] },
    square: each("x", "x times x", (args) => operate(args.value(0), "*", args.value(0))),
    negative: each("x", "−x", (args) => operate(number(-1), "*", args.value(0))),
    add: operator("+"),
    subtract: operator("-"),
    multiply: operator("*"),
    floor_divide: operator("//"),
    fmod: each("x, y", "the remainder, with the sign of x", fmod),
    maximum: ofTwo("max"),
    minimum: ofTwo("min"),
    gcd: ofTwo("gcd"),
    lcm: ofTwo("lcm"),
    clip,
  }),
  where,
  isclose,
  allclose: { ...isclose, run: (args) => truth(leaves([isclose.run(args)]).every(isTrue)) },
  array_equal: declared("a, b", ([a, b = a]) =>
    truth(
      equal(
        mapped(a, (x) => x),
        mapped(b, (x) => x),
      ),
    ),
  ),
  logical_and: logical((a, b) => a && b),
  logical_or: logical((a, b) => a || b),
  logical_xor: logical((a, b) => a !== b),
  logical_not: each("x", "item by item", (args) => not(args.value(0))),
  searchsorted: declared("a, v, side?", ([, v = ZERO, side], args) => {
    const least = side?.kind === "text" && side.text === "right" ? 1 : 0
    const { items } = args.list(0)
    if (items.some((item, place) => place > 0 && order(item, items[place - 1] ?? item) < 0))
      throw lacking(args, "a list that is out of order", "Sort it first.")
    return mapped(v, (x) => number(items.filter((item) => order(item, x) < least).length))
  }),
}

const METHODS =
  "sum prod mean std var min max argmin argmax argsort cumsum cumprod all any round dot trace clip ravel transpose conj"

const asField = (name: string): SheetFunction => ({ ...(functions[name] as SheetFunction), aliases: [], isField: true })

const asPlainList = (value: Value): Value =>
  value.kind === "list" ? list(inside(() => value.items.map(asPlainList))) : value

/** The members of an array. Most are the functions of the same names. */
const members: Family = {
  ...Object.fromEntries(
    METHODS.split(" ").map((name) => [name, { ...(functions[name] as SheetFunction), aliases: [] }]),
  ),
  ...Object.fromEntries(["shape", "size", "ndim", "real", "imag"].map((name) => [name, asField(name)])),
  T: asField("transpose"),
  tolist: declared("a", ([a]) => asPlainList(a)),
  flatten: declared("a", ([a]) => flat(a)),
  astype: declared("a, dtype", ([a, dtype], args) => asArray(a, args, dtype)),
  reshape: whole("a, shape…", "as in NumPy", (args) => reshaped(args.value(0), tuple(args.values.slice(1)), args)),
}

/** The last parameter is `when`: "end" or 0, and "begin" or 1. */
const annuity = (name: string, signature: string): SheetFunction =>
  declared(`${signature}, when?`, (given, args: Args) => {
    const when = given.at(-1)
    const type = when?.kind === "text" ? ["end", "begin"].indexOf(when.text) : asCount(when ?? ZERO, "when")
    return callOwn(name, args, [...given.slice(0, -1).map((value) => value ?? ZERO), number(type)])
  })

const financial: Family = giving("float", {
  pmt: annuity("pmt", "rate, nper, pv, fv?"),
  pv: annuity("pv", "rate, nper, pmt, fv?"),
  fv: annuity("fv", "rate, nper, pmt, pv"),
  nper: annuity("nper", "rate, pmt, pv, fv?"),
  rate: annuity("rate", "nper, pmt, pv, fv"),
  ipmt: annuity("ipmt", "rate, per, nper, pv, fv?"),
  ppmt: annuity("ppmt", "rate, per, nper, pv, fv?"),
  ...same("values", "irr"),
  ...same("values, finance_rate, reinvest_rate", "mirr"),
  // The first value is at time 0, where a spreadsheet's is one period later.
  npv: declared("rate, values", ([rate, values = rate], args) => {
    if (shapeOf(values).length !== 1 || rate.kind === "list")
      throw lacking(args, "these lists", "Give one rate and one flat list.")
    const [first = ZERO, ...later] = asList(flat(values), args.name).items
    return later.length === 0 ? first : operate(first, "+", callOwn("npv", args, [rate, list(later)]))
  }),
})

/** NumPy had the financial functions itself until version 1.20. */
export const numpy: Module = [{ ...functions, ...financial, ...under("ndarray", members) }, constants]
export const numpyFinancial: Module = [financial, {}]
