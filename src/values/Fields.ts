/** A tuple whose items have names too, as a namedtuple's and many of SciPy's results do. */
import { List } from "./List.js"
import type { Value } from "./Value.js"

export class Fields extends List {
  constructor(
    private readonly names: ReadonlyArray<string>,
    items: Value[],
    override readonly variety: string,
  ) {
    super(items, "tuple")
  }

  override field(name: string): Value | undefined {
    return this.items[this.names.indexOf(name)]
  }
}
