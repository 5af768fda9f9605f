/** Finding what separates the columns of pasted text: bars, tabs, semicolons, commas, spaces or nothing. */
import { spend } from "../budget/index.js"
import { ambiguous, AmbiguousInput, quote, type Span } from "../errors/index.js"
import {
  blanked,
  BREAK,
  DATE_COMMA,
  DAY_WITHOUT_YEAR,
  isDate,
  isFigure,
  isYear,
  type Row,
  type Source,
  splitFields,
} from "../text/index.js"
import { isWords } from "./cells.js"
import { checkCommas, noteTightCommas, withoutQuoted } from "./line.js"

export type Separator = "|" | "\t" | ";" | "," | " " | ":" | "none"

export interface Grid {
  /** The line as it was sent. */
  readonly text: string
  readonly rows: ReadonlyArray<Row>
  readonly separator: Separator
}

interface Line {
  /** Trimmed, with a 0 for each quoted cell that holds a number and an x for any other. */
  readonly text: string
  readonly position: Span
}

/** The layout is told from this many lines, and this much of each. */
const [SAMPLE_LINES, SAMPLE_WIDTH] = [200, 1_000]

const sampleOf = (plain: string): Line[] => {
  const lines: Line[] = []
  for (const { 0: line, index } of plain.matchAll(/(?:"[^"]{0,1000}"|[^\n])+/g)) {
    spend(200)
    if (!/[^\s,;|"]/.test(line)) continue
    spend(5_000)
    const text = line.slice(0, SAMPLE_WIDTH).replace(/"([^"]*)"/g, (_, cell: string) => (isFigure(cell) ? " 0 " : "x"))
    const start = index + line.search(/\S/)
    if (lines.push({ text: text.trim(), position: { start, end: index + line.trimEnd().length } }) === SAMPLE_LINES)
      break
  }
  return lines
}

/** The index of the first line that holds data when cut at `separator`. A year among words is part of a title. */
const firstData = (lines: ReadonlyArray<Line>, separator: RegExp): number => {
  const index = lines.findIndex(({ text }) =>
    text.split(separator).some((piece, i) => !isWords(piece.trim()) && !(i > 0 && isYear(piece.trim()))),
  )
  return index < 0 ? Math.min(1, lines.length - 1) : index
}

const mostly = (lines: ReadonlyArray<Line>, holds: (text: string) => boolean): boolean =>
  lines.length > 0 && 2 * lines.filter(({ text }) => holds(text)).length >= lines.length

const commasIn = (text: string): number => text.split(",").length - 1

/** Whether a line has a comma that cannot be inside a number. */
const surelySplits = (line: string): boolean => {
  const text = line.replace(/(?<![, ])[, ]+$/, "")
  if (!text.includes(",") || isFigure(text)) return false
  return /(?<!\d),|,(?!\d)/.test(text) || text.split(",").every((piece) => isFigure(piece) || isDate(piece))
}

const twoReadings = ({ text, position }: Line, why: string): AmbiguousInput =>
  ambiguous(
    `${why}${quote(text)} could be several columns, or one number with a decimal comma or grouped digits.`,
    "For one number a line, put a heading of one word above them. For columns, separate them with tabs or semicolons.",
    position,
  )

/** Whether commas separate the columns. Throws if they might as well be inside numbers. */
const commasSeparate = (lines: ReadonlyArray<Line>): boolean => {
  const start = firstData(lines, /,/)
  const [head, data] = [lines[start - 1]?.text, lines.slice(start)]
  const [first] = data
  if (first === undefined || !data.some(({ text }) => text.includes(","))) return false
  if (mostly(data, surelySplits) || /[^, ],+[^, ]|^,/.test(head ?? "")) return true
  const count = commasIn(first.text)
  const isEven = data.every(({ text }) => commasIn(text) === count && text.split(",").every(isFigure))
  if (!isEven) return false
  if (data.some(({ text }) => !isFigure(text))) return true
  if (head !== undefined && commasIn(head) === count) throw twoReadings(first, `Under ${quote(head)}, `)
  if (head !== undefined || data.some(({ text }) => /,0\d|\p{Sc}|^-?\d{1,3}\.\d{3},/u.test(text))) return false
  const all = (pattern: RegExp): boolean => data.every(({ text }) => pattern.test(text))
  const isGrouped = all(/^[-+(]?[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?!\d)/)
  if (!isGrouped || all(/^\d\d+,\d+$|^\d+(?:,\d+){2,}$/)) throw twoReadings(first, "")
  return false
}

/** Refuses lines such as "100 200", unless a heading of one word or a no-break space shows that each is one number. */
const checkSpaces = (lines: ReadonlyArray<Line>, sent: string): void => {
  const start = firstData(lines, /\t/)
  const [head, first] = [lines[start - 1]?.text, lines[start]]
  const isInDoubt = ({ position }: Line): boolean =>
    /^-?\d{1,3}(?: [1-9]\d\d){1,99}(?:\.\d+)?$/.test(sent.slice(position.start, position.end))
  if (first !== undefined && head?.includes(" ") !== false && lines.slice(start).every(isInDoubt))
    throw twoReadings(first, "")
}

/**
 * Whether the headings are set apart by commas alone, and the rows have as many. A tab, a bar or a semicolon is then
 * part of a cell. Throws if one of those would cut out numbers that hold the commas.
 */
const headingsUseCommas = (head: string, body: ReadonlyArray<Line>): boolean => {
  const count = commasIn(head)
  if (count === 0 || /[|\t;]/.test(head) || !mostly(body, (text) => commasIn(text) >= count)) return false
  const marked = body.filter(({ text }) => /[|\t;]/.test(text))
  const holdsCommas = (text: string): boolean =>
    text.split(/[|\t;]/).every((piece) => !piece.includes(",") || isFigure(piece))
  const [first] = marked
  if (first === undefined || !marked.every(({ text }) => holdsCommas(text))) return first !== undefined
  throw ambiguous(
    `${quote(head)} could be headings between commas, or a title over columns with another separator.`,
    "If it is a title, remove it. If not, put quotes around each cell that has a tab, a bar or a semicolon.",
    first.position,
  )
}

const GAPS = [
  [":", /: /, /:(?= )/g],
  [" ", / {2,}/, /(?<=\S) (?= +\S)/g],
  [" ", / +/, /(?<=\S) (?= *\S)/g],
] as const

/** The gap that cuts every line of data into as many cells, the last a number: "Rent: 900", or columns lined up by spaces. */
const gapOf = (lines: ReadonlyArray<Line>): (typeof GAPS)[number] | undefined =>
  GAPS.find(([, gap]) => {
    const data = lines.slice(firstData(lines, gap)).map(({ text }) => text)
    const rows = data.map((text) => text.split(gap))
    const width = rows[0]?.length ?? 0
    const fits = (row: string[]): boolean =>
      row.length === width &&
      isFigure(row.at(-1) ?? "") &&
      !row.some((cell) => /^(?:[-+*/^x]|of|mod|to)$|^\(|[^\d%]\)$/.test(cell))
    // In "Room 101,5" and in a run of "Week 1,100", the comma may as well be the separator.
    const hasCommas = rows.every((row) => row.at(-1)?.includes(",") === true)
    const mayBeCsv = rows.every(([first]) => first === rows[0]?.[0]) || data.some((text) => /,\d\d?$/.test(text))
    return (
      !(hasCommas && mayBeCsv && gap === GAPS[2][1]) &&
      data.length > 1 &&
      width > 1 &&
      rows.every(fits) &&
      !data.some(isFigure) &&
      !rows.every((row) => isYear(row.at(-1) ?? ""))
    )
  })

/** `plain` without the marks of a bulleted or numbered list. */
const withoutBullets = (plain: string, lines: ReadonlyArray<Line>): string => {
  const items = lines.slice(
    Math.max(
      0,
      lines.findIndex(({ text }) => /^[-*+◦▪] |^\(?1[.)] /.test(text) || !isWords(text)),
    ),
  )
  const isNumbered = items.every(({ text }, i) => /^\(?(\d+)[.)] /.exec(text)?.[1] === String(i + 1))
  if (isNumbered && items.length > 1 && !items.some(({ text }) => /^\(\d+\) {2}/.test(text)))
    return plain.replace(/^ *\(?\d+[.)] /gm, blanked)
  const bullet = items[0]?.text.charAt(0) ?? ""
  if (!/[-*+◦▪]/.test(bullet) || !items.every(({ text }) => text.startsWith(bullet) && /^.[ \t]/.test(text)))
    return plain
  if (bullet === "-" && plain.includes("=")) return plain
  const signed = bullet === "-" ? items.find(({ text }) => /^- +[\d.\p{Sc}]/u.test(text) && !isDate(text)) : undefined
  if (signed !== undefined) {
    throw ambiguous(
      "The dash that starts each line could be a bullet or a minus sign.",
      "For bullets, remove the dashes. For minus signs, remove the space after each.",
      { start: signed.position.start, end: signed.position.start + 1 },
    )
  }
  return plain.replace(/^ *[-*+◦▪][ \t]/gm, blanked)
}

/**
 * `plain` with the commas inside its dates masked. They stay if the headings have commas, or a day has no year after
 * its comma.
 */
const withWholeDates = (plain: string): string => {
  const masked = plain.replace(DATE_COMMA, "_")
  if (masked === plain) return plain
  const lines = sampleOf(masked)
  const head = lines[firstData(lines, /[|\t;,]/) - 1]?.text ?? ""
  return head.includes(",") || DAY_WITHOUT_YEAR.test(plain) ? plain : masked
}

/** The rule under a table's headings, with its line break, so that it leaves no blank row. */
const RULE = /\n(?=[^\n]*?(?:---|===|\|:?-+:?\|))[-=:|+ \t]+(?=\n|$)/g

/** A plain rule under a number is kept, to be refused: what follows it is likely a sum. */
const withoutRule = (rule: string, index: number, plain: string): string =>
  /[|+]/.test(rule) ||
  !/^[^\p{L}]*\d[^\p{L}]*$/u.test(
    plain
      .slice(Math.max(0, index - 80), index)
      .split("\n")
      .at(-1) ?? "",
  )
    ? blanked(rule)
    : rule

/** How a text is to be cut. */
interface Plan {
  readonly separator: Separator
  readonly cut: () => Grid
}

export const planGrid = (source: Source, expectsColumns = false): Plan => {
  const ruled = withWholeDates(source.plain.replace(RULE, withoutRule).replaceAll("\\|", "__"))
  const plain = expectsColumns ? ruled : withoutBullets(ruled, sampleOf(ruled))
  const lines = sampleOf(plain)
  const cut = (separator: Separator, text = plain, delimiter: string = separator): Plan => ({
    separator,
    cut: () => ({ text: source.text, rows: splitFields({ text: source.text, plain: text }, delimiter), separator }),
  })
  const start = firstData(lines, /[|\t;,]/)
  const body = lines.slice(start)
  if (headingsUseCommas(lines[start - 1]?.text ?? "", body)) return cut(",")
  const usual = (["|", "\t", ";"] as const).find((mark) => mostly(body, (text) => text.includes(mark)))
  if (usual !== undefined) return cut(usual)
  const rare = (["\t", ";"] as const).find((mark) => withoutQuoted(plain).includes(mark))
  const hasCommas = expectsColumns
    ? rare === undefined && body.some(({ text }) => text.includes(","))
    : (rare === undefined || mostly(body, surelySplits)) && commasSeparate(lines)
  if (hasCommas) {
    for (const { text, position } of body.length === lines.length
      ? lines
      : body.filter((line) => /, /.test(line.text))) {
      if (!/\p{L}/u.test(text) && checkCommas(plain.slice(position.start, position.end), position.start))
        noteTightCommas()
    }
    return cut(",")
  }
  if (rare !== undefined) return cut(rare)
  const gap = gapOf(lines) ?? (expectsColumns ? GAPS[2] : undefined)
  if (gap !== undefined) return cut(gap[0], plain.replace(gap[2], BREAK), BREAK)
  checkSpaces(lines, source.text)
  return cut("none", plain.replace(/(?<![, ])[, ]+$/gm, blanked), BREAK)
}

/**
 * The rows of text that has several lines, or separators other than commas. With `expectsColumns`, as for a matrix, a
 * comma or a space that could separate cells does.
 */
export const splitGrid = (source: Source, expectsColumns = false): Grid => planGrid(source, expectsColumns).cut()
