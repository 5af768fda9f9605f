/** A passage as numbers, signs and words, so that the arithmetic in it can be told from the sentence around it. */
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import { fold, matchAt } from "../../text/index.js"
import { vocabulary } from "../../language/index.js"
import { DEGREE, LATEX, LATEX_FUNCTIONS } from "../../syntax/latexTokens.js"
import type { Passage } from "../find/Passage.js"
import { FIGURE } from "../read/Shown.js"

export type Kind =
  | "figure"
  | "constant"
  | "word"
  | "operator"
  /** A function or a root, which takes what follows. */
  | "prefix"
  | "suffix"
  | "relation"
  | "open"
  | "close"
  /** A pair of brackets, with what is in them. */
  | "group"
  /** The end of a line, which an expression may run over. */
  | "line"
  /** Nothing is read across one of these. */
  | "stop"
  /** Mathematics that is not read, such as a variable, a time or a sum sign. */
  | "unknown"

export interface Piece extends Span {
  readonly kind: Kind
  /** As the worksheet spells it, if it is a sign. */
  readonly text: string
  readonly isSpaced: boolean
  /** Whether it is in LaTeX, and not in \text. */
  readonly isMaths: boolean
  readonly inner?: ReadonlyArray<Piece>
}

type Meaning = readonly [kind: Kind | "space" | "nothing" | "upright", text?: string | undefined]

const PIECE_COST = 900
const sticky = (source: string): RegExp => new RegExp(source, "uy")
const NUMBER_AHEAD = String.raw`(?= ?\\?\p{Sc}?\.?\d| \()`

