/** How hard to try: the range of working precisions, and when exact fractions are worth their cost. */
import { workLeft } from "../budget/index.js"
import * as Int from "./bigints.js"
import type { Rational } from "./Rational.js"

/** The first working precision, enough for 34 digits. Each retry doubles it. */
export const FIRST_BITS = 160
/** The last, about 3,000 digits. One function at the next would cost more than a call may spend. */
export const LAST_BITS = 10_240

/** Operands of this many bits together cost little more than balls would, so they are always exact. */
const ALWAYS_EXACT_BITS = 4_000
/** An operation on fractions costs about this many products of their size, with its gcds and divisions. */
const PRODUCTS_PER_OPERATION = 16
/** The work kept back from exact arithmetic, to finish with balls and to print. */
const FINISHING_WORK = 20_000_000
/** The work in dividing two integers of the largest size, with room to finish. */
const LONGEST_DIVISION_WORK = 60_000_000

/** Whether to work exactly on fractions of these sizes: they must fit, and leave most of the budget. */
export const worthExact = (aBits: number, bBits: number): boolean =>
  aBits + bBits < ALWAYS_EXACT_BITS ||
  (aBits + bBits < Int.MAX_BITS && PRODUCTS_PER_OPERATION * Int.productCost(aBits, bBits) < workLeft() - FINISHING_WORK)

/** A sum or quotient of integers is no longer than they are, so it stays exact where their product would not. */
export const fitsAsIntegers = (a: Rational, b: Rational): boolean =>
  a.isInteger() && b.isInteger() && Math.max(a.bits, b.bits) < Int.MAX_BITS - 1 && workLeft() > LONGEST_DIVISION_WORK
