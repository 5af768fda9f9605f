// Fits the weights of the checker's clues to test/checker/fixtures and docs: node scripts/checkerWeights.js
// It runs the checker with the weights that it has, notes every relation that is proposed, and rewrites weights.ts with
// those under which the marked figures are results and the others are givens. Run it twice after a change of relations
// or clues, since the weights also decide which figures are tried. WITHOUT=FILE leaves a file out, to measure on it.
import { build } from "esbuild"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"

/** How much the fit pays for each weight's size and for its square, and the least weight that is kept, in bits. */
const [SIZE_COST, SQUARE_COST, LEAST] = [2, 0.6, 0.15]
/** The drafts that a word must be in to count as a clue, and the share of the clues that each step leaves out. */
const [WORDS, LEFT_OUT] = [30, 0.1]
/** How often the examples are gone through, in how many parts, and one in how many far-off long ways is kept. */
const [PASSES, BATCHES, SAMPLED] = [22, 24, 12]
/** How many slips are made of each result, and how much they count together beside the right figure. */
const [SLIPS_EACH, SLIPS] = [3, 0.6]

const contents = `
  export { Trial } from "./src/checker/relations/Trial.ts"
  export { Checker } from "./src/checker/Checker.ts"
  export { runPromise } from "effect/Effect"`
