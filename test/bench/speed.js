/** Our time over the peers', with bare Node as the floor. */
import { Effect, ManagedRuntime } from "effect"
import { Calculator } from "../../dist/lib/index.js"
import { here, inTurn, median, printTable, program, startStdio, timed } from "./harness.js"
import { startHttp } from "./httpLoad.js"
import { calcMcp, mathjs } from "./peers.js"
import { everyday, transcendental, worksheets } from "./workloads.js"

const rows = []
const report = (work, peer, [ours, theirs, floor = ""]) =>
  rows.push([work, ours, peer, theirs, (ours / theirs).toFixed(2), floor])

const stdioServers = [
  { args: [program], tool: "basic_calculate" },
  { args: [calcMcp], tool: "math" },
  { args: [here("echo.js"), "stdio"], tool: "echo" },
]

const firstAnswer = async ({ args, tool, sent = { expression: "2 + 3 * 4" } }) => {
  let server
  const time = await timed(async () => (server = await startStdio(args)).call(tool, sent))
  await server.close()
  return time
}
const sheetServer = { args: [program], tool: "calculate", sent: { sheet: worksheets(1)[0] } }
const [firstSheet, ...firstAnswers] = await inTurn(
  21,
  [sheetServer, ...stdioServers].map((server) => () => firstAnswer(server)),
)
report("Start to first answer, stdio (ms)", "calc-mcp", firstAnswers)
report("Start to a first worksheet's answer (ms)", "calc-mcp", [firstSheet, ...firstAnswers.slice(1)])

const running = await Promise.all(stdioServers.map(async ({ args, tool }) => ({ tool, ...(await startStdio(args)) })))
const roundTrip =
  ({ call, tool }) =>
  async (round) => {
    const times = []
    for (const expression of everyday(1_000, 1_000 * round)) times.push(await timed(() => call(tool, { expression })))
    return 1_000 * median(times)
  }
report("Round trip, stdio (µs)", "calc-mcp", await inTurn(9, running.map(roundTrip)))
await Promise.all(running.map(({ close }) => close()))

const { create, all } = mathjs()
const math = create(all, { number: "BigNumber", precision: 34 })
const runtime = ManagedRuntime.make(Calculator.layer)
const calculator = runtime.runSync(Calculator)

/** Both sides go from text to text, one call at a time. */
const inProcess = (method, workload, count) => {
  const each = (rewrite, evaluate) => async (round) => {
    const expressions = workload(count, count * round).map(rewrite)
    return (1_000 * (await timed(() => expressions.forEach(evaluate)))) / count
  }
  return inTurn(45, [
    each(String, (expression) => Effect.runSync(method(expression)).result),
    each(
      (expression) => expression.replace("ln", "log"),
      (expression) => math.evaluate(expression).toString(),
    ),
  ])
}
for (const [name, workload] of Object.entries(transcendental)) {
  report(`${name} to 34 digits, service (µs)`, "mathjs", await inProcess(calculator.scientific, workload, 200))
}

const httpServers = await Promise.all(
  [
    [program, "http", "--port", "0"],
    [here("echo.js"), "sdk"],
    [here("echo.js"), "http"],
  ].map((args) => startHttp(args)),
)
const CALLS = 4_000
const perCall = (server, isModern) => async (round) =>
  (1_000 * (await server.load(everyday(CALLS, CALLS * round), isModern))) / CALLS
const [modern, ours, ...others] = await inTurn(7, [
  perCall(httpServers[0], true),
  ...httpServers.map((server) => perCall(server, false)),
])
report("tools/call over HTTP, 16 connections (µs)", "SDK echo", [ours, ...others])
report("The same in revision 2026-07-28 (µs)", "SDK echo", [modern, ...others])
await Promise.all(httpServers.map(({ close }) => close()))

printTable("Speed", ["Work", "Ours", "Peer", "Theirs", "Ratio", "Bare Node"], rows)
