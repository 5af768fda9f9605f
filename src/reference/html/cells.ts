/** A worksheet's values as a person reads them: money with its cents, lists, and tables. */
import type { Cell, Layout } from "../../language/encode/Row.js"
import { type Shown, showNumber, showUnits, showValue, words } from "../languages/index.js"
import type { Question } from "../question.js"
import { type Content, type Markup, markup, scrolling } from "./markup.js"
import { digitsFor } from "./values.js"

export interface ShownCell {
  readonly text: string
  readonly unit: string
  /** Whether it is rounded, by the sheet or here. */
  readonly isAbout: boolean
}

/** Thousands are not grouped in a bare number of four digits, which may be a year. */
const mayBeYear = ({ kind, text, unit }: Cell): boolean => kind === "number" && unit === "" && /^\d{1,4}$/.test(text)

/** An exact amount shows this many decimals more than its currency has, as the price of a litre of fuel needs. */
const SPARE_DECIMALS = 2

const showMoney = (question: Question, { text, exact }: Cell, decimals: number): Shown | undefined => {
  const [, sign = "", whole, fraction = ""] = /^(-?)(\d+)(?:\.(\d+))?$/.exec(text) ?? []
  if (whole === undefined) return undefined
  // Zeros may be added only to digits that are all there are.
  const padded = exact && decimals > 0 ? `${sign}${whole}.${fraction.padEnd(decimals, "0")}` : text
  const isShort = whole === "0" || (exact && fraction.length <= decimals + SPARE_DECIMALS)
  const digits = digitsFor(question)
  return showNumber(padded, question.locale, isShort || digits === undefined ? digits : whole.length + decimals)
}

/** The place of a plain decimal's first digit: 1 for the units, 0 for the tenths. */
const leadingPlace = (decimal: string): number => {
  const [whole = "", decimals = ""] = decimal.replace("-", "").split(".")
  return whole === "0" ? -decimals.search(/[1-9]|$/) : whole.length
}

/** An uncertainty has two digits, and its value goes to the same place, as the GUM advises in 7.2.6. */
const showUncertain = (question: Question, { apart, unit }: Cell): Shown | undefined => {
  if (apart === undefined || digitsFor(question) === undefined || /e/.test(apart.value + apart.uncertainty))
    return undefined
  const places = 2 - leadingPlace(apart.uncertainty)
  const [value, spread] = [apart.value, apart.uncertainty].map((one) =>
    showNumber(one, question.locale, leadingPlace(one) + places),
  ) as [Shown, Shown]
  const text = `${value.text} ± ${spread.text}`
  return { text: unit === "" ? text : `(${text})`, isShortened: value.isShortened || spread.isShortened }
}

export const showCell = (question: Question, cell: Cell, isGrouped = !mayBeYear(cell)): ShownCell => {
  const { locale } = question
  const { kind, decimals, exact } = cell
  if (kind === "text" || kind === "blank") return { text: kind === "text" ? cell.text : "—", unit: "", isAbout: false }
  const { text, isShortened } =
    showUncertain(question, cell) ??
    (decimals === undefined ? undefined : showMoney(question, cell, decimals)) ??
    (isGrouped ? showValue(cell.text, locale, digitsFor(question)) : { text: cell.text, isShortened: false })
  return {
    text: showUnits(text, locale),
    unit: showUnits(cell.unit, locale, cell.text),
    isAbout: isShortened || !exact,
  }
}

/** The space before a unit does not break. */
const joined = ({ text, unit, isAbout }: ShownCell): string =>
  `${isAbout ? "≈\u00A0" : ""}${text}${unit === "" || unit === "%" || unit === "°" ? "" : "\u00A0"}${unit}`

export const cellText = (question: Question, cell: Cell): string => joined(showCell(question, cell))

/** Cells that are read together have their thousands and their cents alike, and a unit that they share is given once. */
const together = (
  question: Question,
  cells: ReadonlyArray<Cell>,
  sharesUnit: boolean,
): { texts: string[]; unit: string } => {
  const numbers = cells.filter(({ kind }) => kind !== "blank")
  const isGrouped = !numbers.every(mayBeYear)
  const [first] = numbers
  const isShared = sharesUnit && first?.unit !== "%" && numbers.every(({ unit }) => unit === first?.unit)
  const hasCents = numbers.some(({ text }) => text.includes("."))
  const texts = cells.map((cell) =>
    joined({
      ...showCell(question, hasCents ? cell : { ...cell, decimals: undefined }, isGrouped),
      ...(isShared && { unit: "" }),
    }),
  )
  return { texts, unit: isShared ? showUnits(first?.unit ?? "", question.locale) : "" }
}

const cutNote = ({ locale }: Question, shown: number, count: number): Content =>
  count > shown && markup`<small>${words[locale].firstOf(shown, showNumber(String(count), locale).text)}</small>`

export const listMarkup = (question: Question, { cells, count }: Layout & { kind: "list" }): Markup => {
  const { texts, unit } = together(question, cells, true)
  const items = texts.map((text) => markup`<span>${text}</span> `)
  return markup`<span class="items">${items}${count > cells.length && "… "}${unit}</span> ${cutNote(question, cells.length, count)}`
}

/** `label` names the table for a screen reader. */
export const tableMarkup = (
  question: Question,
  label: string,
  { headings, rows, count }: Layout & { kind: "table" },
): Markup => {
  const columns = (rows[0] ?? headings ?? []).map((_, place) => {
    const cells = rows.flatMap((row) => row[place] ?? [])
    const side = cells.some(({ kind }) => kind === "number") ? undefined : markup` class="words"`
    return { side, ...together(question, cells, headings !== undefined) }
  })
  const head = headings?.map((heading, place) => {
    const { side, unit = "" } = columns[place] ?? {}
    return markup`<th scope="col"${side}>${heading || "—"}${unit !== "" && ` (${unit})`}</th>`
  })
  const body = rows.map(
    (_, row) => markup`<tr>${columns.map(({ side, texts }) => markup`<td${side}>${texts[row]}</td>`)}</tr>\n`,
  )
  const isMatrix = headings === undefined && rows.flat().every(({ kind }) => kind === "number")
  const table = markup`<table class="${isMatrix ? "matrix" : "data"}">${head && markup`<thead><tr>${head}</tr></thead>`}${body}</table>`
  return markup`${scrolling(label, table)}${cutNote(question, rows.length, count)}`
}
