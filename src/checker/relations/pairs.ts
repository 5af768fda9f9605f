/** The relations between two values. */
import { constant, type Derivation, mean, ONE, ZERO } from "./Derivation.js"
import type { Cue } from "../find/cues.js"
import type { Figure } from "../find/Figure.js"

/** `a` and `b` are in the relation's own order, such as the dividend and then the divisor. */
export type Offer = (relation: string, x: Derivation, a: Derivation, b: Derivation, isSpeltOut?: boolean) => void

const has = (x: Derivation, cue: Cue): boolean => x.leaf?.figure?.cues.has(cue) === true

const areTied = ({ leaf: a }: Derivation, { leaf: b }: Derivation, tie: Figure["tie"]): boolean =>
  b?.figure?.tie === tie && b?.figure?.index === (a?.figure?.index ?? NaN) + 1

/** Whether the two and the target stand together in one clause. */
const areClose = (a: Derivation, b: Derivation, target: Figure | undefined): boolean => {
  const [x, y] = [a.leaf?.figure, b.leaf?.figure]
  if (!x || !y || x.sentence !== target?.sentence || y.sentence !== x.sentence) return false
  const [first = 0, , last = 0] = [x.index, y.index, target.index].sort((a, b) => a - b)
  if (last - first !== 2) return false
  // In "from 200 to 220, then down 10% to 198", the percentage is of the next change.
  if (last === target.index && (target.cues.has("up") || target.cues.has("down")))
    return !target.words().includes("_to")
  return !(first === target.index && (x.cues.has("up") || x.cues.has("down")))
}

/** `b` in the unit of `a`, if the two can be added. */
const alike = (a: Derivation, b: Derivation): Derivation | undefined => {
  // A unit that has been named may be left out.
  if (a.kind === b.kind || ((a.leaf?.figure?.unit ?? b.leaf?.figure?.unit) && (a.kind === "" || b.kind === "")))
    return b
  return a.leaf?.figure?.unit && b.leaf && a.dimension.equals(b.dimension)
    ? b.scaled(b.size / a.size, a.kind)
    : undefined
}

/** An amount with a percentage: its part, and what it is with that part added, taken off or not yet added. */
const withPercent = (rate: Derivation, amount: Derivation, offer: Offer, target?: Figure): void => {
  // "15% of 240 is 36", or "36 is 15% of 240".
  const last = (target?.index ?? 0) < (rate.leaf?.figure?.index ?? 0) ? rate.leaf?.figure : target
  const isSaid =
    last?.tie === "restates" && last.cues.has("stated") && areTied(rate, amount, "of") && areClose(rate, amount, target)
  // A tax is not taken out of a price by taking its percentage off.
  const isNet = target?.cues.has("net") && (has(rate, "adjusted") || has(amount, "adjusted"))
  offer("part", amount.times(rate), rate, amount, isSaid && !has(rate, "down"))
  offer("unraised", amount.over(ONE.plus(rate)), rate, amount, isNet && areClose(rate, amount, target))
  if (isNet) return
  offer("raised", amount.times(ONE.plus(rate)), rate, amount)
  offer("lowered", amount.times(ONE.minus(rate)), rate, amount, isSaid && has(rate, "down"))
  offer("unlowered", amount.over(ONE.minus(rate)), rate, amount)
  offer("whole", amount.over(rate), rate, amount)
}

