/** Filling a field from the calculators' notation, so that the language reads the same value back. */
import { type Cell, isFigure, marksThatFit, readFigures, type Setting, sourceOf } from "../../../text/index.js"
import { splitGrid } from "../../../table/grid.js"
import { isNumeric } from "../../../table/index.js"
import { layOut } from "../../../table/layout.js"
import { splitLine, unbracketed } from "../../../table/line.js"
import { splitGroups, splitMatrix } from "../../../table/rows.js"
import { quotedArray, ratioAsList } from "../../../tools/arguments/lists.js"
import { unlessRefused } from "../../unlessRefused.js"
import { RUN, scan, takesOne } from "./brackets.js"
import { beyondDoubt, fitsBoth, looksGrouped } from "./decimalComma.js"
import { anyOf, Draft, FIXED } from "./Draft.js"
import { type Field, isTabular } from "./kinds.js"
import type { Notation } from "./Notation.js"

/** Cells that share their decimal mark, and what the text around them shows of it. */
type Column = readonly [cells: ReadonlyArray<Cell>, otherwise: Setting["otherwise"]]

const split = (text: string, { kind, name }: Field, expectsColumns: boolean): Column[] => {
  if (kind === "rows") {
    const { rows, decimalMark } = (name === "groups" ? splitGroups : splitMatrix)(text)
    return [[rows.flat(), decimalMark]]
  }
  const whole = sourceOf(/^(?:ratio|equals|weights)$/.test(name) ? String(ratioAsList(text)) : text)
  const source = kind === "list" ? unbracketed(whole) : whole
  const line = kind === "list" ? splitLine(source, source !== whole) : undefined
  if (line) return [[line, line.length > 1 ? "." : undefined]]
  const { columns, decimalMark } = layOut(splitGrid(source, expectsColumns))
  return columns.map(({ cells }) => [cells, decimalMark])
}

const columnsOf = (text: string, field: Field): Column[] | undefined =>
  unlessRefused(() => split(text, field, false)) ?? unlessRefused(() => split(text, field, true))

/** A JSON list as a person would type it, if the table reader finds the same items in that. */
export const listAsTyped = (text: string, field: Field): string => {
  const items = isTabular(field) || field.kind === "date" ? unlessRefused(() => quotedArray(text)) : undefined
  const all: unknown[] = items?.flat() ?? []
  const isPlain = (item: unknown): boolean =>
    typeof item === "string" && (field.kind === "rows" ? /^[-\d./, ]+$/ : /^[-+*/^=.%:\w ]+$/).test(item)
  if (items === undefined || all.length === 0 || !all.every(isPlain)) return text
  const rows = items.map((item) => [item].flat().join(", "))
  if (field.kind === "date" || field.name === "equations") return rows.join("\n")
  const wanted = all.join(",").replaceAll(" ", "")
  const isSame = (candidate: string): boolean => {
    const cells = columnsOf(candidate, field)?.flatMap(([cells]) => cells) ?? []
    return cells.map(({ value }) => value.replaceAll(" ", "")).join(",") === wanted
  }
  // One item a line could lose a first line as a heading, or a last one as a total.
  const lines = rows.join("\n")
  if (field.kind === "rows") return items.every((item) => String(item).includes(",")) && isSame(lines) ? lines : text
  const isDoubtful = all.some((item) => fitsBoth(String(item).replace(/^-/, "")))
  return [...(isDoubtful ? [] : [lines]), rows.join(", ")].find(isSame) ?? text
}

/** A number with a decimal point and no grouping, as the text to put in its place. */
type Spell = (number: string) => string

const respell = (run: string, mark: string, spell: Spell): string =>
  spell(mark === "," ? run.replaceAll(".", "").replace(",", ".") : run.replace(/,|\{,\}/g, ""))

/** The items of a run in a list. The first keeps its grouping if it is money. */
const itemsOf = (run: string, isMoney: boolean): string[] => {
  const [amount = ""] = (isMoney && /^[1-9]\d{0,2}(?:,\d{3}(?!\d))+(?:\.\d+)?/.exec(run)) || []
  return [amount, ...run.slice(amount.length).split(/,(?!\})/)].filter((item) => item !== "")
}

