/**
 * Deciding signs. No precision shows a value to be zero, but calculus often knows that it is: it is a body at its own root.
 * Any other value that cannot be told from zero is taken for it only as a guess, and only if it hides no term.
 */
import { guess, spend, workLeft } from "../budget/index.js"
import { Undecidable } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import { hidesTerm } from "../numeric/coincidence.js"
import type { Real } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import type { Sign } from "./Program.js"
import { ifEvident } from "./task.js"
import { inOrder } from "./Term.js"

/** More than the 200 digits that can be printed. */
const TIE_BITS = 1_280
const VISIT_COST = 100

type Equation = (x: Real) => Real

/** For each root that is no fraction, the functions that are zero there, and nowhere else close by. */
const equations = new WeakMap<Real, Equation[]>()

export const markRoot = (root: Real, equation: Equation): void => {
  if (!root.rational) equations.set(root, [...(equations.get(root) ?? []), equation])
}

/** Whether algebra shows this to be the value of some root's function at that root. */
const isKnownZero = (x: Real): boolean => {
  const parts = inOrder(x, ({ operands }) => operands)
  spend(VISIT_COST * parts.length)
  // Algebra is not tried on two values that both look like zero, so 1 is added to each.
  const isSame = (other: Real): boolean => x.add(1).isProvably(other.add(1))
  return parts.some((root) =>
    equations.get(root)?.some((equation) => {
      const zero = ifEvident(() => equation(root))
      return zero !== undefined && (isSame(zero) || isSame(zero.neg()))
    }),
  )
}

/** The sign, or else the precision at which the search for it ended. `isZero` is one more proof to try. */
const search = (x: Real, isZero?: () => boolean): Sign | { readonly bits: number } => {
  if (x.rational) return x.rational.sign()
  for (let bits = FIRST_BITS; ; bits *= 2) {
    const before = workLeft()
    const ball = bits === FIRST_BITS ? x.roughly : x.at(bits)
    const sign = ball && B.sign(ball)
    if (sign !== undefined) return sign
    if (bits === FIRST_BITS && isKnownZero(x)) return 0
    if (bits < TIE_BITS && 16 * (before - workLeft()) <= workLeft()) continue
    return isZero?.() === true ? 0 : { bits }
  }
}

/** The sign, or `undefined` for a value that cannot be told from zero. It gives up sooner than `Real.sign`. */
export const signOf = (x: Real): Sign | undefined => {
  const found = search(x)
  return typeof found === "number" ? found : undefined
}

/** A guess needs a ball below 2 to the minus this. */
const GUESS_BITS = 150

/** The sign, which may be a guess at 0. Throws `Undecidable` where a guess could be wrong. */
export const decided = (x: Real, isZero?: () => boolean): Sign => {
  const found = search(x, isZero)
  if (typeof found === "number") return found
  const ball = x.at(found.bits)
  if (ball === undefined || ball.magnitude > -GUESS_BITS || hidesTerm(x, ball, found.bits)) {
    throw new Undecidable({
      message: "Cannot tell whether two values in this calculation are equal: a term in them is too small to see.",
      suggestion: "Write the small term by itself, as erfc(x) is for 1 - erf(x), or give a range where it is larger.",
    })
  }
  guess("Two values could not be told apart, and were taken as equal.")
  return 0
}

const solves = (x: Real, root: Real): boolean =>
  equations.get(root)?.some((equation) => ifEvident(() => signOf(equation(x))) === 0) === true

/** The sign of x − y, as `decided` finds it. */
export const order = (x: Real, y: Real): Sign =>
  x === y
    ? 0
    : x.rational && y.rational
      ? x.rational.compare(y.rational)
      : decided(x.sub(y), () => solves(x, y) || solves(y, x))
