/** The shared argument Schemas. Import them as `Arg`, so that every tool reads the same input in the same way. */
export * from "./argument.js"
export * from "./bits.js"
export * from "./cells.js"
export * from "./common.js"
export * from "./dates.js"
export * from "./lists.js"
export * from "./numbers.js"
export * from "./text.js"
