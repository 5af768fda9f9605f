// Random edits and searches, against a model that keeps each pad as an array of lines and knows nothing of SQLite.
import fc from "fast-check"
import { expect, test } from "vitest"
import { fuzzing } from "../support/fuzzing.js"
import { expectIntact, open } from "./support.js"

const MARK = "<!--- block start --->"
const WORDS = ["alpha", "Alphabet", "beta", "C++", "re-run", "数据库", "据", "カタカナ", "한국어", "😀"]
const QUERIES = [...WORDS, "ALPHA", "数据", "库据", "タ", "국", "run", "c", "alph", "zero", "one"]
/** Makes a pad too large to be indexed as it is written. */
const BULK = "x".repeat(33_000)

const linesOf = (text) => (text === "" ? [] : text.replace(/\n$/, "").split("\n"))
const levelOf = (line) => /^(#+) /.exec(line)?.[1].length

const spliced = (text, index, removed, content) => {
  const lines = linesOf(text).toSpliced(index, removed, ...linesOf(content))
  return lines.join("\n") + (text.endsWith("\n") && lines.length > 0 ? "\n" : "")
}

const withSection = (text, marker, content) => {
  const lines = linesOf(text)
  const tiers = [
    (line) => line === marker,
    (line) => levelOf(line) && line.slice(levelOf(line) + 1).toLowerCase() === marker.toLowerCase(),
    (line) => line.includes(marker),
  ]
  const hits = tiers.map((matches) => [...lines.keys()].filter((at) => matches(lines[at]))).find(({ length }) => length)
  if (hits?.length !== 1) return { error: hits ? "AmbiguousInput" : "NotFound" }
  const ends = (at) =>
    levelOf(lines[at]) <= (levelOf(lines[hits[0]]) ?? 6) || (lines[at] === "---" && lines[at + 1] === MARK)
  let end = hits[0] + 1
  while (end < lines.length && !ends(end)) end++
  while (lines[end - 1] === "") end--
  return spliced(text, end, 0, content)
}

const edited = (text, tool, { mode, content, line_number, start_line, end_line, section_marker, lines, blocks }) => {
  const { length } = linesOf(text)
  const invalid = { error: "InvalidArgument" }
  if (tool === "append-scratchpad") return text.trim() === "" ? content : `${text}\n\n---\n${MARK}\n${content}`
  if (lines) return spliced(text, Math.max(length - lines, 0), lines, "")
  if (blocks) return text.slice(0, [...text.matchAll(new RegExp(`\n?\n?^---\n${MARK}$`, "gm"))].at(-blocks)?.index ?? 0)
  if (mode === "replace") return content
  if (mode === "insert_at_line") return line_number > length + 1 ? invalid : spliced(text, line_number - 1, 0, content)
  if (mode === "append_section") return withSection(text, section_marker, content)
  return start_line > end_line || end_line > length
    ? invalid
    : spliced(text, start_line - 1, end_line - start_line + 1, content)
}

const hasWord = (text, word) =>
  new RegExp(
    /^[a-z]/i.test(word) ? `\\b${word.replaceAll("+", "\\+")}${word.endsWith("+") ? "" : "\\b"}` : word,
    "i",
  ).test(text)

const word = fc.constantFrom(...WORDS)
const line = fc.oneof(
  { weight: 8, arbitrary: fc.array(word, { maxLength: 3 }).map((words) => words.join(" ")) },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom("# ", "## "), word).map((parts) => parts.join("")) },
  { weight: 1, arbitrary: fc.constantFrom("---", BULK) },
)
const content = fc
  .tuple(fc.array(line, { maxLength: 4 }), fc.constantFrom("", "\n"))
  .map(([lines, end]) => lines.join("\n") + end)
const small = fc.integer({ min: 1, max: 5 })
const query = fc.array(fc.constantFrom(...QUERIES), { minLength: 1, maxLength: 2 }).map((words) => words.join(" "))
const step = (tool, fields) => fc.tuple(fc.constant(tool), fc.nat(1), fc.record(fields))
const update = (mode, fields) => step("update-scratchpad", { mode: fc.constant(mode), content, ...fields })
const steps = fc.array(
  fc.oneof(
    update("replace"),
    update("insert_at_line", { line_number: small }),
    update("replace_lines", { start_line: small, end_line: small }),
    update("append_section", { section_marker: word }),
    step("append-scratchpad", { content }),
    step("chop-scratchpad", { lines: small }),
    step("chop-scratchpad", { blocks: fc.integer({ min: 1, max: 2 }) }),
    step("delete-scratchpad", {}),
    step("search-scratchpad-content", { query }),
    { weight: 3, arbitrary: step("search-scratchpads", { query }) },
  ),
  { minLength: 10, maxLength: 40, size: "max" },
)

test("the store agrees with a plain model", async () => {
  const store = open()
  const run = async (first, sequence) => {
    const workflow_id = await store.workflow()
    const fresh = async (title) => ({
      id: await store.pad(first, { workflow_id, title }),
      title,
      text: first,
      version: 1,
    })
    const pads = [await fresh("zero"), await fresh("one")]
    for (const [tool, index, args] of sequence) {
      const pad = pads[index]
      const words = args.query?.split(" ")
      if (tool === "search-scratchpads") {
        const wanted = pads.filter(({ title, text }) => words.every((word) => hasWord(`${title}\n${text}`, word)))
        expect((await store.found(args.query, { workflow_id })).sort()).toEqual(wanted.map(({ id }) => id).sort())
        continue
      }
      const reply = await store.call(tool, { id: pad.id, ...args, ...(words && { limit: 1_000 }) })
      if (words) {
        const holds = (line) => words.every((word) => line.toLowerCase().includes(word.toLowerCase()))
        const wanted = linesOf(pad.text).flatMap((line, at) => (holds(line) ? at + 1 : []))
        expect(reply.details.matches.map(({ line_number }) => line_number)).toEqual(wanted)
      } else if (tool === "delete-scratchpad") {
        pads[index] = await fresh(pad.title)
      } else {
        const after = edited(pad.text, tool, args)
        expect(reply.error?.type).toBe(after.error)
        if (reply.success) Object.assign(pad, { text: after, version: pad.version + 1 })
        expect(await store.ok("get-scratchpad", { id: pad.id, max_content_chars: 2 ** 20 })).toMatchObject({
          result: pad.text,
          details: {
            scratchpad: {
              version: pad.version,
              size_bytes: Buffer.byteLength(pad.text),
              total_lines: linesOf(pad.text).length,
            },
          },
        })
      }
    }
  }
  await fc.assert(fc.asyncProperty(content, steps, run), fuzzing(20))
  expectIntact(store.path)
})
