export { checkEuros } from "../text/index.js"
