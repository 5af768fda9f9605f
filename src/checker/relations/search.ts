/** Decides each figure by the relations that are proposed for it. The thresholds are in bits. */
import { spend, workLeft } from "../../budget/index.js"
import { checkLimits } from "../limits.js"
import type { Cue } from "../find/cues.js"
import type { Figure } from "../find/Figure.js"
import type { Findings } from "../find/index.js"
import type { Account } from "../judge/Account.js"
import { isSummary, type Place, proposeTotals } from "../tables/columns.js"
import { proposeArithmetic } from "./arithmetic.js"
import { proposeConversions, proposeMoments } from "./conversions.js"
import type { Derivation } from "./Derivation.js"
import { isMoment, settingOf } from "./evidence.js"
import { operandsFor } from "./nearby.js"
import { proposeRuns } from "./runs.js"
import { Trial, type Weighed } from "./Trial.js"

const [CONFIRMS, FLAGS] = [2, 4]
/** A near miss with this much is remembered, in case a later figure follows from its value. */
const SUSPECTS = 0
/** No further-fetched relation is tried for a figure that nothing marks as a result. */
const GIVEN = 7
/** A relation that holds keeps a flag off unless the near miss has this much more. */
const OUTWEIGHS = 2.5
/** What it counts for a figure that the text goes on to work from it. */
const CARRIED = 3
const [FIGURE_COST, LEAST_WORK] = [12_000, 60_000]

/** The bits by which the wording says that a figure is a result, and not a given. */
const toldOf = ({ cues, tie, role }: Figure, last: Figure | undefined): number => {
  const says = (...some: Cue[]): boolean => some.some((cue) => cues.has(cue))
  const [isResult, isNamed] = [
    says("result") || tie === "restates",
    says("mean", "median", "difference", "up", "down", "times"),
  ]
  const plain = role === "cell" || says("labelled") ? 2 : says("stated", "margin") ? 2 : 0
  const told =
    Math.max(isResult ? 3 : plain, says("sum", "rest") ? 3 : isNamed ? 2.5 : 0) +
    (isResult && (isNamed || says("sum", "rest")) ? 0.5 : 0)
  const isGiven =
    says("base") ||
    (tie === "to" && last?.cues.has("base")) ||
    tie === "of" ||
    tie === "list" ||
    (says("listed") && !isResult)
  return told - (says("adjusted") ? 3 : 0) - (isGiven ? 3 : 0)
}

/** "fell 25% from 80 to 100" has the right size and the wrong direction. Returns the right one. */
const contraryOf = ({ cues, value }: Figure, { derivation, terms }: Weighed): string | undefined => {
  const [start, end] = [...new Set(derivation.figures)].sort(
    (a, b) => Number(b.cues.has("base")) - Number(a.cues.has("base")),
  )
  if (!terms.isSpeltOut || !start?.cues.has("base") || end?.tie !== "to" || cues.has("up") === cues.has("down"))
    return undefined
  const rose = end.value * end.size > start.value * start.size
  return Math.min(value, start.value, end.value) <= 0 || cues.has("up") === rose ? undefined : rose ? "up" : "down"
}

/** Whether something that the relation leaves out has gone into the figure: a charge, or a rate of exchange. */
const hasUnsaidPart = (figure: Figure, { derivation: { figures } }: Weighed): boolean => {
  const signOf = (x: Figure): string | undefined => /\p{Sc}/u.exec(x.format(x.exact))?.[0]
  const [own, others] = [
    figure.kind === "money" && signOf(figure),
    figures.flatMap((x) => (x.kind === "money" ? (signOf(x) ?? []) : [])),
  ]
  const isExchanged = own && others.length > 0 && !others.includes(own) && !figures.some((x) => !x.kind && x.step < 1)
  return (
    isExchanged || (figure.role === "prose" && figure.cues.has("adjusted") && figures.every(({ kind }) => kind !== "%"))
  )
}

const tried = (figure: Figure, figures: ReadonlyArray<Figure>, place: Place | undefined, account: Account): Trial => {
  const own = figures
    .slice(Math.max(0, figure.index - 12), figure.index)
    .filter(({ sentence }) => sentence === figure.sentence)
  const loose = own.filter(
    (other) => !account.used.has(other) && isMoment(other) === isMoment(figure) && other.role !== "cell",
  )
  const [trial, expected] = [new Trial(figure, account, loose), account.expected.get(figure)]
  if (place && !isMoment(figure) && (isSummary(figure) || workLeft() > checkLimits.reserve)) proposeTotals(trial, place)
  const isSound = expected?.figures.every((x) => !account.corrections.has(x))
  if (expected && isSound) trial.offer(expected, 0, { isFinal: true, isSpeltOut: true, told: 4 })
  const isBare = figure.role === "cell" && own.every(({ role }) => role === "cell")
  const isBody = isBare && !isSummary(figure)
  // The body of a large table has had its turn. In a text that is nearly all figures, the work left is shared out.
  const share = (workLeft() - checkLimits.reserve) / (figures.length - figure.index + 1)
  if (
    share < LEAST_WORK ||
    (trial.held?.bits ?? 0) > 2 * CONFIRMS ||
    account.states.has(figure) ||
    (isBody && (place?.rows.length ?? 0) > 20)
  )
    return trial
  spend(FIGURE_COST)
  const [operands, told] = [
    operandsFor(figure, figures, account),
    isBare || (figure.cues.has("remarked") && own.some(({ role }) => role === "cell"))
      ? -3
      : toldOf(figure, own.at(-1)),
  ]
  // A figure in a table is first of all what its row or its column says.
  trial.surcharge = (isBody && own.length > 0) || (trial.missed?.bits ?? 0) >= FLAGS ? 3 : 0
  if (told <= 0) trial.limit = Math.min(trial.limit, GIVEN)
  proposeMoments(trial, operands, told)
  if (isMoment(figure)) return trial
  proposeConversions(trial, operands, told)
  if (trial.surcharge === 0) proposeRuns(trial, operands, told)
  proposeArithmetic(trial, operands, told, told > 0 && share > 5 * LEAST_WORK)
  return trial
}

