// `npm run docs` rewrites the generated pages.
import { expect, test } from "vitest"
import { markdownPage } from "../../src/reference/markdown.js"
import { calculatorToolsets, toolsOf } from "../../src/tools/catalogue.js"

const reference = (toolset, tools) =>
  [
    `# The \`${toolset}\` toolset\n`,
    "Generated from the tool definitions by `npm run docs`.\n",
    ...tools.map((tool) => markdownPage(tool, "en", 2)),
  ].join("\n")

test.each(calculatorToolsets)("docs/tools/%s.md is current", (toolset) =>
  expect(reference(toolset, toolsOf([toolset]))).toMatchFileSnapshot(`../../docs/tools/${toolset}.md`),
)
