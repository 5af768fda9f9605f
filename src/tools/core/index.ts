export { basicCalculate } from "./basicCalculate.js"
export { programmerCalculate } from "./programmerCalculate.js"
export { scientificCalculator } from "./scientificCalculator.js"
