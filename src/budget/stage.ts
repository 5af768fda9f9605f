/**
 * A stage is synchronous code behind an Effect. Inside it, loops are plain and errors are thrown; `stage` turns the
 * foreseen ones into failures. While it runs, `spend` and `note` write to its ledger. A stage cannot yield, so no other
 * call ever sees that ledger.
 */
import * as Effect from "effect/Effect"
import * as Effectable from "effect/Effectable"
import {
  type ErrorClasses,
  type ErrorOf,
  isOneOf,
  LimitExceeded,
  say,
  type Sentence,
  type Span,
} from "../errors/index.js"
import { Ledger, WORK_BUDGET } from "./Ledger.js"

let current: Ledger | undefined
/** In an object, since a variable that holds a double is boxed anew at every change. */
const granted = { work: 0 }

/** Runs `work` against `ledger`. */
export const charging = <A>(ledger: Ledger, work: () => A): A => {
  const outer = current
  current = ledger
  try {
    return work()
  } finally {
    current = outer
  }
}

class Stage<A, E> extends Effectable.Class<A, E> {
  constructor(
    private readonly errors: ErrorClasses<unknown>,
    private readonly ledger: Ledger | undefined,
    private readonly work: () => A,
  ) {
    super()
  }

  commit(): Effect.Effect<A, E> {
    return this.run(Effect.succeed, Effect.fail)
  }

  run<B, F>(
    next: (value: A) => Effect.Effect<B, F>,
    otherwise: (error: E) => Effect.Effect<B, F>,
  ): Effect.Effect<B, F> {
    let value: A
    try {
      value = charging(this.ledger ?? new Ledger(), this.work)
    } catch (thrown) {
      return isOneOf(this.errors, thrown) ? otherwise(thrown as E) : Effect.die(thrown)
    }
    return next(value)
  }
}

/** Runs `work` against `ledger`. It fails with a thrown error of one of these classes; anything else is a defect. */
export const stage = <A, Classes extends ErrorClasses<unknown>>(
  errors: Classes,
  ledger: Ledger | undefined,
  work: () => A,
): Effect.Effect<A, ErrorOf<Classes>> => new Stage(errors, ledger, work)

/**
 * `Effect.matchEffect`, for code that a fiber is already running, as in `Effect.suspend`. It runs a stage at once,
 * because the fiber's three steps around each one cost as much as a short calculation.
 */
export const after = <A, E, B, F, G = E>(
  first: Effect.Effect<A, E>,
  onSuccess: (value: A) => Effect.Effect<B, F>,
  onFailure = Effect.fail as (error: E) => Effect.Effect<B, G>,
): Effect.Effect<B, F | G> =>
  first instanceof Stage
    ? (first as Stage<A, E>).run<B, F | G>(onSuccess, onFailure)
    : Effect.matchEffect(first, { onSuccess, onFailure })

/** Charges for work before doing it. Throws `LimitExceeded` when the call cannot afford it. */
export const spend = (units: number): void => {
  if (current === undefined) return
  const { cap } = current
  current.work -= units
  // Work that a part cannot afford is never done, so the whole call does not pay for it.
  if (cap !== undefined && current.work >= 0) cap.work -= units
  if (current.work >= 0 && (cap === undefined || cap.work >= 0)) {
    granted.work += units
    return
  }
  throw new LimitExceeded({
    message: say("tooMuchWork"),
    suggestion: "Split it into smaller calls, or use fewer terms, smaller numbers or a lower precision.",
  })
}

/**
 * Refills the running child ledger before a step of a long job, so that no value depends on the work done before it.
 */
export const renew = (): void => {
  if (current?.cap !== undefined) current.work = current.allowance
}

/** Runs `work`, whose notes are not the caller's. The call pays for it. */
export const aside = <A>(work: () => A): A => charging(current?.child() ?? new Ledger(), work)

/** For quick work that is paid for already, or whose result outlives the call: a call costs the same whatever came before. */
export const uncharged = <A>(work: () => A): A => charging(new Ledger(Infinity), work)

/** A ledger for a part of the running call, with as much work as that has left. Give its notes back with `note`. */
export const partOfCall = (): Ledger => (current ?? new Ledger()).child(Math.min(workLeft(), WORK_BUDGET))

const wholeCall = (): Ledger | undefined => current?.cap ?? current

let slots = 0

