/** A run of arithmetic as the tokens of a worksheet, once its words are taken out. Spans stay those of the passage. */
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import { LATEX } from "../../syntax/latexTokens.js"
import type { Token, TokenKind } from "../../syntax/tokens.js"
import { superscriptValue } from "../../text/index.js"
import type { Piece } from "./pieces.js"
import type { Run, Addend } from "./runs.js"

const isWhole = (term: Addend | undefined): boolean =>
  term?.atoms.length === 1 && /^\d+$/.test(term.atoms[0]?.text ?? "")

/** Whether the term at `index` is the 3 of a 3/4 that is one number, as in `6 ÷ 3/4` and `3/4 cup`. */
const startsFraction = (terms: ReadonlyArray<Addend>, index: number): boolean => {
  const [above, below, next] = terms.slice(index, index + 3)
  const isTight = (term: Addend | undefined): boolean =>
    term?.operator?.isSpaced === false && term.operator.text === "/" && term.atoms[0]?.isSpaced === false
  const isRaised = above?.operator?.text === "^" || next?.operator?.text === "^"
  return isWhole(above) && isWhole(below) && above?.label.length === 0 && isTight(below) && !isTight(above) && !isRaised
}

/** A number's literal is right only if it is whole. `Side` binds each figure's value by its place. */
export const tokensOf = (run: Run, isPercent: (figure: Piece) => boolean): Token[] => {
  const tokens: Token[] = []
  let isAfterOperator = false
  const push = (kind: TokenKind, text: string, { start, end }: Span, gap: Token["gap"] = "none"): void => {
    spend(300)
    const digits = /^\d+$/.test(text) ? BigInt(text) : 1n
    const literal =
      kind === "number" ? ({ digits, exponent: 0, denominator: 1n, notation: "decimal" } as const) : undefined
    tokens.push({ kind, text, gap: isAfterOperator ? "space" : gap, literal, start, end })
    isAfterOperator = gap === "space"
  }
  const addAtom = (atom: Piece, { groups }: Addend, previous: Piece | undefined): void => {
    const { kind, text, start, end } = atom
    const [, command = "", base] = /^\\([a-z]+)(?:_\{?(\d+))?/.exec(text) ?? []
    const meaning = LATEX.get(command)
    if (kind === "group") {
      const [open = "(", close = ")"] = text === "[]" && previous?.text !== "\\sqrt" ? "()" : text
      push("symbol", open, { start, end: start + 1 })
      for (const [index, inner] of (groups.get(atom) ?? []).entries()) {
        if (index > 0) push("symbol", ",", inner)
        add(inner)
      }
      push("symbol", close, { start: end - 1, end })
    } else if (kind === "figure" && previous?.text.endsWith("frac") === true && /^\d\d$/.test(text)) {
      for (const digit of text) push("number", digit, { start: end, end })
    } else if (kind === "figure") {
      push("number", text, atom)
      if (isPercent(atom)) push("symbol", "%", atom)
    } else if (meaning && "text" in meaning && kind === "prefix") {
      push(meaning.kind, meaning.text, atom)
      for (const part of base === undefined ? [] : ["_", base])
        push(part === "_" ? "symbol" : "number", part, { start: end - 1, end: end - 1 })
    } else if (/^[⁺⁻⁰¹²³⁴-⁹]/.test(text)) push("superscript", String(superscriptValue(text)), atom)
    else push(/^\p{L}/u.test(text) ? "name" : "symbol", text, atom)
  }
  const add = ({ terms }: Run): void => {
    let closes = -1
    for (const [index, term] of terms.entries()) {
      const { operator, atoms } = term
      const [start, end] = [atoms[0]?.start ?? 0, atoms.at(-1)?.end ?? 0]
      if (operator) push(operator.text === "mod" ? "keyword" : "symbol", operator.text, operator, "space")
      if (index > closes && startsFraction(terms, index)) {
        push("symbol", "(", { start, end: start })
        closes = index + 1
      }
      for (const [place, atom] of atoms.entries()) addAtom(atom, term, atoms[place - 1])
      if (index === closes) push("symbol", ")", { start: end, end })
    }
  }
  add(run)
  return tokens
}
