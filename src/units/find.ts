/** One unit by its spelling, for a language that has its own grammar for products and powers. */
import { uncharged } from "../budget/index.js"
import type { Sentence } from "../errors/index.js"
import { Rational, type Real } from "../numeric/index.js"
import type { Dimension } from "./Dimension.js"
import { Memo } from "./Memo.js"
import { isMeasured, lookUp, type Named, nameOf } from "./names.js"
import * as Size from "./Size.js"
import { EVERYDAY, SELDOM_UNITS, USUAL_PREFIXES } from "./table/common.js"
import { economy } from "./table/economy.js"
import { BASE, type Row } from "./table/row.js"
import { ABSOLUTE_ZEROS, differences } from "./table/temperatures.js"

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
  /** Whether it is a fuel economy with a name of its own, like mpg. */
  readonly economy?: boolean
  /** Whether its size is measured, like the dalton's, so that a conversion through it is not exact. */
  readonly measured?: boolean
  /** The note for a spelling that has other meanings. */
  readonly assumed?: Sentence
  /** The two units that the spelling is as likely to mean. Then `size` is only the first's: see `noteAssumed`. */
  readonly meanings?: readonly [string, string]
  /** False for an obscure name, and for a prefix and a unit that nobody writes together. */
  readonly common: boolean
  /** Whether it is such a prefix and unit, as the exaliter is. */
  readonly oddlyPrefixed?: boolean
}

/** A cached unit. Its size is no `Real`, which would cache digits between calls, so each caller gets a new one. */
type Entry = Omit<Unit, "size"> & { readonly size: Size.Size }

const sizeOfWord = (word: string): Size.Size => {
  if (/^\d/.test(word)) return Size.number(Rational.decimal(word))
  const unit = lookUp(word.replaceAll("_", " "))
  if (unit === undefined) throw new RangeError(`${word} is not in the table of units`)
  return sizeOfNamed(unit)
}

const defined = ([, symbols, definition]: Row): Size.Size => {
  if (definition === BASE) return Size.base(/[^ -]+/.exec(symbols)?.[0] ?? "")
  let size = Size.number(Rational.ONE)
  for (const [place, side] of definition.split("/").entries()) {
    for (const [, word = "", power = "1"] of side.matchAll(/([^ ()^]+)(?:\^(\d))?/g))
      size = Size.times(size, sizeOfWord(word), place === 0 ? Number(power) : -Number(power))
  }
  return size
}

const sizes = new Map<Row, Size.Size>()

/** Follows definitions down to the base units. */
export const sizeOfNamed = ({ row, scale }: Named): Size.Size => {
  const size = sizes.get(row) ?? uncharged(() => defined(row))
  sizes.set(row, size)
  return Size.times(Size.number(scale), size)
}

const isCommon = ({ row, rare }: Named, spelling: string): boolean =>
  rare !== true && !SELDOM_UNITS.has(spelling) && (USUAL_PREFIXES.has(nameOf(row)) || EVERYDAY.has(nameOf(row)))

const single = (spelling: string): Entry | undefined => {
  const unit = lookUp(spelling)
  if (unit === undefined || nameOf(unit.row) === "pi") return undefined
  const size = sizeOfNamed(unit)
  const absoluteZero = Rational.decimal(ABSOLUTE_ZEROS.get(nameOf(unit.row)) ?? "0").div(unit.scale)
  return {
    name: unit.name,
    size,
    dimension: size.dimension,
    common: isCommon(unit, spelling),
    ...(!absoluteZero.isZero() && { absoluteZero }),
    ...(differences.some(({ rows }) => rows.includes(unit.row)) && { difference: true }),
    ...(unit.rare === true && { oddlyPrefixed: true }),
    ...(economy.some(({ rows }) => rows.includes(unit.row)) && { economy: true }),
    ...(isMeasured(unit) && { measured: true }),
    ...(unit.assumed !== undefined && { assumed: unit.assumed }),
    ...(unit.meanings !== undefined && { meanings: unit.meanings }),
  }
}

const POWER_OF_LENGTH = /^(?:(square |sq ?|平方)|cubic |cu ?|立方)(.+)/i

const areaOrVolume = (spelling: string): Entry | undefined => {
  const [, square, rest = ""] = POWER_OF_LENGTH.exec(spelling) ?? []
  const side = single(rest)
  if (side?.dimension.toString() !== "m") return undefined
  const size = Size.times(side.size, side.size, square === undefined ? 2 : 1)
  return { ...side, name: `${square === undefined ? "cubic" : "square"} ${side.name}`, size, dimension: size.dimension }
}

const entries = new Memo<Entry | undefined>()

/** The unit of the table with this one name or symbol. The words of a name are split by single spaces. */
export const findUnit = (spelling: string): Unit | undefined => {
  const entry = entries.get(spelling, 0, () => single(spelling) ?? areaOrVolume(spelling))
  return entry && { ...entry, size: Size.magnitude(entry.size) }
}
