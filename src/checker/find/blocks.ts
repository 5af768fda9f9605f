/** The parts of a Markdown text that may hold figures: its paragraphs, headings and tables. Programs are left out. */
import { parser } from "@lezer/markdown"
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import { withFormulasOnOneLine } from "./formulas.js"
import { type Grid, gridsIn } from "./grids.js"
import { INLINE_RULES } from "./markup.js"

export interface Prose extends Span {
  /** Whether it is set as code, though it names no language. */
  readonly isCode: boolean
}

/** The inline rules take quadratic time on some texts, so `markup.ts` runs them apart, on short pieces. */
const blockParser = parser.configure({ remove: [...INLINE_RULES, "LinkReference", "SetextHeading"] })

const CHARACTER_COST = 60
const LINE_COST = 1_500
/** The block rules take time in the square of a line's indentation and list marks, so they are shown only the first. */
const LONG_RUN = /^([-+*>\d.) \t]{60})[-+*>\d.) \t]+/gm
const LEAF = /^(?:Paragraph|ATXHeading\d|HTMLBlock|FencedCode|CodeBlock)$/
const PROGRAM = /^(?:`{3,}|~{3,}) ?(?!(?:te?xt|plain\w*|[ct]sv|markdown|md)\b)\w|^<(?:pre|code|script|style)\b/i

/** The blocks in order. A number among them is only a chance to pause. */
export function* blocksOf(text: string): Generator<Prose | Grid | number> {
  spend(CHARACTER_COST * text.length + LINE_COST * text.split("\n").length)
  const plain = withFormulasOnOneLine(text).replaceAll("\r", " ")
  const parse = blockParser.startParse(plain.replace(LONG_RUN, (run, first: string) => first.padEnd(run.length, "x")))
  let tree = parse.advance()
  for (; tree === null; tree = parse.advance()) {
    spend(LINE_COST)
    yield parse.parsedPos
  }
  const leaves: Prose[] = []
  let visible = ""
  for (let cursor = tree.cursor(), enters = true; cursor.next(enters);) {
    const { name, from: start, to: end } = cursor
    enters = !LEAF.test(name)
    spend(300)
    const source = enters ? "" : text.slice(start, end)
    // Signs that no program uses show that an indented line is a calculation.
    const isCode = name === "FencedCode" || (name === "CodeBlock" && !/[×÷≈]/.test(source))
    if (PROGRAM.test(source)) visible += plain.slice(visible.length, start) + " ".repeat(end - start)
    else if (!enters) leaves.push({ start, end, isCode })
  }
  // A table may run over several blocks, or be a part of one.
  let [next, read] = [0, 0]
  function* proseUpTo(limit: number): Generator<Prose> {
    for (let leaf = leaves[next]; leaf && leaf.start < limit; leaf = leaves[++next]) {
      const [start, end] = [Math.max(leaf.start, read), Math.min(leaf.end, limit)]
      if (start < end) yield { ...leaf, start, end }
      if (leaf.end > limit) return
    }
  }
  for (const grid of gridsIn(visible + plain.slice(visible.length))) {
    if (typeof grid !== "number") {
      yield* proseUpTo(grid.start)
      read = grid.end
    }
    yield grid
  }
  yield* proseUpTo(text.length)
}
