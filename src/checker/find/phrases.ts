/** Searching prose for the patterns of a kind of claim. */
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import { matchAt } from "../../text/index.js"
import { readShown, type Shown } from "../read/Shown.js"
import { HEDGE } from "./Draft.js"
import type { Passage } from "./Passage.js"

/** Any one number in a passage's `outline`, with its currency, scale and percent sign. */
export const NUMBER: string = String.raw`\d{1,99}%?(?![\d%])`

/** A number in a group of this name. It is no part of a word, of a range or of a calculation. */
export const number = (name: string, sign = ""): string =>
  String.raw`(?=[-−–+\d])(?<![\w.,:/^–−-]|[\d)%] ?[-–+*×÷/] ?|\d )(?<${name}>${sign}${NUMBER})(?!\^|[:–-]\d)`

export const SIGN = "[-−–+]?"
export const RATE: string = `${number("rate")}(?<=%)`
export const ROUGHLY: string = String.raw`(?:${HEDGE}|(?:exactly|only|just) )?`

/** Up to `most` words, each after a space. None of them starts a new clause. */
export const words = (most: number): string =>
  String.raw`(?: (?!(?:and|but|or|while|whereas|from|to|than|which|is|was|up|down)\b)[A-Za-z][A-Za-z'’/-]{0,24}){0,${most}}`

export const pattern = (source: string): RegExp => new RegExp(source, "dg")

const HEDGED = new RegExp(`${HEDGE}\\W{0,3}$`)

/** Whether a word such as "about" stands just before this place. */
export const isHedged = (passage: Passage, index: number): boolean => HEDGED.test(passage.before(index, 20))

export interface Match {
  readonly whole: Span
  /** Of a named group. It is empty if the group took no part. */
  readonly span: (group: string) => Span
  readonly text: (group: string) => string
  readonly figure: (group: string) => Shown | undefined
}

const MATCH_COST = 8_000

/** Every match of each pattern, which needs the flags `d` and `g`, in the passage's outline or in its prose. */
export function* found(
  passage: Passage,
  patterns: ReadonlyArray<RegExp>,
  searched: string = passage.outline,
): Generator<Match> {
  for (const pattern of patterns) {
    spend(100 + 20 * searched.length)
    for (let match = matchAt(pattern, searched, 0); match;) {
      spend(MATCH_COST)
      const { index, indices } = match
      const whole = { start: index, end: index + match[0].length }
      const span = (group: string): Span => {
        const [start, end] = indices?.groups?.[group] ?? [index, index]
        return { start, end }
      }
      const text = (group: string): string => passage.prose.slice(span(group).start, span(group).end)
      yield { whole, span, text, figure: (group) => readShown(text(group), passage.draft.mark) }
      match = matchAt(pattern, searched, whole.end)
    }
  }
}
