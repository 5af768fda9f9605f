/**
 * A calculation that can pause. Evaluating is plain synchronous code, as in every stage, but it is written as
 * generators, so that a long sheet can let the event loop turn and a deep recursion needs no deep stack.
 */
export type Run<A> = Generator<Request, A, unknown>

/** What a run asks of the code that drives it. `undefined` is a chance to pause. */
export type Request = undefined | { readonly call: Run<unknown> } | { readonly load: () => Promise<unknown> }

/** `yield PAUSE` inside any loop that the sheet can make long. */
export const PAUSE: Request = undefined

/** The result of `run`, which is run on the driver's stack and not on the engine's. */
export const called = function* <A>(run: Run<A>): Run<A> {
  return (yield { call: run }) as A
}

/** A module that few sheets need, loaded when one first does. Define `load` once, so that it is awaited once. */
export const loaded = function* <Module>(load: () => Promise<Module>): Run<Module> {
  return (yield { load }) as Module
}
