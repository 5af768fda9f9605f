/**
 * Uncertainties, fits, linear programs and draws, beside SciPy in doubles. Each side times itself, warm and without
 * transport, and the answers must agree. Our time includes reading the sheet. A simulation is the same loop in CPython.
 */
import { Effect } from "effect"
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { createInterface } from "node:readline"
import { Worksheet } from "../../dist/lib/index.js"
import { here, inTurn, printTable, range, timed } from "./harness.js"

const [WARM_ROUNDS, ROUNDS] = [20, 11]

let state = 1
/** Park and Miller's generator, so that every run has the same problems. */
const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count

const listed = (items) => `[${items.join(", ")}]`

const uncertainty = (body, given) => {
  const [names, values, errors] = [0, 1, 2].map((part) => given.map((row) => row[part]))
  const sheet = `${given.map(([name, value, u]) => `${name} = ${value} ± ${u}\n`).join("")}uncertainty(${body})`
  return [`Uncertainty of \`${body}\``, sheet, { kind: "uncertainty", names, body, values, errors }, 1e-5]
}

const fit = (body, truth, guesses, count) => {
  const names = [..."abc".slice(0, guesses.length)]
  const xs = range(count).map((i) => Number(((8 * (i + 1)) / count).toFixed(3)))
  const ys = xs.map((x) => Number((truth(x) + (below(201) - 100) / 1000).toFixed(3)))
  const sheet = `xs = ${listed(xs)}\nys = ${listed(ys)}\nfit(ys = ${body}, ${listed(names)}, ${listed(guesses)})[0]`
  return [`Fit of \`${body}\` to ${count} points`, sheet, { kind: "fit", names, body, xs, ys, guesses }, 1e-5]
}

const program = (unknowns, constraints, isWhole) => {
  const names = range(unknowns).map((j) => `x${j}`)
  const [gains, ...rows] = range(constraints + 1).map(() => names.map(() => 1 + below(40)))
  const edges = rows.map(() => 500 + below(500))
  const total = (row) => row.map((a, j) => `${a}*${names[j]}`).join(" + ")
  const parts = [...rows.map((row, i) => `${total(row)} <= ${edges[i]}`), `${listed(names)} >= 0`]
  if (isWhole) parts.push(`integer(${listed(names)})`)
  const label = `${isWhole ? "Integer" : "Linear"} program, ${unknowns} unknowns and ${constraints} dense rows`
  const sheet = `maximize(${total(gains)}, ${listed(names)}, ${listed(parts)})`
  return [label, sheet, { kind: "program", gains, rows, edges, isWhole }, 1e-7]
}

const savings = (steps, rate, sd, deposit, isRounded) => {
  const next = `b * (1 + random.gauss(${rate}, ${sd})) + ${deposit}`
  const sheet = `ends = []
for run in range(1000):
    b = 0
    for step in range(${steps}):
        b = ${isRounded ? `round(${next}, 2)` : next}
    ends.append(b)
mean(ends)`
  const label = `1,000 runs of ${steps} steps of savings${isRounded ? ", in cents" : ""}`
  return [label, sheet, { kind: "savings", steps, rate, sd, deposit, isRounded }, 0.2]
}

const problems = [
  uncertainty("4 * pi^2 * L / T^2", [
    ["L", 0.842, 0.002],
    ["T", 1.841, 0.005],
  ]),
  fit("a * xs + b", (x) => 2 * x + 1, [1, 1], 100),
  ...[10, 100, 1000].map((count) => fit("a * exp(-b * xs) + c", (x) => 5 * Math.exp(-0.4 * x) + 1, [3, 1, 0], count)),
  ...[program(3, 3, false), program(20, 20, false), program(50, 50, false), program(8, 4, true), program(20, 10, true)],
  savings(30, 0.07, 0.15, 6000, false),
  savings(360, 0.005, 0.04, 500, true),
]

const peer = spawn(process.env.PYTHON ?? "/usr/bin/python3", [here("models.py")], {
  stdio: ["pipe", "pipe", "inherit"],
})
const replies = createInterface({ input: peer.stdout })[Symbol.asyncIterator]()
const nextReply = async () => JSON.parse((await replies.next()).value)
const peerName = await nextReply()

const rows = []
for (const [label, sheet, problem, tolerance] of problems) {
  let answer
  const ours = () => timed(async () => (answer = await Effect.runPromise(Worksheet.standard.calculate(sheet))))
  const theirs = async () => {
    peer.stdin.write(`${JSON.stringify(problem)}\n`)
    const { time, value } = await nextReply()
    assert.ok(Math.abs(answer.result / value - 1) < tolerance, `${label}: ${answer.result} and ${value}`)
    return time
  }
  const isLong = (await ours()) > 300 && (await ours()) > 300
  await inTurn(isLong ? 1 : WARM_ROUNDS, [ours, theirs])
  const [our, their] = await inTurn(isLong ? 3 : ROUNDS, [ours, theirs])
  rows.push([label, our, their, (our / their).toFixed(2)])
}
peer.stdin.end()
printTable("Models (ms, medians)", ["Problem", "Reckoner", peerName, "Ratio"], rows)
