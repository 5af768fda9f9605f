export { hasHertz } from "./algebra/angles.js"
export { type Factor, Measure, noteAssumed, type Restated, sizeOfFactors } from "./algebra/Measure.js"
export { mismatch, notAddable } from "./algebra/mismatch.js"
export { inBaseUnits, powerOf, productOf } from "./algebra/products.js"
export { asSmaller } from "./algebra/readings.js"
export {
  along,
  checkAmount,
  directRoute,
  measuredOn,
  REAL_AMOUNTS,
  type Route,
  routeBetween,
} from "./algebra/routes.js"
export { isCountingWord, isCurrency, unitNamed } from "./algebra/unitNames.js"
export { type Constant, constantSpellings, findConstant } from "./constants.js"
export { asQuotient, Dimension } from "./Dimension.js"
export { findUnit, type Unit } from "./find.js"
export { unitSpellings } from "./names.js"
export { describeDimension } from "./quantities.js"
export { printSplit, type Steps, stepsOf } from "./split.js"
export { notAUnit } from "./unknown.js"
