/** A function that the sheet has defined. */
import { BYTES, hold } from "../../budget/index.js"
import { invalid, quote } from "../../errors/index.js"
import { tuple, Callable, type Census, type Keywords, type Value } from "../../values/index.js"
import type { Code } from "../compile/Code.js"
import { Frame } from "./Frame.js"
import type { Machine } from "./Machine.js"
import { Results } from "./Results.js"

export class Closure extends Callable {
  private readonly results: Results | undefined

  constructor(
    readonly name: string,
    private readonly code: Code,
    private readonly outer: Frame,
    /** One for each parameter, if it has a default. */
    private readonly defaults: ReadonlyArray<Value | undefined>,
    private readonly machine: Machine,
    remembers: Results["lasts"] | undefined,
    /** Whether its last parameter takes the arguments that are left. */
    private readonly hasRest: boolean,
  ) {
    super()
    hold(BYTES.container)
    this.results = remembers && new Results(machine, remembers)
  }

  override get hasState(): boolean {
    return this.outer !== this.machine.globals || this.defaults.some((value) => value?.snapshot !== undefined)
  }

  override remembering(): Callable {
    return new Closure(this.name, this.code, this.outer, this.defaults, this.machine, "always", this.hasRest)
  }

  frameFor(given: ReadonlyArray<Value>, keywords: Keywords | undefined): Frame {
    const frame = new Frame(this.code, this.outer)
    const { parameters } = this.code.scope
    const count = parameters.length - Number(this.hasRest)
    const values = this.hasRest ? given.slice(0, count) : given
    if (this.hasRest) frame.slots[count] = tuple(given.slice(count))
    frame.closure = this
    frame.given = given
    frame.keywords = keywords
    let named = 0
    for (let place = 0; place < count; place++) {
      const byName = place < values.length ? undefined : keywords?.get(parameters[place]?.name ?? "")
      const value = values[place] ?? byName ?? this.defaults[place]
      if (value === undefined) throw this.misfit(values, keywords)
      if (byName) named++
      frame.slots[place] = value
    }
    if (values.length > parameters.length || named < (keywords?.size ?? 0)) throw this.misfit(values, keywords)
    return frame
  }

  private misfit(values: ReadonlyArray<Value>, keywords: Keywords | undefined): Error {
    const names = this.code.scope.parameters.map(({ name }) => name)
    const stray = [...(keywords?.keys() ?? [])].find((word) => !names.slice(values.length).includes(word))
    return invalid(
      stray === undefined
        ? `${this.name} takes ${names.length} argument${names.length === 1 ? "" : "s"}, not ${values.length + (keywords?.size ?? 0)}.`
        : `${this.name} has no argument left with the name ${quote(stray)}.`,
      `Call it as ${this.name}(${names.join(", ")}).`,
    )
  }

  call(values: ReadonlyArray<Value>, keywords?: Keywords): Value {
    const frame = this.frameFor(values, keywords)
    return this.results?.recall(frame) ?? this.machine.runNow(frame)
  }

  /** Starts a call from a step of `caller`, which goes on at `next` with the result in `slot`. Returns what the step should. */
  enter(
    caller: Frame,
    values: ReadonlyArray<Value>,
    keywords: Keywords | undefined,
    slot: number,
    next: number,
  ): number {
    const frame = this.frameFor(values, keywords)
    const known = this.results?.recall(frame)
    if (known === undefined) return this.machine.enter(frame, slot, next)
    caller.slots[slot] = known
    return next
  }

  weigh(census: Census): void {
    if (!census.isNew(this)) return
    census.bytes += BYTES.container
    for (const part of [this.outer, this.results, ...this.defaults]) census.add(part)
  }
}
