/** Printing a value that rests on an estimate. Its ball is as wide as the estimate is unsure, and never narrows. */
import * as Ball from "../numeric/Ball.js"
import { Int, type Printed, printed, Real } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import { outOfReach } from "../numeric/refusals.js"

const MOST_DIGITS = 12

/** The digits on which both ends of the ball agree, at most 12. */
export const printEstimate = (x: Real, precision: number = MOST_DIGITS): Printed => {
  const most = Math.min(precision, MOST_DIGITS)
  if (x.rational) return { text: printed(x, most).text, exact: false }
  const ball = x.at(FIRST_BITS)
  if (ball === undefined) throw outOfReach()
  if (Ball.sign(ball) === undefined)
    return { text: "0", exact: false, within: `1e${Math.ceil(ball.magnitude / Int.LOG2_10)}` }
  const end = (side: bigint): Real =>
    Real.derive([], () => Ball.make(ball.mid + side * ball.radius, 0n, ball.exponent, Infinity))
  const [low, high] = [end(-1n), end(1n)]
  for (let digits = most; digits > 0; digits--) {
    const { text } = printed(low, digits)
    if (text === printed(high, digits).text) return { text, exact: false }
  }
  throw outOfReach()
}