/** State that each call has its own copy of, made on first use. Outside a call there is none. */
export const perCall = <A>(make: () => A): (() => A | undefined) => {
  const slot = slots++
  return () => {
    const call = wholeCall()
    return call && (((call.state ??= [])[slot] ??= make()) as A)
  }
}

/** Charges for memory before taking it. Throws `LimitExceeded`, and charges nothing, when the call may not hold more. */
export const hold = (bytes: number): void => {
  const call = wholeCall()
  if (call === undefined) return
  if (call.held + bytes <= call.mostHeld) {
    call.held += bytes
    return
  }
  throw new LimitExceeded({
    message: `This calculation needs more than the ${Math.floor(call.mostHeld / 1e6)} MB of memory that one call may hold.`,
    suggestion: "Split it into smaller calls, or use shorter lists or smaller numbers.",
  })
}

/** The bytes that the running call holds. */
export const held = (): number => wholeCall()?.held ?? 0

/** Gives memory back, once no more than `bytes` of what the call has been charged for can still be reached. */
export const releaseTo = (bytes: number): void => {
  const call = wholeCall()
  if (call !== undefined) call.held = Math.min(call.held, bytes)
}

/** A running total of the work granted to all calls, for sharing time between them. No answer depends on it. */
export const workDone = (): number => granted.work

/** Adds work that another thread did to that total. */
export const countWork = (units: number): void => {
  granted.work += units
}

/** The work that the running call has left. */
export const workLeft = (): number => current?.work ?? Infinity

/** The work that a hard decision may use, and still leave enough for the easy ones after it. */
export const spareWork = (): number => (current === undefined ? Infinity : current.work - current.reserve)

/** Runs `work` on `part`, or gives `undefined` if `part` runs out. */
const unlessSpent = <A>(part: Ledger, work: () => A): A | undefined => {
  try {
    return charging(part, work)
  } catch (thrown) {
    if (thrown instanceof LimitExceeded && !(part.work >= 0)) return undefined
    throw thrown
  }
}

const spentOf = (part: Ledger, limit: number): number => (part.work >= 0 ? limit - part.work : limit)

/** Runs `work`, which makes no notes, but gives it up once it has spent `limit`. */
export const attempt = <A>(limit: number, work: () => A): A | undefined => {
  const ledger = current
  if (ledger === undefined || limit === Infinity) return work()
  const part = new Ledger(limit, ledger.cap)
  part.formWork = 0
  try {
    return unlessSpent(part, work)
  } finally {
    ledger.work -= spentOf(part, limit)
  }
}

/** Runs `work` on the allowance for closed forms, and gives it up when that runs out or it has spent `most`. */
export const onFormAllowance = <A>(work: () => A, most = Infinity): A | undefined => {
  const ledger = current
  if (ledger === undefined) return work()
  const limit = Math.min(ledger.formWork, most)
  if (limit <= 0) return undefined
  const part = new Ledger(limit, ledger.cap)
  const result = unlessSpent(part, work)
  ledger.formWork -= spentOf(part, limit)
  if (ledger.cap !== undefined) ledger.cap.formWork -= spentOf(part, limit)
  return result
}

/** Tells the caller of a convention that changed this answer. Repeats are dropped. */
export const note = (sentence: Sentence, span?: Span): void => current?.note(sentence, span)

/** Tells the caller that a value was taken without proof. Nothing that is printed after it is called exact. */
export const guess = (sentence: Sentence, span?: Span): void => current?.guess(sentence, span)

/** Tells the caller that a random number was drawn. The first in a part of a call adds this note. */
export const drew = (sentence: Sentence): void => {
  if (current?.hasDrawn !== false) return
  current.hasDrawn = true
  current.note(sentence)
}

/** Whether the running part has drawn random numbers, and the call holds over an eighth of the memory that it may. */
export const isLongSimulation = (): boolean =>
  current?.hasDrawn === true && held() > (current.cap ?? current).mostHeld / 8

export const isHalfFull = (): boolean => held() > (wholeCall()?.mostHeld ?? Infinity) / 2

export const hasGuessed = (): boolean => current?.guessed === true

/** Runs `work`. A note that it makes without a span gets the one that `place` gives at that moment. */
export const placingNotes = <A>(place: () => Span | undefined, work: () => A): A => {
  const ledger = current
  if (ledger === undefined) return work()
  const outer = ledger.place
  ledger.place = place
  try {
    return work()
  } finally {
    ledger.place = outer
  }
}
