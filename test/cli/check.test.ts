import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, expect, test } from "vitest"
import { reckoner } from "../support/command.js"
import { run } from "./support.js"

const folder = mkdtempSync(join(tmpdir(), "reckoner-check-"))
afterAll(() => rmSync(folder, { recursive: true }))

const file = (name, text) => {
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

const right = file("right.md", "So 6 × 7 = 42.")
const wrong = file("wrong.md", "# Sums\r\n\r\nSo 37 × 43\r\n= 1,581, and 15% of 240 is 63.\r\n")
const findings = `${wrong}:3:4: 37 × 43 = 1,581: 1,581 should be 1,591\n${wrong}:4:14: 15% of 240 is 63: 63 should be 36\n`

test("a clean file prints nothing", async () =>
  expect(await run("check", right)).toEqual({ status: 0, stdout: "", stderr: "" }))

test("each wrong claim has a line, with its place", async () =>
  expect(await run("check", wrong, right)).toEqual({ status: 1, stdout: findings, stderr: "" }))

test("--unconfirmed lists those figures too, and does not fail for them", async () =>
  expect(await run("check", "--unconfirmed", right)).toEqual({
    status: 0,
    stdout: `${right}:1:4: 6 is unconfirmed\n${right}:1:8: 7 is unconfirmed\n`,
    stderr: "",
  }))

test("--json prints a report on each file", async () => {
  const { status, stdout } = await run("check", right, "--json", wrong)
  expect(status).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject([
    { file: right, success: true, result: "0 wrong, 1 confirmed, 2 unconfirmed", details: { wrong: [] } },
    { file: wrong, details: { checked: "2", wrong: [{ line: 3, column: 4, computed: "1,591" }, { line: 4 }] } },
  ])
})

test("a file that is too long fails, and the others are still checked", async () => {
  const long = file("long.md", "a".repeat(2 ** 20 + 1))
  expect(await run("check", long, wrong)).toEqual({
    status: 1,
    stdout: findings,
    stderr: expect.stringMatching(/long\.md: .*limit/),
  })
  expect((await run("check", long)).status).toBe(1)
})

test("a missing file is a usage error", async () =>
  expect(await run("check", wrong, join(folder, "none.md"))).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("none.md"),
  }))

test("with no file it reads stdin", () =>
  expect(reckoner(["check"], { input: "2 + 2 = 5" })).toMatchObject({
    status: 1,
    stdout: "<stdin>:1:1: 2 + 2 = 5: 5 should be 4\n",
  }))
