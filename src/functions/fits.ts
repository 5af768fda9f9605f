/** Fitting a model to data. The model is run once, on terms, and src/models does the rest. */
import { finish, note, onDemand, type Task } from "../budget/index.js"
import { amend, IncompatibleUnits, invalid, outside } from "../errors/index.js"
import type { Measured } from "../models/fits.js"
import { Real } from "../numeric/index.js"
import type { Node, Word } from "../syntax/tree.js"
import { namesIn } from "../syntax/walk.js"
import * as V from "../values/index.js"
import { asReal, asTerm, type Scalar } from "../values/Scalar.js"
import { Uncertain } from "../models/Uncertain.js"
import type { Args } from "./Args.js"
import { bindingOf, blaming, quantityIn, Unknown } from "./bodies.js"
import { type Family, type Form, type FormCall, whole } from "./entry.js"
import { polynomialPlot, roughly, samplesOf, throughPoints } from "./fitSketches.js"

const fits = onDemand(() => import("../models/fits.js"))

const MOST_PARAMETERS = 50
const EXAMPLE = "Call it as fit(ys = a * exp(b * xs), [a, b], [1, 0.1])."

const measured = (y: Scalar): Measured => (y instanceof Uncertain ? y : asReal(y, "An observation"))

/**
 * Refuses too few points. Errors from the scatter need one more point than parameters, and uncertain observations do
 * not.
 */
const checkEnough = (observed: ReadonlyArray<Measured>, parameters: number): void => {
  const isWeighted = observed.some((y) => y instanceof Uncertain)
  if (isWeighted)
    note("The observations' own uncertainties gave the weights and the errors. Their scatter was not used.")
  if (observed.length >= parameters + Number(!isWeighted)) return
  throw outside(
    `${observed.length} points are too few to give ${parameters} parameters and their errors.`,
    "Give more points, or fewer parameters. For a curve through every point, use solve or np.polyfit.",
  )
}

/** The observation and the model at each point. */
const sidesIn = (call: FormCall, unknowns: ReadonlyArray<Unknown>): V.Quantity[][] => {
  const sides = V.asList(
    call.evaluate(
      call.node.args[0],
      unknowns.map(({ value }) => value),
    ),
    "fit",
  )
  const both = V.leaves([blaming(call, 0, () => V.itemByItem(sides.items, (pair) => V.tuple([...pair])))])
  return [0, 1].map((side) => both.flatMap((item, place) => (place % 2 === side ? quantityIn(call, 0, item) : [])))
}

const pointsIn = (call: FormCall, unknowns: ReadonlyArray<Unknown>): ReadonlyArray<ReadonlyArray<Scalar>> => {
  try {
    const [left = [], right = []] = sidesIn(call, unknowns)
    const { amounts } = blaming(call, 0, () => V.inOneUnit([...left, ...right], "fit {b} to {a}"))
    const sides = [amounts.slice(0, left.length), amounts.slice(left.length)]
    return sides[0]?.every((y) => y instanceof Real || y instanceof Uncertain) === true ? sides : sides.reverse()
  } catch (thrown) {
    if (!(thrown instanceof IncompatibleUnits)) throw thrown
    throw amend(thrown, {
      suggestion: `A parameter takes its unit from its guess, as in [1 m, 2 s]. ${thrown.suggestion}`,
    })
  }
}

/** A fit has a chart if its equation names one list beside the observations. */
const offerChart = ({ node, host: { easel } }: FormCall, ys: ReadonlyArray<Scalar>, fitted: () => number[]): void => {
  if (easel === undefined) return
  const named = new Map(namesIn(node.args[0] ?? node).map((name) => [name.text, easel.peek(name.text, name)]))
  const lists = [...named].flatMap(([name, value]) => (value?.length === ys.length && samplesOf(name, value)) || [])
  easel.offer(() => {
    const heights = ys.map(roughly)
    const y = lists.find((list) => list.values.every((one, place) => one === heights[place]))
    const [x, another] = lists.filter((list) => list !== y)
    return x && y && !another ? throughPoints(x, y, fitted()) : undefined
  })
}

