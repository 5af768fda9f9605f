/** Rounding in a spreadsheet's ways. Each works on a quantity in the unit that it is shown in. */
import { leadingPower } from "../formulas/decimals.js"
import { roundBy } from "../formulas/roundingModes.js"
import { Complex } from "../numeric/Complex.js"
import { limits, outside } from "../errors/index.js"
import { Int, Rational, Real, Reals } from "../numeric/index.js"
import * as Scalar from "../values/Scalar.js"
import { number, type Value, quantity, type Quantity, type Quick } from "../values/index.js"
import type { Args } from "./Args.js"
import { each, type Family, type SheetFunction, type Traits } from "./entry.js"
import { applyToScalars, extendScientific, scientific } from "./scientific.js"
import { python } from "./programs.js"

type Round = (x: Real) => bigint

/** To the nearest multiple of `step`, and from a tie to the even one. */
export const halfEven = (x: Real, step: Rational): Real => Real.from(step.mul(roundBy("half_even", x.div(step))))

const toFigures = (args: Args): Quantity => {
  const { amount, measure, percent } = args.quantity(0)
  const [x, figures] = [Scalar.asReal(amount, args.name), args.integer(1, 1n)]
  if (figures > limits.precision) throw outside(`sigfig takes at most ${limits.precision} figures.`, "Round to fewer.")
  const step = Rational.scaled(1n, x.sign() === 0 ? 0 : leadingPower(x) + 1 - Number(figures))
  return quantity(Real.from(step.mul(Reals.round(x.div(step)))), measure, percent)
}

const int = (args: Args): Value => {
  if (!args.has(0)) return number(0)
  return args.has(1) || args.value(0).kind === "text" ? python().wholeFromText(args) : toPlaces(Reals.trunc)(args)
}

const toPlaces =
  (round: Round) =>
  (args: Args): Quantity => {
    const { amount, measure, percent } = args.quantity(0)
    const places = args.integer(1, undefined, 0n)
    if (Int.abs(places) > limits.precision)
      throw outside(`${args.name} takes at most ${limits.precision} places.`, "Round to fewer places.")
    const x = Scalar.asReal(amount, args.name)
    const units = round(places === 0n ? x : x.mul(Rational.scaled(1n, Number(places))))
    return quantity(Real.from(Rational.scaled(units, -Number(places))), measure, percent)
  }

/** A spreadsheet refuses a multiple of the other sign: always for mround, and for the others when x is positive. */
const toMultiple =
  (round: Round, isStrict = false) =>
  (args: Args): Quantity => {
    const [x, step] = [args.quantity(0), args.quantity(1)]
    const amounts = args.inOneUnit(
      [x],
      [step.measure.isPlain && !step.percent ? quantity(step.amount, x.measure) : step],
    )
    const [value = Real.from(0), multiple = value] = amounts.reals
    if (multiple.sign() === 0) return amounts.like(0)
    if (value.sign() * multiple.sign() < 0 && (isStrict || value.sign() > 0)) {
      throw outside(
        `The multiple in ${args.name} must have the sign of the number.`,
        "Change the sign of the multiple.",
      )
    }
    return amounts.like(multiple.mul(round(value.div(multiple))))
  }

/** The quick route of `round`. It declines a tie, for which the general route may have to add a note. */
const QUICK_ROUND: Traits = {
  onOne: (x) => x.round(0, false) && x.typed(false),
  onTwo: (x, places) => places.bottom === 1 && x.round(places.top, false),
}

const quickly =
  (round: (x: number) => number): Quick =>
  (x) =>
    x.set(round(x.top / x.bottom), 1) && x.typed(false)

const WITH_MULTIPLE = { parameters: "x, multiple?" }

export const rounding: Family = {
  round: extendScientific("round", QUICK_ROUND, (args, plainly) => {
    const { amount, measure } = args.quantity(0)
    if (!(amount instanceof Complex)) return plainly()
    const part = (x: Real): Real => Scalar.asReal(applyToScalars(scientific("round"), [x, args.real(1, 0)]), "round")
    return quantity(Complex.of(part(amount.re), part(amount.im)).simplest(), measure)
  }),
  floor: extendScientific(
    "floor",
    { ...WITH_MULTIPLE, meaning: "round down, to a multiple if one is given", onOne: quickly(Math.floor) },
    (args, plainly) => (args.has(1) ? toMultiple(Reals.floor)(args) : plainly()),
  ),
  ceil: extendScientific(
    "ceil",
    { ...WITH_MULTIPLE, meaning: "round up, to a multiple if one is given", onOne: quickly(Math.ceil) },
    (args, plainly) => (args.has(1) ? toMultiple(Reals.ceil)(args) : plainly()),
  ),
  trunc: extendScientific("trunc", { parameters: "x, places?" }, (args, plainly) =>
    args.has(1) ? toPlaces(Reals.trunc)(args) : plainly(),
  ),
  roundup: each(
    "x, places?",
    "round away from zero",
    toPlaces((x) => roundBy("up", x)),
  ),
  rounddown: each("x, places?", "round toward zero", toPlaces(Reals.trunc)),
  mround: each("x, multiple", "round to the nearest multiple; ties go away from zero", toMultiple(Reals.round, true)),
  sigfig: each("x, figures", "round to significant figures; ties go away from zero", toFigures),
  int: each(
    "x?, base?",
    "round toward zero, or read a text, as in Python. INT in capitals is a spreadsheet's, which rounds down",
    int,
    { onOne: quickly(Math.trunc) },
  ),
}

export const roundDown: SheetFunction = each("x", "round down", toPlaces(Reals.floor))
