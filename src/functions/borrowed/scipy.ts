/** The common names of SciPy. Its integrals, roots and minima are ours, so they are proven or say that they are not. */
import { finish } from "../../budget/index.js"
import { ambiguous, NoSolution } from "../../errors/index.js"
import type { Node } from "../../syntax/tree.js"
import {
  asFunction,
  asList,
  Doubt,
  isTrue,
  leaves,
  NONE,
  number,
  operate,
  TRUE,
  tuple,
  type Value,
} from "../../values/index.js"
import { withType } from "../../values/numberTypes.js"
import type { Args } from "../Args.js"
import { bindingOf } from "../bodies.js"
import type { SheetFunction } from "../entry.js"
import { Attributes } from "./Made.js"
import { pi } from "./math.js"
import { arrayOf } from "./numpyArrays.js"
import { numpy } from "./numpy.js"
import { stats } from "./scipyStats.js"
import { under, callOwn, declared, giving, lacking, type Module, own, same } from "./table.js"

type Body = (x: Value) => Value

/** Calls one of our calculus functions, as `name(body, x, …rest)` in a sheet would. */
const overBody = (name: string, body: Body, rest: ReadonlyArray<Value>, { node: site, host }: Args): Value => {
  const word = (text: string): Node & { kind: "name" } => ({ kind: "name", text, start: site.start, end: site.end })
  const [variable, others] = [word("x"), rest.map(() => word("limit"))]
  const { start, end, callee } = site
  const task = own(name).form?.run({
    node: {
      kind: "call",
      target: undefined,
      callee,
      args: [word("body"), variable, ...others],
      keywords: [],
      start,
      end,
    },
    binding: bindingOf([variable]),
    host,
    namesIn: () => [],
    evaluate: (argument, [x = NONE] = []) => rest[others.findIndex((one) => one === argument)] ?? body(x),
  })
  return task ? withType(finish(task), "float") : NONE
}

/** The function, with the values of `args=` after its variable. */
const bodyOf = (f: Value, more: Value | undefined): Body => {
  const rest = more?.kind === "list" && more.flavor === "tuple" ? more.items : more ? [more] : []
  return (x) => asFunction(f).call([x, ...rest])
}

/** The pair that `quad` returns. The error is 0 for a proven integral, and None for an estimate. */
const withError = (area: Value, { host }: Args): Value =>
  tuple([area, host.doubtSoFar() & Doubt.estimated ? NONE : withType(number(0), "float")])

const dblquad = declared("func, a, b, gfun, hfun", ([f, a = f, b = f, low = f, high = f], args) => {
  const inner: Body = (x) => {
    const ends = [low, high].map((end) => (end.kind === "function" ? end.call([x]) : end))
    return overBody("integrate", (y) => asFunction(f).call([y, x]), ends, args)
  }
  return withError(overBody("integrate", inner, [a, b], args), args)
})

const onlyRoot = (body: Body, range: ReadonlyArray<Value>, args: Args): Value => {
  const root = overBody("solve", body, range, args)
  if (root.kind !== "list") return root
  throw ambiguous(
    `There are ${root.length} roots, and which of them ${args.name} finds depends on its steps.`,
    "Write solve(f(x) = 0, x, low, high), which gives all the roots in a range.",
  )
}

const bracketing: SheetFunction = declared("f, a, b, args?; xtol, rtol, maxiter", ([f, a = f, b = f, more], args) =>
  onlyRoot(bodyOf(f, more), [a, b], args),
)

const fsolve = declared("func, x0, args?", ([f, start = f, more], args) => {
  if (leaves([start]).length !== 1) throw lacking(args, "a system", "Write solve([equations], [names], [guesses]).")
  const body: Body = (x) => leaves([bodyOf(f, more)(arrayOf([x]))])[0] ?? NONE
  return arrayOf([onlyRoot(body, [], args)])
})

/** SciPy finds a local minimum and we find the global one, so this refuses if the slope is zero anywhere else. */
const minimum = declared("fun; bounds, method, args", ([f, bounds, , more], args) => {
  if (bounds?.length !== 2) throw lacking(args, "a search with no bounds", "Give it bounds=(low, high).")
  const [body, range] = [bodyOf(f, more), asList(bounds, args.name).items]
  const x = overBody("argmin", body, range, args)
  let flat: ReadonlyArray<Value> = []
  try {
    flat = leaves([overBody("solve", (at) => overBody("derivative", body, [at], args), range, args)])
  } catch (thrown) {
    if (!(thrown instanceof NoSolution)) throw thrown
  }
  const isAt = (ends: ReadonlyArray<Value>, at: Value): boolean => ends.some((end) => isTrue(operate(end, "==", at)))
  const inner = flat.filter((at) => !isAt(range, at))
  if (inner.length > (isAt(range, x) ? 0 : 1)) {
    throw ambiguous(
      "The function may have several local minima, and which of them SciPy finds depends on its steps.",
      "For the least of all, write minimize(f(x), x, low, high), and argmin for its place.",
    )
  }
  return new Attributes(args.name, new Map(Object.entries({ x, fun: withType(body(x), "float"), success: TRUE })))
})

/** A counting function of scipy.special. As in SciPy, its result is a float unless `exact` is set. */
const counting = (name: string, parameters: string): SheetFunction =>
  declared(`${parameters}; exact`, (given, args) => {
    const [values, exact] = [given.slice(0, -1).filter((one) => !!one), given.at(-1)]
    if (leaves(values).some((x) => isTrue(operate(x, "<", number(0)))))
      throw lacking(args, "a negative number", "Use gamma(x + 1).")
    const count = callOwn(name, args, values)
    return exact && isTrue(exact) ? count : withType(count, "float")
  })

const [{ trapezoid, "linalg.norm": norm }] = numpy

export const scipy: Module = [
  {
    ...under("stats", stats),
    ...under("integrate", {
      quad: declared("func, a, b, args?; epsabs, epsrel, limit", ([f, a = f, b = f, more], args) =>
        withError(overBody("integrate", bodyOf(f, more), [a, b], args), args),
      ),
      dblquad,
      ...(trapezoid && { trapezoid }),
    }),
    ...under("optimize", {
      brentq: bracketing,
      bisect: bracketing,
      fsolve,
      newton: declared("func, x0, fprime?, args?; tol, maxiter", ([f, , , more], args) =>
        onlyRoot(bodyOf(f, more), [], args),
      ),
      minimize_scalar: minimum,
    }),
    ...under("special", {
      ...giving("float", same("x", "gamma gammaln:lgamma erf erfc ndtr:norm.cdf ndtri:norm.inv")),
      comb: counting("comb", "N, k"),
      perm: counting("perm", "N, k"),
      factorial: counting("factorial", "n"),
    }),
    ...under("linalg", {
      ...giving("float", { ...same("a", "det inv"), ...same("a, b", "solve:linsolve") }),
      ...(norm && { norm }),
    }),
  },
  { "constants.pi": pi },
]
