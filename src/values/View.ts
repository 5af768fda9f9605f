/** Lists whose items belong to something else: a part of an array, a range, or the keys of a dict. */
import { invalid } from "../errors/raise.js"
import { checkLength, type Flavor, ITEM_COST, List } from "./List.js"
import type { Census } from "./memory.js"
import { placeIn } from "./places.js"
import type { Value } from "./Value.js"
import { spend } from "../budget/index.js"

export interface Source {
  /** What holds the items. */
  readonly owner?: Value
  length(): number
  at(place: number): Value
  set?(place: number, item: Value): void
}

export class View extends List {
  constructor(
    private readonly source: Source,
    flavor: Flavor,
    override readonly variety: string | undefined = undefined,
  ) {
    super(undefined, flavor)
  }

  override get length(): number {
    return this.source.length()
  }

  override at(place: number): Value {
    return this.source.at(place)
  }

  override get items(): ReadonlyArray<Value> {
    const { length } = this
    checkLength(length)
    spend(ITEM_COST * length)
    return Array.from({ length }, (_, place) => this.at(place))
  }

  override changing(): Value[] {
    throw invalid("These items belong to something else, and cannot be changed this way.", "Copy them with list(xs).")
  }

  override setItem(index: Value, item: Value): void {
    if (this.source.set) this.source.set(placeIn(this.length, index), item)
    else this.changing()
  }

  override weigh(census: Census): void {
    super.weigh(census)
    census.add(this.source.owner)
  }
}
