/** A spreadsheet's patterns: `*` is any text, `?` is any character, and `~` makes the next one plain. Case is ignored. */
import { spend } from "../budget/index.js"

export const hasWildcards = (pattern: string): boolean => /[*?]|~~/.test(pattern)

/** The stretches between the stars. Each is matched by itself, so that no pattern takes more than length × length. */
const stretchesOf = (pattern: string): string[] => {
  const stretches = [""]
  for (const [token] of pattern.matchAll(/~[*?~]|[^]/gu)) {
    const plain = token.replace(/^~(?=.)/, "").replace(/[$()*+./?[\\\]^{|}]/, "\\$&")
    if (token === "*") stretches.push("")
    else stretches.push(`${stretches.pop() ?? ""}${token === "?" ? "[^]" : plain}`)
  }
  return stretches
}

/** Gives where the pattern first fits in a text, or -1. With `isWhole`, it must fit all of the text. */
export const wildcardSearch = (pattern: string, isWhole: boolean): ((text: string, from?: number) => number) => {
  const stretches = stretchesOf(pattern)
  const parts = stretches.map((stretch, place) => {
    const [isFirst, isLast] = [isWhole && place === 0, isWhole && place === stretches.length - 1]
    return new RegExp(stretch + (isLast ? "$" : ""), isFirst ? "iuy" : "giu")
  })
  return (text, from = 0) => {
    spend((text.length * pattern.length) / 4)
    let [start, next] = [-1, from]
    for (const part of parts) {
      part.lastIndex = next
      const match = part.exec(text)
      if (match === null) return -1
      ;[start, next] = [start < 0 ? match.index : start, part.lastIndex]
    }
    return start
  }
}

export const wildcardTest = (pattern: string): ((text: string) => boolean) => {
  const search = wildcardSearch(pattern, true)
  return (text) => search(text) >= 0
}
