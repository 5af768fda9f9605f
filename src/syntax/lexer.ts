/** What a sheet adds to the tokens of arithmetic: lines, texts, dates, currencies and LaTeX. */
import { amending, limits, syntax } from "../errors/index.js"
import { checkComma, checkEuros, type Commas, endAt, matchAt, readDecimal, type Source } from "../text/index.js"
import { unitNamed } from "../units/index.js"
import { tooDeep, unclosed, unopened } from "./brackets.js"
import { dateLiteralAt, timeLiteralAt } from "./dateLiterals.js"
import * as Latex from "./latexTokens.js"
import { advisingOnDates, noWalrus, strayAt, unknownCommand } from "./mistakes.js"
import { type CommaRule, readSheetNumber } from "./numbers.js"
import { readString } from "./strings.js"
import { plainText, Tokenizer } from "./Tokenizer.js"
import { endsValue, INFIX_WORDS, RESERVED, type SheetTokens, type Token } from "./tokens.js"

const LEADING_TO_VALUES = new Set(["=", "if", "elif", "while"])

const SYMBOL =
  /\+\/-|±|(?:\*\*|\/\/|<<|>>)=?|\.\.|->|<>|[-+*/<>:^&|]=(?!=)|[=!]==?|&&|\|\||[-+*/%^!<>()[\]{},=:|&~@√∛≤≥≠→⌊⌋⌈⌉]/y
