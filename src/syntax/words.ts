/** Words whose part in the grammar depends on the names that the sheet declares. */
import { unitNamed } from "../units/algebra/unitNames.js"
import { endsValue, type Token } from "./tokens.js"

/** The parameters of the `f(x, y) =` that starts at `index`, if one does. */
export const formulaAt = (tokens: ReadonlyArray<Token>, index: number): Token[] | undefined => {
  if (tokens[index]?.kind !== "name" || tokens[index + 1]?.text !== "(") return undefined
  const parameters: Token[] = []
  let at = index + 2
  for (let token = tokens[at]; token?.kind === "name"; token = tokens[at]) {
    parameters.push(token)
    at += tokens[at + 1]?.text === "," ? 2 : 1
  }
  const goesOn = tokens[at + 2]?.kind !== "end"
  return tokens[at]?.text === ")" && tokens[at + 1]?.text === "=" && goesOn ? parameters : undefined
}

export interface Declared {
  readonly functions: ReadonlySet<string>
  /** Every name that may be a variable or a parameter. */
  readonly variables: ReadonlySet<string>
}

export const declaredIn = (tokens: ReadonlyArray<Token>, given: Iterable<string>): Declared => {
  const functions = new Set<string>()
  const variables = new Set(given)
  let isInHead = false
  tokens.forEach(({ kind, text }, index) => {
    if (text === "for" || text === "def" || text === "lambda") isInHead = true
    else if (text === "in" || text === ":" || kind === "break") isInHead = false
    else if (kind === "name" && (isInHead || tokens[index + 1]?.text === "=")) variables.add(text)
    if (kind !== "name" || index === 0) return
    const before = tokens[index - 1] as Token
    const parameters = before.kind === "break" || before.text === ":" ? formulaAt(tokens, index) : undefined
    if (parameters ?? before.text === "def") functions.add(text)
    parameters?.forEach((parameter) => variables.add(parameter.text))
  })
  return { functions, variables }
}

/** `in` tests membership before anything that can hold items. Before a unit, or at the end of a value, it is the inch. */
const isMembership = (
  tokens: ReadonlyArray<Token>,
  index: number,
  { variables }: Declared,
  isPython: boolean,
): boolean => {
  const [next, after] = [tokens[index + 1], tokens[index + 2]]
  if (!endsValue(tokens[index - 1]) || next === undefined) return false
  if (next.kind === "symbol") return ["[", "(", "{", 'f"'].includes(next.text)
  if (next.kind === "number") return after?.text === ".."
  if (next.kind !== "name") return next.kind === "string"
  if (tokens[index - 1]?.kind === "string" || after?.text === "(" || after?.text === ".") return true
  return isPython || variables.has(next.text) || (unitNamed(next.text) ?? unitNamed(`in ${next.text}`)) === undefined
}

/** The tokens, with each `in` that tests membership as a keyword. */
export const withMembership = (tokens: ReadonlyArray<Token>, declared: Declared, isPython = false): Token[] =>
  tokens.map((token, index) =>
    token.text === "in" && token.kind === "name" && isMembership(tokens, index, declared, isPython)
      ? { ...token, kind: "keyword" }
      : token,
  )
