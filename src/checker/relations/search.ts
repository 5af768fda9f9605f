/** Decides each figure by the odds of the relations that are proposed for it. */
import { workLeft } from "../../budget/index.js"
import type { Figure } from "../find/Figure.js"
import type { Findings } from "../find/index.js"
import type { Account } from "../judge/Account.js"
import { isSummary, type Place } from "../tables/columns.js"
import type { Derivation } from "./Derivation.js"
import { fitOf } from "./evidence.js"
import { propose } from "./propose.js"
import { best, MOST_BEFORE, type Proposal, Trial } from "./Trial.js"

/** The odds of its relations that confirm a figure. */
const CONFIRMS = 2.5
/** The odds of a slip that flag a figure, that keep it unconfirmed, and that a later figure may yet raise. */
const [FLAGS, DOUBTS, SUSPECTS] = [1.2, 1 / 40, 1 / 400]
/** What is left of those odds when the text goes on to work from the figure. */
const CARRIED = 1 / 4

const total = (some: ReadonlyArray<Proposal>): number => some.reduce((all, { odds }) => all + odds, 0)

const correctedIn = (x: Proposal): Figure[] => x.derivation.leaves().flatMap((y) => (y.isCorrection && y.figure) || [])

/** "fell 25% from 80 to 100" has the right size and the wrong direction. Returns what should stand there. */
const contraryOf = (
  { cues, value, exact, format }: Figure,
  { relation, terms: { isSpeltOut, parts = [] } }: Proposal,
) => {
  const [direction, other] = relation === "rise" ? (["up", "down"] as const) : (["down", "up"] as const)
  const isPlain = isSpeltOut && /rise|fall/.test(relation) && parts.every((x) => x.value > 0)
  const isContrary = cues.has(other) && !cues.has(direction) && parts.some((x) => x.leaf?.figure?.tie === "to")
  // A rise in costs may be shown with a minus sign, as a loss is.
  if (!isPlain || !isContrary || value < 0) return undefined
  return format(exact).startsWith("+") ? format(exact.neg()) : `${direction} ${format(exact)}`
}

/** Whether a step goes against the text: it adds a discount, takes off a rise, or gives a rise a minus sign. */
const goesAgainst = (figure: Figure, { relation, terms: { parts = [], first } }: Proposal): boolean => {
  const [a, b] = parts.map((x) => x.leaf?.figure)
  const [low, high] = relation === "rise" ? [a, b] : relation === "difference" ? [b, a] : []
  if (figure.value < 0 && low?.cues.has("base") && high?.tie === "to" && high.index === low.index + 1) return true
  return [[relation, parts] as const, ...(first ? [first] : [])].some(([name, [rate]]) => {
    const cues = rate && rate.value > 0 ? rate.leaf?.figure?.cues : undefined
    if (!cues || cues.has("up") === cues.has("down") || cues.has("added") || cues.has("deducted")) return false
    return name === (cues.has("up") ? "lowered" : "raised")
  })
}

/** Whether an amount is worked out from one in another currency, with no rate of exchange. */
const lacksRate = ({ currency }: Figure, { figures, isSum }: Derivation): boolean => {
  const others = figures.filter((x) => currency && x.currency && x.currency !== currency)
  const mayBeRate = (x: Figure): boolean =>
    x !== others[0] && (x.kind ? x.kind === "money" && !isSum : x.step < 1 || !x.noun)
  return others.length > 0 && !figures.some(mayBeRate)
}

/** Whether something that the relation leaves out has gone into an amount: a charge, weights, or a rate of exchange. */
const hasUnsaidPart = (figure: Figure, from: Derivation): boolean => {
  const isAdjusted =
    figure.role === "prose" && (figure.kind === "money" || figure.cues.has("mean")) && figure.cues.has("adjusted")
  return lacksRate(figure, from) || (isAdjusted && from.figures.every(({ kind }) => kind !== "%"))
}

