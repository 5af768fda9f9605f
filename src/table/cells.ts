/** A cell of pasted text, and what kind of thing it holds. */
import { type Cell, fold, isDate, isFigure } from "../text/index.js"

export const isFilled = ({ value }: Cell): boolean => value !== ""

/** From the first to the last of `items` of which `holds` is true. */
export const trimmedTo = <A>(items: ReadonlyArray<A>, holds: (item: A) => boolean): A[] =>
  items.slice(Math.max(0, items.findIndex(holds)), items.findLastIndex(holds) + 1)

/** No more of a cell than this is looked at to tell its kind. */
const TELLING = 100

/** What spreadsheets, programs and people write in place of a number. */
const MISSING =
  /^[-+#]{0,2}(?:n[/.]?a\.?|nan|null|none|nil|inf(?:inity)?|true|false|tb[acd]|pending|missing|unknown)$|^#[A-Z/\d]+[!?]$|^[-?]+$|^#{3,}$/i
/** What stands for no value at all. "None" and "NA" may as well be labels, so they count only among numbers or dates. */
const BLANK = /^(?:-{0,3}|#?n\/a|#na)$/i
const BLANK_AMONG_VALUES = /^(?:n\.?a\.?|nan|nat|null|none|\\N)$/i

/** Whether a cell has no value: it is empty, a dash or N/A. */
export const isBlank = (text: string, isAmongValues = false): boolean =>
  text.length < 5 && (BLANK.test(fold(text)) || (isAmongValues && BLANK_AMONG_VALUES.test(text)))

/** A number, a mistyped one or a call such as abs(-1). A year before a word, as in "2024 sales", is none of these. */
const STARTS_AS_NUMBER = /^(?!(?:19|20)\d\d(?: \p{L}{3}|年))[^\p{L}\d]*\d|^[a-z]+\([-\d.]/u
/** A label with its amount, as in "Year 0: -1000". "Week 12" and "Sales 2024" are headings. */
const ENDS_AS_AMOUNT = /(?:: ?|\s[-\p{Sc}]+|\s(?!(?:19|20)\d\d$)(?=[\d,.]{3}))\d[\d,.]*$/u

/** Whether a text is a number, or was meant as one. */
export const isNumeric = (text: string): boolean =>
  isFigure(text) || (STARTS_AS_NUMBER.test(fold(text.slice(0, TELLING))) && !isDate(text))

/**
 * Whether a text is a heading or a label. A text that may be data is neither, so that it gets read or refused, and not
 * skipped.
 */
export const isWords = (text: string): boolean => {
  if (text === "") return true
  if (isFigure(text)) return false
  const [head, tail] = [fold(text.slice(0, TELLING)), fold(text.slice(-40))]
  if (MISSING.test(head) || STARTS_AS_NUMBER.test(head) || ENDS_AS_AMOUNT.test(tail)) return false
  return !(isDate(head) && /^(?:\p{L}+\.?,? ){0,2}\d[^\p{L}]*(?:\p{L}+[^\p{L}]*)?$/u.test(head))
}

/** Whether a column is (1), (2), (3): the labels of its rows, and no negative amounts. */
export const isBracketedCount = (texts: ReadonlyArray<string>): boolean =>
  texts.length > 1 && texts.every((text, i) => text === `(${i + 1})`)
