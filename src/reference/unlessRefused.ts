import { charging, Ledger } from "../budget/index.js"
import { calculatorErrors, isOneOf } from "../errors/index.js"

/** What one of the calculators' readers gives, or `undefined` if it refuses. */
export const unlessRefused = <A>(work: () => A): A | undefined => {
  try {
    return charging(new Ledger(), work)
  } catch (thrown) {
    if (isOneOf(calculatorErrors, thrown)) return undefined
    throw thrown
  }
}
