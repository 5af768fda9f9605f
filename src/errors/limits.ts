/** The stated limits on input and output. docs/errors.md lists them. */
export const limits = {
  expressionLength: 100_000,
  nesting: 200,
  statements: 2_000,
  /** Digits in the numerator or denominator of an exact value. */
  exactDigits: 100_000,
  printedDigits: 4_000,
  precision: 1_000,
  irrationalPrecision: 200,
  listItems: 100_000,
  /** The items of one list or dict in a worksheet. */
  sheetItems: 2_000_000,
  textBytes: 1_048_576,
  /** The files that one call reads, together. */
  fileBytes: 100_000_000,
} as const

/** A count as it appears in a message: 100,000. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",")
