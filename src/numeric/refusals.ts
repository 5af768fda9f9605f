/** The errors for values that precision cannot settle. */
import { LimitExceeded, Undecidable } from "../errors/index.js"
import type { Ball } from "./Ball.js"
import * as Int from "./bigints.js"

/** The error for a value that no precision within the limits pins down. */
export const outOfReach = (): LimitExceeded =>
  new LimitExceeded({
    message: "Certain digits would need more working precision than one call may use.",
    suggestion:
      "Ask for a lower precision, avoid subtracting nearly equal values, and keep angles below 1e2000. " +
      "For a huge power modulo m, use pow(x, y, m).",
  })

/** The error for a question that `ball` leaves open: it is on the boundary, or was never enclosed closely. */
export const undecided = (question: string, ball: Ball): Undecidable | LimitExceeded =>
  Int.roughBits(ball.radius) + ball.exponent > 0
    ? outOfReach()
    : new Undecidable({
        message: `Cannot tell ${question}: it lies on the boundary, or closer to it than can be computed.`,
        suggestion: "Simplify this part to its exact value, or round it first, as in round(x, 30).",
      })

/** The error for a value that only a term too small to see may keep from a rounding tie. */
export const nearTie = (): LimitExceeded =>
  new LimitExceeded({
    message:
      "Cannot tell which side of a rounding tie this value is on: a term in it is too small to see beside the rest.",
    suggestion: "Round to one more digit, or work out the small term by itself.",
  })

/** The same, for zero. */
export const nearZero = (): LimitExceeded =>
  new LimitExceeded({
    message: "Cannot tell this value from zero: a term in it is too small to see beside the rest.",
    suggestion: "Work out the small term by itself, as erfc(x) does for 1 - erf(x) and expm1(x) for exp(x) - 1.",
  })
