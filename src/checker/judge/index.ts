/** The second stage: a verdict on each claim and each figure. */
import { charging, type Ledger, spend } from "../../budget/index.js"
import { calculatorErrors, isOneOf, type Span } from "../../errors/index.js"
import type { Finished } from "../../language/index.js"
import { type Claim, unchecked, type Verdict } from "../Claim.js"
import { firstWhere } from "../find/Draft.js"
import type { Figure } from "../find/Figure.js"
import type { Findings } from "../find/index.js"
import { checkLimits } from "../limits.js"
import { search } from "../relations/search.js"
import { judgeTable } from "../tables/oddOneOut.js"
import { Account } from "./Account.js"
import { inSheet } from "./sheet.js"

const [CLAIM_COST, ERROR_COST] = [8_000, 40_000]

const verdictOn = (claim: Claim, call: Ledger): Verdict | undefined => {
  spend(CLAIM_COST)
  try {
    return charging(call.child(checkLimits.claim), claim.settle)
  } catch (thrown) {
    if (!isOneOf(calculatorErrors, thrown)) throw thrown
    // This also ends the call if it was the call's work that ran out.
    spend(ERROR_COST)
    if (/LimitExceeded|Overflow/.test(thrown._tag)) return unchecked("It is too large to work out.")
    const hasNoValue = thrown._tag === "DivisionByZero" || thrown._tag === "DomainError"
    return unchecked(hasNoValue ? "It has no real value." : "It could not be read as arithmetic.")
  }
}

const record = (
  { position, stated }: Claim,
  verdict: Verdict,
  figures: ReadonlyArray<Figure>,
  account: Account,
): void => {
  const within = ({ start, end }: Span): Figure[] =>
    figures.slice(
      firstWhere(figures, (x) => x.end > start),
      firstWhere(figures, (x) => x.start >= end),
    )
  const [all, results] = [within(position), new Set(within(stated))]
  for (const figure of all) account.inEquations.add(figure)
  if (verdict.is === "right") account.right++
  else account[verdict.is].push({ position, stated, text: verdict.is === "wrong" ? verdict.computed : verdict.reason })
  for (const figure of verdict.is === "unchecked" || results.size === 0 ? [] : all) {
    if (results.has(figure)) account.states.set(figure, verdict.is === "right" ? "confirmed" : "wrong")
    else account.used.add(figure)
    const exact = verdict.is === "wrong" && results.has(figure) && verdict.value?.div(figure.kind === "%" ? 100 : 1)
    if (exact) account.corrections.set(figure, { value: exact.toNumber(), exact, figures: [] })
  }
}

/** It yields how far it has come wherever it may pause. */
export function* judge(findings: Findings, sheet: Finished | undefined, call: Ledger): Generator<number, Account> {
  const [{ figures, claims, tables }, account] = [findings, new Account()]
  for (const claim of claims) {
    const verdict = verdictOn(claim, call)
    if (verdict && (verdict.is === "right" || !claim.isCode)) record(claim, verdict, figures, account)
    yield claim.position.start
  }
  for (const figure of sheet ? figures.filter(inSheet(sheet)) : [])
    if (!account.states.has(figure)) account.states.set(figure, "confirmed")
  // The more it took to read the text, the less is searched. Tables may take half.
  const allowance = Math.max(checkLimits.leastSearch, checkLimits.search - (checkLimits.work - call.work))
  const floorFor = (work: number): number => Math.max(checkLimits.reserve, call.work - work)
  const [tableFloor, floor] = [floorFor(allowance / 2), floorFor(allowance)]
  for (const table of tables) if (call.work > tableFloor) yield* judgeTable(table, account)
  yield* search(findings, account, floor)
  return account
}
