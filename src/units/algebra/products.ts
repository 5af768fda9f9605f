/** The unit of a product or a power: the units that were written, cancelled and merged. */
import { spend } from "../../budget/index.js"
import { Rational } from "../../numeric/index.js"
import { Dimension } from "../Dimension.js"
import { Memo } from "../Memo.js"
import { isHertz } from "./angles.js"
import { type Factor, Measure, noteAssumed, type Restated, sizeOfFactors } from "./Measure.js"
import { unitNamed } from "./unitNames.js"

const withPower = ({ symbol, unit }: Factor, power: Rational): Factor => ({ symbol, unit, power })

const dimensionOf = ({ unit, power }: Factor): Dimension => unit.dimension.pow(power)

/**
 * A product in progress. `folded` has the factors that were taken out of the unit, and whose sizes multiply the amount.
 */
interface Draft {
  readonly factors: ReadonlyArray<Factor>
  readonly folded: ReadonlyArray<Factor>
}

/** The factor that `next` joins: the same unit, or else one of its kind that it cancels, or else any of its kind. */
const partnerOf = (factors: ReadonlyArray<Factor>, next: Factor): Factor | undefined => {
  const alike = factors.filter(({ unit, power }) => !power.isZero() && unit.dimension.equals(next.unit.dimension))
  return (
    alike.find(({ unit }) => unit.name === next.unit.name) ??
    alike.find(({ power }) => power.sign() !== next.power.sign()) ??
    alike[0]
  )
}

/**
 * Merges each right factor into a left one of its kind. Two on one side never merge, so the mg/kg of mg/kg/day stays.
 */
const merged = (left: ReadonlyArray<Factor>, right: ReadonlyArray<Factor>): Draft => {
  let factors = left
  const added: Factor[] = []
  const folded: Factor[] = []
  for (const next of right) {
    const partner = partnerOf(factors, next)
    if (partner === undefined) {
      added.push(next)
      continue
    }
    if (partner.unit.name !== next.unit.name) folded.push(next, withPower(partner, next.power.neg()))
    factors = factors.map((other) => (other === partner ? withPower(other, other.power.add(next.power)) : other))
  }
  const remaining = factors.filter(({ power }) => !power.isZero())
  return cancelled(remaining, added, folded)
}

/** Groups of up to this many factors are tried for cancelling, which takes 2^n steps. */
const MOST_TRIED = 6

/** The factors that could be in a group that measures nothing: each of their bases has an opposite among the others. */
const cancellable = (factors: ReadonlyArray<Factor>): ReadonlyArray<Factor> => {
  const direction = ({ unit, power }: Factor, base: string): number =>
    unit.dimension.powerOf(base).sign() * power.sign()
  const kept = factors.filter((factor) =>
    factor.unit.dimension.powers.every((one) =>
      factors.some((other) => direction(other, one[0]) === -one[1].sign() * factor.power.sign()),
    ),
  )
  return kept.length === factors.length ? kept : cancellable(kept)
}

/** Folds away the largest group from both sides that measures nothing, such as kW·h/kWh or L/m³. */
const cancelled = (left: ReadonlyArray<Factor>, right: ReadonlyArray<Factor>, folded: ReadonlyArray<Factor>): Draft => {
  const factors = [...left, ...right]
  if (left.length === 0 || right.length === 0 || factors.length > MOST_TRIED) return { factors, folded }
  const candidates = cancellable(factors)
  if (candidates.length === 0) return { factors, folded }
  spend(300 * 2 ** candidates.length)
  let groups: Array<{ readonly members: Factor[]; readonly dimension: Dimension }> = [
    { members: [], dimension: Dimension.NONE },
  ]
  for (const factor of candidates) {
    const own = dimensionOf(factor)
    const grown = groups.map(({ members, dimension }) => ({
      members: [...members, factor],
      dimension: dimension.mul(own),
    }))
    groups = [...groups, ...grown]
  }
  const [gone = []] = groups
    .filter(({ dimension }) => dimension.isNone())
    .map(({ members }) => members)
    .filter((members) => members.some((one) => left.includes(one)) && members.some((one) => right.includes(one)))
    .sort((a, b) => b.length - a.length)
  return { factors: factors.filter((factor) => !gone.includes(factor)), folded: [...folded, ...gone] }
}

/** Names that are short for a product or a quotient. Each part is a symbol, with a minus if it is below the line. */
const SHORT_FOR: ReadonlyArray<readonly [name: RegExp, parts: string]> = [
  [/^mph$/, "mi -h"],
  [/^(kph|kmh|kmph)$/, "km -h"],
  [/^(kn|kt|knots?)$/, "nmi -h"],
  [/^mpg$/, "mi -gal"],
  [/^(gpm|GPM)$/, "gal -min"],
  [/^(cfm|CFM)$/, "ft3 -min"],
  [/^(rpm|RPM)$/, "rev -min"],
  [/^([kMGT]?)bps$/, "$1bit -s"],
  [/^([mkMGT]?[WA])h$/, "$1 h"],
]

const ANY_SHORT = new RegExp(SHORT_FOR.map(([{ source }]) => source).join("|"))

const mayBeShort = ({ symbol }: Factor): boolean => ANY_SHORT.test(symbol)

