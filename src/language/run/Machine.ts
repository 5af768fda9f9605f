/** Runs compiled code. It holds all that a running sheet can change, and pauses between steps when a slice of work is done. */
import {
  BYTES,
  countWork,
  finish,
  held,
  type Ledger,
  onDemand,
  releaseTo,
  SLICE,
  spend,
  type Task,
} from "../../budget/index.js"
import { amend, grouped, LimitExceeded, type Span, tooMuch } from "../../errors/index.js"
import type { Host, Reader } from "../../functions/Args.js"
import { findFunction } from "../../functions/registry.js"
import { Census, Doubt, type Item, NONE, type Value, type Weighable } from "../../values/index.js"
import { Code, type Loop, SWITCH } from "../compile/Code.js"
import type { Guards } from "../guards/Guards.js"
import { sheetLimits } from "../limits.js"
import type { Program } from "../resolve/Program.js"
import type { Variable } from "../resolve/Scope.js"
import { Frame, valueIn } from "./Frame.js"

/** Values that a sheet starts with, by name. Each is made when the sheet first reads it. */
export type Given = ReadonlyMap<string, () => Value>

/** At least this many bytes are charged between two counts of the memory that is still in use. */
const LEAST_GARBAGE = 6_000_000
const MOST_PRINTED = 24

const reader = onDemand(() => import("../data.js"))

export class Machine implements Host {
  readonly reader: () => Reader = reader
  readonly findFunction: Host["findFunction"] = findFunction
  readonly text: string
  readonly isPython: boolean
  readonly globals: Frame
  /** The ledger of the whole call. */
  readonly call: Ledger
  /** The span of the operation that is running, which is where an error or a note is placed. */
  at: Span | undefined
  easel: Host["easel"]
  /** The doubts of everything that the running statement has read, and those of each of the sheet's variables. */
  doubt: number = Doubt.none
  readonly doubtsOf: number[] = []
  /** The last value that the running statement worked out, and what it printed. */
  last: Item | undefined
  printed: Array<ReadonlyArray<Value>> = []
  printCount = 0
  lastPrinted: Value | undefined
  /** It grows whenever something changes that a function may read. */
  epoch = 0
  /** Whether a function that a built-in one called, as `sorted` calls its key, changed anything in the running statement. */
  hasCallbackChanged = false
  runningForms = 0
  /** What the lines so far hold on to. */
  readonly kept: Weighable[] = []

  private frame: Frame | undefined
  private depth = 0
  private result: Value = NONE
  private waiting: { readonly task: Task<Value>; readonly slot: number } | undefined
  /** How many built-in functions are waiting for code that they called, and the memory that they may be holding. */
  private nesting = 0
  private floor = 0
  /** The thresholds of work left and of memory held at which the machine next pauses or counts its memory. */
  private pauseAt = 0
  private censusAt: number = LEAST_GARBAGE
  private readonly states = new Map<() => unknown, unknown>()

  constructor(
    program: Program,
    private readonly given: Given,
    readonly guards: Guards,
    /** The ledger of the running step, which is a child of the call's. */
    readonly ledger: Ledger,
  ) {
    this.text = program.text
    this.isPython = program.isPython
    this.call = ledger.cap ?? ledger
    this.globals = new Frame(new Code(program.globals), undefined)
    ledger.place = () => this.at
  }

  doubts(bits: number): void {
    this.doubt |= bits
  }

  /** `doubt`, with the flag `unproven` if a value has been taken for zero or a tie without proof. */
  doubtSoFar(): number {
    return this.ledger.guessed ? this.doubt | Doubt.unproven : this.doubt
  }

  changes(): void {
    this.epoch++
  }

  stateOf<State>(make: () => State): State {
    if (!this.states.has(make)) this.states.set(make, make())
    return this.states.get(make) as State
  }

  print(values: ReadonlyArray<Value>, result: Value | undefined, replaces: boolean): void {
    this.changes()
    if (result) this.last = this.lastPrinted = result
    if (replaces && this.printCount > 0 && --this.printCount < MOST_PRINTED) this.printed.pop()
    if (this.printCount++ < MOST_PRINTED)
      this.printed.push(values.map((value) => value.snapshot?.(MOST_PRINTED + 1) ?? value))
  }

  /** The value of one of the sheet's own variables, if it has one. */
  global(slot: number): Value | undefined {
    return valueIn(this.globals.slots, slot)
  }

  /** The value that a variable starts with, if it is a column of data. */
  column({ name, slot }: Variable, at: Span): Value | undefined {
    this.at = at
    return (this.globals.slots[slot] = this.given.get(name)?.())
  }

  /** Starts a call from a step of the running frame, which goes on at `next`. Returns what that step should. */
  enter(frame: Frame, slot: number, next: number): number {
    const caller = this.frame as Frame
    const { direct, costs } = frame.code
    if (direct) {
      this.call.work -= costs[0] ?? 0
      const result = direct(frame)
      frame.onReturn?.(result)
      caller.slots[slot] = result
      return next
    }
    if (++this.depth > sheetLimits.recursion) throw tooDeep(sheetLimits.recursion)
    caller.step = next
    frame.caller = caller
    frame.into = slot
    this.frame = frame
    return SWITCH
  }

  leave(frame: Frame, result: Value): void {
    const { caller, into } = frame
    frame.onReturn?.(result)
    if (caller && into >= 0) {
      caller.slots[into] = result
      this.depth--
    } else this.result = result
    frame.caller = undefined
    this.frame = caller
  }