/** For a result that is not a percentage. Without a `target`, these are the first steps of a longer way. */
export const amounts = (a: Derivation, b: Derivation, offer: Offer, target?: Figure): void => {
  if (a.kind === "%" || b.kind === "%") {
    if (a.kind !== b.kind) withPercent(a.kind === "%" ? a : b, a.kind === "%" ? b : a, offer, target)
    return
  }
  const divide = (above: Derivation, below: Derivation): void => {
    if (below.value === 1 || (below.kind === "money" && above.kind !== "money")) return
    const x = above.over(below)
    offer("quotient", x, above, below)
    // Packs are bought whole.
    if (target?.step === 1 && target.kind === "" && x.value % 1 > 0 && Math.abs(x.value / target.value - 1) < 0.5)
      offer(
        "packs",
        x
          .times(ZERO)
          .plus(constant(Math.ceil(x.value)))
          .with({ kind: "", size: NaN }),
        above,
        below,
      )
  }
  const other = alike(a, b)
  if ((a.kind !== "money" || b.kind !== "money") && ![a, b].some((x) => x.value === 1 && x.kind !== "money"))
    offer("product", a.times(b), a, b)
  divide(a, b)
  divide(b, a)
  if (other === undefined) return
  offer("sum", a.plus(other), a, b)
  const isChange =
    has(b, "base") && (target?.cues.has("up") || target?.cues.has("down")) && b.leaf?.figure?.index === target.index + 1
  offer(
    "difference",
    a.apart(other),
    a.value > other.value ? a : b,
    a.value > other.value ? b : a,
    isChange && areClose(a, b, target),
  )
  if (target?.cues.has("mean") && a.leaf?.figure?.tie !== "list" && !has(b, "listed"))
    offer("mean", mean([a, other]), a, b)
}

/** For a result that is a percentage: a change, a margin or a share. */
export const percentages = (a: Derivation, b: Derivation, offer: Offer, target: Figure): void => {
  const { cues } = target
  if (cues.has("compound")) return
  if ((a.kind === "%") !== (b.kind === "%")) {
    const [rate, count] = a.kind === "%" ? [a, b] : [b, a]
    for (const x of count.kind === "money" ? [] : [rate.over(count), rate.times(count)]) offer("spread", x, rate, count)
    return
  }
  const other = alike(a, b) ?? (a.kind === "" || b.kind === "" ? b : undefined)
  if (other === undefined) return
  const [low, high, lower, higher] = Math.abs(a.value) < Math.abs(other.value) ? [a, other, a, b] : [other, a, b, a]
  // Where a sentence says what a change is from, nothing else is its base. A margin is not a share of the costs.
  const [from, isMargin, isMoving] = [has(a, "base") ? a : b, cues.has("margin"), cues.has("up") || cues.has("down")]
  const isStated = has(a, "base") !== has(b, "base") && a.leaf?.figure?.sentence === b.leaf?.figure?.sentence
  const isChange = isStated && a.kind !== "%" && (isMoving || (areTied(a, b, "to") && !cues.has("share")))
  const isClose = areClose(a, b, target)
  const isSpeltOut =
    isChange &&
    isClose &&
    !cues.has("each") &&
    !cues.has("elsewhere") &&
    (isMoving || cues.has("aside") || cues.has("apposed"))
  if (isChange ? from === lower : !isMargin)
    offer("rise", high.apart(low).over(low.apart(ZERO)), lower, higher, isSpeltOut)
  if (!isChange || from === higher) offer("fall", high.apart(low).over(high.apart(ZERO)), lower, higher, isSpeltOut)
  if (isChange) return
  if (a.kind === "%") {
    offer("points", a.apart(b), lower, higher, isClose && cues.has("points") && areTied(a, b, "to"))
    offer("bothShares", a.plus(b), a, b)
    offer("otherShare", ONE.minus(a).minus(b), a, b)
    for (const x of [a.times(b), a.plus(b).minus(a.times(b)), a.plus(b).plus(a.times(b))]) offer("stacked", x, a, b)
    return
  }
  if (!isMargin || !has(higher, "cost"))
    offer(
      "share",
      low.over(high),
      lower,
      higher,
      areTied(lower, higher, "of") && isClose && (cues.has("aside") || cues.has("explained")),
    )
  offer("multiple", high.over(low), lower, higher)
  offer("shareOfBoth", a.over(a.plus(other)), a, b)
  offer("shareOfBoth", other.over(a.plus(other)), b, a)
}
