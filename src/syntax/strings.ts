/** Texts in quotes, as Python writes them: with escapes, in triple quotes, and as f-strings. */
import { syntax } from "../errors/index.js"
import { matchAt } from "../text/index.js"

/** The symbols that open and close an f-string, or the layout inside one of its holes. */
export const TEMPLATE = 'f"'
export const TEMPLATE_END = '"'

/** Takes the pieces of a text, in order. */
export interface Pieces {
  text(content: string, start: number, end: number): void
  mark(symbol: string, at: number): void
  /** The expression in a hole. */
  code(start: number, end: number): void
}

interface Source {
  readonly text: string
  /** The same, with plain characters in place of their look-alikes. */
  readonly plain: string
}

/** `f'` starts a text only in a program or if a hole follows, since it is also the name of a derivative. */
const QUOTED =
  /([fFrR]?)("""|''')((?:\\[^]|[^\\])*?)\2|([fFrR]?)["“”]((?:\\.|[^"“”\\\n])*)["“”]|([fFrR])?'((?:\\.|[^'\\\n])*)'/y

const ESCAPE =
  /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U00(0[\da-fA-F]{5}|10[\da-fA-F]{4})|([0-7]{1,3})|([\\'"abfnrtv\n]))/g
const ESCAPED = new Map(Object.entries({ a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", "\n": "" }))

const unescaped = (written: string): string =>
  written.replace(ESCAPE, (_, byte?: string, unit?: string, point?: string, octal?: string, letter: string = "") => {
    const code = byte ?? unit ?? point ?? octal
    return code === undefined ? (ESCAPED.get(letter) ?? letter) : String.fromCodePoint(parseInt(code, octal ? 8 : 16))
  })

const CODE_PART = /"[^"]*"|'[^']*'|[=!<>]=|[^]/y

/** Where the expression of a hole ends: at a colon, `!r`, `=` or the closing brace, outside any brackets. */
const endOfCode = (plain: string, start: number, limit: number): number => {
  for (let index = start, open = 0; index < limit;) {
    const part = matchAt(CODE_PART, plain, index)?.[0] ?? " "
    if (open === 0 && part.length === 1 && ":!=}".includes(part)) return index
    if (part.length === 1) open += Number("([{".includes(part)) - Number(")]}".includes(part))
    index += part.length
  }
  throw syntax("This { has no } to close it.", "Close it, or write {{ for a brace.", { start: start - 1, end: start })
}

/** Reads an f-string's text up to `limit`, or a layout up to its closing brace, and returns where it ends. */
const template = (source: Source, start: number, limit: number, pieces: Pieces, isLayout: boolean): number => {
  const { text, plain } = source
  let index = start
  pieces.mark(TEMPLATE, start - 1)
  while (index < limit && !(isLayout && text.charAt(index) === "}")) {
    const run = isLayout ? /[^{}]*/y : /(?:[^{}]|\{\{|\}\}?)*/y
    const written = matchAt(run, text.slice(0, limit), index)?.[0] ?? ""
    if (written !== "") {
      pieces.text(unescaped(written).replace(/([{}])\1/g, "$1"), index, (index += written.length))
      continue
    }
    const end = endOfCode(plain, index + 1, limit)
    const [label = "", conversion = ""] = matchAt(/(=\s*)?(![rs])?/y, plain, end)?.slice(1) ?? []
    if (label !== "") pieces.text(text.slice(index + 1, end + label.length), index, end)
    pieces.mark("{", index)
    pieces.code(index + 1, end)
    index = end + label.length + conversion.length
    const shown = conversion || (label !== "" && plain.charAt(index) !== ":" ? "!r" : "")
    if (shown !== "") pieces.mark(shown, index - 1)
    if (plain.charAt(index) === ":") {
      pieces.mark(":", index)
      index = template(source, index + 1, limit, pieces, true)
    }
    if (text.charAt(index) !== "}")
      throw syntax("A hole of an f-string ends with }.", 'Write it as in f"{x:.2f}".', { start: index, end: index + 1 })
    pieces.mark("}", index++)
  }
  pieces.mark(TEMPLATE_END, index)
  return index
}

/** Gives the pieces of the text that starts here, if one does, and returns where it ends. */
export const readString = (source: Source, start: number, isPython: boolean, pieces: Pieces): number | undefined => {
  const match = matchAt(QUOTED, source.plain, start)
  if (match === null || (match[6] && !isPython && !/^f.*\{/i.test(match[0]))) return undefined
  const prefix = (match[1] ?? match[4] ?? match[6] ?? "").toLowerCase()
  const [quotes, end] = [match[2]?.length ?? 1, start + match[0].length]
  const from = start + prefix.length + quotes
  const written = source.text.slice(from, end - quotes)
  if (prefix === "f") template(source, from, end - quotes, pieces, false)
  else pieces.text(prefix === "r" ? written : unescaped(written), start, end)
  return end
}
