/** The last stage for the programmer dialect: an integer, and its views in other bases. */
import type * as Effect from "effect/Effect"
import { type Ledger, note, stage } from "../budget/index.js"
import { type EncodeError, encodeErrors } from "../errors/index.js"
import { Int, printInteger } from "../numeric/index.js"
import type { IntType } from "../syntax/dialects/names.js"
import type { Encoded } from "./encode.js"
import { widthOf } from "./integers.js"

export type IntegerDetails = {
  readonly exact: true
  readonly decimal?: string
  readonly hex?: string
  readonly octal?: string
  readonly binary?: string
}

export type Notation = "decimal" | "hex" | "octal" | "binary"

/** An integer, the notation that its expression asked for, and the type that it was computed in. */
export interface IntegerValue {
  readonly integer: bigint
  readonly notation: Notation
  readonly intType?: IntType | undefined
}

const VIEWS = {
  hex: { prefix: "0x", digitBits: 4, mostBits: 4_096 },
  octal: { prefix: "0o", digitBits: 3, mostBits: 2_048 },
  binary: { prefix: "0b", digitBits: 1, mostBits: 256 },
} as const

/** `0xFF` or `-0x1`; with a width in bits, the two's complement at that width. */
export const prefixed = (integer: bigint, notation: keyof typeof VIEWS, width?: number): string => {
  const { prefix, digitBits } = VIEWS[notation]
  const pattern = width === undefined ? Int.abs(integer) : BigInt.asUintN(width, integer)
  const digits = printInteger(pattern, 2 ** digitBits).padStart(Math.ceil((width ?? 0) / digitBits), "0")
  return (width === undefined && integer < 0n ? "-" : "") + prefix + digits
}

/** An integer result, with its views in the other bases. */
export const integerAnswer = ({ integer, notation, intType }: IntegerValue): Encoded<IntegerDetails> => {
  const width = intType && widthOf(intType)
  const decimal = printInteger(integer)
  const details: { -readonly [Key in keyof IntegerDetails]: IntegerDetails[Key] } = { exact: true }
  if (notation !== "decimal") details.decimal = decimal
  const bits = Int.bitLength(integer)
  for (const view of ["hex", "octal", "binary"] as const) {
    if (bits <= VIEWS[view].mostBits) details[view] = prefixed(integer, view, width)
    else note(`The ${view} view is left out: the value has more than ${VIEWS[view].mostBits} bits.`)
  }
  return { result: notation === "decimal" ? decimal : prefixed(integer, notation, width), details }
}

/** Encodes what the programmer engine returned. */
export const encodeInteger = (
  value: IntegerValue,
  ledger?: Ledger,
): Effect.Effect<Encoded<IntegerDetails>, EncodeError> => stage(encodeErrors, ledger, () => integerAnswer(value))
