/** JSON records as a table: an array of objects, one object that holds such an array, or an object on each line. */
import { isRecord } from "effect/Predicate"
import { hold, note, spend } from "../budget/index.js"
import { clip, invalid, quote } from "../errors/index.js"
import { Coder, codesFor, type WrittenColumn, type WrittenTable } from "./written.js"

const SHAPE = 'Save it as an array of objects, as in [{"qty": 5}, {"qty": 7}].'
const MOST_COLUMNS = 1_000
const DEEPEST = 4

/** Adds a zero to a number such as 1.250, so that its point cannot be taken to group thousands. */
export const withPlainPoint = (numeral: string): string => (/^-?\d+\.\d{3}$/.test(numeral) ? `${numeral}0` : numeral)

/** `JSON.parse` would round a number of over 15 digits, or one that a double has no room for, so those become texts. */
const withExactNumbers = (text: string): string =>
  /\d[\d.]{15}|\de[-+]?\d{3}/i.test(text)
    ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi, (token) =>
        token.startsWith('"') || (token.length < 16 && !/e/i.test(token)) ? token : `"${token}"`,
      )
    : text

const parsed = (text: string, isLines: boolean): unknown => {
  spend(30 * text.length)
  hold(6 * text.length)
  const exact = withExactNumbers(text)
  try {
    return JSON.parse(isLines ? `[${exact.match(/\S.*/g)?.join() ?? ""}]` : exact)
  } catch (thrown) {
    if (!(thrown instanceof SyntaxError)) throw thrown
    throw invalid(
      `It is not valid JSON: ${clip(thrown.message.replace(/\s+/g, " "), 160)}.`,
      `${SHAPE} For an object on each line, name it .jsonl.`,
    )
  }
}

const recordsIn = (value: unknown): ReadonlyArray<unknown> => {
  if (Array.isArray(value)) return value
  const arrays = Object.entries(isRecord(value) ? value : {}).filter(
    ([, part]) => Array.isArray(part) && isRecord(part[0]),
  )
  const [only, second] = arrays
  if (only === undefined || second) throw invalid("It does not hold one array of records.", SHAPE)
  note(`The records were taken from ${quote(only[0])}.`)
  return only[1] as unknown[]
}

const textOf = (value: unknown): string => {
  if (typeof value === "string") return value.trim()
  if (typeof value === "number") return withPlainPoint(String(value))
  return value === null ? "" : JSON.stringify(value)
}

/** The keys of an object inside a record are columns too, as `address.city`. */
export const readJson = (text: string, isLines: boolean): WrittenTable => {
  const records = recordsIn(parsed(text, isLines))
  const columns = new Map<string, { readonly coder: Coder; readonly codes: Int32Array }>()
  const add = (row: number, heading: string, value: unknown): void => {
    const column = columns.get(heading) ?? { coder: new Coder(), codes: codesFor(records.length) }
    if (columns.set(heading, column).size > MOST_COLUMNS)
      throw invalid(`Its records have more than ${MOST_COLUMNS} keys in all.`, SHAPE)
    // A record that lacks the key has the code 0, which is the blank's.
    if (column.coder.texts.length === 0) column.coder.codeOf("")
    column.codes[row] = column.coder.codeOf(textOf(value))
  }
  const addAll = (row: number, record: Readonly<Record<string, unknown>>, prefix: string, depth: number): void => {
    for (const [key, value] of Object.entries(record)) {
      if (isRecord(value) && depth < DEEPEST) addAll(row, value, `${prefix}${key}.`, depth + 1)
      else add(row, prefix + key, value)
    }
  }
  records.forEach((record, row) => {
    if (!isRecord(record)) throw invalid(`Its item ${row + 1} is not an object.`, SHAPE)
    addAll(row, record, "", 1)
  })
  const written = Array.from(columns, ([heading, { coder, codes }]): WrittenColumn => ({
    heading,
    decimalMark: undefined,
    texts: () => ({ texts: coder.texts, codes }),
    counts: () => undefined,
    positionOf: () => undefined,
  }))
  return { length: records.length, columns: written }
}
