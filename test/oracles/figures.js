// Measures check_math on drafts whose worked-out figures are marked: node build.config.js && node test/oracles/figures.js FILE…
// A FILE has the form of test/checker/fixtures/figures.md. Each draft is checked as it is, and then with one marked
// figure changed at a time. MISSES=1 prints each figure that was not confirmed, or whose change was not flagged.
import * as Effect from "effect/Effect"
import { readFileSync } from "node:fs"
import { Checker } from "../../dist/lib/index.js"
import { slipsOf } from "./slips.js"

const check = (text) => Effect.runPromise(Checker.standard.check(text))
const stateAt = ({ figures }, at) =>
  figures.find(({ position }) => position.start <= at && at < position.end)?.state ?? "missing"
const tell = (...parts) => process.env.MISSES && console.log(...parts)
const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`

for (const file of process.argv.slice(2)) {
  const drafts = readFileSync(file, "utf8").split("\n%%%%%\n").slice(1)
  const count = { alarms: 0, figures: 0, confirmed: 0, changes: 0, wrong: 0, unconfirmed: 0 }
  for (const marked of drafts) {
    const plain = (part) => part.replace(/[«»]/g, "")
    const answer = await check(plain(marked))
    if (answer.details.wrong.length > 0) count.alarms++
    for (const { claim, stated, computed } of answer.details.wrong)
      console.log(`Flagged: ${claim}: ${stated}, ${computed}`)
    for (const { 0: all, 1: figure, index } of marked.matchAll(/«([^»]*)»/g)) {
      const [before, after] = [plain(marked.slice(0, index)), plain(marked.slice(index + all.length))]
      const [at, context] = [before.length + figure.search(/\d/), JSON.stringify(before.slice(-50))]
      count.figures++
      if (stateAt(answer, at) === "confirmed") count.confirmed++
      else tell("Not confirmed:", context, figure)
      for (const slip of slipsOf(figure)) {
        const state = stateAt(await check(before + slip + after), at)
        count.changes++
        if (state in count && state !== "confirmed") count[state]++
        if (state !== "wrong") tell(`Changed and ${state}:`, context, figure, slip)
      }
    }
  }
  console.log(`${file}: right drafts with a flag, ${share(count.alarms, drafts.length)}.`)
  console.log(`Right figures confirmed, ${share(count.confirmed, count.figures)}.`)
  console.log(`Changed figures flagged, ${share(count.wrong, count.changes)}.`)
  console.log(`Changed figures flagged or unconfirmed, ${share(count.wrong + count.unconfirmed, count.changes)}.`)
}
