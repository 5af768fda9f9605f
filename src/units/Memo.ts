/** Keeping the results of work on units, in such a way that no call pays or answers differently for coming later. */
import { charging, Ledger, perCall, spend } from "../budget/index.js"

/**
 * Runs quick work whose result is kept between calls. It is free, so that a call's budget cannot run out in the middle
 * of it.
 */
export const uncharged = <A>(work: () => A): A => charging(new Ledger(Infinity), work)

const MOST_ENTRIES = 4_096

const keep = <A>(entries: Map<string, A> | undefined, key: string, value: A): A => {
  if (entries !== undefined && entries.size >= MOST_ENTRIES) entries.clear()
  entries?.set(key, value)
  return value
}

export class Memo<A> {
  private readonly shared = new Map<string, A>()
  private readonly own = perCall(() => new Map<string, A>())

  /**
   * `canShare` says which results may outlive a call. It must reject one with an irrational real, which caches its
   * digits.
   */
  constructor(private readonly canShare: (value: A) => boolean = () => true) {}

  /** For quick work that makes no notes. A call pays `cost` the first time that it asks, whoever did the work. */
  get(key: string, cost: number, work: () => A): A {
    return this.getInCall(key, () => {
      spend(cost)
      if (this.shared.has(key)) return this.shared.get(key) as A
      const value = uncharged(work)
      return this.canShare(value) ? keep(this.shared, key, value) : value
    })
  }

  /** For any work that makes no notes. It is charged as it is done, and kept only until the call ends. */
  getInCall(key: string, work: () => A): A {
    const own = this.own()
    const known = own?.get(key)
    return known !== undefined || own?.has(key) === true ? (known as A) : keep(own, key, work())
  }
}
