// Times the scratchpad through stdio on the built command, and exits 1 if a target is missed.
// Usage: node test/bench/scratchpad.js [ROUNDS]
import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { fileURLToPath } from "node:url"

const ROUNDS = Number(process.argv[2] ?? 40)
/** Ten times the pad should take ten times as long, less the cost that every call has. Quadratic work would take 100. */
const MOST_GROWTH = 15
const program = fileURLToPath(new URL("../../dist/bin/reckoner.js", import.meta.url))
const folder = mkdtempSync(join(tmpdir(), "reckoner-bench-"))
process.on("exit", () => rmSync(folder, { recursive: true, force: true }))

const server = spawn(process.execPath, [program, "--toolsets", "scratchpad", "--db", join(folder, "bench.db")], {
  stdio: ["pipe", "pipe", "ignore"],
})
const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]()

const call = async (name, args) => {
  server.stdin.write(
    `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } })}\n`,
  )
  const { success, details, error } = JSON.parse((await replies.next()).value).result.structuredContent
  if (!success) throw new Error(`${name}: ${error.message}`)
  return details
}

/** Milliseconds that the server's main thread has run, which other load on the machine barely changes. Linux only. */
const schedstat = `/proc/${server.pid}/schedstat`
const cpu = () => (existsSync(schedstat) ? parseInt(readFileSync(schedstat, "utf8")) / 1e6 : NaN)

const measure = async (work, { before, rounds = ROUNDS } = {}) => {
  const times = []
  let used = 0
  for (let round = 0; round < rounds; round++) {
    await before?.(round)
    const [cpuStart, start] = [cpu(), performance.now()]
    await work(round)
    times.push(performance.now() - start)
    used += cpu() - cpuStart
  }
  times.sort((a, b) => a - b)
  const percentile = (share) => times[Math.ceil(share * rounds) - 1]
  return { p50: percentile(0.5), p95: percentile(0.95), cpu: used / rounds }
}

let seed = 1
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647
/** A rank with Zipf's distribution, as words have. */
const rank = (size) => Math.floor(size ** random())
const repeated = (count, make, between) => Array.from({ length: count }, make).join(between)
const languages = {
  English: { word: (n) => `${n.toString(36)}ing`, line: (word) => repeated(12, () => word(rank(20_000)), " ") },
  Chinese: {
    word: (n) => String.fromCodePoint(0x4e00 + n),
    line: (word) => `${repeated(25, () => word(rank(3_500)), "")}。`,
  },
}

const text = ({ word, line }, bytes) => {
  const lines = []
  for (let size = 0; size < bytes; size += Buffer.byteLength(lines.at(-1)) + 1) {
    lines.push(lines.length % 50 === 0 ? `## Part ${lines.length / 50}` : line(word))
  }
  return lines.join("\n")
}

const ms = (value) => (Number.isNaN(value) ? "–" : value.toFixed(1))
const report = (name, { p50, p95, cpu }, { target, tenth } = {}) => {
  const verdict = target === undefined ? "" : `${target}: ${p95 < target ? "met" : "MISSED"}`
  if (p95 >= target || p50 > MOST_GROWTH * tenth?.p50) process.exitCode = 1
  const growth = tenth === undefined ? "" : `${ms(tenth.p50)} (×${(p50 / tenth.p50).toFixed(1)})`
  console.log(`| ${name} | ${ms(p50)} | ${ms(p95)} | ${ms(cpu)} | ${growth} | ${verdict} |`)
}

const workflow_id = (await call("create-workflow", { name: "bench" })).workflow.id
const create = async (content) => (await call("create-scratchpad", { workflow_id, title: "pad", content })).scratchpad
const search = async (query) => {
  if ((await call("search-scratchpads", { query })).matches.length === 0) throw new Error(`${query} was not found`)
}

const timeEdits = async (language, bytes) => {
  const contents = [text(language, bytes), text(language, bytes)]
  const { id, total_lines } = await create(contents[1])
  const line = Math.floor(total_lines / 100) * 50 + 10
  const edit = (mode, args) => call("update-scratchpad", { id, mode, content: language.line(language.word), ...args })
  const figures = {
    replace: await measure((round) => edit("replace", { content: contents[round % 2] })),
    insert_at_line: await measure(() => edit("insert_at_line", { line_number: line })),
    replace_lines: await measure(() => edit("replace_lines", { start_line: line, end_line: line })),
    append_section: await measure(() => edit("append_section", { section_marker: "## Part 5" })),
    "first search after an edit": await measure((round) => search(`fresh${round}`), {
      before: (round) => edit("insert_at_line", { line_number: line, content: `fresh${round}` }),
      rounds: Math.ceil(ROUNDS / 2),
    }),
  }
  await call("delete-scratchpad", { id })
  return figures
}

console.log("| Milliseconds | Median | 95th | Server CPU | Median at 100 KB | Target for 95th |")
console.log("| --- | --: | --: | --: | --: | --- |")

await timeEdits(languages.English, 100_000) // Warms the server up.
for (const [name, language] of Object.entries(languages)) {
  const [small, large] = [await timeEdits(language, 100_000), await timeEdits(language, 1_000_000)]
  for (const [what, figures] of Object.entries(large)) {
    report(`1 MB ${name}: ${what}`, figures, { tenth: small[what], target: what.includes("search") ? undefined : 100 })
  }
}

const { English, Chinese } = languages
for (let count = 0; count < 10_000; count++) await create(`${text(count % 2 ? Chinese : English, 1_000)}\nnote${count}`)
const queries = {
  "a word in one pad": (round) => `note${(round * 199) % 10_000}`,
  "a word in every pad": () => "part",
  "three common words": (round) => [1, 2, 3 + round].map(English.word).join(" "),
  "one Chinese character": (round) => Chinese.word(1 + round),
  "two Chinese characters": (round) => Chinese.word(1) + Chinese.word(1 + round),
}
for (const [name, query] of Object.entries(queries)) {
  report(`10,000 pads of 1 KB: ${name}`, await measure((round) => search(query(round))), { target: 50 })
}

server.stdin.end()
await once(server, "exit")