const spelledOut = (factor: Factor): Factor[] => {
  const [name, parts] = SHORT_FOR.find(([pattern]) => pattern.test(factor.symbol)) ?? []
  if (name === undefined || parts === undefined) return [factor]
  const pieces = factor.symbol.replace(name, parts).split(" ")
  return pieces.flatMap((piece) => {
    const symbol = piece.replace("-", "")
    const unit = unitNamed(symbol)
    return unit ? { symbol, unit, power: symbol === piece ? factor.power : factor.power.neg() } : []
  })
}

const isAngle = ({ unit }: Factor): boolean => unit.dimension.without("rad").isNone()

const TIME = Dimension.of("s")

/** Replaces hertz by 1/s in an angle times a frequency. Left in hertz, the result would later be counted as turns. */
const perSecond = ({ factors, folded }: Draft): Draft => {
  const hertz = factors.filter(isHertz)
  const seconds = hertz.flatMap(({ power }) => Measure.of(["s", power.neg()]).factors)
  const draft = merged(
    factors.filter((factor) => !isHertz(factor)),
    seconds,
  )
  return { factors: draft.factors, folded: [...folded, ...hertz, ...draft.folded] }
}

/**
 * Drops an angle that multiplies other units, as in radius × angle. An angle stays only alone, over time, or below the
 * line.
 */
const withoutAngles = (draft: Draft): Draft => {
  const { factors, folded } = draft
  const angles = factors.filter((factor) => isAngle(factor) && factor.power.sign() > 0)
  const others = factors.filter((factor) => !isAngle(factor) && !factor.unit.dimension.equals(TIME))
  if (angles.length === 0 || others.length === 0) return draft
  if (others.every(isHertz)) return perSecond(draft)
  return { factors: factors.filter((factor) => !angles.includes(factor)), folded: [...folded, ...angles] }
}

/** The same dimension in base units, as in kg*m/s^2. */
export const inBaseUnits = ({ dimension, factors }: Measure): Measure | undefined => {
  const parts = dimension.powers
  if (factors.some(({ unit }) => unit.meanings !== undefined)) return undefined
  return parts.every(([base]) => unitNamed(base)?.size.rational?.equals(1)) ? Measure.of(...parts) : undefined
}

const hasRoots = ({ factors }: Measure): boolean => factors.some(({ power }) => !power.isInteger())

/** A product, with the factors whose sizes went into its scale. */
interface Worked extends Restated {
  readonly sized: ReadonlyArray<Factor>
}

const finished = ({ factors, folded }: Draft): Worked => {
  const measure = factors.length === 0 ? Measure.PLAIN : new Measure(factors)
  const scale = sizeOfFactors(folded)
  // √(kg·m/N) is plainer in seconds.
  const base = hasRoots(measure) ? inBaseUnits(measure) : undefined
  if (base === undefined || hasRoots(base)) return { measure, scale, sized: folded }
  return { measure: base, scale: scale.mul(measure.size), sized: [...folded, ...factors] }
}

/** The product with names such as mph spelt out, if it has any. */
const mergedInFull = (left: ReadonlyArray<Factor>, right: ReadonlyArray<Factor>): Draft | undefined => {
  if (!left.some(mayBeShort) && !right.some(mayBeShort)) return undefined
  const [longLeft, longRight] = [left.flatMap(spelledOut), right.flatMap(spelledOut)]
  const isLonger = longLeft.length + longRight.length > left.length + right.length
  return isLonger ? withoutAngles(merged(longLeft, longRight)) : undefined
}

const combined = (left: Measure, right: Measure, sign: 1 | -1): Worked => {
  const others = sign === 1 ? right.factors : right.factors.map((factor) => withPower(factor, factor.power.neg()))
  const isRatio = sign === -1 && !left.isNumber && left.dimension.equals(right.dimension)
  if (isRatio && left.turns.equals(right.turns)) {
    return finished({ factors: [], folded: left.equals(right) ? [] : [...left.factors, ...others] })
  }
  const plain = merged(left.factors, others)
  const long = left.isPlain ? undefined : mergedInFull(left.factors, others)
  return finished(long && long.factors.length <= plain.factors.length ? long : withoutAngles(plain))
}

/** The work of a product the first time, and of finding it again. */
const [PRODUCT_COST, RECALL_COST] = [15_000, 800]

/** A loop or a list asks for the same product many times, and so does the next call. */
const products = new Memo<Worked>(({ measure, scale }) => measure.isLight && scale.rational !== undefined)

const remembered = (key: string, isLight: boolean, work: () => Worked): Restated => {
  spend(RECALL_COST)
  const product = isLight ? products.get(key, PRODUCT_COST, work) : products.getInCall(key, work)
  noteAssumed(product.sized)
  return product
}

/** left × right for 1, and left / right for -1. */
export const productOf = (left: Measure, right: Measure, sign: 1 | -1): Restated =>
  remembered(left.key + (sign === 1 ? "*" : "/") + right.key, left.isLight && right.isLight, () =>
    combined(left, right, sign),
  )

/** The highest power to which a light measure is sure to be quick to raise. */
const LIGHT_EXPONENT = 4

export const powerOf = ({ factors, key, isLight }: Measure, exponent: Rational): Restated =>
  remembered(
    `${key}^${exponent.toString()}`,
    isLight && Math.abs(exponent.safeInteger ?? Infinity) <= LIGHT_EXPONENT,
    () =>
      finished({
        factors: exponent.isZero() ? [] : factors.map((factor) => withPower(factor, factor.power.mul(exponent))),
        folded: [],
      }),
  )
