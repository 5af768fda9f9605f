/** An answer as a host's decimal.js value. */
import * as Either from "effect/Either"
import { InvalidNumber, invalidNumber, quote } from "../errors/index.js"

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/

/** An answer of any tool or service. */
export interface NumberAnswer {
  readonly result: string
  readonly details: object
}

const BITS = /^-?0[xob]/

/** The result's value in base ten, if the answer has it. */
const digitsOf = ({ result, details }: NumberAnswer): string | undefined => {
  // The bits 0xFF are 255 or -1, depending on their type. The details say which.
  if (BITS.test(result) && "decimal" in details) return String(details.decimal)
  // These only look like it: 1010 in base 2, and 1.234 in German.
  return "radix" in details || "number_locale" in details ? undefined : result
}

/**
 * The answer's number, made with the host's own `Decimal`, so that it has the host's settings. No digit is lost. A
 * result that is not one number in base ten, such as a date, a list or a fraction, is an `InvalidNumber`.
 */
export const toDecimal = <D>(
  answer: NumberAnswer,
  Decimal: new (digits: string) => D,
): Either.Either<D, InvalidNumber> => {
  const digits = digitsOf(answer)
  if (digits !== undefined && NUMBER.test(digits)) return Either.right(new Decimal(digits))
  return Either.left(
    invalidNumber(
      `The result ${quote(answer.result)} is not one decimal number.`,
      "Read it as text, or make the Decimal from one of the answer's details.",
    ),
  )
}
