/** Initial value problems. */
import { degreeOf, polynomialOf } from "../../calculus/algebra.js"
import { substitute, terms } from "../../calculus/arithmetic/terms.js"
import { Program } from "../../calculus/Program.js"
import { Term } from "../../calculus/Term.js"

export { Solution } from "./Solution.js"

/**
 * The highest derivatives, from one equation for each that is linear in it. `gaps` are zero where the equations hold. It is
 * the place of the first equation that cannot be solved, if there is one.
 */
export const isolateHighest = (gaps: ReadonlyArray<Term>, highest: ReadonlyArray<Term>): Term[] | number => {
  const found: Term[] = []
  for (const [place, variable] of highest.entries()) {
    const given = gaps[place] as Term
    const gap = given.variables.some((x) => highest.indexOf(x) >= 0 && highest.indexOf(x) < place)
      ? substitute(given, highest.slice(0, place), found)
      : given
    const [left, right] = gap.operation.kind === "sub" ? gap.operands : []
    let value = left === variable && right?.variables.includes(variable) === false ? right : undefined
    if (value === undefined) {
      const program = new Program(gap)
      const slope = degreeOf(program, [variable]) === 1 ? polynomialOf(program, variable, 1)?.[1] : undefined
      if (slope === undefined) return place
      value = terms.div(terms.neg(substitute(program, [variable], [Term.from(0)])), slope)
    }
    for (const [earlier, term] of found.entries())
      if (term.variables.includes(variable)) found[earlier] = substitute(term, [variable], [value])
    found.push(value)
  }
  return found
}
