/**
 * Newton's method for a system. If the step from the middle of a box, taken with every Jacobian over the box, ends inside
 * it, the box holds exactly one solution, and so does the step (Neumaier, Interval Methods for Systems of Equations, 5.1).
 */
import { NoSolution, Undecidable } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import type { Ball } from "../numeric/Ball.js"
import { Real } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import { balls, ifNarrow } from "./arithmetic/balls.js"
import { reals } from "./arithmetic/reals.js"
import type { Program } from "./Program.js"
import { MAX_BITS } from "./refine.js"
import { simpleValueIn } from "./Stretch.js"
import { ifEvident, type Task } from "./task.js"
import type { Term } from "./Term.js"

export interface System {
  readonly variables: ReadonlyArray<Term>
  readonly values: ReadonlyArray<Program>
  /** The Jacobian, with a row for each value. */
  readonly slopes: ReadonlyArray<ReadonlyArray<Program>>
}

type Vector = ReadonlyArray<Ball>
type Matrix = ReadonlyArray<Vector>

const MOST_STEPS = 120
const MOST_HALVINGS = 40
/** A proof is tried once a step is this many bits smaller than the point. */
const CLOSE = 24
/** How often a start that leads nowhere is moved a little. */
const RESTARTS = 6

const evaluated = ({ variables }: System, programs: ReadonlyArray<Program>, x: Vector, bits: number): Vector =>
  programs.map((program) => program.run(balls(bits), (variable) => x[variables.indexOf(variable)] as Ball))

const jacobian = (system: System, x: Vector, bits: number): Matrix =>
  system.slopes.map((row) => evaluated(system, row, x, bits))

const minus = (x: Vector, y: Vector, bits: number): Vector => x.map((part, i) => B.sub(part, y[i] as Ball, bits))

/** Gauss–Jordan elimination. It holds A⁻¹·b for every A and b in the balls, or throws `TOO_WIDE`. */
const divided = (b: Vector, a: Matrix, bits: number): Vector => {
  let rows: Matrix = a.map((row, i) => [...row, b[i] as Ball])
  for (let k = 0; k < b.length; k++) {
    const sizes = rows.map(([first = B.ZERO], i) => (i >= k && B.sign(first) ? first.magnitude : -Infinity))
    const place = Math.max(k, sizes.indexOf(Math.max(...sizes)))
    const [pivot = B.ZERO, ...rest] = rows[place] ?? []
    const lead = rest.map((x) => (B.sign(x) === 0 && B.sign(pivot) ? x : B.div(x, pivot, bits)))
    const cleared = ([factor = B.ZERO, ...row]: Vector): Vector =>
      B.sign(factor) === 0
        ? row
        : minus(
            row,
            lead.map((x) => B.mul(factor, x, bits)),
            bits,
          )
    rows = rows.with(place, rows[k] ?? []).map((row, i) => (i === k ? lead : cleared(row)))
  }
  return rows.map(([x = B.ZERO]) => x)
}

/** Holds every solution in the box. */
const contracted = (system: System, box: Vector, bits: number): Vector | undefined =>
  ifNarrow(() => {
    const middle = box.map(B.midpoint)
    evaluated(system, system.values, box, bits)
    return minus(
      middle,
      divided(evaluated(system, system.values, middle, bits), jacobian(system, box, bits), bits),
      bits,
    )
  })

const isWithin = (inner: Ball, outer: Ball): boolean =>
  B.sign(B.sub(B.radiusOf(outer), B.abs(B.sub(inner, B.midpoint(outer), 2 * FIRST_BITS)), FIRST_BITS)) === 1

/** A box around x that is proven to hold one solution, given the Newton step from x. */
const proven = (system: System, x: Vector, step: Vector): Vector | undefined => {
  const least = Math.max(-4 * FIRST_BITS, ...step.map((part) => part.magnitude)) - FIRST_BITS
  const reach = (i: number): number => Math.max(step[i]?.magnitude ?? 0, (x[i]?.magnitude ?? 0) - 120, least) + 3
  let box = x.map((part, i) => B.add(part, B.nearZero(reach(i)), 2 * FIRST_BITS))
  for (let tries = 0; tries < 3; tries++) {
    const next = contracted(system, box, FIRST_BITS)
    if (!next || next.every((part, i) => isWithin(part, box[i] as Ball))) return next
    box = box.map((part, i) => B.widen(part, B.shift(B.sub(next[i] as Ball, part, FIRST_BITS), 1), 2 * FIRST_BITS))
  }
  return undefined
}

