/** Rows of values from pasted text: a matrix, a table of counts, or groups of observations. */
import { note } from "../budget/index.js"
import { ambiguous, say } from "../errors/index.js"
import { blanked, type Cell, type Row, type Setting, type Source, sourceOf } from "../text/index.js"
import { isFilled, isNumeric, isWords } from "./cells.js"
import { type Grid, splitGrid } from "./grid.js"
import { layOut, rowsOf, type TextColumn } from "./layout.js"
import { countsRows } from "./periods.js"
import { nameOf, namesOf } from "./Picker.js"
import { isTotalLabel } from "./totals.js"

export interface Block {
  readonly rows: ReadonlyArray<Row>
  readonly decimalMark: Setting["otherwise"]
}

const LIST_JOINT = /[\]}]\s*(?:[,;]\s*)?[[{]/g
const TUPLE_JOINT = /\)\s*(?:[,;]\s*)?\(/g

/** The text with a line for each row, where brackets or semicolons mark them. Its length is kept. */
const lined = ({ text, plain }: Source): Source => {
  // Round brackets hold rows only as tuples, (1, 2), (3, 4): elsewhere they group, or make an amount negative.
  const hasTuples = /^[\s[(]*\([^(),]*,(?!\d{3}\D)/.test(plain) && plain.search(TUPLE_JOINT) >= 0
  const joint = plain.search(LIST_JOINT) >= 0 ? LIST_JOINT : hasTuples ? TUPLE_JOINT : undefined
  const joined = joint ? plain.replace(/\s+/g, blanked).replace(joint, (match) => "\n".padEnd(match.length)) : plain
  const bare = joined.replace(joint === TUPLE_JOINT ? /^[\s[(]+|(?<![\s\])])[\s\])]+$/g : /[[\]{}]+/g, blanked)
  // A semicolon ends a row in "1 2; 3 4", and separates cells in a block of lines that have it inside them.
  const endsRows = !bare.trim().includes("\n") || !/;[^\n;]*[^\s;]/.test(bare)
  return { text, plain: endsRows ? bare.replaceAll(";", "\n") : bare }
}

const withoutEnd = (row: Row): Row => row.slice(0, row.findLastIndex(isFilled) + 1)

/** The cells of text that is one row, in which a comma or a space that could separate values does. */
export const splitRow = (text: string): Row => {
  const { plain } = sourceOf(text)
  return splitGrid({ text, plain: plain.replace(/[[\]]/g, " ") }, true).rows.flatMap(withoutEnd)
}

const isLabels = ({ cells }: TextColumn): boolean => cells.every(({ value }) => isWords(value) && !isNumeric(value))

/** A heading over the numbers of rows, which are no values. */
const INDEX = /^(?:#|no\.?|nr\.?|id|index|row|obs(?:ervation)?|subject|participant|trial|run|rep(?:licate)?)$/i

interface Parts extends Block {
  readonly labels: TextColumn | undefined
  readonly columns: ReadonlyArray<TextColumn>
  readonly hasHeadings: boolean
}

const partsOf = (grid: Grid): Parts => {
  const { columns: all, hasHeadings, decimalMark } = layOut(grid)
  const [first] = all
  const isIndex = hasHeadings && (first?.heading === "" || INDEX.test(first?.heading ?? ""))
  const labels = first !== undefined && all.length > 1 && (isIndex || isLabels(first)) ? first : undefined
  const isDropped = (column: TextColumn): boolean =>
    column === labels || (all.length > 2 && isTotalLabel(column.heading))
  const [columns, dropped] = [all.filter((column) => !isDropped(column)), all.filter(isDropped)]
  if (dropped.length > 0) note(say("labelColumns", namesOf(dropped, all)))
  const rows = rowsOf(columns)
  return { labels, columns, hasHeadings, decimalMark, rows }
}

const filledRows = (rows: ReadonlyArray<Row>): Row[] => rows.map(withoutEnd).filter((row) => row.length > 0)

/** The rows of a matrix, without any headings, labels and totals around it. */
export const splitMatrix = (text: string): Block => {
  const { rows, hasHeadings, decimalMark } = partsOf(splitGrid(lined(sourceOf(text)), true))
  if (hasHeadings) note(say("firstLineSkipped"))
  return { rows: filledRows(rows), decimalMark }
}

/** A heading over the codes of groups, which are no group themselves. */
const NAMES_GROUPS = /^(?:group|treatment|condition|category|class|level|dose|factor|gruppe|组别?)$/i

/** Refuses a first column that may label the rows or name their groups, and so be no group itself. */
const checkIsGroup = (columns: ReadonlyArray<TextColumn>): void => {
  const [first] = columns
  if (!first || !(NAMES_GROUPS.test(first.heading) || (first.cells.length > 3 && countsRows(first.cells)))) return
  throw ambiguous(
    `The column ${nameOf(first, columns)} could be a group, or could label the rows.`,
    "Send an array with one array for each group.",
    first.cells[0]?.position,
  )
}

/** Groups of values: the columns under headings, the values that share a label, or else lists that are written out. */
export const splitGroups = (text: string): Block => {
  const source = lined(sourceOf(text))
  // "A: 1, 2, 3" has its label in a cell of its own.
  const grid = splitGrid({ text, plain: source.plain.replace(/:(?= [^\n:,]*, )/g, ",") }, true)
  const { labels, columns, rows, hasHeadings, decimalMark } = partsOf(grid)
  if (labels !== undefined && (columns.length === 1 || !hasHeadings)) {
    const groups = new Map<string, Cell[]>()
    let label = ""
    for (const [i, row] of rows.entries()) {
      label = (labels.cells[i]?.value ?? "") || label
      const group = groups.get(label) ?? []
      for (const cell of row.filter(isFilled)) group.push(cell)
      groups.set(label, group)
    }
    note("The values with one label were read as a group.")
    return { rows: [...groups.values()], decimalMark }
  }
  if (hasHeadings) {
    checkIsGroup(columns)
    note(say("columnsAsGroups", namesOf(columns, columns)))
    return { rows: columns.map(({ cells }) => cells.filter(isFilled)), decimalMark }
  }
  const groups = filledRows(rows)
  // Brackets, or commas with a space, write out lists. A block of cells may run either way.
  const areLists = /[[{]|[,;] /.test(text) || !/[\r\n]/.test(text.trim())
  const isBlock = /[\t|]/.test(grid.separator) || groups.every(({ length }) => length === groups[0]?.length)
  if (areLists || !isBlock || groups.length < 2) return { rows: groups, decimalMark }
  throw ambiguous(
    "The groups could be the rows or the columns.",
    "For columns, put a heading above each. For rows, start each with a label, or send an array of arrays.",
  )
}