const writeExpressions = (draft: Draft, { kind }: Field, spell: Spell, separator: string): void => {
  draft.keep(FIXED)
  const { runs, all } = scan(draft.plain)
  const isUnary = takesOne(draft.plain)
  for (const { text, start, end, brackets } of runs) {
    const marks = marksThatFit(text.replaceAll("{,}", ","))
    const isMoney = /\p{Sc} ?-?$/u.test(draft.before(start))
    const { role, callee, isInList = false } = brackets ?? {}
    const isGrouped = marks.includes(".")
    // In a worksheet, (1,5) among arguments is a list.
    const separates =
      role === "items"
        ? !(isGrouped && callee !== undefined && isUnary(callee))
        : kind === "sheet" && isInList && !isGrouped
    if (separates) {
      const pieces = itemsOf(text, isMoney).map((piece) => respell(piece, ".", spell))
      draft.edit({ start, end }, pieces.join(`${separator} `))
    } else if (marks[0] !== undefined) draft.edit({ start, end }, respell(text, marks[0], spell))
  }
  for (const span of all.flatMap(({ separators }) => separators)) {
    if (draft.plain.charAt(span.start) !== ",") continue
    draft.edit(span, /\s/.test(draft.plain.charAt(span.end)) ? separator : `${separator} `)
  }
}

const writeCells = (draft: Draft, field: Field, spell: Spell, separator: string): void => {
  const { plain } = draft
  const isLine = field.kind === "list" && !/[\n;\t|]/.test(plain.trim())
  for (const [cells, otherwise] of columnsOf(draft.typed, field) ?? []) {
    const texts = cells.map(({ value }) => value)
    const mark = unlessRefused(() => readFigures(texts, { otherwise }).decimalMark)
    for (const { value, position } of mark === undefined ? [] : cells) {
      const { start, end } = position
      if (/^,\s*\S/.test(plain.slice(end, end + 9)) && /\d/.test(value))
        draft.edit(
          { start: end, end: end + 1 },
          (isLine ? separator : ",") + (/\s/.test(plain.charAt(end + 1)) ? "" : " "),
        )
      if (!isFigure(value) && !isNumeric(value) && !value.includes("=")) continue
      for (const { 0: run, index } of plain.slice(start, end).matchAll(new RegExp(RUN, "g"))) {
        if (mark === undefined || !marksThatFit(run).includes(mark)) continue
        draft.edit({ start: start + index, end: start + index + run.length }, respell(run, mark, spell))
      }
    }
  }
}

const written = (text: string, field: Field, notation: Notation, spell: Spell, separator: string): string => {
  const draft = new Draft(text)
  const { ownWords } = notation
  if (isTabular(field)) writeCells(draft, field, spell, separator)
  else writeExpressions(draft, field, spell, separator)
  if (ownWords)
    draft.rewrite(new RegExp(String.raw`(?<=\d ?)${anyOf(ownWords.keys())}\b`, "gi"), ([word]) =>
      ownWords.get(word.toLowerCase()),
    )
  return draft.text
}

/** The text with a decimal point, but with nothing in it that a decimal comma's readers could take another way. */
export const inNeutral = (text: string, field: Field, notation: Notation): string =>
  written(text, field, notation, beyondDoubt, ",")

/** The text with decimal commas. A long amount of money has its thousands grouped. */
export const withCommas = (text: string, field: Field, notation: Notation): string => {
  const groups = field.size === "money" && /^-?[1-9]\d{4,}(?:\.\d+)?$/.test(text)
  const spell: Spell = (number) => {
    const local = number.replace(".", ",")
    if (groups) return local.replace(/(?<!,\d*)\B(?=(?:\d{3})+(?!\d))/g, notation.groupMark)
    return looksGrouped(local, field.size) ? `${local}0` : local
  }
  return written(text, field, notation, spell, ";")
}
