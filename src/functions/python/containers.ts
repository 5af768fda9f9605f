/** Python's special sorts of list and dict. */
import { spend } from "../../budget/index.js"
import { invalid } from "../../errors/index.js"
import type { Operator } from "../../syntax/operators.js"
import {
  asList,
  type Callable,
  type Census,
  type Cursor,
  Dict,
  equal,
  List,
  type Member,
  number,
  order,
  text,
  tuple,
  type Value,
} from "../../values/index.js"
import { oneByOne } from "../../values/Stream.js"
import type { Args, Host } from "../Args.js"
import { combined } from "./builtIns.js"

const ZERO = number(0)

export class Deque extends List {
  override readonly variety = "deque"

  constructor(
    items: Value[],
    readonly most: number,
  ) {
    super(items, "list")
  }
}

/** The keys, values or pairs of a dict, as it is whenever they are read. */
export class DictView extends List {
  constructor(
    private readonly dict: Dict,
    override readonly variety: "dict_keys" | "dict_values" | "dict_items",
  ) {
    super(undefined, "list")
  }

  private partOf({ key, value }: Member): Value {
    return this.variety === "dict_keys" ? key : this.variety === "dict_values" ? value : tuple([key, value])
  }

  private known: { readonly version: number; readonly members: ReadonlyArray<Member> } | undefined

  private get members(): ReadonlyArray<Member> {
    const { version, members } = this.dict
    if (this.known?.version === version) return this.known.members
    spend(10 * members.size)
    return (this.known = { version, members: [...members.values()] }).members
  }

  override get length(): number {
    return this.dict.length
  }

  override at(place: number): Value {
    return this.partOf(this.members[place] as Member)
  }

  override get items(): ReadonlyArray<Value> {
    spend(10 * this.length)
    return this.members.map((member) => this.partOf(member))
  }

  override iterate(): Cursor {
    const next = this.dict.eachMember()
    return () => {
      const member = next()
      return member && this.partOf(member)
    }
  }

  override contains(value: Value): boolean {
    return this.variety === "dict_keys" ? this.dict.contains(value) : super.contains(value)
  }

  override changing(): never {
    throw invalid("This is a view of a dict, and cannot be changed.", "Make a list of it, as in list(d.keys()).")
  }

  override weigh(census: Census): void {
    census.add(this.dict)
  }
}

export class DefaultDict extends Dict {
  override readonly variety = "defaultdict"

  constructor(
    private readonly factory: Callable,
    private readonly host: Host,
  ) {
    super()
  }

  protected override empty(): Dict {
    return new DefaultDict(this.factory, this.host)
  }

  protected override absent(key: Value): Value {
    const value = this.factory.call([])
    this.host.changes()
    this.setItem(key, value)
    return value
  }

  override weigh(census: Census): void {
    super.weigh(census)
    census.add(this.factory)
  }
}

export class OrderedDict extends Dict {
  override readonly variety = "OrderedDict"

  protected override empty(): Dict {
    return new OrderedDict()
  }

  override equals(other: Value): boolean {
    return super.equals(other) && (!(other instanceof OrderedDict) || equal(asList(this, "=="), asList(other, "==")))
  }
}

const COUNTS: Partial<Record<Operator, (a: Value, b: Value) => Value>> = {
  "+": (a, b) => combined(a, "+", b),
  "-": (a, b) => combined(a, "-", b),
  "&": (a, b) => (order(a, b) < 0 ? a : b),
  "|": (a, b) => (order(a, b) < 0 ? b : a),
}

export class Counter extends Dict {
  override readonly variety = "Counter"

  protected override empty(): Dict {
    return new Counter()
  }

  protected override absent(): Value {
    return ZERO
  }

  /** Only counts above zero are kept. */
  override operate(operator: Operator, other: Value, isRight: boolean): Value | undefined {
    const rule = COUNTS[operator]
    if (!(other instanceof Counter) || !rule || isRight) return undefined
    const result = new Counter()
    for (const key of [...this.keys, ...other.keys]) {
      const count = rule(this.item(key), other.item(key))
      if (order(count, ZERO) > 0) result.setItem(key, count)
    }
    return result
  }

  override equals(other: Value): boolean {
    if (!(other instanceof Counter)) return super.equals(other)
    return [...this.keys, ...other.keys].every((key) => equal(this.item(key), other.item(key)))
  }
}

/**
 * Adds counts to a Counter, or subtracts them. A list counts 1 for each item; a dict and named arguments give amounts.
 */
export const counted = (counter: Dict, source: Value | undefined, operator: "+" | "-", args: Args): Dict => {
  const count = (key: Value, by: Value): void => counter.setItem(key, combined(counter.item(key), operator, by))
  if (source?.kind === "dict") for (const { key, value } of [...source.members.values()]) count(key, value)
  else if (source) for (const item of oneByOne(source, args.name)) count(item, number(1))
  for (const [name, value] of args.keywords ?? []) count(text(name), value)
  return counter
}
