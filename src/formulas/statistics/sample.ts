/** Exact sums over data. Values are scaled to whole numbers once, so that the loops need no fractions. */
import { spend } from "../../budget/index.js"
import { Int, Rational } from "../../numeric/index.js"

/** The values units[i]/scale. */
export interface Sample {
  readonly units: ReadonlyArray<bigint>
  readonly scale: bigint
  /** A bound on the bit length of each of `units`. */
  readonly bits: number
}

/** A fraction that need not be in lowest terms. */
export type Fraction = Pick<Rational, "numerator" | "denominator" | "numeratorBits" | "denominatorBits">

/** The values as whole multiples of one fraction. */
export const wholeMultiples = (values: ReadonlyArray<Fraction>): Sample => {
  let [scale, scaleBits, wholeBits] = [1n, 1, 0]
  for (const { denominator, numeratorBits, denominatorBits } of values) {
    wholeBits = Math.max(wholeBits, numeratorBits - denominatorBits + 2)
    spend(scaleBits < 128 ? 50 : 3 * Int.quotientCost(scaleBits, denominatorBits))
    if (scale % denominator === 0n) continue
    scale = Int.lcm(scale, denominator)
    scaleBits = Int.roughBits(scale)
  }
  const bits = wholeBits + scaleBits
  Int.checkBits(bits)
  spend(values.length * (bits < 64 ? 40 : bits))
  return { units: values.map(({ numerator, denominator }) => numerator * (scale / denominator)), scale, bits }
}

export const valueAt = ({ units, scale }: { units: ArrayLike<bigint>; scale: bigint }, index: number): Rational =>
  Rational.of(units[index] ?? 0n, scale)

export const sumOf = ({ units, scale }: Sample): Rational =>
  Rational.of(
    units.reduce((total, unit) => total + unit, 0n),
    scale,
  )

const chargeProducts = (count: number, aBits: number, bBits: number): void => {
  Int.checkBits(aBits + bBits)
  spend(count * (aBits + bBits < 128 ? 40 : Int.productCost(aBits, bBits) + (aBits + bBits) / 8))
}

/** The sample of the products xᵢ·yᵢ. */
export const products = (x: Sample, y: Sample): Sample => {
  chargeProducts(x.units.length, x.bits, y.bits)
  const units = x.units.map((unit, i) => unit * (y.units[i] ?? 0n))
  return { units, scale: Int.multiply(x.scale, y.scale), bits: x.bits + y.bits }
}

/** Σ xᵢ·yᵢ. */
export const dot = (x: Sample, y: Sample): Rational => {
  chargeProducts(x.units.length, x.bits, y.bits)
  const total = x.units.reduce((sum, unit, i) => sum + unit * (y.units[i] ?? 0n), 0n)
  return Rational.of(total, Int.multiply(x.scale, y.scale))
}
