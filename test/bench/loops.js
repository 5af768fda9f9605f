/** Programs of exact arithmetic beside monty, a Python interpreter in Rust, which works in doubles. Both run the same text. */
import { Effect } from "effect"
import { Worksheet } from "../../dist/lib/index.js"
import { inTurn, printTable, timed } from "./harness.js"
import { monty } from "./peers.js"

const TURNS = 100_000

const programs = {
  "A sum of whole numbers": (n) => `total = 0\nfor k in range(${n}):\n    total += k * k % 7\ntotal`,
  "A balance, rounded to cents": (n) =>
    `balance = 1000.0\nfor k in range(${n}):\n    balance = round(balance * 1.0000371 + 0.37, 2)\nbalance`,
  "A comprehension": (n) => `sum([k * k for k in range(${n}) if k % 3 == 0])`,
  "A while loop": (n) =>
    `steps = 0\nx = 27\nwhile steps < ${n}:\n    x = x // 2 if x % 2 == 0 else 3 * x + 1\n    steps += 1\nx`,
  "Calls of a function": (n) =>
    `def cost(a, b):\n    return a * 3 + b\ntotal = 0\nfor k in range(${n}):\n    total += cost(k, 2)\ntotal`,
  Recursion: (n) =>
    `def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\nfib(${Math.round(Math.log(n) / Math.log(1.618)) - 1})`,
  "Looking up in a dict": (n) =>
    `counts = {}\nfor k in range(${n}):\n    key = k % 101\n    counts[key] = counts.get(key, 0) + 1\ncounts[7]`,
  "Appending and setting items": (n) =>
    `xs = []\nfor k in range(${n / 2}):\n    xs.append(k)\nfor k in range(1, ${n / 2}):\n    xs[k] = xs[k - 1] + 2\nxs[-1]`,
  "Products past 2^53, and their remainders": (n) =>
    `x = 1\nfor k in range(1, ${n}):\n    x = x * (k + 999999) % 1000000000039\nx`,
  "A table of best values": (n) =>
    `def best(items, room):\n    table = [0] * (room + 1)\n    for k in range(items):\n        weight, worth = 3 + k * 7 % 31, 10 + k * 13 % 47\n        for c in range(room, weight - 1, -1):\n            table[c] = max(table[c], table[c - weight] + worth)\n    return table[room]\nbest(100, ${n} // 100)`,
  "Digits as text": (n) =>
    `count = 0\nfor n in range(${n}):\n    digits = str(n)\n    if digits == digits[::-1]:\n        count += len(digits)\ncount`,
}

const { Monty } = await monty()
const rows = []
for (const [name, program] of Object.entries(programs)) {
  const answers = []
  const side = (run) => (round) => timed(async () => answers.push(Number(await run(program(TURNS + 2 * round)))))
  const [ours, theirs] = await inTurn(15, [
    side(async (text) => (await Effect.runPromise(Worksheet.standard.calculate(text))).result),
    side((text) => new Monty(text).run()),
  ])
  if (Math.abs(answers[0] / answers[1] - 1) > 1e-6) throw new Error(`${name}: ${answers[0]} is not ${answers[1]}.`)
  rows.push([name, ours, theirs, (ours / theirs).toFixed(2)])
}
printTable("Loops of 100,000 turns", ["Work", "Ours (ms)", "monty (ms)", "Ratio"], rows)
