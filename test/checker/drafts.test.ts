import { readdirSync, readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { check, versionsOf } from "./support.js"

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8")

const drafts = read("fixtures/drafts.md").split("\n%%%%%\n").slice(1)

test.each(drafts.map((draft) => [draft.slice(0, 50), draft]))(
  "%j is flagged at its mistakes alone",
  async (_, draft) => {
    const { clean, planted } = versionsOf(draft)
    expect((await check(clean)).wrong).toEqual([])
    for (const { text, at, stated, computed } of planted) {
      const { wrong } = await check(text)
      expect(wrong).toMatchObject([{ stated, computed }])
      expect(wrong[0].position.start).toBeLessThanOrEqual(at)
      expect(wrong[0].position.end).toBeGreaterThanOrEqual(at + stated.length)
    }
  },
)

const linesOf = (path) =>
  read(path)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.replaceAll("⏎", "\n"))

test.each(linesOf("fixtures/phrasings.txt"))("phrasing %# is flagged only with its mistake", async (marked) => {
  const { clean, planted } = versionsOf(marked)
  expect((await check(clean)).wrong).toEqual([])
  for (const { text, stated } of planted)
    expect((await check(text)).wrong).toMatchObject([{ stated: expect.stringContaining(stated) }])
})

test("what only looks wrong is not flagged", async () => {
  const flagged = []
  for (const line of linesOf("fixtures/lookalikes.txt")) {
    if ((await check(line)).wrong.length > 0) flagged.push(line)
  }
  expect(flagged).toEqual([])
})

test("the project's own pages have no wrong claim", async () => {
  const docs = readdirSync(new URL("../../docs", import.meta.url), { recursive: true })
  const pages = ["README.md", ...docs.filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)]
  const flagged = []
  for (const page of pages)
    flagged.push(...(await check(read(`../../${page}`))).wrong.map(({ claim }) => `${page}: ${claim}`))
  expect(pages.length).toBeGreaterThan(10)
  expect(flagged).toEqual([])
})