  /** Has the running frame wait for a task, and go on at `next` with its result in `slot`. */
  wait(task: Task<Value> | undefined, slot: number, next: number): void {
    ;(this.frame as Frame).step = next
    this.waiting = task && { task, slot }
  }

  /** Runs steps until the frame `until` is on top again or a task waits, and with `mayPause` until a slice is done. */
  private advance(until: Frame | undefined, mayPause: boolean): void {
    const { call, ledger } = this
    const { allowance } = ledger
    for (let { frame } = this; frame !== until && frame && !this.waiting; { frame } = this) {
      if (call.work < this.pauseAt || call.held > this.censusAt) {
        this.review()
        if (mayPause) return
      }
      const { steps, costs } = frame.code
      let { step } = frame
      let spent = 0
      do {
        frame.step = step
        ledger.work = allowance
        const cost = costs[step] as number
        call.work -= cost
        spent += cost
        step = (steps[step] as (typeof steps)[number])(frame)
      } while (step !== SWITCH && call.work >= this.pauseAt && call.held <= this.censusAt)
      if (step !== SWITCH) frame.step = step
      countWork(spent)
    }
  }

  /** Ends the call if its work has run out, and gives back the memory of values that can no longer be reached. */
  private review(): void {
    const { call, ledger } = this
    ledger.work = ledger.allowance
    spend(0)
    this.pauseAt = Math.max(0, call.work - SLICE)
    if (call.held <= this.censusAt) return
    const census = new Census()
    for (const root of [this.frame, this.globals, this.last, ...this.printed.flat(), ...this.kept])
      if (typeof root === "object") census.add(root)
    releaseTo(this.floor + census.total())
    this.censusAt =
      call.held + Math.min(Math.max(LEAST_GARBAGE, call.held / 2), Math.max(0, call.mostHeld - call.held) / 2)
  }

  private *steps(until: Frame | undefined): Task<void> {
    while (this.frame !== until) {
      this.advance(until, true)
      const { waiting, frame, ledger } = this
      if (waiting === undefined || frame === undefined) {
        if (frame !== until) yield
        continue
      }
      this.waiting = undefined
      this.runningForms++
      let step = waiting.task.next()
      for (; step.done !== true; step = waiting.task.next()) {
        yield
        ledger.work = ledger.allowance
      }
      this.runningForms--
      frame.slots[waiting.slot] = step.value
    }
  }

  /** Runs one of the sheet's own statements. */
  *run(code: Code): Task<void> {
    const { globals } = this
    globals.code = code
    globals.step = 0
    this.frame = globals
    this.pauseAt = Math.max(0, this.call.work - SLICE)
    try {
      yield* this.steps(undefined)
    } catch (thrown) {
      throw this.blamed(thrown)
    }
  }

  /** Runs a frame to its end for a built-in function, which cannot pause. */
  runNow(frame: Frame): Value {
    const { frame: caller, at, floor, depth, epoch, runningForms } = this
    const before = held()
    if (this.nesting >= sheetLimits.callbacks) throw tooDeep(sheetLimits.callbacks)
    this.nesting++
    this.floor = before
    try {
      const result = this.ran(frame, caller)
      this.hasCallbackChanged ||= epoch !== this.epoch
      // A function that changed nothing and gave one short number has left only garbage behind.
      if (
        epoch === this.epoch &&
        !frame.onReturn &&
        (result.kind === "truth" || (result.kind === "quantity" && result.fraction?.isShort === true))
      )
        releaseTo(before + (result.kind === "truth" ? 0 : BYTES.number))
      this.at = at
      return result
    } catch (thrown) {
      throw this.blamed(thrown)
    } finally {
      this.nesting--
      this.frame = caller
      this.floor = floor
      this.depth = depth
      this.runningForms = runningForms
    }
  }

  private ran(frame: Frame, caller: Frame | undefined): Value {
    const { direct, costs } = frame.code
    if (direct) {
      this.ledger.work = this.ledger.allowance
      spend(costs[0] ?? 0)
      const result = direct(frame)
      frame.onReturn?.(result)
      return result
    }
    frame.caller = caller
    frame.into = -1
    this.frame = frame
    this.advance(caller, false)
    if (this.frame !== caller) finish(this.steps(caller))
    return this.result
  }

  /** When the call's work has run out, the fault lies with the innermost loop that took most of it. */
  private blamed(thrown: unknown): unknown {
    if (!(thrown instanceof LimitExceeded) || this.call.work >= 0 || thrown.position) return thrown
    for (let { frame } = this; frame; frame = frame.caller) {
      const { step, code } = frame
      const isGreedy = ({ from, end, enteredWith }: Loop): boolean =>
        from <= step && step <= end.at && enteredWith > this.call.allowance / 2
      const loop = code.loops.findLast(isGreedy)
      if (loop === undefined) continue
      return amend(thrown, {
        message: "This loop needs more work than one call may do.",
        suggestion: "Check that it ends, and use fewer turns or a formula.",
        position: { start: loop.head.start, end: loop.head.end },
      })
    }
    return thrown
  }
}

const tooDeep = (limit: number): Error =>
  tooMuch(
    `Functions are nested more than ${grouped(limit)} calls deep.`,
    "Give the recursion a first case that it reaches, as in f(n) = if(n == 0, 1, n * f(n - 1)), or use a loop.",
  )
