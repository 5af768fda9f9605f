import { categoryOf, isHidden, nameOf, scriptOf } from "../../formulas/text/characters.js"
import { countGraphemes } from "../../formulas/text/graphemes.js"
import { note, spend } from "../../budget/index.js"
import { invalidNumber, quote } from "../../errors/index.js"
import { pageOf, paging, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

/** A decimal character reference, or else hexadecimal digits after any of the usual prefixes. */
const CODE_POINT = /^(?:&#(\d{1,7})|(?:U\+|0x|\\u|&#x)?([\da-f]{1,8})|\\u\{([\da-f]{1,6})\})$/i

const readCodePoints = (list: string): string => {
  let text = ""
  for (const { 0: item, index: start } of list.matchAll(/[^\s,;][^\s,;\\]*/g)) {
    spend(1_000)
    const [, decimal, hex, braced] = CODE_POINT.exec(item) ?? []
    const code = decimal === undefined ? parseInt(hex ?? braced ?? "", 16) : Number(decimal)
    if (!(code <= 0x10ffff)) {
      throw invalidNumber(
        `${quote(item)} is not a code point.`,
        "Send code points from U+0000 to U+10FFFF, split by spaces.",
        { start, end: start + item.length },
      )
    }
    if (/^\d+$/.test(item)) note("Bare digits were read as hexadecimal. Write a decimal code as &#65;.")
    text += String.fromCodePoint(code)
  }
  return text
}

const input = {
  text: Arg.optional(Arg.text("The text to inspect.")),
  code_points: Arg.optional(Arg.parsed("In place of text: U+0065 U+0301.", readCodePoints)),
  ...paging,
}

type Place = { readonly position: string; readonly code_point: string; readonly name?: string | undefined }
type Row = Place & Texts<"character" | "decimal" | "category" | "script" | "utf16"> & { readonly utf8: string | null }
type Forms = Readonly<Record<"nfc" | "nfd" | "nfkc" | "nfkd", string>> & {
  readonly normal_forms: ReadonlyArray<string>
}
type Details = Partial<Forms> &
  Texts<"graphemes" | "code_points"> & {
    readonly scripts: ReadonlyArray<string>
    readonly hidden: ReadonlyArray<Place>
    readonly characters: ReadonlyArray<Row>
  }

const MOST_HIDDEN = 16
const LONGEST_NORMALISED = 100

const hex = (code: number, width: number): string => code.toString(16).toUpperCase().padStart(width, "0")
const codeAt = (text: string, position: number): number => text.codePointAt(position) ?? 0

const placeOf = (code: number, position: number): Place => ({
  position: String(position),
  code_point: `U+${hex(code, 4)}`,
  name: nameOf(code),
})

const rowOf = (code: number, position: number): Row => {
  spend(15_000)
  const character = String.fromCodePoint(code)
  const category = categoryOf(character)
  return {
    character,
    ...placeOf(code, position),
    decimal: String(code),
    category,
    script: scriptOf(character),
    utf8: category === "Surrogate" ? null : Array.from(Arg.utf8(character), (byte) => hex(byte, 2)).join(" "),
    utf16: character
      .split("")
      .map((unit) => hex(unit.charCodeAt(0), 4))
      .join(" "),
  }
}

/** Where each code point starts, and the scripts and hidden characters of the whole text. */
const survey = (text: string): Pick<Details, "scripts" | "hidden"> & { readonly starts: ReadonlyArray<number> } => {
  spend(50 * text.length)
  const starts: number[] = []
  const hidden: Place[] = []
  const [seen, scripts] = [new Set<number>(), new Set<string>()]
  for (let position = 0; position < text.length; position += codeAt(text, position) > 0xffff ? 2 : 1) {
    starts.push(position)
    const code = codeAt(text, position)
    if (seen.has(code)) continue
    spend(2_500)
    seen.add(code)
    const character = String.fromCodePoint(code)
    scripts.add(scriptOf(character))
    if (isHidden(character)) hidden.push(placeOf(code, position))
  }
  if (hidden.length > MOST_HIDDEN) note(`hidden shows ${MOST_HIDDEN} of ${hidden.length} different characters.`)
  const proper = [...scripts].filter((script) => script !== "Common" && script !== "Inherited")
  return { starts, scripts: proper, hidden: hidden.slice(0, MOST_HIDDEN) }
}

const formsOf = (text: string): Partial<Forms> => {
  if (text.length > LONGEST_NORMALISED) {
    note(`The normal forms are left out for a text of more than ${LONGEST_NORMALISED} UTF-16 units.`)
    return {}
  }
  return {
    normal_forms: ["NFC", "NFD", "NFKC", "NFKD"].filter((form) => text.normalize(form) === text),
    nfc: text.normalize("NFC"),
    nfd: text.normalize("NFD"),
    nfkc: text.normalize("NFKC"),
    nfkd: text.normalize("NFKD"),
  }
}

export const unicodeInspect: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "unicode_inspect",
  toolset: "text",
  description:
    "The code points of a text, each with its category, script, UTF-8 and UTF-16. Finds invisible characters and mixed scripts, and normalises. Given code_points, result is their text.",
  title: { en: "Inspect Unicode", de: "Unicode untersuchen", zh: "Unicode 字符分析" },
  summary: {
    en: "What a text is made of: its code points, scripts, invisible characters and normal forms.",
    de: "Woraus ein Text besteht: Codepunkte, Schriften, unsichtbare Zeichen und Normalformen.",
    zh: "查看文本的组成：码位、文字系统、不可见字符和规范化形式。",
  },
  formula: "one row per code point: General_Category, Script, UTF-8 and UTF-16\nnormal forms: UAX #15",
  conventions: [
    "Positions are in UTF-16 units, from 0. From a text, the result lists the code points of the page that offset and limit choose.",
    "scripts and hidden cover the whole text. hidden has the first place of each invisible character, control or unusual space, up to 16.",
    "Only controls, spaces, dashes and invisible characters are named. A rare or historic script is Other. The Unicode version is the runtime's.",
    "Half a surrogate pair is shown, with no UTF-8. Normal forms are given for up to 100 UTF-16 units.",
  ],
  input,
  examples: [
    {
      args: { text: "e\u0301😀" },
      result: "U+0065 U+0301 U+1F600",
      details: { graphemes: "2", nfc: "\u00E9😀", normal_forms: ["NFD", "NFKD"] },
      source: "Python: ord, unicodedata.normalize and the regex module's \\X",
    },
    {
      args: { code_points: "U+4E2D U+200B" },
      result: "中\u200B",
      details: { hidden: [{ position: "1", code_point: "U+200B", name: "ZERO WIDTH SPACE" }] },
      source: "Python: chr and unicodedata.name",
    },
  ],
  run: ({ text: sent, code_points, offset, limit }) => {
    const { name, value: text } = Arg.exactlyOne({ text: sent, code_points })
    const graphemes = String(countGraphemes(text))
    const { starts, scripts, hidden } = survey(text)
    const characters = pageOf(starts, { offset, limit }).map((start) => rowOf(codeAt(text, start), start))
    return {
      result: name === "text" ? characters.map(({ code_point }) => code_point).join(" ") : text,
      details: { graphemes, code_points: String(starts.length), scripts, hidden, ...formsOf(text), characters },
    }
  },
})
