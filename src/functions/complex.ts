/** The parts of a complex number. Powers, roots, logarithms and trigonometry take complex numbers as they are. */
import { make, mayBeComplex, measured } from "../calculus/ComplexTerm.js"
import { Term } from "../calculus/Term.js"
import { atan2, type Numeral } from "../scalar/index.js"
import { Complex } from "../numeric/Complex.js"
import type { Scalar } from "../values/Scalar.js"
import { quantity, type Quantity } from "../values/index.js"
import type { Args } from "./Args.js"
import { each, type Family } from "./entry.js"

/** A real function of the two parts. */
const part = (amount: Scalar, of: (re: Numeral, im: Numeral) => Numeral): Numeral => {
  // Adding 0 × both parts makes the result undefined wherever either part is.
  if (amount instanceof Term) return measured(amount, (re, im) => re.add(im).mul(0).add(of(re, im)))
  const { re, im } = Complex.from(amount)
  return of(re, im)
}

const keepingUnit =
  (of: (z: Scalar) => Scalar) =>
  (args: Args): Quantity =>
    quantity(of(args.quantity(0).amount), args.quantity(0).measure)

const real = keepingUnit((z) => part(z, (re) => re))
const imaginary = keepingUnit((z) => part(z, (_, im) => im))

const conjugate = keepingUnit((z) => {
  if (!(z instanceof Term)) return Complex.from(z).conj().simplest()
  return mayBeComplex(z) ? make(Term.from(part(z, (re) => re)), Term.from(part(z, (_, im) => im)).neg()) : z
})

const angle = (args: Args): Quantity => {
  const { amount } = args.quantity(0)
  return quantity(amount instanceof Term ? part(amount, (re, im) => atan2(im, re)) : Complex.from(amount).arg())
}

export const complex: Family = {
  re: each("z", "the real part", real, { aliases: ["real"], traces: true }),
  im: each("z", "the imaginary part", imaginary, { aliases: ["imag"], traces: true }),
  conj: each("z", "the conjugate", conjugate, { aliases: ["conjugate"], traces: true }),
  arg: each("z", "the angle, above −π and up to π", angle, { aliases: ["angle", "phase"], traces: true }),
}
