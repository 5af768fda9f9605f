/** Converting an amount, which may be in several units at once. */
import { note } from "../budget/index.js"
import { InvalidArgument } from "../errors/index.js"
import { Rational, Real } from "../numeric/index.js"
import { noteAssumed } from "./algebra/Measure.js"
import { incompatible } from "./incompatible.js"
import { spelledOut, unitsIn } from "./measure.js"
import { isMeasured } from "./names.js"
import type { Part, Side, Term } from "./parse.js"
import { EVIDENT, IN_COMPOUNDS, IN_MIXED_VALUES, meaningOf, reread } from "./readings.js"
import { routeBetween } from "./routes.js"
import { checkTemperatures } from "./temperatures.js"

export interface Conversion {
  readonly value: Real
  /** The units as they were read. */
  readonly from: string
  readonly to: string
  /** Absent for temperature readings, reciprocals and mixed values. */
  readonly factor?: Real | undefined
  /** Whether it rests on the size of a measured unit, and so is not exact. */
  readonly measured: boolean
}

/** The first measured unit that does not cancel. */
const measuredIn = (from: ReadonlyArray<Term>, to: ReadonlyArray<Term>): string | undefined => {
  const terms = [...from, ...to.map((term) => ({ ...term, exponent: -term.exponent }))]
  return unitsIn(terms)
    .filter(isMeasured)
    .find(
      ({ row }) =>
        terms.reduce(
          (sum, { of, exponent }) => sum + (!(of instanceof Rational) && of.row === row ? exponent : 0),
          0,
        ) !== 0,
    )?.name
}

const convertPart = ({ amount, unit }: Part, target: Side, isMixed: boolean): Conversion => {
  const isCompound = (side: Side): boolean => unitsIn(side.terms).length > 1
  const anywhere = [{}, ...EVIDENT].map((reading) => [reading, reading] as const)
  const inCompounds = IN_COMPOUNDS.map(
    (reading) => [isCompound(unit) ? reading : {}, isCompound(target) ? reading : {}] as const,
  )
  const inMixed = isMixed ? IN_MIXED_VALUES.map((reading) => [reading, {}] as const) : []
  for (const [fromReading, toReading] of [...anywhere, ...inCompounds, ...inMixed]) {
    const [from, to] = [reread(fromReading, unit.terms), reread(toReading, target.terms)]
    const route = routeBetween(from, to)
    if (route === undefined) continue
    checkTemperatures({ ...unit, terms: from }, { ...target, terms: to })
    if (isMixed && route.factor === undefined) {
      throw new InvalidArgument({
        message: "Temperature readings and reciprocal units cannot be added up.",
        suggestion: "Send one number with one unit.",
      })
    }
    for (const [reading, { terms }] of [
      [fromReading, unit],
      [toReading, target],
    ] as const) {
      for (const term of terms) {
        const meaning = meaningOf(reading, term)
        if (meaning !== undefined) note(`${term.text} was read as ${meaning}, to fit the other unit.`)
      }
    }
    noteAssumed(
      [...from, ...to].flatMap(({ text, of }) =>
        of instanceof Rational ? [] : { symbol: text, unit: { ...(of.meanings && { meanings: of.meanings }) } },
      ),
    )
    for (const { assumed } of unitsIn([...from, ...to])) if (assumed !== undefined) note(assumed)
    const measured = measuredIn(from, to)
    if (measured !== undefined) note(`The ${measured} is measured (CODATA 2022), so about ten digits are certain.`)
    const names = { from: spelledOut(from), to: spelledOut(to) }
    return { value: route.apply(amount), ...names, factor: route.factor, measured: measured !== undefined }
  }
  throw incompatible(unit, target)
}

/** The sum of the parts, in the target unit. */
export const convert = (parts: ReadonlyArray<Part>, target: Side): Conversion => {
  const converted = parts.map((part) => convertPart(part, target, parts.length > 1))
  const [first, second] = converted
  if (first && !second) return first
  return {
    value: Real.sum(converted.map(({ value }) => value)),
    from: converted.map(({ from }) => from).join(" + "),
    to: first?.to ?? "",
    measured: converted.some(({ measured }) => measured),
  }
}