const PYTHON = /(?:^|;)[ \t]*(?:def\s+\w+\s*\(|import\s+[a-z_]|from\s+[\w.]+\s+import\b)/m
/** Words that start a statement and are followed by a value. */
const LEADS = new Set(["return", "while", "assert"])
const WORD_SYMBOLS = new Map(Object.entries({ "->": "to", "→": "to", "&&": "and", "||": "or" }))
const LETTERS = String.raw`[\p{L}_][\p{L}\p{M}\d_₀-₉]*`
const NAME = new RegExp(
  String.raw`π|∞|[℃℉‰‱℧]|Δ?°(?:[CFKR](?![\p{L}\d]))?|${LETTERS}(?:\.(?:2[tT]\b|${LETTERS}))*['′]*`,
  "uy",
)
/** Most names: no rule for currencies, times signs, subscripts or accents can apply to one of these. */
const PLAIN_NAME = /(?!x[\d\s])[A-Za-z](?:\w*[A-Za-z\d])?(?=[ \n()[\],+*/^=-]|$)/y
const CURRENCY = /(?:US|AU?|CA?|HK|MX|NZ|R|S)\$|\p{Sc}/uy
const MEMBER = /\.(?=[\p{L}_])/uy
const MARK = /''|['"′″”]/y
/** What follows a mark in `to ° ' "`, and would not follow the quote that opens a text. */
const AFTER_MARK = /[ '"′″”)\],\r\n]|$/y
/** A word and the digits and the word after it, as in `5ft11in` and `11ft6-7/8in`. */
const PARTS = /(\p{L}+)\d[\d.]*(?:[- ]\d+\/\d+ ?)?(\p{L}+)/uy
/** Digits that could start a date, a time or a number in LaTeX. */
const MAY_BE_MARKED = /\d+(?:[-:{\\]|,\\| ?[ap]m)/iy
const CONTINUED_LINE = /\\[ \t]*\r?\n/y
/** An x is a times sign only before a number, where no variable could stand. */
const TIMES = /(?<=\s)x(?=\s+\p{Sc}?\d)|x(?=\s*10(?:\^|[⁻⁰¹²³⁴-⁹]))/uy
/** Blank lines and comments, up to the first character of the next line that has one. */
const LINE_BREAK = /(?:(?:\r\n?|\n)[^\S\r\n]*(?:(?:#|\/\/|```)[^\r\n]*)?)+/y
const REST_OF_LINE = /[^\r\n]*/y
/** A line that starts with one of these can only go on from the one before. */
const CONTINUATION = /[*/]|to\s+[^\s=]/y
const PARTNERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}", "⌊": "⌋", "⌈": "⌉" }))
const CLOSERS = new Set(PARTNERS.values())

/** A `quantity` is a unit, or a value with units, on its own. It has no texts, so a quote in it is a foot or an inch. */
type Genre = "sheet" | "quantity"

/** Whether a full stop may follow the word, as in `5 ft. 6 in.` and `cu. yd.` */
const isAbbreviation = (word: string): boolean =>
  /^(?:sq|cu|fl|imp|U\.[SK])$/i.test(word) || unitNamed(word.replaceAll(".", " ")) !== undefined

interface Bracket {
  readonly start: number
  readonly closer: string
  readonly role: "group" | "items" | "index" | "upright"
  readonly rule: CommaRule
  readonly commas: Commas
}

/** Whether this is a LaTeX command whose arguments may be single digits, as in \frac12. */
const takesDigits = (token: Token | undefined): boolean =>
  token?.kind === "command" && (token.text === "frac" || token.text === "binom")

class SheetLexer extends Tokenizer<Source> {
  private readonly brackets: Bracket[] = []

  constructor(
    source: Source,
    private readonly isPython: boolean,
    private readonly genre: Genre,
  ) {
    super(source, { symbol: SYMBOL, times: isPython ? undefined : TIMES })
  }

  run(): Token[] {
    const { plain } = this.source
    this.push("break", `\n${plain.slice(0, endAt(/[^\S\r\n]*/y, plain, 0))}`, 0, 0)
    this.scan(endAt(/\s*(?:\/\/|```)[^\r\n]*/y, plain, 0))
    const open = this.brackets.at(-1)
    if (open) {
      const end = open.start + (matchAt(/[^\r\n#]*[^\s#]/y, plain, open.start)?.[0].length ?? 1)
      throw unclosed(this.source, { start: open.start, end: open.start + 1 }, open.closer, { start: end, end })
    }
    this.push("end", "", plain.length, plain.length)
    return this.tokens
  }

  /** Whether an operator can come next. */
  private isAfterValue(): boolean {
    const before = this.tokens.at(-2)
    const last = this.tokens.at(-1)
    return endsValue(last) && !(LEADS.has(last?.text ?? "") && (before?.kind === "break" || before?.text === ":"))
  }

  private word(text: string, start: number, end: number): number {
    // In `x % mod`, the % is the operator.
    const isInfix =
      INFIX_WORDS.has(text) &&
      this.isAfterValue() &&
      !(text.toLowerCase() === "mod" && this.tokens.at(-1)?.text === "%")
    return this.push(isInfix || RESERVED.has(text) ? "keyword" : "name", text, start, end)
  }

  /** An f-string becomes its pieces between the symbols `f"` and `"`, and each hole is in braces. */
  private string(start: number): number | undefined {
    const { source } = this
    return readString(source, start, this.isPython, {
      text: (content, from, to) => this.push("string", content, from, to),
      mark: (mark, at) => this.push("symbol", mark, at, at + 1),
      code: (from, to) => {
        this.source = { ...source, plain: source.plain.slice(0, to) }
        this.open("}", "items", from - 1)
        this.scan(from)
        this.brackets.pop()
        this.source = source
      },
    })
  }

  /** The first unit of `5ft11in`, which the digits after it do not make a longer name. */
  private partAt(start: number): string | undefined {
    const [, first = "", second = ""] = matchAt(PARTS, this.source.plain, start) ?? []
    return first !== "" && unitNamed(first) && unitNamed(second) ? first : undefined
  }

  /** Whether the quote that ends at `end` is a foot, an inch or a part of a degree. */
  private isMark(end: number): boolean {
    const last = this.tokens.at(-1)
    if (this.genre === "quantity" || (last?.kind === "number" && this.gap === "none")) return true
    const isInTarget = last?.kind === "keyword" ? last.text === "to" : last?.kind === "name" && /^[°′]$/.test(last.text)
    return isInTarget && matchAt(AFTER_MARK, this.source.plain, end) !== null
  }

  protected own(character: string, start: number): number | undefined {
    const { plain } = this.source
    const last = this.tokens.at(-1)
    const part = last?.kind === "number" && this.gap === "none" && character >= "A" ? this.partAt(start) : undefined
    if (part !== undefined) return this.push("name", part, start, start + part.length)
    if (character >= "A" && character <= "z") {
      const end = last?.text === "μ" ? start : endAt(PLAIN_NAME, plain, start)
      if (end > start) return this.word(plain.slice(start, end), start, end)
    }
    switch (character) {
      case "\n":
      case "\r":
        return this.lineBreak(start)
      case "#":
        return endAt(REST_OF_LINE, plain, start)
      case ";":
        return this.brackets.length === 0 ? this.push("break", ";", start, start + 1) : undefined
      case "~":
        return !this.isPython && this.isAfterValue() ? this.skip(start + 1) : undefined
      case "\\": {
        const continued = matchAt(CONTINUED_LINE, plain, start)?.[0]
        return continued === undefined ? this.command(start) : this.skip(start + continued.length)
      }
      case ".":
        return endsValue(last) && matchAt(MEMBER, plain, start) ? this.pushSymbol(".", start, start + 1) : undefined
      case "%": {
        const isUpdate = /^%=[^=]/.test(plain.slice(start, start + 3)) && (last?.kind === "name" || last?.text === "]")
        return isUpdate ? this.pushSymbol("%=", start, start + 2) : undefined
      }
      case "^": {
        const end = endAt(Latex.DEGREE, plain, start)
        return end === start ? undefined : this.push("name", "°", start, end)
      }
      case "_":
        return last?.kind === "command" ? this.pushSymbol("_", start, start + 1) : undefined
      default:
        return undefined
    }
  }

  protected other(character: string, start: number): number | undefined {
    const { plain } = this.source
    const currency = matchAt(CURRENCY, plain, start)?.[0]
    if (currency !== undefined) return this.push("currency", currency, start, start + currency.length)
    const mark = matchAt(MARK, plain, start)?.[0]
    if (mark !== undefined && this.isMark(start + mark.length))
      return this.push("name", mark === "'" || mark === "′" ? "′" : "″", start, start + mark.length)
    const afterString = this.string(start)
    if (afterString !== undefined) return afterString
    const name = matchAt(NAME, plain, start)?.[0]
    if (name !== undefined) return this.name(name, start, start + name.length)
    const last = this.tokens.at(-1)
    const isStop = character === "." && this.gap === "none" && last?.kind === "name" && isAbbreviation(last.text)
    return isStop ? start + 1 : undefined
  }

  protected stray(start: number): Error {
    return strayAt(this.source, start)
  }

  private lineBreak(start: number): number {
    const { plain } = this.source
    const end = endAt(LINE_BREAK, plain, start)
    const blank = plain.slice(start, end)
    const last = this.tokens.at(-1)
    const isOpen =
      last !== undefined &&
      last.kind !== "break" &&
      !endsValue(last) &&
      !":|".includes(last.text) &&
      this.tokens.at(-2)?.text !== "import"
    if (this.brackets.length > 0) this.gap = "line"
    else if ((isOpen && last.text !== "else") || endAt(CONTINUATION, plain, end) > end) this.gap = "space"
    else if (blank === "\n") this.push("break", blank, start, end)
    else
      this.push("break", `\n${blank.slice(Math.max(blank.lastIndexOf("\n"), blank.lastIndexOf("\r")) + 1)}`, start, end)
    return end
  }

  private name(name: string, start: number, end: number): number {
    const { plain } = this.source
    const subscript = name.endsWith("_") ? matchAt(Latex.SUBSCRIPT, plain, end - 1) : null
    if (subscript) return this.name(name + subscript.slice(1).join(""), start, end - 1 + subscript[0].length)
    const last = this.tokens.at(-1)
    // LaTeX writes μm and kΩ in two pieces.
    const isSecondHalf =
      last?.kind === "name" &&
      (last.text === "μ" ? this.brackets.at(-1)?.role === "upright" : name === "Ω" && last.upright)
    if (last && isSecondHalf === true) {
      this.tokens.splice(-1, 1, { ...last, text: last.text + name, upright: true, end })
      this.gap = "none"
      return end
    }
    return this.word(name === "∞" ? "inf" : name.normalize("NFC"), start, end)
  }

  /** A date, a time, or digits as LaTeX writes them. */
  private marked(start: number): number | undefined {
    const { tokens } = this
    const { plain } = this.source
    const last = tokens.at(-1)
    const isAlone = takesDigits(last) || (last?.kind === "number" && takesDigits(tokens.at(-2)))
    if (!isAlone && endAt(MAY_BE_MARKED, plain, start) === start) return undefined
    const bracket = this.brackets.at(-1)
    const canBeTime = bracket?.role !== "index" && bracket?.closer !== "}" && last?.text !== ".."
    const date = dateLiteralAt(plain, start) ?? (canBeTime ? timeLiteralAt(plain, start) : undefined)
    if (date) return this.push("date", date, start, start + date.length)
    const marked = isAlone ? plain.charAt(start) : matchAt(Latex.MARKED_DIGITS, plain, start)?.[0]
    if (marked === undefined) return undefined
    const digits = marked.replace(/\{,\}|,\\!|\\[, ]/g, ",")
    const { literal } = amending(
      () => ({ position: { start, end: start + marked.length } }),
      () => readDecimal({ text: digits, plain: digits }, 0, false),
    )
    return this.push("number", marked, start, start + marked.length, literal)
  }

  protected number(start: number): number {
    const { source, tokens } = this
    const marked = this.marked(start)
    if (marked !== undefined) return marked
    const before = tokens.at(-1)?.text
    const sign = before === "-" || before === "+" ? -2 : -1
    const rule = this.commaRule()
    const isMoney = tokens.at(sign)?.kind === "currency"
    const { literal, end } = readSheetNumber(source, start, isMoney && rule === "separates" ? "either" : rule)
    checkEuros(source, { start, end })
    return this.push("number", source.plain.slice(start, end), start, end, literal)
  }

  private commaRule(): CommaRule {
    return this.isPython ? "separates" : (this.brackets.at(-1)?.rule ?? "groups")
  }

  private open(closer: string, role: Bracket["role"], start: number): void {
    if (this.brackets.length >= limits.nesting) throw tooDeep({ start, end: start + 1 })
    const outer = this.commaRule()
    const rule = role === "items" || role === "index" ? "separates" : outer === "groups" ? outer : "either"
    this.brackets.push({ start, closer, role, rule, commas: {} })
    this.upright = role === "upright"
  }

  /** Whether a sign here would stand in a bracket, a condition or the right side of an assignment. */
  private isInExpression(): boolean {
    const lead = this.tokens.findLast(({ kind, text }) => kind === "break" || LEADING_TO_VALUES.has(text))
    return this.brackets.length > 0 || (lead !== undefined && lead.kind !== "break")
  }

  protected symbol(typed: string, start: number, end: number): number {
    const { source, brackets } = this
    const last = this.tokens.at(-1)
    const closer = PARTNERS.get(typed)
    if (typed === ":=" && (this.isPython || this.isInExpression())) throw noWalrus({ start, end })
    if (closer !== undefined) {
      const isCall =
        typed === "(" && (last?.kind === "name" || (last?.kind === "keyword" && !endsValue(this.tokens.at(-2))))
      const isIndex = typed === "[" && this.gap === "none" && endsValue(last)
      this.open(closer, isIndex ? "index" : isCall || typed === "[" ? "items" : "group", start)
    } else if (CLOSERS.has(typed)) {
      const open = brackets.pop()
      this.upright = brackets.at(-1)?.role === "upright"
      if (open === undefined) throw unopened(source, { start, end })
      if (open.closer !== typed)
        throw unclosed(source, { start: open.start, end: open.start + 1 }, open.closer, { start, end })
      if (open.role === "upright") return end
    } else if (
      typed === "," &&
      !this.isPython &&
      !/\p{Sc}[\d,.]*$/u.test(source.plain.slice(Math.max(0, start - 24), start))
    ) {
      checkComma(source, start, brackets.at(-1)?.commas ?? {})
    }
    const word = WORD_SYMBOLS.get(typed)
    return word === undefined
      ? this.pushSymbol(typed.replace("**", "^"), start, end)
      : this.push("keyword", word, start, end)
  }

  private command(start: number): number {
    const { plain } = this.source
    const [typed = "\\", name = ""] = matchAt(Latex.COMMAND, plain, start) ?? []
    const end = start + typed.length
    const meaning = Latex.LATEX.get(name)
    if (meaning === undefined) throw unknownCommand(typed, start)
    if (meaning.kind === "space") return this.skip(end)
    if (meaning.kind === "upright") {
      const brace = matchAt(/\s*\{/y, plain, end)?.[0]
      if (brace === undefined) throw syntax(`${typed} needs its text in braces.`, `Write ${typed}{kg}.`, { start, end })
      this.open("}", "upright", end + brace.length - 1)
      return endsValue(this.tokens.at(-1)) ? this.skip(end + brace.length) : end + brace.length
    }
    if (!("text" in meaning)) return end
    if (meaning.kind === "symbol") return this.symbol(meaning.text, start, end)
    if (meaning.kind === "name") {
      const subscript = matchAt(Latex.SUBSCRIPT, plain, end)
      return this.name(
        meaning.text + (subscript ? `_${subscript.slice(1).join("")}` : ""),
        start,
        end + (subscript?.[0].length ?? 0),
      )
    }
    return this.push(meaning.kind, meaning.text, start, end)
  }
}

const withoutDollars = (line: string, indent: string, sign: string, formula: string): string =>
  (indent + " ".repeat(sign.length) + formula).padEnd(line.length)

/** Throws a `SheetTokenizeError`. */
export const lexSheet = (text: string, genre: Genre = "sheet"): SheetTokens => {
  const folded = plainText(text, "sheet", "Send a long table in data, or work in parts.")
  const plain = folded.includes("$") ? folded.replace(Latex.FORMULA_LINE, withoutDollars) : folded
  const isPython = /def|import/.test(plain) && PYTHON.test(plain)
  return { text, isPython, tokens: advisingOnDates(text, () => new SheetLexer({ text, plain }, isPython, genre).run()) }
}
