/** The parts of a complex number. Powers, roots, logarithms and trigonometry take complex numbers as they are. */
import { make, partsOf } from "../calculus/ComplexTerm.js"
import { Term } from "../calculus/Term.js"
import { atan2 } from "./scalar/terms.js"
import { Complex } from "../numeric/Complex.js"
import type { Scalar } from "../values/Scalar.js"
import { quantity, type Quantity } from "../values/index.js"
import type { Args } from "./Args.js"
import { each, type Family } from "./entry.js"

const part =
  (ofNumber: (z: Complex) => Scalar, ofTerms: (re: Term, im: Term) => Term, keepsUnit = true) =>
  (args: Args): Quantity => {
    const { amount, measure } = args.quantity(0)
    const value = amount instanceof Term ? ofTerms(...partsOf(amount)) : ofNumber(Complex.from(amount))
    return keepsUnit ? quantity(value, measure) : quantity(value)
  }

const real = part(
  (z) => z.re,
  (re) => re,
)
const imaginary = part(
  (z) => z.im,
  (_, im) => im,
)
const conjugate = part(
  (z) => z.conj().simplest(),
  (re, im) => (im.constant?.rational?.isZero() === true ? re : make(re, im.neg())),
)
const angle = part(
  (z) => z.arg(),
  (re, im) => atan2(im, re),
  false,
)

export const complex: Family = {
  re: each("z", "the real part", real, { aliases: ["real"], traces: true }),
  im: each("z", "the imaginary part", imaginary, { aliases: ["imag"], traces: true }),
  conj: each("z", "the conjugate", conjugate, { aliases: ["conjugate"], traces: true }),
  arg: each("z", "the angle, above −π and up to π", angle, { aliases: ["angle", "phase"], traces: true }),
}