const { outputFiles } = await build({ stdin: { contents, resolveDir: "." }, bundle: true, format: "esm", write: false })
const { Trial, Checker, runPromise } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`
)

const read = (name) => (name === process.env.WITHOUT ? "" : readFileSync(`test/checker/fixtures/${name}`, "utf8"))
const draftsIn = (name) => read(name).split("\n%%%%%\n").slice(1)
const linesIn = (name) =>
  read(name)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.replaceAll("⏎", "\n"))

let seed = 1
const random = (count) => (seed = (seed * 48_271) % 2_147_483_647) % count

let seen = 0
const ids = new Map()
/** The drafts in which each clue was met. One that few drafts have gets no weight. */
const [texts, current] = [[], { draft: 0 }]
const idOf = (name) => {
  const id = ids.get(name) ?? ids.set(name, ids.size).get(name)
  ;(texts[id] ??= new Set()).add(current.draft)
  return id
}

/**
 * For each figure, or the one `at` a place, its proposals with odds of `least` or more, as they stood when it was tried.
 * Proposals share their sets of clues.
 */
const trialsIn = async (text, at, least = 0) => {
  const [trials, { oddsOf, isSettled }] = [new Map(), Trial.prototype]
  Trial.prototype.oddsOf = function (proposal) {
    if (at !== undefined && this.figure.start > at) return 0
    if (at !== undefined && !(this.figure.start <= at && at < this.figure.end)) return oddsOf.call(this, proposal)
    if (least > 0 && oddsOf.call(this, proposal) < least && proposal.relation !== "unknown") return 0
    if (!trials.has(this)) trials.set(this, { figure: this.figure, sets: new Map(), proposals: [] })
    const { sets, proposals } = trials.get(this)
    const isUsable = !proposal.derivation.leaves().some((leaf) => leaf.isCorrection)
    // The long ways that are far off are many, so one in a few stands for them.
    const count = proposal.terms.first && proposal.bits < 1 ? SAMPLED : 1
    if (isUsable && (at === undefined || proposal.bits > -2) && ++seen % count === 0) {
      const grounds = []
      this.eachGround(proposal, (row, clues) => {
        const key = `${row} ${clues.join(" ")}`
        if (!sets.has(key)) sets.set(key, { place: sets.size, ids: clues.map((clue) => idOf(`${row} ${clue}`)) })
        grounds.push(sets.get(key).place)
      })
      proposals.push({ ...proposal, grounds, count })
    }
    return oddsOf.call(this, proposal)
  }
  // Every relation is tried on a right text, so that the long ways are also met where they are not needed.
  if (at === undefined && least === 0) Trial.prototype.isSettled = () => false
  await runPromise(Checker.standard.check(text))
  Object.assign(Trial.prototype, { oddsOf, isSettled })
  return [...trials.values()]
}

/**
 * An example says which share of the odds should be large. `among` gives a proposal's factor in the whole, and `wanted`
 * that in the share. The odds of a given are 1, and `given` is its factor in the share.
 */
const examples = []
const addExample = ({ sets, proposals }, weight, given, among, wanted) => {
  const rows = proposals
    .map((x) => ({ odds: 0.5, grounds: x.grounds, among: x.count * among(x), wanted: wanted(x) }))
    .filter((row) => row.among > 0)
  if (given > 0 || rows.some((row) => row.wanted > 0))
    examples.push({ sets: Array.from(sets.values(), (set) => set.ids), rows, weight, given })
}
const ifHolds = ({ fit, bits }) => (fit ? 2 ** bits : 0)
const asJudged = ({ fit, bits }) => (fit ? 1 : SLIPS) * 2 ** bits

/** A right text. If `isMarked`, its results are all in «marks», and the other figures are givens. */
const addRight = async (marked, isMarked, weight) => {
  current.draft++
  const text = marked.replace(/[«»]/g, "")
  const starts = Array.from(
    marked.matchAll(/«[^\d»]*/g),
    ({ 0: mark, index }, count) => index + mark.length - 1 - 2 * count,
  )
  for (const trial of await trialsIn(text)) {
    const isResult = starts.some((start) => trial.figure.start <= start && start < trial.figure.end)
    // Before its value is looked at, a figure should be expected to be what it is. After that, it should not be flagged.
    const ifUnmarked = ({ fit }) => (fit && !isMarked ? 1 : 0)
    addExample(trial, 1, isResult ? 1e-4 : 1, () => 1, isResult ? ifHolds : ifUnmarked)
    const isGiven = isMarked && !isResult
    addExample(trial, weight, isResult ? 1e-4 : 1, asJudged, (x) =>
      isGiven && !/repeat|unknown/.test(x.relation) ? 0 : ifHolds(x),
    )
  }
}

/** A text with one wrong figure, which should be flagged as a slip for the right one. */
const addWrong = async (before, wrong, right, after, weight) => {
  const digits = Number(right.replace(/\D/g, ""))
  for (const trial of await trialsIn(before + wrong + after, before.length + wrong.search(/\d/))) {
    const isRight = ({ value, slack }) =>
      Math.abs(Math.abs(value) - digits * trial.figure.step) < trial.figure.step + slack
    addExample(trial, weight, 0, asJudged, (x) => (!x.fit && isRight(x.derivation) ? asJudged(x) : 0))
  }
}

/** A figure with one digit changed, two swapped, or up to a quarter too much or too little. */
const slipOf = (figure) => {
  const digits = [...figure.replace(/\D/g, "")]
  const [at, way] = [random(digits.length), random(4)]
  const scaled = String(Math.round(Number(digits.join("")) * (0.75 + random(500) / 1_000))).padStart(digits.length, "0")
  if (way === 0) digits[at] = random(10)
  if (way === 1) digits.splice(at, 2, ...digits.slice(at, at + 2).reverse())
  let next = 0
  const slip = figure.replace(/\d/g, () => (way < 2 ? digits : scaled)[next++])
  const miss = Math.abs(Number(slip.replace(/\D/g, "")) - Number(figure.replace(/\D/g, "")))
  return miss > 1 && scaled.length === digits.length && !/^0\d/.test(slip) ? slip : undefined
}

const addMarked = async (marked) => {
  await addRight(marked, true, 1)
  for (const { 0: all, 1: right, index } of marked.matchAll(/«([^»]*)»/g)) {
    const [before, after] = [marked.slice(0, index), marked.slice(index + all.length)].map((x) =>
      x.replace(/[«»]/g, ""),
    )
    const slips = Array.from({ length: 12 }, () => slipOf(right))
      .filter(Boolean)
      .slice(0, SLIPS_EACH)
    for (const slip of slips) await addWrong(before, slip, right, after.slice(0, 120), SLIPS / SLIPS_EACH)
  }
}

/** A text with «wrong|right» figures, as it should be and then with each mistake alone. */
const MISTAKE = /«([^|»]*)\|([^»]*)»/g
const addPlanted = async (marked) => {
  await addRight(marked.replace(MISTAKE, "«$2»"), false, 8)
  for (const { 0: all, 1: wrong, 2: right, index } of marked.matchAll(MISTAKE)) {
    const [before, after] = [marked.slice(0, index), marked.slice(index + all.length)].map((x) =>
      x.replace(MISTAKE, "$2"),
    )
    await addWrong(before, wrong, right, after, 16)
  }
}

for (const name of readdirSync("test/checker/fixtures").filter((name) => name.endsWith(".md") && name !== "drafts.md"))
  for (const draft of draftsIn(name)) await addMarked(draft)
for (const text of [...draftsIn("drafts.md"), ...linesIn("phrasings.txt")]) await addPlanted(text)
for (const text of linesIn("lookalikes.txt")) await addRight(text, false, 16)
// A manual has many numbers that are no results. Only the relations that come near to a flag are kept.
for (const page of readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"))) {
  current.draft++
  for (const trial of await trialsIn(readFileSync(`docs/${page}`, "utf8"), undefined, 0.002))
    if (trial.proposals.some((x) => !x.fit)) addExample(trial, 6, 1, asJudged, ifHolds)
}

/** The slope of the examples' surprise, in each weight. */
const slopesAt = (weights, examples) => {
  const [slopes, bits, pulls] = [weights.length, 1e4, 1e4].map((length) => new Float64Array(length))
  for (const { sets, rows, weight, given } of examples) {
    for (let place = 0; place < sets.length; place++) {
      bits[place] = pulls[place] = 0
      for (const id of sets[place]) bits[place] += weights[id]
    }
    let [whole, share] = [1, given]
    for (const row of rows) {
      let sum = 0
      for (const place of row.grounds) sum += bits[place]
      row.odds = Math.exp(Math.LN2 * sum)
      whole += row.odds * row.among
      share += row.odds * row.wanted
    }
    for (const { grounds, odds, among, wanted } of rows)
      for (const place of grounds) pulls[place] += weight * odds * (among / whole - wanted / share)
    for (let place = 0; place < sets.length; place++) for (const id of sets[place]) slopes[id] += pulls[place]
  }
  return slopes
}

// Gradient descent with Adam's step sizes (Kingma and Ba, 2015). The cost of size pulls a weight to zero and no further.
const [weights, speeds, spreads] = [0, 1, 2].map(() => new Float64Array(ids.size))
const isBias = Array.from(ids.keys(), (name) => /^[^.]* always/.test(name))
const isKept = Array.from(ids.keys(), (name, id) => texts[id].size >= (name.includes("_") ? WORDS : 2))
weights[idOf("any always")] = -6
const batches = Array.from({ length: BATCHES }, () => [])
for (const example of examples) batches[random(BATCHES)].push(example)
for (let step = 0; step < PASSES * BATCHES; step++) {
  // Leaving some clues out at each step keeps the fit from leaning on any one (Srivastava and others, 2014).
  const scales = weights.map((_, id) => (isBias[id] ? 1 : random(100) < 100 * LEFT_OUT ? 0 : 1 / (1 - LEFT_OUT)))
  const slopes = slopesAt(
    weights.map((weight, id) => weight * scales[id]),
    batches[step % BATCHES],
  )
  const done = step / (PASSES * BATCHES)
  for (let id = 0; id < weights.length; id++) {
    if (!isKept[id]) continue
    const slope = BATCHES * slopes[id] * scales[id] + (isBias[id] ? 0.1 : 1) * SQUARE_COST * weights[id]
    speeds[id] += 0.1 * (slope - speeds[id])
    spreads[id] += Math.max(0.03, 1 / (step + 1)) * (slope ** 2 - spreads[id])
    const rate = (0.35 * (1 - done)) / (Math.sqrt(spreads[id]) + 1)
    const moved = weights[id] - rate * speeds[id]
    const size = Math.abs(moved) - (isBias[id] ? 0 : rate * SIZE_COST)
    weights[id] = size > (done > 0.7 ? LEAST : 0) ? Math.sign(moved) * size : 0
  }
}

const rows = new Map()
for (const [name, id] of [...ids].sort(([a], [b]) => (a < b ? -1 : 1))) {
  const [, row, part, clue] = /^([^. ]+)(\S*) (.*)/.exec(name)
  const entry = `${part}${clue} ${weights[id] > 0 ? "+" : ""}${weights[id].toFixed(1)}`
  if (weights[id] !== 0) rows.set(row, [...(rows.get(row) ?? []), entry])
}
const wrapped = (line) => line.replace(/(.{1,117}\d)(?: |$)/g, "$1\n  ").trimEnd()
const table = Array.from(rows, ([row, entries]) => wrapped(`${row}: ${entries.join(" ")}`)).join("\n")
const path = "src/checker/relations/weights.ts"
writeFileSync(
  path,
  readFileSync(path, "utf8").replace(/= `[^`]*`/, () => `= \`\n${table}\n\``),
)
console.log(
  `${examples.length} examples, ${[...rows.values()].flat().length} weights, ${table.split("\n").length} lines.`,
)
