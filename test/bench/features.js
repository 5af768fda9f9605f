/** One input for each feature, at any size: a `sheet`, with a table as pasted `data` or in a `file`, or a `text` to check. */
import { range } from "./harness.js"

let state = 1
/** Park and Miller's generator, so that every run has the same inputs. */
const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count

const listed = (items) => `[${items.join(", ")}]`
const lines = (count, lineOf) => range(count).map(lineOf).join("\n")
const price = () => ((100 + below(99_900)) / 100).toFixed(2)

const trip = (count) => ({
  sheet: `d0 = 0 km\n${lines(count - 1, (i) => `d${i + 1} = d${i} + ${30 + below(90)} km/h * ${5 + below(50)} min`)}`,
})

const savings = (count) => ({
  sheet: `balance = 1000
for day in range(${count}):
    balance = round(balance * (1 + 0.04 / 365), 2)
    if day % 30 == 0:
        balance += 25
balance`,
})

const regions = ["North", "South", "East", "West"]
const orderOf = (i) =>
  `${i + 1},2026-0${1 + below(9)}-${10 + below(19)},${regions[below(4)]},${1 + below(20)},${price()}`
const orders = (count) => `order,date,region,qty,price\n${lines(count, orderOf)}\n`
const totals = "group(data, region, total = sum(qty * price))"

const resistors = (count) => ({
  sheet: `rs = ${listed(range(count).map(() => `${100 + below(900)} ± ${1 + below(9)}`))}\n1 / sum(1 / r for r in rs)`,
})

const decay = (count) => {
  const xs = range(count).map((i) => ((8 * (i + 1)) / count).toFixed(3))
  const ys = xs.map((x) => (5 * Math.exp(-0.4 * x) + 1 + (below(201) - 100) / 1000).toFixed(3))
  return { sheet: `xs = ${listed(xs)}\nys = ${listed(ys)}\nfit(ys = a * exp(-b * xs) + c, [a, b, c], [3, 1, 0])` }
}

const pendulum = (seconds) => ({ sheet: `x = ode(x'' = -8 * sin(x), [x(0) = 1, x'(0) = 0], t)\nx(${seconds})` })

/** As many dense constraints as unknowns. */
const production = (count) => {
  const names = range(count).map((j) => `x${j}`)
  const total = () => names.map((name) => `${1 + below(40)}*${name}`).join(" + ")
  const constraints = [...names.map(() => `${total()} <= ${500 + below(500)}`), `${listed(names)} >= 0`]
  return { sheet: `maximize(${total()}, ${listed(names)}, ${listed(constraints)})` }
}

const product = (degree) => {
  const factors = range(degree).map((i) => `(${1 + (i % 3)}x - ${i + 1})`)
  return { sheet: `p = expand(${factors.join(" * ")})\nfactor(p)` }
}

const waves = (count) => ({ sheet: `integrate(sin(2 * pi * x) / (1 + x^2), x, 0, ${count})` })

const matrix = (count) => ({
  sheet: `a = ${listed(range(count).map(() => listed(range(count).map(() => below(19) - 9))))}\ndet(a)\neigenvalues(a)`,
})

const claimOf = () => {
  const [boxes, each] = [2 + below(98), 2 + below(98)]
  return `The next order was for ${boxes} boxes, which comes to ${boxes} × $${each} = $${boxes * each} before tax.\n`
}

/** A name that says what is counted, the usual count, and the input for a count. */
export const features = [
  ["A short sheet, in lines", 5, trip],
  ["A program, in turns", 3_650, savings],
  ["A pasted table, in rows", 1_000, (count) => ({ sheet: totals, data: orders(count) })],
  ["A table in a file, in rows", 20_000, (count) => ({ sheet: totals, file: orders(count) })],
  ["An uncertainty, in measurements", 5, resistors],
  ["A fit, in points", 20, decay],
  ["A pendulum's equation, in seconds", 20, pendulum],
  ["A linear program, in unknowns and rows", 4, production],
  ["`expand` and `factor`, in degrees", 4, product],
  ["An integral, in waves", 3, waves],
  ["`det` and `eigenvalues`, in rows", 3, matrix],
  ["`check_math`, in claims", 20, (count) => ({ text: lines(count, claimOf) })],
]
