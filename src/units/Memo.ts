/** Keeping the results of work on units, in such a way that no call pays or answers differently for coming later. */
import { perCall, spend, uncharged } from "../budget/index.js"

const MOST_ENTRIES = 4_096

/** In a box, so that one look-up tells a value that is `undefined` from none. */
type Entries<A> = Map<string, { readonly value: A }>

const keep = <A>(entries: Entries<A> | undefined, key: string, box: { readonly value: A }): A => {
  if (entries !== undefined && entries.size >= MOST_ENTRIES) entries.clear()
  entries?.set(key, box)
  return box.value
}

export class Memo<A> {
  private readonly shared: Entries<A> = new Map()
  private readonly own = perCall((): Entries<A> => new Map())

  /**
   * `canShare` says which results may outlive a call. It must reject one with an irrational real, which caches its
   * digits.
   */
  constructor(private readonly canShare: (value: A) => boolean = () => true) {}

  /** For quick work that makes no notes. A call pays `cost` the first time that it asks, whoever did the work. */
  get(key: string, cost: number, work: () => A): A {
    const own = this.own()
    const paid = own?.get(key)
    if (paid) return paid.value
    spend(cost)
    const known = this.shared.get(key)
    const box = known ?? { value: uncharged(work) }
    if (!known && this.canShare(box.value)) keep(this.shared, key, box)
    return keep(own, key, box)
  }

  /** For any work that makes no notes. It is charged as it is done, and kept only until the call ends. */
  getInCall(key: string, work: () => A): A {
    const own = this.own()
    const known = own?.get(key)
    return known ? known.value : keep(own, key, { value: work() })
  }
}
