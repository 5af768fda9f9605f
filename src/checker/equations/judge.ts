/** Whether two sides of an equation are equal, under any way that people mean them. */
import { print, Rational, Real } from "../../numeric/index.js"
import { RIGHT, type Verdict } from "../Claim.js"
import type { Draft } from "../find/Draft.js"
import { customsFor, sizeOf } from "../read/Measure.js"
import { type Shown, writtenLike } from "../read/Shown.js"
import { agrees, type Amount, couldEqual, exactly, exactness, type Manner, times } from "./precision.js"
import { labelOf, termsIn } from "./runs.js"
import type { Side, Way } from "./Side.js"

/** Each way to read the left side, and the right if it differs. The plainest comes first, and most need no other. */
function* ways(left: Side, right: Side): Generator<readonly [Way, Way?]> {
  // $60 + 8% is neither $60.08 nor $68.
  const isMarkup = left.figures[0]?.isMoney === true && /^0(?:[-+]0%)+$/.test(left.shape)
  if (!isMarkup) yield [{}]
  if (right.shape.includes("%")) yield [{}, { percent: "dropped" }]
  if (/[-+]0%/.test(left.shape)) yield [{ percent: "share" }, {}]
  if (left.shape.includes("%") && !right.hasMoney) yield [{ percent: "dropped" }]
  if (/%.*%/.test(left.shape)) yield [{ percent: "shareOfFirst" }, {}]
  if (/sin|cos|tan|cot|sec|csc|log/.test(left.shape + right.shape)) yield [{ isSchool: false }]
  const measures = [...left.measures.values(), ...right.measures.values()]
  // A bare number may be an angle or a count of dozens, but is no quantity in base units.
  const isPhysical = (side: Side): boolean =>
    [...side.measures.values()].some((measure) => measure?.dimension.without("rad").isNone() === false)
  if (isMarkup || !measures.some(Boolean) || (isPhysical(right) && !isPhysical(left) && !left.hasMoney)) return
  for (const sizes of customsFor(measures)) yield [{ sizes }]
}

/** By the words and scales of an equation, the factors that it may apply in passing, as in `5 × 200 = 1 kg`. */
const FACTORS: ReadonlyArray<readonly [words: RegExp, factors: ReadonlyArray<number>]> = [
  [/\b(?:s|sec\w*|min\w*|h|hours?|hrs?)\b/, [60, 3_600, 24]],
  [/\b(?:days?|weeks?|wks?|months?|mos?|years?|yrs?|annually)\b/, [7, 12, 24, 26, 30, 52, 360, 365]],
  [/\b(?:feet|foot|ft|inch\w*|pounds?|lbs?|ounces?|oz)\b/, [12, 16]],
  [/\b(?:cents?|c?m|\w*meters?|bps?|basis|points?|pts?|pct|pp|p)\b|¢|万|亿|=\$\d+\.\d\d /, [100, 1e4, 1e8]],
  [/=.*\b[KMGT]i?B\b(?<!B.*=.*)|B .*=\$/, [2 ** 10, 2 ** 20, 2 ** 30, 2 ** 40]],
  [/^[^%]*(?:[A-Za-z][^%]*=|=[^%]*[A-Za-zΩ])[^%]*$/, [1e3, 1e6, 1e9, 1e12]],
  [/=\d+[KM] /, [1.024, 1.024 ** 2]],
]

const droppedFactors = (left: Side, right: Side): Rational[] => {
  const typed = [left, right]
    .map(({ run }) =>
      termsIn(run)
        .map((term) => `${term.atoms.at(-1)?.text ?? ""} ${labelOf(term)}`)
        .join(" "),
    )
    .join("=")
  const [unit] = right.measures.values()
  const names = [...left.measures.values()].map((other) => other?.name)
  const isKept = unit !== undefined && !right.hasMoney && names.length > 0 && names.every((name) => name === unit.name)
  const factors = isKept ? [] : FACTORS.flatMap(([words, factors]) => (words.test(typed) ? factors : []))
  return factors
    .map((factor) => Rational.decimal(factor.toPrecision(15)))
    .flatMap((factor) => [factor, factor.inverse()])
}

const judgeResult = (left: Side, right: Side, stated: Shown, draft: Draft, manner: Manner): Verdict => {
  const amountOf = exactness(left.figures, left.shape.includes("^"), draft, manner)
  const values: Amount[] = []
  for (const [way, { percent, sizes } = way] of ways(left, right)) {
    const size = stated.isPercent && percent !== "dropped" ? Real.from(Rational.of(1, 100)) : undefined
    const amount = times(
      left.value(amountOf, way),
      Real.from(1).div(size ?? sizeOf(sizes && draft.measure(right.label), sizes)),
    )
    // Anything is zero in a large enough unit.
    if (agrees(amount, stated, manner) && !(sizes && stated.value.isZero())) {
      if (amount.value.rational?.equals(stated.value) !== true && stated.digits > 9n) draft.rounded.add(stated.digits)
      return RIGHT
    }
    values.push(amount)
  }
  const [plain = left.plain] = values
  const moved = droppedFactors(left, right).map((factor) => times(plain, factor))
  // A result of one digit would be a rounding of too many of these.
  const shows = (x: Amount): boolean =>
    stated.digits < 10n ? couldEqual(x, exactly(stated.value)) : agrees(x, stated, manner)
  if (moved.some(shows)) return RIGHT
  // The writer most likely meant the reading that the result is nearest to.
  const distance = ({ value }: Amount): number =>
    Math.abs(Math.log(Math.abs(value.toNumber() / stated.value.toNumber()))) || 0
  const [{ value } = plain] = [...values, ...moved.filter((x) => distance(x) < 0.15)].sort(
    (a, b) => distance(a) - distance(b),
  )
  return { is: "wrong", computed: writtenLike(stated, value), value }
}

const judgeStep = (left: Side, right: Side, draft: Draft, manner: Manner): Verdict => {
  const amountOf = exactness(left.figures, left.shape.includes("^"), draft, manner)
  // A decimal that first appears on the right was worked out, so it may have been rounded or cut.
  const isWorked = (x: Shown): boolean =>
    x.places > 0 && !manner.strict && !left.figures.some(({ value }) => value.equals(x.value))
  const worked = (x: Shown): Amount =>
    isWorked(x) ? { value: Real.from(x.value), slack: 0.9 * x.step.toNumber() } : amountOf(x)
  for (const [way, other = way] of ways(left, right)) {
    const { value, slack } = right.value(worked, other)
    const room = manner.rough === true ? 0.15 * Math.abs(value.toNumber()) : 0
    if (couldEqual(left.value(amountOf, way), { value, slack: slack + room })) return RIGHT
  }
  const { value } = left.plain
  const { numerator = 0n, denominator = 1n } = value.rational?.inLowestTerms() ?? {}
  const isFraction = denominator > 1n && denominator < 10n ** 9n && /\/|frac/.test(right.shape)
  const fraction = right.shape.includes("frac") ? `\\frac{${numerator}}{${denominator}}` : `${numerator}/${denominator}`
  return { is: "wrong", computed: isFraction ? fraction : print(value, value.rational?.isInteger() ? undefined : 10) }
}

/** A wrong verdict has what should stand on the right. */
export const judgeSides = (left: Side, right: Side, draft: Draft, manner: Manner): Verdict =>
  right.lone?.isFraction === false
    ? judgeResult(left, right, right.lone, draft, manner)
    : judgeStep(left, right, draft, manner)