/** It yields how far it has come wherever it may pause. */
export function* search({ figures, tables }: Findings, account: Account): Generator<number> {
  const [places, suspects, values] = [new Map<Figure, Place>(), new Map<Figure, Weighed>(), new Set<string>()]
  const written = new Set(Array.from(account.inEquations, ({ value }) => value))
  for (const { rows } of tables)
    for (const [row, { entries }] of rows.entries())
      entries.forEach((x, column) => x && places.set(x, { rows, row, column }))
  const isWrong = (figure: Figure): boolean =>
    account.states.get(figure) === "wrong" || (suspects.get(figure)?.bits ?? 0) >= FLAGS
  /** A figure that follows from what a suspect should be counts against it, and one that follows from it counts for it. */
  const bearsOut = ({ derivation, bits }: Weighed): boolean =>
    derivation.leaves().every(({ figure, isCorrection }) => {
      const suspect = figure && suspects.get(figure)
      if (suspect && !suspect.terms.isSpeltOut)
        suspects.set(figure, {
          ...suspect,
          bits: suspect.bits + (isCorrection ? Math.max(0, bits - CARRIED) : -Math.min(bits - CONFIRMS, CARRIED)),
        })
      return !suspect || !isCorrection || isWrong(figure)
    })
  /** From here on, a total stands for its parts. */
  const close = (figure: Figure, { derivation, terms }: Weighed): void => {
    if (terms.row) account.totals.add(figure)
    for (const part of !terms.row ? [] : figure.cues.has("mean") ? [figure] : derivation.figures)
      account.absorbed.add(part)
  }
  for (const figure of figures) {
    yield figure.start
    const isRepeat = values.has(`${figure.value} ${figure.kind}`) && !(isSummary(figure) && places.has(figure))
    values.add(`${figure.value} ${figure.kind}`)
    if (figure.role === "word" || (account.states.has(figure) && !isSummary(figure))) continue
    const { held, possible, missed } = tried(figure, figures, places.get(figure), account)
    // The sum of some of a run is no answer if the figure is said to be that of all of it.
    const run = missed?.terms.isWhole && missed.bits >= FLAGS - 1 ? missed.derivation.figures : []
    const isShort = ({ isSum, figures }: Derivation): boolean =>
      isSum && run.some((x) => !figures.includes(x) && !account.used.has(x)) && figures.every((x) => run.includes(x))
    const isMended = held?.derivation
      .leaves()
      .some(({ figure, isCorrection }) => figure && isCorrection && isWrong(figure))
    const lead = !held?.terms.row ? -1.5 : held.terms.isWhole ? Infinity : OUTWEIGHS
    const isBest = held && (isMended || (missed?.bits ?? 0) < held.bits + lead)
    if (held && held.bits >= CONFIRMS && isBest && !isShort(held.derivation) && bearsOut(held)) {
      const contrary = figure.role === "prose" && figure.kind === "%" ? contraryOf(figure, held) : undefined
      if (contrary) account.flag(figure, held.derivation, undefined, `${contrary} ${figure.format(figure.exact)}`)
      else if (!account.states.has(figure)) account.confirm(figure, held.derivation)
      close(figure, held)
    }
    if (!missed || missed.bits < SUSPECTS || account.states.has(figure) || account.inEquations.has(figure)) continue
    const isExcused = possible && !(missed.terms.row && missed.bits >= FLAGS + 3 && isShort(possible.derivation))
    if (
      isRepeat ||
      missed.derivation.figures.every((x) => account.agreeing.get(figure)?.includes(x)) ||
      (written.has(figure.value) && !missed.terms.row && !missed.terms.isSpeltOut) ||
      figure.role === "quiet" ||
      hasUnsaidPart(figure, missed) ||
      (isExcused &&
        missed.bits - possible.bits <
          (missed.terms.isSpeltOut && possible.derivation.figures.some((x) => !missed.derivation.figures.includes(x))
            ? -1
            : OUTWEIGHS))
    )
      continue
    // One mistake is not counted again in what is worked out from it.
    const bits =
      missed.bits +
      settingOf(figure, missed.derivation, missed.terms, figures) -
      (missed.derivation.figures.some(isWrong) ? CARRIED : 0)
    suspects.set(figure, { ...missed, bits })
    account.corrections.set(figure, missed.derivation)
    if (bits >= FLAGS) account.use(missed.derivation)
    if (bits >= FLAGS) close(figure, missed)
  }
  for (const [figure, { derivation, terms }] of suspects)
    if (isWrong(figure)) account.flag(figure, derivation, terms.row)
}
