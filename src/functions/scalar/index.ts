export type { AngleUnit, Call } from "./calls.js"
export { integer } from "./calls.js"
export * from "./entry.js"
export * from "./scientific.js"
