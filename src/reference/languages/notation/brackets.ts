/** The numbers and separators of an expression, each with the brackets that it stands in. */
import type { Span } from "../../../errors/index.js"
import { findFunction } from "../../../functions/registry.js"
import { spanOf } from "./Draft.js"

/** Digits with points and commas between them. `{,}` is LaTeX's comma. */
export const RUN: string = String.raw`\d+(?:(?:[.,]|\{,\})\d+)*`

/** A name's digits are no number, but those of 2x3, EUR5 and 共5 are. */
export const NAME: string = String.raw`(?!(?<=\d)x\d|(?:EUR|USD|CHF|GBP)\d)[\p{Lu}\p{Ll}_][\p{Lu}\p{Ll}_\d]*`

export interface Brackets {
  /** In `items`, a comma may separate. A `pair` is round brackets that are a whole item of a list. */
  readonly role: "group" | "items" | "pair"
  /** The function that they belong to. */
  readonly callee: string | undefined
  /** The list that they are a row of, if they are a list directly inside one. */
  readonly matrix: Brackets | undefined
  /** Whether they stand, at any depth, among a list's items or a function's arguments. */
  readonly isInList: boolean
  /** Their semicolons and the commas that are not between digits. */
  readonly separators: Span[]
}

export interface Run extends Span {
  readonly text: string
  readonly brackets: Brackets | undefined
}

const TOKEN = new RegExp(String.raw`(${RUN})|${NAME}|[()[\]{},;]`, "gu")
const CALLEE = /[\p{L}_][\p{L}_\d.]*(?= *$)/u
const OPERATOR = /^(?:mod|of|per|to|x|von|mal|hoch|durch|plus|minus|pro)$/i

export const scan = (plain: string): { readonly runs: Run[]; readonly all: Brackets[] } => {
  const [runs, all, open] = [[] as Run[], [] as Brackets[], [] as Brackets[]]
  for (const match of plain.matchAll(TOKEN)) {
    const [text, run] = match
    const inner = open.at(-1)
    if (run !== undefined) runs.push({ ...spanOf(match), text, brackets: inner })
    else if (text === "," || text === ";") inner?.separators.push(spanOf(match))
    else if (")]}".includes(text)) open.pop()
    else if ("([{".includes(text)) {
      const before = plain.slice(Math.max(0, match.index - 40), match.index)
      const name = text === "(" ? CALLEE.exec(before)?.[0] : undefined
      const callee = name === undefined || (OPERATOR.test(name) && before.endsWith(" ")) ? undefined : name
      const isItem = inner?.role === "items" && inner.callee === undefined && /[[,;]\s*$/.test(before)
      const role = text === "[" || callee !== undefined ? "items" : isItem && text === "(" ? "pair" : "group"
      const isInList = inner !== undefined && (inner.role === "items" || inner.isInList)
      const brackets: Brackets = {
        role,
        callee,
        isInList,
        matrix: isItem && text === "[" ? inner : undefined,
        separators: [],
      }
      open.push(brackets)
      all.push(brackets)
    }
  }
  return { runs, all }
}

const DEFINITION = /^[ \t]*([\p{L}_][\p{L}_\d]*)\(([^()\n]*)\)[ \t]*:?=(?!=)/gmu

/** Tells whether a function, built in or defined in this text, takes only one argument. */
export const takesOne = (plain: string): ((name: string) => boolean) => {
  const own = new Map([...plain.matchAll(DEFINITION)].map(([, name, list = ""]) => [name, !/[,;]/.test(list)]))
  return (name) => own.get(name) ?? findFunction(name)?.most === 1
}
