import { limits, tooMuch } from "../errors/index.js"

let depth = 0

/** Runs `work` on the items of a container. A list may hold itself, so every walk into one goes through here. */
export const inside = <A>(work: () => A): A => {
  if (depth >= limits.nesting) throw tooMuch(`Lists may be nested ${limits.nesting} deep.`, "Use a flatter list.")
  depth++
  try {
    return work()
  } finally {
    depth--
  }
}
