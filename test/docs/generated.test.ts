// `npm run docs` rewrites the generated pages.
import { expect, test } from "vitest"
import { markdownPage } from "../../src/reference/markdown.js"
import { calculatorToolsets, toolsOf } from "../../src/tools/catalogue.js"
import { scratchpadTools } from "../../src/tools/scratchpad/index.js"

const reference = (toolset, tools) =>
  [
    `# The \`${toolset}\` toolset\n`,
    "Generated from the tool definitions by `npm run docs`.\n",
    ...tools.map((tool) => markdownPage(tool, "en", 2)),
  ].join("\n")

test.each(calculatorToolsets)("docs/tools/%s.md is current", (toolset) =>
  expect(reference(toolset, toolsOf([toolset]))).toMatchFileSnapshot(`../../docs/tools/${toolset}.md`),
)

test("docs/tools/scratchpad.md is current", () =>
  expect(reference("scratchpad", scratchpadTools)).toMatchFileSnapshot("../../docs/tools/scratchpad.md"))
