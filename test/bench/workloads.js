/** Expressions that differ from call to call, so that nobody can answer from a cache. */
import { range } from "./harness.js"

const cycle =
  (forms) =>
  (count, offset = 0) =>
    range(count).map((index) => forms[index % forms.length](offset + index + 1))

export const everyday = cycle([
  (n) => `${n} + 3 * 4`,
  (n) => `${n}.50 * 1.0825`,
  (n) => `(${n}.75 - 19.99) / 12`,
  (n) => `${n} / 7 + 0.1`,
  (n) => `${n} * (1 + 0.05)^10`,
  (n) => `2.5 * ${n} + (10 - 4) / 2`,
])

/** Between 0.1 and 10, with four decimals. */
const x = (n) => (0.1 + ((n * 7919) % 99_000) / 10_000).toFixed(4)

/** `ln` is what mathjs calls `log`. */
export const transcendental = {
  sin: cycle([(n) => `sin(${x(n)})`]),
  exp: cycle([(n) => `exp(${x(n)})`]),
  ln: cycle([(n) => `ln(${x(n)})`]),
  atan: cycle([(n) => `atan(${x(n)})`]),
  power: cycle([(n) => `${x(n)}^${x(n + 500)}`]),
}
