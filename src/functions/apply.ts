/** Calling a built-in function on values. */
import { spend } from "../budget/index.js"
import { amend, didYouMean, invalid, quote, type Span, unknownName } from "../errors/index.js"
import { wrongCount } from "../scalar/index.js"
import {
  asList,
  Callable,
  type Census,
  counterOver,
  ITEM_COST,
  type Key,
  type Keywords,
  LEFT,
  type Quantity,
  type Quick,
  RIGHT,
  type Value,
} from "../values/index.js"
import { Column, columnwise } from "../values/tables/index.js"
import { Args, type Host, type Site } from "./Args.js"
import type { Entry } from "./entry.js"

const CALL_COST = 150

export const checkCount = (entry: Entry, count: number, at: Span): void => {
  if (count >= entry.fewest && count <= entry.most) return
  const error = wrongCount(entry, count, at)
  throw entry.advice === undefined ? error : amend(error, { suggestion: `${error.suggestion} ${entry.advice}` })
}

/** The values, followed by the named ones that are parameters, in their places. */
const placed = (entry: Entry, values: ReadonlyArray<Value>, keywords: Keywords): ReadonlyArray<Value> => {
  if (entry.keywords === "any") return values
  const { name, keywords: options = [] } = entry
  const parameters = entry.parameters.replaceAll("?", "").split(", ")
  const all = [...values]
  for (let next = keywords.get(parameters[all.length] ?? ""); next; next = keywords.get(parameters[all.length] ?? ""))
    all.push(next)
  const taken = parameters.slice(values.length, all.length)
  const stray = [...keywords.keys()].find((word) => !options.includes(word) && !taken.includes(word))
  if (stray === undefined) return all
  const usage = `${name}(${[entry.parameters, ...options.map((option) => `${option} = …`)].join(", ")})`
  throw parameters.includes(stray)
    ? invalid(`${name} has ${stray} twice, or lacks an argument before it.`, `Give the arguments in order: ${usage}.`)
    : invalid(
        `${name} has no argument named ${quote(stray)}.`,
        `${didYouMean(stray, [...parameters, ...options])}Call it as ${usage}. To compare, write ==.`,
      )
}

/** The quick route for a total of bare numbers. It gives up at the first item that it cannot take. */
const folded = (quick: Quick, values: ReadonlyArray<Value>, isPython: boolean): Value | undefined => {
  const [first] = values
  // A column has a quicker route of its own, which does not make its items.
  if (first instanceof Column) return undefined
  const items = first?.kind === "list" && values.length === 1 ? first : undefined
  spend(ITEM_COST * (items ?? values).length)
  let place = 0
  const next = items ? counterOver(items, "A total") : () => values[place++]
  const start = next()
  if (start === undefined || !LEFT.load(start)) return undefined
  for (let item = next(); item !== undefined; item = next())
    if (!RIGHT.load(item) || quick(LEFT, RIGHT) !== true) return undefined
  return LEFT.toValue(isPython)
}

const isIterator = ({ kind }: Value): boolean => kind === "iterator"

export const applyEntry = (
  entry: Entry,
  given: ReadonlyArray<Value>,
  site: Site,
  host: Host,
  keywords?: Keywords,
): Value => {
  spend(CALL_COST)
  const all = keywords ? placed(entry, given, keywords) : given
  const drains = entry.takesIterators !== true && all.some(isIterator)
  const values = drains ? all.map((value) => (isIterator(value) ? asList(value, entry.name) : value)) : all
  checkCount(entry, values.length, site)
  const total = entry.folds === true && entry.onTwo && !keywords && folded(entry.onTwo, values, host.isPython)
  if (total) return total
  const args = new Args(values, site, entry.name, host, keywords)
  const isEach = entry.lists === "each" && values.some(({ kind }) => kind === "list")
  return isEach ? columnwise(values, (row) => entry.run(args.with(row)), host) : entry.run(args)
}

/** A built-in function as a value, as in `key = abs`. A method has its owner as `first`. */
export class BuiltIn extends Callable {
  readonly name: string

  constructor(
    readonly entry: Entry,
    private readonly site: Site,
    private readonly host: Host,
    private readonly first?: Value,
  ) {
    super()
    this.name = entry.name
  }

  call(values: ReadonlyArray<Value>, keywords?: Keywords): Value {
    return applyEntry(this.entry, this.first ? [this.first, ...values] : values, this.site, this.host, keywords)
  }

  override key(): Key {
    return this.first ? this : this.entry
  }

  override get hasState(): boolean {
    return this.first?.snapshot !== undefined
  }

  /** Many functions have names that suit a variable, such as rate and count. */
  override asQuantity(): Quantity {
    const { text } = this.site.callee
    throw unknownName(
      `${quote(text)} is a function, and no variable has that name.`,
      `Define it on an earlier line, as in \`${text} = 2\`. To call the function, write ${text}(…).`,
      this.site.callee,
    )
  }

  weigh(census: Census): void {
    census.add(this.first)
  }
}
