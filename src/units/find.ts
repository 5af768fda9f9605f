/** One unit by its spelling, for a language that has its own grammar for products and powers. */
import { spend } from "../budget/index.js"
import type { Sentence } from "../errors/index.js"
import type { Rational, Real } from "../numeric/index.js"
import type { Dimension } from "./Dimension.js"
import { sizeOfFactor, uncharged } from "./measure.js"
import { isMeasured, lookUp, type Named, nameOf } from "./names.js"
import * as Size from "./Size.js"
import { EVERYDAY, SELDOM_UNITS, USUAL_PREFIXES } from "./table/common.js"
import { absoluteZeroOf, isDifference } from "./temperatures.js"

export interface Unit {
  readonly name: string
  /** In base units. */
  readonly size: Real
  /** The radian is one of its bases. */
  readonly dimension: Dimension
  /** What the scale reads at 0 K, unless that is zero. */
  readonly absoluteZero?: Rational
  /** Whether it is a difference in temperature, even when alone. */
  readonly difference?: boolean
  /** Whether its size is measured, like the dalton's, so that a conversion through it is not exact. */
  readonly measured?: boolean
  /** The note for a spelling that has other meanings. */
  readonly assumed?: Sentence
  /** False for an obscure name, and for a prefix and a unit that nobody writes together. */
  readonly common: boolean
}

/** A `Real` remembers the digits worked out for it, so each caller gets a new one of a size with π in it. */
type Entry = Omit<Unit, "size"> & { readonly size: Size.Size }

const isCommon = ({ row, rare }: Named, spelling: string): boolean =>
  rare !== true && !SELDOM_UNITS.has(spelling) && (USUAL_PREFIXES.has(nameOf(row)) || EVERYDAY.has(nameOf(row)))

const single = (spelling: string): Entry | undefined => {
  const unit = lookUp(spelling)
  if (unit === undefined || nameOf(unit.row) === "pi") return undefined
  const [size, absoluteZero] = [sizeOfFactor(unit), absoluteZeroOf(unit)]
  return {
    name: unit.name,
    size,
    dimension: size.dimension,
    common: isCommon(unit, spelling),
    ...(absoluteZero?.isZero() === false && { absoluteZero }),
    ...(isDifference(unit) && { difference: true }),
    ...(isMeasured(unit) && { measured: true }),
    ...(unit.assumed !== undefined && { assumed: unit.assumed }),
  }
}

const POWER_OF_LENGTH = /^(?:(square |sq ?)|cubic |cu ?)(.+)/i

const areaOrVolume = (spelling: string): Entry | undefined => {
  const [, square, rest = ""] = POWER_OF_LENGTH.exec(spelling) ?? []
  const side = single(rest)
  if (side?.dimension.toString() !== "m") return undefined
  const size = Size.times(side.size, side.size, square === undefined ? 2 : 1)
  return { ...side, name: `${square === undefined ? "cubic" : "square"} ${side.name}`, size, dimension: size.dimension }
}

const LONGEST_SPELLING = 64
const MAX_ENTRIES = 4_096
/** Every look-up is charged alike, remembered or not, so that no call depends on an earlier one. */
const LOOKUP_COST = 5_000

/** A unit whose size is a fraction remembers nothing, so calls can share it. */
const entries = new Map<string, { readonly unit: Entry; readonly shared: Unit | undefined } | undefined>()

const entryOf = (spelling: string): ReturnType<typeof entries.get> => {
  const unit = single(spelling) ?? areaOrVolume(spelling)
  return unit && { unit, shared: unit.size.pi === 0 ? { ...unit, size: Size.magnitude(unit.size) } : undefined }
}

/** The unit with this one name or symbol. The words of a name are split by single spaces. */
export const findUnit = (spelling: string): Unit | undefined => {
  if (spelling.length > LONGEST_SPELLING) return undefined
  spend(LOOKUP_COST)
  if (!entries.has(spelling)) {
    if (entries.size >= MAX_ENTRIES) entries.clear()
    entries.set(
      spelling,
      uncharged(() => entryOf(spelling)),
    )
  }
  const entry = entries.get(spelling)
  return entry && (entry.shared ?? { ...entry.unit, size: Size.magnitude(entry.unit.size) })
}