/** Each step is halved until the next one, with the same Jacobian, is shorter (Deuflhard). No unit then matters. */
function* search(system: System, start: Vector): Task<Vector | "singular" | undefined> {
  let [x, isClose] = [start, false]
  const stepFrom = (point: Vector, slopes: Matrix): Vector | undefined =>
    ifNarrow(() => divided(evaluated(system, system.values, point, FIRST_BITS), slopes, FIRST_BITS))
  for (let count = 0; count < MOST_STEPS; count++, yield) {
    const slopes = ifNarrow(() => jacobian(system, x, FIRST_BITS))
    const step = slopes && stepFrom(x, slopes)
    if (!step) break
    const scales = x.map((part, i) =>
      Math.max(part.magnitude, (start[i]?.magnitude ?? 0) - 8, step[i]?.magnitude ?? 0, -1e6),
    )
    const lengthOf = (vector: Vector | undefined): number =>
      vector ? Math.hypot(...vector.map((part, i) => B.toNumber(B.shift(part, -(scales[i] ?? 0))))) : Infinity
    const length = lengthOf(step)
    isClose ||= length < 2 ** -CLOSE
    const box = length < 2 ** -CLOSE || count % 8 === 7 ? proven(system, x, step) : undefined
    if (box) return box
    let next: Vector | undefined
    for (let halvings = 0; !next && halvings < MOST_HALVINGS; halvings++, yield) {
      const point = minus(
        x,
        step.map((part) => B.shift(part, -halvings)),
        FIRST_BITS,
      ).map(B.midpoint)
      if (lengthOf(stepFrom(point, slopes)) < length) next = point
    }
    if (!next) break
    x = next
  }
  return isClose ? "singular" : undefined
}

/** The guesses, each moved by its own share, which breaks any symmetry between them. */
const moved = (guesses: Vector, round: number): Vector =>
  guesses.map((guess, i) => {
    const share = B.shift(
      B.integer((((i + 1) * (round + 2) * 37) % 61) - 30.5 > 0 ? 7 + 2 * i : -5 - 2 * i),
      round - 11,
    )
    return B.midpoint(B.sign(guess) ? B.add(guess, B.mul(guess, share, 64), 64) : B.abs(share))
  })

const widthOf = (box: Vector): number => box.reduce((sum, part) => sum + Math.max(-1e6, B.radiusOf(part).magnitude), 0)

const narrowed = (system: System, box: Vector, bits: number): Vector => {
  const next = contracted(system, box, bits)
  if (!next || widthOf(next) > widthOf(box) - 4) return box
  const isSharp = next.every((part) => B.radiusOf(part).magnitude < (B.sign(part) ? part.magnitude : 0) - bits + 12)
  return isSharp ? next : narrowed(system, next, bits)
}

/** The solution in a proven box. It is exact if simple values in the box solve the equations. */
const solutionIn = (system: System, first: Vector): Real[] => {
  let [box, known] = [narrowed(system, first, FIRST_BITS), FIRST_BITS]
  const simple = box.map(simpleValueIn)
  const valueAt = (program: Program, point: ReadonlyArray<Real>): Real | undefined =>
    ifEvident(() => program.run(reals, (x) => point[system.variables.indexOf(x)] as Real))
  const isSimple = simple.every((part) => part !== undefined)
  if (isSimple && system.values.every((program) => valueAt(program, simple)?.rational?.isZero() === true)) return simple
  const closer = (wanted: number): Vector => {
    const bits = Math.min(wanted, MAX_BITS)
    if (bits > known) [box, known] = [narrowed(system, box, bits), bits]
    return box
  }
  const residuals = (): Real[] => system.values.flatMap((program) => valueAt(program, solution) ?? [])
  const solution = box.map((_, i) => Real.constant((bits) => closer(bits)[i] as Ball, residuals))
  return solution
}

export function* newton(system: System, guesses: ReadonlyArray<Real>): Task<Real[]> {
  const start = guesses.map((guess) => B.midpoint(guess.at(FIRST_BITS) ?? B.ZERO))
  for (let round = 0; round <= RESTARTS; round++) {
    const box = yield* search(system, round === 0 ? start : moved(start, round))
    if (box === "singular") {
      throw new Undecidable({
        message:
          "The equations come close to holding, but no solution is proven there: they touch, or are not independent.",
        suggestion: "Eliminate unknowns until one equation is left, and solve that over a range.",
      })
    }
    if (box) return solutionIn(system, box)
  }
  throw new NoSolution({
    message: "No solution was found from these guesses, though there may be one.",
    suggestion: "Give closer guesses, at which every equation has a value.",
  })
}
