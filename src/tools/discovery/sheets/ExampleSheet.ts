/** A short sheet for `calculate`, to be adapted to problems of its kind. */
export interface ExampleSheet {
  /** Its keywords, split by commas. */
  readonly about: string
  /** Problems of its kind, as people put them. */
  readonly questions?: string
  readonly sheet: string
  /** From mpmath. A test runs every sheet. */
  readonly result: string
}
