/** The tables in a file, by the ending of its name. */
import { invalid, limits, tooMuch } from "../errors/index.js"
import { readJson } from "./json.js"
import { readTable } from "./table.js"
import type { WrittenTable } from "./written.js"

export interface TableFile {
  /** Its path, as messages are to give it. */
  readonly name: string
  readonly bytes: Uint8Array
}

/** A table that has yet to be read. Call `read` inside a stage. */
export interface Unread {
  /** The name of a workbook's sheet. */
  readonly title?: string
  readonly text: string
  readonly read: () => WrittenTable
}

const decoded = (bytes: Uint8Array): string => {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes)
    if (!text.includes("\0")) return text
  } catch (thrown) {
    if (!(thrown instanceof TypeError)) throw thrown
  }
  throw invalid("It is not text in UTF-8.", 'Save it as "CSV UTF-8", or as a workbook whose name ends in .xlsx.')
}

export const tablesIn = async ({ name, bytes }: TableFile): Promise<Unread[]> => {
  if (bytes.length > limits.fileBytes)
    throw tooMuch(`A file may have ${limits.fileBytes / 1e6} MB.`, "Split it, or save only the columns that you need.")
  if (/\.xls[xm]$/i.test(name)) {
    const sheets = await (await import("./workbook.js")).sheetsIn(bytes)
    return sheets.map(({ title, text }) => ({ title, text, read: () => readTable(text, "\t") }))
  }
  const [text, json] = [decoded(bytes), /\.(?:json|(jsonl|ndjson))$/i.exec(name)]
  if (text.trim() === "") return []
  return [{ text, read: () => (json ? readJson(text, json[1] !== undefined) : readTable(text)) }]
}
