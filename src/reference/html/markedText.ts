/** A user's Markdown, set as headings, lists and tables, with pieces of it marked. Its links and its HTML stay text. */
import { parser, Table } from "@lezer/markdown"
import type { Span } from "../../errors/index.js"
import { type Content, markup, scrolling } from "./markup.js"

export interface Mark extends Span {
  /** A mark that runs through bold type or cells has several pieces. */
  readonly around: (piece: string, isFirst: boolean) => Content
  readonly after?: Content
}

const markdown = parser.configure(Table)

type Node = ReturnType<typeof markdown.parse>["topNode"]

const HIDDEN = new Set(["HeaderMark", "CodeMark", "CodeInfo", "QuoteMark", "EmphasisMark"])
/** Deeper lists and quotations are shown as they were typed. */
const DEEPEST = 12

const childrenOf = ({ firstChild }: Node): Node[] => {
  const children: Node[] = []
  for (let child = firstChild; child; child = child.nextSibling) children.push(child)
  return children
}

/** Where marks overlap, the one that comes first in `marks` is kept. `tableLabel` names a table for a screen reader. */
export const markedText = (text: string, marks: ReadonlyArray<Mark>, tableLabel: string): Content => {
  const markAt = new Array<Mark | undefined>(text.length)
  for (const mark of marks.toReversed()) markAt.fill(mark, mark.start, mark.end)
  const begun = new Set<Mark>()

  const run = (from: number, to: number): Content[] => {
    const pieces: Content[] = []
    for (let start = from, end = from; start < to; start = end) {
      const mark = markAt[start]
      while (end < to && markAt[end] === mark) end++
      const piece = text.slice(start, end)
      const isLast = mark !== undefined && /^[\s*_|`]*$/.test(text.slice(end, mark.end))
      pieces.push(mark ? [mark.around(piece, !begun.has(mark)), isLast && mark.after] : piece)
      if (mark) begun.add(mark)
    }
    return pieces
  }

  const inline = (node: Node, depth: number): Content[] => {
    let from = node.from
    const pieces = (depth > DEEPEST ? [] : childrenOf(node)).map((child) => {
      const before = run(from, child.from)
      from = child.to
      // Between digits, a star multiplies.
      const isProduct = child.name.endsWith("Emphasis") && /[\d)]/.test(text.charAt(child.from - 1))
      if (isProduct) return [before, run(child.from, child.to)]
      if (HIDDEN.has(child.name)) return before
      const inner = inline(child, depth + 1)
      if (child.name === "StrongEmphasis") return [before, markup`<b>${inner}</b>`]
      if (child.name === "Emphasis") return [before, markup`<em>${inner}</em>`]
      return [before, child.name === "InlineCode" ? markup`<code>${inner}</code>` : inner]
    })
    return [pieces, run(from, node.to)]
  }

  /** The parser has no node for an empty cell, so the bars are counted. */
  const cellsOf = (row: Node): Array<Node | undefined> =>
    childrenOf(row).flatMap((child, index, all) =>
      child.name === "TableCell" ? [child] : all[index - 1]?.name === "TableDelimiter" ? [undefined] : [],
    )

  const table = (node: Node, depth: number): Content => {
    const rows = childrenOf(node)
      .filter(({ name }) => name === "TableHeader" || name === "TableRow")
      .map(cellsOf)
    const isFigures = (cell: Node | undefined): boolean =>
      /^[^\p{L}]*\d/u.test(text.slice(cell?.from ?? 0, cell?.to ?? 0))
    const sides = (rows[0] ?? []).map(
      (_, place) => !rows.slice(1).some((row) => isFigures(row[place])) && markup` class="words"`,
    )
    const [head, ...body] = rows.map((row, index) =>
      row.map((cell, place) =>
        index === 0 && cell
          ? markup`<th scope="col"${sides[place]}>${inline(cell, depth)}</th>`
          : markup`<td${sides[place]}>${cell && inline(cell, depth)}</td>`,
      ),
    )
    return scrolling(
      tableLabel,
      markup`<table class="data"><thead><tr>${head}</tr></thead>${body.map((row) => markup`<tr>${row}</tr>\n`)}</table>`,
    )
  }

  const block = (node: Node, depth: number): Content => {
    const { name, from, to } = node
    const inner = (): Content => childrenOf(node).map((child) => block(child, depth + 1))
    if (name === "ListMark" || HIDDEN.has(name)) return undefined
    if (depth > DEEPEST) return markup`<p>${run(from, to)}</p>`
    if (name === "Table") return table(node, depth)
    if (name === "Document" || name === "BulletList" || name === "OrderedList") return inner()
    if (name === "Blockquote") return markup`<blockquote>${inner()}</blockquote>`
    if (name === "HorizontalRule") return markup`<hr>`
    if (name === "ListItem") {
      const sign = text.slice(from, node.firstChild?.to).trim()
      return markup`<div class="item"><span>${/\d/.test(sign) || sign === "+" ? sign : "•"}</span><div>${inner()}</div></div>`
    }
    if (name.includes("Heading")) return markup`<p class="title">${inline(node, depth)}</p>`
    // Columns that were lined up with spaces or tabs stay so.
    const isAligned = name.includes("Code") || /\S(?:\t| {2,})\S[^]*\n/.test(text.slice(from, to).slice(0, 500))
    if (!isAligned) return markup`<p>${inline(node, depth)}</p>`
    return scrolling(
      tableLabel,
      markup`<pre>${name === "CodeBlock" ? run(text.lastIndexOf("\n", from) + 1, to) : inline(node, depth)}</pre>`,
    )
  }

  return block(markdown.parse(text).topNode, 0)
}
