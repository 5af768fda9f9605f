/** The one reader of pasted lists and tables. docs/lists.md gives its rules. */
export { isBlank, isNumeric, isWords } from "./cells.js"
export * from "./table.js"
export { isTotalLabel } from "./totals.js"
export * from "./list.js"
export * from "./rows.js"
export * from "./files.js"
export type { WrittenColumn } from "./written.js"
