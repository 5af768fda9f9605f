/** Reading numbers where the comma is the decimal mark and the point groups thousands. docs/languages.md has the rules. */
import type { Span } from "../../../errors/index.js"
import { isEuros, isFigure, marksThatFit } from "../../../text/index.js"
import { NAME, RUN, type Run, scan, takesOne } from "./brackets.js"
import { Doubt, type Draft, spanOf } from "./Draft.js"
import { type Field, isTabular } from "./kinds.js"

interface Piece extends Omit<Run, "brackets"> {
  /** Commas separate it from its neighbours, as they do where the point is the decimal mark. */
  readonly isAmongCommas?: boolean
}

/** Whether digits are one number with either mark as the decimal one: 1.250 or 1,250. */
export const fitsBoth = (run: string): boolean => /[.,]/.test(run) && marksThatFit(run).length === 2

/** A number with a decimal point, and with a zero added if that point could be taken for grouping. */
export const beyondDoubt = (number: string): string => (fitsBoth(number) ? `${number}0` : number)

const pointed = (run: string): string => run.replaceAll(".", "").replace(",", ".")

const unmarked = ({ text }: Piece): string => text.replaceAll("{,}", ",")

/** Whether 1,250 looks like a round amount in English notation. */
export const looksGrouped = (run: string, size: Field["size"]): boolean =>
  fitsBoth(run) && (size === "money" ? /,\d\d0$/ : /,000$/).test(run) && size !== "small" && size !== "any"

const sizeAt = (draft: Draft, { start, end }: Span, { size }: Field): Field["size"] => {
  const after = draft.after(end)
  if (/^ ?(?:%|prozent|e[-+]?\d)/i.test(after)) return "small"
  const isMoney = /^ ?(?:\p{Sc}|eur|usd|chf)/iu.test(after) || /\p{Sc} ?$/u.test(draft.before(start))
  return isMoney && size !== "any" ? "money" : size
}

