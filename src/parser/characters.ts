export { fold, isDigit, matchAt, superscriptValue, VULGAR_FRACTIONS } from "../text/index.js"
