/**
 * Differential equations against SciPy's `solve_ivp`, by the faster of DOP853 and LSODA at a tolerance of 1e-12. Each side
 * times itself, warm and without transport. Ours reads the sheet and makes three runs, to know its digits. `c` is new in
 * every call, and the two answers must agree.
 */
import { Effect } from "effect"
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { createInterface } from "node:readline"
import { Worksheet } from "../../dist/lib/index.js"
import { here, inTurn, printTable, range, timed } from "./harness.js"

const [WARM_ROUNDS, ROUNDS] = [15, 15]

/** A name, the end, and each unknown's rate and start. The answer is the first unknown at the end. */
const problems = [
  ["Cooling", 15, { u: ["-0.045*c*(u - 21)", 88] }],
  ["Radiation", 600, { u: ["-1.77e-12*c*(u**4 - 300**4)", 1100] }],
  ["Epidemic", 160, { u: ["-3.2e-6*c*u*v", 99980], v: ["3.2e-6*c*u*v - 0.1*v", 20] }],
  ["Pendulum", 20, { u: ["v", 1], v: ["-8*c*sin(u)", 0] }],
  ["Ball with drag", 4, { u: ["-0.006*c*sqrt(u**2 + v**2)*u", 34], v: ["-9.81 - 0.006*c*sqrt(u**2 + v**2)*v", 24] }],
  ["Predators and prey", 50, { u: ["c*u - 0.4*u*v", 10], v: ["0.1*u*v - 0.4*v", 5] }],
  ["Lorenz", 5, { u: ["10*(v - u)", 1], v: ["u*(28*c - w) - v", 1], w: ["u*v - 8*w/3", 1] }],
  ["Fast equilibrium (stiff)", 10, { u: ["-400*c*u + 250*v", 1], v: ["400*c*u - 250.3*v", 0] }],
]

const peer = spawn(process.env.PYTHON ?? "/usr/bin/python3", [here("ode.py")], { stdio: ["pipe", "pipe", "inherit"] })
const replies = createInterface({ input: peer.stdout })[Symbol.asyncIterator]()
const nextReply = async () => JSON.parse((await replies.next()).value)
const peerName = await nextReply()

const sidesOf = ([label, end, system]) => {
  const names = Object.keys(system)
  const starts = names.map((name) => system[name][1])
  const ratesIn = (round) => names.map((name) => system[name][0].replace(/\bc\b/g, (1.001 + round / 1000).toFixed(3)))
  let answer
  const ours = (round) => {
    const equations = ratesIn(round).map((rate, place) => `${names[place]}' = ${rate}`)
    const conditions = names.map((name, place) => `${name}(0) = ${starts[place]}`)
    const sheet = `${names.join(", ")} = ode([${equations.join(", ")}], [${conditions.join(", ")}], t)\nu(${end})`
    return timed(async () => (answer = await Effect.runPromise(Worksheet.standard.calculate(sheet))))
  }
  const theirs = (method) => async (round) => {
    peer.stdin.write(`${JSON.stringify({ method, names, rates: ratesIn(round), starts, end })}\n`)
    const { time, value } = await nextReply()
    assert.ok(Math.abs(value / Number(answer.result) - 1) < 1e-6, `${label}: ${answer.result} and ${value}`)
    return time
  }
  return [ours, theirs("DOP853"), theirs("LSODA")]
}

const sides = problems.flatMap(sidesOf)
for (const round of range(WARM_ROUNDS)) for (const side of sides) await side(ROUNDS + round)
const times = await inTurn(ROUNDS, sides)
peer.stdin.end()

printTable(
  `Differential equations (ms, median of ${ROUNDS})`,
  ["Problem", "Reckoner", `${peerName} DOP853`, "LSODA", "Ratio to the faster"],
  problems.map(([label], place) => {
    const [ours, ...theirs] = times.slice(3 * place, 3 * place + 3)
    return [label, ours, ...theirs, (ours / Math.min(...theirs)).toFixed(2)]
  }),
)
