/** Money in whole minor units. */
import { invalid, tooMuch } from "../../errors/index.js"
import { Int, Rational, Real, type RealLike, Reals } from "../../numeric/index.js"

/** The nearest whole number of minor units: cents, at two decimals. */
export const toUnits = (amount: RealLike, decimals: number): bigint =>
  Reals.round(Real.from(amount).mul(Rational.scaled(1n, decimals)))

/** The minor units of an amount that must be accounted for in full. */
export const wholeUnits = (argument: string, amount: Rational, decimals: number): bigint => {
  const units = amount.mul(Rational.scaled(1n, decimals))
  if (units.isInteger()) return units.numerator
  throw invalid(
    `${argument} has more than ${decimals} decimals, so rounded parts cannot add up to it.`,
    `Round it to ${decimals} decimals, or raise decimals.`,
    argument,
  )
}

const TABLE_DIGITS = 30

/** Refuses an amount so long that a page of rows like it would flood the reply. */
export const checkTabular = (units: bigint): void => {
  if (Int.abs(units) < Int.pow10(TABLE_DIGITS)) return
  throw tooMuch(
    `An amount in a table has at most ${TABLE_DIGITS} digits, with its decimals.`,
    "Give the amounts in thousands or millions, or lower decimals.",
  )
}