const fit = function* (call: FormCall): Task<V.Value> {
  const { args } = call.node
  const { names } = call.binding
  const given = args[2] && V.leaves([call.evaluate(args[2])]).map((item) => quantityIn(call, 2, item))
  if ((given ?? names).length !== names.length || names.length > MOST_PARAMETERS)
    throw invalid(
      `fit takes up to ${MOST_PARAMETERS} parameters, with one guess for each.`,
      EXAMPLE,
      args[2] ?? args[1],
    )
  const guesses = blaming(call, 2, () =>
    given?.map(({ amount }) => (amount instanceof Uncertain ? amount.value : asReal(amount, "A guess"))),
  )
  const unknowns = names.map((_, place) => new Unknown(given?.[place] ?? V.number(0)))
  const [ys = [], models = []] = pointsIn(call, unknowns)
  if (!ys.every((y) => y instanceof Real || y instanceof Uncertain))
    throw invalid("One side must be the real observations, with no parameter in it.", EXAMPLE, args[0])
  checkEnough(ys, names.length)
  const terms = blaming(call, 0, () => models.map(asTerm))
  const parameters = unknowns.map(({ variable }) => variable)
  const { value, proven } = yield* fits().fit(terms, ys, parameters, guesses)
  if (!proven) {
    call.host.doubts(V.Doubt.estimated)
    note(
      "This is the best fit near the guesses, shown to the digits that settled. Other guesses may lead to a better one.",
    )
  }
  offerChart(call, ys, () => fits().valuesAt(terms, parameters, value))
  const values = unknowns.map((unknown, place) => unknown.at(value[place] as Measured))
  return args[1]?.kind === "list" ? V.list(values) : (values[0] as V.Value)
}

const isName = (node: Node): node is Node & Word => node.kind === "name"

const fitForm: Form = {
  // The sides of the equation become a pair, so that each keeps its unit and its uncertainty.
  reread: ([equation, ...rest]) => {
    const [link, second] = equation?.kind === "comparison" ? equation.links : []
    if (equation?.kind !== "comparison" || link?.operator !== "==" || second)
      throw invalid("fit needs an equation first: the observations = the model.", EXAMPLE, equation)
    const { start, end, first } = equation
    return [{ kind: "list", makes: "tuple", items: [first, link.operand], start, end }, ...rest]
  },
  binds: ([, second]) => {
    const names = second?.kind === "list" ? second.items : second ? [second] : []
    if (names.length > 0 && names.every(isName)) return { ...bindingOf(names), takesTargets: true }
    throw invalid("The second argument must list the names of the parameters.", EXAMPLE, second)
  },
  run: fit,
}

/** Highest power first, as NumPy has them. Without `hasErrors`, the curve may go through every point. */
export const polyfit = (args: Args, hasErrors: boolean): V.Value => {
  const [xs, ys, degree] = [args.column(0), args.column(1), Number(args.integer(2, 0n))]
  if (xs.scalars.length !== ys.scalars.length) {
    throw invalid(
      `polyfit pairs its lists, but they have ${xs.scalars.length} and ${ys.scalars.length} items.`,
      "Give them the same length.",
    )
  }
  if (degree >= MOST_PARAMETERS)
    throw outside(`The degree must be below ${MOST_PARAMETERS}.`, "Use a lower one.", args.node.args[2])
  const observed = args.at(1, () => (hasErrors ? ys.scalars.map(measured) : ys.reals))
  if (hasErrors || observed.length <= degree) checkEnough(observed, degree + 1)
  const places = args.at(0, () => xs.reals)
  const fitted = finish(fits().polynomialFit(places, observed, degree))
  if (args.host.easel) {
    const [x, y] = ["x", "y"].map((axis, place) => {
      const node = args.node.args[place]
      return samplesOf(node && isName(node) ? node.text : axis, args.value(place))
    })
    args.host.easel.offer(
      () =>
        x &&
        y &&
        polynomialPlot(
          x,
          y,
          fitted.map((one) => (one instanceof Uncertain ? one.value : one)),
        ),
    )
  }
  const coefficients = fitted.map((found, power) => {
    const amount = found instanceof Uncertain && !hasErrors ? found.value : found
    return power === 0 ? ys.like(amount) : V.product(ys.spread(amount), -1, V.power(xs.spread(1), V.number(power)))
  })
  return V.list(coefficients.reverse(), "array")
}

export const fitting: Family = {
  fit: whole(
    "equation, names, guesses?",
    "the least-squares parameters of `ys = model`, each with its standard error. A linear model needs no guesses",
    () => {
      throw invalid("fit must be called by its name.", EXAMPLE)
    },
    { takesEquations: true, form: fitForm },
  ),
  polyfit: whole(
    "xs, ys, degree",
    "the least-squares polynomial's coefficients, highest power first, each with its standard error",
    (args) => polyfit(args, true),
  ),
  polyval: whole(
    "coefficients, x",
    "the polynomial at x, from its coefficients with the highest power first",
    (args) => {
      const [first = V.number(0), ...rest] = args.list(0).items
      return V.itemByItem([args.value(1)], ([x = first]) =>
        rest.reduce((total, next) => V.operate(V.operate(total, "*", x), "+", next), first),
      )
    },
    { traces: true },
  ),
}
