/** Cutting the lines of a sheet to the size of a reply. */
import { bytesOf, REPLY_BYTES } from "../../budget/replySize.js"
import { clip } from "../../errors/index.js"

const LEFT_OUT = "(left out)"
const LONGEST_NAME = 8

/** There is still a line for each statement, but the longest lose their values until all fit beside the result. */
export const fitLines = (lines: ReadonlyArray<string>, result?: string): ReadonlyArray<string> => {
  // No character takes more than six bytes of JSON.
  if (lines.reduce((sum, line) => sum + 6 * line.length + 3, 6 * (result?.length ?? 0) + 3) <= REPLY_BYTES) return lines
  let over = bytesOf(lines) + (result === undefined ? 0 : bytesOf(result)) - REPLY_BYTES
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
