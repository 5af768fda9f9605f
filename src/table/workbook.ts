/** The sheets of an .xlsx file, as text with tabs, so that their titles, headings and totals are read as any table's. */
import { unzipSync, type Unzipped, zipSync } from "fflate"
import readWorkbook from "read-excel-file/universal"
import { grouped, invalid, limits, tooMuch } from "../errors/index.js"
import { withPlainPoint } from "./json.js"

/** The XML that a workbook may unpack to, and the rows times columns of a sheet. */
const MOST_XML = 3 * limits.fileBytes
const MOST_CELLS = 20_000_000
const SMALLER = "Save the sheet that you need as CSV."

const damaged = (): Error =>
  invalid(
    "It is not a whole .xlsx workbook, or it has a password.",
    "Save it again as .xlsx with no password, or as CSV.",
  )

const unpacked = (bytes: Uint8Array): Unzipped => {
  let size = 0
  const isNeeded = (name: string): boolean => /\.(xml|rels)$/.test(name)
  const unzip = (filter: (file: { name: string; originalSize: number }) => boolean): Unzipped => {
    try {
      return unzipSync(bytes, { filter })
    } catch {
      throw damaged()
    }
  }
  unzip(({ name, originalSize }) => (size += isNeeded(name) ? originalSize : 0) < 0)
  if (size > MOST_XML) throw tooMuch(`It unpacks to more than ${MOST_XML / 1e6} MB.`, SMALLER)
  return unzip(({ name }) => isNeeded(name))
}

/** The library fills the rectangle up to the last cell that has a value, however far off that is. */
const checkExtent = (xml: string): void => {
  let [rows, columns] = [0, 0]
  for (const [, letters = "", row] of xml.matchAll(/<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row))
    columns = Math.max(
      columns,
      Array.from(letters).reduce((total, letter) => 26 * total + letter.charCodeAt(0) - 64, 0),
    )
  }
  if (rows * columns > MOST_CELLS) throw tooMuch(`A sheet may have ${grouped(MOST_CELLS)} cells.`, SMALLER)
}

const UNCALCULATED = /<c r="(\w+)"(?![^>]*t="str")[^>]*><f(?:[^>]*\/>|[^>]*>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g

/** The library reads #DIV/0!, and a formula that was never worked out, as blank. As text, they are refused by name. */
const withErrorsAsText = (xml: string): string =>
  xml
    .replace(/(<(?:\w+:)?c [^>]*\bt=")e"/g, '$1str"')
    .replace(UNCALCULATED, '<c r="$1" t="str"><v>#UNCALCULATED</v></c>')

const [SECOND, DAY] = [1_000, 86_400_000]

const two = (count: number): string => String(Math.floor(count)).padStart(2, "0")

/** A time alone is saved as a day just after the workbook's epoch, and a length of time as a few more. */
const writeMoment = (date: Date, epoch: number): string => {
  const nearest = Math.round(date.getTime() / SECOND) * SECOND
  const time = Math.abs(nearest - date.getTime()) <= 1 ? nearest : date.getTime()
  const seconds = Math.round((time - epoch) / SECOND)
  if (seconds >= 0 && time - epoch < 60 * DAY)
    return `${two(seconds / 3600)}:${two((seconds / 60) % 60)}:${two(seconds % 60)}`
  return new Date(time).toISOString().replace(/(T00:00:00)?\.000Z|Z/, "")
}

const writeCell = (cell: unknown, epoch: number): string => {
  if (typeof cell === "number") return withPlainPoint(String(Number(cell.toPrecision(15))))
  if (typeof cell === "string") return `"${cell.replaceAll('"', '""')}"`
  if (typeof cell === "boolean") return String(cell)
  return cell instanceof Date ? writeMoment(cell, epoch) : ""
}

/** Each sheet that has a cell, with its name. A number has the 15 digits that a spreadsheet shows. */
export const sheetsIn = async (bytes: Uint8Array): Promise<Array<{ title: string; text: string }>> => {
  const [parts, decoder] = [unpacked(bytes), new TextDecoder()]
  for (const [name, part] of Object.entries(parts).filter(([path]) => /worksheets\/[^/]*\.xml$/.test(path))) {
    const xml = decoder.decode(part)
    checkExtent(xml)
    parts[name] = new TextEncoder().encode(withErrorsAsText(xml))
  }
  const isFrom1904 = /date1904="(1|true)"/.test(decoder.decode(parts["xl/workbook.xml"]))
  const epoch = isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30)
  try {
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer)
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({
        title: sheet,
        text: data.map((row) => row.map((cell) => writeCell(cell, epoch)).join("\t")).join("\n"),
      }))
  } catch {
    throw damaged()
  }
}
