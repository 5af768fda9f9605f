import { describe, expect, test } from "vitest"
import manifest from "../../package.json" with { type: "json" }
import { run } from "./support.js"
import { reckoner } from "../support/command.js"

describe("the built command", () => {
  test.each([
    [["eval", "-2^2", "--json"], "-4"],
    [["eval", "--json", "1"], "1"],
  ])("%j prints an envelope", (args, result) => {
    const { status, stdout } = reckoner(args)
    expect([status, JSON.parse(stdout)]).toEqual([0, expect.objectContaining({ success: true, result })])
  })

  test("puts a caret under an error, and exits 1", () => {
    expect(reckoner(["eval", "１ ÷ (2 - 2)"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^１ ÷ \(2 - 2\)\n {5}\^{7}\nDivisionByZero: /),
    })
  })

  test("leaves stdout empty on a usage error", () => {
    expect(reckoner(["--nonsense"])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--nonsense"),
    })
  })

  test("reads options from the environment, and lets a flag win", () => {
    const env = { RECKONER_PRECISION: "3" }
    expect(reckoner(["eval", "pi"], { env }).stdout).toBe("3.14\n")
    expect(reckoner(["eval", "pi", "--precision=5"], { env }).stdout).toBe("3.1416\n")
  })
})

test.each([
  [["eval", "sqrt(16)"], "4\n", ""],
  [["eval", "2", "+", "-3"], "-1\n", ""],
  [["eval", "--", "--5"], "5\n", ""],
  [["--precision", "3", "eval", "-e"], "-2.72\n", "rounded"],
  [["eval", "2^10", "--dialect", "programmer"], "8\n", "XOR"],
  [["--version"], `${manifest.version}\n`, ""],
])("%j prints %j", async (args, stdout, remark) => {
  const output = await run(...args)
  expect([output.status, output.stdout.trimEnd()]).toEqual([0, stdout.trimEnd()])
  expect(output.stderr).toEqual(remark === "" ? "" : expect.stringContaining(remark))
})

test.each([
  [["--help"], /eval[^]*call[^]*tools/],
  [["eval", "--help"], /--dialect/],
  [["tools"], /^core\n[^]*\nfinance\n[^]* loan_payment /],
  [["tools", "convert_base"], /## Formula[^]*`from`/],
  [["call", "convert_base", '{"value": 12345678901234567890, "from": 10, "to": 16}'], /"result": "AB54A98CEB1F0AD2"/],
])("%j succeeds", async (args, stdout) =>
  expect(await run(...args)).toMatchObject({ status: 0, stdout: expect.stringMatching(stdout) }),
)

test("the help is plain text, with a line for each option", async () => {
  const { stdout } = await run("http", "--help")
  expect([stdout.includes("\u001b"), stdout.match(/^ {2}--port PORT +(.*)$/m)[1]]).toEqual([
    false,
    "Default: 3000. With 0, any free one.",
  ])
})

test("a failed call prints its envelope, and exits 1", async () => {
  const { status, stdout } = await run("call", "basic_calculate", '{"expression": "2 +"}')
  expect([status, JSON.parse(stdout).error]).toEqual([
    1,
    expect.objectContaining({ type: "SyntaxError", position: { start: 3, end: 3 } }),
  ])
})

test("the caret stays in view in a long expression", async () => {
  const [line, carets] = (await run("eval", `${"1 + ".repeat(100)}oops${" + 1".repeat(100)}`)).stderr.split("\n")
  expect([line.length < 120, line.indexOf("oops")]).toEqual([true, carets.indexOf("^^^^")])
})

test.each([
  [["eval"], "expression"],
  [["eval", "1", "--dialect", "roman"], "basic"],
  [["eval", "1", "--precison", "3"], "--precison"],
  [["call", "basic_calc", "{}"], "basic_calculate"],
  [["call", "basic_calculate", "{oops"], "JSON"],
  [["--toolsets", "finanse"], "`finance`"],
  [["--public-url", "calc.example"], "https://"],
  [["evaluate", "1"], "eval"],
  [["tools", "a", "b"], "[name]"],
  [["--toolsets"], "--toolsets"],
])("%j is a usage error", async (args, mentions) =>
  expect(await run(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(mentions) }),
)
