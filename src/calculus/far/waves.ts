/** A body that is a polynomial in sines and cosines, taken apart by frequency. Slow beats then show as waves of their own. */
import { Rational, Real, Reals } from "../../numeric/index.js"
import { terms } from "../arithmetic/terms.js"
import type { Curve } from "../Curve.js"
import { kindOf, type Step } from "../Program.js"
import { decided } from "../signs.js"
import { UNPROVEN } from "../task.js"
import { Term } from "../Term.js"
import type { Outlook } from "./Outlook.js"
import type { Sum } from "./Scale.js"

/** amplitude·cos(frequency·t + phase). No frequency is negative. */
export interface Wave {
  readonly amplitude: Term
  readonly frequency: Real
  readonly phase: Real
}

const MOST_WAVES = 40
const ZERO = Real.from(0)

const steady = (amplitude: Term): Wave => ({ amplitude, frequency: ZERO, phase: ZERO })

const wave = (amplitude: Term, frequency: Real, phase: Real): Wave => {
  const sign = decided(frequency)
  if (sign === 0) return steady(terms.mul(amplitude, Term.from(Reals.cos(phase))))
  return { amplitude, frequency: frequency.mul(sign), phase: phase.mul(sign) }
}

const gathered = (waves: ReadonlyArray<Wave>): Wave[] => {
  const all: Wave[] = []
  for (const one of waves) {
    const place = all.findIndex(
      ({ frequency, phase }) => frequency.isProvably(one.frequency) && phase.isProvably(one.phase),
    )
    const twin = all[place]
    all[twin ? place : all.length] = twin ? { ...twin, amplitude: terms.add(twin.amplitude, one.amplitude) } : one
  }
  if (all.length > MOST_WAVES) throw UNPROVEN
  return all
}

const scaled = (waves: ReadonlyArray<Wave>, change: (amplitude: Term) => Term): Wave[] =>
  waves.map((one) => ({ ...one, amplitude: change(one.amplitude) }))

/** 2·cos a·cos b = cos(a + b) + cos(a − b). */
const product = (x: ReadonlyArray<Wave>, y: ReadonlyArray<Wave>): Wave[] =>
  gathered(
    x.flatMap((a) =>
      y.flatMap((b) => {
        const half = terms.div(terms.mul(a.amplitude, b.amplitude), Term.from(2))
        return [1, -1].map((sign) => wave(half, a.frequency.add(b.frequency.mul(sign)), a.phase.add(b.phase.mul(sign))))
      }),
    ),
  )

/** Waves that add up to the body beyond the outlook's start. Throws `UNPROVEN` if it is no polynomial in them. */
export const wavesOf = (f: Curve, outlook: Outlook, period?: Real): Wave[] => {
  const { one, t } = outlook.scales
  const sums: Sum[] = []
  /** For each step that holds a wave. */
  const parts: Array<Wave[] | undefined> = []
  const of = (step: Step): Wave[] => parts[step.slot] ?? [steady(step.term)]
  const split = (step: Step, first: Step, second: Step): Wave[] | undefined => {
    const [kind, argument] = [kindOf(step), sums[first.slot] ?? []]
    const isLine = argument.every(({ size, scale }) => size instanceof Real && (scale === t || scale === one))
    if ((kind === "sin" || kind === "cos") && isLine && argument[0]?.scale === t) {
      const [frequency = ZERO, phase = ZERO] = argument.map(({ size }) => size as Real)
      return [wave(Term.from(1), frequency, kind === "sin" ? phase.sub(Reals.PI.div(2)) : phase)]
    }
    const taken = kind === "choose" ? step.operands[(outlook.sign(argument) ?? -3) + 2] : undefined
    if (taken) return parts[taken.slot]
    if (!step.operands.some(({ slot }) => parts[slot])) return undefined
    if (kind === "neg") return scaled(of(first), terms.neg)
    if (kind === "add" || kind === "sub")
      return gathered([...of(first), ...(kind === "add" ? of(second) : scaled(of(second), terms.neg))])
    if (kind === "mul") return product(of(first), of(second))
    if (kind === "div" && !parts[second.slot])
      return scaled(of(first), (amplitude) => terms.div(amplitude, second.term))
    const n = step.exponent?.isInteger() === true ? step.exponent.toNumber() : 0
    if (n < 1 || n > MOST_WAVES) throw UNPROVEN
    return Array.from({ length: n }, () => of(first)).reduce(product)
  }
  outlook.expansion(f, (step, sum) => {
    const [first, second = first] = step.operands
    parts[step.slot] = first && second && split(step, first, second)
    return (sums[step.slot] = sum)
  })
  // At whole numbers, frequencies that differ by a full turn are the same.
  const aliased = ({ amplitude, frequency, phase }: Wave, turn: Real): Wave =>
    wave(amplitude, frequency.sub(turn.mul(Reals.floor(frequency.div(turn).add(Rational.HALF)))), phase)
  return gathered(of(f.program.result).map((part) => (period ? aliased(part, period) : part)))
}
