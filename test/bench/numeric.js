/**
 * Long loops of bounded reals, and large matrices: the CPU time of a sheet, warm and without transport. With `BASELINE` set
 * to the folder of another build, that build takes turns with this one, and where both answer they must agree.
 */
import assert from "node:assert/strict"
import { createRequire } from "node:module"
import { dirname, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import { here, inTurn, printTable, range } from "./harness.js"

const [WARM_ROUNDS, ROUNDS] = [3, 7]

/** Entries with two decimals from −9.99 to 9.99, by Lehmer's generator. Each round has its own. */
const matrix = (size, round, isSymmetric = false) => {
  let state = round + 1
  const rows = range(size).map(() =>
    range(size).map(() => (((state = (state * 48_271) % 2_147_483_647) % 1_999) - 999) / 100),
  )
  return JSON.stringify(rows.map((row, i) => row.map((x, j) => (isSymmetric && j < i ? rows[j][i] : x))))
}

/** A sheet is too short to spell out 100 rows, so these come from a formula. */
const largeMatrix = (size, round) =>
  `[[(((7919 + ${round})*i*i*j + 104729*(i + 2*j)^3 + j^4) mod 1999 - 999)/100 for j in 1..${size}] for i in 1..${size}]`

const workloads = [
  [
    "5,000 terms of `sin(k/100) * exp(-k/1000)`",
    (round) => `total = 0\nfor k in 1..5000: total = total + sin(k/${100 + round}) * exp(-k/${1_000 + round})\ntotal`,
  ],
  [
    "5,000 turns of `x = x + 0.01*sin(x)*exp(-x)`",
    (round) => `x = ${1 + round / 16}\nfor k in 1..5000: x = x + 0.01*sin(x)*exp(-x)\nx`,
  ],
  ["`eigenvalues`, 30 rows, symmetric", (round) => `eigenvalues(${matrix(30, round, true)})`],
  ["`eigenvalues`, 30 rows, general", (round) => `eigenvalues(${matrix(30, round)})`],
  ...[30, 100].flatMap((size) => [
    [`\`det\`, ${size} rows`, (round) => `det(${largeMatrix(size, round)})`],
    [`\`linsolve\`, ${size} rows`, (round) => `linsolve(${largeMatrix(size, round)}, [k/10 for k in 1..${size}])`],
  ]),
  ...[30, 50].map((size) => [`\`inverse\`, ${size} rows`, (round) => `trace(inverse(${largeMatrix(size, round)}))`]),
]

/** The function from a sheet to its result, or to `undefined` if this build refuses it. */
const load = async (folder) => {
  const library = resolve(folder, "dist/lib/index.js")
  const effect = dirname(createRequire(library).resolve("effect/package.json"))
  const { Effect } = await import(pathToFileURL(resolve(effect, "dist/esm/index.js")).href)
  const { Worksheet } = await import(pathToFileURL(library).href)
  return async (sheet) => (await Effect.runPromise(Effect.either(Worksheet.standard.calculate(sheet)))).right?.result
}

const [ours, baseline] = await Promise.all(
  [here("../.."), process.env.BASELINE].map((folder) => folder && load(folder)),
)

const rows = []
for (const [work, sheetFor] of workloads) {
  let expected
  const sideOf = (calculate) => async (round) => {
    const [sheet, start] = [sheetFor(round), process.cpuUsage()]
    const result = await calculate(sheet)
    const { user, system } = process.cpuUsage(start)
    if (calculate === ours) expected = result
    assert.ok(result !== undefined && result === expected, work)
    return (user + system) / 1_000
  }
  const isAnswered = (await baseline?.(sheetFor(ROUNDS))) !== undefined
  const sides = (isAnswered ? [ours, baseline] : [ours]).map(sideOf)
  for (const round of range(WARM_ROUNDS)) for (const side of sides) await side(ROUNDS + round)
  const [time, other] = await inTurn(ROUNDS, sides)
  rows.push([work, time, other ?? (baseline ? "refused" : ""), other ? (time / other).toFixed(2) : ""])
}

printTable(
  `Bounded loops and matrices (ms of CPU, median of ${ROUNDS})`,
  ["Sheet", "This build", "Baseline", "Ratio"],
  rows,
)
