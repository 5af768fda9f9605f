/** Explains why a text was not found in a pad. */
import { clip } from "../../errors/index.js"
import { LINE_WIDTH } from "./excerpts.js"
import { finder } from "./finder.js"
import { fold, loosen } from "./folding.js"
import { Lines } from "./Lines.js"

const MOST_SHOWN = 3
const LONGEST_PROBE = 200
const MOST_PROBES = 50

const has = (text: string, part: string): boolean => part !== "" && finder(part)(text) >= 0
const plain = (text: string): string => loosen(fold(text))
const unspaced = (text: string): string => text.replace(/\s+/g, "")
const typed = (text: string): string => text.replace(/[‘“”„"]/g, "'").replace(/[‐-―−]/g, "-")

/** Each difference, with what takes it out of a text. */
const DIFFERENCES: ReadonlyArray<readonly [string, (text: string) => string]> = [
  ["spaces or line breaks", unspaced],
  ["case, accents, quotes or dashes", (text) => unspaced(typed(plain(text)))],
]

/** A sentence that names a small difference which hides `wanted`, or nothing. */
export const likelyCause = (text: string, wanted: string): string => {
  const found = DIFFERENCES.find(([, without]) => has(without(text), without(wanted)))
  return found === undefined ? "" : `It is there with other ${found[0]}. `
}

const pairAt = (text: string, at: number): number => text.charCodeAt(at) * 0x10000 + text.charCodeAt(at + 1)

const pairsOf = (text: string): number[] => Array.from({ length: text.length - 1 }, (_, at) => pairAt(text, at))

/**
 * Up to three numbered lines, best first, that share most pairs of characters with the first line of `wanted` that the
 * pad lacks.
 */
export const nearestLines = (lines: Lines, wanted: string): string[] => {
  const parts = wanted.split("\n").map((part) => part.trim().slice(0, LONGEST_PROBE))
  const probes = parts.filter((part) => part !== "").slice(0, MOST_PROBES)
  const probe = new Set(pairsOf(plain(probes.find((part) => !has(lines.text, part)) ?? probes[0] ?? "")))
  const folded = new Lines(plain(lines.text))
  const alike: Array<{ line: number; shared: number; length: number }> = []
  for (let line = 1; line <= folded.count; line++) {
    const text = folded.at(line)
    if (text.length < 2) continue
    const shared = new Set(pairsOf(text).filter((pair) => probe.has(pair))).size
    if (shared > probe.size / 3) alike.push({ line, shared, length: text.length })
  }
  return alike
    .sort((a, b) => b.shared - a.shared || a.length - b.length)
    .slice(0, MOST_SHOWN)
    .map(({ line }) => `${line}: ${clip(lines.at(line), LINE_WIDTH)}`)
}