/** The first that matches decides. None may capture. */
const RULES: ReadonlyArray<readonly [RegExp, ...Meaning]> = [
  [/[ \t\r&]+/y, "space"],
  // As in "3 tickets at $45 each =".
  [sticky(String.raw`(?:@|at)(?= \p{Sc}[\d.,]{1,12}(?: each|(?:/| per )[a-z]{1,9}) ?=)`), "operator", "*"],
  [/[\n\u2029]|\\\\(?:\[\w{1,6}\])?/y, "line"],
  // Dates, times, ratios, other bases, and numbers with a leading zero.
  [/\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/(?:19|20)\d\d|\d+(?::\d+)+|0[xbo][\da-fA-F]+|0\d+|\d{81,}/y, "unknown"],
  [sticky(FIGURE), "figure"],
  [/={2,}|[-+*/:]=|\.{2,}|\?(?= ?=)|[_|…±∞∑∫≡#@\uFFFC]|[₀-₉]+/y, "unknown"],
  // A factorial, and not an exclamation or the start of !=.
  [/!(?:(?<=\b(?:\d|10)!)(?!=)|(?<=[\d)]!)(?= ?[-+*/)}(\\]| =))/y, "suffix"],
  [/[=-]{1,3}>|[<>!]=?|=\/=/y, "stop"],
  [/[≈≃≅]|~=|= ?~|~(?<=[\d)%] ~)(?= )|\\(?:approx|simeq|sim|cong|doteq)(?![a-z])/y, "relation", "≈"],
  [/=|(?:equals|is equal to)\b/y, "relation", "="],
  [sticky(String.raw`is(?<=[\d)] is)(?= (?:about |roughly )?${FIGURE}(?:[.,;](?!\d)|\s*$))`), "relation", "is"],
  [sticky(String.raw`[xX]${NUMBER_AHEAD}|(?:times|multiplied by)${NUMBER_AHEAD}`), "operator", "*"],
  [sticky(String.raw`divided by${NUMBER_AHEAD}|:(?<=[\d)] :)(?= [\d(])`), "operator", "/"],
  [sticky(String.raw`plus${NUMBER_AHEAD}`), "operator", "+"],
  [sticky(String.raw`minus${NUMBER_AHEAD}`), "operator", "-"],
  [
    sticky(String.raw`of(?<=(?:%|percent|\d/\d\d?) of)(?= (?:the |his |her |their |your )?\\?\p{Sc}?\d)`),
    "operator",
    "*",
  ],
  [/%(?= \d)/y, "operator", "mod"],
  [DEGREE, "word", "°"],
  [/\*\*/y, "operator", "^"],
  [/[-+*/^]/y, "operator"],
  [/%|[⁺⁻]?[⁰¹²³⁴-⁹]+/y, "suffix"],
  [/[([{⌊⌈]/y, "open"],
  [/[)\]}⌋⌉]/y, "close"],
  [/[√∛]/y, "prefix"],
  [/π|pi\b/y, "constant", "π"],
  [/e(?=\^)/y, "constant"],
  [
    /\\(?:begin|end)\{(?:align|equation|gather|eqnarray|split)\w*\*?\}|\\q?quad|\\(?:Rightarrow|implies|therefore|Longrightarrow|iff|checkmark)/y,
    "line",
  ],
  [/(?:[ck]?m|ft|in)[23]\b|(?:sq|cu|fl|approx)\.|[°¢]\p{L}*|(?<=\d)['"′″]/uy, "word"],
  [/\p{Sc}|~/uy, "nothing"],
]

const ANY_RULE = sticky(RULES.map(([{ source }]) => `(${source})`).join("|"))
const WORD = /\p{sc=Han}+|\p{L}(?:(?!\p{sc=Han})[\p{L}\p{M}]|['-](?=\p{L}{2}|[st]\b))*/uy
/** Most of a sentence: small words for which no rule is made. */
const ORDINARY =
  /(?!(?:at|equals|is|times|multiplied|divided|plus|minus|of|pi|sq|cu|fl|approx|x)\b)[A-Za-z][a-z]+(?=[ ,])/y
const COMMAND = /\\([a-zA-Z]+|[^\n])/y

const needsNoBrackets = (word: string): boolean => word === "sqrt" || LATEX_FUNCTIONS.includes(word)

const commandMeaning = (name: string): Meaning => {
  const meaning = LATEX.get(name)
  if (meaning === undefined) return ["unknown"]
  if (!("text" in meaning)) return [meaning.kind]
  const { kind, text } = meaning
  if (kind === "command") return ["prefix"]
  if (kind === "currency") return ["nothing"]
  if (text === "π") return ["constant", text]
  if ("*×÷".includes(text)) return ["operator", text === "÷" ? "/" : "*"]
  if ("⌊⌈⌋⌉%".includes(text)) return [text === "%" ? "suffix" : "⌊⌈".includes(text) ? "open" : "close", text]
  if ("μΩ°".includes(text)) return ["word", text]
  return [/^(?:[<>!]|to$)/.test(text) ? "stop" : "unknown"]
}

/** What stands at `index`, and how long it is. */
const meaningAt = (plain: string, index: number): readonly [length: number, ...Meaning] => {
  if (plain.charAt(index) === " ") return [1, "space"]
  const ordinary = matchAt(ORDINARY, plain, index)?.[0]
  if (ordinary !== undefined && !needsNoBrackets(ordinary)) return [ordinary.length, "word"]
  spend(PIECE_COST)
  const match = matchAt(ANY_RULE, plain, index)
  const [, kind, text] = (match && RULES[match.indexOf(match[0], 1) - 1]) ?? []
  if (match && kind) return [match[0].length, kind, text]
  const command = matchAt(COMMAND, plain, index)
  if (command) {
    const base = command[1] === "log" ? matchAt(/_(?:\d|\{\d+\})/y, plain, index + 4)?.[0] : undefined
    return [command[0].length + (base?.length ?? 0), ...commandMeaning(command[1] ?? "")]
  }
  const name = matchAt(/(?:[a-z][a-z\d._]{1,20}|[A-Z][A-Z\d.]{2,20})(?=\()/y, plain, index)?.[0]
  if (name !== undefined && vocabulary.isFunction(name)) return [name.length, "prefix"]
  const word = matchAt(WORD, plain, index)?.[0]
  if (word === undefined) return [1, "stop"]
  // Such as H2O, v3 and f(2).
  const tail = /^[A-Za-z]+$/.test(word) ? matchAt(/\d[\w.]*\b|(?=\()/y, plain, index + word.length)?.[0] : undefined
  return tail === undefined
    ? [word.length, needsNoBrackets(word) ? "unknown" : "word"]
    : [word.length + tail.length, "unknown"]
}

export function* piecesOf({ text, formulas }: Passage): Generator<Piece> {
  // These end a clause, though they look like a decimal comma, a ratio and a minus.
  const plain = fold(text.replace(/[，：]|(?<!\d )—|—(?! \d)/g, ";"))
  let [formula, uprightUntil, isSpaced] = [0, -1, true]
  for (let start = 0, end = 0; start < plain.length; start = end) {
    const [length, kind, spelling] = start === uprightUntil ? [1, "nothing" as const] : meaningAt(plain, start)
    end = start + length
    spend(100)
    if (kind === "upright") {
      const [braced, opening = ""] = matchAt(/( ?\{)[^{}]{0,200}\}/y, plain, end) ?? []
      if (braced !== undefined) [uprightUntil, end] = [end + braced.length - 1, end + opening.length]
    } else if (kind === "space") isSpaced = true
    else if (kind !== "nothing") {
      while ((formulas[formula]?.end ?? Infinity) <= start) formula++
      const isMaths = start >= (formulas[formula]?.start ?? Infinity) && start > uprightUntil
      const isWrapped = kind === "line" && isMaths && plain.charAt(start) === "\n"
      if (!isWrapped) yield { kind, text: spelling ?? plain.slice(start, end), start, end, isSpaced, isMaths }
      isSpaced = kind === "line"
    }
  }
}
