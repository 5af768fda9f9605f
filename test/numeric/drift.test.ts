/** Each value is a fixed point or a cycle in closed form, or mpmath's. */
import { expect, test } from "vitest"
import { Int, print, Rational, Real, Reals } from "../../src/numeric/index.js"
import { FIRST_BITS } from "../../src/numeric/Real.js"
import { sheets } from "../worksheet/support.js"

const { decimal } = Rational

// With errors that never cancel, each of these loses over half a bit a turn, and so all of the first precision.
test.each([
  ["2.8*x*(1 - x)", (x) => x.mul(decimal("2.8")).mul(x.neg().add(1)), "0.642857142857143"],
  ["3.2*(x - x^2)", (x) => x.sub(Reals.pow(x, 2)).mul(decimal("3.2")), "0.79945549046737"],
  ["x*exp(1.5*(1 - x))", (x) => x.mul(Reals.exp(x.neg().add(1).mul(decimal("1.5")))), "1"],
])("x = %s settles, and keeps its bits at the first precision", (_, next, value) => {
  let x = Real.from(decimal("0.2"))
  for (let turn = 0; turn < 600; turn++) x = next(x)
  const { mid, radius } = x.at(FIRST_BITS)
  expect([print(x, 15), Int.abs(mid) >> 100n > radius]).toEqual([value, true])
})

sheets([
  ["x = 1\nfor k in 1..1000: x = cos(x)\nx", "0.739085133215161"],
  ["x = 0.2\nfor k in 1..10000: x = 2.8*x*(1 - x)\nx", "0.642857142857143"],
  // This one never settles, and doubles its error at every turn.
  ["x = 0.2\nfor k in 1..1000: x = 4*x*(1 - x)\nx", "0.17738879600288"],
  ["x = 1\nfor k in 1..1000: x = atan(2*x)\nx", "1.16556118520721"],
])