/** Whether a total or a remainder passes over an amount that was worked out along with its terms, and never used. */
const leavesOut = ({ figure, peers, account }: Trial, { isSum, figures }: Derivation): boolean => {
  const terms = figures.slice(figure.cues.has("rest") ? 1 : 0)
  const isAmong = (x: Figure): boolean =>
    x.role === "prose" && x.index < figure.index && figures.some((y) => y.index < x.index)
  const isIdle = (x: Figure): boolean => !figures.includes(x) && !account.used.has(x) && !isSummary(x)
  const isResult = (x: Figure): boolean => !!account.sources.get(x)?.every((y) => !terms.includes(y))
  return isSum && (isSummary(figure) || figures.length > 2) && peers.some((x) => isAmong(x) && isIdle(x) && isResult(x))
}

/** Whether its sentence has the value already, or has divided the same figure. Then this one is there to be compared. */
const isCompared = ({ figure, peers, account }: Trial, { relation, derivation }: Proposal): boolean => {
  const isAgain = /share|quotient/.test(relation) && account.habits.get(figure.kind) === relation
  const shows = (x: Figure): boolean => Math.abs(x.value - derivation.value) <= x.step / 2
  const results = peers.filter((x) => x.sentence === figure.sentence && account.states.has(x) && x.role !== "cell")
  return results.some((x) => shows(x) || (isAgain && account.sources.get(x)?.[0] === derivation.figures[0]))
}

/** In "28% of the $210", the amount is the whole, so the percentage is not that amount's share of something else. */
const isWhole = (next: Figure | undefined, { figures: [part] }: Derivation): boolean =>
  next?.tie === "of" && next.value === part?.value

/** Whether it is one amount with another added or taken a few times, as a fee and twelve payments are. The count may be unsaid. */
const isRepeatedTerm = ({ figure, peers }: Trial): boolean => {
  const amounts = peers.filter((x) => x.index < figure.index && x.value > 20 * figure.step).slice(-3)
  const isTimes = (gap: number, term: Figure): boolean => {
    const count = Math.round(gap / term.value)
    return count >= 2 && count <= 12 && Math.abs(gap - count * term.value) < figure.step / 2
  }
  return amounts.some((a) => amounts.some((b) => a !== b && isTimes(Math.abs(figure.value - a.value), b)))
}

/** A figure that follows from what a suspect should be counts against it, and one that follows from it counts for it. */
const reconsider = (suspect: Figure, fits: ReadonlyArray<Proposal>, whole: number, account: Account): void => {
  const [odds, from] = [account.suspicionOf(suspect), fits.filter((x) => x.derivation.figures.includes(suspect))]
  const mended = total(from.filter((x) => correctedIn(x).includes(suspect)))
  const [ifRight, carried] = [whole - mended, total(from) - mended]
  // This undoes the share that `Trial` gave to a correction.
  const ifWrong = ifRight - (1 - CARRIED) * carried + (mended * (2 + odds)) / (2 * odds)
  account.suspicions.set(suspect, (odds * ifWrong) / ifRight)
}

/** From here on, a result stands for its parts. */
const close = (figure: Figure, { relation, derivation, terms }: Proposal, account: Account): void => {
  account.habits.set(figure.kind, relation)
  if (!terms.row) return
  account.totals.add(figure)
  for (const part of figure.cues.has("mean") ? [figure] : derivation.figures) account.absorbed.add(part)
}

