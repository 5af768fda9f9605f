export { abs, ceil, floor, floorDiv, max, min, mod, round, roundTo, trunc } from "./decisions.js"
export * from "./powers.js"
export * from "./special.js"
export * from "./trigonometry.js"
