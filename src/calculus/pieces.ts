/** Cutting a body where it branches, so that each algorithm has only to deal with smooth pieces. */
import { grouped, LimitExceeded } from "../errors/index.js"
import { Reals } from "../numeric/index.js"
import { toReal } from "./arithmetic/balls.js"
import * as I from "./arithmetic/Interval.js"
import { settled, type Verdict } from "./arithmetic/terms.js"
import type { Curve } from "./Curve.js"
import { isBranching, kindOf, type Sign, type Step } from "./Program.js"
import { decided } from "./signs.js"
import { shown, type Stretch } from "./Stretch.js"
import { type Task, UNPROVEN } from "./task.js"
import { cutsOf, edgesOf } from "./zeros.js"

/** Inside the stretch, the body is this curve, which has no branches. At the ends it need not be. */
export interface Piece {
  readonly curve: Curve
  readonly stretch: Stretch
}

const MAX_STEPS = 2_000

/** The whole numbers that a floor's argument may pass, as bodies that are zero there. */
function* stepsOf(argument: Curve, stretch: Stretch): Task<Curve[]> {
  const { lo, hi } = argument.survey(stretch, 1, () => true).coefficients[0] ?? I.ENTIRE
  yield
  if (hi - lo < 40 && I.size(I.make(lo, hi)) < 2 ** 52) {
    return Array.from({ length: Math.floor(hi) - Math.ceil(lo) + 1 }, (_, i) =>
      argument.with(argument.term.sub(Math.ceil(lo) + i)),
    )
  }
  return [argument.with(argument.term.mul(Reals.PI).apply("sin"))]
}

/** Settles at once every test that plainly keeps its sign over the stretch. */
const withoutEvident = (f: Curve, stretch: Stretch): Curve => {
  const values: I.Interval[] = []
  const verdicts = new Map<Step, Verdict>()
  f.over(stretch.interval, (step, value) => {
    const test = isBranching(step) ? values[(step.operands[0] as Step).slot] : undefined
    if (kindOf(step) === "floor" && value.total && Number.isSafeInteger(value.lo)) verdicts.set(step, BigInt(value.lo))
    if (kindOf(step) !== "floor" && test?.total === true && test.sign !== 0) verdicts.set(step, test.sign as Sign)
    return (values[step.slot] = value)
  })
  return verdicts.size === 0 ? f : f.with(settled(f.program, verdicts))
}

/** How often a stretch is halved, where bounds may only be too loose to show that an inner result has a value. */
const MOST_SPLITS = 10

/**
 * Throws `UNPROVEN` if an inner result may lose its value inside the stretch. `edgesOf` cannot find such a place, so one
 * point does not speak for the others there.
 */
export function* checkInners(f: Curve, stretch: Stretch, splits = 0): Task<void> {
  if (!f.isNested) return
  const doubtful: Step[] = []
  f.over(stretch.interval, (step, value) => {
    if (kindOf(step) === "inner" && !value.total && !I.isEmpty(value)) doubtful.push(step)
    return value
  })
  yield
  if (doubtful.length === 0) return
  if (splits === MOST_SPLITS) throw UNPROVEN
  for (const half of stretch.split()) yield* checkInners(f, half, splits + 1)
}

/** The pieces of a body in rising order. */
export function* piecesOf(f: Curve, whole: Stretch): Task<Piece[]> {
  const pieces: Piece[] = []
  const pending: Piece[] = [{ curve: f, stretch: whole }]
  for (let piece = pending.pop(); piece; piece = pending.pop(), yield) {
    const { stretch } = piece
    const curve = piece.curve.program.steps.some(isBranching) ? withoutEvident(piece.curve, stretch) : piece.curve
    const step = curve.program.trunk.find(isBranching)
    if (!step) {
      pieces.push({ curve, stretch })
      continue
    }
    if (pieces.length + pending.length > MAX_STEPS) {
      throw new LimitExceeded({
        message: `The body has more than ${grouped(MAX_STEPS)} corners or jumps from ${shown(whole.low)} to ${shown(whole.high)}.`,
        suggestion: "Give a shorter range.",
      })
    }
    // A test can also change its sign at a pole, or across a gap in its domain.
    const test = curve.with((step.operands[0] as Step).term)
    const isFloor = kindOf(step) === "floor"
    yield* checkInners(test, stretch)
    const edges = yield* edgesOf(test, stretch)
    const zeros = yield* cutsOf(isFloor ? yield* stepsOf(test, stretch) : [test], stretch)
    const bodies = new Map<Verdict, Curve>()
    for (const part of stretch.cutAt(stretch.inside([...edges, ...zeros])).toReversed()) {
      const value = test.valueAt(toReal(part.middle))
      const verdict = value && (isFloor ? Reals.floor(value) : decided(value))
      const body = bodies.get(verdict) ?? curve.with(settled(curve.program, new Map([[step, verdict]])))
      bodies.set(verdict, body)
      pending.push({ curve: body, stretch: part })
      yield
    }
  }
  return pieces
}
