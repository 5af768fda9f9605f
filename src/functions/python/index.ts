/** What Python has with no import. */
export { builtIns } from "./builtIns.js"
export { wholeFromText } from "./conversions.js"
export { print } from "./output.js"
export { interpolated } from "./templates.js"
import { conversions } from "./conversions.js"
import { iterators } from "./iterators.js"

export const runs: typeof conversions & typeof iterators = { ...conversions, ...iterators }
