/** The roots of one equation. */
import { aside, note } from "../budget/index.js"
import { DomainError, LimitExceeded, NoSolution, Undecidable, UnsupportedOperation } from "../errors/index.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import { intervals } from "./arithmetic/intervals.js"
import type { Curve } from "./Curve.js"
import { Outlook } from "./far/Outlook.js"
import { detourOf, mayBeReal, scattered, scatteredPowers, withSigns } from "./negativeBases.js"
import { piecesOf } from "./pieces.js"
import { order, signOf } from "./signs.js"
import { rising, shown, Stretch } from "./Stretch.js"
import { attempt, finish, type Task, UNPROVEN } from "./task.js"
import type { Limit } from "./Term.js"
import { byRolle, exactZeros, isRational, isZeroAt, zerosOf } from "./zeros.js"

type Roots = ReadonlyArray<Real>

const always = (where: string): NoSolution =>
  new NoSolution({
    message: `The equation holds for every value${where}, so it has no single solution.`,
    suggestion: "Check that the two sides differ, or give a range that leaves those values out.",
  })

const spanOf = ({ low, high }: Stretch): string => ` from ${shown(low)} to ${shown(high)}`

const alwaysOn = (stretch: Stretch): NoSolution => always(spanOf(stretch))

/**
 * The roots in a stretch, piece by piece. Where two pieces meet, the body itself is evaluated, since it may jump there.
 */
function* realRoots(f: Curve, whole: Stretch, level: (stretch: Stretch) => Error): Task<Roots> {
  const found: Real[] = []
  for (const { curve, stretch } of yield* piecesOf(f, whole)) {
    const zeros = yield* zerosOf(curve, stretch)
    if (zeros === "everywhere") throw level(stretch)
    if (curve === f) return zeros
    if (isZeroAt(f, stretch.low)) found.push(stretch.low)
    found.push(...stretch.inside(zeros))
  }
  return isZeroAt(f, whole.high) ? [...found, whole.high] : found
}

const MOST_SCATTERED = 4

/** Where a negative base has a real power, that is ± the power of its size. So each choice of signs is solved, and its roots tried. */
function* withOddRoots(f: Curve, whole: Stretch): Task<Roots> {
  const powers = scatteredPowers(f, whole.interval)
  const isScattered = (x: Real): boolean => powers.length > 0 && scatteredPowers(f, intervals.constant(x)).length > 0
  const level = (stretch: Stretch): Error =>
    isScattered(stretch.low.add(stretch.high).div(2)) ? scattered(stretch.low) : alwaysOn(stretch)
  if (powers.length === 0) return yield* realRoots(f, whole, level)
  if (powers.length > MOST_SCATTERED) throw scattered(whole.low)
  const found: Real[] = []
  for (let signs = 0; signs < 1 << powers.length; signs++) {
    for (const x of yield* realRoots(withSigns(f, powers, signs), whole, level)) {
      if (isScattered(x) && !x.rational) throw scattered(x)
      if (isScattered(x) ? isZeroAt(f, x) && !found.some((y) => order(x, y) === 0) : signs === 0) found.push(x)
    }
  }
  return found.sort(order)
}

/** The work that a search by way of complex numbers may take. */
const DETOUR_WORK = 3e7

/** The result of a search that may be given up, with none of its notes. */
const unlessHard = <A>(task: Task<A>): A | undefined => {
  try {
    return aside(() => finish(attempt(task, DETOUR_WORK)))
  } catch (thrown) {
    if ([Undecidable, LimitExceeded, UnsupportedOperation].some((kind) => thrown instanceof kind)) return undefined
    throw thrown
  }
}

/** The sides may be equal where a step is complex, as in ln(x² − 6) = ln(x) at −2. Whether that is a root is not ours to pick. */
const checkDetours = (f: Curve, search: (detour: Curve) => Task<Roots | undefined>): void => {
  const detour = detourOf(f)
  const suspects = detour ? unlessHard(search(detour)) : []
  if (!suspects) note("solve looked only where every step is real.")
  const root = suspects?.find((x) => mayBeReal(f, x))
  if (!root) return
  throw new DomainError({
    message: `At ${shown(root)} the two sides are equal, but only by way of complex numbers.`,
    suggestion: "Give a range that leaves that point out, as in solve(f(x) = 0, x, 0, 100).",
  })
}

/** Most bodies are real over the whole range, and many are monotonic there. */
function* rootsOn(f: Curve, whole: Stretch): Task<Roots> {
  if (isRational(f)) return yield* realRoots(f, whole, alwaysOn)
  const [value, slope] = f.isNested ? [] : f.seriesOver(whole.interval, 1)
  if (value?.total === true && slope?.total === true && slope.sign !== 0) return yield* byRolle(f, whole, 0, 1)
  if (value?.total === true) return yield* realRoots(f, whole, alwaysOn)
  checkDetours(f, (detour) => realRoots(detour, whole, () => UNPROVEN))
  return yield* withOddRoots(f, whole)
}

const atLeastOne = (roots: Roots, where: string): Roots => {
  if (roots.length > 0) return roots
  throw new NoSolution({
    message: `The equation has no real solution${where}.`,
    suggestion:
      "Give a range that holds the root, as in solve(f(x) = 0, x, 0, 100). A pole or a jump is no root, nor is a point where a step is complex or has no value, as comb has none between whole numbers.",
  })
}

