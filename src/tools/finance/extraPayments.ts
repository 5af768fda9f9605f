/** Payments toward a loan beyond the regular one. */
import { say } from "../../errors/index.js"
import { MOST_PAYMENTS } from "../../formulas/finance/schedule.js"
import { note } from "../../budget/index.js"
import type { Rational } from "../../numeric/index.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { wholeUnits } from "./amounts.js"

export const extraArguments: {
  readonly extra_payment: Arg.Optional<Rational, Arg.Numeric>
  readonly extra_from: Arg.Optional<number, number | string>
  readonly extra_every: Arg.Optional<number, number | string>
  readonly lump_sums: Arg.Optional<ReadonlyArray<Rational>, Arg.Listed<Arg.Numeric>>
  readonly lump_sum_periods: Arg.Optional<ReadonlyArray<bigint>, Arg.Listed<Arg.Numeric>>
} = {
  extra_payment: Arg.optional(Arg.money("A recurring extra payment of principal.", { min: 0 })),
  extra_from: Arg.optional(
    Arg.count("The number of the first payment with extra_payment.", 1, MOST_PAYMENTS),
    "extra_every",
  ),
  extra_every: Arg.optional(
    Arg.count("Pay extra_payment every this many payments: 12 for yearly.", 1, MOST_PAYMENTS),
    1,
  ),
  lump_sums: Arg.optional(Arg.numbers("One-off extra payments of principal.", { min: 0, most: MOST_PAYMENTS })),
  lump_sum_periods: Arg.optional(
    Arg.integers("The number of the payment that each lump sum goes with.", {
      min: 1,
      max: MOST_PAYMENTS,
      most: MOST_PAYMENTS,
    }),
  ),
}

type Extras = Decoded<typeof extraArguments> & { readonly decimals: number }

const lumpSumsOf = ({ lump_sums, lump_sum_periods, decimals }: Extras): ReadonlyMap<number, bigint> => {
  const sums = new Map<number, bigint>()
  if (lump_sums === undefined && lump_sum_periods === undefined) return sums
  const amounts = Arg.needed("lump_sums", lump_sums, "with lump_sum_periods")
  const periods = Arg.needed("lump_sum_periods", lump_sum_periods, "to say which payment each lump sum goes with")
  Arg.checkPaired({ lump_sums: amounts, lump_sum_periods: periods })
  amounts.forEach((amount, index) => {
    const period = Number(periods[index])
    sums.set(period, (sums.get(period) ?? 0n) + wholeUnits("lump_sums", amount, decimals))
  })
  return sums
}

/** The extra that goes with each payment, in minor units. */
export const extrasOf = (args: Extras): ((period: number) => bigint) => {
  const { extra_payment, extra_every, extra_from } = args
  if (extra_payment === undefined) Arg.unused({ extra_from, extra_every }, "without extra_payment")
  const recurring = extra_payment ? wholeUnits("extra_payment", extra_payment, args.decimals) : 0n
  const every = extra_every ?? 1
  const from = extra_from ?? every
  const lumpSums = lumpSumsOf(args)
  return (period) => (period >= from && (period - from) % every === 0 ? recurring : 0n) + (lumpSums.get(period) ?? 0n)
}

export const noteUnusedExtras = (
  { lump_sum_periods = [], extra_from, extra_every }: Extras,
  payments: number,
): void => {
  if ([...lump_sum_periods, extra_from ?? extra_every ?? 1].some((period) => period > payments)) {
    note(say("repaidEarly", payments))
  }
}
