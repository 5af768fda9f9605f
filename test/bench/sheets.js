/**
 * Short inputs beside mathjs, from text to text. None runs twice in a row. An input counts if both sides answer it.
 * `CALLS=a.jsonl,b.jsonl` replaces the inputs with those of files whose lines are `{"tool": …, "args": …}`.
 */
import { readFileSync } from "node:fs"
import { Effect, ManagedRuntime } from "effect"
import { Calculator, Worksheet } from "../../dist/lib/index.js"
import { inTurn, median, printTable } from "./harness.js"
import { mathjs } from "./peers.js"
import { everyday, worksheets } from "./workloads.js"

const { create, all } = mathjs()
const math = create(all, { number: "BigNumber", precision: 34 })
const calculator = ManagedRuntime.make(Calculator.layer).runSync(Calculator)

const calls = process.env.CALLS?.split(",")
  .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
  .map((line) => JSON.parse(line))
const sent = (tool, key) =>
  calls?.filter((call) => call.tool === tool && Object.keys(call.args).join() === key).map(({ args }) => args[key])

const works = [
  {
    name: "Short worksheets",
    inputs: sent("calculate", "sheet") ?? worksheets(240),
    ours: (sheet) => Worksheet.standard.calculate(sheet),
    // Both sides print every line's value, and start each sheet with no names.
    theirs: (sheet) => {
      const value = math.evaluate(sheet, new Map())
      return (value.isResultSet ? value.entries : [value]).map((line) => math.format(line, 15))
    },
  },
  {
    name: "Everyday arithmetic",
    inputs: sent("basic_calculate", "expression") ?? everyday(3_000),
    ours: calculator.basic,
    theirs: (expression) => math.evaluate(expression).toString(),
  },
]

const rows = []
for (const { name, inputs, ours, theirs } of works) {
  const both = (input) =>
    Effect.isSuccess(
      Effect.zip(
        ours(input),
        Effect.try(() => theirs(input)),
      ),
    )
  const answered = await Effect.runPromise(Effect.filter(inputs, both))
  if (answered.length === 0) continue
  // Each input is timed by itself, so that a few slow ones do not stand for all.
  const times = []
  const rounds = (run) => async () => {
    const each = []
    for (const input of answered) {
      const start = performance.now()
      run(input)
      each.push(performance.now() - start)
    }
    times.push(each)
    return (1_000 * each.reduce((sum, time) => sum + time)) / each.length
  }
  const count = Math.max(15, Math.ceil(30_000 / answered.length))
  const [mine, peer] = await inTurn(count, [rounds((input) => Effect.runSync(ours(input))), rounds(theirs)])
  const typical = (side, index) => median(times.filter((_, round) => round % 2 === side).map((each) => each[index]))
  const ratios = answered.map((_, index) => typical(0, index) / typical(1, index))
  rows.push([name, String(answered.length), mine, peer, (mine / peer).toFixed(2), median(ratios).toFixed(2)])
}
printTable("Short inputs", ["Work", "Inputs", "Ours (µs)", "mathjs (µs)", "Ratio", "Median ratio"], rows)
