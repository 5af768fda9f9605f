import { expect, test } from "vitest"
import { answer, refuses } from "../../support/call.js"

/** Rows of arguments, the result, and some details. Each row's arguments are added to `base`. */
export const answers = (name, base, rows) =>
  test.each(rows.map(([args, result, details = {}]) => [args, result, details]))(
    `${name} %j`,
    async (args, result, details) => {
      expect(await answer(name, { ...base, ...args })).toMatchObject({ result, details })
    },
  )

/** Rows of arguments, the argument at fault, and the error's type if it is not `InvalidArgument`. */
export const refusals = (name, base, rows) =>
  test.each(rows.map(([args, argument, type = "InvalidArgument"]) => [args, argument, type]))(
    `${name} refuses %j`,
    (args, argument, type) => refuses(name, { ...base, ...args }, { type, argument }),
  )

export const noted = (text) => ({ notes: expect.arrayContaining([expect.stringContaining(text)]) })

/** A number that starts with these digits. */
export const starts = (digits) => expect.stringMatching(`^${digits.replace(".", "\\.")}`)

export const cents = (amount) => BigInt(amount.replace(".", ""))

export const total = (amounts) => amounts.reduce((sum, amount) => sum + cents(amount), 0n)

export const seeded = { seed: 20_240_305, numRuns: 60 }
