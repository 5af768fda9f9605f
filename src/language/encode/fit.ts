/** Cutting what a sheet gave to the size of a reply. A number is printed whole, or not at all. */
import { bytesOf } from "../../budget/replySize.js"
import { clip } from "../../errors/index.js"
import type { Value } from "../../values/Value.js"
import { show, type Shown, type Style } from "./values.js"

export interface Room {
  readonly values: number
  readonly bytes: number
}

export interface Start {
  readonly shown: Shown
  /** How many values it shows, which is at least one. */
  readonly values: number
  readonly isTextCut: boolean
}

/** The longest start of `text`, to within a half, that takes no more than `bytes`. */
const startOf = (text: string, bytes: number): string => {
  let length = bytes
  while (bytesOf(clip(text, length)) > bytes) length = Math.floor(length / 2)
  return clip(text, length)
}

/** Prints as many of the first values as there is room for, in whatever lists they are. It never prints the rest. */
export const showStart = (whole: Value, style: Style, room: Room): Start => {
  if (whole.kind !== "list" && whole.kind !== "text") return { shown: show(whole, style), values: 1, isTextCut: false }
  const known = new Map<Value, Shown>()
  let [values, bytes, isTextCut] = [0, 0, false]
  const isFull = (): boolean => values >= room.values || (values > 0 && bytes > room.bytes)

  const kept = (value: Value): Value | undefined => {
    if (value.kind === "list" && value.items.length > 0) {
      bytes += "[]".length
      const items: Value[] = []
      for (const item of value.items) {
        const part = isFull() ? undefined : kept(item)
        if (part === undefined) break
        items.push(part)
      }
      return items.length === 0 ? undefined : { ...value, items }
    }
    const text = value.kind === "text" && values === 0 ? startOf(value.text, room.bytes) : undefined
    const isCut = value.kind === "text" && text !== undefined && text !== value.text
    const leaf = isCut ? { ...value, text } : value
    const shown = known.get(leaf) ?? show(leaf, style)
    bytes += bytesOf(shown.text + shown.unit)
    if (isFull()) return undefined
    isTextCut ||= isCut
    known.set(leaf, shown)
    values++
    return leaf
  }

  return { shown: show(kept(whole) ?? whole, style, known), values, isTextCut }
}

const LEFT_OUT = "(left out)"
const LONGEST_NAME = 8

/** There is still a line for each statement, but the longest lose their values until all fit in `bytes`. */
export const fitLines = (lines: ReadonlyArray<string>, bytes: number): ReadonlyArray<string> => {
  // No character takes more than six bytes of JSON.
  if (lines.reduce((sum, line) => sum + 6 * line.length + 3, 0) <= bytes) return lines
  let over = bytesOf(lines) - bytes
  if (over <= 0) return lines
  const fitted = [...lines]
  const bySize = lines
    .map((line, index) => ({ line, index, size: bytesOf(line) }))
    .sort((a, b) => b.size - a.size || b.index - a.index)
  for (const { line, index, size } of bySize) {
    const short = `${clip(line.split(" = ", 1).join(), LONGEST_NAME)} = ${LEFT_OUT}`
    const saved = size - bytesOf(short)
    if (over <= 0 || saved <= 0) continue
    fitted[index] = short
    over -= saved
  }
  return fitted
}