/** Rewrites pieces that are each one number. One that has a decimal point puts every 1.250 among them in doubt. */
const readEach = (draft: Draft, pieces: ReadonlyArray<Piece>, field: Field, hasPoints = false): void => {
  const showsPoint = hasPoints || pieces.some((piece) => marksThatFit(unmarked(piece)).join() === ".")
  for (const piece of pieces) {
    const [run, span] = [unmarked(piece), { start: piece.start, end: piece.end }]
    const marks = /[.,]/.test(run) ? marksThatFit(run) : []
    const grouping = /^\d{3}\.\d{3}$/.test(run) && /(?<![\d.,])\d{1,3}([ '])$/.exec(draft.before(span.start))?.[1]
    if (marks.length === 0 || grouping === "'") continue
    if (!marks.includes(",")) {
      if (!run.includes(",") && /\d/.test(draft.typed.charAt(span.start))) draft.edit(span, run, "decimalPoint")
      continue
    }
    const size = marks.length === 2 ? sizeAt(draft, span, field) : "any"
    const isUnlikely = run.includes(".")
      ? size === "small" || grouping === " " || piece.isAmongCommas === true
      : looksGrouped(run, size)
    if (marks.length === 2 && (showsPoint || isUnlikely)) {
      const decimal = run.replace(".", ",").replace(/,?0+$/, "")
      const needsZero = fitsBoth(decimal) && (showsPoint || piece.isAmongCommas === true)
      throw new Doubt(span, [run.replace(/[.,]/, ""), needsZero ? `${decimal}0` : decimal])
    }
    // The table reader, and the parser beside a euro sign, would refuse 1.234 as ambiguous, so it gets a final zero.
    const number = isTabular(field) || isEuros(draft.plain, span) ? beyondDoubt(pointed(run)) : pointed(run)
    draft.edit(span, number, run.includes(",") ? "decimalComma" : "thousands")
  }
}

const oneOrTwo = ({ text, start, end }: Piece, separator = "; "): Doubt =>
  new Doubt({ start, end }, [beyondDoubt(pointed(text)), text.replace(",", separator)])

const isCommaDecimal = (piece: Piece): boolean =>
  unmarked(piece).includes(",") && marksThatFit(unmarked(piece)).includes(",")

/** Among commas that separate, the 05 of `1,05,2` and the lone sign of `3,50€,4` show a decimal comma. */
const checkSeparates = (draft: Draft, run: Piece): void => {
  if (isCommaDecimal(run) && /^ ?\p{Sc}/u.test(draft.after(run.end))) throw oneOrTwo(run, ", ")
  const pair = marksThatFit(run.text).includes(".") ? null : /(?<![\d.])(\d+),(0\d+)(?![\d.])/.exec(run.text)
  if (pair === null) return
  const [all, whole = "", decimals = ""] = pair
  const readings = [beyondDoubt(`${whole}.${decimals}`), `${whole},${decimals.replace(/^0+(?=\d)/, "")}`]
  const [before, after] = [run.text.slice(0, pair.index), run.text.slice(pair.index + all.length)]
  const [one = "", two = ""] = readings.map((reading) => `${before}${reading}${after}`.replaceAll(",", ", "))
  throw new Doubt({ start: run.start, end: run.end }, [one, two])
}

/** The numbers of a run whose commas separate. */
const apart = (draft: Draft, run: Piece): Piece[] => {
  const { text, start } = run
  checkSeparates(draft, run)
  return [...text.matchAll(/[^,]+/g)].map(({ 0: piece, index }) => {
    if (index > 0) draft.edit({ start: start + index - 1, end: start + index }, ", ", "separator")
    return { text: piece, start: start + index, end: start + index + piece.length, isAmongCommas: true }
  })
}

/** An expression, a worksheet or a quantity. `functions` gives the calculators' name for one in this language. */
export const readExpressions = (draft: Draft, field: Field, functions: ReadonlyMap<string, string>): void => {
  const { plain } = draft
  const { runs, all } = scan(plain)
  const isUnary = takesOne(plain)
  const spacing = new Map(
    all.map((brackets) => {
      const marks = brackets.separators.map(({ start }) => plain.slice(start, start + 2))
      const isSpaced = marks.length > 0 && marks.every((mark) => /^,\s/.test(mark))
      return [brackets, marks.some((mark) => mark.startsWith(";")) ? "semicolons" : isSpaced ? "spaces" : "tight"]
    }),
  )
  const hasPoints = runs.some(({ text }) => /^\d+\.\d+$/.test(text) && !fitsBoth(text))
  const withCommas = new Set(all.filter(({ separators }) => separators.some(({ start }) => plain[start] === ",")))
  const pieces = runs.flatMap((run): Piece[] => {
    const { brackets, text } = run
    if (brackets === undefined || brackets.role === "group") return [run]
    if (!/\d,\d/.test(text)) return [{ ...run, isAmongCommas: withCommas.has(brackets) }]
    const [style, { callee, matrix, role }] = [spacing.get(brackets), brackets]
    if (style === "semicolons" || (callee !== undefined && isUnary(functions.get(callee.toLowerCase()) ?? callee)))
      return [run]
    if (!isCommaDecimal(run)) {
      // Whether 1,234,567 is one number is for the parser to say.
      return marksThatFit(text).length > 0 ? [run] : apart(draft, run)
    }
    if (style === "spaces" && !hasPoints) return [run]
    if (style === "tight" && matrix !== undefined && withCommas.has(matrix)) return apart(draft, run)
    if (role === "pair" && !/^\($/.test(plain.charAt(run.start - 1))) return [run]
    if (role === "pair" && plain.charAt(run.end) !== ")") return [run]
    throw oneOrTwo(run)
  })
  readEach(draft, pieces, field)
  // Beside commas that separate, as in [1, 2; 3, 4], a semicolon means something else, and is left to the parser.
  for (const span of all.flatMap((brackets) => (withCommas.has(brackets) ? [] : brackets.separators)))
    draft.edit(span, /\s/.test(plain.charAt(span.end)) ? "," : ", ", "tidying")
}

const NUMBER = new RegExp(String.raw`(${RUN})|${NAME}`, "gu")

const runsIn = (plain: string): Piece[] =>
  [...plain.matchAll(NUMBER)].flatMap((match) => (match[1] === undefined ? [] : [{ ...spanOf(match), text: match[0] }]))

const IP_ADDRESS = /(?<![\d.])(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?=\d)|(?![\d.,]))){4}/g

/** Whether commas separate the cells: some cannot be decimal commas, and are not set off by a space. */
const commasSeparate = (bare: string, { kind }: Field): boolean => {
  if ((kind === "rows" ? /[\t|]/ : /[\t|;]/).test(bare)) return false
  const [first = "", second] = bare.trimStart().split("\n", 2)
  const hasHeadings = second !== undefined && /^\D*[^\d\s], *[^\d\s]/.test(first)
  const isTight = /(?<!\d),(?=\S)|,(?![\d\s]|$)/.test(bare)
  return hasHeadings || isTight || runsIn(bare).some((run) => run.text.includes(",") && !isCommaDecimal(run))
}

/** Whether each row of a matrix, or the whole of a list, is one pair of digits around a comma. */
const arePairs = (bare: string, { kind }: Field): boolean => {
  if (kind !== "rows") return kind === "list" && /^[\s[({]*-?[1-9]\d*,\d+[\s\])}]*$/.test(bare)
  const rows = bare.trim().split(/[\r\n]/.test(bare.trim()) ? /[\r\n]+/ : /;|[\])],? *[[(]/)
  return rows.every((row) => /^[\s[(]*-?[\d.]+,-?[\d.]+[\s\]),;]*$/.test(row))
}

/** A list, a matrix or a table. Which cells it has is left to the table reader. */
export const readCells = (draft: Draft, field: Field): void => {
  draft.rewrite(IP_ADDRESS, ([address]) => (address.split(".").length === 4 ? address : undefined), "tidying")
  if (/[\t|;]/.test(draft.plain)) {
    const label = /(?<=^|[\t|;\n]) *"?\p{L}{2}[^\t|;\n]*/gu
    const isLabel = (cell: string): boolean => /\d[.,]\d/.test(cell) && !/[=(:]/.test(cell) && !isFigure(cell.trim())
    // One line of "Miete 1.200; Strom 80" has labels and amounts in the same cells.
    if (draft.plain.trim().includes("\n"))
      draft.rewrite(
        label,
        (match) => (isLabel(match[0]) ? draft.typed.slice(match.index, match.index + match[0].length) : undefined),
        "tidying",
      )
  }
  const bare = draft.plain.replace(/"[^"\n]*"/g, (quoted) => "_".repeat(quoted.length))
  const runs = runsIn(draft.plain)
  const isQuoted = ({ start }: Span): boolean => bare.charAt(start) === "_"
  if (commasSeparate(bare, field)) {
    const unquoted = runs.filter((run) => !isQuoted(run))
    // In a table, 05 may be a month, and 3,50€ a count and a price.
    if (!bare.trim().includes("\n")) for (const run of unquoted) checkSeparates(draft, run)
    // Where commas separate, a decimal has to be written with a point.
    const loose = unquoted.flatMap(({ text, start }) =>
      [...text.matchAll(/[^,]+/g)].map(({ 0: text, index }) => ({
        text,
        start: start + index,
        end: start + index + text.length,
      })),
    )
    const open = unquoted.some(({ text }) => marksThatFit(text).join() === "." && text.includes(","))
    readEach(
      draft,
      loose.filter(({ text }) => fitsBoth(text) && !open),
      field,
      true,
    )
    readEach(draft, runs.filter(isQuoted), field)
    return
  }
  const pair = runs.find(isCommaDecimal)
  if (pair !== undefined && arePairs(bare, field)) throw oneOrTwo(pair)
  readEach(draft, runs, field)
}
