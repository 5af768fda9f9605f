// `npm run docs` rewrites the page.
import { expect, test } from "vitest"
import { families } from "../../src/functions/registry.js"

const cell = (text) => text.replaceAll("|", "\\|")

const table = ([title, family]) => [
  `## ${title}\n`,
  "| Function | Meaning | Lists | In calculus | Also spelt |",
  "| --- | --- | --- | --- | --- |",
  ...Object.entries(family).map(
    ([name, { parameters, meaning, lists, traces, aliases }]) =>
      `| \`${name}(${parameters})\` | ${cell(meaning)} | ${lists} | ${traces ? "yes" : "no"} | ${aliases.map((alias) => `\`${alias}\``).join(", ")} |`,
  ),
  "",
]

test("docs/worksheet-functions.md is current", () =>
  expect(
    [
      "# Worksheet functions\n",
      "Generated from the registry by `npm run docs`. Names may be in any letter case. `?` marks an optional argument, and",
      "`…` any number of them. Given a list, a function works on `each` item, or takes it `whole`. One that is marked for",
      "calculus may be applied to the variable of `solve`, `integrate` and the like. [Worksheets](worksheets.md) has the language,",
      "and the differences from a spreadsheet.\n",
      ...Object.entries(families).flatMap(table),
    ].join("\n"),
  ).toMatchFileSnapshot("../../docs/worksheet-functions.md"))
