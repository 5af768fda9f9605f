/** Giving up: on a proof, on a point where there is no value, or on work that runs long. */
import { type Task, workLeft } from "../budget/index.js"
import { DivisionByZero, DomainError, Undecidable } from "../errors/index.js"

export { finish, type Task } from "../budget/index.js"

/** Thrown where a proof is out of reach, for a caller that has another way, or else says what could not be done. */
export const UNPROVEN: Error = new RangeError("No proof is in reach")

/** The task's result, or `undefined` if it finds no proof, or none within `work`. */
export function* attempt<A>(task: Task<A>, work = Infinity): Task<A | undefined> {
  try {
    for (let spent = 0; !(spent > work); yield) {
      const before = workLeft()
      const step = task.next()
      if (step.done === true) return step.value
      spent += before - workLeft()
    }
  } catch (thrown) {
    if (thrown !== UNPROVEN) throw thrown
  }
  return undefined
}

const unless =
  (isExpected: (thrown: unknown) => boolean) =>
  <A>(evaluate: () => A): A | undefined => {
    try {
      return evaluate()
    } catch (thrown) {
      if (isExpected(thrown)) return undefined
      throw thrown
    }
  }

type Tolerant = <A>(evaluate: () => A) => A | undefined

const isUndefined = (thrown: unknown): boolean => thrown instanceof DomainError || thrown instanceof DivisionByZero

/** The value, or `undefined` if no proof is in reach. */
export const ifProven: Tolerant = unless((thrown) => thrown === UNPROVEN)

/** The value, or `undefined` if there certainly is none. */
export const ifDefined: Tolerant = unless(isUndefined)

/** The value, if it is plain that there is one. `undefined` proves nothing. */
export const ifEvident: Tolerant = unless(
  (thrown) => thrown === UNPROVEN || thrown instanceof Undecidable || isUndefined(thrown),
)
