/** The rules for rounding. */
import { Rational, Real, Reals } from "../numeric/index.js"

/** A half_ mode takes the nearest, and names the rule for ties. up is away from zero. */
export const roundingModes = [
  "half_up",
  "half_even",
  "half_down",
  "half_odd",
  "half_ceiling",
  "half_floor",
  "up",
  "down",
  "ceiling",
  "floor",
] as const

export type RoundingMode = (typeof roundingModes)[number]

/** What other programs and people call them. */
const OTHER_NAMES: Partial<Record<RoundingMode, ReadonlyArray<string>>> = {
  half_up: ["nearest", "half_away", "half_away_from_zero", "half_expand", "ties_away", "commercial"],
  half_even: ["even", "bankers", "banker's", "half_to_even", "ties_to_even"],
  half_down: ["half_toward_zero", "half_trunc"],
  half_odd: ["half_to_odd"],
  half_ceiling: ["half_ceil"],
  up: ["away_from_zero", "expand"],
  down: ["toward_zero", "towards_zero", "truncate", "trunc"],
  ceiling: ["ceil"],
}

export const roundingAliases: typeof OTHER_NAMES = Object.fromEntries(
  roundingModes.map((mode) => [mode, [`round_${mode}`, ...(OTHER_NAMES[mode] ?? [])]]),
)

/** Whether a mode's rule picks the higher of two neighbours, given the lower. */
const picksHigher = (mode: RoundingMode, lower: bigint): boolean => {
  if (mode === "half_even" || mode === "half_odd") return (lower % 2n === 0n) === (mode === "half_odd")
  if (mode.endsWith("up") || mode.endsWith("down")) return lower >= 0n === mode.endsWith("up")
  return mode.endsWith("ceiling")
}

/** `x` as a whole number, by this mode. */
export const roundBy = (mode: RoundingMode, x: Real): bigint => {
  const lower = Reals.floor(x)
  const isHalf = mode.startsWith("half")
  const side = x.sub(lower).compare(isHalf ? Rational.HALF : 0)
  const isHigher = isHalf && side !== 0 ? side > 0 : (isHalf || side !== 0) && picksHigher(mode, lower)
  return isHigher ? lower + 1n : lower
}
