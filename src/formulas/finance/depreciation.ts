/** Each year's exact depreciation charge, by method. */
import { Rational } from "../../numeric/index.js"

export interface Asset {
  readonly cost: Rational
  readonly salvage: Rational
}

/** An asset's life in years, and the part of its first accounting year for which it is in use. */
export interface Life {
  readonly years: Rational
  readonly firstYear: Rational
}

const smaller = (a: Rational, b: Rational): Rational => (a.compare(b) < 0 ? a : b)

/** The part of the life that falls in each accounting year: the asset's age at its start, and its length. */
const spansOf = ({ years, firstYear }: Life): Array<{ age: Rational; length: Rational }> => {
  const spans = []
  for (let age = Rational.ZERO; age.compare(years) < 0;) {
    const length = smaller(age.isZero() ? firstYear : Rational.ONE, years.sub(age))
    spans.push({ age, length })
    age = age.add(length)
  }
  return spans
}

export const straightLine = ({ cost, salvage }: Asset, life: Life): Rational[] =>
  spansOf(life).map(({ length }) => cost.sub(salvage).mul(length).div(life.years))

/** Year k of n whole years takes n − k + 1 digits. An accounting year that straddles two takes its part of each. */
export const sumOfYears = ({ cost, salvage }: Asset, life: Life): Rational[] => {
  const digitsBy = (age: Rational): Rational => {
    const whole = age.floor()
    return age.mul(life.years.sub(whole)).add((whole * (whole + 1n)) / 2n)
  }
  const perDigit = cost.sub(salvage).div(digitsBy(life.years))
  return spansOf(life).map(({ age, length }) => digitsBy(age.add(length)).sub(digitsBy(age)).mul(perDigit))
}

/** `rate` of the book value a year, never past the salvage value. If it `switches`, straight line once that is more. */
export const decliningBalance = (asset: Asset, life: Life, rate: Rational, switches: boolean): Rational[] => {
  let book = asset.cost
  return spansOf(life).map(({ age, length }) => {
    const left = book.sub(asset.salvage)
    const [declining, level] = [book.mul(rate), left.div(life.years.sub(age))]
    const charge = smaller((switches && level.compare(declining) > 0 ? level : declining).mul(length), left)
    book = book.sub(charge)
    return charge
  })
}

export const unitsOfProduction = (asset: Asset, units: ReadonlyArray<Rational>, capacity: Rational): Rational[] => {
  const perUnit = asset.cost.sub(asset.salvage).div(capacity)
  let left = capacity
  return units.map((made) => {
    const counted = smaller(made, left)
    left = left.sub(counted)
    return counted.mul(perUnit)
  })
}

/** The charges rounded to `decimals`. The last one that is not zero takes up the rounding, so that the total is kept. */
export const roundCharges = (charges: ReadonlyArray<Rational>, decimals: number): Rational[] => {
  const last = charges.findLastIndex((charge) => !charge.isZero())
  let left = Rational.sum(charges).roundTo(decimals)
  return charges.map((charge, index) => {
    const rounded = index === last ? left : smaller(charge.roundTo(decimals), left)
    left = left.sub(rounded)
    return rounded
  })
}
