/** Sizes in V8, in bytes. */
export const BYTES = {
  /** A reference in a list or a frame, with the room that an array keeps for growing. */
  slot: 12,
  /** A quantity with a short fraction. */
  number: 104,
  /** One step of a bounded real's recipe, with its ball. */
  bounded: 480,
  container: 96,
  entry: 100,
  character: 2,
} as const