/** Powers of ten: how far a search without a range looks, until it finds a root. */
const WINDOWS = [1, 2, 3, 6, 12, 30]
/** The work that one of the wider windows may take. */
const TRIAL_WORK = 3e8

/** Searches ever wider windows, which `around` makes from their reach, and says where it looked. */
function* searchOutwards(f: Curve, around: (reach: bigint) => Stretch): Task<readonly [Roots, where: string]> {
  let where = ""
  for (const power of WINDOWS) {
    const window = around(10n ** BigInt(power))
    const roots = yield* where === "" ? rootsOn(f, window) : attempt(rootsOn(f, window), TRIAL_WORK)
    if (!roots) break
    where = spanOf(window)
    if (roots.length > 0) return [roots, where]
  }
  return [atLeastOne([], `${where}, which is as far as the search went`), where]
}

const allZeros = (f: Curve): Roots | undefined => {
  const exact = exactZeros(f)
  if (exact === "everywhere") throw always("")
  return exact
}

/** The root that is nearest to a guess, or the lower of two that are as near. */
export function* nearestRoot(f: Curve, guess: Real): Task<Real> {
  const exact = allZeros(f)
  const unit = signOf(guess) ? Reals.abs(guess).div(16) : Real.from(Rational.of(1, 16))
  const around = (reach: bigint): Stretch => new Stretch(guess.sub(unit.mul(reach)), guess.add(unit.mul(reach)))
  const roots = exact ? atLeastOne(exact, "") : (yield* searchOutwards(f, around))[0]
  note(
    "One number after the unknown is a guess, and solve gave the root nearest to it. A range gives every root in it.",
  )
  return roots.reduce((best, root) => (order(guess.mul(2), best.add(root)) > 0 ? root : best))
}

/** A point on that side of 0 and of `origin`, past which the body is shown to have no root. */
function* lastChance(f: Curve, direction: number, origin: Real): Task<Real | undefined> {
  for (const power of [...WINDOWS, 100, 300]) {
    const reach = Reals.abs(origin).add(10n ** BigInt(power))
    const sign = new Outlook(reach, direction).signOf(f)
    if (sign !== undefined) return sign === 0 ? undefined : reach.mul(direction)
    yield
  }
  return undefined
}

/** The part of a range outside which the body is shown to have no root. */
function* finitePart(f: Curve, low: Limit<Real>, high: Limit<Real>, origin: Real): Task<Stretch | undefined> {
  const from = typeof low === "number" ? yield* lastChance(f, -1, origin) : low
  const to = from && (typeof high === "number" ? yield* lastChance(f, 1, origin) : high)
  return from && to && new Stretch(from, to)
}

/**
 * Every root, if they are shown to lie in a finite range and can be found there. For a ratio of polynomials, failing is
 * an error.
 */
function* everyRoot(f: Curve, low: Limit<Real>, high: Limit<Real>, origin: Real): Task<Roots | undefined> {
  const range = yield* finitePart(f, low, high, origin)
  if (isRational(f)) {
    if (range) return yield* rootsOn(f, range)
    throw new Undecidable({
      message: "The roots of this equation cannot be shown to lie below 1e300 in size.",
      suggestion: "Give a range, as in solve(f(x) = 0, x, 0, 100).",
    })
  }
  if (!range) return undefined
  checkDetours(f, function* (detour) {
    const wider = yield* finitePart(detour, low, high, origin)
    return wider && (yield* realRoots(detour, wider, () => UNPROVEN))
  })
  try {
    return yield* attempt(withOddRoots(f, range), TRIAL_WORK)
  } catch (thrown) {
    if (thrown instanceof Undecidable || thrown instanceof LimitExceeded) return undefined
    throw thrown
  }
}

/** Every root from `a` to `b`, in rising order. There is at least one. If they may go on for ever, a note says where it looked. */
export function* solve(f: Curve, a: Limit<Real>, b: Limit<Real>, isInner: boolean): Task<Roots> {
  const [low, high] = rising(a, b)
  if (typeof low !== "number" && typeof high !== "number") {
    const range = new Stretch(low, high)
    return atLeastOne(yield* rootsOn(f, range), spanOf(range))
  }
  const isInside = (x: Real): boolean =>
    (typeof low === "number" || order(x, low) >= 0) && (typeof high === "number" || order(x, high) <= 0)
  const origin = [low, high].find((end) => typeof end !== "number")
  const all = allZeros(f)?.filter(isInside) ?? (yield* everyRoot(f, low, high, origin ?? Real.from(0)))
  if (all) return atLeastOne(all, origin ? " in that range" : "")
  const endAt = (end: Limit<Real>, reach: bigint): Real =>
    typeof end === "number" ? Real.from(BigInt(Math.sign(end)) * reach).add(origin ?? 0) : end
  const [roots, where] = yield* searchOutwards(f, (reach) => new Stretch(endAt(low, reach), endAt(high, reach)))
  note(
    `solve looked ${isInner ? "outwards only until it found a root" : `for roots only${where}`}. There may be others: give a range to look elsewhere.`,
  )
  return roots
}
