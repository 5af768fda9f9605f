// `npm run docs` rewrites the page.
import { expect, test } from "vitest"
import { constants, scientificFunctions } from "../../src/scalar/index.js"
import { programmerFunctions } from "../../src/syntax/dialects/names.js"

const table = (title, names) => [
  `## ${title}\n`,
  "| Name | Meaning | Also spelt |",
  "| --- | --- | --- |",
  ...Array.from(
    new Set(names.values()),
    ({ name, parameters, meaning, aliases }) =>
      `| \`${name}${parameters && `(${parameters})`}\` | ${meaning} | ${aliases.map((alias) => `\`${alias}\``).join(", ")} |`,
  ),
  "",
]

test("docs/functions.md is current", () =>
  expect(
    [
      "# Functions and constants\n",
      "Generated from the parser's tables by `npm run docs`. Names may be in any letter case. `?` marks an optional",
      "argument, and `…` any number of them, with or without `[ ]`.\n",
      ...table("Constants of `scientific_calculator`", constants),
      ...table("Functions of `scientific_calculator`", scientificFunctions),
      ...table("Functions of `programmer_calculate`", programmerFunctions),
    ].join("\n"),
  ).toMatchFileSnapshot("../../docs/functions.md"))
