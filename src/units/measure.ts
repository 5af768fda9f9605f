/** The size of a parsed unit, by following definitions down to the base units. */
import { Rational } from "../numeric/index.js"
import { asQuotient, type Dimension } from "./Dimension.js"
import type { Named } from "./names.js"
import { type Term } from "./parse.js"
import * as Size from "./Size.js"
import { sizeOfNamed } from "./find.js"

export const sizeOfFactor = (of: Named | Rational): Size.Size =>
  of instanceof Rational ? Size.number(of) : sizeOfNamed(of)

export const sizeOf = (terms: ReadonlyArray<Term>): Size.Size =>
  terms.reduce((size, { of, exponent }) => Size.times(size, sizeOfFactor(of), exponent), Size.number(Rational.ONE))

export const dimensionOf = (terms: ReadonlyArray<Term>): Dimension => sizeOf(terms).dimension

export const unitsIn = (terms: ReadonlyArray<Term>): Named[] =>
  terms.flatMap(({ of }) => (of instanceof Rational ? [] : [of]))

/** The unit, if it stands alone and to the first power. */
export const loneUnit = (terms: ReadonlyArray<Term>): Named | undefined =>
  terms.length === 1 && terms[0]?.exponent === 1 ? unitsIn(terms)[0] : undefined

/** The unit in full words, so that a caller can see how it was read. */
export const spelledOut = (terms: ReadonlyArray<Term>): string =>
  asQuotient(terms.map(({ of, text, exponent }) => [of instanceof Rational ? text : of.name, Rational.from(exponent)]))