/** Confirms the figure if it can. Returns the likeliest relation that it is a slip for, with the odds of that value. */
const settle = (trial: Trial): Proposal | undefined => {
  const { figure, account, proposals } = trial
  // Where the wording spells a relation out, one of other figures is a coincidence.
  const spelt = proposals.flatMap(({ terms, derivation }) => (terms.isSpeltOut && !terms.row ? derivation.figures : []))
  // A change that is given as a share of where it ends is the usual mistake, and no other reading.
  const isChange = proposals.some(({ terms, relation }) => terms.isSpeltOut && /rise|fall/.test(relation))
  const isRival = ({ relation, derivation }: Proposal): boolean =>
    derivation.figures.some((y) => spelt.includes(y)) && !(isChange && relation === "share")
  const all = proposals.filter((x, place) => !place || !spelt[0] || isRival(x))
  const [fits, slips] = [all.filter((x) => x.fit), all.filter((x) => !x.fit)]
  for (const x of new Set(fits.flatMap(({ derivation }) => derivation.figures)))
    if (account.suspicions.has(x)) reconsider(x, fits, 1 + total(all), account)
  const sound = fits.filter((x) => x.fit?.confirms && correctedIn(x).every((y) => account.suspicionOf(y) >= FLAGS))
  const [held, missed] = [best(sound.filter((x) => x.terms.row && x.odds > 1)) ?? best(sound), best(slips)]
  const rivals = 1 + total(all.slice(0, 1)) + total(slips)
  if (held && total(sound) >= CONFIRMS * rivals && !leavesOut(trial, held.derivation)) {
    const contrary = contraryOf(figure, held)
    const isDoubtful = goesAgainst(figure, held) || lacksRate(figure, held.derivation)
    if (contrary) account.flag(figure, held.derivation, undefined, contrary)
    else if (!account.states.has(figure) && !isDoubtful) account.confirm(figure, held.derivation)
    close(figure, held, account)
  }
  const alike = slips.filter((x) => Math.abs(x.derivation.value - (missed?.derivation.value ?? 0)) < figure.step / 2)
  return missed && { ...missed, odds: total(alike) / (1 + total(fits)) }
}

/** An equation's operand is a given, unless it may be a recent result again, as it is or in another unit. */
const mayRepeat = (figure: Figure, figures: ReadonlyArray<Figure>, { states }: Account): boolean =>
  !!figure.unit ||
  figures
    .slice(Math.max(0, figure.index - MOST_BEFORE), figure.index)
    .some((x) => (states.has(x) || x.kind !== figure.kind) && fitOf(figure, x.value, 0))

/** It ends when only `floor` is left of the work, and yields how far it has come wherever it may pause. */
export function* search({ figures, tables }: Findings, account: Account, floor: number): Generator<number> {
  const [places, suspects, values] = [new Map<Figure, Place>(), new Map<Figure, Proposal>(), new Set<string>()]
  const written = new Set(Array.from(account.inEquations, ({ value }) => value))
  for (const { rows } of tables)
    for (const [row, { entries }] of rows.entries())
      entries.forEach((x, column) => x && places.set(x, { rows, row, column }))
  for (const figure of figures) {
    if (workLeft() < floor) account.unreached = figure
    if (account.unreached) break
    yield figure.start
    const [{ value, kind, role, step }, place, isSettled] = [figure, places.get(figure), account.states.has(figure)]
    const isRepeat = values.has(`${value} ${kind}`) && Math.abs(value) > 30 * step && !(place && isSummary(figure))
    values.add(`${value} ${kind}`)
    // The body of a long table has had its turn with the table's formulas.
    const isBody = role === "cell" && place && place.row > 20 && place.row < place.rows.length - 1
    if (role === "word" || ((isSettled || isBody) && !isSummary(figure))) continue
    if (account.inEquations.has(figure) && account.used.has(figure) && !mayRepeat(figure, figures, account)) continue
    const trial = new Trial(figure, figures, account)
    propose(trial, place)
    const missed = settle(trial)
    if (!missed || missed.odds < SUSPECTS || isSettled || account.states.get(figure) === "wrong") continue
    const { derivation, odds } = missed
    const isWritten = role === "quiet" || account.inEquations.has(figure) || (written.has(value) && role !== "cell")
    const agrees = derivation.figures.every((x) => account.agreeing.get(figure)?.includes(x))
    if (isRepeat || isCompared(trial, missed) || isWritten || agrees || hasUnsaidPart(figure, derivation)) continue
    if (missed.relation === "share" && isWhole(figures[figure.index + 1], derivation)) continue
    if (role === "prose" && !missed.terms.isSpeltOut && isRepeatedTerm(trial)) continue
    suspects.set(figure, missed)
    account.suspicions.set(figure, odds)
    account.corrections.set(figure, derivation)
    if (odds >= FLAGS / 2) {
      account.use(figure, derivation)
      close(figure, missed, account)
    }
  }
  for (const [figure, { derivation, terms }] of suspects) {
    const odds = account.suspicionOf(figure)
    if (odds >= DOUBTS && account.states.delete(figure)) account.right--
    if (odds >= FLAGS) account.flag(figure, derivation, terms.row)
  }
}
