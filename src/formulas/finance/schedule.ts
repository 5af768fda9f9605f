/** A loan's repayment schedule. Amounts are whole minor units, such as cents, so every column adds up. */
import { spend } from "../../budget/index.js"
import { Int, type Real, Reals } from "../../numeric/index.js"

export const MOST_PAYMENTS = 12_000

export interface Loan {
  readonly principal: bigint
  /** The rounded interest on a balance in a period, counted from 1. */
  readonly interestOn: (balance: bigint, period: number) => bigint
  /** The payment that clears whatever is left, if the loan has a term. */
  readonly lastPeriod: number | undefined
  /** The regular payment of a period with this interest. */
  readonly due: (interest: bigint) => bigint
}

export interface Instalment {
  /** All that is paid: interest and principal, with the extra. */
  readonly payment: bigint
  readonly interest: bigint
  readonly principal: bigint
  readonly extra: bigint
  readonly balance: bigint
}

const smaller = (a: bigint, b: bigint): bigint => (a < b ? a : b)

/** A loan with no term is given up on once its balance has doubled this often. */
const RUNAWAY_DOUBLINGS = 64n

const PLACES = 128n

/** The rounded interest on a balance. Fixed-point bounds on the rate decide all but near ties, and cost far less. */
export const interestAt = (rate: Real): ((balance: bigint) => bigint) => {
  const scaled = Reals.round(rate.mul(1n << PLACES))
  return (balance) => {
    const middle = Int.multiply(scaled, balance) + (1n << (PLACES - 1n))
    const low = (middle - balance) >> PLACES
    return low === (middle + balance) >> PLACES ? low : Reals.round(rate.mul(balance))
  }
}

/** The payments until the loan is repaid, or `undefined` if that takes more than `MOST_PAYMENTS`. */
export const repay = (loan: Loan, extraIn: (period: number) => bigint): Instalment[] | undefined => {
  const rows: Instalment[] = []
  for (let balance = loan.principal; balance > 0n;) {
    const isRunaway = loan.lastPeriod === undefined && balance > loan.principal << RUNAWAY_DOUBLINGS
    if (isRunaway || rows.length === MOST_PAYMENTS) return undefined
    spend(1_500)
    const period = rows.length + 1
    const interest = loan.interestOn(balance, period)
    const owed = balance + interest
    const regular = period === loan.lastPeriod ? owed : smaller(loan.due(interest), owed)
    const extra = smaller(extraIn(period), owed - regular)
    const payment = regular + extra
    balance = owed - payment
    rows.push({ payment, interest, principal: payment - interest, extra, balance })
  }
  return rows
}

/** Consecutive payments as one. */
export const sumOfInstalments = (rows: ReadonlyArray<Instalment>): Instalment =>
  rows.reduce((total, row) => ({
    payment: total.payment + row.payment,
    interest: total.interest + row.interest,
    principal: total.principal + row.principal,
    extra: total.extra + row.extra,
    balance: row.balance,
  }))
