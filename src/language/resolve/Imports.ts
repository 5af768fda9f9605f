/** What the imports of a sheet have bound, and what dotted names such as `np.linalg.det` mean. */
import { ambiguous, clip, didYouMean, quote, type Span, unsupported } from "../../errors/index.js"
import { borrowedNames, USUAL_NAMES } from "../../functions/borrowed/modules.js"
import { findFunction } from "../../functions/registry.js"
import type { Import } from "../../syntax/tree.js"
import type { Meaning } from "./Program.js"
import { programs } from "../../functions/programs.js"

const namesUnder = (path: string): string[] => {
  const prefix = `${path}.`
  return [...borrowedNames().keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length))
}

const SYMPY =
  "Use the sheet's own algebra, in which a name with no value is a symbol: solve(x^2 = 2, x), integrate(f(x), x, a, b), " +
  "derivative(f(x), x), limit(f(x), x, a), expand, factor and simplify. A matrix is a list of rows."

/** Modules and names that a sheet does without, and its own way to do their job. */
const INSTEAD: ReadonlyArray<readonly [RegExp, string]> = [
  [/^sympy/, SYMPY],
  [/^mpmath/, "Numbers are exact already. Use the sheet's own functions, and send precision for more digits."],
  [
    /^(pandas|polars|csv|openpyxl)/,
    "Send the table in data, and use filter(t, qty > 5), group(t, region, total = sum(qty)), sort and join.",
  ],
  [/^(os|io|pathlib|pickle|requests|subprocess)\b/, "A sheet reads no files and no network. Send a table in data."],
  [/^json/, "Write the value as a dict or a list, or send records in data. End the sheet with the value itself."],
  [/^(matplotlib|seaborn|plotly)/, "A sheet draws nothing. End it with the values to plot."],
  [/^(pint|astropy|scipy\.constants)/, "Write units after numbers, as in 9.81 m/s^2, and constants as const.c."],
  [/^uncertainties/, "Write an uncertainty as (1.005 ± 0.002) m."],
  [/^dateutil/, 'Write `2026-01-31 + 1 month`, and for the whole months between two dates, datedif(a, b, "m").'],
  [/^(zoneinfo|pytz|datetime\.timezone)/, "Write `2026-03-05 22:45 Europe/Paris + 1 month to Asia/Tokyo`."],
  [/^time\b|\.(today|now|utcnow)$/, "A sheet has no clock. Write the date, as in date(2026, 3, 5)."],
  [/^re\b/, "Use the methods of a text, such as split, replace and find."],
  [/^(dataclasses|enum)/, "Keep the fields in a dict."],
  [/\.(odeint|solve_ivp)$/, "Write y = ode(y' = -k * y, y(0) = 20, t), and then y(2)."],
  [/^(pulp|cvxpy)|\.(linprog|milp)$/, "Write maximize(3x + 2y, [x, y], [x + y <= 4, x >= 0, y >= 0])."],
  [/\.(curve_fit|least_squares)$/, "Write a, b = fit(ys = a * exp(b * xs), [a, b], [1, 0.1])."],
  [/\.linalg\.eig(h|vals)?$/, "Write eigenvalues(a), which gives them in rising order."],
  [/\.integrate\.\w+$/, "Write integrate(f(x), x, a, b), one inside another for more variables."],
  [/\.optimize\.\w+$/, "Write solve([equations], [names], [guesses]), or minimize(f(x), x, low, high)."],
  [/\.(nan|NaN)$/, "Leave the value out of the list, or use None and test for it."],
]

const insteadOf = (path: string): string | undefined => INSTEAD.find(([pattern]) => pattern.test(path))?.[1]

const notBorrowed = (path: string, at: Span): Error => {
  const dot = path.lastIndexOf(".")
  const [module, name] = [path.slice(0, Math.max(0, dot)), path.slice(dot + 1)]
  const own = findFunction(name)
  const siblings = namesUnder(module).filter((one) => !one.includes("."))
  const advice = own
    ? `The sheet has its own ${own.name}(${own.parameters}): ${own.meaning}.`
    : siblings.length > 0
      ? `Of ${module}, it has ${clip(siblings.join(", "), 400)}.`
      : "Write it with other functions. find_calculator searches them."
  return unsupported(`A worksheet has no ${quote(path)}.`, insteadOf(path) ?? didYouMean(name, siblings) + advice, at)
}

/** Modules that are safe to import with *: every name that they share with our functions is in their tables. */
const KNOWN_WHOLE = /^(math|cmath|fractions|decimal|itertools|collections|functools|heapq|bisect|datetime|typing)$/

/** Python's built-in names. They stay usable after any import with *. */
const PYTHONS = /^(len|range|list|int|zip|enumerate|sorted|reversed|print|sum|min|max|abs|round|any|all|pow)$/

export class Imports {
  private readonly paths = new Map<string, string>()
  private readonly starred: string[] = []

  add(one: Import): void {
    const [module = ""] = one.path.split(".")
    if (namesUnder(module).length === 0) {
      const modules = new Set(Array.from(borrowedNames().keys(), (name) => name.replace(/\..*/, "")))
      throw unsupported(
        `A worksheet has no module ${quote(module)}.`,
        insteadOf(module) ?? `Use the sheet's own functions, or one of ${[...modules].join(", ")}.`,
        one,
      )
    }
    const bound =
      one.text === "*" ? namesUnder(one.path).map((name) => [name, `${one.path}.${name}`]) : [[one.text, one.path]]
    for (const [name = "", path = ""] of bound) {
      if ((this.paths.get(name) ?? path) !== path) {
        throw ambiguous(
          `${quote(name)} is imported from two places.`,
          "Import the modules themselves, and write each name after its module, as in math.sqrt(x).",
          one,
        )
      }
      this.paths.set(name, path)
    }
    if (one.text === "*") this.starred.unshift(one.path)
  }

  /** A function sees the imports that stand after its `def`, too. */
  foresee(one: Import): void {
    if (namesUnder(one.path.replace(/\..*/, "")).length > 0) this.add(one)
  }

  has(module: string, name: string): boolean {
    return borrowedNames().has(`${module}.${name}`)
  }

  /** Throws if this name of one of our functions may have another meaning in a module that was imported with *. */
  checkNotStarred(name: string, at: Span): void {
    const module = this.starred.find((path) => !KNOWN_WHOLE.test(path))
    if (module === undefined || PYTHONS.test(name) || name in programs) return
    throw ambiguous(
      `${quote(name)} could be the sheet's own function, or one of ${module}.`,
      "Import the names one by one, with no *.",
      at,
    )
  }

  /** The meaning of a name or a dotted name, if its first word is a module's or was imported. */
  meaningOf([first, ...rest]: readonly [string, ...string[]], at: Span): Meaning | undefined {
    const inStarred =
      rest.length > 0 ? this.starred.find((module) => this.has(module, [first, ...rest].join("."))) : undefined
    const start =
      this.paths.get(first) ??
      (inStarred && `${inStarred}.${first}`) ??
      (rest.length > 0 ? USUAL_NAMES.get(first) : undefined)
    if (start === undefined) return undefined
    const path = [start, ...rest].join(".")
    const found = borrowedNames().get(path)
    // `np.pi.real` is a member of a value.
    if (
      found === undefined &&
      rest.length > 0 &&
      typeof borrowedNames().get(path.replace(/\.[^.]*$/, "")) === "function"
    )
      return undefined
    if (found === undefined) return { kind: "unknown", error: () => notBorrowed(path, at) }
    return typeof found === "function" ? { kind: "known", value: found() } : { kind: "builtIn", entry: found }
  }
}
