/** A list on one line, or in brackets: the place where a comma or a space may separate values or group digits. */
import { note } from "../budget/index.js"
import { AmbiguousInput, say } from "../errors/index.js"
import { blanked, BREAK, type Row, type Source, splitFields } from "../text/index.js"
import { isFilled, trimmedTo } from "./cells.js"

const ambiguous = (key: "commaInDoubt" | "spaceInDoubt", start: number): AmbiguousInput =>
  new AmbiguousInput({
    message: say(key),
    suggestion: "Put one value on each line, separate values with semicolons, or send an array.",
    position: { start, end: start + 1 },
  })

/** A comma that could be grouping digits: it has one to three before it, and three after. */
const GROUPING_COMMA = /(?<=(?<![\d.])\d{1,3}),\d{3}(?!\d)/
/** Signs that such a comma does group digits: other commas have a space, a group starts with 0, or it is money. */
const GROUPS_DIGITS = /,\s+\S|\d,0\d\d(?!\d)|\p{Sc} ?\d{1,3},\d{3}(?!\d)/u
/** A tight comma between digits, where values are set apart by a space: "1,5, 2,5" and "1,5 2,5". */
const DECIMAL_COMMAS = /^ *-?\d+,\d+(?:, -?\d+,\d+)+ *$|\d,\d+ +[-+]?\d+(?![\d/])|^ *-?\d{1,3}(?:\.\d{3})+,\d\d *$/
/**
 * A line such as "1,200,950,12,000", where two or more short values are each followed by three digits, and so may be
 * thousands.
 */
const IN_THOUSANDS = /^ *(?:-?\d{3}(?:\.\d+)?,){0,99}(?:-?\d\d?(?:,\d{3}(?:\.\d+)?){1,99}(?:,| *$)){2,}$/
const ONE_NUMBER = /^ *[-+]?\d{1,3}(?:,\d{3})+(?:\.\d+)? *$/

export const withoutQuoted = (text: string): string => text.replace(/"[^"]*"/g, blanked)

/**
 * Refuses a line whose commas may be inside its numbers. Otherwise it returns whether any comma comes before three
 * digits.
 */
export const checkCommas = (line: string, offset: number, mayBeOneCell = false): boolean => {
  const bare = withoutQuoted(line)
  const tight = GROUPING_COMMA.exec(bare)
  if (tight && (GROUPS_DIGITS.test(bare) || (mayBeOneCell && ONE_NUMBER.test(bare))))
    throw ambiguous("commaInDoubt", offset + tight.index)
  if (DECIMAL_COMMAS.test(bare)) throw ambiguous("commaInDoubt", offset + bare.indexOf(","))
  return tight !== null
}

export const noteTightCommas = (): void => note(say("commasSeparate", "values"))

/** Whether a comma at this index is inside a cell, as in "Mar 5, 2024". */
export type KeepsComma = (text: string, index: number) => boolean

/** An array, a set or a tuple. Round brackets around one number make it negative, so a tuple needs ", ". */
const BRACKETED = /^(?:\[[^]*\]|\{[^]*\}|\((?=[^()]*, )[^()]*\))$/

/** NumPy's array([1, 2]) and R's c(1, 2). */
const CONSTRUCTED = /^(\s*(?:(?:np|numpy)\.)?array\(\[|\s*c\()([^()[\]]*)(\]?\)\s*)$/

/** `source` without the brackets around all of it. */
export const unbracketed = (source: Source): Source => {
  const { text, plain } = source
  const [, opening, items = "", closing = ""] = CONSTRUCTED.exec(plain) ?? []
  if (opening !== undefined) return { text, plain: blanked(opening) + items + blanked(closing) }
  const inside = plain.trim()
  if (!BRACKETED.test(inside)) return source
  return { text, plain: ` ${inside.slice(1, -1)} `.padStart(plain.trimEnd().length).padEnd(plain.length) }
}

/** The cells of text that is one run of values, however it is wrapped. It is `undefined` for text with rows or columns. */
export const splitLine = (source: Source, isBracketed: boolean, keepsComma?: KeepsComma): Row | undefined => {
  const inside = source.plain.trim()
  const isOneLine = !/[\t;\n|]/.test(inside)
  // An array may be wrapped and indented, and so may a list whose lines break after its commas.
  const isWrapped =
    (isBracketed || /^[^,\n]*\d, \S/.test(inside)) && inside.includes(",") && !/;|[^,\s] ?[\t\n]/.test(inside)
  if (!isOneLine && !isWrapped) return undefined
  const line = source.plain.replace(/[\t\n]/g, " ")
  const cut = (plain: string, delimiter: string): Row =>
    trimmedTo(splitFields({ text: source.text, plain }, delimiter).flat(), isFilled)
  if (
    /^[-+\d.eE%\p{Sc} ]+$/u.test(inside) &&
    /[\d.%] +[-+.\p{Sc}]{0,2}\d/u.test(inside) &&
    !/[-+\p{Sc}] /u.test(inside)
  ) {
    const grouping = /(?<=(?<![\d.])\d{1,3}) \d{3}(?!\d)/.exec(line)
    if (grouping && !isBracketed) throw ambiguous("spaceInDoubt", grouping.index)
    return cut(line.replace(/(?<=\S) /g, BREAK), BREAK)
  }
  if (!isBracketed && IN_THOUSANDS.test(line)) throw ambiguous("commaInDoubt", line.indexOf(","))
  // A line break at the end suggests one cell from a spreadsheet, such as 1,200, but a row from a file has one too.
  if (checkCommas(line, 0, source.plain.includes("\n")) && !isBracketed) noteTightCommas()
  const commas = line.replaceAll("、", ",")
  return cut(
    keepsComma ? commas.replace(/,/g, (_, index: number) => (keepsComma(line, index) ? "_" : ",")) : commas,
    ",",
  )
}
