import { expect, it } from "vitest"
import { calculators } from "../../src/tools/catalogue.js"

const links = [...calculators.values()].flatMap((tool) => (tool.guide.related ?? []).map((link) => ({ tool, ...link })))
const argumentsOf = (tool) => Object.keys(tool.inputSchema().properties)

it.each(links)(
  "the link from $tool.name to $to names arguments that exist",
  ({ tool, to, drops = [], renames = {} }) => {
    expect(argumentsOf(tool)).toEqual(expect.arrayContaining([...drops, ...Object.keys(renames)]))
    expect(argumentsOf(calculators.get(to))).toEqual(expect.arrayContaining(Object.values(renames)))
  },
)
