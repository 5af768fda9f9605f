/** The formulas that one place of a table's lines may follow. A line is a row, or a column. */
import { Rational } from "../../numeric/index.js"
import type { Figure } from "../find/Figure.js"
import type { Account } from "../judge/Account.js"
import { constant, type Derivation, mean, ONE, rest, sum } from "../relations/Derivation.js"

export type Line = ReadonlyArray<Figure | undefined>

/** It reads places in its own line, and from -1 down in the line before. A line that it was fitted to is no evidence. */
export type Formula = readonly [
  apply: (...terms: Derivation[]) => Derivation,
  cost: number,
  places: number[],
  fitted?: Line,
]

type Shape = readonly [apply: (a: Derivation, b: Derivation, c: Derivation) => Derivation, cost: number]

const [PLUS, MINUS, CHANGE]: readonly [Shape, Shape, Shape] = [
  [(a, b) => a.plus(b), 1.5],
  [(a, b) => a.minus(b), 1.5],
  [(a, b) => b.minus(a).over(a), 2],
]
// prettier-ignore
const PAIRS: ReadonlyArray<Shape> = [
  [(a, b) => a.times(b), 1], PLUS, MINUS, [(a, b) => a.over(b), 2], CHANGE, [(a, b) => a.apart(b), 3],
  [(a, b) => a.minus(b).over(a), 2.5], [(a, b) => a.over(a.plus(b)), 4],
  [(a, b) => a.times(ONE.plus(b)), 3], [(a, b) => a.times(ONE.minus(b)), 3],
]
// prettier-ignore
const TRIPLES: ReadonlyArray<Shape> = [
  [(a, b, c) => a.plus(b).minus(c), 3], [(a, b, c) => a.minus(b).plus(c), 3], [(a, b, c) => a.times(b).times(c), 3],
  [(a, b, c) => a.times(b).plus(c), 4.5], [(a, b, c) => a.times(b).minus(c), 4.5], [(a, b, c) => b.minus(c).times(a), 5],
  [(a, b, c) => a.times(b).times(ONE.minus(c)), 4], [(a, b, c) => a.times(b).times(ONE.plus(c)), 4],
]
/** How far from a figure its operands are looked for, and the terms of a sum. */
export const [REACH, LONGEST_RUN] = [7, 60]

export function* formulasFor(place: number, lines: ReadonlyArray<Line>, account: Account): Generator<Formula> {
  const first = lines.slice(0, LONGEST_RUN)
  const range = (from: number, to: number): number[] =>
    Array.from({ length: to - from }, (_, index) => from + index).filter(
      (other) => other !== place && first.some((line) => line[other]),
    )
  const near = range(Math.max(0, place - REACH), place + 3)
  // A result mostly stands just after what it is worked out from.
  const costOf = (other: number): number => (other < 0 ? 0 : other > place ? 2.5 : 0.3 * (place - other - 1))
  const formula = (places: number[], [apply, cost]: Shape, fitted?: Line): Formula => [
    apply,
    places.reduce((all, other) => all + costOf(other), cost),
    places,
    fitted ?? [],
  ]
  const wholes = lines.findLast((line) => line.some((figure) => figure?.cues.has("sum") || figure?.cues.has("bold")))
  for (const a of near) {
    for (const b of near.filter((other) => other !== a)) for (const shape of PAIRS) yield formula([a, b], shape)
    for (const b of near.filter((other) => other > a && other < place)) {
      for (const c of near.filter((other) => other > b && other < place))
        for (const shape of TRIPLES) yield formula([a, b, c], shape)
      for (const [apply] of TRIPLES.slice(0, 2)) yield formula([-1 - place, a, b], [apply, 1])
    }
    if (a < place)
      yield* [
        formula([-1 - place, a], PLUS),
        formula([-1 - place, a], MINUS),
        formula([-1 - a, a], CHANGE),
        formula([a, -1 - a], MINUS),
      ]
    // A share of its column.
    for (const parts of [wholes ? [wholes] : [], first.filter((line) => line !== wholes)]) {
      const terms = parts.flatMap((line) => (line[a] ? account.operand(line[a]) : []))
      const total = terms.length > 0 ? sum(terms) : undefined
      if (total) yield formula([a], [(x) => x.over(total), 1])
    }
    // A fixed multiple, such as a year's twelve months or a rate of tax.
    for (const fitted of a < place ? first.filter((line) => line[a]?.value && line[place]?.value).slice(0, 2) : []) {
      const ratio = (fitted[place]?.value ?? 1) / (fitted[a]?.value ?? 1)
      for (const digits of ratio !== 1 && Math.abs(Math.log10(Math.abs(ratio))) < 12 ? [2, 4] : []) {
        const [factor = ONE, divisor = ONE] = [ratio, 1 / ratio].map((x) =>
          constant(Rational.decimal(x.toPrecision(digits))),
        )
        yield* [
          formula([a], [(x) => x.times(factor), 2 + digits], fitted),
          formula([a], [(x) => x.over(divisor), 2.5 + digits], fitted),
        ]
      }
    }
  }
  const before = range(Math.max(0, place - LONGEST_RUN), place)
  for (const [start] of before.slice(0, -1).entries())
    for (const [extra, apply] of [sum, mean, rest].entries())
      yield [(...terms) => apply(terms), extra + (start === 0 ? 0.5 : 1.5), before.slice(start)]
}
